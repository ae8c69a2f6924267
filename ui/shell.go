package ui

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/lang"

	"marbles/game"
	"marbles/game/solitaire"
	"marbles/game/store"
	"marbles/ui/internal/cross"
	"marbles/ui/internal/kit"
	"marbles/ui/internal/table"
	"marbles/ui/internal/words"
)

// shell is the window around the two games.
type shell struct {
	*kit.Env
	cross cross.Screens
	// unsaved says that the store is holding changes that it cannot write.
	unsaved bool
	// folder is where the player last opened or saved a file.
	folder string
}

func newShell(env *kit.Env) *shell {
	sh := &shell{Env: env}
	sh.cross = cross.Screens{Env: env, Home: sh.front, CopyMoves: sh.copyMoves, SaveMoves: sh.saveMoves}
	sh.installMenus()
	sh.Window.SetCloseIntercept(sh.quit)
	sh.Window.SetOnDropped(sh.dropped)
	return sh
}

// resume opens a game of either kind.
func (sh *shell) resume(r game.Record) {
	if r.Kind == solitaire.Kind {
		sh.cross.Open(r)
	} else {
		table.Open(sh.Env, r, sh.front)
	}
}

func (sh *shell) notice(n store.Notice) {
	switch n.Kind {
	case store.SavingFails:
		sh.setUnsaved(true)
		sh.Notify("saving", words.Notice(n), kit.Bad)
	case store.SavingWorks:
		sh.setUnsaved(false)
		sh.Mention("saving", words.Notice(n))
	default:
		sh.Notify("files", words.Notice(n), kit.Bad)
	}
}

// setUnsaved keeps the warning in the title, where it outlasts a notice that is dismissed.
func (sh *shell) setUnsaved(unsaved bool) {
	title := "Marbles"
	if sh.unsaved = unsaved; unsaved {
		title = words.List(title, lang.L("Not saved"))
	}
	sh.Window.SetTitle(title)
}

func restoreWindow(w fyne.Window, was kit.WindowSettings) {
	size := fyne.NewSize(was.Width, was.Height)
	if size.Width < kit.LeastSize.Width || size.Height < kit.LeastSize.Height || max(size.Width, size.Height) > 8192 {
		// This fits a laptop of 1280 by 800 with its title bar and task bar.
		size = fyne.NewSize(1200, 720)
	}
	w.Resize(size)
	w.CenterOnScreen()
	if was.FullScreen {
		w.SetFullScreen(true)
	}
}

func (sh *shell) rememberWindow() {
	now := sh.Settings().Window
	if now.FullScreen = sh.Window.FullScreen(); !now.FullScreen {
		now.Width, now.Height = sh.Window.Canvas().Size().Components()
	}
	if now != sh.Settings().Window {
		sh.Remember(func(s *kit.Settings) { s.Window = now })
	}
}

func (sh *shell) toggleFullScreen() {
	sh.rememberWindow()
	sh.Window.SetFullScreen(!sh.Window.FullScreen())
}

// close saves what is on screen. It may be called again, and after the window has gone.
func (sh *shell) close() {
	sh.rememberWindow()
	sh.Leave()
}

func (sh *shell) quit() {
	quit := func() {
		sh.close()
		fyne.CurrentApp().Quit()
	}
	if !sh.unsaved {
		quit()
		return
	}
	warning := lang.L("Your latest changes could not be saved.")
	if sh.Screen().Record != nil {
		warning = lang.L("Your latest moves could not be saved. To keep this game, use Save as and choose another disk.")
	}
	sh.Ask(lang.L("Quit without saving?"), warning, lang.L("Quit"), quit)
}
