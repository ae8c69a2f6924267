package kit

import "fyne.io/fyne/v2"

// slip is how far a click may wander before it is a drag. Fyne allows less than two units.
const slip = 8

// Drag follows the pointer over a panel that scrolls up and down, and tells a drag from a click that slipped.
// Once a drag has begun, Fyne reports no tap, so whoever takes drags must deliver those clicks.
type Drag struct {
	press        fyne.PointEvent
	begun, moves bool
}

// Follow returns how far down the panel's content should move.
func (d *Drag) Follow(e *fyne.DragEvent) float32 {
	if !d.begun {
		d.begun = true
		d.press = fyne.PointEvent{Position: e.Position.Subtract(e.Dragged), AbsolutePosition: e.AbsolutePosition.Subtract(e.Dragged)}
	}
	if d.moves {
		return e.Dragged.DY
	}
	if down := e.AbsolutePosition.Y - d.press.AbsolutePosition.Y; max(down, -down) > slip {
		d.moves = true
		return down
	}
	return 0
}

// End returns where the pointer was pressed, and whether that was a click after all.
func (d *Drag) End() (press fyne.PointEvent, click bool) {
	press, click = d.press, d.begun && !d.moves
	*d = Drag{}
	return press, click
}

// Steps adds up small distances, such as a trackpad's or a finger's, into whole steps.
type Steps struct{ rest float32 }

// Add returns how many steps of some length a further distance completes.
func (s *Steps) Add(distance, length float32) int {
	s.rest += distance
	whole := int(s.rest / length)
	s.rest -= float32(whole) * length
	return whole
}
