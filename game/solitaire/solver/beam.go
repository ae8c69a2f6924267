package solver

import (
	"context"
	"math"
	"math/bits"
	"slices"

	"marbles/game/solitaire/internal/bitboard"
)

// wideBeam is the width from which a beam's memory counts. The widest takes some 200 MiB.
const wideBeam, widestBeam = 2048, 1 << 18

// cost is how unpromising a position looks: ragged, with marbles in corners or far from the middle
// and from the last holes. No one mix of these suits every puzzle, so efforts take turns with two.
func cost(l *bitboard.Layout, ends bitboard.Set, e effort) func(bitboard.Set) int {
	mix := [...]struct{ outline, corner, middle, end int }{{1, 4, 6, 1}, {4, 8, 4, 1}}[e%2]
	b := l.Board
	cols, rows := b.Size()
	corners := l.Corners()
	burdens := make([]uint64, b.Holes())
	for h := range b.Full().Holes() {
		c, nearest := b.Cell(h), math.MaxInt
		for end := range ends.Position().Holes() {
			nearest = min(nearest, squared(c.Col-b.Cell(end).Col, c.Row-b.Cell(end).Row))
		}
		fromMiddle := squared(2*c.Col+1-cols, 2*c.Row+1-rows) / 4
		burdens[h] = uint64(mix.middle*fromMiddle/8 + mix.end*nearest/8 + mix.corner*int(corners>>h&1))
	}
	burden := bitboard.NewSum(burdens)
	return func(p bitboard.Set) int { return mix.outline*l.Outline(p) + int(burden.Of(p)) }
}

func squared(x, y int) int { return x*x + y*y }

// beam plays all jumps from the cheapest positions at each depth, as many as it is wide.
type beam struct {
	layout *bitboard.Layout
	group  bitboard.Group
	width  int
	cost   func(bitboard.Set) int
	// lost, unless it is nil, knows some positions that need not be kept.
	lost func(bitboard.Set) bool
}

// spread lists the positions kept at each depth, as far as there are any. It gives Exhausted if it
// never had to drop one, so that what it did not find does not exist.
func (b beam) spread(ctx context.Context, start bitboard.Set) ([][]bitboard.Set, Reason) {
	levels := [][]bitboard.Set{{b.group.Least(start)}}
	reason, seen := Exhausted, newSeenSet(0)
	var next, found []bitboard.Set
	for {
		last := levels[len(levels)-1]
		seen.reset(12 * len(last))
		found = found[:0]
		for i, p := range last {
			if i%1024 == 1023 && ctx.Err() != nil {
				return levels, Interrupted
			}
			next = b.layout.Next(next[:0], p)
			for _, q := range next {
				if q = b.group.Least(q); seen.add(q) && (b.lost == nil || !b.lost(q)) {
					found = append(found, q)
				}
			}
		}
		if len(found) == 0 {
			return levels, reason
		} else if len(found) > b.width {
			reason = OverBudget
		}
		levels = append(levels, best(found, b.width, b.cost))
	}
}

// retrace finds the way from the start to a position of the last level, or to an image of it.
func (b beam) retrace(start, end bitboard.Set, levels [][]bitboard.Set) []bitboard.Set {
	path := make([]bitboard.Set, len(levels))
	path[len(path)-1] = end
	for depth := len(path) - 2; depth >= 0; depth-- {
		before := b.layout.Previous(nil, path[depth+1])
		path[depth] = before[slices.IndexFunc(before, func(p bitboard.Set) bool { return slices.Contains(levels[depth], b.group.Least(p)) })]
	}
	// The path leads from an image of the start.
	if image := path[0]; image != start {
		symmetry := b.group[slices.IndexFunc(b.group, func(m *bitboard.Sum) bool { return m.Of(image) == uint64(start) })]
		for i, p := range path {
			path[i] = bitboard.Set(symmetry.Of(p))
		}
	}
	return path
}

// beam looks for a solution. If it never has to drop a position, its failure is a proof.
func (s *search) beam(ctx context.Context, start bitboard.Set, width int, e effort) Reason {
	if width >= wideBeam {
		if !s.lock.take(ctx) {
			return Interrupted
		}
		defer s.lock.give()
	}
	if s.figure() != 0 {
		return s.meet(ctx, start, width, e)
	}
	b := beam{s.layout, s.group, width, s.cost(e), s.tiled.rulesOut}
	levels, failure := b.spread(ctx, start)
	last := levels[len(levels)-1]
	i := slices.IndexFunc(last, s.finished)
	if i < 0 {
		return failure
	}
	s.rememberPath(b.retrace(start, last[i], levels))
	return Found
}

// best copies the n positions of lowest cost.
func best(all []bitboard.Set, n int, cost func(bitboard.Set) int) []bitboard.Set {
	if len(all) <= n {
		return slices.Clone(all)
	}
	var counts [4096]int
	costs := make([]uint16, len(all))
	for i, p := range all {
		costs[i] = uint16(min(cost(p), len(counts)-1))
		counts[costs[i]]++
	}
	kept := make([]bitboard.Set, 0, n)
	var limit uint16
	for ; n > counts[limit]; limit++ {
		n -= counts[limit]
	}
	for i, p := range all {
		if costs[i] == limit && n > 0 {
			n--
		} else if costs[i] >= limit {
			continue
		}
		kept = append(kept, p)
	}
	return kept
}

// seenSet is a hash set of positions that are not empty.
type seenSet struct {
	slots []bitboard.Set
	count int
}

func newSeenSet(size int) *seenSet { return &seenSet{slots: make([]bitboard.Set, max(size, 64))} }

// reset empties the set, and spreads it over so many slots.
func (s *seenSet) reset(size int) {
	size = max(size, 64)
	s.slots, s.count = slices.Grow(s.slots[:0], size)[:size], 0
	clear(s.slots)
}

// add reports whether p is new.
func (s *seenSet) add(p bitboard.Set) bool {
	i, _ := bits.Mul64(p.Hash(), uint64(len(s.slots)))
	for s.slots[i] != 0 {
		if s.slots[i] == p {
			return false
		}
		if i++; i == uint64(len(s.slots)) {
			i = 0
		}
	}
	s.slots[i] = p
	if s.count++; 3*s.count > 2*len(s.slots) {
		old := s.slots
		*s = *newSeenSet(2 * len(old))
		for _, q := range old {
			if q != 0 {
				s.add(q)
			}
		}
	}
	return true
}
