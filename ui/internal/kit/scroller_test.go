package kit_test

import (
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"github.com/stretchr/testify/assert"

	"marbles/ui/internal/kit"
	"marbles/ui/internal/uitest"
)

// target is a button that keeps its clicks.
type target struct {
	*kit.Button
	clicks []fyne.PointEvent
}

func (t *target) Tapped(e *fyne.PointEvent) { t.clicks = append(t.clicks, *e) }

// scrolledTarget shows a target part of the way down a column that has been scrolled.
func scrolledTarget(t *testing.T) (*uitest.Bench, *target) {
	button := &target{Button: kit.NewButton("Go", nil)}
	hidden := kit.NewButton("Hidden", func() { t.Error("a hidden button was pressed") })
	hidden.Hide()
	scroller := kit.NewScroller(kit.Column(kit.Tall(500, kit.Column()), kit.Beside(kit.Wide(100, container.NewStack(button, hidden))), kit.Tall(2000, kit.Column())))
	b := show(t, func(*uitest.Bench) kit.Screen { return kit.Screen{Content: kit.Pad(40, scroller)} })
	b.LayOut()
	scroller.ScrollTo(200)
	return b, button
}

func TestAClickThatSlipsInAScrollerIsStillAClick(t *testing.T) {
	b, button := scrolledTarget(t)
	at := b.Middle(button)
	for _, slip := range [][]fyne.Delta{{{DX: 2}}, {{DY: -3}}, {{DX: 2, DY: 2}, {DX: 1, DY: 4}}, {{DX: 30}}} {
		button.clicks = nil
		b.Slide(at, slip...)
		if assert.Len(t, button.clicks, 1, slip) {
			assert.Equal(t, at, button.clicks[0].AbsolutePosition)
			assert.InDelta(t, button.Size().Height/2, button.clicks[0].Position.Y, 0.01)
		}
		assert.Equal(t, at, b.Middle(button), "nothing scrolls")
	}
}

func TestADragScrollsAndPressesNothing(t *testing.T) {
	b, button := scrolledTarget(t)
	at := b.Middle(button)
	b.Slide(at, fyne.Delta{DY: -5}, fyne.Delta{DY: -45}, fyne.Delta{DY: -50})
	assert.InDelta(t, at.Y-100, b.Middle(button).Y, 0.01, "the column stays under the finger")
	b.Slide(b.Middle(button), fyne.Delta{DY: 40}, fyne.Delta{DY: -40})
	b.Slide(b.Middle(button), fyne.Delta{DX: 200})
	b.Slide(b.Middle(button).AddXY(300, 0), fyne.Delta{DX: 2})
	assert.Empty(t, button.clicks)
}
