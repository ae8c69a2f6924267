package theme

import "math"

// Point is a place or an offset, in Fyne's units. Y grows downward.
type Point struct{ X, Y float64 }

// Pt makes a Point.
func Pt(x, y float64) Point { return Point{x, y} }

// Polar is the offset of a length at an angle, in radians clockwise from the right.
func Polar(length, angle float64) Point {
	sin, cos := math.Sincos(angle)
	return Point{length * cos, length * sin}
}

// Add is p + q.
func (p Point) Add(q Point) Point { return Point{p.X + q.X, p.Y + q.Y} }

// Sub is p - q.
func (p Point) Sub(q Point) Point { return Point{p.X - q.X, p.Y - q.Y} }

// Mul scales p.
func (p Point) Mul(k float64) Point { return Point{p.X * k, p.Y * k} }

// Dot is the dot product.
func (p Point) Dot(q Point) float64 { return p.X*q.X + p.Y*q.Y }

// Cross is positive when q lies clockwise of p.
func (p Point) Cross(q Point) float64 { return p.X*q.Y - p.Y*q.X }

// Len is p's length.
func (p Point) Len() float64 { return math.Sqrt(p.Dot(p)) }

// Dist is the distance to q.
func (p Point) Dist(q Point) float64 { return p.Sub(q).Len() }

// Unit is p at length 1, or zero.
func (p Point) Unit() Point {
	if l := p.Len(); l > 0 {
		return p.Mul(1 / l)
	}
	return p
}

// Turn is p a quarter turn clockwise.
func (p Point) Turn() Point { return Point{-p.Y, p.X} }

// Toward goes the fraction t of the way to q.
func (p Point) Toward(q Point, t float64) Point { return p.Add(q.Sub(p).Mul(t)) }

// Shape gives a point's distance from an outline: negative inside, positive outside.
// Distances give smooth edges, bevels and shadows at any scale.
type Shape func(Point) float64

// Circle is a disc.
func Circle(centre Point, radius float64) Shape {
	return func(p Point) float64 { return p.Dist(centre) - radius }
}

// Box is an upright rectangle with round corners.
func Box(centre Point, width, height, corner float64) Shape {
	return func(p Point) float64 {
		x, y := math.Abs(p.X-centre.X)-width/2+corner, math.Abs(p.Y-centre.Y)-height/2+corner
		return Point{max(x, 0), max(y, 0)}.Len() + min(max(x, y), 0) - corner
	}
}

// Polygon is the area inside its corners.
func Polygon(corners ...Point) Shape {
	return func(p Point) float64 {
		nearest, sign := math.Inf(1), 1.0
		a := corners[len(corners)-1]
		for _, b := range corners {
			nearest = min(nearest, squareToSegment(p, a, b))
			if (a.Y > p.Y) != (b.Y > p.Y) && (b.Sub(a).Cross(p.Sub(a)) > 0) == (b.Y > a.Y) {
				sign = -sign
			}
			a = b
		}
		return sign * math.Sqrt(nearest)
	}
}

// Line is a stroke of the given width through points.
func Line(width float64, points ...Point) Shape {
	return func(p Point) float64 {
		nearest := math.Inf(1)
		for i := 1; i < len(points); i++ {
			nearest = min(nearest, squareToSegment(p, points[i-1], points[i]))
		}
		return math.Sqrt(nearest) - width/2
	}
}

func squareToSegment(p, a, b Point) float64 {
	edge, off := b.Sub(a), p.Sub(a)
	if length := edge.Dot(edge); length > 0 {
		off = off.Sub(edge.Mul(clamp(off.Dot(edge) / length)))
	}
	return off.Dot(off)
}

// Union is everything inside any of shapes.
func Union(shapes ...Shape) Shape {
	return func(p Point) float64 {
		d := math.Inf(1)
		for _, s := range shapes {
			if e := s(p); e < d {
				d = e
			}
		}
		return d
	}
}

// Grow moves the outline outward, which rounds its corners.
func (s Shape) Grow(by float64) Shape { return func(p Point) float64 { return s(p) - by } }

// Minus cuts another shape out of s.
func (s Shape) Minus(cut Shape) Shape { return func(p Point) float64 { return max(s(p), -cut(p)) } }

// Edge is a stroke along the outline.
func (s Shape) Edge(width float64) Shape {
	return func(p Point) float64 { return math.Abs(s(p)) - width/2 }
}

// At scales a shape drawn around the origin and moves it to centre.
func (s Shape) At(centre Point, scale float64) Shape {
	return func(p Point) float64 { return s(p.Sub(centre).Mul(1/scale)) * scale }
}

func clamp(v float64) float64 {
	// Not min and max, whose care for NaN is slow in the painters' inner loops.
	if v < 0 {
		return 0
	}
	if v > 1 {
		return 1
	}
	return v
}

// ramp rises smoothly from 0 at a to 1 at b.
func ramp(a, b, v float64) float64 {
	t := clamp((v - a) / (b - a))
	return t * t * (3 - 2*t)
}
