package kit

import (
	"image/color"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/widget"

	"marbles/theme"
)

// surface is a rectangle that follows the theme.
type surface struct {
	widget.BaseWidget
	rect  canvas.Rectangle
	dress func(*canvas.Rectangle, theme.Palette)
}

func newSurface(dress func(*canvas.Rectangle, theme.Palette)) *surface {
	s := &surface{dress: dress}
	s.ExtendBaseWidget(s)
	return s
}

func (s *surface) CreateRenderer() fyne.WidgetRenderer {
	redraw := func() {
		s.dress(&s.rect, theme.Current().Palette())
		s.rect.Refresh()
	}
	redraw()
	return &Renderer{Parts: Fixed(&s.rect), Arrange: s.rect.Resize, Redraw: redraw}
}

// Panel is a side panel. The window's own background shows through it, which saves drawing it twice.
func Panel(width float32, content fyne.CanvasObject) *fyne.Container {
	return Wide(width, Pad(14, content))
}

// Card sets content on a rounded piece of panel that can lie on felt or wood.
func Card(margin float32, content fyne.CanvasObject) *fyne.Container {
	return Layers(newSurface(func(r *canvas.Rectangle, p theme.Palette) {
		r.FillColor, r.StrokeColor, r.StrokeWidth, r.CornerRadius = p.Panel, theme.Fade(theme.Brass, 0.55), 1, 12
	}), Pad(margin, content))
}

// Well sets content on a patch that stands out from a panel.
func Well(margin float32, content fyne.CanvasObject) *fyne.Container {
	return Layers(newSurface(func(r *canvas.Rectangle, p theme.Palette) {
		r.FillColor, r.StrokeColor, r.StrokeWidth, r.CornerRadius = theme.Fade(p.Raised, 0.3), p.Rule, 1, 8
	}), Pad(margin, content))
}

// Rule is a thin line across a Column.
func Rule() *fyne.Container {
	return Tall(1, newSurface(func(r *canvas.Rectangle, p theme.Palette) { r.FillColor = p.Rule }))
}

func shade() *canvas.Rectangle { return canvas.NewRectangle(color.NRGBA{A: 150}) }
