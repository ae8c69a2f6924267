package board

import (
	"fmt"
	"image/color"
	"math"
	"unicode/utf8"

	"marbles/theme"
	"marbles/ui/internal/kit"
)

// Sign is what a Mark looks like. Each differs from the others in shape as well as colour.
type Sign uint8

// The signs.
const (
	// Target is a hole that the lifted marble can go to.
	Target Sign = iota
	// Capture is a target that holds an opponent, and Warning one that would harm the player's own side.
	Capture
	Warning
	// Keeps and Loses are the coach's verdicts on a target; Spoils loses only the perfect finish.
	Keeps
	Spoils
	Loses
	// Ready is a marble that can move.
	Ready
	// Hint points something out.
	Hint
	// Last is either end of the last move.
	Last
	// Goal is the hole to finish in, and CoveredGoal the same with a marble in it.
	Goal
	CoveredGoal
	// FigureSquare and FigureHexagon are tiles let into the wood, which join up into a figure on their grid.
	FigureSquare
	FigureHexagon
	// Helper is a hole that a purge borrows and restores.
	Helper
	// Trouble is a marble that cannot be cleared.
	Trouble
	// Number is only the Label, small and at the hole's corner.
	Number
	// Letter is the same in the hole's middle.
	Letter
	cursor
)

// signReach is how far a sign may extend, in marble radii.
const signReach = 2.1

// depth is where a sign lies among the board's other parts.
type depth uint8

const (
	underTints depth = iota
	underMarbles
	overMarbles
)

func (s Sign) depth() depth {
	switch s {
	case FigureSquare, FigureHexagon:
		return underTints
	case Last, Goal, Target, Capture, Warning:
		return underMarbles
	}
	return overMarbles
}

// Paint paints the sign in the middle of a painting, as on an empty hole for a marble of some radius.
func (s Sign) Paint(p *theme.Painting, radius float64) {
	signPainter{p, p.Size().Mul(0.5), radius}.paint(Mark{Sign: s}, false)
}

// signArt is a mark's picture. covered says that a marble lies on it, so that it can only go round that.
func signArt(m Mark, covered bool, radius float64) kit.Art {
	// The side is even, so that the sign's middle falls between pixels as a marble's does.
	side := 2 * math.Ceil(max(radius*signReach, 14))
	key := fmt.Sprintf("sign %d %s %v %.2f", m.Sign, m.Label, covered, radius)
	return kit.Art{Key: key, Size: theme.Pt(side, side), Paint: func(p *theme.Painting) {
		signPainter{p, p.Size().Mul(0.5), radius}.paint(m, covered)
	}}
}

// tagArt is the disc on an arrow.
func tagArt(a Arrow, radius float64) kit.Art {
	r := max(8, radius*0.44)
	side := 2 * math.Ceil(r+2)
	return kit.Art{Key: fmt.Sprintf("tag %v %s %d %.2f", a.Colour, a.Label, a.Symbol, r), Size: theme.Pt(side, side), Paint: func(p *theme.Painting) {
		s, ink := signPainter{p, p.Size().Mul(0.5), r}, theme.Ivory
		if a.Colour.G > 0xb0 {
			ink = theme.Soot // on a pale disc
		}
		if a.Label != "" {
			s.disc(s.centre, r, a.Label, a.Colour, ink)
			return
		}
		s.outlined(theme.Circle(s.centre, r), a.Colour)
		s.fill(a.Symbol.Shape().At(s.centre, r*0.68), ink)
	}}
}

type signPainter struct {
	*theme.Painting
	centre theme.Point
	radius float64
}

func (s signPainter) fill(shape theme.Shape, c color.NRGBA) {
	s.Fill(shape, s.centre, s.centre.X, c)
}

// line is the width of a stroke: thin on large marbles, but never under two units.
func (s signPainter) line() float64 { return max(2, s.radius*0.13) }

// outlined paints a shape with a dark edge, so that it shows on any wood.
func (s signPainter) outlined(shape theme.Shape, c color.NRGBA) {
	s.fill(shape.Grow(0.9), theme.Fade(theme.Soot, 0.6))
	s.fill(shape, c)
}

func (s signPainter) ring(size float64, c color.NRGBA) {
	s.outlined(theme.Circle(s.centre, s.radius*size).Edge(s.line()), c)
}

func (s signPainter) dashedRing(size float64, c color.NRGBA) {
	const dashes = 10
	ring := theme.Circle(s.centre, s.radius*size).Edge(s.line() * 1.2)
	s.fill(ring.Grow(1.4), theme.Fade(theme.Soot, 0.85))
	s.fill(func(p theme.Point) float64 {
		off := p.Sub(s.centre)
		return max(ring(p), (math.Sin(dashes*math.Atan2(off.Y, off.X))-0.4)*off.Len()/dashes)
	}, c)
}

func (s signPainter) disc(at theme.Point, radius float64, label string, back, ink color.NRGBA) {
	s.outlined(theme.Circle(at, radius), back)
	s.Letter(label, at, radius*typeSize(label), ink)
}

// typeSize is how large a label can be set in a disc of radius 1.
func typeSize(label string) float64 { return 1.95 - 0.27*float64(utf8.RuneCountInString(label)) }

// legible enlarges a disc's radius, if it must, for its label to be read.
func legible(radius float64, label string) float64 { return max(radius, 11/typeSize(label)) }

