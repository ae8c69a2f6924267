package app

import (
	"marbles/game"
	"marbles/game/race"
	"marbles/game/score"
	"marbles/game/solitaire/puzzle"
)

// Drafts is what has been typed or chosen on pages that were then left, so that it is there on return.
// It lasts until the program ends. The zero value of each part means that there is none.
type Drafts struct {
	Table   *TableDraft
	Contest ContestDraft
	Fresh   puzzle.Wish
}

// TableDraft is the set-up and rules pages of Pegs & Marbles, which may be half edited.
type TableDraft struct {
	Setup   race.Setup
	Players []game.Player
	// Teams has a letter for each seat, or is empty.
	Teams   string
	NoHints bool
	BestOf  int
}

// ContestDraft is the sheet on which a contest or a race is planned.
type ContestDraft struct {
	// Players has the text of every field as a Name, and whom it named when it was typed.
	Players []game.Player
	Rounds  int
	// The rest is for a race: its rounds, the size of its puzzles, the odds that each field gives, and what decides it.
	RaceRounds, Marbles int
	Extra               [score.MaxContestants]int
	Mode                game.Mode
}
