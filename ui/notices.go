package ui

import (
	"fmt"
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"marbles/game/store"
	"marbles/ui/internal/app"
	"marbles/ui/internal/kit"
	"marbles/ui/internal/words"
)

// notice passes on what the store has to say.
func (sh *shell) notice(n store.Notice) {
	switch n.Kind {
	case store.SavingFails:
		sh.unsaved = n.Err
		sh.Notify("saving", words.Window().Notice(n), kit.Bad)
	case store.SavingWorks:
		sh.unsaved = nil
		sh.Mention("saving", words.Window().Notice(n))
	default:
		if !sh.Notifying("files") {
			sh.troubles = nil
		}
		sh.troubles = append(sh.troubles, n)
		sh.showTroubles()
	}
	sh.entitle()
}

// showTroubles has one notice for all the files, with a sheet for what would cover the screen.
func (sh *shell) showTroubles() {
	const inFull = 2
	var all []string
	for _, n := range sh.troubles {
		if text := words.Window().Notice(n); !slices.Contains(all, text) {
			all = append(all, text)
		}
	}
	if len(all) <= inFull {
		sh.Notify("files", strings.Join(all, "\n\n"), kit.Bad)
		return
	}
	more := len(all) - 1
	sh.Notify("files", all[0]+"\n\n"+fmt.Sprintf(words.N("There are %d more notices about files.", more), more), kit.Bad, kit.NewButton(words.L("Show all"), func() {
		list := kit.Spaced(10)
		for _, text := range all {
			list.Add(kit.Body(text))
		}
		scroller := kit.NewScroller(list)
		sh.Notify("files", "", kit.Plain)
		sh.OpenSheet(kit.Sheet{Title: words.L("Notices about files"), Body: scroller, Focus: scroller, Width: 720, Height: 520})
	}))
}

// rewordNotices puts the store's notices that are on show into the window's language.
func (sh *shell) rewordNotices() {
	if sh.Notifying("files") {
		sh.showTroubles()
	}
	if sh.Notifying("saving") && sh.unsaved != nil {
		sh.notice(store.Notice{Kind: store.SavingFails, Err: sh.unsaved})
	}
	sh.entitle()
}

// entitle keeps the warning in the title, where it outlasts a notice that is dismissed.
func (sh *shell) entitle() {
	title := "Marbles"
	if sh.unsaved != nil {
		title = words.List(title, words.L("Not saved"))
	}
	sh.Window.SetTitle(title)
}

// quit sees the last changes written first, so that it can ask even if they are the first to fail.
func (sh *shell) quit() {
	quit := func() {
		sh.close()
		fyne.CurrentApp().Quit()
	}
	sh.SaveClock()
	sh.rememberWindow()
	app.Await(sh.Env, sh.Store.Flush, func(err error) {
		if err == nil && sh.copying > 0 {
			sh.Ask(words.L("Quit without saving?"), words.L("The copy that you are saving is still being written."), words.L("Quit"), quit)
			return
		}
		if err == nil {
			quit()
			return
		}
		warning := words.L("Your latest changes could not be saved.") + " " + words.Window().Cause(err)
		if sh.Exports.Record != nil {
			warning += " " + words.L("To keep this game, use Save as and choose another disk.")
		}
		sh.Ask(words.L("Quit without saving?"), warning, words.L("Quit"), quit)
	})
}
