package theme

import (
	"image/color"
	"math"
)

// Inlay lets a coloured string into the wood along a small shape's outline, and tints the wood inside.
// A pale colour would be lost on pale wood, so it gets a stronger tint and a dark string around its own.
func (p *Painting) Inlay(shape Shape, centre Point, reach, width float64, c color.NRGBA) {
	ink, soot := rgbOf(c), rgbOf(Soot)
	tint, border := 0.24, 0.0
	if 0.3*ink.r+0.59*ink.g+0.11*ink.b > 160 {
		tint, border = 0.38, 0.85
	}
	p.around(centre, reach, func(at Point, px pixel) {
		d := shape(at)
		edge := math.Abs(d) - width/2
		px.over(ink, tint*p.cover(d))
		px.over(soot, 0.42*p.cover(edge-0.6))
		px.over(soot, border*p.cover(math.Abs(d-0.7*width)-0.55*width))
		px.over(ink, p.cover(edge))
	})
}
