package lobby

import (
	"image"
	"image/color"
	"image/draw"

	"marbles/game/race"
	"marbles/theme"
	"marbles/ui/internal/phone"
	"marbles/ui/internal/raceui/outline"
	"marbles/ui/internal/raceui/scene"
)

// The pictures' sizes in pixels, which keep a page's first load under 200 KB.
const (
	boardScale  = 2.4
	cardWidth   = 155
	marbleWidth = 80
)

// art paints for phones with the window's own painters.
type art struct {
	look  theme.Look
	panel theme.Palette
}

func (a art) Palette() phone.Palette {
	p := a.panel
	palette := phone.Palette{
		"felt": a.look.Felt.Colour(), "panel": p.Panel, "raised": p.Raised, "hover": p.Hover, "text": p.Text, "disabled": p.Disabled,
		"accent": p.Accent, "on-accent": p.OnAccent, "focus": p.Focus,
		"brass": theme.Brass, "gold": theme.Gold, "ivory": theme.Ivory, "soot": theme.Soot, "leaf": theme.Leaf, "ember": theme.Ember,
	}
	for _, c := range theme.Colours() {
		palette[string(c)] = c.Glass().Body
	}
	return palette
}

func (art) Colours() []string {
	var names []string
	for _, c := range theme.Colours() {
		names = append(names, string(c))
	}
	return names
}

// primed is a painting with no transparency, which a JPEG lacks.
func primed(width, height, scale float64, ground color.NRGBA) *theme.Painting {
	p := theme.NewPainting(width, height, scale)
	draw.Draw(p.Image, p.Image.Rect, image.NewUniform(ground), image.Point{}, draw.Src)
	return p
}

func (art) Marbles() image.Image {
	colours := theme.Colours()
	p := primed(float64(len(colours)), 1, marbleWidth, theme.Soot)
	for i, c := range colours {
		p.Marble(c.Glass(), theme.Pt(float64(i)+0.5, 0.5), 0.5, 0)
	}
	return p.Image
}

func (art) Card(c race.Card) image.Image {
	p := primed(cardWidth, cardWidth*theme.CardShape, 1, theme.Ivory)
	p.Card(scene.FaceOf(c), p.Size().Mul(0.5), cardWidth, 0)
	return p.Image
}

func (a art) Plan(board race.Board, bottom race.Seat, colours []string) phone.Plan {
	laid := outline.New(board, bottom, theme.Pt(phone.BoardWidth, phone.BoardHeight))
	plan := phone.Plan{Middle: phone.Point(laid.Middle), Radius: laid.Radius()}
	for _, spot := range laid.Spots {
		plan.Spots = append(plan.Spots, phone.Point(spot))
	}
	sizes, glass := make([]theme.Point, len(colours)), make([]theme.Colour, len(colours))
	for i, c := range colours {
		sizes[i], glass[i] = theme.Pt(phone.PlateWidth, phone.PlateHeight), theme.Colour(c)
	}
	for _, box := range laid.Plates(sizes, outline.Box{Centre: laid.Middle, Size: theme.Pt(phone.PileWidth, phone.PileHeight)}) {
		plan.Plates = append(plan.Plates, phone.Point(box.Centre))
	}
	plan.Paint = func() image.Image {
		p := primed(phone.BoardWidth, phone.BoardHeight, boardScale, a.look.Felt.Colour())
		laid.Paint(p, a.look.Wood, glass)
		return p.Image
	}
	return plan
}
