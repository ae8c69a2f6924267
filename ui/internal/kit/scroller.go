package kit

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"marbles/theme"
)

// Scroller scrolls a tall column by wheel, bar, drag or keys, and keeps a focused button in view.
type Scroller struct {
	widget.BaseWidget
	scroll *container.Scroll
	column *fyne.Container
	ring   canvas.Rectangle
}

// NewScroller makes a Scroller.
func NewScroller(content fyne.CanvasObject) *Scroller {
	// The margins leave room for focus rings and for the bar. No content can make it wider than its view.
	s := &Scroller{column: Pad(6, Beside(Grow(Wide(1, content)), Wide(8, container.NewStack())))}
	s.scroll = container.NewVScroll(container.NewStack(newGrip(s), s.column))
	s.ring.Hidden = true
	s.ExtendBaseWidget(s)
	return s
}

// Release releases the content.
func (s *Scroller) Release() { Release(s.column) }

// CreateRenderer is part of fyne.Widget.
func (s *Scroller) CreateRenderer() fyne.WidgetRenderer {
	return &Renderer{
		Parts:   Fixed(s.scroll, &s.ring),
		Arrange: func(size fyne.Size) { s.scroll.Resize(size); s.ring.Resize(size) },
		Redraw:  s.scroll.Refresh,
	}
}

// ScrollTo puts the content's height y at the top, as far as it can.
func (s *Scroller) ScrollTo(y float32) {
	s.scroll.ScrollToOffset(fyne.NewPos(0, max(0, min(y, s.scroll.Content.MinSize().Height-s.Size().Height))))
}

// TypedKey is part of fyne.Focusable.
func (s *Scroller) TypedKey(e *fyne.KeyEvent) {
	page, all := s.Size().Height*0.85, s.scroll.Content.Size().Height
	by, ok := map[fyne.KeyName]float32{
		fyne.KeyUp: -48, fyne.KeyDown: 48, fyne.KeyPageUp: -page, fyne.KeyPageDown: page, fyne.KeyHome: -all, fyne.KeyEnd: all,
	}[e.Name]
	if !ok {
		PassKey(s, e)
		return
	}
	s.ScrollTo(s.scroll.Offset.Y + by)
}

// TypedRune is part of fyne.Focusable.
func (*Scroller) TypedRune(rune) {}

// FocusGained is part of fyne.Focusable.
func (s *Scroller) FocusGained() {
	s.ring.StrokeColor, s.ring.StrokeWidth, s.ring.CornerRadius = theme.Fade(theme.Current().Palette().Focus, 0.6), 1, 6
	s.ring.Show()
}

// FocusLost is part of fyne.Focusable.
func (s *Scroller) FocusLost() { s.ring.Hide() }

// scrollTo brings target into view if it lies in a Scroller.
func scrollTo(target fyne.CanvasObject) {
	c := canvasOf(target)
	if c == nil {
		return
	}
	root := c.Content()
	if sheet, ok := c.Overlays().Top().(*sheetView); ok {
		root = sheet.content
	}
	locate(root, target)
}

// locate finds target's height within o, and scrolls the Scrollers on the way.
func locate(o, target fyne.CanvasObject) (y float32, found bool) {
	switch o := o.(type) {
	case *fyne.Container:
		for _, child := range o.Objects {
			if y, found := locate(child, target); found && o.Visible() {
				return y + child.Position().Y, true
			}
		}
	case *Scroller:
		if y, found := locate(o.scroll.Content, target); found {
			o.ScrollTo(min(y-Gap, max(o.scroll.Offset.Y, y+target.Size().Height+Gap-o.Size().Height)))
			return y - o.scroll.Offset.Y, true
		}
	}
	return 0, o == target
}
