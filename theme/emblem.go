package theme

import (
	"image/color"
	"math"
)

// Emblem is the badge of a computer's character. They come in fives, each with an enamel of its own.
type Emblem uint8

// The emblems.
const (
	NoEmblem Emblem = iota
	Acorn
	Clover
	Fish
	Button
	Toadstool
	Key
	Boat
	Fir
	Bell
	Kite
	Crescent
	Owl
	Fox
	Tower
	Crown
)

// Emblem paints one as a medal: an ivory figure on enamel, in a brass rim.
func (p *Painting) Emblem(e Emblem, centre Point, radius float64) {
	enamel := [...]color.NRGBA{hex(0x2f6b3a), hex(0x27527f), hex(0x6a2450)}[(e-Acorn)/5]
	p.Fill(Circle(centre, radius), centre, radius+1, Brass)
	p.Fill(Circle(centre, radius-max(1, radius*0.09)), centre, radius, enamel)
	p.Fill(e.shape().At(centre, radius*0.64), centre, radius, Ivory)
}

// mirrored is a shape's right half, and that half's image on the left.
func mirrored(s Shape) Shape { return func(p Point) float64 { return s(Pt(math.Abs(p.X), p.Y)) } }

// above is the part of a shape over a level.
func above(level float64, s Shape) Shape {
	return func(p Point) float64 { return max(s(p), p.Y-level) }
}

// shape is the figure around the origin, reaching about 1 from it.
func (e Emblem) shape() Shape {
	switch e {
	case Acorn:
		return Union(Line(0.16, Pt(0, -0.7), Pt(0.14, -1.02)), Box(Pt(0, -0.45), 1.5, 0.62, 0.3),
			Union(Circle(Pt(0, 0.22), 0.6), Polygon(Pt(-0.36, 0.68), Pt(0.36, 0.68), Pt(0, 1.06))).Minus(Box(Pt(0, -0.4), 2, 0.76, 0)))
	case Clover:
		return Union(Circle(Pt(0, -0.55), 0.42), mirrored(Circle(Pt(0.5, 0.12), 0.42)), Circle(Pt(0, -0.1), 0.25), Line(0.16, Pt(0, 0), Pt(0.02, 0.6), Pt(0.22, 1)))
	case Fish:
		body := func(p Point) float64 { return max(Circle(Pt(-0.25, 0.5), 1)(p), Circle(Pt(-0.25, -0.5), 1)(p)) }
		return Union(body, Polygon(Pt(0.4, 0), Pt(1, -0.5), Pt(0.86, 0), Pt(1, 0.5))).Minus(Circle(Pt(-0.66, -0.08), 0.11))
	case Button:
		return Circle(Point{}, 0.98).Minus(mirrored(Union(Circle(Pt(0.25, -0.25), 0.14), Circle(Pt(0.25, 0.25), 0.14)))).Minus(Circle(Point{}, 0.72).Edge(0.08))
	case Toadstool:
		spots := Union(Circle(Pt(0, -0.58), 0.15), mirrored(Circle(Pt(0.48, -0.24), 0.14)))
		return Union(above(0.1, Circle(Pt(0, 0.05), 0.98)).Minus(spots), Box(Pt(0, 0.6), 0.52, 0.8, 0.18))
	case Key:
		return Union(Circle(Pt(-0.48, -0.48), 0.36).Edge(0.22), Line(0.22, Pt(-0.2, -0.2), Pt(0.74, 0.74)),
			Line(0.2, Pt(0.68, 0.68), Pt(0.38, 0.98)), Line(0.2, Pt(0.36, 0.36), Pt(0.12, 0.6)))
	case Boat:
		return Union(Polygon(Pt(0.05, -1.1), Pt(0.82, 0.3), Pt(0.05, 0.3)), Polygon(Pt(-0.1, -0.7), Pt(-0.1, 0.3), Pt(-0.72, 0.3)),
			Polygon(Pt(-0.95, 0.44), Pt(0.95, 0.44), Pt(0.58, 0.88), Pt(-0.62, 0.88)))
	case Fir:
		return mirrored(Polygon(Pt(-0.2, -0.8), Pt(0, -1.12), Pt(0.46, -0.42), Pt(0.24, -0.42), Pt(0.66, 0.14), Pt(0.38, 0.14), Pt(0.86, 0.7),
			Pt(0.15, 0.7), Pt(0.15, 1.04), Pt(-0.2, 1.04)))
	case Bell:
		return Union(Circle(Pt(0, -0.28), 0.54), Polygon(Pt(-0.54, -0.28), Pt(0.54, -0.28), Pt(0.62, 0.3), Pt(0.9, 0.6), Pt(-0.9, 0.6), Pt(-0.62, 0.3)),
			Circle(Pt(0, -0.9), 0.15), Circle(Pt(0, 0.76), 0.24).Minus(Box(Pt(0, 0.5), 1, 0.4, 0)))
	case Kite:
		spars := Union(Line(0.08, Pt(0.1, -1.1), Pt(0.1, 0.4)), Line(0.08, Pt(-0.7, -0.45), Pt(0.9, -0.45)))
		return Union(Polygon(Pt(0.1, -1.12), Pt(0.78, -0.45), Pt(0.1, 0.62), Pt(-0.58, -0.45)).Minus(spars),
			Line(0.12, Pt(0.1, 0.56), Pt(-0.08, 0.92), Pt(-0.4, 0.72), Pt(-0.7, 0.9)))
	case Crescent:
		return Union(Moon.Shape().At(Pt(-0.05, 0.05), 1.08), Star.Shape().At(Pt(0.48, -0.22), 0.36))
	case Owl:
		head := Union(Box(Pt(0, 0.12), 1.62, 1.6, 0.72), mirrored(Polygon(Pt(0.2, -0.62), Pt(0.84, -0.95), Pt(0.8, -0.1))))
		face := Union(mirrored(Circle(Pt(0.36, -0.1), 0.2).Edge(0.17)), Polygon(Pt(-0.14, 0.24), Pt(0.14, 0.24), Pt(0, 0.58)))
		return head.Minus(face)
	case Fox:
		return mirrored(Polygon(Pt(-0.2, -0.45), Pt(0.3, -0.45), Pt(0.78, -0.98), Pt(0.8, -0.1), Pt(1, 0.18), Pt(0.4, 0.5), Pt(0, 1.05), Pt(-0.2, 0.7)).
			Minus(Line(0.14, Pt(0.24, 0.16), Pt(0.48, 0))))
	case Tower:
		walls := Union(Box(Pt(0, -0.62), 1.3, 0.66, 0.04), Box(Pt(0, 0.15), 0.86, 1.1, 0), Box(Pt(0, 0.78), 1.36, 0.34, 0.06))
		return walls.Minus(mirrored(Box(Pt(0.26, -0.9), 0.2, 0.5, 0))).Minus(Box(Pt(0, 0.1), 0.2, 0.5, 0.1))
	}
	return mirrored(Union(Polygon(Pt(-0.2, -0.3), Pt(0, -0.72), Pt(0.36, 0), Pt(0.88, -0.45), Pt(0.68, 0.44), Pt(-0.2, 0.44)),
		Circle(Pt(0, -0.78), 0.16), Circle(Pt(0.88, -0.5), 0.14), Box(Pt(0, 0.68), 1.36, 0.24, 0.05)))
}
