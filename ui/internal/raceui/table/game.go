package table

import (
	"context"
	"time"

	"marbles/game"
	"marbles/game/race"
	"marbles/game/race/host"
	"marbles/ui/internal/app"
)

// Game is a hosted game, as far as its screen may know it.
type Game struct {
	Host *host.Host
	// New says that nothing has happened yet, so that the cards are still to be dealt, after any rounds of the Toss.
	New  bool
	Toss [][]race.Throw
	// FromPosition says that the game was taken up from a position line.
	FromPosition bool
	// Record is the whole game, to hand on to a file, a review or a rematch.
	Record func() game.Record
	// Leave saves the game and stops its host.
	Leave func()
}

// Hosted gives a game a host whose computers wait while a sheet is open. save is how it is kept.
func Hosted(env *app.Env, c *race.Controller, save func(r game.Record, over bool)) Game {
	leave := app.Keep(env, c, save)
	h := host.New(c, host.Clock{Post: env.Post, After: func(ctx context.Context, d time.Duration, f func()) { whenSeen(ctx, env, d, f) }})
	h.Subscribe(func(change host.Change) {
		if change.Fault != nil {
			env.Store.LogFault(change.Fault)
		}
	})
	r := c.Record()
	setup, _ := race.ParseSetup(r.Setup) // the game was replayed from it
	g := Game{Host: h, FromPosition: setup.Position != nil, Record: c.Record, Leave: func() { h.Close(); leave() }}
	if g.New = len(r.Turns) == 0 && len(r.Notes) == 0 && r.ElapsedMS == 0; g.New && !g.FromPosition {
		g.Toss, _ = setup.Toss(r.Seed)
	}
	return g
}

// whenSeen calls f after a wait, and not before the table is free of sheets.
func whenSeen(ctx context.Context, env *app.Env, wait time.Duration, f func()) {
	env.After(ctx, wait, func() {
		if env.Covered() {
			whenSeen(ctx, env, 400*time.Millisecond, f)
		} else {
			f()
		}
	})
}
