package review

import (
	"fmt"
	"slices"

	"marbles/game"
	"marbles/game/solitaire"
	"marbles/ui/internal/solitaireui/coach"
	"marbles/ui/internal/words"
)

// explore sends commands, and stores the side line that they begin or lengthen. It reports whether there was room for it.
func (r *review) explore(commands ...game.Command) bool {
	place, before := r.Game.Place(), r.Game.Sides()
	r.Game.Send(commands...)
	if !r.keepsWithinLimit() {
		r.goTo(place)
		r.Warn(fmt.Sprintf(words.L("A game keeps up to %d side lines. Delete one to try another."), solitaire.MaxSideLines))
		return false
	}
	for i, side := range r.Game.Sides() {
		if i >= len(before) || !slices.Equal(side.Turns, before[i].Turns) {
			r.Store.AddSideLines(r.record, side)
		}
	}
	return true
}

// keepsWithinLimit prunes the last side line if it is one too many.
func (r *review) keepsWithinLimit() bool {
	sides := len(r.Game.Lines()) - 1
	if sides > solitaire.MaxSideLines {
		r.Game.Send(game.Prune{Line: sides})
	}
	return sides <= solitaire.MaxSideLines
}

// turnOnto changes to a line that goes on from the position with some jumps, and reports whether there was room for it.
func (r *review) turnOnto(onward []solitaire.Jump) bool {
	made := r.Game.State().Jumps()
	whole := slices.Concat(made, onward)
	rest := solitaire.NewRecord(r.setup, game.Practice, r.Now(), whole[len(made)-len(r.Game.Staged()):]...)
	if !r.explore(solitaire.Graft(game.SideLine{Turns: slices.Concat(r.Game.Record().Turns, rest.Turns)})) {
		return false
	}
	line := slices.IndexFunc(r.Game.Lines(), func(end solitaire.State) bool { return game.Begins(end.Jumps(), whole) })
	r.seek(game.Place{Line: line, Steps: len(made)})
	return true
}

// load takes in the stored side lines, beside any that have been tried meanwhile.
func (r *review) load(stored []game.SideLine) {
	for _, side := range stored {
		r.Game.Send(solitaire.Graft(side))
		r.keepsWithinLimit()
	}
	r.loaded = true
	r.judgeLine()
	r.controls.Follow()
	r.refresh()
}

func (r *review) withSideLines() game.Record {
	record := r.record
	if r.loaded {
		record.SideLines = r.Game.Sides()
	}
	return record
}

// backToGame returns to where the side line left the game.
func (r *review) backToGame() {
	at := r.Game.Place()
	r.seek(game.Place{Steps: min(at.Steps, r.Game.Fork(at.Line))})
}

func (r *review) deleteLine() {
	gone := r.Game.Place().Line
	r.Store.RemoveSideLine(r.record, r.Game.Sides()[gone-1])
	r.backToGame()
	r.Game.Send(game.Prune{Line: gone})
	r.findings = map[int]coach.Findings{0: r.findings[0]}
	r.refresh()
}
