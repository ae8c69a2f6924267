package ui

import (
	"context"

	"marbles/game"
	"marbles/game/solitaire"
	"marbles/game/store"
	"marbles/ui/internal/app"
	"marbles/ui/internal/raceui"
	"marbles/ui/internal/raceui/lobby"
	"marbles/ui/internal/roster"
	"marbles/ui/internal/solitaireui"
	"marbles/ui/internal/words"
)

// shell is the window around the two games.
type shell struct {
	*app.Env
	solitaire solitaireui.Screens
	race      raceui.Screens
	// unsaved is why the store cannot write the latest changes, or nil.
	unsaved error
	// copying counts the files that Save as and Save moves are still writing.
	copying int
	// troubles is what the notice about files tells of.
	troubles []store.Notice
	// folder is where the player last opened or saved a file.
	folder string
	// enableMenus makes the menus fit the screen.
	enableMenus func()
	// refill is set while the front page is on show, and reads its games again.
	refill func()
	// atNextScreen is called after the next change of screen, and only then.
	atNextScreen []func()
}

func newShell(env *app.Env) *shell {
	sh := &shell{Env: env}
	sh.solitaire = solitaireui.Screens{Env: env, Home: sh.front, SaveFile: sh.saveFile}
	sh.race = raceui.Screens{Env: env, Home: sh.front, Phones: lobby.New(env), SaveFile: sh.saveFile}
	sh.installMenus()
	sh.OnScreen = func() {
		due := sh.atNextScreen
		sh.atNextScreen = nil
		for _, f := range due {
			f()
		}
		sh.enableMenus()
	}
	sh.entitle()
	sh.Window.SetCloseIntercept(sh.quit)
	sh.Window.SetOnDropped(sh.dropped)
	return sh
}

// resume opens a game of either kind.
func (sh *shell) resume(r game.Record) {
	if r.Kind == solitaire.Kind {
		sh.solitaire.Open(r)
	} else {
		sh.race.Open(r)
	}
}

// speak puts the window into the language of the settings, with the screen as it stands.
func (sh *shell) speak() {
	was := words.Window()
	if words.Use(sh.Settings().Spoken()); words.Window() == was {
		return
	}
	sh.installMenus()
	sh.enableMenus()
	sh.rewordNotices()
	sh.race.Phones.Refresh()
	switch screen := sh.Screen(); {
	case screen.Reopen != nil:
		screen.Reopen()
	case !sh.Playing():
		sh.Rebuild()
	case sh.Exports.Record != nil:
		sh.resume(sh.Exports.Record())
	}
}

// takeIn runs a chore of the store's that may find games, and has the front page show them.
func (sh *shell) takeIn(chore func() (news bool)) {
	app.Go(context.Background(), sh.Env, func(context.Context) bool { return chore() }, func(news bool) {
		if news {
			roster.Welcome(sh.Env, func() {
				if sh.refill != nil {
					sh.refill()
				}
			})
		}
	})
}

// close saves what is on screen. It may be called again, and after the window has gone.
func (sh *shell) close() {
	sh.rememberWindow()
	sh.Leave()
}

func (sh *shell) saveFile(title, stem, extension string, data func() ([]byte, error)) {
	sh.save(title, stem, extension, func() content { return data })
}
