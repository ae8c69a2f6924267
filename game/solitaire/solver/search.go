package solver

import (
	"context"
	"sync"

	"marbles/game/internal/cores"
	"marbles/game/solitaire"
	"marbles/game/solitaire/internal/bitboard"
	"marbles/game/solitaire/internal/pages"
)

// How many lost positions a search remembers: 16 MiB of them, or few if a table will take over.
const (
	largeMemory = 1 << 21
	smallMemory = 1 << 15
)

// search is an aim without a table. A beam looks for a solution and a depth-first search for a proof.
type search struct {
	tableless
	layout *bitboard.Layout
	// A finish has so many marbles, all within ends.
	ends     bitboard.Set
	marbles  int
	finishes []bitboard.Set
	group    bitboard.Group
	lost     lostSet
	tiled    *tilePagodas
	free     func()
	// lock lets one wide beam run at a time, which bounds their memory.
	lock lock

	mu sync.Mutex
	// next maps a position to the one after it in a solution.
	next map[bitboard.Set]bitboard.Set
	// tried holds the last finished attempt at each position that was asked about.
	tried map[bitboard.Set]attempt
}

type attempt struct {
	effort effort
	reason Reason
}

func newSearch(b *solitaire.Board, f finish, memory int) *search {
	ends := bitboard.Of(f.holes)
	s := &search{
		layout: bitboard.New(b), ends: ends, marbles: f.marbles, group: bitboard.Keeping(b, ends), lock: newLock(),
		next: map[bitboard.Set]bitboard.Set{}, tried: map[bitboard.Set]attempt{},
	}
	if s.figure() != 0 {
		s.finishes = []bitboard.Set{ends}
	} else {
		for h := range f.holes.Holes() {
			s.finishes = append(s.finishes, bitboard.Only(h))
		}
	}
	s.tiled = newTilePagodas(b, s.finishes)
	var free func()
	s.lost, free = pages.New[uint64](memory)
	s.free = sync.OnceFunc(free)
	return s
}

func (s *search) close() { s.free() }

func (s *search) guide(context.Context) *guide { return &guide{search: s} }

func (s *search) finished(p bitboard.Set) bool { return p&^s.ends == 0 && p.Count() == s.marbles }

// figure is empty if the finish is one marble.
func (s *search) figure() bitboard.Set {
	if s.marbles == 1 {
		return 0
	}
	return s.ends
}

// cost is how unpromising a position looks.
func (s *search) cost(e effort) func(bitboard.Set) int {
	if s.figure() != 0 {
		return figureCost(s.layout, s.ends, e)
	}
	return cost(s.layout, s.ends, e)
}

// deadEnd is the reason for a position that is known to be lost.
func (s *search) deadEnd(p bitboard.Set) Reason {
	var buffer [32]bitboard.Set
	if len(s.layout.Next(buffer[:0], p)) == 0 {
		return NoJump
	} else if p.Count() < s.marbles {
		return Pagoda
	}
	return Exhausted
}

func (s *search) try(ctx context.Context, at solitaire.Position, e effort) Reason {
	p := bitboard.Of(at)
	s.mu.Lock()
	_, won := s.next[p]
	last, tried := s.tried[p]
	s.mu.Unlock()
	switch {
	case won || s.finished(p):
		return Found
	case last.reason.Impossible():
		return last.reason
	case s.deadEnd(p) != Exhausted || s.lost.has(s.group.Least(p)):
		return s.deadEnd(p)
	case ctx.Err() != nil:
		return Interrupted
	case tried && last.effort >= e:
		return OverBudget
	}
	r := s.work(ctx, p, e)
	if r != Interrupted {
		s.mu.Lock()
		defer s.mu.Unlock()
		s.tried[p] = attempt{e, r}
	}
	return r
}

func (s *search) work(ctx context.Context, p bitboard.Set, e effort) Reason {
	d := descent{search: s, ctx: ctx, budget: 5000 << (2 * e), learning: e > glance}
	if e == glance {
		return d.from(p)
	}
	if _, lost := findPagoda(s.layout.Board, p, s.finishes); lost {
		return Pagoda
	}
	if s.tiled.rulesOut(p) || e == tileEffort && s.tiled.learn(ctx, p) {
		return Pagoda
	}
	var stop context.CancelFunc
	d.ctx, stop = context.WithCancel(ctx)
	defer stop()
	var wide, deep Reason
	race := func(result *Reason, run func() Reason) func() {
		return func() {
			if *result = run(); result.decided() {
				stop()
			}
		}
	}
	cores.Together(
		race(&wide, func() Reason { return s.beam(d.ctx, p, min(16<<(2*e), widestBeam), e) }),
		race(&deep, func() Reason { return d.from(p) }))
	if wide.decided() || deep.decided() {
		return max(wide, deep)
	}
	return min(wide, deep)
}

func (s *search) remember(p, next bitboard.Set) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.next[p] = next
}

// rememberPath works from the end, so that whatever is remembered already leads to a finish.
func (s *search) rememberPath(path []bitboard.Set) {
	for i := len(path) - 2; i >= 0; i-- {
		s.remember(path[i], path[i+1])
	}
}

func (s *search) route(at solitaire.Position) []solitaire.Jump {
	s.mu.Lock()
	defer s.mu.Unlock()
	var jumps []solitaire.Jump
	for p := bitboard.Of(at); p.Count() > s.marbles; p = s.next[p] {
		jumps = append(jumps, s.layout.Between(p, s.next[p]))
	}
	return jumps
}
