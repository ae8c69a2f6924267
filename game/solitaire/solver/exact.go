package solver

import (
	"context"
	"slices"
	"sync"
	"sync/atomic"

	"marbles/game"
	"marbles/game/solitaire"
	"marbles/game/solitaire/internal/bitboard"
	"marbles/game/solitaire/solver/internal/pages"
)

// smallBoard is the most holes for which a table has a bit for every position of every class.
const smallBoard = 25

func tabulable(b *solitaire.Board) bool { return b.Holes() <= smallBoard || isEnglish(b) }

// isEnglish compares lines, because a Pegs game ID may draw the English board with a margin.
func isEnglish(b *solitaire.Board) bool {
	english := solitaire.English()
	return b == english || b.Holes() == english.Holes() && slices.Equal(b.Lines(), english.Lines())
}

// tableIndex gives each position of one class a number of its own.
type tableIndex struct {
	sum *bitboard.Sum
	// reorder is flipped in the sum, to put the English board's spines in order of weight.
	reorder [1 << spineBits]uint32
}

func (x *tableIndex) of(p bitboard.Set) uint64 {
	i := x.sum.Of(p)
	return i ^ uint64(x.reorder[i>>rimBits%(1<<spineBits)])
}

// table has a bit for each position of one class, which is set if the position wins.
type table struct {
	words []uint64
	free  func()
	index tableIndex
}

func newTable(index tableIndex, bits int) *table {
	t := &table{index: index}
	t.words, t.free = pages.New(max(1<<bits/64, 1))
	return t
}

func (t *table) wins(p bitboard.Set) bool {
	i := t.index.of(p)
	return t.words[i/64]>>(i%64)&1 != 0
}

func (t *table) add(p bitboard.Set) {
	i := t.index.of(p)
	t.words[i/64] |= 1 << (i % 64)
}

// route plays a winning position out. It keeps to one marble for as long as that wins, which is easier to follow.
func (t *table) route(b *solitaire.Board, at solitaire.Position) []solitaire.Jump {
	var jumps []solitaire.Jump
	for last := solitaire.NoHole; ; {
		wins := slices.DeleteFunc(b.Jumps(at), func(j solitaire.Jump) bool { return !t.wins(bitboard.Of(at.After(j))) })
		if len(wins) == 0 {
			return jumps
		}
		best := wins[len(wins)-1]
		if i := slices.IndexFunc(wins, func(j solitaire.Jump) bool { return j.From == last }); i >= 0 {
			best = wins[i]
		}
		jumps, at, last = append(jumps, best), at.After(best), best.To
	}
}

// tabulate finds the positions that lead to one of some finishes, which are all of one class. The
// table is incomplete if ctx has ended.
func tabulate(ctx context.Context, l *bitboard.Layout, finishes []bitboard.Set) *table {
	if l.Board.Holes() > smallBoard {
		return englishTable(ctx, finishes)
	}
	t := newTable(tableIndex{sum: bitboard.Symmetries(l.Board)[0].Sum()}, l.Board.Holes())
	stack := slices.Clone(finishes)
	for n := 0; len(stack) > 0 && (n%4096 != 0 || ctx.Err() == nil); n++ {
		p := stack[len(stack)-1]
		if stack = stack[:len(stack)-1]; !t.wins(p) {
			t.add(p)
			stack = l.Previous(stack, p)
		}
	}
	return t
}

// exactAim looks positions up in a table. Until the table is wanted, it tries a short search, which
// settles most positions of few marbles.
type exactAim struct {
	*search
	life    context.Context
	started atomic.Bool
	// built is closed when the building has ended. Then table is whole, or nil.
	built   chan struct{}
	table   *table
	fault   *game.Fault
	closing sync.Once
}

func newExactAim(life context.Context, b *solitaire.Board, f finish) *exactAim {
	return &exactAim{search: newSearch(b, f, smallMemory), life: life, built: make(chan struct{})}
}

// prepare builds under the aim's life and not a question's, so that no work is lost when the player moves.
func (a *exactAim) prepare() {
	if a.started.Swap(true) {
		return
	}
	go func() {
		defer close(a.built)
		a.fault = game.Guard(func() {
			if t := tabulate(a.life, a.layout, a.finishes); a.life.Err() == nil {
				a.table = t
			} else {
				t.free()
			}
		})
	}()
}

func (a *exactAim) isBuilt() bool {
	select {
	case <-a.built:
		raise(a.fault)
		return a.table != nil
	default:
		return false
	}
}

func (a *exactAim) ready(ctx context.Context) bool {
	select {
	case <-a.built:
	case <-ctx.Done():
	}
	return a.isBuilt()
}

func (a *exactAim) try(ctx context.Context, at solitaire.Position, e effort) Reason {
	p := bitboard.Of(at)
	switch {
	case a.isBuilt():
	case e == glance || ctx.Err() != nil:
		return a.search.try(ctx, at, glance)
	default:
		if a.prepare(); !a.ready(ctx) {
			return Interrupted
		}
	}
	if a.table.wins(p) {
		return Found
	}
	return a.deadEnd(p)
}

func (a *exactAim) route(at solitaire.Position) []solitaire.Jump {
	if !a.isBuilt() {
		return a.search.route(at)
	}
	return a.table.route(a.layout.Board, at)
}

func (a *exactAim) guide(ctx context.Context) *guide {
	if ctx.Err() == nil {
		a.prepare()
	}
	if !a.ready(ctx) {
		return a.search.guide(ctx)
	}
	return &guide{a.search, a.table.wins}
}

func (a *exactAim) close() {
	a.closing.Do(func() {
		if a.started.Load() {
			<-a.built
		}
		if a.table != nil {
			a.table.free()
		}
		a.search.close()
	})
}
