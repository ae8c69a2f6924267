// Package game is the engine that both games share: a Session that stages, undoes and commits
// steps, a Controller that is its only writer, a Bus of events, and the Record of a game.
// It knows neither game's rules.
package game

import "fmt"

// Marble names one marble for the length of a game.
type Marble uint8

// Spot is a place where a marble can lie. Each game numbers its own.
type Spot int16

// Motion is one marble's journey. Path runs from the spot it left to the spot it reached.
type Motion struct {
	Marble Marble
	Path   []Spot
	// Taken marks a marble that was jumped or captured rather than played.
	Taken bool
}

// Step is the smallest thing a player does. Its text is how a Record stores it, and has no spaces.
type Step interface {
	comparable
	fmt.Stringer
}

// State is a game at one moment. It is a value: its methods return new states and change nothing.
type State[S any, P Step] interface {
	// Apply takes one step, or refuses it with the game's own typed error.
	Apply(step P) (Outcome[S], error)
	// EndTurn closes the staged steps, or refuses if they are not yet a whole turn.
	EndTurn() (S, error)
	// Over reports whether the game has ended.
	Over() bool
}

// Effect says what becomes of a step once it is taken.
type Effect uint8

const (
	// Open steps stay staged until they are undone or committed.
	Open Effect = iota
	// Held steps, such as lifting a marble, give way to the next step and are never recorded.
	Held
	// Final steps close their turn by themselves; the outcome's state is already the next turn's.
	Final
)

// Outcome is what one step did.
type Outcome[S any] struct {
	State   S
	Motions []Motion
	Effect  Effect
	// NewTurn says that the step begins a turn, so whatever is staged before it is committed first.
	NewTurn bool
}

// Refusal is why the engine itself turned a command down. Each game has its own type for its rules.
type Refusal uint8

// The engine's refusals.
const (
	NothingStaged Refusal = iota + 1
	NothingToTakeBack
	NothingToRedo
	NoTakeBacks
	GameOver
	GamePaused
	WrongGame
	NoSuchPlace
)

func (r Refusal) Error() string {
	return [...]string{
		0:                 "refused",
		NothingStaged:     "nothing has been played yet this turn",
		NothingToTakeBack: "there is no move to take back",
		NothingToRedo:     "there is no move to redo",
		NoTakeBacks:       "moves can be taken back only in practice",
		GameOver:          "the game is over",
		GamePaused:        "the game is paused",
		WrongGame:         "that command belongs to another game",
		NoSuchPlace:       "the game has no such place",
	}[r]
}
