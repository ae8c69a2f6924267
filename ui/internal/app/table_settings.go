package app

import "marbles/game"

// TableSettings is how Pegs & Marbles was last played.
type TableSettings struct {
	// Setup, Players and NoHints are the last table that was dealt.
	Setup   string        `json:"setup"`
	Players []game.Player `json:"players"`
	NoHints bool          `json:"no_hints"`
	// OpenHands does without the curtain.
	OpenHands bool `json:"open_hands"`
	// Hide turns a hand face down as its card is chosen.
	Hide bool `json:"hide"`
	// TurnBoard brings the side of the person whose turn it is to the bottom.
	TurnBoard bool `json:"turn_board"`
	// Computers is how quickly computer players take their turns. Off means at once.
	Computers Speed `json:"computers"`
	// Taught says that the lesson has been taken or skipped.
	Taught bool `json:"taught"`
}
