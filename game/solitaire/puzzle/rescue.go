package puzzle

import (
	"context"
	"slices"

	"marbles/game/solitaire"
	"marbles/game/solitaire/solver"
)

// Rescue is the position of a lost game just before the jump that lost it.
type Rescue struct {
	// Puzzle starts from that position, and has the game's name.
	solitaire.Puzzle
	// Played is the jump that lost, and Saves is all those that do not.
	Played solitaire.Jump
	Saves  []solitaire.Jump
}

// Rescuable reports whether the jump that lost a game of the puzzle can be proven in a moment.
func Rescuable(p solitaire.Puzzle) bool {
	c := solver.New(p)
	defer c.Close()
	// A player's own puzzle may never have had a solution.
	ours := p.Name != "" && Title(p.Name) == "" || !IsPuzzle(p)
	return ours && (c.Exact() || p.Start.Count() <= fewMarbles+1)
}

// FindRescue goes over a game. There is none unless every jump of the position has a proven verdict.
func FindRescue(ctx context.Context, p solitaire.Puzzle, jumps []solitaire.Jump) (r Rescue, ok bool) {
	c := solver.New(p)
	defer c.Close()
	outlooks, _ := c.Review(ctx, jumps)
	n, wanted := solver.LastChance(outlooks, IsPuzzle(p))
	if n < 0 || n == len(jumps) {
		return Rescue{}, false
	}
	r = Rescue{Puzzle: p, Played: jumps[n]}
	r.Start = p.Start.After(jumps[:n]...)
	for _, j := range p.Board.Jumps(r.Start) {
		switch v := c.Judge(ctx, r.Start.After(j)).Verdict; {
		case v >= wanted:
			r.Saves = append(r.Saves, j)
		case v == solver.Unknown || v == solver.Solvable:
			return Rescue{}, false
		}
	}
	return r, !slices.Contains(r.Saves, r.Played)
}
