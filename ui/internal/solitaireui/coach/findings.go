package coach

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"marbles/game"
	"marbles/game/solitaire"
	"marbles/game/solitaire/puzzle"
	"marbles/game/solitaire/solver"
	"marbles/ui/internal/words"
)

// Findings is what the coach makes of a line of play.
type Findings struct {
	// Outlooks has one for each position, the start included. It is nil until the coach has looked.
	Outlooks []solver.Outlook
	// Drops are the jumps that made the best result worse.
	Drops []solver.Mistake
	// Counts and Slips are the same for the fewest moves, in a game with chains.
	Counts []solver.MoveCount
	Slips  []solver.Mistake
}

// Review goes over a line of play until ctx ends. If it is to count moves, found is called again as they become known.
func (c *Coach) Review(ctx context.Context, jumps []solitaire.Jump, moves bool, found func(Findings)) {
	ask(ctx, c, func(ctx context.Context, s *solver.Coach) (f Findings) {
		f.Outlooks, f.Drops = s.Review(ctx, jumps)
		return f
	}, func(best Findings) {
		if found(best); !moves {
			return
		}
		count(ctx, c, 3*countingRounds, func(ctx context.Context, s *solver.Coach) Findings {
			f := best
			f.Counts, f.Slips = s.ReviewMoves(ctx, jumps)
			return f
		}, func(f Findings) bool {
			// A jump that gives up the goal is a drop, and is told of as one.
			f.Slips = slices.DeleteFunc(f.Slips, func(m solver.Mistake) bool { return f.Counts[m.Index+1].Reason.Impossible() })
			found(f)
			return !slices.ContainsFunc(f.Counts, func(m solver.MoveCount) bool { return m.Reason == solver.Interrupted })
		})
	})
}

// ReviewPosition is a Review, without moves, of how the coach's position came about.
func (c *Coach) ReviewPosition(found func(Findings)) { c.Review(c.work, c.jumps, false, found) }

// FirstReason finds the first position, from the one after n jumps on, for whose loss there is a simple reason. That often
// shows only some jumps after the mistake. It looks along each line in turn, and calls found only if it finds one.
func (c *Coach) FirstReason(ctx context.Context, lines [][]solitaire.Jump, n int, found func(line, jumps int)) {
	setup := c.setup
	ask(ctx, c, func(ctx context.Context, s *solver.Coach) *game.Place {
		for line, jumps := range lines {
			for i := n; i <= len(jumps); i++ {
				if at := setup.Start.After(jumps[:i]...); setup.Result(at) == solitaire.Unfinished && s.Why(ctx, at).Cause != solver.NoSimpleCause {
					return &game.Place{Line: line, Steps: i}
				}
			}
		}
		return nil
	}, func(at *game.Place) {
		if at != nil {
			found(at.Line, at.Steps)
		}
	})
}

// Mistakes lists the drops and the slips in the order of play.
func (f Findings) Mistakes() []solver.Mistake {
	all := slices.Concat(f.Drops, f.Slips)
	slices.SortStableFunc(all, func(a, b solver.Mistake) int { return a.Index - b.Index })
	return slices.CompactFunc(all, func(a, b solver.Mistake) bool { return a.Index == b.Index })
}

// Losing is the jump that lost the game, if there is one.
func (f Findings) Losing() (solver.Mistake, bool) {
	for _, m := range f.Drops {
		if f.Outlooks[m.Index].Verdict.Winnable() && f.Outlooks[m.Index+1].Verdict == solver.Lost {
			return m, true
		}
	}
	return solver.Mistake{}, false
}

// LastChance counts the jumps up to the last position, of the first so many, from which the game is worth another try.
// It is -1 if there is none, or if the coach has yet to look.
func (f Findings) LastChance(p solitaire.Puzzle, jumps int) int {
	if len(f.Outlooks) <= jumps {
		return -1
	}
	n, _ := solver.LastChance(f.Outlooks[:jumps+1], puzzle.IsPuzzle(p))
	return n
}

// Tell says what one of the Mistakes cost.
func (f Findings) Tell(b *solitaire.Board, jumps []solitaire.Jump, m solver.Mistake) string {
	played, better := b.JumpName(jumps[m.Index]), b.JumpName(m.Better)
	if slices.Contains(f.Drops, m) {
		return words.Window().Drop(played, better, f.Outlooks[m.Index], f.Outlooks[m.Index+1])
	}
	return words.Window().Slip(played, better, f.Counts[0], f.Counts[m.Index])
}

// Summary tells of the first slip and of the drops up to the one that lost the game, and counts the rest.
func (f Findings) Summary(b *solitaire.Board, jumps []solitaire.Jump) string {
	if f.Outlooks == nil {
		return words.L("The coach is thinking…")
	}
	all := f.Mistakes()
	if len(all) == 0 {
		return words.Window().NoMistake(f.Outlooks)
	}
	told := []string{f.Tell(b, jumps, all[0])}
	if m, ok := f.Losing(); ok && m != all[0] {
		told = append(told, f.Tell(b, jumps, m))
	}
	if more := len(all) - len(told); more > 0 {
		told = append(told, fmt.Sprintf(words.N("%d more jumps are marked.", more), more))
	}
	return strings.Join(told, " ")
}
