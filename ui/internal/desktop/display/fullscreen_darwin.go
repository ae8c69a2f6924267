package display

import (
	"fyne.io/fyne/v2/driver"
	"github.com/ebitengine/purego/objc"
)

const systemRestoresSize = true

// followFullScreen notices the green button, which Fyne does not.
func (w *Window) followFullScreen() {
	const styleMaskFullScreen = 1 << 14
	window := objc.ID(systemContext(w.Window).(driver.MacWindowContext).NSWindow)
	w.full = objc.Send[uint](window, objc.RegisterName("styleMask"))&styleMaskFullScreen != 0
	// Fyne is told only of leaving. It rescales better while it thinks that there is a window.
	if !w.full && w.Window.FullScreen() {
		w.Window.SetFullScreen(false)
	}
}
