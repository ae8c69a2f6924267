package table

import (
	"unicode/utf8"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"

	"marbles/game/race"
	"marbles/theme"
	"marbles/ui/internal/app"
	"marbles/ui/internal/kit"
	"marbles/ui/internal/raceui/scene"
	"marbles/ui/internal/words"
)

// shownCard is one card of the hand as it is to be shown. The zero value is a card face down.
type shownCard struct {
	card         race.Card
	caption      string
	dim, crossed bool
	// raised marks a card that is picked, or that would make the move which is meant.
	raised bool
	// drawn marks the card that has come since its owner last played.
	drawn bool
}

// cardView is a card of the hand. Its caption is placed by the hand, since it stays put while the card moves.
type cardView struct {
	widget.BaseWidget
	shownCard
	picture *kit.Picture
	text    *kit.Text
}

func newCardView(env *app.Env, zoom float32) *cardView {
	v := &cardView{picture: kit.NewPicture(env, "", nil), text: newCaption("", zoom)}
	v.ExtendBaseWidget(v)
	return v
}

func newCaption(text string, zoom float32) *kit.Text {
	return kit.NewText(text, kit.Style{Size: 12 * zoom, Lines: 1, Align: fyne.TextAlignCenter})
}

func (v *cardView) set(c shownCard) {
	face, ink := scene.FaceOf(c.card), kit.Ivory
	face.Dim, face.Crossed, v.shownCard = c.dim, c.crossed, c
	if c.raised {
		ink = kit.Gilt
	}
	key, paint := scene.CardKey(face), scene.CardPainter(face)
	if c.drawn {
		key, paint = key+words.L("new"), tagged(paint, words.L("new"))
	}
	v.picture.Set(key, paint)
	v.text.Say(c.caption, ink)
}

// Label is the card's rank as a position writes it, or empty for a card face down.
func (v *cardView) Label() string { return v.card.Rank().String() }

// CreateRenderer is part of fyne.Widget.
func (v *cardView) CreateRenderer() fyne.WidgetRenderer {
	return &kit.Renderer{Parts: kit.Fixed(v.picture), Arrange: v.picture.Resize, Redraw: v.picture.Refresh}
}

// tagged pins a word to a card's top right corner, where it has no index.
func tagged(card func(*theme.Painting, theme.Look), word string) func(*theme.Painting, theme.Look) {
	return func(p *theme.Painting, look theme.Look) {
		card(p, look)
		width := scene.CardWidthIn(p.Size())
		size := theme.Pt(width*(0.14+0.1*float64(utf8.RuneCountInString(word))), width*0.24)
		at := p.Size().Mul(0.5).Add(theme.Pt(width*0.53-size.X/2, -width*theme.CardShape/2+size.Y*0.42))
		tag := theme.Box(at, size.X, size.Y, size.Y/2)
		p.Fill(tag.Grow(0.8), at, width, theme.Fade(theme.Soot, 0.7))
		p.Fill(tag, at, width, theme.Gold)
		p.Letter(word, at, size.Y*0.82, theme.Soot)
	}
}
