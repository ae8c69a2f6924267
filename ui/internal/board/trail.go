package board

import (
	"fmt"
	"math"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"marbles/theme"
	"marbles/ui/internal/kit"
)

func (b *Board) drawTrails() (parts []fyne.CanvasObject) {
	for _, t := range b.offer.Trails {
		colour, width := theme.Fade(t.Colour, 0.25+0.5*t.Fresh), b.layout.Radius*1.15
		if t.Thin {
			width = max(1.5, width/4)
		}
		corners := b.cornersOf(t)
		for i := 1; i < len(corners); i++ {
			from, to := b.Where(corners[i-1]), b.Where(corners[i])
			parts = append(parts, &canvas.Line{Position1: from, Position2: to, StrokeColor: colour, StrokeWidth: float32(width * b.zoom)})
		}
		parts = append(parts, b.sign(footprintArt(t, b.layout.Radius), corners[0]))
	}
	return parts
}

// cornersOf leaves out the holes along a straight, where overlapping lines would show darker.
func (b *Board) cornersOf(t Trail) (corners []theme.Point) {
	for _, spot := range t.Path {
		at := b.layout.Spots[spot]
		if n := len(corners); n > 1 && corners[n-1].Sub(corners[n-2]).Unit().Dot(at.Sub(corners[n-1]).Unit()) > 0.999 {
			corners = corners[:n-1]
		}
		corners = append(corners, at)
	}
	return corners
}

// footprintArt rings the hole that a marble has left.
func footprintArt(t Trail, radius float64) kit.Art {
	side, colour := 2*math.Ceil(radius+2), theme.Fade(t.Colour, 0.45+0.55*t.Fresh)
	return kit.Art{Key: fmt.Sprintf("footprint %v %.2f", colour, radius), Size: theme.Pt(side, side), Paint: func(p *theme.Painting) {
		middle := p.Size().Mul(0.5)
		p.Fill(theme.Circle(middle, radius*0.8).Edge(max(2, radius*0.3)), middle, side, colour)
	}}
}
