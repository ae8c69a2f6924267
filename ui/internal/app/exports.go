package app

import "marbles/game"

// Exports is what the menus can save or copy of the game on screen. Any of it may be left out.
type Exports struct {
	// Record is the game that "Save as" writes.
	Record func() game.Record
	// Moves is the game as a move list, to copy or save.
	Moves func() string
	// Position is the board as it stands, as a diagram to copy.
	Position func() string
	// Exposed is for a game whose result counts only if it is not studied elsewhere. While it
	// returns a function, the player is warned before a copy is made, and the function counts the game as helped.
	Exposed func() (helped func())
}
