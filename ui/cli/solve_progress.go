package cli

import (
	"fmt"
	"io"
	"sync/atomic"
	"time"

	"marbles/game/solitaire/solver"
)

// showSearch rewrites one line of a terminal at every tick, with the last progress if there has been
// any, until wipe is called.
func showSearch(terminal io.Writer, ticks <-chan time.Time, began time.Time) (progress func(solver.Progress), wipe func()) {
	var last atomic.Pointer[solver.Progress]
	stop, stopped := make(chan struct{}), make(chan struct{})
	width := 0
	go func() {
		defer close(stopped)
		for {
			select {
			case <-stop:
				return
			case now := <-ticks:
				line := fmt.Sprintf("Searching for %.0f s", now.Sub(began).Seconds())
				if p := last.Load(); p != nil {
					line += fmt.Sprintf(": %d positions, best so far %d moves", p.Positions, p.Moves)
				}
				width = max(width, len(line))
				_, _ = fmt.Fprintf(terminal, "\r%-*s", width, line)
			}
		}
	}()
	return func(p solver.Progress) { last.Store(&p) }, func() {
		close(stop)
		if <-stopped; width > 0 {
			_, _ = fmt.Fprintf(terminal, "\r%*s\r", width, "")
		}
	}
}
