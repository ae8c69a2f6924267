package kit

import (
	"math"
	"time"

	"fyne.io/fyne/v2"
)

// DoubleTime is longer than a slow double click. A control that has just appeared or changed its meaning
// under the pointer ignores it for this long.
const DoubleTime = 600 * time.Millisecond

// doubleSlip is how far a hand wanders between the two halves of a double click.
const doubleSlip = 6

// Touch is a press of a key or, with no Key, of the mouse's button At a place.
type Touch struct {
	Key fyne.KeyName
	At  fyne.Position
}

// touches is what the window has told of the mouse and the keys. Fyne tells each widget only of its own.
var touches touchLog

type touchLog struct {
	// last is the latest touch that was not ignored, and ended when the program had dealt with it.
	last  Touch
	ended time.Time
	// repeater took the last touch, and taker the one in hand, if they may be used twice running.
	repeater, taker any
	// second says that the touch in hand doubles the last.
	second, ignored bool
}

// BeginTouch is for the window to call before it hands a touch on.
func BeginTouch(t Touch, now time.Time) {
	l := &touches
	slip := math.Hypot(float64(t.At.X-l.last.At.X), float64(t.At.Y-l.last.At.Y))
	l.second = t.Key == l.last.Key && slip <= doubleSlip && now.Sub(l.ended) < DoubleTime
	l.ignored, l.taker = false, nil
}

// EndTouch is for the window to call once a touch has been dealt with, so that a slow screen does not use up the guard.
func EndTouch(t Touch, now time.Time) {
	l := &touches
	if l.second = false; !l.ignored {
		l.last, l.ended, l.repeater = t, now, l.taker
	}
}

// Doubled reports whether the touch in hand is the second half of a double click or a double stroke, which
// the caller must then ignore. A control that is meant to be used in quick succession names itself as repeater,
// and so ignores only a second half whose first went elsewhere.
func Doubled(repeater any) bool {
	l := &touches
	l.taker, l.ignored = repeater, l.second && (repeater == nil || repeater != l.repeater)
	return l.ignored
}

// Repeats reports whether a key goes on acting while it is held. Those that confirm or leave do not, since
// they would act on one screen after another.
func Repeats(key fyne.KeyName) bool {
	return !IsEnter(key) && key != fyne.KeySpace && key != fyne.KeyEscape
}
