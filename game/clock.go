package game

import "time"

// stopwatch adds up time played. It only subtracts readings, so with time.Now it is monotonic.
type stopwatch struct {
	now     func() time.Time
	banked  time.Duration
	since   time.Time
	running bool
}

func (w *stopwatch) start() {
	if !w.running {
		w.since, w.running = w.now(), true
	}
}

func (w *stopwatch) stop() { w.banked, w.running = w.elapsed(), false }

func (w *stopwatch) elapsed() time.Duration {
	if w.running {
		return w.banked + w.now().Sub(w.since)
	}
	return w.banked
}
