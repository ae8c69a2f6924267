package app

import (
	"context"
	"time"

	"marbles/game"
	"marbles/game/solitaire"
)

const (
	// clockBeat is how often a running clock is saved, and so the most that a crash refunds.
	clockBeat = 3 * time.Second
	// walkedAway is how long that goes on after the last thing that happened, unless the game is timed.
	walkedAway = 2 * time.Minute
)

// Keep has save called with a game's record whenever there is something new in it, its running clock
// included, and with over once the game has ended. It also reports the game's background faults.
// The function that it returns saves one last time and closes the Controller.
func Keep[S game.State[S, P], P game.Step](e *Env, c *game.Controller[S, P], save func(r game.Record, over bool)) (leave func()) {
	unfinished := func() {
		if !c.After(len(c.Turns())).Over() {
			save(c.Record(), false)
		}
	}
	clock := func() {
		if c.Running() {
			unfinished()
		}
	}
	ctx, stop := context.WithCancel(context.Background())
	beating, stirred := false, e.Now()
	var beat func()
	beat = func() {
		if beating = c.Running() && (c.Mode() == solitaire.Timed || e.Now().Sub(stirred) < walkedAway); beating {
			e.After(ctx, clockBeat, func() { clock(); beat() })
		}
	}
	c.Bus().Subscribe(func(event game.Event) {
		if stirred = e.Now(); !beating {
			beat()
		}
		switch event.(type) {
		case game.Committed, game.TookBack, game.Redone, game.Paused, game.Amended:
			unfinished()
		case game.Ended:
			save(c.Record(), true)
		}
	})
	e.kept = &clock
	return func() {
		stop()
		clock()
		c.Close()
		if e.kept == &clock {
			e.kept = nil
		}
	}
}

// Playing reports whether the screen is a game that Keep is keeping.
func (e *Env) Playing() bool { return e.kept != nil }

// SaveClock saves the game in play now, if its clock is running.
func (e *Env) SaveClock() {
	if e.kept != nil {
		(*e.kept)()
	}
}

// Autosave is the usual way for Keep to save.
func (e *Env) Autosave(r game.Record, over bool) {
	if over {
		e.Store.Finish(r)
	} else {
		e.Store.Save(r)
	}
}
