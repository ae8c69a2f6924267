package game

import (
	"context"
	"time"
)

const (
	// clockBeat is how often a running clock is saved, and so the most that a crash refunds.
	clockBeat = 3 * time.Second
	// walkedAway is how long that goes on after the last thing that happened, unless the game is timed.
	walkedAway = 2 * time.Minute
)

// Autosave keeps a game saved.
type Autosave struct {
	// SaveClock saves the game now, if its clock is running.
	SaveClock func()
	// Close saves one last time, and closes the Controller.
	Close func()
}

// Keep has save called with a game's record whenever there is something new in it, its running clock
// included, and with over once the game has ended. timed is the mode, if any, in which idle time counts too.
func Keep[S State[S, P], P Step](c *Controller[S, P], clock Clock, timed Mode, save func(r Record, over bool)) Autosave {
	unfinished := func() {
		if !c.After(len(c.Turns())).Over() {
			save(c.Record(), false)
		}
	}
	saveClock := func() {
		if c.Running() {
			unfinished()
		}
	}
	ctx, stop := context.WithCancel(context.Background())
	beating, stirred := false, clock.Now()
	var beat func()
	beat = func() {
		if beating = c.Running() && (c.Mode() == timed || clock.Now().Sub(stirred) < walkedAway); beating {
			clock.After(ctx, clockBeat, func() { saveClock(); beat() })
		}
	}
	c.Bus().Subscribe(func(event Event) {
		if stirred = clock.Now(); !beating {
			beat()
		}
		switch event.(type) {
		case Committed, TookBack, Redone, Paused, Amended:
			unfinished()
		case Ended:
			save(c.Record(), true)
		}
	})
	return Autosave{saveClock, func() { stop(); saveClock(); c.Close() }}
}
