package puzzle

import (
	"strings"

	"marbles/game/solitaire"
)

// Layout is a puzzle that need not be playable yet: a board's name, and the holes of the marbles and of
// the finish, with commas between.
type Layout struct {
	Board   string `json:"board"`
	Marbles string `json:"marbles"`
	Finish  string `json:"finish"`
}

// LayoutOf writes a puzzle down.
func LayoutOf(p solitaire.Puzzle) Layout {
	list := func(holes solitaire.Position) string {
		var names []string
		for h := range holes.Holes() {
			names = append(names, p.Board.HoleName(h))
		}
		return strings.Join(names, ",")
	}
	return Layout{Board: p.Board.Name(), Marbles: list(p.Start), Finish: list(p.Finish())}
}

// Puzzle lays it out.
func (l Layout) Puzzle() (p solitaire.Puzzle, err error) {
	if p.Board, err = solitaire.BoardNamed(l.Board); err != nil {
		return p, err
	}
	holes := func(list string) (holes solitaire.Position) {
		if list != "" && err == nil {
			holes, err = p.Board.ParsePosition(list)
		}
		return holes
	}
	p.Start = holes(l.Marbles)
	p = p.WithFinish(holes(l.Finish))
	return p, err
}
