package chooser

import (
	"fyne.io/fyne/v2"

	"marbles/game"
	"marbles/game/solitaire"
	"marbles/game/solitaire/puzzle"
	"marbles/ui/internal/kit"
	"marbles/ui/internal/words"
)

// terms is the choice of a mode and of chained jumps.
type terms struct {
	column fyne.CanvasObject
	mode   game.Mode
	chains bool
}

func newTerms(first solitaire.Setup, mode game.Mode) *terms {
	t, about := &terms{}, kit.NewText("", kit.Style{Size: 12.5, Ink: kit.Faint, Lines: 2})
	var chained *kit.Choice[bool]
	set := func(mode game.Mode, chains bool) {
		t.mode, t.chains = mode, chains
		chained.Set(chains)
		if about.Set(words.Window().ModeRules(mode, chains)); mode == game.Classic && puzzle.IsPuzzle(first.Puzzle) {
			about.Set(words.Window().UndoInPuzzles())
		}
	}
	chained = kit.NewSwitch(first.Chains, func(on bool) { set(t.mode, on) })
	modes := kit.NewChoice(solitaire.Modes(), mode, kit.Labelled(words.Window().Mode), func(m game.Mode) { set(m, m == solitaire.CountMoves) })
	set(mode, first.Chains)
	t.column = kit.Column(modes.Row(), about, kit.Field(words.L("Chained jumps count as one move"), 150, chained.Row()))
	return t
}

// on is a puzzle on these terms.
func (t *terms) on(p solitaire.Puzzle) (solitaire.Setup, game.Mode) {
	return solitaire.Setup{Puzzle: p, Chains: t.chains}, t.mode
}