func (s signPainter) verdict(figure theme.Shape, back, ink color.NRGBA) {
	s.ring(1, back)
	s.outlined(theme.Circle(s.centre, s.radius*0.6), back)
	s.fill(figure.At(s.centre, s.radius*0.42), ink)
}

func (s signPainter) paint(m Mark, covered bool) {
	r := s.radius
	switch m.Sign {
	case Target, Capture, Warning:
		s.target(m, covered)
	case Keeps:
		s.verdict(theme.Tick.Shape(), theme.Leaf, theme.Ivory)
	case Spoils:
		s.verdict(theme.Line(0.4, theme.Pt(-0.65, 0), theme.Pt(0.65, 0)), theme.Gold, theme.Soot)
	case Loses:
		s.verdict(theme.Cross.Shape(), theme.Ember, theme.Ivory)
	case Ready:
		s.fill(theme.Circle(s.centre, r*1.26).Edge(s.line()+3.4), theme.Fade(theme.Soot, 0.8))
		s.ring(1.26, theme.Ivory)
	case Hint:
		s.ring(1.16, theme.Azure)
		s.ring(1.16+2*s.line()/r, theme.Azure)
	case Last:
		// A stain in the wood, which cannot be taken for a ring to aim at.
		s.fill(theme.Box(s.centre, r*2.25+2, r*2.25+2, r*0.6), theme.Fade(theme.Soot, 0.22))
	case Goal:
		s.fill(theme.Circle(s.centre, r*1.2).Edge(s.line()*0.55), theme.Fade(theme.Soot, 0.6))
		s.outlined(theme.Star.Shape().At(s.centre, r*0.4), theme.Brass)
	case CoveredGoal:
		s.fill(theme.Circle(s.centre, r*1.2).Edge(s.line()*0.55), theme.Fade(theme.Soot, 0.6))
		corner := s.centre.Add(theme.Pt(r, -r).Mul(0.86))
		s.fill(theme.Circle(corner, r*0.42), theme.Soot)
		s.fill(theme.Star.Shape().At(corner, r*0.3), theme.Gold)
	case FigureSquare:
		s.tile(theme.Box(s.centre, r*2.62, r*2.62, r*0.2))
	case FigureHexagon:
		s.tile(hexagon(s.centre, r*hexagonReach))
	case Helper:
		s.dashedRing(1.24, theme.Ivory)
	case Trouble:
		s.outlined(theme.Circle(s.centre, r*1.2).Edge(s.line()*2.4), theme.Ivory)
		s.fill(theme.Circle(s.centre, r*1.2).Edge(s.line()*1.4), theme.Ember)
	case Number:
		s.disc(s.centre.Sub(theme.Pt(r, r).Mul(0.8)), max(9, r*0.52), m.Label, theme.Soot, theme.Ivory)
	case Letter:
		s.disc(s.centre, max(9, r*0.52), m.Label, theme.Soot, theme.Ivory)
	case cursor:
		s.outlined(theme.Box(s.centre, r*2.5+2, r*2.5+2, r*0.45).Edge(s.line()), theme.Azure)
	}
}

// hexagonReach is how far a tile of the triangular grid extends, in marble radii.
const hexagonReach = 1.51

func hexagon(centre theme.Point, reach float64) theme.Shape {
	var corners []theme.Point
	for i := range 6 {
		corners = append(corners, centre.Add(theme.Polar(reach, (float64(i)+0.5)*math.Pi/3)))
	}
	return theme.Polygon(corners...)
}

// tile is ebony edged with brass. It shows around a marble, and leaves the hole open.
func (s signPainter) tile(shape theme.Shape) {
	edge := max(1, s.radius*0.05)
	s.fill(shape.Minus(theme.Circle(s.centre, s.radius*0.76)), theme.Fade(theme.Soot, 0.84))
	s.fill(shape.Grow(-2*edge).Edge(edge), theme.Brass)
}

// target is a disc with its count, or a ring. Harm is red, and square as well.
func (s signPainter) target(m Mark, covered bool) {
	r, colour := s.radius, theme.Gold
	shape := func(radius float64) theme.Shape { return theme.Circle(s.centre, radius) }
	if m.Sign == Warning {
		colour, shape = theme.Ember, func(radius float64) theme.Shape { return theme.Box(s.centre, 2*radius, 2*radius, radius/5) }
	}
	switch {
	case covered:
		s.fill(shape(r*1.12+s.line()+1.4), theme.Soot)
		if s.fill(shape(r*1.12+s.line()), colour); m.Sign == Capture {
			for _, d := range []theme.Point{{X: 1, Y: 1}, {X: -1, Y: 1}, {X: 1, Y: -1}, {X: -1, Y: -1}} {
				s.outlined(theme.Line(s.line()*1.3, s.centre.Add(d.Mul(r*0.9)), s.centre.Add(d.Mul(r*1.4))), colour)
			}
		}
	case m.Label == "":
		s.fill(shape(r), theme.Fade(colour, 0.22))
		s.outlined(shape(r).Edge(s.line()), colour)
	default:
		// Dark within a rim, since a gold disc would pass for a yellow marble.
		inner := legible(r*1.08-s.line(), m.Label)
		s.outlined(shape(inner+s.line()*0.7), colour)
		s.fill(shape(inner), theme.Soot)
		s.Letter(m.Label, s.centre, inner*typeSize(m.Label), theme.Ivory)
	}
}
