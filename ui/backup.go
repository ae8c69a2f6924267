package ui

import (
	"errors"

	"marbles/game/store"
	"marbles/ui/internal/app"
	"marbles/ui/internal/kit"
	"marbles/ui/internal/roster"
	"marbles/ui/internal/words"
)

func (sh *shell) backUp() {
	sh.save(words.L("Back up everything"), "marbles-backup", store.DatabaseExtension, func() content { return sh.Store.Snapshot })
}

// askForBackup is Restore, of a file that may be known already.
func (sh *shell) askForBackup(known string) {
	path := kit.NewEntry(known, words.L("The file's path"))
	path.Limit = pathLimit
	problem := kit.NewText("", kit.Style{Size: 13, Ink: kit.Bad, Lines: 2})
	submit := func() {
		if file := typedPath(path.Text); file == "" {
			problem.Set(words.L("Choose a file first."))
		} else {
			sh.restoreFrom(file, problem.Set)
		}
	}
	about := words.L("The people, games and puzzles in a backup, or in another computer's database, are added to those here. Nothing here is lost, and what was changed or removed since stays so.")
	sh.OpenSheet(kit.Sheet{Title: words.L("Restore a backup"), Width: 620, Focus: path, Close: words.L("Cancel"),
		Buttons: []*kit.Button{kit.NewPrimary(words.L("Restore"), submit)},
		Body:    kit.Column(kit.Body(about), kit.Row(kit.Grow(path), sh.browseButton(words.L("Restore a backup"), path.SetText)), problem)})
}

func (sh *shell) restoreFrom(path string, refuse func(why string)) {
	type restored struct {
		news bool
		err  error
	}
	app.Await(sh.Env, func() (r restored) {
		r.news, r.err = sh.Store.Restore(path)
		return r
	}, func(r restored) {
		if r.err != nil && !errors.Is(r.err, store.ErrDamagedDatabase) {
			refuse(words.Window().Cause(r.err))
			return
		}
		if sh.CloseSheet(); r.news {
			roster.Welcome(sh.Env, func() {
				if !sh.Playing() {
					sh.front()
				}
			})
		}
		switch {
		case r.err != nil && !r.news:
			sh.Notify("restored", words.L("The backup is damaged. Nothing new could be read from it."), kit.Bad)
		case r.err != nil:
			sh.Notify("restored", words.L("The backup is damaged. What could be read of it has been added."), kit.Bad)
		case r.news:
			sh.Mention("restored", words.L("The backup has been added."))
		default:
			sh.Mention("restored", words.L("Everything in the backup was here already."))
		}
	})
}
