package app

import (
	"slices"
	"strings"

	"marbles/game"
	"marbles/game/race"
	"marbles/game/solitaire/puzzle"
)

// Drafts is what has been typed or chosen on pages that were then left, so that it is there on return.
// It lasts until the program ends. The zero value of each part means that there is none.
type Drafts struct {
	Table   *TableDraft
	Contest ContestDraft
	Fresh   puzzle.Wish
	// Modes holds how each page of puzzles has them played.
	Modes map[string]game.Mode
}

// TableDraft is the set-up page of Pegs & Marbles, which may be half edited.
type TableDraft struct {
	Setup   race.Setup
	Players []game.Player
	// Teams has a letter for each seat, or is empty.
	Teams   string
	NoHints bool
	BestOf  int
}

// ContestDraft is the sheet on which a contest is planned.
type ContestDraft struct {
	// Names has the text of every field.
	Names  []string
	Rounds int
}

// Rename follows a person who has been renamed, or with no new name removed.
func (d *Drafts) Rename(from, to string) {
	if i := slices.IndexFunc(d.Contest.Names, func(typed string) bool { return names(typed, from) }); i >= 0 {
		d.Contest.Names[i] = to
	}
	if d.Table != nil {
		RenameSeated(d.Table.Players, from, to)
	}
}

// RenameSeated is Rename for the seats of a table. It reports whether the person has one.
func RenameSeated(players []game.Player, from, to string) bool {
	i := slices.IndexFunc(players, func(p game.Player) bool { return p.Computer == "" && names(p.Name, from) })
	if i >= 0 {
		players[i].Name, players[i].AutoDiscard = to, players[i].AutoDiscard && to != ""
	}
	return i >= 0
}

func names(typed, person string) bool { return strings.EqualFold(strings.TrimSpace(typed), person) }
