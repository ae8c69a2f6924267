package solver

import (
	"context"
	"sync"
	"sync/atomic"

	"marbles/game"
)

// lock lets one job run at a time, where each takes much memory.
type lock chan struct{}

func newLock() lock { return make(lock, 1) }

// take waits for the lock, unless ctx ends first.
func (t lock) take(ctx context.Context) bool {
	select {
	case t <- struct{}{}:
		return true
	case <-ctx.Done():
		return false
	}
}

func (t lock) give() { <-t }

// together runs jobs side by side. A job's panic is raised again in the caller, which can report it.
func together(jobs ...func()) {
	var wg sync.WaitGroup
	faults := make([]*game.Fault, len(jobs))
	for i, job := range jobs {
		wg.Go(func() { faults[i] = game.Guard(job) })
	}
	wg.Wait()
	for _, fault := range faults {
		raise(fault)
	}
}

func raise(fault *game.Fault) {
	if fault != nil {
		panic(fault.Message + "\n" + string(fault.Stack))
	}
}

// each does work on every item, shared between two goroutines if it is slow.
func each[T any](items []T, slow bool, work func(T)) {
	var taken atomic.Int32
	worker := func() {
		for i := int(taken.Add(1)); i <= len(items); i = int(taken.Add(1)) {
			work(items[i-1])
		}
	}
	if slow && len(items) > 1 {
		together(worker, worker)
		return
	}
	worker()
}
