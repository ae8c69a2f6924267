package ui

import (
	"fyne.io/fyne/v2"
	fynedesktop "fyne.io/fyne/v2/driver/desktop"

	"marbles/ui/internal/desktop"
	"marbles/ui/internal/kit"
	"marbles/ui/internal/words"
)

// chord is Ctrl and a key, or Command and that key on macOS.
func chord(key fyne.KeyName) fyne.Shortcut {
	return &fynedesktop.CustomShortcut{KeyName: key, Modifier: fyne.KeyModifierShortcutDefault}
}

func item(label string, shortcut fyne.Shortcut, action func()) *fyne.MenuItem {
	return &fyne.MenuItem{Label: label, Shortcut: shortcut, Action: action}
}

// typing makes a shortcut do its usual work in a text field. Menus see shortcuts before the focused widget does.
func (sh *shell) typing(shortcut fyne.Shortcut, otherwise func()) func() {
	return func() {
		if field, ok := sh.Window.Canvas().Focused().(fyne.Shortcutable); ok {
			kit.Shortcut(field, shortcut)
		} else {
			otherwise()
		}
	}
}

// uncovered reports whether a command can reach the screen, and says why if it cannot.
func (sh *shell) uncovered() bool {
	if sh.Covered() {
		sh.Explain(words.L("Close this first."))
	}
	return !sh.Covered()
}

func (sh *shell) installMenus() {
	// These items act on the screen, and are greyed out on screens that have no such command. Their keys say why.
	offered := map[*fyne.MenuItem]func() bool{}
	when := func(has func() bool, label string, shortcut fyne.Shortcut, whyNot string, action func()) *fyne.MenuItem {
		i := item(label, shortcut, func() {
			if !has() {
				sh.Explain(whyNot)
			} else if sh.uncovered() {
				action()
			}
		})
		offered[i] = has
		return i
	}
	command := func(label string, shortcut fyne.Shortcut, whyNot string, of func(kit.Screen) func()) *fyne.MenuItem {
		return when(func() bool { return of(sh.Screen()) != nil }, label, shortcut, whyNot, func() { of(sh.Screen())() })
	}
	noMoves := words.L("Only solitaire has moves to copy, and a game against the clock only once it is over.")
	hasMoves := func() bool { return sh.Exports.Moves != nil }
	clipboard := fyne.CurrentApp().Clipboard()
	edit := []*fyne.MenuItem{
		command(words.L("Undo"), &fyne.ShortcutUndo{}, words.L("There is nothing to undo here."), func(s kit.Screen) func() { return s.Undo }),
		command(words.L("Redo"), &fyne.ShortcutRedo{}, words.L("There is nothing to redo here."), func(s kit.Screen) func() { return s.Redo }),
		when(hasMoves, words.L("Copy moves"), &fyne.ShortcutCopy{Clipboard: clipboard}, noMoves, sh.copyMoves),
		when(func() bool { return sh.Exports.Position != nil }, words.L("Copy position"), nil,
			words.L("Only solitaire has a position to copy, and a game against the clock only once it is over."), sh.copyPosition),
		item(words.L("Paste a game"), &fyne.ShortcutPaste{Clipboard: clipboard}, sh.paste),
	}
	for _, i := range edit {
		if i.Shortcut != nil {
			i.Action = sh.typing(i.Shortcut, i.Action)
		}
	}
	quit := item(words.L("Quit"), chord(fyne.KeyQ), sh.quit)
	quit.IsQuit = true
	line := fyne.NewMenuItemSeparator
	menus := fyne.NewMainMenu(
		fyne.NewMenu(words.L("Game"),
			item(words.L("Front page"), chord(fyne.Key0), sh.front),
			item(words.L("New solitaire"), chord(fyne.Key1), sh.solitaire.Choose),
			item(words.L("New Pegs & Marbles"), chord(fyne.Key2), sh.race.SetUp),
			command(words.L("Restart"), chord(fyne.KeyR), words.L("There is nothing to restart here."), func(s kit.Screen) func() { return s.Restart }),
			item(words.L("Recent games"), nil, sh.recent),
			item(words.L("Deal of the day"), nil, sh.race.Today),
			item(words.L("League"), nil, sh.race.League), line(),
			item(words.L("Open…"), chord(fyne.KeyO), sh.open),
			when(func() bool { return sh.Exports.Record != nil }, words.L("Save as…"), chord(fyne.KeyS), words.L("There is no game here that can be saved as a copy."), sh.saveAs),
			when(hasMoves, words.L("Save moves"), nil, noMoves, sh.saveMoves), line(), quit),
		fyne.NewMenu(words.L("Edit"), edit...),
		fyne.NewMenu(words.L("View"),
			item(words.L("Settings"), chord(fyne.KeyComma), sh.settings),
			item(words.L("Full screen"), chord(fyne.KeyF), sh.toggleFullScreen)),
		fyne.NewMenu(words.L("Help"),
			item(words.L("Rules of solitaire"), nil, sh.solitaire.Rules),
			item(words.L("Rules of Pegs & Marbles"), nil, sh.race.Rules),
			command(words.L("Rules of this game"), nil, words.L("There is no game on screen."), func(s kit.Screen) func() { return s.Rules }), line(),
			item(words.L("Solitaire lesson"), nil, sh.solitaire.Lesson),
			item(words.L("Learn to solve"), nil, sh.solitaire.Course),
			item(words.L("Pegs & Marbles lesson"), nil, sh.race.Lesson), line(),
			item(words.L("Keys"), chord(fyne.KeyK), sh.keys),
			item(words.L("About"), nil, sh.about)))
	sh.Window.SetMainMenu(menus)
	sh.enableMenus = func() {
		changed := false
		for i, has := range offered {
			changed = changed || i.Disabled == has()
			i.Disabled = !has()
		}
		// A refresh would drop the system's own About item.
		if changed && !desktop.This.DrawsMenus() {
			menus.Refresh()
		}
	}
	sh.Everywhere = map[fyne.KeyName]func(){fyne.KeyF11: sh.toggleFullScreen, fyne.KeyF1: sh.help}
}
