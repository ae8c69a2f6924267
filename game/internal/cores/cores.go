// Package cores shares slow work between goroutines.
package cores

import (
	"sync"
	"sync/atomic"

	"marbles/game"
)

// Together runs jobs side by side. A job's panic is raised again in the caller, which can report it.
func Together(jobs ...func()) {
	var wg sync.WaitGroup
	faults := make([]*game.Fault, len(jobs))
	for i, job := range jobs {
		wg.Go(func() { faults[i] = game.Guard(job) })
	}
	wg.Wait()
	for _, fault := range faults {
		Raise(fault)
	}
}

// Raise panics with the fault of another goroutine, if it had one.
func Raise(fault *game.Fault) {
	if fault != nil {
		panic(fault.Message + "\n" + string(fault.Stack))
	}
}

// Each does work on every item, shared between two goroutines if it is slow.
func Each[T any](items []T, slow bool, work func(T)) {
	var taken atomic.Int32
	worker := func() {
		for i := int(taken.Add(1)); i <= len(items); i = int(taken.Add(1)) {
			work(items[i-1])
		}
	}
	if slow && len(items) > 1 {
		Together(worker, worker)
		return
	}
	worker()
}
