package kit

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"
)

// grip lies behind a Scroller's column. It takes the drags that Fyne's scroll container would swallow:
// it scrolls with a real one, and hands a click that slipped to whatever was pressed.
type grip struct {
	widget.BaseWidget
	scroller *Scroller
	drag     Drag
	// pointer is where the drag has got to in the column.
	pointer fyne.Position
}

func newGrip(s *Scroller) *grip {
	g := &grip{scroller: s}
	g.ExtendBaseWidget(g)
	return g
}

func (g *grip) CreateRenderer() fyne.WidgetRenderer {
	return widget.NewSimpleRenderer(container.NewStack())
}

func (g *grip) Dragged(e *fyne.DragEvent) {
	g.pointer = e.Position
	if down := g.drag.Follow(e); down != 0 {
		g.scroller.ScrollTo(g.scroller.scroll.Offset.Y - down)
	}
}

func (g *grip) DragEnd() {
	press, click := g.drag.End()
	target, at := tappableAt(g.scroller.column, press.Position)
	if !click || target == nil {
		return
	}
	// As anywhere else, sliding off a button takes the click back.
	released := at.Add(g.pointer.Subtract(press.Position))
	if within(released.AddXY(slip, slip), target.Size().AddWidthHeight(2*slip, 2*slip)) {
		target.Tapped(&fyne.PointEvent{Position: at, AbsolutePosition: press.AbsolutePosition})
	}
}

type tappable interface {
	fyne.CanvasObject
	fyne.Tappable
}

// tappableAt finds what takes a click at a position within o, and gives the position within that.
func tappableAt(o fyne.CanvasObject, at fyne.Position) (tappable, fyne.Position) {
	if !o.Visible() || !within(at, o.Size()) {
		return nil, at
	}
	if c, ok := o.(*fyne.Container); ok {
		for _, child := range slices.Backward(c.Objects) {
			if target, inside := tappableAt(child, at.Subtract(child.Position())); target != nil {
				return target, inside
			}
		}
	}
	target, _ := o.(tappable)
	return target, at
}

func within(at fyne.Position, size fyne.Size) bool {
	return at.X >= 0 && at.Y >= 0 && at.X < size.Width && at.Y < size.Height
}
