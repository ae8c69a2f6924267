package kit

import "fyne.io/fyne/v2"

// withSteadyCursor gives a text field the focus without setting its cursor blinking, which would have the whole
// window painted over and over. Fyne has no switch for one field, so the animation is caught as it is started.
func withSteadyCursor(focus func()) {
	running := fyne.CurrentApp()
	fyne.SetCurrentApp(stillApp{running})
	defer fyne.SetCurrentApp(running)
	focus()
}

type stillApp struct{ fyne.App }

func (a stillApp) Driver() fyne.Driver { return stillDriver{a.App.Driver()} }

// stillDriver skips to the end of an animation.
type stillDriver struct{ fyne.Driver }

func (stillDriver) StartAnimation(a *fyne.Animation) { a.Tick(1) }
