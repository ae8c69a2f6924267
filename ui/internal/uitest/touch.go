package uitest

import (
	"slices"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"marbles/ui/internal/kit"
)

// Press, Click and Type are always meant. The touches here go by way of kit, as the real window's do, and so
// can be taken for the second half of a double.

// ClickAt clicks whatever lies on top at a place.
func (b *Bench) ClickAt(at fyne.Position) {
	b.LayOut()
	kit.BeginTouch(kit.Touch{At: at}, b.Now())
	defer kit.EndTouch(kit.Touch{At: at}, b.Now())
	for _, s := range slices.Backward(Tree(b.Window.Canvas())) {
		if !s.covers(at) {
			continue
		}
		point := fyne.PointEvent{Position: at.Subtract(s.At), AbsolutePosition: at}
		switch o := s.Object.(type) {
		case *kit.Button:
			o.Tapped(&point)
			return
		case desktop.Mouseable:
			o.MouseDown(&desktop.MouseEvent{PointEvent: point, Button: desktop.MouseButtonPrimary})
			o.MouseUp(&desktop.MouseEvent{PointEvent: point, Button: desktop.MouseButtonPrimary})
			return
		}
	}
}

// SlowDouble is the time between the halves of a slow double click.
const SlowDouble = 500 * time.Millisecond

// DoubleClickAt clicks twice, slowly, and slips a little in between.
func (b *Bench) DoubleClickAt(at fyne.Position) {
	b.ClickAt(at)
	b.Wait(SlowDouble)
	b.ClickAt(at.AddXY(2, 1))
}

// DoubleClick is DoubleClickAt a button.
func (b *Bench) DoubleClick(label string) {
	b.t.Helper()
	b.DoubleClickAt(b.Middle(b.Button(label)))
}

// Strike presses and releases a key.
func (b *Bench) Strike(key fyne.KeyName) {
	kit.BeginTouch(kit.Touch{Key: key}, b.Now())
	b.Type(key)
	kit.EndTouch(kit.Touch{Key: key}, b.Now())
}

// Hold keeps a key down for two seconds.
func (b *Bench) Hold(key fyne.KeyName) {
	b.Strike(key)
	for range 50 {
		if b.Wait(40 * time.Millisecond); kit.Repeats(key) {
			b.Type(key)
		}
	}
}
