package theme

import (
	"image/color"
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestEverySeatsInlayStandsOutFromEveryWood(t *testing.T) {
	const side, radius = 40, 12
	middle := Pt(side/2, side/2)
	for _, wood := range Woods() {
		_, pale := wood.Timbers()
		ground := color.NRGBA{channel(pale.early.r), channel(pale.early.g), channel(pale.early.b), 255}
		for _, c := range Colours() {
			p := NewPainting(side, side, 1)
			p.Fill(Circle(middle, side), middle, side, ground)
			p.Inlay(Circle(middle, radius), middle, side/2, 1.5, c.Glass().Body)
			best := 0.0
			for x := range side / 2 {
				best = max(best, contrast(color.NRGBA(p.Image.RGBAAt(x, x)), ground), contrast(color.NRGBA(p.Image.RGBAAt(x, side/2)), ground))
			}
			assert.Greater(t, best, 2.0, "%s on %s", c, wood)
		}
	}
}
