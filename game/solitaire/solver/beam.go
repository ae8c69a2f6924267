package solver

import (
	"context"
	"math/bits"
	"slices"

	"marbles/game/internal/bitboard"
)

// beam plays all jumps from the width most compact positions at each depth. If it never has to
// drop one, its failure is a proof.
func (s *search) beam(ctx context.Context, start bitboard.Set, width int) Reason {
	levels := [][]bitboard.Set{{s.group.Least(start)}}
	failure := Exhausted
	var next, found []bitboard.Set
	for range start.Count() - 1 {
		seen := newSeenSet(16 * len(levels[len(levels)-1]))
		found = found[:0]
		for i, p := range levels[len(levels)-1] {
			if i%1024 == 0 && ctx.Err() != nil {
				return Interrupted
			}
			next = s.layout.Next(next[:0], p)
			for _, q := range next {
				if q = s.group.Least(q); seen.add(q) {
					found = append(found, q)
				}
			}
		}
		if len(found) > width {
			failure = OverBudget
		}
		levels = append(levels, best(found, width, s.layout.Outline))
	}
	last := levels[len(levels)-1]
	i := slices.IndexFunc(last, s.finished)
	if i < 0 {
		return failure
	}
	s.retrace(start, last[i], levels)
	return Found
}

func (s *search) retrace(start, end bitboard.Set, levels [][]bitboard.Set) {
	path := make([]bitboard.Set, len(levels))
	path[len(path)-1] = end
	for depth := len(path) - 2; depth >= 0; depth-- {
		before := s.layout.Previous(nil, path[depth+1])
		path[depth] = before[slices.IndexFunc(before, func(p bitboard.Set) bool { return slices.Contains(levels[depth], s.group.Least(p)) })]
	}
	// The path leads from an image of the start.
	if image := path[0]; image != start {
		turn := s.group[slices.IndexFunc(s.group, func(m *bitboard.Sum) bool { return m.Of(image) == uint64(start) })]
		for i, p := range path {
			path[i] = bitboard.Set(turn.Of(p))
		}
	}
	for i := len(path) - 2; i >= 0; i-- {
		s.remember(path[i], path[i+1])
	}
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

func (s *seenSet) add(p bitboard.Set) bool {
	i, _ := bits.Mul64(p.Hash(), uint64(len(s.slots)))
	for ; s.slots[i] != 0; i = (i + 1) % uint64(len(s.slots)) {
		if s.slots[i] == p {
			return false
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
