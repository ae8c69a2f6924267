package table

import (
	"context"
	"time"

	"marbles/game/race/host"
	"marbles/ui/internal/app"
)

// Game is a hosted game, as far as its screen may know it.
type Game struct {
	Host *host.Host
	// Leave saves the game and stops its host.
	Leave func()
}

// Seat makes a Game of a host, whose computers then wait while a sheet is open.
func Seat(env *app.Env, h *host.Host) Game {
	h.Held = env.Covered
	return Game{h, h.Close}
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
