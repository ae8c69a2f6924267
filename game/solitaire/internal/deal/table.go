package deal

import (
	"iter"
	"math/bits"
	"slices"

	"marbles/game/solitaire/internal/bitboard"
)

// Table holds a number for each of some positions, none of them empty. It is faster than a map, and its
// order is the same on every run. It must be Reset before use.
type Table struct {
	slots []slot
	used  int
	shift uint8
}

type slot struct {
	at     bitboard.Set
	number uint64
}

// Reset empties the table and makes room for about so many positions. It keeps its memory, but uses only
// as much as it needs, which stays in the cache.
func (t *Table) Reset(room int) {
	size := max(1<<bits.Len(uint(2*room)), 256)
	t.slots = slices.Grow(t.slots[:0], size)[:size]
	clear(t.slots)
	t.used, t.shift = 0, uint8(bits.LeadingZeros64(uint64(size-1)))
}

// At is where a position's number is kept, until the next call. A new position has 0.
func (t *Table) At(p bitboard.Set) *uint64 {
	if 2*t.used >= len(t.slots) {
		t.grow()
	}
	s := t.find(p)
	if s.at != p {
		s.at = p
		t.used++
	}
	return &s.number
}

// All yields the positions and their numbers.
func (t *Table) All() iter.Seq2[bitboard.Set, uint64] {
	return func(yield func(bitboard.Set, uint64) bool) {
		for _, s := range t.slots {
			if s.at != 0 && !yield(s.at, s.number) {
				return
			}
		}
	}
}

func (t *Table) find(p bitboard.Set) *slot {
	for i := int(p.Hash() >> (t.shift & 63)); ; i = (i + 1) & (len(t.slots) - 1) {
		if s := &t.slots[i]; s.at == p || s.at == 0 {
			return s
		}
	}
}

func (t *Table) grow() {
	old := t.slots
	t.slots, t.shift = make([]slot, 2*len(old)), t.shift-1
	for _, s := range old {
		if s.at != 0 {
			*t.find(s.at) = s
		}
	}
}
