package score

import (
	"time"

	"marbles/game/solitaire/puzzle"
)

// Try is someone's last go at an exercise that comes back on a later day. The zero value is due.
type Try struct {
	// At is in the time zone that it was made in.
	At time.Time `json:"at"`
	// Done says that it need not come back.
	Done bool `json:"done,omitempty"`
}

// Due reports whether the exercise is to be asked for now.
func (t Try) Due(now time.Time) bool { return !t.Done && puzzle.Day(t.At).Before(puzzle.Day(now)) }
