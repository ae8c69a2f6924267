package ui

import (
	"fmt"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"

	"marbles/resources"
	"marbles/ui/internal/desktop"
	"marbles/ui/internal/kit"
	"marbles/ui/internal/raceui"
	"marbles/ui/internal/solitaireui"
	"marbles/ui/internal/words"
)

// help shows the rules of the game on screen or, away from both games, the keys.
func (sh *shell) help() {
	if rules := sh.Screen().Rules; rules != nil {
		rules()
	} else {
		sh.keys()
	}
}

func (sh *shell) keys() {
	ctrl := words.L("Ctrl")
	if desktop.This.HasCommandKey() {
		ctrl = "Cmd"
	}
	with := func(keys ...string) string { return ctrl + "+" + strings.Join(keys, ", "+ctrl+"+") }
	page := kit.Spaced(4)
	section := func(title string, keys [][2]string) {
		page.Add(kit.Heading(title))
		for _, k := range keys {
			page.Add(kit.Row(kit.Wide(190, kit.NewText(k[0], kit.Style{Bold: true})), kit.Grow(kit.Body(k[1]))))
		}
	}
	section(words.L("Everywhere"), [][2]string{
		{words.L("Tab"), words.L("Move to the next button; Space or Enter presses it")},
		{words.L("Escape"), words.L("Close a sheet, or go back")},
		{with("0"), words.L("Front page")},
		{with("1", "2"), words.L("New game")},
		{with("Z", "Y"), words.L("Undo, redo")},
		{with("O", "S"), words.L("Open or save a game")},
		{with("C", "V"), words.L("Copy the moves, or paste a game")},
		{with(","), words.L("Settings")},
		{"F11, " + with("F"), words.L("Full screen")},
		{"F1", words.L("Rules of this game")},
		{with("K"), words.L("Keys")},
		{with("Q"), words.L("Quit")},
	})
	section(words.L("Solitaire"), solitaireui.Keys())
	section("Pegs & Marbles", raceui.Keys())
	scroller := kit.NewScroller(page)
	sh.OpenSheet(kit.Sheet{Title: words.L("Keys"), Body: scroller, Focus: scroller, Width: 700, Height: 720})
}

func (sh *shell) about() {
	sh.OpenSheet(kit.Sheet{Title: "Marbles", Width: 760, Height: 640, Body: kit.Column(
		kit.Body(fmt.Sprintf(words.L("Version %s. Marble solitaire and Pegs & Marbles, in one wooden box."), fyne.CurrentApp().Metadata().Version)),
		kit.Note(fmt.Sprintf(words.L("Games, records and settings are kept in %s"), words.Path(sh.Store.Dir()))),
		kit.Note(words.L("The German, French and Spanish texts are machine translations.")),
		kit.Heading(words.L("Libraries and their licences")), kit.Grow(newLicences()))})
}

// licences is a long text of which only the lines in view are drawn.
type licences struct{ widget.List }

func newLicences() *licences {
	var lines []string
	for line := range strings.Lines(resources.Licences) {
		// Some licences have a paragraph to a line.
		row := ""
		for word := range strings.FieldsSeq(line) {
			if len(row)+len(word) > 100 {
				lines, row = append(lines, row), ""
			}
			row += word + " "
		}
		lines = append(lines, row)
	}
	l := &licences{}
	l.HideSeparators = true
	l.Length = func() int { return len(lines) }
	l.CreateItem = func() fyne.CanvasObject { return kit.NewText("", kit.Style{Size: 11, Lines: 1}) }
	l.UpdateItem = func(i widget.ListItemID, row fyne.CanvasObject) {
		if library, heads := strings.CutPrefix(lines[i], "==== "); heads {
			row.(*kit.Text).Say(library, kit.Accent)
		} else {
			row.(*kit.Text).Say(lines[i], kit.Faint)
		}
	}
	l.ExtendBaseWidget(l)
	return l
}

func (l *licences) TypedKey(e *fyne.KeyEvent) {
	switch e.Name {
	case fyne.KeyEscape:
		kit.PassKey(l, e)
	case fyne.KeyPageDown:
		l.ScrollToOffset(l.GetScrollOffset() + l.Size().Height)
	case fyne.KeyPageUp:
		l.ScrollToOffset(l.GetScrollOffset() - l.Size().Height)
	default:
		l.List.TypedKey(e)
	}
}
