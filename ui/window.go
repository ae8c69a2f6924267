package ui

import (
	"marbles/ui/internal/app"
	"marbles/ui/internal/desktop/display"
)

func (sh *shell) rememberWindow() {
	size := sh.Window.Canvas().Size()
	if w, scaled := sh.Window.(*display.Window); scaled {
		size = w.Windowed()
	}
	if now := (app.WindowSettings{Width: size.Width, Height: size.Height, FullScreen: sh.Window.FullScreen()}); now != sh.Settings().Window {
		sh.Remember(func(s *app.Settings) { s.Window = now })
	}
}

func (sh *shell) toggleFullScreen() {
	sh.Window.SetFullScreen(!sh.Window.FullScreen())
	sh.rememberWindow()
}
