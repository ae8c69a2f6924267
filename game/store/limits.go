package store

import (
	"errors"
	"fmt"

	"marbles/game/store/internal/facts"
)

// The limits, far above real use.
const (
	// MaxFileSize is in bytes, for saved games and for anything else that a player opens.
	MaxFileSize = 1 << 20
	// MaxSteps is for one game, over all its turns.
	MaxSteps = 50_000
	// MaxLine is in bytes, for a game's set-up and for each of its turns.
	MaxLine = 4096

	// maxElapsedMS is ten years, so that no sum of times overflows.
	maxElapsedMS = 10 * 365 * 24 * 3600 * 1000
)

// Refusal is why a file was turned down, where there is no more to say.
type Refusal uint8

// The refusals.
const (
	TooLarge Refusal = iota + 1
	TooManySteps
	LineTooLong
	NotASavedGame
	IsFolder
	NotAFile
)

// ErrNewer refuses a file that a later version of the program wrote.
var ErrNewer = facts.ErrNewer

func (r Refusal) Error() string {
	return [...]string{
		0:             "refused",
		TooLarge:      fmt.Sprintf("it is larger than the limit of %d MB", MaxFileSize>>20),
		TooManySteps:  fmt.Sprintf("the game has more than the limit of %d steps", MaxSteps),
		LineTooLong:   fmt.Sprintf("a line is longer than the limit of %d characters", MaxLine),
		NotASavedGame: "it is not a saved game of Marbles",
		IsFolder:      "it is a folder, not a file",
		NotAFile:      "it is a device or a pipe, not a file",
	}[r]
}

// DamageError says what is wrong with a file that cannot be read as the game it claims to be.
type DamageError struct {
	// Line counts from 1. It is 0 if the text is sound but the rules refuse it, as with a *game.TurnError.
	Line int
	Err  error
}

// ErrCutShort is the damage of a file that ends too soon.
var ErrCutShort = errors.New("the file ends too soon")

func (e *DamageError) Error() string {
	if e.Line > 0 {
		return fmt.Sprintf("line %d: %v", e.Line, e.Err)
	}
	return e.Err.Error()
}

func (e *DamageError) Unwrap() error { return e.Err }
