// Package wood gives any solitaire board a piece of wood that fits it, with a groove for the jumped marbles.
package wood

import (
	"math"
	"strconv"

	"marbles/game"
	"marbles/game/solitaire"
	"marbles/theme"
	"marbles/ui/internal/board"
)

// Footer is the strip of felt under the wood that is left clear for a line of text.
const Footer = 30

// Design is a board with a number of marbles.
func Design(b *solitaire.Board, marbles int) board.Design {
	o := outlineOf(b)
	return board.Design{
		Key: "solitaire " + b.Name(), Marbles: marbles,
		Glass: func(m game.Marble, look theme.Look) theme.Glass { return look.Marbles.Glass(int(m)) },
		Lay: func(size theme.Point) board.Layout {
			return o.fit(b, theme.Pt(14, 12), size.Sub(theme.Pt(14, Footer+8))).layout()
		},
	}
}

// Portrait paints a puzzle to fill p, on whatever is there already.
func Portrait(p *theme.Painting, look theme.Look, puzzle solitaire.Puzzle) {
	margin := p.Size().Mul(0.04)
	f := outlineOf(puzzle.Board).fit(puzzle.Board, margin, p.Size().Sub(margin))
	f.paint(p, look)
	f.figure(p, puzzle)
	for h := range puzzle.Start.Holes() {
		p.Marble(look.Marbles.Glass(int(h)), f.at(f.holes[h]), marbleRadius*f.pitch*1.08, 0)
	}
	f.goal(p, puzzle)
}

// Sketch paints a puzzle's holes and marbles alone, for pictures too small for wood. A figure is shown as
// it will stand, with the start faint around it.
func Sketch(p *theme.Painting, look theme.Look, puzzle solitaire.Puzzle) {
	o := outlineOf(puzzle.Board)
	inlay := o.inlay(puzzle.Board).Grow(0.14)
	o.core, o.grooves = hull(o.holes), []float64{0.9 - rimWidth}
	f := o.fit(puzzle.Board, theme.Point{}, p.Size())
	_, pale := look.Wood.Timbers()
	p.Wood(theme.Slab{Shape: inlay.At(f.origin, f.pitch), Timber: pale, Grain: theme.Grain(f.origin, math.Pi/2, 40), Bevel: 1})
	f.figure(p, puzzle)
	shown, glass := puzzle.Start, look.Marbles.Glass(0).Body
	if puzzle.Figure.Count() > 0 {
		shown = puzzle.Figure
	}
	for h := range puzzle.Board.Full().Holes() {
		switch at := f.at(f.holes[h]); {
		case shown.Has(h):
			glint := at.Sub(theme.Pt(0.13, 0.16).Mul(f.pitch))
			p.Fill(theme.Circle(at, f.pitch*0.42), at, f.pitch, glass)
			p.Fill(theme.Circle(glint, f.pitch*0.1), at, f.pitch, theme.Fade(theme.Ivory, 0.7))
		case puzzle.Start.Has(h):
			p.Fill(theme.Circle(at, f.pitch*0.36), at, f.pitch, theme.Fade(glass, 0.14))
		default:
			p.Fill(theme.Circle(at, f.pitch*0.16), at, f.pitch, theme.Fade(theme.Soot, 0.4))
		}
	}
}

// goal stars the hole to finish in, at its corner if a marble lies there.
func (f fitted) goal(p *theme.Painting, puzzle solitaire.Puzzle) {
	if puzzle.Goal == solitaire.NoHole {
		return
	}
	at := f.at(f.holes[puzzle.Goal])
	if puzzle.Start.Has(puzzle.Goal) {
		at = at.Add(theme.Pt(0.3, -0.3).Mul(f.pitch))
	}
	p.Fill(theme.Circle(at, 0.22*f.pitch), at, f.pitch, theme.Soot)
	p.Fill(theme.Star.Shape().At(at, 0.16*f.pitch), at, f.pitch, theme.Gold)
}

// figure darkens the wood under a figure, as the board's tiles do in play.
func (f fitted) figure(p *theme.Painting, puzzle solitaire.Puzzle) {
	for h := range puzzle.Figure.Holes() {
		at := f.at(f.holes[h])
		tile := theme.Box(at, 1.04*f.pitch, 1.04*f.pitch, 0.1*f.pitch)
		if f.board.Grid() == solitaire.Triangular {
			tile = theme.Circle(at, 0.56*f.pitch)
		}
		p.Fill(tile, at, f.pitch, theme.Fade(theme.Soot, 0.84))
	}
}

// fitted is an outline at a size.
type fitted struct {
	outline
	board  *solitaire.Board
	origin theme.Point
	pitch  float64
}

// largestPitch keeps a board of a few holes from filling the window with one marble, as a share of its height.
const largestPitch = 1.0 / 6.5

func (o outline) fit(b *solitaire.Board, topLeft, bottomRight theme.Point) fitted {
	low, high := o.bounds()
	room, span := bottomRight.Sub(topLeft), high.Sub(low)
	pitch := max(0.5, min(room.X/span.X, room.Y/span.Y, max(12, room.Y*largestPitch)))
	if pitch > 20 {
		// Whole pitches put every marble of a square grid in the same place within its pixels.
		pitch = math.Floor(pitch)
	}
	origin := topLeft.Toward(bottomRight, 0.5).Sub(low.Toward(high, 0.5).Mul(pitch))
	return fitted{o, b, theme.Pt(math.Round(origin.X), math.Round(origin.Y)), pitch}
}

