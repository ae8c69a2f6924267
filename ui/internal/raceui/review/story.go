package review

import (
	"fmt"
	"strconv"
	"strings"
	"unicode/utf8"

	"fyne.io/fyne/v2"

	"marbles/game/race"
	"marbles/ui/internal/kit"
	"marbles/ui/internal/words"
)

// inALine tells a turn, and cuts long names short where the end of it would otherwise be lost.
func inALine(turn race.Entry, board race.Board) string {
	const line, short = 100, 10
	if text := words.Window().Entry(turn, board); utf8.RuneCountInString(text) <= line {
		return text
	}
	turn.Names = words.Short(turn.Names, short)
	return words.Window().Entry(turn, board)
}

// mostNotes is how many are listed. The rest are still told at their turns.
const mostNotes = 100

// notes lists the notes, each a button that goes to its turn.
func (v *review) notes() fyne.CanvasObject {
	list := kit.Spaced(4)
	for i := range min(v.log.Notes(), mostNotes) {
		after := v.log.Note(i).Turns
		table := v.history.After(after).Table()
		text := words.Window().Entry(v.log.Note(i), table.Board)
		list.Objects = append(list.Objects, kit.NewFaced(kit.Beside(turnNumber(table.Played), kit.Grow(kit.NewText(text, kit.Style{Size: 13}))), text, func() { v.controls.Seek(after) }))
	}
	if rest := v.log.Notes() - mostNotes; rest > 0 {
		list.Objects = append(list.Objects, kit.Note(fmt.Sprintf(words.L("Later notes, told at their turns: %d"), rest)))
	}
	return list
}

// notesAt tells the latest of the notes that followed a turn.
func (v *review) notesAt(turns int) string {
	const most = 2
	var told []string
	end := v.log.NotesBefore(turns + 1)
	for i := max(v.log.NotesBefore(turns), end-most); i < end; i++ {
		told = append(told, words.Window().Entry(v.log.Note(i), v.history.After(0).Table().Board))
	}
	return strings.Join(told, " ")
}

func turnNumber(n int) fyne.CanvasObject {
	return kit.Wide(40, kit.NewText(strconv.Itoa(n), kit.Style{Size: 12.5, Ink: kit.Faint, Lines: 1, Align: fyne.TextAlignCenter}))
}
