package card

import (
	"image"
	"image/color"

	"marbles/game/solitaire"
	"marbles/game/solitaire/solver"
	"marbles/ui/internal/paper"
)

// pitch is the distance between neighbouring holes.
const pitch, marbleRadius = 4.2, 1.3

// diagram draws the board for one step of the plan.
type diagram struct {
	paper.Page
	board  *solitaire.Board
	step   solver.Step
	colour color.NRGBA
}

// view is some of the board's cells, about a point on the page.
type view struct {
	board  *solitaire.Board
	cells  image.Rectangle
	middle paper.Point
}

func (v view) cell(h solitaire.Hole) image.Rectangle {
	c := v.board.Cell(h)
	return image.Rect(c.Col, c.Row, c.Col+1, c.Row+1)
}

func (v view) where(h solitaire.Hole) paper.Point {
	c := v.cell(h)
	twice := c.Min.Add(c.Max).Sub(v.cells.Min.Add(v.cells.Max))
	return v.middle.Add(float64(twice.X)*pitch/2, float64(twice.Y)*pitch/2)
}

func (v view) points(p solitaire.Position) (all []paper.Point) {
	for h := range p.Holes() {
		if v.cell(h).In(v.cells) {
			all = append(all, v.where(h))
		}
	}
	return all
}

// whole draws all the board, with its coordinates.
func (d diagram) whole(at solitaire.Position, middle paper.Point) {
	cols, rows := d.board.Size()
	v := view{d.board, image.Rect(0, 0, cols, rows), middle}
	d.draw(v, at)
	const away = pitch/2 + 2
	for h := range d.board.Full().Holes() {
		// The middle row has every letter, and the middle column every number.
		c, name, f := d.board.Cell(h), d.board.HoleName(h), paper.Sans(7, paper.Slate)
		if c.Row == rows/2 {
			d.Centre(name[:1], v.where(h).Add(0, -float64(c.Row)*pitch-away), f)
		}
		if c.Col == cols/2 {
			d.Centre(name[1:], v.where(h).Add(-float64(c.Col)*pitch-away, 0), f)
		}
	}
}

// frame draws a jump on the part of the board that the step uses.
func (d diagram) frame(at solitaire.Position, j solitaire.Jump, middle paper.Point) {
	v := view{board: d.board, middle: middle}
	for _, used := range d.step.Jumps {
		v.cells = v.cells.Union(v.cell(used.From)).Union(v.cell(used.To))
	}
	d.draw(v, at)
	from, to := v.where(j.From), v.where(j.To)
	d.Arrow(from, to.Towards(from, -0.6))
}

func (d diagram) draw(v view, at solitaire.Position) {
	d.slab(v.points(d.board.Full()), pitch/2+0.4, paper.Brass, paper.Maple)
	d.patch(v.points(d.step.Clears))
	for h := range d.board.Full().Holes() {
		switch {
		case !v.cell(h).In(v.cells):
		case at.Has(h):
			d.marble(v.where(h), d.step.Clears.Has(h) || d.step.Kind == solver.SingleJump)
		default:
			d.hole(v.where(h))
		}
	}
	for _, helper := range v.points(d.step.Helpers) {
		d.helper(helper)
	}
}

// slab draws one outlined shape that reaches some way round each of several holes.
func (d diagram) slab(holes []paper.Point, reach float64, edge, inside color.NRGBA) {
	const outline, rounding = 0.18, 1.4
	layer := func(inset float64, c color.NRGBA) {
		d.Fill(c)
		for _, a := range holes {
			// Each hole is joined to the next across and the next down, and where it has both to what lies between.
			var next []paper.Point
			for _, b := range holes {
				if a.X <= b.X && a.Y <= b.Y && a.Distance(b) < 1.5*pitch {
					next = append(next, b)
				}
			}
			for _, b := range next {
				if r := reach - inset; a.X == b.X || a.Y == b.Y || len(next) == 4 {
					d.PDF.RoundedRect(a.X-r, a.Y-r, b.X-a.X+2*r, b.Y-a.Y+2*r, rounding-inset, "1234", "F")
				}
			}
		}
	}
	layer(0, edge)
	layer(outline, inside)
}

// patch marks the shape that is cleared.
func (d diagram) patch(holes []paper.Point) {
	d.slab(holes, pitch/2-0.15, d.colour, paper.Mix(d.colour, paper.White, 0.8))
}

func (d diagram) marble(at paper.Point, coloured bool) {
	c := paper.Stone
	if coloured {
		c = d.colour
	}
	d.Disc(at, marbleRadius, c)
	d.Ring(at, marbleRadius, 0.15, paper.Mix(c, paper.Soot, 0.5))
	d.Disc(at.Add(-0.42, -0.45), 0.3, paper.Mix(c, paper.White, 0.75))
}

func (d diagram) hole(at paper.Point) { d.Disc(at, 0.35, paper.Mix(paper.Brass, paper.Soot, 0.2)) }

func (d diagram) helper(at paper.Point) {
	d.Ring(at, marbleRadius+0.42, 0.34, paper.Mix(d.colour, paper.Soot, 0.3))
}
