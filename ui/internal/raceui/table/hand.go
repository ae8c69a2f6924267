package table

import (
	"slices"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/widget"

	"marbles/game/race"
	"marbles/theme"
	"marbles/ui/internal/app"
	"marbles/ui/internal/kit"
	"marbles/ui/internal/raceui/scene"
)

const (
	handColumns = 3
	// noPlace is the lack of a card in the hand.
	noPlace = -1
	// cardRaise is how far a raised card stands above the others.
	cardRaise = 5
	slideTime = 320 * time.Millisecond
)

// hand shows up to six cards, and takes the keyboard whenever the board does not need it.
// It only ever has widgets for the cards on show.
type hand struct {
	widget.BaseWidget
	onPick func(place int)
	// onHover reports the card under the mouse or the keyboard's cursor, or noPlace.
	onHover func(place int)

	env   *app.Env
	cards []*cardView
	// live says that the cards can be picked; otherwise the hand is idle.
	live                    bool
	chosen, cursor, hovered int
	focused, keyed          bool
	// tallest bounds the height of a card's picture.
	tallest float32
	zoom    float32
	glows   [race.MostCards]canvas.Rectangle
	ring    canvas.Rectangle

	slide     *fyne.Animation
	slideFrom fyne.Position
	// slid runs from 0 to 1 while the drawn card, or with dealt every card, comes in from the pile.
	dealt bool
	slid  float32
}

func newHand(env *app.Env) *hand {
	h := &hand{env: env, chosen: noPlace, hovered: noPlace, slid: 1, zoom: 1}
	for i := range h.glows {
		h.glows[i].StrokeColor, h.glows[i].StrokeWidth = theme.Gold, 3
	}
	h.ring.StrokeColor, h.ring.StrokeWidth = theme.Azure, 2
	h.ExtendBaseWidget(h)
	return h
}

// show replaces the cards.
func (h *hand) show(cards []shownCard, chosen int, live bool) {
	old := h.cards
	h.cards = make([]*cardView, len(cards))
	for i, c := range cards {
		// A card that stays keeps its picture until a dimmed or brightened one is ready.
		same := slices.IndexFunc(old, func(v *cardView) bool { return v.card == c.card })
		if same >= 0 {
			h.cards[i] = old[same]
			old = slices.Delete(old, same, same+1)
		} else {
			h.cards[i] = newCardView(h.env, h.zoom)
		}
		h.cards[i].set(c)
	}
	for _, v := range old {
		v.picture.Release()
	}
	if chosen != h.chosen && chosen != noPlace {
		h.cursor = chosen
	}
	h.chosen, h.live, h.cursor = chosen, live, max(0, min(h.cursor, len(cards)-1))
	h.arrange()
}

// setZoom changes the size of the captions.
func (h *hand) setZoom(zoom float32) {
	h.zoom = zoom
	for _, v := range h.cards {
		v.text = newCaption(v.caption, zoom)
		v.set(v.shownCard)
	}
}

// cell is the room of one card with its caption, and picture that of the card alone.
func (h *hand) cell() (cell, picture fyne.Size) {
	width := h.Size().Width / handColumns
	room := scene.SizeOf(scene.CardRoom(scene.CardWidthIn(theme.Pt(float64(width-2), float64(h.tallest)))))
	return fyne.NewSize(width, cardRaise+room.Height+16*h.zoom*theme.Current().TextScale()+1), room
}

// MinSize is two rows of cards, or nothing while there are none.
func (h *hand) MinSize() fyne.Size {
	if len(h.cards) == 0 {
		return fyne.Size{}
	}
	cell, _ := h.cell()
	return fyne.NewSize(0, 2*cell.Height)
}

// at is the middle of the card in a place.
func (h *hand) at(place int) fyne.Position {
	cell, picture := h.cell()
	at := fyne.NewPos(cell.Width*(float32(place%handColumns)+0.5), cell.Height*float32(place/handColumns)+picture.Height/2)
	if place >= len(h.cards) || !h.cards[place].raised {
		at.Y += cardRaise
	}
	return at
}

