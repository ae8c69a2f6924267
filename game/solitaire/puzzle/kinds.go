package puzzle

import (
	"slices"
	"strings"

	"marbles/game/solitaire"
)

// Kind is where a puzzle comes from, as its name tells.
type Kind string

// The kinds that are made when they are asked for.
const (
	DailyKind Kind = "daily"
	FreshKind Kind = "fresh"
	RatedKind Kind = "rated"
	RushKind  Kind = "rush"
	RaceKind  Kind = "race"
)

// Counted reports whether puzzles of a kind are dealt for a rating, a rush or a race, and have no records of their own.
func (k Kind) Counted() bool { return k == RatedKind || k == RushKind || k == RaceKind }

// KindOf is the first part of a puzzle's name.
func KindOf(name string) Kind {
	kind, _, _ := strings.Cut(name, "-")
	return Kind(kind)
}

// IsPuzzle tells a puzzle from the games on a whole board and the patterns. Only its goal solves a puzzle, and Undo is allowed in it.
func IsPuzzle(p solitaire.Puzzle) bool {
	if p.Name == "" {
		return p.Vacancy() == solitaire.NoHole || p.Figure.Count() > 0
	}
	return KindOf(p.Name) != "pattern"
}

// FreshName keeps a fresh puzzle's grade with it, in saves too.
func FreshName(g Grade) string { return string(FreshKind) + "-" + g.String() }

// Find gives the collection that a puzzle belongs to, and its place there. The collection is shared.
func Find(p solitaire.Puzzle) (c Collection, index int, ok bool) {
	if p.Name == "" {
		return Collection{}, 0, false
	}
	for _, c := range collections() {
		if i := slices.IndexFunc(c.Puzzles, func(e Entry) bool { return e.Name == p.Name && e.Key() == p.Key() }); i >= 0 {
			return c, i, true
		}
	}
	return Collection{}, 0, false
}

// GradeOf is the grade under which a puzzle was offered, if it was. It may take as long as making the puzzle.
func GradeOf(p solitaire.Puzzle) (Grade, bool) {
	if c, i, ok := Find(p); ok {
		return c.Puzzles[i].Grade(), true
	}
	if day, ok := DayOf(p.Name); ok {
		return Daily(day).Grade(), true
	}
	for g := range Expert + 1 {
		if p.Name == FreshName(g) {
			return g, true
		}
	}
	return Gentle, false
}

// Drills reports whether a collection practises a purge.
func (id CollectionID) Drills() bool { return id == LineDrills || id == BlockDrills || id == EllDrills }

// Setup is how a collection's puzzle is played. Par counts a chain as one move, so a puzzle that is played
// for its par has chains. A drill is played for its purge.
func (c Collection) Setup(index int) solitaire.Setup {
	e := c.Puzzles[index]
	return solitaire.Setup{Puzzle: e.Puzzle, Chains: e.Par > 0 && !c.ID.Drills()}
}
