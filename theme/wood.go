package theme

import (
	"image/color"
	"math"
)

// Wood is a pair of timbers that go together: a dark one for frames and a pale one to play on.
type Wood string

// Woods lists the pairs, the default first.
func Woods() []Wood { return []Wood{"walnut", "cherry", "ebony"} }

// Timber is one kind of wood, by the colours of its spring and summer growth.
type Timber struct{ early, late rgb }

// Timbers returns the pair.
func (w Wood) Timbers() (dark, pale Timber) {
	timber := func(early, late uint32) Timber { return Timber{rgbOf(hex(early)), rgbOf(hex(late))} }
	switch w {
	case "cherry":
		return timber(0x9a4626, 0x5e2212), timber(0xecc394, 0xc98e5a)
	case "ebony":
		return timber(0x40332c, 0x1b1512), timber(0xe9dcc0, 0xbfa77f)
	}
	return timber(0x7d4d2b, 0x452612), timber(0xe2b878, 0xb7833f)
}

// Slab is a piece of wood.
type Slab struct {
	Shape  Shape
	Timber Timber
	// Grain maps a point to its distance along and across the fibres; see Grain.
	Grain func(Point) Point
	// Bevel is the width of the rounded edge.
	Bevel float64
}

// Grain runs the fibres at an angle. Size is the width of about six growth rings.
// Different origins give different boards from the same tree.
func Grain(origin Point, angle, size float64) func(Point) Point {
	along := Polar(1/size, angle)
	return func(p Point) Point {
		p = p.Sub(origin)
		return Point{p.Dot(along), along.Cross(p)}
	}
}

// colour is the timber at a point of its grain: growth rings bent by slow noise, under fine fibres and pores.
func (t Timber) colour(n *lattice, g Point) rgb {
	bend := n.smooth(g.X*0.19+3.3, g.Y*0.24+7.7)
	across := g.Y + 0.95*bend + 0.07*n.smooth(g.X*0.8, g.Y*1.6+40)
	streak := n.smooth(g.X*0.12+60, across*2.4)
	ring := across*6 + 1.1*streak + 1<<20
	ring -= float64(int(ring))
	// A ring darkens slowly through its year and ends sharply.
	late := ring * ring * ramp(1, 0.8, ring) * 1.5
	fibre := n.smooth(g.X*1.3, across*46)
	pore := clamp(n.smooth(g.X*9+20, across*64)*2 - 1.05)
	return t.early.mix(t.late, 0.22+0.5*late+0.2*streak+0.13*fibre+0.26*pore).times(1 + 0.05*bend)
}

// Wood paints a slab under satin varnish.
func (p *Painting) Wood(s Slab) {
	n, size := noise(), p.Size()
	p.sweep(s.Shape, math.Inf(-1), 1, func(at Point, px pixel, d, facing float64) {
		glow := at.X/size.X*0.4 + at.Y/size.Y*0.6 - 0.3
		c := s.Timber.colour(n, s.Grain(at)).times(1.07 - 0.5*glow*glow)
		if tilt := 1 + d/s.Bevel; tilt > 0 {
			c = lit(c, clamp(tilt*tilt)*facing).times(1 - 0.3*ramp(0.7, 1.05, tilt))
		}
		px.over(c, p.cover(d))
	})
}

// lit shades a varnished surface that leans toward the light (up to 1) or away from it (down to -1).
func lit(c rgb, lean float64) rgb {
	if lean < 0 {
		return c.times(1 + 0.55*lean)
	}
	shine := ramp(0.15, 0.6, lean) * ramp(1.1, 0.6, lean)
	return c.times(1 + 0.4*lean).plus(rgb{34, 29, 22}.times(shine))
}

// Groove carves a round channel of the given width along a shape's outline.
func (p *Painting) Groove(along Shape, width float64) {
	half := width / 2
	p.sweep(along, -half*1.25, half*1.25, func(_ Point, px pixel, d, facing float64) {
		x := d / half
		inside := ramp(1.16, 0.9, math.Abs(x))
		lean := -x * facing * inside
		px.set(lit(px.rgb().times(1-inside*(0.36-0.16*x*x)), 0.85*lean))
	})
}

// Seam paints a thin line along a shape's outline, such as a joint or a brass string.
func (p *Painting) Seam(along Shape, width float64, c color.NRGBA) {
	ink, opacity := rgbOf(c), float64(c.A)/255
	p.sweep(along, -width/2-1, width/2+1, func(_ Point, px pixel, d, facing float64) {
		px.over(ink.times(1+0.22*math.Abs(facing)-0.12), opacity*p.cover(math.Abs(d)-width/2))
	})
}

// Hole sinks a dimple into the wood.
func (p *Painting) Hole(centre Point, radius float64) {
	p.around(centre, radius*1.25, func(at Point, px pixel) {
		off := at.Sub(centre).Mul(1 / radius)
		r := off.Len()
		if r > 1.22 {
			return
		}
		wood, lean := px.rgb(), -off.Dot(light)
		lip := lit(wood, 0.7*lean/max(r, 1)*ramp(1.22, 1, r))
		// The near rim shades the bowl; the far wall catches the lamp.
		shade := ramp(0.7, 1.3, off.Add(light.Mul(0.52)).Len())
		bowl := wood.times((0.6 + 0.2*lean - 0.1*r*r) * (1 - 0.5*shade))
		bowl = rgb{bowl.r, bowl.g * 0.93, bowl.b * 0.84}
		px.set(lip.mix(bowl, p.cover((r-1)*radius)))
	})
}

// Engrave cuts a small shape into the wood and fills it with ink.
func (p *Painting) Engrave(shape Shape, centre Point, reach float64, ink color.NRGBA) {
	lip := light.Mul(0.9)
	p.Fill(func(at Point) float64 { return shape(at.Add(lip)) }, centre, reach+1, Fade(hex(0xfff3dc), 0.45))
	p.Fill(shape, centre, reach, ink)
}
