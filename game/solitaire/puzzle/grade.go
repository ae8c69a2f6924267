package puzzle

import (
	"cmp"
	"context"
	"math"
	"slices"

	"marbles/game/solitaire"
	"marbles/game/solitaire/internal/bitboard"
	"marbles/game/solitaire/solver"
)

// Odds measures difficulty: a player who picks each jump at random finishes in the goal once in so
// many games. It is 0 for a puzzle that was never won.
type Odds uint64

// Remote is the Odds of a solvable puzzle that the random player was never seen to win.
const Remote Odds = math.MaxUint64

// Grade is a band of difficulty.
type Grade uint8

// The grades.
const (
	Gentle Grade = iota
	Easy
	Medium
	Hard
	Expert
)

func (g Grade) String() string { return [...]string{"gentle", "easy", "medium", "hard", "expert"}[g] }

// leastOdds has the odds at which each grade begins.
var leastOdds = [...]Odds{1, 20, 300, 5_000, 500_000}

// Band is the odds that have a grade, both ends included.
func (g Grade) Band() (low, high Odds) {
	if g == Expert {
		return leastOdds[g], Remote
	}
	return leastOdds[g], leastOdds[g+1] - 1
}

// Graded is a solvable puzzle and its difficulty.
type Graded struct {
	solitaire.Puzzle
	Odds Odds
}

// Grade is the band that the puzzle's odds fall in.
func (g Graded) Grade() Grade {
	grade := Gentle
	for _, least := range leastOdds[Easy:] {
		if g.Odds >= least {
			grade++
		}
	}
	return grade
}

const (
	// sample is the most positions followed after each jump. Up to there the odds are exact.
	// Far fewer will do if the lost ones are dropped, and must do without bitboards.
	sample, coachedSample, wideSample = 1 << 13, 1 << 10, 1 << 10
	// fewMarbles is as many as can be measured without a coach to drop the lost positions, and fewJumps
	// as long a game, however many marbles its figure has.
	fewMarbles, fewJumps = 15, 6
)

// Measure works out the odds of a puzzle.
func Measure(p solitaire.Puzzle) Odds {
	m := newMeter(p)
	defer m.coach.Close()
	return m.odds(context.Background(), p.Start)
}

// meter measures positions of one puzzle's class.
type meter struct {
	puzzle solitaire.Puzzle
	// layout is nil if the board is too large for one.
	layout *bitboard.Layout
	group  bitboard.Group
	coach  *solver.Coach
	// work counts the positions that were looked at.
	work int
}

func newMeter(p solitaire.Puzzle) *meter {
	if p.Board.Holes() > bitboard.MaxHoles {
		return &meter{puzzle: p, coach: solver.New(p)}
	}
	return meterOn(p, bitboard.New(p.Board))
}

func meterOn(p solitaire.Puzzle, l *bitboard.Layout) *meter {
	m := &meter{puzzle: p, layout: l, coach: solver.New(p)}
	if finish := bitboard.Of(p.Finish()); finish != 0 {
		m.group = bitboard.Keeping(p.Board, finish)
	}
	return m
}

func (m *meter) jumps(start solitaire.Position) int {
	return start.Count() - max(m.puzzle.Figure.Count(), 1)
}

func (m *meter) won(p solitaire.Position) bool { return m.puzzle.Result(p) == solitaire.Perfect }

func (m *meter) odds(ctx context.Context, start solitaire.Position) Odds {
	if m.layout == nil {
		return m.wideOdds(ctx, start)
	}
	coached := start.Count() > fewMarbles && m.jumps(start) > fewJumps && m.coach.Exact() && m.coach.Prepare(ctx)
	return m.follow(ctx, start, func(level []chance[bitboard.Set]) []chance[bitboard.Set] {
		if !coached {
			return thin(level, sample)
		}
		lost := func(c chance[bitboard.Set]) bool {
			return m.coach.Judge(ctx, c.at.Position()).Verdict != solver.Perfect
		}
		return thin(slices.DeleteFunc(level, lost), coachedSample)
	})
}

// solvableOdds is for a puzzle that is known to have a solution.
func (m *meter) solvableOdds(ctx context.Context) Odds {
	if m.layout != nil && !m.coach.Exact() {
		return m.estimate(ctx, sample)
	}
	return cmp.Or(m.odds(ctx, m.puzzle.Start), Remote)
}

// estimate measures a solvable puzzle with no table. Beyond few marbles an even sample would seldom hold
// a win, so it favours the positions that differ from the figure, if there is one, in a compact patch
// near the middle.
func (m *meter) estimate(ctx context.Context, size int) Odds {
	figure, uneven := bitboard.Of(m.puzzle.Figure), m.puzzle.Start.Count() > fewMarbles
	burden := m.layout.Burden()
	return cmp.Or(m.follow(ctx, m.puzzle.Start, func(level []chance[bitboard.Set]) []chance[bitboard.Set] {
		if !uneven {
			return thin(level, size)
		}
		return thinUnevenly(level, size, func(p bitboard.Set) int {
			return (5*m.layout.Outline(p^figure) + 4*int(burden.Of(p^figure))) / 16
		})
	}), Remote)
}

func (m *meter) follow(ctx context.Context, start solitaire.Position, sift func([]chance[bitboard.Set]) []chance[bitboard.Set]) Odds {
	w := walk[bitboard.Set]{won: func(p bitboard.Set) bool { return m.won(p.Position()) }}
	figure := bitboard.Of(m.puzzle.Figure)
	w.sift = func(level []chance[bitboard.Set]) []chance[bitboard.Set] {
		return sift(slices.DeleteFunc(level, func(c chance[bitboard.Set]) bool { return c.at.FallsShort(figure) }))
	}
	w.next = func(to []bitboard.Set, p bitboard.Set) []bitboard.Set {
		to = m.layout.Next(to, p)
		for i, q := range to {
			to[i] = m.group.Least(q)
		}
		m.work += len(to)
		return to
	}
	return w.odds(ctx, bitboard.Of(start), m.jumps(start))
}

func (m *meter) wideOdds(ctx context.Context, start solitaire.Position) Odds {
	w := walk[solitaire.Position]{won: m.won}
	w.sift = func(level []chance[solitaire.Position]) []chance[solitaire.Position] { return thin(level, wideSample) }
	w.next = func(to []solitaire.Position, p solitaire.Position) []solitaire.Position {
		for _, j := range m.puzzle.Board.Jumps(p) {
			to = append(to, p.After(j))
		}
		return to
	}
	return w.odds(ctx, start, m.jumps(start))
}
