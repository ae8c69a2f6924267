package puzzle

import (
	"cmp"
	"slices"

	"marbles/game/solitaire"
	"marbles/game/solitaire/internal/bitboard"
	"marbles/game/solitaire/internal/deal"
)

// Wish asks for a fresh puzzle that ends with one marble. The same wish always gives the same puzzle.
type Wish struct {
	Board   *solitaire.Board
	Marbles int
	Grade   Grade
	Seed    uint64
}

// Grades lists in rising order the grades that Fresh delivers for every seed. It is empty for a board
// that is not one of solitaire.Boards, where Fresh promises nothing but tries any grade.
func Grades(b *solitaire.Board, marbles int) []Grade {
	var grades []Grade
	for grade := range Expert + 1 {
		if len(stocked(b, marbles, grade)) > 0 {
			grades = append(grades, grade)
		}
	}
	return grades
}

// Nearest picks from some grades, of which there must be one.
func (g Grade) Nearest(offered []Grade) Grade {
	away := func(other Grade) Grade { return max(g, other) - min(g, other) }
	return slices.MinFunc(offered, func(a, b Grade) int { return cmp.Compare(away(a), away(b)) })
}

// Fresh makes a puzzle to a wish with a small, fixed amount of work. If it has none of that grade, ok
// is false and g is the nearest. That has no Board if there was none of that size at all,
// as on a board of over 64 holes.
func Fresh(w Wish) (g Graded, ok bool) {
	if holes := w.Board.Holes(); holes > bitboard.MaxHoles || w.Marbles < 2 || w.Marbles >= holes || w.Grade > Expert {
		return Graded{}, false
	}
	grade, offered := w.Grade, Grades(w.Board, w.Marbles)
	if len(offered) > 0 {
		grade = w.Grade.Nearest(offered)
	}
	low, high := grade.Band()
	p, found := deal.New(w.Board, w.Marbles, w.Seed).Within(deal.Range{Low: uint64(low), High: uint64(high)}, deal.Effort)
	switch {
	case !found && len(offered) > 0:
		g = drawStocked(stocked(w.Board, w.Marbles, grade), w.Seed)
	case p.Start == 0:
		return Graded{}, false
	default:
		g = dealtOn(w.Board, p)
	}
	return g, g.Grade() == w.Grade
}

func dealtOn(b *solitaire.Board, p deal.Puzzle) Graded {
	return Graded{solitaire.Puzzle{Board: b, Start: p.Start.Position(), Goal: p.Goal}, Odds(p.Odds)}
}
