package board

import (
	"image"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/widget"

	"marbles/game"
	"marbles/theme"
	"marbles/ui/internal/app"
	"marbles/ui/internal/kit"
)

// Nowhere is the spot of a marble that is not on the board at all.
const Nowhere game.Spot = -1

// Board is the widget. Its callbacks may be left nil.
type Board struct {
	widget.BaseWidget

	// OnPick reports a spot that the player chose, to lift its marble or for any other reason.
	// The board starts a drag if the Offer that follows lifts that spot.
	OnPick func(game.Spot)
	// OnDrop reports where the player put the lifted marble, be it a target or not.
	OnDrop func(from, to game.Spot)
	// OnPutBack reports that the player let go of the lifted marble.
	OnPutBack func()
	// OnMiss reports a press or a drop that is near nothing, and any press on a Still board.
	OnMiss func()
	// OnPoint reports the target that the mouse or the cursor has come to, or Nowhere.
	OnPoint func(game.Spot)
	// OnLand reports that a motion's marble has been seen to arrive.
	OnLand func(game.Motion)
	// OnLayout reports that Where has changed.
	OnLayout func()

	env     *app.Env
	design  Design
	offer   Offer
	marbles []*marble
	gesture gesture
	keys    keys
	pointed game.Spot

	// The layout on show was made for size laid. Until a repaint catches up with a resize, it is
	// zoomed and shifted to fit, so that holes and marbles always agree.
	layout Layout
	laid   theme.Point
	zoom   float64
	shift  theme.Point

	ordered   theme.Point
	easel     kit.Easel
	cloth     [2]canvas.Rectangle
	wood      *canvas.Image
	ghost     *canvas.Image
	signs     []*canvas.Image
	signsUsed int
	tints     []*tintLayer
	parts     []fyne.CanvasObject
	released  bool
}

// New makes a board with no marbles on it.
func New(env *app.Env, design Design) *Board {
	b := &Board{env: env, wood: kit.NewSprite(), ghost: kit.NewSprite(), zoom: 1}
	b.ghost.Translucency = 0.72
	b.ExtendBaseWidget(b)
	b.SetDesign(design)
	return b
}

// SetDesign changes the kind of board, and takes every marble off it.
func (b *Board) SetDesign(design Design) {
	b.clear()
	b.design, b.layout, b.offer, b.keys = design, Layout{}, Offer{}, keys{focused: b.keys.focused, at: Nowhere}
	b.marbles = make([]*marble, design.Marbles)
	for i := range b.marbles {
		b.marbles[i] = &marble{spot: Nowhere, sprite: kit.NewSprite()}
	}
	b.order()
}

// Redesign changes to another view of the same board. The marbles keep their spots, and the old view
// stays until the new one is painted.
func (b *Board) Redesign(design Design) {
	b.design = design
	b.order()
}

// Release frees the board's pictures for good, and stops its animations.
func (b *Board) Release() {
	b.clear()
	b.released, b.parts = true, nil
}

func (b *Board) clear() {
	b.easel.Clear()
	b.keepTints(nil)
	for _, m := range b.marbles {
		m.stop()
		kit.SetSprite(m.sprite, nil)
	}
	for _, sprite := range append([]*canvas.Image{b.wood, b.ghost}, b.signs...) {
		kit.SetSprite(sprite, nil)
	}
}

// Offer tells the board what the player may do now.
func (b *Board) Offer(offer Offer) {
	if b.offer = offer; !slices.Contains(b.targets(), b.pointed) {
		b.pointed = Nowhere
	}
	b.aimCursor()
	b.draw()
}

// Offered is the last Offer.
func (b *Board) Offered() Offer { return b.offer }

// Spots says where each marble lies, or is on its way to.
func (b *Board) Spots() []game.Spot {
	spots := make([]game.Spot, len(b.marbles))
	for i, m := range b.marbles {
		spots[i] = m.spot
	}
	return spots
}

