package store

import (
	"errors"
	"fmt"

	"marbles/game/store/internal/facts"
)

// The limits of a file, far above real use.
const (
	// MaxFileSize is in bytes, for saved games and for anything else that a player opens.
	MaxFileSize = 1 << 20
	// MaxSteps is for one game, over all its turns.
	MaxSteps = 50_000
	// MaxLine is in bytes, for a game's set-up and for each of its turns.
	MaxLine = 8192
	// maxElapsedMS is ten years, so that no sum of times overflows.
	maxElapsedMS = 10 * 365 * 24 * 3600 * 1000
)

// Why a file is refused, or the database cannot be written.
var (
	ErrTooLarge        = fmt.Errorf("it is larger than the limit of %d MB", MaxFileSize>>20)
	ErrTooManySteps    = fmt.Errorf("the game has more than the limit of %d steps", MaxSteps)
	ErrLineTooLong     = fmt.Errorf("a line is longer than the limit of %d characters", MaxLine)
	ErrNotASavedGame   = errors.New("it is not a saved game of Marbles")
	ErrIsFolder        = errors.New("it is a folder, not a file")
	ErrNotAFile        = errors.New("it is a device or a pipe, not a file")
	ErrCutShort        = errors.New("the file ends too soon")
	ErrNewer           = facts.ErrNewer
	ErrDamagedDatabase = facts.ErrDamaged
	ErrNotADatabase    = facts.ErrForeign
	ErrBusy            = facts.ErrBusy
)

// DamageError says what is wrong with a file that cannot be read as the game it claims to be.
type DamageError struct {
	// Line counts from 1. It is 0 if the text is sound but the rules refuse it, as with a *game.TurnError.
	Line int
	Err  error
}

func (e *DamageError) Error() string {
	if e.Line > 0 {
		return fmt.Sprintf("line %d: %v", e.Line, e.Err)
	}
	return e.Err.Error()
}

func (e *DamageError) Unwrap() error { return e.Err }
