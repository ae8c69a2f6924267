// Package replay is what the reviews of both games share: seeking, auto-play, their keys, and the chart.
package replay

import (
	"context"
	"math"
	"time"

	"fyne.io/fyne/v2"

	"marbles/ui/internal/app"
	"marbles/ui/internal/kit"
)

// Game is a game to be gone through.
type Game struct {
	// Place is the step on show, and the last that there is.
	Place func() (at, last int)
	// GoTo puts the game on the board as it stood after a step. It returns how long auto-play should linger there.
	GoTo func(to int) time.Duration
	// Page is how many steps Page Up and Page Down skip.
	Page int
	// Play and Stop label the button of auto-play.
	Play, Stop string
}

// Controls go through a Game.
type Controls struct {
	// Scrubber and Toggle are for the screen to lay out.
	Scrubber *Scrubber
	Toggle   *kit.Button

	env  *app.Env
	ctx  context.Context
	game Game
	// halt ends auto-play. It is nil while the game stands still.
	halt context.CancelFunc
}

// New makes controls that work until ctx ends.
func New(ctx context.Context, env *app.Env, g Game) *Controls {
	c := &Controls{env: env, ctx: ctx, game: g}
	c.Scrubber, c.Toggle = newScrubber(c.Seek), kit.NewButton(g.Play, c.playOrStop)
	return c
}

// Follow moves the scrubber to the game's Place, if something else has changed that.
func (c *Controls) Follow() { c.Scrubber.set(c.game.Place()) }

// Seek goes to a step at the player's wish, which ends auto-play.
func (c *Controls) Seek(to int) {
	c.Stop()
	c.show(to)
}

// Back is a Seek of the step before.
func (c *Controls) Back() { c.skip(-1) }

// Forward is a Seek of the step after.
func (c *Controls) Forward() { c.skip(1) }

func (c *Controls) skip(steps int) {
	at, _ := c.game.Place()
	c.Seek(at + steps)
}

func (c *Controls) show(to int) time.Duration {
	defer c.Follow()
	_, last := c.game.Place()
	return c.game.GoTo(max(0, min(to, last)))
}

// Key acts on a key of the review, and ignores any other.
func (c *Controls) Key(key fyne.KeyName) {
	switch key {
	case fyne.KeyLeft, fyne.KeyUp:
		c.Back()
	case fyne.KeyRight, fyne.KeyDown:
		c.Forward()
	case fyne.KeyPageUp:
		c.skip(-c.game.Page)
	case fyne.KeyPageDown:
		c.skip(c.game.Page)
	case fyne.KeyHome:
		c.Seek(0)
	case fyne.KeyEnd:
		c.Seek(math.MaxInt)
	case fyne.KeySpace:
		c.playOrStop()
	}
}

// Stop ends auto-play.
func (c *Controls) Stop() {
	if c.halt != nil {
		c.halt()
		c.halt = nil
		c.Toggle.SetLabel(c.game.Play)
	}
}

// Play starts auto-play with the next step, or from the start if there is none.
func (c *Controls) Play() {
	c.Stop()
	ctx, halt := context.WithCancel(c.ctx)
	c.halt = halt
	c.Toggle.SetLabel(c.game.Stop)
	c.playOn(ctx)
}

func (c *Controls) playOrStop() {
	if c.halt != nil {
		c.Stop()
	} else {
		c.Play()
	}
}

func (c *Controls) playOn(ctx context.Context) {
	at, last := c.game.Place()
	next := (at + 1) % (last + 1)
	linger := c.show(next)
	if next == last {
		c.Stop()
		return
	}
	c.env.After(ctx, linger, func() { c.playOn(ctx) })
}