// Layout is the layout on show. It has no spots until the board has a size.
func (b *Board) Layout() Layout { return b.layout }

// Painted reports whether the wood is on show at the board's present size.
func (b *Board) Painted() bool { return b.wood.Image != nil && b.laid == b.room() }

// Where turns a point of the Layout into a position in the widget.
func (b *Board) Where(p theme.Point) fyne.Position {
	p = p.Mul(b.zoom).Add(b.shift)
	return fyne.NewPos(float32(p.X), float32(p.Y))
}

func (b *Board) pointAt(pos fyne.Position) theme.Point {
	return theme.Pt(float64(pos.X), float64(pos.Y)).Sub(b.shift).Mul(1 / b.zoom)
}

func (b *Board) room() theme.Point { return wholeUnits(b.Size()) }

// CreateRenderer is part of fyne.Widget.
func (b *Board) CreateRenderer() fyne.WidgetRenderer {
	return &kit.Renderer{
		Parts: func() []fyne.CanvasObject { return b.parts },
		Arrange: func(size fyne.Size) {
			if wholeUnits(size) != b.ordered {
				b.order()
			}
		},
		Redraw: b.order,
	}
}

// order has the wood and the marbles painted for the present size and settings.
func (b *Board) order() {
	size, look := b.room(), b.env.Settings().Look
	if size.X < 40 || size.Y < 40 || b.released {
		return
	}
	b.ordered = size
	layout := b.design.Lay(size)
	arts := b.design.arts(layout, size, look)
	if b.wood.Image == nil {
		b.layout, b.laid = layout, size
	}
	b.easel.Order(b.env, arts, func(images []*image.RGBA) {
		if !slices.Equal(b.layout.Spots, layout.Spots) {
			b.Skip()
		}
		b.layout, b.laid = layout, size
		b.env.SetExact(b.wood, images[0])
		for i, m := range b.marbles {
			m.glass, m.resting = b.design.Glass(game.Marble(i), look), images[i+1]
		}
		b.fit()
	})
	b.fit()
}

// fit places the layout on show within the widget.
func (b *Board) fit() {
	room := b.room()
	b.zoom = min(room.X/b.laid.X, room.Y/b.laid.Y)
	b.shift = room.Sub(b.laid.Mul(b.zoom)).Mul(0.5)
	b.spreadCloth()
	b.wood.Move(b.Where(theme.Point{}))
	b.wood.Resize(fyne.NewSize(float32(b.laid.X*b.zoom), float32(b.laid.Y*b.zoom)))
	b.draw()
	if b.OnLayout != nil {
		b.OnLayout()
	}
}

// spreadCloth lays plain felt in the two margins that the zoomed wood leaves, or everywhere if there is no wood yet.
func (b *Board) spreadCloth() {
	margin := fyne.NewSize(float32(b.shift.X)+1, b.Size().Height)
	if b.wood.Image == nil {
		margin.Width = b.Size().Width/2 + 1
	} else if b.shift.Y > b.shift.X {
		margin = fyne.NewSize(b.Size().Width, float32(b.shift.Y)+1)
	}
	for i := range b.cloth {
		b.cloth[i].FillColor = b.env.Settings().Look.Felt.Colour()
		b.cloth[i].Resize(margin)
	}
	b.cloth[1].Move(fyne.NewPos(b.Size().Subtract(margin).Components()))
}

// marbleAt finds the marble that lies in a spot, or is on its way there.
func (b *Board) marbleAt(spot game.Spot) *marble {
	if i := slices.IndexFunc(b.marbles, func(m *marble) bool { return m.spot == spot }); i >= 0 {
		return b.marbles[i]
	}
	return nil
}

// held is the marble in the player's hand, or nil.
func (b *Board) held() *marble {
	if !b.offer.Holding {
		return nil
	}
	return b.marbleAt(b.offer.Lifted)
}
