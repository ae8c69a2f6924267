package solver

import (
	"context"
	"slices"

	"marbles/game/solitaire"
	"marbles/game/solitaire/internal/bitboard"
)

// mostPositions bounds the memory of Shortest to about a gigabyte.
const mostPositions = 16 << 20

// Progress is how a search for the fewest moves stands.
type Progress struct {
	// Moves is the length of the best solution so far.
	Moves int
	// Positions is how many positions have been searched.
	Positions int
}

// Shortest finds a solution of the fewest moves, counting a chain as one. The answer is Found only
// once that is proven; if the search ends sooner, Jumps is the best solution so far, if there is one.
// It calls progress, unless that is nil, from time to time.
func Shortest(ctx context.Context, p solitaire.Puzzle, progress func(Progress)) Answer {
	life, finish := context.WithCancel(ctx)
	a := newAim(life, p.Board, goalOf(p))
	defer a.close()
	defer finish()
	first := answer(ctx, a, p)
	if first.Reason != Found || len(solitaire.Chains(first.Jumps)) <= 1 {
		return first
	}
	// A short game, or one of few marbles, is searched in less time than a table takes to build.
	const shortGame, fewMarbles = 8, 14
	wait, stop := context.WithCancel(ctx)
	defer stop()
	if len(first.Jumps) <= shortGame || p.Start.Count() <= fewMarbles {
		stop()
	}
	g := a.guide(wait)
	if g == nil {
		return Answer{TooManyHoles, first.Jumps}
	}
	s := newShortestSearch(g, chainState{p.Start, solitaire.NoHole}, first.Jumps)
	s.progress = progress
	return s.run(ctx)
}

// shortestSearch is a breadth-first search by moves, for a solution shorter than the best so far.
type shortestSearch struct {
	*guide
	merson merson
	start  chainState
	// atLeast is how many moves the start is proven to need.
	atLeast  int
	best     []solitaire.Jump
	searched int
	progress func(Progress)
}

func newShortestSearch(g *guide, start chainState, line []solitaire.Jump) *shortestSearch {
	return &shortestSearch{guide: g, merson: newMerson(g.layout.Board, g.figure()), start: start, best: line}
}

func (s *shortestSearch) length() int { return s.start.moves(s.best...) }

// needs is a bound on the moves still to make. A move fills one hole of a figure at most.
func (s *shortestSearch) needs(p bitboard.Set) int {
	return max(s.merson.moves(p), (s.figure() &^ p).Count())
}

// openings lists the positions that cost no move: the start, and those along its chain.
func (s *shortestSearch) openings() []bitboard.Set {
	p := bitboard.Of(s.start.at)
	if s.start.chain == solitaire.NoHole {
		return []bitboard.Set{p}
	}
	return s.chains(nil, p, s.start.chain, bitboard.MaxHoles)
}

// run lets narrow sweeps find short solutions cheaply, so that the full one has only to prove that
// none is shorter.
func (s *shortestSearch) run(ctx context.Context) Answer {
	for _, width := range []int{1 << 8, 1 << 12, 1 << 16, mostPositions} {
		r := Found
		for r == Found {
			r = s.sweep(ctx, width)
		}
		switch r {
		case Exhausted:
			return Answer{Found, s.best}
		case Interrupted:
			return Answer{Interrupted, s.best}
		}
	}
	return Answer{OverBudget, s.best}
}

// sweep keeps at most width positions after each move.
func (s *shortestSearch) sweep(ctx context.Context, width int) Reason {
	moves, failure := s.length(), Exhausted
	seen := newSeenSet(0)
	levels := [][]bitboard.Set{nil}
	for _, p := range s.openings() {
		if s.finished(p) {
			s.best = s.line([]bitboard.Set{s.group.Least(p)})
			return Found
		}
		levels[0] = append(levels[0], s.group.Least(p))
	}
	var next, found []bitboard.Set
	for spare := moves - 2; spare >= 0; spare-- {
		found = found[:0]
		for _, p := range levels[len(levels)-1] {
			if s.searched++; s.searched%1024 == 0 && s.pause(ctx, moves) {
				return Interrupted
			}
			next = s.moves(next[:0], p, spare)
			for _, q := range next {
				if s.finished(q) {
					s.best = s.line(s.retrace(levels, q))
					return Found
				}
				if q = s.group.Least(q); seen.add(q) {
					found = append(found, q)
				}
			}
			if seen.count > mostPositions {
				return OverBudget
			}
		}
		if len(found) > width {
			failure = OverBudget
		}
		levels = append(levels, best(found, width, func(p bitboard.Set) int { return p.Count() + 2*s.needs(p) }))
	}
	return failure
}

