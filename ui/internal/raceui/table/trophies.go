package table

import (
	"image/color"
	"math"
	"slices"

	"marbles/theme"
	"marbles/ui/internal/raceui/scene"
)

// paintWreath lays a branch of laurel on each side of the winners' marbles.
func paintWreath(p *theme.Painting, colours []theme.Colour) {
	middle, n := p.Size().Mul(0.5), float64(len(colours))
	reach := middle.Y * 0.78
	radius := min(reach*0.64, (middle.X-reach)/n/1.1)
	for i, c := range colours {
		scene.PaintToken(p, c, middle.Add(theme.Pt((2*float64(i)+1-n)*1.1*radius, -2)), radius)
	}
	for _, side := range []float64{-1, 1} {
		centre := middle.Add(theme.Pt(side*(n-1)*1.1*radius, 0))
		at := func(distance, angle float64) theme.Point {
			off := theme.Polar(distance*reach, angle)
			return centre.Add(theme.Pt(side*off.X*1.1, off.Y))
		}
		for i := range 8 {
			angle := math.Pi/2 - 0.1 - 0.3*float64(i)
			p.Stroke(1.2, theme.Brass, at(1, angle+0.1), at(1, angle-0.2))
			paintLeaf(p, at(1, angle), at(1.25, angle-0.3), theme.Gold)
			paintLeaf(p, at(1, angle), at(0.84, angle-0.36), theme.Brass)
		}
	}
}

// paintLeaf paints the lens that two discs share.
func paintLeaf(p *theme.Painting, stem, tip theme.Point, c color.NRGBA) {
	middle, across := stem.Toward(tip, 0.5), tip.Sub(stem).Turn().Mul(0.55)
	radius := middle.Add(across).Dist(tip)
	a, b := theme.Circle(middle.Add(across), radius), theme.Circle(middle.Sub(across), radius)
	leaf := theme.Shape(func(at theme.Point) float64 { return max(a(at), b(at)) })
	p.Fill(leaf.Grow(0.6), middle, radius, theme.Fade(theme.Soot, 0.5))
	p.Fill(leaf, middle, radius, c)
}

// paintCup paints the cup of a series in a burst of rays, with the winners' marbles on either side.
func paintCup(p *theme.Painting, colours []theme.Colour) {
	middle, unit := p.Size().Mul(0.5), p.Size().Y/10
	at := func(x, y float64) theme.Point { return middle.Add(theme.Pt(x, y).Mul(unit)) }
	for ray := range 18 {
		angle := float64(ray) * math.Pi / 9
		p.Stroke(2, theme.Fade(theme.Gold, 0.35), middle.Add(theme.Polar(3.6*unit, angle)), middle.Add(theme.Polar(4.8*unit, angle)))
	}
	rim := theme.Box(at(0, -6.4), 9*unit, 6*unit, 0)
	cup := theme.Union(theme.Circle(at(0, -2), 2.4*unit).Minus(rim), theme.Box(at(0, -2.7), 4.8*unit, 1.4*unit, 2),
		theme.Circle(at(-2.5, -1.9), unit).Edge(unit/3), theme.Circle(at(2.5, -1.9), unit).Edge(unit/3),
		theme.Line(0.8*unit, at(0, 0), at(0, 2.4)), theme.Box(at(0, 2.9), 3.4*unit, unit, 3))
	p.Fill(cup.Grow(1), middle, 5*unit, theme.Soot)
	p.Fill(cup, middle, 5*unit, theme.Gold)
	p.Fill(theme.Star.Shape().At(at(0, -1.7), 1.2*unit), middle, 5*unit, theme.Rust)
	for i, c := range slices.Concat(colours, colours)[:max(2, len(colours))] {
		scene.PaintToken(p, c, at(float64(i%2*2-1)*(6.6+2.1*float64(i/2)), 1.4), 1.5*unit)
	}
}
