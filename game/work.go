package game

import (
	"context"
	"fmt"
	"runtime/debug"
	"time"
)

// Post runs a function on the goroutine that owns the game: fyne.Do in the window, a pumped queue in tests.
type Post func(func())

// Clock is the time, and the way back to the goroutine that owns the game.
type Clock struct {
	Now  func() time.Time
	Post Post
	// After calls f on that goroutine after d or later, unless ctx has ended by then.
	After func(ctx context.Context, d time.Duration, f func())
}

// Fault is a panic caught in background work.
type Fault struct {
	Message string
	Stack   []byte
}

func (f *Fault) Error() string { return "internal error: " + f.Message }

// Guard runs work and returns its panic, if it has one.
func Guard(work func()) (fault *Fault) {
	defer func() {
		if p := recover(); p != nil {
			fault = &Fault{Message: fmt.Sprint(p), Stack: debug.Stack()}
		}
	}()
	work()
	return nil
}

// Go runs work on a new goroutine and posts its result to done, or its panic to failed.
// The result is dropped if ctx has ended by the time it arrives.
func Go[R any](ctx context.Context, post Post, work func(context.Context) R, done func(R), failed func(*Fault)) {
	go func() {
		var result R
		fault := Guard(func() { result = work(ctx) })
		post(func() {
			switch {
			case fault != nil:
				failed(fault)
			case ctx.Err() == nil:
				done(result)
			}
		})
	}()
}
