package scene

import (
	"fmt"
	"slices"

	"marbles/game"
	"marbles/game/race/bot"
	"marbles/theme"
	"marbles/ui/internal/app"
	"marbles/ui/internal/kit"
)

// NewMarble is a picture of one marble of a colour, as large as fits.
func NewMarble(env *app.Env, c theme.Colour) *kit.Picture {
	return kit.NewPicture(env, "marble "+string(c), func(p *theme.Painting, _ theme.Look) {
		size := p.Size()
		PaintToken(p, c, size.Mul(0.5), min(size.X, size.Y)*0.38)
	})
}

// PaintToken paints a marble with a rim, so that even a black one shows on a dark panel.
func PaintToken(p *theme.Painting, c theme.Colour, centre theme.Point, radius float64) {
	p.Marble(c.Glass(), centre, radius, 0)
	p.Fill(theme.Circle(centre, radius).Edge(0.9), centre, radius+1, theme.Fade(theme.Brass, 0.6))
}

// EmblemOf is that of the character in a seat, if there is one.
func EmblemOf(p game.Player) theme.Emblem {
	if c, is := bot.CharacterOf(p); is {
		return theme.Acorn + theme.Emblem(slices.Index(bot.Cast(), c))
	}
	return theme.NoEmblem
}

// NewPortrait is a picture of a character's emblem, or of anyone else's marble, as large as fits.
func NewPortrait(env *app.Env, p game.Player) *kit.Picture {
	e := EmblemOf(p)
	if e == theme.NoEmblem {
		return NewMarble(env, theme.Colour(p.Colour))
	}
	return kit.NewPicture(env, fmt.Sprint("emblem ", e), func(on *theme.Painting, _ theme.Look) {
		size := on.Size()
		on.Emblem(e, size.Mul(0.5), min(size.X, size.Y)*0.48)
	})
}
