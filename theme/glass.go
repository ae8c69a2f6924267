package theme

import (
	"image/color"
	"math"
)

// Glass is what one marble is made of.
type Glass struct {
	Body, Swirl color.NRGBA
	// Twist turns the swirl, in radians, so that no two marbles need look alike.
	Twist float64
	// Symbol, if any, takes the swirl's place.
	Symbol Symbol
}

// MarbleSet is a bag of solitaire marbles.
type MarbleSet string

// MarbleSets lists the bags, the default first.
func MarbleSets() []MarbleSet { return []MarbleSet{"ocean", "ember", "jade", "carnival"} }

// Glass is the nth marble of the bag. There are twelve different ones.
func (s MarbleSet) Glass(n int) Glass {
	n = n * 7 % 12
	bodies, swirl := []uint32{0x0f66c8, 0x0a78c4, 0x1858c4}, uint32(0xdff3ff)
	switch s {
	case "ember":
		bodies, swirl = []uint32{0xc8261c, 0xd03c12, 0xb81c2c}, 0xffd970
	case "jade":
		bodies, swirl = []uint32{0x0b8f5c, 0x0a8a70, 0x1c9448}, 0xeaffd8
	case "carnival":
		bodies, swirl = []uint32{0xcc2222, 0x1464cc, 0xe09a00, 0x0c9458, 0x8a36c0, 0x0c9cb0}, 0xfffaf0
	}
	return Glass{Body: hex(bodies[n%len(bodies)]), Swirl: hex(swirl), Twist: float64(n) * 2.4}
}

// Marble paints a marble and its shadow. Lift runs from 0, at rest, to 1, in the hand.
func (p *Painting) Marble(g Glass, centre Point, radius, lift float64) {
	body, symbol := rgbOf(g.Body), g.Symbol.Shape()
	cast := light.Mul(-0.42 - 0.34*lift)
	p.around(centre, radius*ShadowReach(lift), func(at Point, px pixel) {
		off := at.Sub(centre).Mul(1 / radius)
		r := off.Len()
		cover := p.cover((r - 1) * radius)
		if cover < 1 {
			px.over(body.times(0.1), (0.66-0.22*lift)*ramp(1.14+0.04*lift, 0.6, off.Dist(cast)))
			// The glass gathers the lamp into a coloured spot within its own shadow.
			px.over(body.times(1.35), (0.5-0.2*lift)*ramp(0.42, 0.05, off.Dist(cast.Add(light.Mul(-0.55+0.2*lift)))))
		}
		if cover > 0 {
			px.over(g.shade(off, min(r, 1), symbol, 1/(radius*p.Scale)), cover)
		}
	})
}

// ShadowReach is how far a marble's shadow extends to the right and downward, in radii.
func ShadowReach(lift float64) float64 { return 1.5 + 0.32*lift }

// shade is the colour of the ball at an offset r from its centre, in radii. blur is a pixel's width.
func (g Glass) shade(off Point, r float64, symbol Shape, blur float64) rgb {
	body, z := rgbOf(g.Body), math.Sqrt(1-r*r)
	// Light passes through and pools on the far side.
	pool := ramp(0.95, 0, off.Dist(light.Mul(-0.52)))
	c := body.times(0.36 + 0.42*z + 0.62*pool).plus(white.times(0.2 * pool * pool * pool))
	if g.Symbol == NoSymbol {
		c = g.swirl(c, off, z, pool)
	} else {
		c = body.times(0.5+0.42*z).mix(c, 0.6).mix(rgbOf(g.Swirl), 0.95*clamp(0.5-symbol(off.Mul(1/0.52))*0.52/blur))
	}
	// The surface mirrors the room: the wood at the rim, a window above, the lamp itself.
	c = c.times(1 - 0.45*ramp(0.8, 1, r)).plus(rgb{70, 60, 48}.times(ramp(0.84, 0.96, r) * ramp(1.02, 0.95, r) * clamp(-off.Dot(light))))
	c = c.mix(white, 0.24*ramp(0.15, 0.85, off.Dot(light))*ramp(0.9, 0.8, r))
	spot := off.Sub(light.Mul(0.56))
	glint := Point{spot.Dot(light) * 1.35, spot.Cross(light) * 0.9}.Len()
	return c.mix(white, clamp(0.95*ramp(0.16+blur, 0.09, glint)+0.22*ramp(0.42, 0, glint)))
}

// swirl draws a cat's eye: three twisted vanes on one axis, swollen by the ball's lens.
func (g Glass) swirl(c rgb, off Point, z, pool float64) rgb {
	axis := Polar(1, g.Twist)
	seen := off.Mul(1.28 - 0.34*z)
	u, v := seen.Dot(axis), axis.Cross(seen)
	taper := 1 - u*u
	if taper <= 0 {
		return c
	}
	v -= 0.24 * taper * math.Sin(3*u+g.Twist*1.7)
	for vane := range 3 {
		sin, cos := math.Sincos(2.1*u + g.Twist + float64(vane)*2*math.Pi/3)
		edge := 0.4 * taper * sin
		t := v / edge
		if !(t > -0.2 && t < 1.2) {
			continue
		}
		tint := rgbOf(g.Swirl).mix(rgbOf(g.Body).times(1.5), 0.28*float64(vane))
		soft := 0.035 / math.Abs(edge)
		opacity := clamp(t/soft+0.5) * clamp((1-t)/soft+0.5) * ramp(1.2, 1, t) * ramp(-0.2, 0, t)
		c = c.mix(tint.times(0.8+0.15*cos+0.2*pool), opacity*(0.34+0.4*t*t+0.16*cos)*ramp(0, 0.3, taper))
	}
	return c
}
