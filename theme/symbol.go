package theme

import "math"

// Symbol is a small figure that says what a colour says, for those who cannot tell the colours apart.
type Symbol uint8

// The symbols: one for each seat's colour, then the coach's two.
const (
	NoSymbol Symbol = iota
	Heart
	Diamond
	Star
	Triangle
	Dot
	Square
	Moon
	Plus
	Tick
	Cross
)

// Shape is the symbol around the origin, reaching about 1 from it.
func (s Symbol) Shape() Shape {
	switch s {
	case Heart:
		return Union(Circle(Pt(-0.42, -0.3), 0.48), Circle(Pt(0.42, -0.3), 0.48),
			Polygon(Pt(-0.8, 0), Pt(0, -0.3), Pt(0.8, 0), Pt(0, 0.92)))
	case Diamond:
		return Polygon(Pt(0, -1.05), Pt(0.8, 0), Pt(0, 1.05), Pt(-0.8, 0))
	case Star:
		var points []Point
		for i := range 10 {
			points = append(points, Polar(1.1-0.62*float64(i%2), (float64(i)/5-0.5)*math.Pi))
		}
		return Polygon(points...)
	case Triangle:
		return Polygon(Pt(0, -1), Pt(0.92, 0.64), Pt(-0.92, 0.64))
	case Dot:
		return Circle(Point{}, 0.62).Edge(0.42)
	case Square:
		return Box(Point{}, 1.4, 1.4, 0.1)
	case Moon:
		return Circle(Point{}, 0.92).Minus(Circle(Pt(0.5, -0.25), 0.74))
	case Plus:
		return Union(Box(Point{}, 1.9, 0.56, 0.08), Box(Point{}, 0.56, 1.9, 0.08))
	case Tick:
		return Line(0.36, Pt(-0.7, 0.05), Pt(-0.2, 0.58), Pt(0.72, -0.52))
	case Cross:
		return Union(Line(0.36, Pt(-0.58, -0.58), Pt(0.58, 0.58)), Line(0.36, Pt(-0.58, 0.58), Pt(0.58, -0.58)))
	}
	return Union()
}
