// Package purge knows the runs of jumps that remove one shape and leave every other hole as it was,
// and strings them into plans.
package purge

import (
	"iter"
	"slices"

	"marbles/game/solitaire"
)

// Shape is the kind of a purge.
type Shape string

// The shapes.
const (
	Line  Shape = "line"
	Block Shape = "block"
	Ell   Shape = "ell"
)

// ShapeOf names the holes that a purge clears.
func ShapeOf(b *solitaire.Board, clears solitaire.Position) Shape {
	cols, rows := map[int]bool{}, map[int]bool{}
	for h := range clears.Holes() {
		cols[b.Cell(h).Col], rows[b.Cell(h).Row] = true, true
	}
	switch min(len(cols), len(rows)) {
	case 1:
		return Line
	case 2:
		return Block
	}
	return Ell
}

// Purge is one way to remove a shape from one place of a board.
type Purge struct {
	Shape Shape
	// Clears is the shape's holes, and Helpers those that are borrowed, of which Full must hold a marble.
	Clears, Helpers, Full solitaire.Position
	Jumps                 []solitaire.Jump
}

// Fits reports whether the purge can be made in a position.
func (p Purge) Fits(at solitaire.Position) bool {
	for i := range at {
		if at[i]&(p.Clears[i]|p.Helpers[i]) != p.Clears[i]|p.Full[i] {
			return false
		}
	}
	return true
}

// All lists every purge that a board has room for, those of one shape together and with the fewest
// helpers first. A triangular grid has none.
func All(b *solitaire.Board) []Purge { return slices.Collect(placements(b)) }

// Any reports whether a board has room for a purge.
func Any(b *solitaire.Board) bool {
	for range placements(b) {
		return true
	}
	return false
}

func placements(b *solitaire.Board) iter.Seq[Purge] {
	return func(yield func(Purge) bool) {
		if b.Grid() != solitaire.Square {
			return
		}
		for _, ofShape := range families {
			for _, f := range ofShape() {
				for origin := range b.Full().Holes() {
					for _, p := range f.place(b, b.Cell(origin)) {
						if !yield(p) {
							return
						}
					}
				}
			}
		}
	}
}

func (f family) place(b *solitaire.Board, origin cell) (all []Purge) {
	fits := true
	hole := func(c cell) solitaire.Hole {
		h, ok := b.At(cell{Col: origin.Col + c.Col, Row: origin.Row + c.Row})
		fits = fits && ok
		return h
	}
	holes := func(cells []cell) (set solitaire.Position) {
		for _, c := range cells {
			set = set.With(hole(c))
		}
		return set
	}
	clears := holes(f.cells)
	if !fits {
		return nil
	}
	for _, p := range f.patterns {
		fits = true
		placed := Purge{Shape: f.shape, Clears: clears, Helpers: holes(p.helpers), Full: holes(p.full)}
		if !fits {
			continue
		}
		placed.Jumps = make([]solitaire.Jump, len(p.jumps))
		for i, j := range p.jumps {
			placed.Jumps[i] = solitaire.Jump{From: hole(j[0]), Over: hole(j[1]), To: hole(j[2])}
		}
		all = append(all, placed)
	}
	return all
}
