package kit

import (
	"image/color"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"marbles/theme"
)

// patch is a rounded rectangle. A tall, opaque one is drawn as two rounded ends and a plain middle,
// because Fyne's rounded shader is slow enough in software to hold up a whole window.
type patch struct {
	// Rectangle is the style, and the whole of a patch that is drawn in one piece.
	canvas.Rectangle
	// pieces are kept, since Fyne lays out whatever has a new part, and so would never be done.
	pieces [5]canvas.Rectangle
	parts  []fyne.CanvasObject
}

// Resize also applies any change to the rectangle's style.
func (p *patch) Resize(size fyne.Size) {
	if fill, _ := p.FillColor.(color.NRGBA); size.Height < 120 || fill.A < 255 {
		p.Rectangle.Resize(size)
		p.parts = []fyne.CanvasObject{&p.Rectangle}
		return
	}
	p.parts = nil
	add := func(style *canvas.Rectangle, x, y, width, height float32) {
		r := &p.pieces[len(p.parts)]
		r.FillColor, r.StrokeColor, r.StrokeWidth, r.CornerRadius = style.FillColor, style.StrokeColor, style.StrokeWidth, style.CornerRadius
		r.Move(fyne.NewPos(x, y))
		r.Resize(fyne.NewSize(width, height))
		p.parts = append(p.parts, r)
	}
	end := p.CornerRadius + 2
	middle := size.Height - 2*end
	add(&p.Rectangle, 0, 0, size.Width, 2*end)
	add(&p.Rectangle, 0, middle, size.Width, 2*end)
	add(&canvas.Rectangle{FillColor: p.FillColor}, 0, end, size.Width, middle)
	if w, edge := p.StrokeWidth, (&canvas.Rectangle{FillColor: p.StrokeColor}); w > 0 {
		add(edge, 0, end, w, middle)
		add(edge, size.Width-w, end, w, middle)
	}
}

// surface is a rectangle that follows the theme.
type surface struct {
	widget.BaseWidget
	rect  patch
	dress func(*canvas.Rectangle, theme.Palette)
}

func newSurface(dress func(*canvas.Rectangle, theme.Palette)) *surface {
	s := &surface{dress: dress}
	s.ExtendBaseWidget(s)
	return s
}

func (s *surface) CreateRenderer() fyne.WidgetRenderer {
	redraw := func() {
		s.dress(&s.rect.Rectangle, theme.Current().Palette())
		s.rect.Resize(s.Size())
		canvas.Refresh(s)
	}
	redraw()
	return &Renderer{Parts: func() []fyne.CanvasObject { return s.rect.parts }, Arrange: s.rect.Resize, Redraw: redraw}
}

// Panel is a side panel. The window's own background shows through it, which saves drawing it twice.
func Panel(width float32, content fyne.CanvasObject) *fyne.Container {
	return Wide(width, Pad(14, content))
}

// Card sets content on a rounded piece of panel that can lie on felt or wood.
func Card(margin float32, content fyne.CanvasObject) *fyne.Container {
	return container.NewStack(newSurface(func(r *canvas.Rectangle, p theme.Palette) {
		r.FillColor, r.StrokeColor, r.StrokeWidth, r.CornerRadius = p.Panel, theme.Tarnish, 1, 12
	}), Pad(margin, content))
}

// Well sets content on a patch that stands out from a panel.
func Well(margin float32, content fyne.CanvasObject) *fyne.Container {
	return container.NewStack(newSurface(func(r *canvas.Rectangle, p theme.Palette) {
		r.FillColor, r.StrokeColor, r.StrokeWidth, r.CornerRadius = theme.Fade(p.Raised, 0.3), p.Rule, 1, 8
	}), Pad(margin, content))
}

// Tray is a piece of felt to lay on a panel.
func Tray(studio Studio) fyne.CanvasObject {
	return newSurface(func(r *canvas.Rectangle, _ theme.Palette) {
		r.FillColor, r.CornerRadius = studio.Look().Felt.Colour(), 10
	})
}

// Rule is a thin line across a Column.
func Rule() *fyne.Container {
	return Tall(1, newSurface(func(r *canvas.Rectangle, p theme.Palette) { r.FillColor = p.Rule }))
}

func shade() *canvas.Rectangle { return canvas.NewRectangle(color.NRGBA{A: 150}) }
