package theme

import (
	"image/color"
	"math"
)

// Inlay lets a coloured string into the wood along a small shape's outline, and tints the wood inside.
func (p *Painting) Inlay(shape Shape, centre Point, reach, width float64, c color.NRGBA) {
	ink, soot := rgbOf(c), rgbOf(Soot)
	p.around(centre, reach, func(at Point, px pixel) {
		d := shape(at)
		edge := math.Abs(d) - width/2
		px.over(ink, 0.24*p.cover(d))
		px.over(soot, 0.42*p.cover(edge-0.6))
		px.over(ink, p.cover(edge))
	})
}
