package solver

import (
	"context"
	"slices"

	"marbles/game/solitaire"
)

// Mistake is a jump that threw something away.
type Mistake struct {
	// Index is the jump's place in the game, from 0, and so the position in which it was made.
	Index int
	// Better keeps the best verdict of that position.
	Better solitaire.Jump
}

// Review goes over legal jumps played from the puzzle's start. It gives an Outlook for each
// position, the start included, and each jump that is proven to have made the outlook Worse.
func (c *Coach) Review(ctx context.Context, jumps []solitaire.Jump) (outlooks []Outlook, drops []Mistake) {
	positions := positionsOf(c.puzzle.Start, jumps)
	outlooks = make([]Outlook, len(positions))
	c.ask(ctx, c.puzzle.Start, func(ctx context.Context, a *aims) { outlooks = a.best(ctx, jumps, positions...) })
	for i := range jumps {
		if outlooks[i+1].Worse(outlooks[i]) {
			drops = append(drops, Mistake{Index: i, Better: outlooks[i].Jumps[0]})
		}
	}
	return outlooks, drops
}

// positionsOf lists the start and the position after each jump.
func positionsOf(start solitaire.Position, jumps []solitaire.Jump) []solitaire.Position {
	positions := []solitaire.Position{start}
	for i, j := range jumps {
		positions = append(positions, positions[i].After(j))
	}
	return positions
}

// LastChance counts the jumps of a reviewed game up to the last position that is known to have kept the least
// verdict wanted, or gives -1. That is Perfect if only the goal will do, or if the game's end can still be won.
func LastChance(outlooks []Outlook, onlyGoal bool) (jumps int, wanted Verdict) {
	wanted = Imperfect
	if onlyGoal && outlooks[0].Verdict == Perfect || outlooks[len(outlooks)-1].Verdict.Winnable() {
		wanted = Perfect
	}
	for n, o := range slices.Backward(outlooks) {
		if o.Verdict >= wanted {
			return n, wanted
		}
	}
	return -1, wanted
}
