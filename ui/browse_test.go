package ui

import (
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"marbles/ui/internal/app"
)

// onTop finds one of Fyne's own widgets in the topmost dialog.
func onTop[W fyne.CanvasObject](t *testing.T, c fyne.Canvas, is func(W) bool) (found W) {
	for _, o := range test.LaidOutObjects(c.Overlays().Top()) {
		if w, ok := o.(W); ok && is(w) {
			return w
		}
	}
	require.Failf(t, "Fyne's dialog has changed", "it has no such %T", found)
	return found
}

func TestTheFieldForANewFolderInFynesDialogLosesItsCursorWhenItGoes(t *testing.T) {
	v := arrive(t, "en", app.Settings{})
	v.shell.folder = t.TempDir()
	v.menu("Open…")
	v.Press("Browse…")
	c := v.Window.Canvas()
	test.Tap(onTop(t, c, func(b *widget.Button) bool { return b.Icon != nil && b.Icon.Name() == theme.FolderNewIcon().Name() }))
	field := onTop(t, c, func(*widget.Entry) bool { return true })
	idle := test.RenderObjectToMarkup(field)
	c.Focus(field)
	v.Wait(time.Second)
	require.NotEqual(t, idle, test.RenderObjectToMarkup(field))

	cancel := onTop(t, c, func(b *widget.Button) bool { return b.Text != "" && b.Icon.Name() == theme.CancelIcon().Name() })
	cancel.OnTapped() // with no click to take the focus
	require.NotEqual(t, idle, test.RenderObjectToMarkup(field), "Fyne now does this itself, and watchDialog can go")
	v.Wait(time.Second)
	assert.Equal(t, idle, test.RenderObjectToMarkup(field))
}
