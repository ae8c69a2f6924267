package table

import (
	"fyne.io/fyne/v2"

	"marbles/ui/internal/kit"
)

var handSteps = map[fyne.KeyName]int{fyne.KeyLeft: -1, fyne.KeyRight: 1, fyne.KeyUp: -handColumns, fyne.KeyDown: handColumns}

// TypedKey is part of fyne.Focusable. Keys that the hand has no use for go to the screen.
func (h *hand) TypedKey(e *fyne.KeyEvent) {
	step, isArrow := handSteps[e.Name]
	switch {
	case !h.live:
		kit.PassKey(h, e)
	case isArrow:
		if h.keyed || h.cursor == h.chosen {
			h.cursor = (h.cursor + step + handColumns*len(h.cards)) % len(h.cards)
		}
		h.showCursor()
		h.onHover(h.cursor)
	case e.Name != fyne.KeySpace && (!kit.IsEnter(e.Name) || !h.keyed || h.cursor == h.chosen):
		kit.PassKey(h, e)
	case kit.Doubled(h): // the first half lifted the curtain, or ended the last turn
	case !h.keyed:
		h.showCursor()
	default:
		h.onPick(h.cursor)
	}
}

func (h *hand) showCursor() {
	h.keyed = true
	h.arrange()
}

// TypedRune is part of fyne.Focusable.
func (*hand) TypedRune(rune) {}

// KeyDown is part of desktop.Keyable.
func (*hand) KeyDown(*fyne.KeyEvent) {}

// KeyUp is part of desktop.Keyable. It is the only sign that the focus came by Tab.
func (h *hand) KeyUp(e *fyne.KeyEvent) {
	if e.Name == fyne.KeyTab {
		h.showCursor()
	}
}

// FocusGained is part of fyne.Focusable.
func (h *hand) FocusGained() {
	h.focused = true
	h.arrange()
}

// FocusLost is part of fyne.Focusable.
func (h *hand) FocusLost() {
	h.focused = false
	h.arrange()
}
