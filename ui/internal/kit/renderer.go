package kit

import "fyne.io/fyne/v2"

// Renderer is a fyne.WidgetRenderer for widgets that keep their own parts and have their own MinSize method.
type Renderer struct {
	Parts   func() []fyne.CanvasObject
	Arrange func(fyne.Size)
	Redraw  func()
}

// Fixed is Parts for a widget whose parts never change.
func Fixed(parts ...fyne.CanvasObject) func() []fyne.CanvasObject {
	return func() []fyne.CanvasObject { return parts }
}

// Objects is part of fyne.WidgetRenderer.
func (r *Renderer) Objects() []fyne.CanvasObject { return r.Parts() }

// Layout is part of fyne.WidgetRenderer.
func (r *Renderer) Layout(size fyne.Size) { r.Arrange(size) }

// Refresh is part of fyne.WidgetRenderer.
func (r *Renderer) Refresh() { r.Redraw() }

// MinSize is part of fyne.WidgetRenderer.
func (*Renderer) MinSize() fyne.Size { return fyne.Size{} }

// Destroy is part of fyne.WidgetRenderer.
func (*Renderer) Destroy() {}

// PassKey hands a key that the focused widget has no use for to the screen. Fyne itself calls the
// window's handler only when nothing has the focus.
func PassKey(from fyne.CanvasObject, e *fyne.KeyEvent) {
	if c := canvasOf(from); c != nil && c.OnTypedKey() != nil {
		c.OnTypedKey()(e)
	}
}

// abandon takes the focus from a widget that has been hidden or removed, which Fyne does not do.
func abandon(focused fyne.CanvasObject) bool {
	c := canvasOf(focused)
	// The origin is Fyne's answer for whatever is not on show, and no screen puts a button there.
	if at := fyne.CurrentApp().Driver().AbsolutePositionForObject(focused); c == nil || at.X > 0 || at.Y > 0 {
		return false
	}
	c.Unfocus()
	return true
}

func canvasOf(o fyne.CanvasObject) fyne.Canvas { return fyne.CurrentApp().Driver().CanvasForObject(o) }
