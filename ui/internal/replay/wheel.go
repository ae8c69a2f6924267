package replay

import (
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"marbles/ui/internal/kit"
)

const (
	// notch is what Fyne reports for a notch of a wheel on Linux and Windows. A trackpad sends many fractions of it.
	notch = 25
	// lull is the pause after which a turn of the wheel or a swipe is a new one.
	lull = 200 * time.Millisecond
)

// Wheel lies behind a screen, and steps through the game with the turns of the wheel that nothing else takes.
func (c *Controls) Wheel() fyne.CanvasObject {
	w := &wheel{controls: c}
	w.ExtendBaseWidget(w)
	return w
}

type wheel struct {
	widget.BaseWidget
	controls *Controls
	turned   kit.Steps
	last     time.Time
}

func (w *wheel) CreateRenderer() fyne.WidgetRenderer {
	return widget.NewSimpleRenderer(container.NewStack())
}

func (w *wheel) Scrolled(e *fyne.ScrollEvent) {
	on, across := -e.Scrolled.DY, e.Scrolled.DX
	if on*on <= across*across {
		return
	}
	now := w.controls.env.Now()
	// A new turn takes its first step at once, since a notch on macOS can be as little as one unit.
	if now.Sub(w.last) > lull {
		w.turned, on = kit.Steps{}, notch*(on/max(on, -on))
	}
	w.last = now
	// Fyne magnifies a quick turn a hundredfold.
	if by := w.turned.Add(max(-notch, min(on, notch)), notch); by != 0 {
		w.controls.skip(by)
	}
}
