package app

import (
	"marbles/game"
	"marbles/game/race/lineup"
)

// TableSettings is how Pegs & Marbles was last played.
type TableSettings struct {
	// Setup, Players, BestOf and NoHints are the last table that was chosen. Setup is empty until there is one.
	Setup   string        `json:"setup"`
	Players []game.Player `json:"players"`
	BestOf  int           `json:"best_of"`
	NoHints bool          `json:"no_hints"`
	// OpenHands does without the curtain.
	OpenHands bool `json:"open_hands"`
	// Hide turns a hand face down as its card is chosen.
	Hide bool `json:"hide"`
	// TurnBoard brings the side of the person whose turn it is to the bottom.
	TurnBoard bool `json:"turn_board"`
	// Computers is how quickly computer players take their turns. Off means at once.
	Computers Speed `json:"computers"`
}

// Lineup is the last table, or else the usual one.
func (t TableSettings) Lineup() lineup.Lineup {
	l := lineup.Read(t.Setup, t.Players)
	l.BestOf, l.NoHints = max(1, t.BestOf), t.NoHints
	return l
}

// SetLineup makes l the last table.
func (t *TableSettings) SetLineup(l lineup.Lineup) {
	t.Setup, t.Players, t.BestOf, t.NoHints = l.Setup.String(), l.Players, l.BestOf, l.NoHints
}
