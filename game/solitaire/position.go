package solitaire

import (
	"iter"
	"math/bits"
)

// Hole is one of a board's holes, numbered from 0 in reading order.
type Hole uint8

// NoHole stands for no hole at all. As a goal it means that any last hole is perfect.
const NoHole Hole = 255

// Position is the set of holes that hold a marble.
type Position [4]uint64

// PositionOf puts a marble in each of holes.
func PositionOf(holes ...Hole) Position {
	var p Position
	for _, h := range holes {
		p = p.With(h)
	}
	return p
}

// Has reports whether h holds a marble.
func (p Position) Has(h Hole) bool { return p[h/64]>>(h%64)&1 != 0 }

// With adds a marble at h.
func (p Position) With(h Hole) Position {
	p[h/64] |= 1 << (h % 64)
	return p
}

// Without removes the marble at h.
func (p Position) Without(h Hole) Position {
	p[h/64] &^= 1 << (h % 64)
	return p
}

// After is the position once some legal jumps are made.
func (p Position) After(jumps ...Jump) Position {
	for _, j := range jumps {
		p = p.Without(j.From).Without(j.Over).With(j.To)
	}
	return p
}

// Count is the number of marbles.
func (p Position) Count() int {
	n := 0
	for _, word := range p {
		n += bits.OnesCount64(word)
	}
	return n
}

// Holes yields the holes that hold a marble, in reading order.
func (p Position) Holes() iter.Seq[Hole] {
	return func(yield func(Hole) bool) {
		for i, word := range p {
			for ; word != 0; word &= word - 1 {
				if !yield(Hole(i*64 + bits.TrailingZeros64(word))) {
					return
				}
			}
		}
	}
}
