//go:build window

// Bare is the yardstick of the window's benchmarks: a Fyne window in which one sprite follows the
// mouse over one image.
package main

import (
	"image"
	"image/color"
	"image/draw"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/app"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"marbles/ui/internal/window/meter"
)

type field struct {
	widget.BaseWidget
	sprite *canvas.Image
}

func picture(width, height int, c color.Color) *canvas.Image {
	pixels := image.NewRGBA(image.Rect(0, 0, width, height))
	draw.Draw(pixels, pixels.Rect, image.NewUniform(c), image.Point{}, draw.Src)
	return &canvas.Image{Image: pixels, ScaleMode: canvas.ImageScaleFastest}
}

func (f *field) CreateRenderer() fyne.WidgetRenderer {
	return widget.NewSimpleRenderer(container.NewStack(picture(1280, 800, color.RGBA{140, 80, 40, 255}), container.NewWithoutLayout(f.sprite)))
}

func (f *field) Dragged(e *fyne.DragEvent) { f.sprite.Move(e.Position) }

func (*field) DragEnd() {}

func main() {
	app.SetMetadata(fyne.AppMetadata{ID: "games.marbles.bare", Migrations: map[string]bool{"fyneDo": true}})
	w := app.New().NewWindow("Bare")
	f := &field{sprite: picture(100, 100, color.White)}
	f.ExtendBaseWidget(f)
	f.sprite.Resize(fyne.NewSquareSize(100))
	w.SetPadded(false)
	w.SetContent(f)
	w.Resize(fyne.NewSize(1280, 800))
	go meter.Serve(func() struct{} { return struct{}{} })
	w.ShowAndRun()
}
