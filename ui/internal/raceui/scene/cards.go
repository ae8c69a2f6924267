package scene

import (
	"fmt"
	"image/color"
	"math"

	"fyne.io/fyne/v2"

	"marbles/game/race"
	"marbles/theme"
	"marbles/ui/internal/kit"
)

// FaceOf is a card's picture. That of NoCard is the back.
func FaceOf(c race.Card) theme.Card { return theme.Card{Rank: int(c.Rank()), Suit: int(c.Suit())} }

// FaceOfRank is a picture that stands for all the cards of a rank.
func FaceOfRank(r race.Rank) theme.Card { return theme.Card{Rank: int(r), Suit: int(r) % 4} }

// CardRoom is the size of the picture of a card of some width, with its shadow.
func CardRoom(width float64) theme.Point {
	margin := 2 * theme.CardMargin * width
	return theme.Pt(math.Round(width+margin), math.Round(width*theme.CardShape+margin))
}

// CardWidthIn is the width of the largest card whose picture fits a size.
func CardWidthIn(room theme.Point) float64 {
	return min(room.X/(1+2*theme.CardMargin), room.Y/(theme.CardShape+2*theme.CardMargin))
}

// CardKey names a card's picture in the gallery.
func CardKey(c theme.Card) string { return fmt.Sprint("card ", c) }

// CardPainter paints a card as large as fits.
func CardPainter(c theme.Card) func(*theme.Painting, theme.Look) {
	return func(p *theme.Painting, _ theme.Look) { p.Card(c, p.Size().Mul(0.5), CardWidthIn(p.Size()), 0) }
}

// cardArt is a card for a sprite.
func cardArt(c theme.Card, room theme.Point) kit.Art {
	return kit.Art{Key: CardKey(c), Size: room, Paint: func(p *theme.Painting) { CardPainter(c)(p, theme.Look{}) }}
}

// SizeOf is a painting's size as a widget's.
func SizeOf(p theme.Point) fyne.Size { return fyne.NewSize(float32(p.X), float32(p.Y)) }

// CentreAt gives o a size and puts its middle at a position, on whole units so that it stays sharp.
func CentreAt(o fyne.CanvasObject, at fyne.Position, size fyne.Size) {
	o.Resize(size)
	o.Move(fyne.NewPos(float32(int(at.X-size.Width/2)), float32(int(at.Y-size.Height/2))))
}

// Between goes a fraction of the way from one position to another, starting and stopping gently.
func Between(from, to fyne.Position, t float32) fyne.Position {
	t = max(0, min(1, t))
	t *= t * (3 - 2*t)
	return fyne.NewPos(from.X+(to.X-from.X)*t, from.Y+(to.Y-from.Y)*t)
}

// PaintIndex paints a card as nothing but its rank, which reads where pips would not. With no card it paints its empty place.
func PaintIndex(p *theme.Painting, c race.Card, at theme.Point, width float64) {
	card := theme.Box(at, width, width*1.32, width/7)
	if c == race.NoCard {
		p.Fill(card.Edge(0.8), at, width, theme.Fade(theme.Ivory, 0.2))
		return
	}
	ink := theme.Soot
	if c.Suit() == race.Hearts || c.Suit() == race.Diamonds {
		ink = color.NRGBA{R: 0xb0, G: 0x1c, B: 0x1c, A: 0xff}
	}
	rank := c.Rank().String()
	p.Fill(card.Grow(0.7), at, width, theme.Fade(theme.Soot, 0.6))
	p.Fill(card, at, width, theme.Ivory)
	p.Letter(rank, at, width*(1.16-0.21*float64(len(rank))), ink)
}
