package uitest

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"marbles/game"
	"marbles/ui/internal/board"
)

// Press waits for a button and clicks it.
func (b *Bench) Press(label string) {
	b.t.Helper()
	b.Button(label).Tapped(&fyne.PointEvent{})
}

// Type presses keys as the real driver would: on the focused widget, or else on the window.
func (b *Bench) Type(keys ...fyne.KeyName) {
	c := b.Window.Canvas()
	for _, key := range keys {
		if key == fyne.KeyTab {
			c.FocusNext()
		} else if focused := c.Focused(); focused != nil {
			focused.TypedKey(&fyne.KeyEvent{Name: key})
		} else {
			c.OnTypedKey()(&fyne.KeyEvent{Name: key})
		}
	}
}

// Write types letters into the focused widget.
func (b *Bench) Write(text string) {
	for _, r := range text {
		b.Window.Canvas().Focused().TypedRune(r)
	}
}

// Click clicks a spot of the board.
func (b *Bench) Click(spot game.Spot) {
	b.t.Helper()
	b.Drag(spot, spot)
}

// Point moves the mouse over a spot of the board.
func (b *Bench) Point(spot game.Spot) {
	on := b.Board()
	on.MouseMoved(&desktop.MouseEvent{PointEvent: fyne.PointEvent{Position: on.Where(on.Layout().Spots[spot])}})
}

// Drag drags from one spot of the board to another.
func (b *Bench) Drag(from, to game.Spot) {
	b.t.Helper()
	on := b.Board()
	spots := on.Layout().Spots
	Gesture(on, on.Where(spots[from]), on.Where(spots[to]))
}

// Gesture sends a board the events that the real driver sends for a press at one position and a
// release at another. Fyne's test.Drag sends no press.
func Gesture(on *board.Board, from, to fyne.Position) {
	mouse := func(at fyne.Position) *desktop.MouseEvent {
		return &desktop.MouseEvent{PointEvent: fyne.PointEvent{Position: at}, Button: desktop.MouseButtonPrimary}
	}
	on.MouseDown(mouse(from))
	if from == to {
		on.MouseUp(mouse(to))
		return
	}
	for _, at := range []fyne.Position{{X: (from.X + to.X) / 2, Y: (from.Y + to.Y) / 2}, to} {
		on.Dragged(&fyne.DragEvent{PointEvent: fyne.PointEvent{Position: at}})
	}
	on.MouseUp(mouse(to))
	on.DragEnd()
}
