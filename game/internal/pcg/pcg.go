// Package pcg is the one random source of games, computer players and puzzles: PCG32 (XSH RR).
// It is written out here, and pinned by a test, because a saved game must deal the same cards under
// every Go release and on every platform.
package pcg

import "math/bits"

// Rand is a random stream. It is a plain value, so a copy continues the same way.
type Rand struct{ state, inc uint64 }

// New starts one of a seed's independent streams.
func New(seed, stream uint64) Rand {
	r := Rand{inc: stream<<1 | 1}
	r.Uint32()
	r.state += seed
	r.Uint32()
	return r
}

// Uint32 returns the next 32 bits.
func (r *Rand) Uint32() uint32 {
	old := r.state
	r.state = old*6364136223846793005 + r.inc
	return bits.RotateLeft32(uint32((old>>18^old)>>27), -int(old>>59))
}

// Below returns a number from 0 to n-1, each equally likely.
func (r *Rand) Below(n int) int {
	bound := uint32(n)
	for {
		// Lemire's method: the division is needed only for the rare low products.
		high, low := bits.Mul32(r.Uint32(), bound)
		if low >= bound || low >= -bound%bound {
			return int(high)
		}
	}
}

// Shuffle puts items in a random order.
func Shuffle[T any](r *Rand, items []T) {
	for i := len(items) - 1; i > 0; i-- {
		j := r.Below(i + 1)
		items[i], items[j] = items[j], items[i]
	}
}
