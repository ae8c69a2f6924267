package solver

import (
	"context"
	"sync"
	"sync/atomic"

	"marbles/game"
	"marbles/game/internal/cores"
	"marbles/game/solitaire"
	"marbles/game/solitaire/internal/bitboard"
	"marbles/game/solitaire/internal/table"
)

// exactAim looks positions up in a table. Until the table is wanted, it tries a short search, which
// settles most positions of few marbles.
type exactAim struct {
	*search
	life    context.Context
	started atomic.Bool
	// built is closed when the building has ended. Then table is whole, or nil.
	built   chan struct{}
	table   *table.Table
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
			if t := table.New(a.life, a.layout, a.finishes); a.life.Err() == nil {
				a.table = t
			} else {
				t.Free()
			}
		})
	}()
}

func (a *exactAim) isBuilt() bool {
	select {
	case <-a.built:
		cores.Raise(a.fault)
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
	if a.table.Wins(p) {
		return Found
	}
	return a.deadEnd(p)
}

func (a *exactAim) route(at solitaire.Position) []solitaire.Jump {
	if !a.isBuilt() {
		return a.search.route(at)
	}
	return a.table.Route(a.layout.Board, at)
}

func (a *exactAim) guide(ctx context.Context) *guide {
	if ctx.Err() == nil {
		a.prepare()
	}
	if !a.ready(ctx) {
		return a.search.guide(ctx)
	}
	return &guide{a.search, a.table.Wins}
}

func (a *exactAim) close() {
	a.closing.Do(func() {
		if a.started.Load() {
			<-a.built
		}
		if a.table != nil {
			a.table.Free()
		}
		a.search.close()
	})
}
