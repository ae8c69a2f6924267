package theme

import (
	"image/color"
	"math"
)

var cardSkin = hex(0xf8d9b8)

// courtColours is what one suit's court wears.
type courtColours struct{ robe, trim, hair color.NRGBA }

var suitColours = [...]courtColours{
	spades:   {cardBlue, cardRed, hex(0x4a3a34)},
	hearts:   {cardRed, cardBlue, hex(0xd9952c)},
	diamonds: {cardRed, cardGreen, hex(0x9a4a20)},
	clubs:    {cardGreen, cardRed, hex(0x6e4424)},
}

// court paints a jack, a queen or a king, once from each end.
func (d pen) court(c Card) {
	l := suitColours[c.Suit]
	d.box(53, 124, 3).fill(hex(0xf7e9c4))
	d.twice(func() {
		d.robe(l)
		d.at(0, -35, 1.16, 0, func() {
			switch c.Rank {
			case jack:
				d.jack(l)
			case queen:
				d.queen(l)
			default:
				d.king(l)
			}
		})
	})
	d.box(53, 5, 0.1).inked(cardGold)
	d.box(53, 124, 3).stroke(0.9, cardInk)
	d.disc(0, 0, 8).inked(cardPaper)
	d.at(0, 0, 4.8, 0, func() { d.suit(c.Suit).fill(c.ink()) })
}

func (d pen) robe(l courtColours) {
	d.curve(-26.5, 0, -26.5, 0, -26.5, -10, -26.5, -10, -22, -21, 0, -25, 22, -21, 26.5, -10, 26.5, -10, 26.5, 0, 26.5, 0).inked(l.robe)
	d.corners(-11, -22, 11, -22, 6, 0, -6, 0).inked(l.trim)
	d.mirrored(func() {
		d.corners(10, -22.5, 16, -21, 11.5, 0, 6, 0).inked(cardPaper)
		d.disc(12.2, -17, 0.9).disc(11, -11.5, 0.9).disc(9.8, -6, 0.9).fill(cardInk)
		d.bow(19, -17, 17, -10, 17, -2).bow(23.5, -13, 22, -8, 22, -2).stroke(1.2, cardGold)
	})
}

// face is drawn around the bridge of the nose, about 18 wide and 24 tall.
func (d pen) face(lips color.NRGBA) {
	d.corners(-3.6, 6, 3.6, 6, 4.4, 12.5, 0, 15, -4.4, 12.5).inked(cardSkin)
	d.curve(-8.6, -12, 8.6, -12, 9, 3, 4, 11, -4, 11, -9, 3).inked(cardSkin)
	d.mirrored(func() {
		d.disc(5, 3, 1.9).fill(Fade(cardRed, 0.2))
		d.bow(1.6, -3.6, 3.8, -5.2, 6.2, -3.6).bow(1.9, -1.2, 3.9, -2.9, 5.9, -1.1).stroke(0.6, cardInk)
		d.disc(3.8, -1.1, 0.95).fill(cardInk)
	})
	d.bow(0.3, -1, 1.9, 3.6, -0.7, 3.4).stroke(0.5, cardInk)
	d.bow(-2.3, 6.2, 0, 7.8, 2.3, 6.2).stroke(1, lips)
}

func (d pen) king(l courtColours) {
	silver := hex(0xe9e4dc)
	d.mirrored(func() { d.curve(4, -10, 11, -10, 11.5, 0, 15.5, 8, 9, 11, 4, 6).inked(silver) })
	d.face(cardRed)
	d.curve(-8.6, 1, -8.6, 1, -5, 8, 0, 8.4, 5, 8, 8.6, 1, 8.6, 1, 9.5, 12, 0, 20, 0, 20, -9.5, 12).inked(silver)
	d.mirrored(func() {
		d.curve(0, 4.2, 0, 4.2, 4, 3.6, 7.4, 7.4, 7.4, 7.4, 2, 7).inked(silver)
		d.bow(3.6, 10, 3.8, 13, 2, 15.5).stroke(0.45, cardInk)
	})
	d.curve(-10, -9, -11, -19, 0, -20, 11, -19, 10, -9).inked(l.trim)
	d.corners(-9.6, -7, -13, -19, -6.2, -13, 0, -20, 6.2, -13, 13, -19, 9.6, -7).inked(cardGold)
	d.corners(-10.4, -10, 10.4, -10, 9.6, -6.4, -9.6, -6.4).inked(cardGold)
	d.disc(-13, -19, 1.6).disc(0, -20.4, 1.6).disc(13, -19, 1.6).inked(cardPaper)
	d.disc(-5.6, -8.2, 1).disc(5.6, -8.2, 1).disc(0, -8.2, 1).disc(0, -13.4, 1.6).fill(l.robe)
}

