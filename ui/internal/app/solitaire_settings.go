package app

import "marbles/game"

// SolitaireSettings is how solitaire was last played.
type SolitaireSettings struct {
	// Player is who records are credited to.
	Player game.ID `json:"player"`
	// Setup and Mode are the last choice on the page of boards.
	Setup string    `json:"setup"`
	Mode  game.Mode `json:"mode"`
	// Contestants is who played the last contest.
	Contestants []game.ID `json:"contestants"`
	// Verdicts has the coach judge every position in Practice.
	Verdicts bool `json:"verdicts"`
	// OneClick has a click make a marble's only jump, when the clock counts.
	OneClick bool `json:"one_click"`
	// Taught says that the lesson has been taken or skipped.
	Taught bool `json:"taught"`
}
