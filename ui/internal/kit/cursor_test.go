package kit

import (
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"
	"fyne.io/fyne/v2/widget"
	"github.com/stretchr/testify/assert"
)

type countingApp struct {
	fyne.App
	driver *countingDriver
}

func (a countingApp) Driver() fyne.Driver { return a.driver }

type countingDriver struct {
	fyne.Driver
	animations int
}

func (d *countingDriver) StartAnimation(*fyne.Animation) { d.animations++ }

func TestFynesCursorIsAnAnimationThatCanBeCaughtAsItStarts(t *testing.T) {
	running := test.NewTempApp(t)
	driver := &countingDriver{Driver: running.Driver()}
	fyne.SetCurrentApp(countingApp{running, driver})
	field := func() *widget.Entry {
		e := widget.NewEntry()
		test.NewTempWindow(t, e)
		return e
	}
	withSteadyCursor(field().FocusGained)
	assert.Zero(t, driver.animations)
	field().FocusGained()
	assert.Equal(t, 1, driver.animations, "left to itself")
}
