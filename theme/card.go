package theme

import (
	"image/color"
	"math"
	"strconv"
)

// Card is a playing card's picture. The zero value is the back of any card.
type Card struct {
	// Rank runs from 1, the ace, to 13, the king. A joker is 14.
	Rank int
	// Suit runs from 0 to 3: spades, hearts, diamonds, clubs.
	Suit int
	// Dim shades the card, and Crossed stamps it for discarding.
	Dim, Crossed bool
}

const (
	ace   = 1
	jack  = 11
	queen = 12
	king  = 13
	joker = 14
)

const (
	spades = iota
	hearts
	diamonds
	clubs
)

// A card is drawn around its middle, in hundredths of its width.
const (
	cardWidth, cardHeight, cardCorner = 100, 140, 7
	// CardShape is a card's height for a width of 1.
	CardShape = 1.4
	// CardMargin is how far its shadow reaches, for a width of 1.
	CardMargin = 0.05
)

var (
	cardInk   = hex(0x221c26)
	cardRed   = hex(0xc21f26)
	cardBlue  = hex(0x24508f)
	cardGreen = hex(0x1f7a58)
	cardGold  = hex(0xe9b63c)
	cardPaper = hex(0xfffcf2)
)

// Card paints a card and its shadow, turned clockwise by angle.
func (p *Painting) Card(c Card, centre Point, width, angle float64) {
	d := p.pen(centre, width/cardWidth, angle)
	d.shadow(cardWidth, cardHeight, cardCorner)
	d.box(cardWidth, cardHeight, cardCorner).glaze(cardHeight, cardPaper, hex(0xf1e8d2))
	d.box(cardWidth-0.6, cardHeight-0.6, cardCorner).stroke(0.6, hex(0xb9ab8e))
	switch {
	case c.Rank == 0:
		d.cardBack()
	case c.Rank == joker:
		d.jester()
	case c.Rank >= jack:
		d.court(c)
		d.indices(c)
	default:
		d.pips(c)
		d.indices(c)
	}
	if c.Dim {
		d.box(cardWidth, cardHeight, cardCorner).fill(Fade(hex(0x2e2c1c), 0.33))
	}
	if c.Crossed {
		d.disc(33, -53, 13).fill(cardPaper)
		d.disc(33, -53, 11.5).fill(cardInk)
		d.corners(28.5, -57.5, 37.5, -48.5).corners(37.5, -57.5, 28.5, -48.5).stroke(3, cardPaper)
	}
}

func (c Card) ink() color.NRGBA {
	if c.Suit == hearts || c.Suit == diamonds {
		return cardRed
	}
	return cardInk
}

func (d pen) indices(c Card) {
	name, named := map[int]string{ace: "A", jack: "J", queen: "Q", king: "K"}[c.Rank]
	if !named {
		name = strconv.Itoa(c.Rank)
	}
	d.twice(func() {
		d.letters(name, -37.5, -46, 26, 20).fill(c.ink())
		d.at(-37.5, -32.5, 6.4, 0, func() { d.suit(c.Suit).fill(c.ink()) })
	})
}

// suit traces a suit's sign, reaching about 1 from the origin.
func (d pen) suit(suit int) pen {
	// lobes is a heart, or with -1 a spade's blade.
	lobes := func(up, tip, dip float64) {
		d.MoveTo(0, tip*up)
		d.CubicTo(0.3, 0.5*up, 0.95, 0.1*up, 0.95, (dip+0.05)*up)
		d.CubicTo(0.95, (dip-0.62)*up, 0.12, (dip-0.66)*up, 0, dip*up)
		d.CubicTo(-0.12, (dip-0.66)*up, -0.95, (dip-0.62)*up, -0.95, (dip+0.05)*up)
		d.CubicTo(-0.95, 0.1*up, -0.3, 0.5*up, 0, tip*up)
		d.ClosePath()
	}
	switch suit {
	case hearts:
		lobes(1, 1.05, -0.48)
		return d
	case diamonds:
		return d.curve(0, -1.1, 0, -1.1, 0.34, -0.48, 0.84, 0, 0.84, 0, 0.34, 0.48, 0, 1.1, 0, 1.1, -0.34, 0.48, -0.84, 0, -0.84, 0, -0.34, -0.48)
	case spades:
		lobes(-1, 1.1, -0.26)
		return d.curve(0, 0, 0, 0, -0.06, 0.8, -0.42, 1.08, -0.42, 1.08, 0.42, 1.08, 0.42, 1.08, 0.06, 0.8)
	}
	d.disc(0, -0.56, 0.47).disc(-0.53, 0.2, 0.47).disc(0.53, 0.2, 0.47).disc(0, 0, 0.25)
	return d.curve(0, 0, 0, 0, 0.06, 0.8, 0.42, 1.08, 0.42, 1.08, -0.42, 1.08, -0.42, 1.08, -0.06, 0.8)
}

// pipRows gives the heights, from -1 to 1, of a rank's pips in the two outer columns and in the middle one.
var pipRows = [...]struct{ outer, middle []float64 }{
	2:  {nil, []float64{-1, 1}},
	3:  {nil, []float64{-1, 0, 1}},
	4:  {[]float64{-1, 1}, nil},
	5:  {[]float64{-1, 1}, []float64{0}},
	6:  {[]float64{-1, 0, 1}, nil},
	7:  {[]float64{-1, 0, 1}, []float64{-0.5}},
	8:  {[]float64{-1, 0, 1}, []float64{-0.5, 0.5}},
	9:  {[]float64{-1, -0.34, 0.34, 1}, []float64{0}},
	10: {[]float64{-1, -0.34, 0.34, 1}, []float64{-0.67, 0.67}},
}

func (d pen) pips(c Card) {
	if c.Rank == ace {
		d.disc(0, 0, 30).stroke(1.1, cardGold)
		for i := range 24 {
			at := Polar(33.5, float64(i)*math.Pi/12)
			d.disc(at.X, at.Y, 0.7+0.6*float64(i%2))
		}
		d.fill(cardGold)
		d.at(0, 0, 20, 0, func() { d.suit(c.Suit).fill(c.ink()) })
		return
	}
	pip := func(x, row float64) {
		angle := 0.0
		if row > 0 {
			angle = math.Pi
		}
		d.at(x, row*43, 9.2, angle, func() { d.suit(c.Suit).fill(c.ink()) })
	}
	for _, row := range pipRows[c.Rank].outer {
		pip(-16.5, row)
		pip(16.5, row)
	}
	for _, row := range pipRows[c.Rank].middle {
		pip(0, row)
	}
}

// cardBack is a trellis around a start's cross of five marbles.
func (d pen) cardBack() {
	wine := hex(0x7c1622)
	d.box(90, 130, 4).glaze(cardHeight, hex(0x9c1f2b), wine)
	for row := -5; row <= 5; row++ {
		for column := -3; column <= 3; column++ {
			x, y := float64(column)*11.2, float64(row)*11
			d.corners(x, y-5.5, x+5.6, y, x, y+5.5, x-5.6, y)
		}
	}
	d.stroke(0.6, Fade(Brass, 0.6))
	d.box(83, 123, 2).stroke(1.2, Brass)
	d.disc(0, 0, 27).fill(wine)
	d.disc(0, 0, 27).stroke(1.4, Brass)
	d.disc(0, 0, 24).stroke(0.6, Brass)
	for _, at := range []Point{{0, -14}, {-14, 0}, {}, {14, 0}, {0, 14}} {
		d.marble(Glass{Body: cardGold, Swirl: Ivory, Twist: at.X + 2*at.Y}, at.X, at.Y, 5.8)
	}
}
