package main

import (
	"cmp"
	"log"
	"slices"

	"marbles/game/internal/pcg"
	"marbles/game/solitaire"
	"marbles/game/solitaire/internal/bitboard"
	"marbles/game/solitaire/puzzle"
)

const (
	sweepCount, leastSweep = 80, 6
	// A start of more marbles, or with more positions to search, is passed over.
	mostSweepMarbles, mostSweepPositions = 17, 30_000
)

// sweeps plays one long move backward from a last hole, and then a few jumps that hide it. A start is
// kept if every solution in the fewest moves ends with a long move.
func sweeps() (all []puzzle.Rating) {
	boards := []string{"english", "french", "english", "triangle6", "english", "diamond", "english", "square6", "hexagon", "wiegleb"}
	seen := puzzleSet{}
	for n := range sweepCount {
		l, random := bitboard.New(board(boards[n%len(boards)])), pcg.New(uint64(n), 1)
		// Each failure makes the wish a little more modest.
		for failed := 0; len(all) == n; failed++ {
			hiding := max(1+n*7/sweepCount-failed/2000, 1)
			length := max(min(leastSweep+n%7, mostSweepMarbles-1-hiding)-failed/200, leastSweep)
			p, ok := hideSweep(l, &random, length, hiding)
			if failed > 50_000 {
				log.Fatalf("found no sweep %d", n+1)
			} else if !ok || !seen.add(p) {
				continue
			}
			s := sweeper{l, bitboard.Only(p.Goal), map[bitboard.Set]ending{}}
			e := s.from(bitboard.Of(p.Start))
			if failed += len(s.known) / 150; len(s.known) <= mostSweepPositions && e.moves > 1 && e.sweep >= length {
				// Rate would build a table to prove the par again.
				r := puzzle.Rating{Graded: puzzle.Graded{Puzzle: p, Odds: puzzle.Measure(p)}, Par: e.moves, Jumps: s.line(bitboard.Of(p.Start))}
				log.Printf("%s: 1 in %d, par %d, sweep %d", p.Key(), r.Odds, r.Par, e.sweep)
				all = append(all, r)
			}
		}
	}
	slices.SortStableFunc(all, func(a, b puzzle.Rating) int { return cmp.Or(a.Par-b.Par, cmp.Compare(a.Odds, b.Odds)) })
	return numbered("sweep", all)
}

func hideSweep(l *bitboard.Layout, random *pcg.Rand, length, hiding int) (solitaire.Puzzle, bool) {
	goal := solitaire.Hole(random.Below(l.Board.Holes()))
	at, marble := bitboard.Only(goal), goal
	for range length {
		back := slices.DeleteFunc(slices.Clone(l.From(marble)), func(j solitaire.Jump) bool { return at&bitboard.Touched(j) != bitboard.Only(marble) })
		if len(back) == 0 {
			return solitaire.Puzzle{}, false
		}
		j := back[random.Below(len(back))]
		at, marble = at^bitboard.Touched(j), j.To
	}
	for range hiding {
		before := l.Previous(nil, at)
		if len(before) == 0 {
			return solitaire.Puzzle{}, false
		}
		pcg.Shuffle(random, before)
		at = slices.MinFunc(before[:(len(before)+1)/2], func(p, q bitboard.Set) int { return l.Outline(p) - l.Outline(q) })
	}
	return solitaire.Puzzle{Board: l.Board, Start: at.Position(), Goal: goal}, true
}

// sweeper tries every line of a small puzzle.
type sweeper struct {
	layout *bitboard.Layout
	goal   bitboard.Set
	known  map[bitboard.Set]ending
}

// ending is the fewest moves from a position, or 0 if it is lost; the shortest last move of any such
// solution; and its first move.
type ending struct {
	moves, sweep int
	first        []solitaire.Jump
}

func (s sweeper) from(p bitboard.Set) ending {
	best, ok := s.known[p]
	if ok || len(s.known) > mostSweepPositions {
		return best
	}
	var extend func(at bitboard.Set, move []solitaire.Jump)
	extend = func(at bitboard.Set, move []solitaire.Jump) {
		e := ending{sweep: len(move)}
		if at != s.goal {
			e = s.from(at)
		}
		if e.moves++; e.sweep > 0 && (best.moves == 0 || cmp.Or(e.moves-best.moves, e.sweep-best.sweep) < 0) {
			best = ending{e.moves, e.sweep, slices.Clone(move)}
		}
		for _, j := range s.layout.From(move[len(move)-1].To) {
			if touched := bitboard.Touched(j); touched&^at == bitboard.Only(j.To) {
				extend(at^touched, append(move, j))
			}
		}
	}
	for _, next := range s.layout.Next(nil, p) {
		extend(next, []solitaire.Jump{s.layout.Between(p, next)})
	}
	s.known[p] = best
	return best
}

func (s sweeper) line(p bitboard.Set) (jumps []solitaire.Jump) {
	for p != s.goal {
		jumps = append(jumps, s.known[p].first...)
		p = bitboard.Of(p.Position().After(s.known[p].first...))
	}
	return jumps
}
