package theme

import (
	"image/color"
	"math"

	"github.com/fogleman/gg"
	"golang.org/x/image/font"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"
)

// pen draws curves and letters that can be scaled and turned, which is what cards and dice are made of.
type pen struct {
	*gg.Context
	on *Painting
}

// pen puts the origin at centre, turned by angle, with the given length as its unit.
func (p *Painting) pen(centre Point, unit, angle float64) pen {
	c := gg.NewContextForRGBA(p.Image)
	c.Translate(centre.X*p.Scale, centre.Y*p.Scale)
	c.Rotate(angle)
	c.Scale(unit*p.Scale, unit*p.Scale)
	return pen{c, p}
}

// pixels is how many of them one unit covers.
func (d pen) pixels() float64 {
	return Pt(d.TransformPoint(1, 0)).Dist(Pt(d.TransformPoint(0, 0)))
}

// at runs draw with the origin moved, the unit scaled and the axes turned.
func (d pen) at(x, y, scale, angle float64, draw func()) {
	d.Push()
	d.Translate(x, y)
	d.Rotate(angle)
	d.Scale(scale, scale)
	draw()
	d.Pop()
}

// twice draws one end of a card and then the other, upside down.
func (d pen) twice(draw func()) {
	draw()
	d.at(0, 0, 1, math.Pi, draw)
}

// mirrored draws the right half of something and then its reflection.
func (d pen) mirrored(draw func()) {
	draw()
	d.Push()
	d.Scale(-1, 1)
	draw()
	d.Pop()
}

// curve traces a closed outline that bends smoothly near each x, y pair. A pair given twice is a corner.
func (d pen) curve(xy ...float64) pen {
	n := len(xy)
	d.MoveTo((xy[n-2]+xy[0])/2, (xy[n-1]+xy[1])/2)
	for i := 0; i < n; i += 2 {
		d.QuadraticTo(xy[i], xy[i+1], (xy[i]+xy[(i+2)%n])/2, (xy[i+1]+xy[(i+3)%n])/2)
	}
	d.ClosePath()
	return d
}

// corners traces a polygon.
func (d pen) corners(xy ...float64) pen {
	d.NewSubPath()
	for i := 0; i < len(xy); i += 2 {
		d.LineTo(xy[i], xy[i+1])
	}
	d.ClosePath()
	return d
}

// bow traces an open curve from the first point to the last, bent toward the middle one.
func (d pen) bow(x0, y0, x1, y1, x2, y2 float64) pen {
	d.MoveTo(x0, y0)
	d.QuadraticTo(x1, y1, x2, y2)
	return d
}

func (d pen) disc(x, y, radius float64) pen {
	d.DrawCircle(x, y, radius)
	return d
}

// box traces a rectangle around the origin.
func (d pen) box(width, height, corner float64) pen {
	d.DrawRoundedRectangle(-width/2, -height/2, width, height, corner)
	return d
}

func (d pen) fill(c color.NRGBA) {
	d.SetColor(c)
	d.Fill()
}

func (d pen) stroke(width float64, c color.NRGBA) {
	d.SetColor(c)
	d.SetLineWidth(width * d.pixels())
	d.Stroke()
}

// inked fills the traced shape and outlines it, as a woodcut would.
func (d pen) inked(c color.NRGBA) {
	d.SetColor(c)
	d.FillPreserve()
	d.stroke(0.7, cardInk)
}

// glaze fills the traced shape with a colour that changes from its top to its bottom, height apart.
func (d pen) glaze(height float64, top, bottom color.NRGBA) {
	x0, y0 := d.TransformPoint(-height/5, -height/2)
	x1, y1 := d.TransformPoint(height/5, height/2)
	shade := gg.NewLinearGradient(x0, y0, x1, y1)
	shade.AddColorStop(0, top)
	shade.AddColorStop(1, bottom)
	d.SetFillStyle(shade)
	d.Fill()
}

// shadow paints what a box that lies on the table casts.
func (d pen) shadow(width, height, corner float64) {
	d.at(0.8, 1.8, 1, 0, func() {
		for spread := range 3 {
			by := 2.6 * float64(spread)
			d.box(width+by, height+by, corner+by/2).fill(Fade(hex(0), 0.2-0.06*float64(spread)))
		}
	})
}

func (d pen) marble(g Glass, x, y, radius float64) {
	d.on.Marble(g, Pt(d.TransformPoint(x, y)).Mul(1/d.on.Scale), radius*d.pixels()/d.on.Scale, 0)
}

// letters traces text in Serif, centred on x, standing on y, and squeezed if it is wider than most.
func (d pen) letters(text string, x, y, size, most float64) pen {
	const em = 1024
	var (
		buffer   sfnt.Buffer
		segments []sfnt.Segment
		advance  fixed.Int26_6
	)
	for _, r := range text {
		// A letter that the font lacks comes back empty, and is left out.
		glyph, _ := serif().GlyphIndex(&buffer, r)
		outline, _ := serif().LoadGlyph(&buffer, glyph, em, nil)
		for _, s := range outline {
			for i := range s.Args {
				s.Args[i].X += advance
			}
			segments = append(segments, s)
		}
		width, _ := serif().GlyphAdvance(&buffer, glyph, em, font.HintingNone)
		advance += width
	}
	across := min(size/em, most/float64(advance))
	for _, s := range segments {
		var p [3]Point
		for i, a := range s.Args {
			p[i] = Pt(x+float64(a.X-advance/2)*across, y+float64(a.Y)*size/em)
		}
		switch s.Op {
		case sfnt.SegmentOpMoveTo:
			d.MoveTo(p[0].X, p[0].Y)
		case sfnt.SegmentOpLineTo:
			d.LineTo(p[0].X, p[0].Y)
		case sfnt.SegmentOpQuadTo:
			d.QuadraticTo(p[0].X, p[0].Y, p[1].X, p[1].Y)
		case sfnt.SegmentOpCubeTo:
			d.CubicTo(p[0].X, p[0].Y, p[1].X, p[1].Y, p[2].X, p[2].Y)
		}
	}
	return d
}
