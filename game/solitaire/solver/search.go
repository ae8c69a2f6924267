package solver

import (
	"context"
	"math/bits"
	"sync"
	"sync/atomic"

	"marbles/game/internal/bitboard"
	"marbles/game/solitaire"
	"marbles/game/solitaire/solver/internal/pages"
)

// How many lost positions a search remembers: 32 MiB of them, or few if a table will take over.
const (
	largeMemory = 1 << 22
	smallMemory = 1 << 15
)

// search is an aim without a table. A beam looks for a solution and a depth-first search for a proof.
type search struct {
	tableless
	layout *bitboard.Layout
	ends   bitboard.Set
	group  bitboard.Group
	lost   lostSet
	free   func()
	// turns bounds the number of beams, and so their memory.
	turns chan struct{}

	mu sync.Mutex
	// next maps a position to the one after it in a solution.
	next map[bitboard.Set]bitboard.Set
	// failed is the greatest effort that has left a position undecided.
	failed map[bitboard.Set]effort
}

func newSearch(b *solitaire.Board, ends bitboard.Set, memory int) *search {
	s := &search{
		layout: bitboard.New(b), ends: ends, group: bitboard.Keeping(b, ends), turns: make(chan struct{}, workers/2),
		next: map[bitboard.Set]bitboard.Set{}, failed: map[bitboard.Set]effort{},
	}
	var free func()
	s.lost, free = pages.New(memory)
	s.free = sync.OnceFunc(free)
	return s
}

func (s *search) close() { s.free() }

func (s *search) finished(p bitboard.Set) bool { return p&(p-1) == 0 && p&s.ends != 0 }

// deadEnd is the reason for a position that is known to be lost.
func (s *search) deadEnd(p bitboard.Set) Reason {
	var buffer [32]bitboard.Set
	if len(s.layout.Next(buffer[:0], p)) == 0 {
		return NoJump
	}
	return Exhausted
}

func (s *search) try(ctx context.Context, at solitaire.Position, e effort) Reason {
	p := bitboard.Of(at)
	s.mu.Lock()
	_, won := s.next[p]
	failed, tried := s.failed[p]
	s.mu.Unlock()
	switch {
	case won || s.finished(p):
		return Found
	case s.deadEnd(p) == NoJump || s.lost.has(s.group.Least(p)):
		return s.deadEnd(p)
	case ctx.Err() != nil:
		return Interrupted
	case tried && failed >= e:
		return OverBudget
	}
	r := s.work(ctx, p, e)
	if r == OverBudget {
		s.mu.Lock()
		s.failed[p] = max(s.failed[p], e)
		s.mu.Unlock()
	}
	return r
}

func (s *search) work(ctx context.Context, p bitboard.Set, e effort) Reason {
	d := descent{search: s, ctx: ctx, budget: 10_000 << (2 * e)}
	r := d.from(p)
	if r == OverBudget && e > glance {
		r = s.beam(ctx, p, 32<<(2*e))
	}
	return r
}

func (s *search) remember(p, next bitboard.Set) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.next[p] = next
}

func (s *search) route(at solitaire.Position) []solitaire.Jump {
	s.mu.Lock()
	defer s.mu.Unlock()
	var jumps []solitaire.Jump
	for p := bitboard.Of(at); p.Count() > 1; p = s.next[p] {
		jumps = append(jumps, s.layout.Between(p, s.next[p]))
	}
	return jumps
}

// descent is one depth-first search.
type descent struct {
	*search
	ctx    context.Context
	budget int
	stack  []bitboard.Set
}

func (d *descent) from(p bitboard.Set) Reason {
	if d.finished(p) {
		return Found
	}
	least := d.group.Least(p)
	if d.lost.has(least) {
		return Exhausted
	}
	if d.budget--; d.budget < 0 {
		return OverBudget
	} else if d.budget%1024 == 0 && d.ctx.Err() != nil {
		return Interrupted
	}
	first := len(d.stack)
	d.stack = d.layout.Next(d.stack, p)
	for i := first; i < len(d.stack); i++ {
		r := d.from(d.stack[i])
		if r == Found {
			d.remember(p, d.stack[i])
		}
		if r != Exhausted {
			return r
		}
	}
	if len(d.stack) > first {
		d.lost.add(least)
	}
	d.stack = d.stack[:first]
	return Exhausted
}

// lostSet holds positions that are proven lost. Its size is a power of two. When it is crowded it
// forgets those with the fewest marbles, which are the cheapest to prove again.
type lostSet []uint64

const bucketSize = 4

func (s lostSet) bucket(p bitboard.Set) *[bucketSize]uint64 {
	i, _ := bits.Mul64(p.Hash(), uint64(len(s)))
	return (*[bucketSize]uint64)(s[i&^(bucketSize-1):])
}

func (s lostSet) has(p bitboard.Set) bool {
	b := s.bucket(p)
	for i := range b {
		if atomic.LoadUint64(&b[i]) == uint64(p) {
			return true
		}
	}
	return false
}

func (s lostSet) add(p bitboard.Set) {
	b, weakest, fewest := s.bucket(p), 0, bitboard.MaxHoles
	for i := range b {
		if n := bits.OnesCount64(atomic.LoadUint64(&b[i])); n < fewest {
			weakest, fewest = i, n
		}
	}
	atomic.StoreUint64(&b[weakest], uint64(p))
}
