package puzzles

import (
	"slices"

	"marbles/game/solitaire"
	"marbles/game/solitaire/puzzle"
)

// Find gives the collection that a puzzle belongs to, and its place there.
func Find(p solitaire.Puzzle) (c puzzle.Collection, index int, ok bool) {
	if p.Name == "" {
		return puzzle.Collection{}, 0, false
	}
	for _, c := range puzzle.Collections() {
		if i := slices.IndexFunc(c.Puzzles, func(e puzzle.Entry) bool { return e.Name == p.Name && e.Key() == p.Key() }); i >= 0 {
			return c, i, true
		}
	}
	return puzzle.Collection{}, 0, false
}

// Next is the puzzle after one in its collection.
func Next(p solitaire.Puzzle) (solitaire.Puzzle, bool) {
	c, i, ok := Find(p)
	if !ok || i+1 == len(c.Puzzles) {
		return solitaire.Puzzle{}, false
	}
	return c.Puzzles[i+1].Puzzle, true
}

// GradeOf is the grade under which a puzzle was offered, if it was. It is too slow for the UI goroutine.
func GradeOf(p solitaire.Puzzle) (puzzle.Grade, bool) {
	if c, i, ok := Find(p); ok {
		return c.Puzzles[i].Grade(), true
	}
	if day, ok := puzzle.DayOf(p.Name); ok {
		return puzzle.Daily(day).Grade(), true
	}
	i := slices.IndexFunc(grades, func(g puzzle.Grade) bool { return p.Name == freshName(g) })
	return grades[max(i, 0)], i >= 0
}