// pause reports progress now and then, and whether to stop.
func (s *shortestSearch) pause(ctx context.Context, moves int) bool {
	if s.progress != nil && s.searched%(1<<16) == 0 {
		s.progress(Progress{Moves: moves, Positions: s.searched})
	}
	return ctx.Err() != nil
}

// moves appends the positions one move after p from which spare more moves might be enough.
func (s *shortestSearch) moves(to []bitboard.Set, p bitboard.Set, spare int) []bitboard.Set {
	var buffer [32]bitboard.Set
	for _, q := range s.layout.Next(buffer[:0], p) {
		// The rest of a chain cannot break up a region that is full without its marble.
		if landed := q &^ p; s.merson.moves(q&^landed) <= spare {
			to = s.chains(to, q, landed.First(), spare)
		}
	}
	return to
}

func (s *shortestSearch) chains(to []bitboard.Set, p bitboard.Set, marble solitaire.Hole, spare int) []bitboard.Set {
	if !s.alive(p) {
		return to
	}
	if s.finished(p) || s.needs(p) <= spare {
		to = append(to, p)
	}
	for _, j := range s.layout.From(marble) {
		if allows(j, bitboard.Touched(j), p) {
			to = s.chains(to, p^bitboard.Touched(j), j.To, spare)
		}
	}
	return to
}

// retrace finds the way through the levels to the end.
func (s *shortestSearch) retrace(levels [][]bitboard.Set, end bitboard.Set) []bitboard.Set {
	path := make([]bitboard.Set, len(levels)+1)
	path[len(levels)] = s.group.Least(end)
	var next []bitboard.Set
	for depth, level := range slices.Backward(levels) {
		path[depth] = level[slices.IndexFunc(level, func(p bitboard.Set) bool {
			if p.Count() <= path[depth+1].Count() {
				return false
			}
			next = s.moves(next[:0], p, bitboard.MaxHoles)
			return s.image(next, path[depth+1]) != 0
		})]
	}
	return path
}

// image is the position that least stands for, or 0 if it is not among them.
func (s *shortestSearch) image(among []bitboard.Set, least bitboard.Set) bitboard.Set {
	for _, p := range among {
		if s.group.Least(p) == least {
			return p
		}
	}
	return 0
}

// line follows from the real start the image of a path, which has an opening and the position after each move.
func (s *shortestSearch) line(path []bitboard.Set) []solitaire.Jump {
	p := s.image(s.openings(), path[0])
	jumps := chainBetween(s.layout.Board, s.start.at, p.Position(), s.start.chain)
	for _, least := range path[1:] {
		next := s.image(s.moves(nil, p, bitboard.MaxHoles), least)
		jumps, p = append(jumps, chainBetween(s.layout.Board, p.Position(), next.Position(), solitaire.NoHole)...), next
	}
	return jumps
}

// chainBetween is a move that leads from one position to the other, by any marble or a given one.
func chainBetween(b *solitaire.Board, from, to solitaire.Position, marble solitaire.Hole) []solitaire.Jump {
	for _, j := range b.Jumps(from) {
		if marble != solitaire.NoHole && j.From != marble {
			continue
		}
		if from.After(j) == to {
			return []solitaire.Jump{j}
		}
		if rest := chainBetween(b, from.After(j), to, j.To); rest != nil {
			return append([]solitaire.Jump{j}, rest...)
		}
	}
	return nil
}
