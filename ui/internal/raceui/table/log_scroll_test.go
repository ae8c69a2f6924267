package table

import (
	"strconv"
	"testing"

	"fyne.io/fyne/v2"
	"github.com/stretchr/testify/assert"

	"marbles/ui/internal/app"
	"marbles/ui/internal/kit"
	"marbles/ui/internal/uitest"
)

func TestTheLogScrollsByDistanceUnderATrackpadOrAFinger(t *testing.T) {
	b := uitest.New(t, app.Settings{})
	l := newLogView(b.Env, func(i int) entry { return entry{text: strconv.Itoa(i)} })
	b.Show(func() kit.Screen { return kit.Screen{Content: l} })
	l.set(100, 100)
	b.Swipe(b.Middle(l), 30, fyne.Delta{DY: 2})
	assert.Equal(t, 3, l.back)
	b.Slide(b.Middle(l), fyne.Delta{DY: -10}, fyne.Delta{DY: -30})
	assert.Equal(t, 1, l.back)
}