func (d pen) queen(l courtColours) {
	d.curve(0, -16, 12, -12, 12, 2, 17, 14, 9, 19, 0, 8, -9, 19, -17, 14, -12, 2, -12, -12).inked(l.hair)
	d.curve(-8, 11, -8, 11, 8, 11, 8, 11, 6, 19, -6, 19).inked(cardSkin)
	d.at(0, 0, 0.94, 0, func() { d.face(cardRed) })
	d.mirrored(func() {
		d.curve(0, -9.5, 0, -9.5, 3, -5.4, 8, -5, 9, 2, 9, 2, 11.5, -8, 4, -13).inked(l.hair)
		d.bow(11, 3, 11, 9, 13, 13).stroke(0.45, cardInk)
		d.disc(4.6, 13.2, 1).disc(2.5, 14.8, 1).inked(cardPaper)
	})
	d.disc(0, 15.8, 1.4).inked(cardGold)
	d.corners(-8, -9.6, -11, -17, -6, -14, -4.6, -19, -2.2, -14.6, 0, -20.5, 2.2, -14.6, 4.6, -19, 6, -14, 11, -17, 8, -9.6, 0, -11).inked(cardGold)
	d.disc(-11, -17.4, 1.2).disc(0, -20.8, 1.2).disc(11, -17.4, 1.2).inked(l.robe)
}

func (d pen) jack(l courtColours) {
	d.mirrored(func() {
		d.curve(3, -10, 11, -10, 11, 0, 14, 7, 8, 10, 3, 5).inked(l.hair)
		d.corners(0, 15, 4, 9.5, 10, 11.5, 6.5, 18).inked(cardPaper)
	})
	d.face(hex(0x9a4a3a))
	d.curve(2, -12, 2, -12, 4, -22, 14, -23, 21, -15, 21, -15, 13, -18).inked(cardPaper)
	d.bow(4, -14, 10, -24, 19, -16.6).stroke(0.45, cardInk)
	d.curve(-10, -7, -18, -10, -12, -19, 4, -18, 13, -13, 10, -7).inked(l.trim)
	d.corners(-10, -9.4, 10, -10.4, 9.6, -7, -9.4, -6).inked(cardGold)
	d.disc(4.6, -11.4, 2.1).inked(l.robe)
}

// jester is the joker, whose bells are marbles.
func (d pen) jester() {
	purple := hex(0x6b2f8f)
	d.twice(func() {
		for i, letter := range "JOKER" {
			// The J hangs below the line, so it starts higher.
			d.letters(string(letter), -41, -56+11.5*float64(i)+2.5*min(1, float64(i)), 13.5, 12)
		}
		d.fill(purple)
	})
	d.disc(0, 2, 33).fill(hex(0xf7e9c4))
	d.disc(0, 2, 33).stroke(1.1, cardGold)
	d.at(0, 3, 1.62, 0, func() {
		for i, c := range []color.NRGBA{cardGold, cardGold, cardGreen, cardGreen, purple} {
			turn := [...]float64{-1, 1, -0.5, 0.5, 0}[i]
			d.at(0, 7, 1, turn, func() {
				d.curve(-4, 2, -4, 2, -6, 11, 0, 20, 0, 20, 6, 11, 4, 2, 4, 2).inked(c)
				d.disc(0, 20.5, 1.6).inked(cardRed)
			})
		}
		d.face(cardSkin)
		d.curve(-4.6, 4.8, -4.6, 4.8, 0, 6, 4.6, 4.8, 4.6, 4.8, 2.4, 9, -2.4, 9).inked(cardRed)
		d.curve(-5, -8, -5, -8, -7, -22, 2, -32, 9, -30, 9, -30, 3, -25, 5, -8, 5, -8).inked(cardGold)
		horn := func(c color.NRGBA) {
			d.curve(0, -7, 0, -7, 2, -20, 15, -24, 19, -12, 19, -12, 13, -17, 9.4, -6, 9.4, -6).inked(c)
		}
		horn(purple)
		d.Push()
		d.Scale(-1, 1)
		horn(cardGreen)
		d.Pop()
		d.curve(-9.8, -5, -9.8, -5, -9.8, -8.6, -9.8, -8.6, 0, -11, 9.8, -8.6, 9.8, -8.6, 9.8, -5, 9.8, -5, 0, -7.4).inked(cardRed)
		for i, at := range []Point{{-18, -9.6}, {10.6, -30}, {18.6, -9.6}} {
			d.marble(MarbleSet("carnival").Glass(i), at.X, at.Y, 3.3)
		}
	})
	for _, x := range []float64{-14, 0, 14} {
		d.at(x, 57-math.Abs(x)/5, 3.4, 0, func() { d.suit(diamonds).fill(cardGold) })
	}
}
