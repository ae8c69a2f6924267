// Package app is what screens share: the settings, the clock, the store, autosave and background work.
package app

import (
	"context"
	"image"
	"time"

	"fyne.io/fyne/v2"

	"marbles/game"
	"marbles/game/store"
	"marbles/theme"
	"marbles/ui/internal/kit"
	"marbles/ui/internal/sound"
	"marbles/ui/internal/words"
)

// Clock is the time and the way back to the UI goroutine. Tests pass their own.
type Clock struct {
	Now  func() time.Time
	Post game.Post
	// Timer calls f, on any goroutine, after d.
	Timer func(d time.Duration, f func())
}

// RealClock is the Clock of the running program.
func RealClock() Clock {
	return Clock{Now: time.Now, Post: fyne.Do, Timer: func(d time.Duration, f func()) { time.AfterFunc(d, f) }}
}

// Env is everything that screens share. Its methods belong to the UI goroutine.
type Env struct {
	*kit.Frame
	Clock
	Store  *store.Store
	Drafts Drafts
	// Exports is set by a screen as it is built, and lasts until that is left.
	Exports Exports

	gallery  kit.Gallery
	play     func(sound.Cue)
	settings Settings
	// saveClock is nil unless the screen is a game in play.
	saveClock func()
}

// NewEnv takes over a window.
func NewEnv(w fyne.Window, clock Clock, s *store.Store, settings Settings, play func(sound.Cue)) *Env {
	e := &Env{Frame: kit.NewFrame(w), Clock: clock, Store: s, settings: settings, play: play}
	e.OnLeave = func() { e.Exports, e.saveClock = Exports{}, nil }
	return e
}

// Theme is the fyne.Theme that the settings ask for.
func (s Settings) Theme() theme.Theme { return theme.Theme{Light: s.Light, LargeText: s.LargeText} }

// Settings is the settings in force.
func (e *Env) Settings() Settings { return e.settings }

// Remember changes the settings and saves the change. It must not write into their lists.
func (e *Env) Remember(change func(*Settings)) {
	before := e.settings
	change(&e.settings)
	store.SaveSettings(e.Store, before, e.settings)
}

// ReloadSettings takes up those that an upgrade has found.
func (e *Env) ReloadSettings() {
	e.settings = store.LoadSettings[Settings](e.Store)
	words.Use(e.settings.Spoken())
	e.Adjust(func(*Settings) {})
}

// Adjust is Remember for a setting that changes how things look.
func (e *Env) Adjust(change func(*Settings)) {
	e.Remember(change)
	if t := e.settings.Theme(); t != theme.Current() {
		fyne.CurrentApp().Settings().SetTheme(t)
	}
	e.Restyle()
}

// Sound plays a cue, unless sound is off.
func (e *Env) Sound(cue sound.Cue) {
	if !e.settings.Mute {
		e.play(cue)
	}
}

// Pace is how long an animation of normal length d should take. It is 0 when animation is off.
func (e *Env) Pace(d time.Duration) time.Duration {
	switch {
	case e.settings.Speed == Off || !fyne.CurrentApp().Settings().ShowAnimations():
		return 0
	case e.settings.Speed == Slow:
		return d * 7 / 4
	case e.settings.Speed == Fast:
		return d / 2
	}
	return d
}

// After calls f on the UI goroutine after d, unless ctx has ended by then.
func (e *Env) After(ctx context.Context, d time.Duration, f func()) {
	e.Timer(d, func() {
		if ctx.Err() != nil {
			return
		}
		e.Post(func() {
			if ctx.Err() == nil {
				f()
			}
		})
	})
}

// passing is how long a notice stays that goes away by itself.
const passing = 4 * time.Second

// Explain says for a moment why a command did nothing.
func (e *Env) Explain(why string) { e.After(context.Background(), passing, e.Remark(why)) }

// Mention shows good news as a notice that goes away by itself.
func (e *Env) Mention(topic, text string) {
	e.After(context.Background(), passing, e.Notify(topic, text, kit.Good))
}

// Look is part of kit.Studio.
func (e *Env) Look() theme.Look { return e.settings.Look }

// Gallery is part of kit.Studio.
func (e *Env) Gallery() *kit.Gallery { return &e.gallery }

// Paint is part of kit.Studio.
func (e *Env) Paint(ctx context.Context, wait time.Duration, arts []kit.Art, done func([]*image.RGBA)) {
	scale := e.Scale()
	e.After(ctx, wait, func() {
		Go(ctx, e, func(ctx context.Context) []*image.RGBA { return e.gallery.Stock(ctx, arts, scale) }, done)
	})
}

// Go runs slow work off the UI goroutine and hands its result to done, unless ctx has ended by then.
// A panic in it is logged and reported.
func Go[R any](ctx context.Context, e *Env, work func(context.Context) R, done func(R)) {
	game.Go(ctx, e.Post, work, done, e.Store.LogFault)
}

// Await is Go for what the player has asked for and is waiting to see. done is not called if they have gone
// on to something else. Should the work be slow, a sheet says so, and closing that gives it up.
func Await[R any](e *Env, work func() R, done func(R)) {
	const slow = 300 * time.Millisecond
	wanted, covered := e.BeginTask(), false
	e.After(wanted, slow, func() {
		e.OpenSheet(kit.Sheet{Title: words.L("One moment…"), Body: kit.Body(words.L("This is taking longer than usual.")), Close: words.L("Cancel")})
		wanted, covered = e.BeginTask(), true
	})
	Go(context.Background(), e, func(context.Context) R { return work() }, func(result R) {
		if wanted.Err() != nil {
			return
		}
		if e.BeginTask(); covered {
			e.CloseSheet()
		}
		done(result)
	})
}
