package theme

// Die paints a die that shows 1 to 6, and its shadow, turned clockwise by angle.
func (p *Painting) Die(value int, centre Point, side, angle float64) {
	d := p.pen(centre, side/40, angle)
	d.shadow(39, 39, 8)
	d.box(40, 40, 8).glaze(40, cardPaper, hex(0xbfb297))
	d.box(35, 35, 8).glaze(40, cardPaper, hex(0xf1e8d2))
	if value%2 == 1 {
		d.disc(0, 0, 3.7)
	}
	// Each further two spots are one more pair across the middle.
	for _, at := range []Point{{-9.5, 9.5}, {9.5, 9.5}, {9.5, 0}}[:value/2] {
		d.disc(at.X, at.Y, 3.7).disc(-at.X, -at.Y, 3.7)
	}
	if value == 1 {
		d.fill(cardRed)
	} else {
		d.fill(cardInk)
	}
}
