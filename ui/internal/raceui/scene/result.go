package scene

import (
	"fmt"
	"unicode/utf8"

	"fyne.io/fyne/v2"

	"marbles/game/race"
	"marbles/ui/internal/kit"
	"marbles/ui/internal/words"
)

// NewVerdict sets the verdict, in smaller type if it is a long list of names.
func NewVerdict(table race.Table, ps Players, align fyne.TextAlign) *kit.Text {
	text, style := verdict(table, ps), kit.Style{Size: 22, Bold: true, Ink: kit.Accent, Align: align}
	if utf8.RuneCountInString(text) > 50 {
		style.Size = 16
	}
	return kit.NewText(text, style)
}

// verdict says who has won.
func verdict(table race.Table, ps Players) string {
	switch winners := table.Winners(); len(winners) {
	case 0:
		return words.L("Nobody wins.")
	case len(ps):
		return words.L("A dead heat!")
	case 1:
		return fmt.Sprintf(words.L("%s wins!"), ps.Together(winners))
	default:
		return fmt.Sprintf(words.L("%s win!"), ps.Together(winners))
	}
}

// Length says how the game ended.
func Length(table race.Table) string {
	if len(table.Winners()) == 0 {
		return words.L("Finished before any marble had moved, so it counts for nobody.")
	}
	if table.Result == race.FinishedEarly {
		return fmt.Sprintf(words.N("Finished early after %d turns, and ranked by distance left.", table.Played), table.Played)
	}
	return fmt.Sprintf(words.N("Every marble in after %d turns.", table.Played), table.Played)
}

// FirstLine says how a game began: with a deal, or from a position.
func FirstLine(history race.History, setup race.Setup, ps Players) string {
	return words.Window().Opening(ps[history.After(0).Table().Turn].Name, setup.Position != nil)
}
