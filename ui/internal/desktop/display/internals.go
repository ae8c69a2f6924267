package display

import (
	"fyne.io/fyne/v2"
	fyneapp "fyne.io/fyne/v2/app"
	"fyne.io/fyne/v2/driver"
	"github.com/go-gl/glfw/v3.3/glfw"
)

// What follows is more than Fyne promises. Each has a test, for the day that Fyne is upgraded.

// NewApp starts Fyne without its file of preferences, of which Marbles needs nothing. Fyne rewrites that
// file in place and watches it, so another copy of the program, or the next start after a kill, finds it empty.
func NewApp(about fyne.AppMetadata) fyne.App {
	anonymous := about
	anonymous.ID = ""
	fyneapp.SetMetadata(anonymous)
	defer fyneapp.SetMetadata(about)
	return fyneapp.NewWithID("")
}

// nativeOf is the GLFW window under a Fyne one, and nil unless that is open.
func nativeOf(w fyne.Window) (native *glfw.Window) {
	w.(interface{ RunWithContext(func()) }).RunWithContext(func() { native = glfw.GetCurrentContext() })
	return native
}

// systemContext is the system's own window, such as a driver.MacWindowContext.
func systemContext(w fyne.Window) (context any) {
	w.(driver.NativeWindow).RunNative(func(c any) { context = c })
	return context
}

// dismissMenu closes the menu bar's open menu, and reports whether there was one.
func dismissMenu(c fyne.Canvas) bool { return c.(interface{ DismissMenu() bool }).DismissMenu() }

// resizeCanvas lays the content out for a size, and asks the window manager for nothing.
func resizeCanvas(c fyne.Canvas, size fyne.Size) { c.(interface{ Resize(fyne.Size) }).Resize(size) }