func (f fitted) at(p theme.Point) theme.Point { return f.origin.Add(p.Mul(f.pitch)) }

func (f fitted) layout() board.Layout {
	l := board.Layout{Holes: len(f.holes), Radius: marbleRadius * f.pitch, Reach: 0.72 * f.pitch, Paint: f.paint}
	for _, h := range f.holes {
		l.Spots = append(l.Spots, f.at(h))
	}
	// rolls gives, for each place in the rim, the point that lies some places beyond it.
	var rolls []func(beyond float64) theme.Point
	for i, groove := range f.grooves {
		track, spacing := f.track(groove)
		count := f.holds(groove)
		if i == len(f.grooves)-1 {
			count = l.Holes - len(rolls) // one more than can be jumped
		}
		step := min(2.04*marbleRadius/spacing, float64(len(track))/float64(min(count, f.holds(groove))))
		// The pile grows from the bottom, to the left and right in turn.
		for n := range count {
			rolls = append(rolls, func(beyond float64) theme.Point {
				steps := (float64((n+1)/2) + beyond) * step * float64(n%2*2-1)
				whole, part := math.Modf(steps + float64(2*len(track)))
				return f.at(track[int(whole)%len(track)].Toward(track[(int(whole)+1)%len(track)], part))
			})
		}
	}
	for _, roll := range rolls {
		l.Spots = append(l.Spots, roll(0))
	}
	l.Way = func(to game.Spot) []theme.Point {
		var way []theme.Point
		for beyond := 2.0; beyond >= 0; beyond -= 0.25 {
			way = append(way, rolls[int(to)-l.Holes](beyond))
		}
		return way
	}
	return l
}

func (f fitted) paint(p *theme.Painting, look theme.Look) {
	dark, pale := look.Wood.Timbers()
	core := theme.Polygon(f.core...)
	around := func(distance float64) theme.Shape { return core.Grow(distance).At(f.origin, f.pitch) }
	slab, inlay := around(f.edge()), f.inlay(f.board).At(f.origin, f.pitch)
	p.Shadow(slab, 0.2*f.pitch)
	p.Wood(theme.Slab{Shape: slab, Timber: dark, Grain: theme.Grain(f.origin, 0.06, 1.25*f.pitch), Bevel: 0.2 * f.pitch})
	for _, groove := range f.grooves {
		p.Groove(around(groove), grooveWidth*f.pitch)
	}
	p.Wood(theme.Slab{Shape: inlay, Timber: pale, Grain: theme.Grain(f.origin, math.Pi/2-0.03, 1.1*f.pitch), Bevel: 0.05 * f.pitch})
	p.Seam(inlay.Grow(0.012*f.pitch), 0.05*f.pitch, theme.Fade(theme.Soot, 0.75))
	p.Seam(inlay, 0.022*f.pitch, theme.Brass)
	if f.pitch >= 24 {
		f.rule(p)
		f.label(p)
	}
	for _, h := range f.holes {
		p.Hole(f.at(h), holeRadius*f.pitch)
	}
}

// rule scores a fine line between neighbouring holes, which shows the ways a marble can jump.
func (f fitted) rule(p *theme.Painting) {
	scored := map[[2]solitaire.Hole]bool{}
	for _, j := range f.board.Lines() {
		if pair := [2]solitaire.Hole{min(j.From, j.Over), max(j.From, j.Over)}; !scored[pair] {
			scored[pair] = true
			a, b := f.at(f.holes[j.From]), f.at(f.holes[j.Over])
			p.Engrave(theme.Line(f.pitch/70, a.Toward(b, 0.3), a.Toward(b, 0.7)), a.Toward(b, 0.5), 0.22*f.pitch, theme.Fade(theme.Soot, 0.3))
		}
	}
}

// label engraves each row's number before its first hole, and each column's letter at one end.
func (f fitted) label(p *theme.Painting) {
	const left, down, up = 3, 2, 5 // among the ways
	rows, tops, bottoms := map[int]solitaire.Cell{}, map[int]solitaire.Cell{}, map[int]solitaire.Cell{}
	for h := range f.board.Full().Holes() {
		c := f.board.Cell(h)
		if _, seen := rows[c.Row]; !seen {
			rows[c.Row] = c
		}
		if _, seen := tops[c.Col]; !seen {
			tops[c.Col] = c
		}
		bottoms[c.Col] = c
	}
	// A triangle has its letters along its base. Below any other shape they would meet the numbers.
	_, height := f.board.Size()
	ends, way := bottoms, down
	for _, c := range bottoms {
		if c.Row != height-1 || f.board.Grid() != solitaire.Triangular {
			ends, way = tops, up
		}
	}
	size := max(11, 0.25*f.pitch)
	for row, c := range rows {
		p.Gild(strconv.Itoa(row+1), f.beside(c, left), size)
	}
	for col, c := range ends {
		p.Gild(string(rune('a'+col)), f.beside(c, way), size*1.08)
	}
}

// beside is the place for a label, one way from a cell. On the triangular grid it leans away from the holes next to it.
func (f fitted) beside(c solitaire.Cell, way int) theme.Point {
	out := Centre(f.board.Grid(), ways[way])
	angle := math.Atan2(out.Y, out.X)
	for _, side := range []int{-1, 1} {
		if _, crowded := neighbour(f.board, c, way+side); crowded && f.board.Grid() == solitaire.Triangular {
			angle -= 0.47 * float64(side)
		}
	}
	return f.at(Centre(f.board.Grid(), c).Add(theme.Polar(labelOffset, angle)))
}