func (h *hand) arrange() {
	cell, picture := h.cell()
	for place, v := range h.cards {
		at := h.at(place)
		if h.dealt && h.sliding(place) {
			at = scene.Between(h.slideFrom, at, h.slid*(1+0.3*float32(len(h.cards)-1))-0.3*float32(place))
		} else if h.sliding(place) {
			at = scene.Between(h.slideFrom, at, h.slid)
		}
		scene.CentreAt(v, at, picture)
		v.text.Resize(fyne.NewSize(cell.Width-2, v.text.MinSize().Height))
		v.text.Move(fyne.NewPos(cell.Width*float32(place%handColumns)+1, cell.Height*float32(place/handColumns)+cardRaise+picture.Height-2))
	}
	width := float32(scene.CardWidthIn(theme.Pt(float64(picture.Width), float64(picture.Height))))
	outline := func(r *canvas.Rectangle, place int, by float32, shown bool) {
		r.Hidden, r.CornerRadius = !shown, width*0.07+by
		scene.CentreAt(r, h.at(max(0, place)), fyne.NewSize(width+2*by, width*theme.CardShape+2*by))
	}
	for place, v := range h.cards {
		outline(&h.glows[place], place, 2, v.raised && !h.sliding(place))
	}
	outline(&h.ring, h.cursor, 4.5, h.live && h.focused && h.keyed)
	h.env.Repaint()
}

func (h *hand) sliding(place int) bool { return h.slid < 1 && (h.dealt || h.cards[place].drawn) }

// slideIn brings the drawn card, or every card, in from a position.
func (h *hand) slideIn(dealt bool, from fyne.Position) {
	h.stop()
	length := h.env.Pace(slideTime)
	if dealt {
		length += length * 3 / 10 * time.Duration(len(h.cards)-1)
	}
	if length <= 0 {
		return
	}
	h.dealt, h.slideFrom, h.slid = dealt, from, 0
	h.slide = &fyne.Animation{Duration: length, Curve: fyne.AnimationLinear, Tick: func(done float32) {
		h.slid = done
		h.arrange()
	}}
	h.arrange()
	h.slide.Start()
}

func (h *hand) stop() {
	if h.slide != nil {
		h.slide.Stop()
	}
	h.slide, h.slid = nil, 1
}

// Release frees the cards' pictures.
func (h *hand) Release() {
	h.stop()
	h.show(nil, noPlace, false)
}

// CreateRenderer is part of fyne.Widget.
func (h *hand) CreateRenderer() fyne.WidgetRenderer {
	return &kit.Renderer{
		Parts: func() []fyne.CanvasObject {
			parts := make([]fyne.CanvasObject, 0, 3*len(h.cards)+1)
			for place, v := range h.cards {
				parts = append(parts, v.text, v, &h.glows[place])
			}
			return append(parts, &h.ring)
		},
		Arrange: func(fyne.Size) { h.arrange() },
		Redraw: func() {
			for _, v := range h.cards {
				v.text.Refresh()
			}
			h.arrange()
		},
	}
}

func (h *hand) placeAt(at fyne.Position) int {
	cell, _ := h.cell()
	place := int(at.Y/cell.Height)*handColumns + min(handColumns-1, int(at.X/cell.Width))
	if place < 0 || place >= len(h.cards) {
		return noPlace
	}
	return place
}

// MouseDown is part of desktop.Mouseable. A press picks the card, so that a shaky click is never lost.
func (h *hand) MouseDown(e *desktop.MouseEvent) {
	if place := h.placeAt(e.Position); place != noPlace && e.Button == desktop.MouseButtonPrimary && !kit.Doubled(nil) {
		h.keyed = false
		h.onPick(place)
	}
}

// MouseUp is part of desktop.Mouseable.
func (*hand) MouseUp(*desktop.MouseEvent) {}

// MouseIn is part of desktop.Hoverable.
func (h *hand) MouseIn(e *desktop.MouseEvent) { h.MouseMoved(e) }

// MouseMoved is part of desktop.Hoverable.
func (h *hand) MouseMoved(e *desktop.MouseEvent) { h.hover(h.placeAt(e.Position)) }

// MouseOut is part of desktop.Hoverable.
func (h *hand) MouseOut() { h.hover(noPlace) }

func (h *hand) hover(place int) {
	if place != h.hovered {
		h.hovered = place
		h.onHover(place)
	}
}

// Cursor is part of desktop.Cursorable.
func (h *hand) Cursor() desktop.Cursor {
	if h.live && h.hovered != noPlace {
		return desktop.PointerCursor
	}
	return desktop.DefaultCursor
}
