package uitest

import "fyne.io/fyne/v2"

// Middle is the middle of something on show.
func (b *Bench) Middle(o fyne.CanvasObject) fyne.Position {
	b.t.Helper()
	b.LayOut()
	for _, s := range Tree(b.Window.Canvas()) {
		if s.Object == o && s.Shown {
			return s.At.AddXY(o.Size().Width/2, o.Size().Height/2)
		}
	}
	b.t.Fatalf("the %T is not on show", o)
	return fyne.Position{}
}

func (s Seen) covers(at fyne.Position) bool {
	end := s.At.Add(s.Object.Size())
	return s.Shown && at.X >= s.At.X && at.Y >= s.At.Y && at.X < end.X && at.Y < end.Y
}

// topmost finds the object of some kind that the real driver would give an event at a position, and where it is.
func topmost[T any](b *Bench, at fyne.Position) (found T, origin fyne.Position) {
	b.t.Helper()
	exists := false
	for _, s := range Tree(b.Window.Canvas()) {
		if o, ok := s.Object.(T); ok && s.covers(at) {
			found, origin, exists = o, s.At, true
		}
	}
	if !exists {
		b.t.Fatalf("nothing takes the event at %v", at)
	}
	return found, origin
}

// Slide presses at a position, moves by each delta in turn and lets go, over something that takes drags.
// As in the real driver, no tap is reported.
func (b *Bench) Slide(at fyne.Position, deltas ...fyne.Delta) {
	b.t.Helper()
	target, origin := topmost[fyne.Draggable](b, at)
	for _, by := range deltas {
		at = at.Add(by)
		target.Dragged(&fyne.DragEvent{PointEvent: fyne.PointEvent{Position: at.Subtract(origin), AbsolutePosition: at}, Dragged: by})
	}
	target.DragEnd()
}

// Swipe sends some events of the wheel or the trackpad at a position. A notch toward the player is -25.
func (b *Bench) Swipe(at fyne.Position, events int, each fyne.Delta) {
	b.t.Helper()
	target, origin := topmost[fyne.Scrollable](b, at)
	for range events {
		target.Scrolled(&fyne.ScrollEvent{PointEvent: fyne.PointEvent{Position: at.Subtract(origin), AbsolutePosition: at}, Scrolled: each})
	}
}
