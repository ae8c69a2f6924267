package solver

import (
	"context"
	"math/bits"
	"slices"
	"sync/atomic"

	"marbles/game/solitaire/internal/bitboard"
)

// try gives one effort to the fewest moves: first narrow sweeps for a short line, and then depth-first
// searches, each of which raises the bound by one or meets it. Their memory is fixed, and serves later questions.
func (s *shortestSearch) try(ctx context.Context, memory *spare, e effort) Reason {
	if e <= 2 {
		r := Found
		for r == Found && s.atLeast < s.length() {
			r = s.sweep(ctx, 8<<(4*e))
		}
		if r == Exhausted {
			s.atLeast = s.length()
		}
		return min(r, OverBudget)
	}
	if !memory.take(ctx) {
		return Interrupted
	}
	defer memory.give()
	d := deepening{shortestSearch: s, bounds: memory.bounds()}
	for d.budget.Store(10_000 << (4 * (e - 3))); s.atLeast < s.length(); s.atLeast++ {
		switch r := d.within(ctx, s.atLeast); {
		case r == Found:
			return Found
		case r != Exhausted:
			return r
		}
	}
	return Found
}

// deepening is a depth-first search for a solution of at most so many moves.
type deepening struct {
	*shortestSearch
	bounds bounds
	budget atomic.Int64
}

// within makes the solution the best, if it finds one.
func (d *deepening) within(ctx context.Context, moves int) Reason {
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	var reasons [2]Reason
	var paths [2][]bitboard.Set
	// Two divers go through the moves in opposite orders, and each skips what the other has finished.
	each([]int{0, 1}, true, func(i int) {
		defer stop()
		v := diver{deepening: d, ctx: ctx, reversed: i == 1}
		for _, p := range d.openings() {
			if reasons[i] = v.from(p, moves); reasons[i] != Exhausted {
				break
			}
		}
		paths[i] = v.path
	})
	if i := slices.Index(reasons[:], Found); i >= 0 {
		slices.Reverse(paths[i])
		d.best = d.line(paths[i])
		return Found
	}
	return max(reasons[0], reasons[1])
}

type diver struct {
	*deepening
	ctx      context.Context
	reversed bool
	visited  int
	stack    []bitboard.Set
	// path is the positions between the moves of a solution, from its end.
	path []bitboard.Set
}

func (v *diver) from(p bitboard.Set, moves int) Reason {
	least := v.group.Least(p)
	if v.finished(p) {
		v.path = append(v.path, least)
		return Found
	}
	if moves == 0 || v.bounds.of(least) > moves {
		return Exhausted
	}
	if v.visited++; v.visited%256 == 0 {
		if v.ctx.Err() != nil {
			return Interrupted
		} else if v.budget.Add(-256) < 0 {
			return OverBudget
		}
	}
	first := len(v.stack)
	if v.stack = v.moves(v.stack, p, moves-1); v.reversed {
		slices.Reverse(v.stack[first:])
	}
	for i := first; i < len(v.stack); i++ {
		r := v.from(v.stack[i], moves-1)
		if r == Found {
			v.path = append(v.path, least)
		}
		if r != Exhausted {
			return r
		}
	}
	v.stack = v.stack[:first]
	v.bounds.raise(least, moves+1)
	return Exhausted
}

// bounds holds how many moves positions are proven to need. An entry is a position's hash, whose top
// bits follow from its place, shifted up to make room for the bound. When it is crowded it forgets the
// lowest bounds, which are the cheapest to prove again.
type bounds []uint64

const boundBits, boundMask = 6, 1<<6 - 1

func (b bounds) bucket(p bitboard.Set) (*[bucketSize]uint64, uint64) {
	i, _ := bits.Mul64(p.Hash(), uint64(len(b)))
	return (*[bucketSize]uint64)(b[i&^(bucketSize-1):]), p.Hash() << boundBits
}

func (b bounds) of(p bitboard.Set) int {
	bucket, key := b.bucket(p)
	for i := range bucket {
		if entry := atomic.LoadUint64(&bucket[i]); entry&^boundMask == key {
			return int(entry & boundMask)
		}
	}
	return 0
}

func (b bounds) raise(p bitboard.Set, moves int) {
	bucket, key := b.bucket(p)
	weakest, lowest := 0, uint64(boundMask)
	for i := range bucket {
		entry := atomic.LoadUint64(&bucket[i])
		if entry&^boundMask == key {
			weakest = i
			break
		}
		if entry&boundMask < lowest {
			weakest, lowest = i, entry&boundMask
		}
	}
	atomic.StoreUint64(&bucket[weakest], key|uint64(min(moves, boundMask)))
}
