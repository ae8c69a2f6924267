package board

import (
	"math"
	"slices"

	"fyne.io/fyne/v2"

	"marbles/game"
	"marbles/theme"
	"marbles/ui/internal/kit"
)

// keys is the keyboard's cursor. It shows once a key has been used, until the mouse is.
type keys struct {
	at      game.Spot
	focused bool
	used    bool
}

func (k keys) showing() bool { return k.focused && k.used && k.at != Nowhere }

var arrows = map[fyne.KeyName]theme.Point{
	fyne.KeyLeft: {X: -1}, fyne.KeyRight: {X: 1}, fyne.KeyUp: {Y: -1}, fyne.KeyDown: {Y: 1},
}

// choices is what the cursor should be on, if there is anything.
func (b *Board) choices() []game.Spot {
	if b.offer.Holding {
		return b.targets()
	}
	return b.offer.Movable
}

// aimCursor keeps the cursor on something useful after a new Offer.
func (b *Board) aimCursor() {
	choices := b.choices()
	switch {
	case slices.Contains(choices, b.keys.at):
	case len(choices) > 0 && (b.offer.Holding || b.offer.Input == Cycle || b.keys.at == Nowhere):
		b.keys.at = choices[0]
	case b.offer.Input == Cycle:
		b.keys.at = Nowhere
	case b.keys.at == Nowhere && b.offer.Input == Roam:
		b.keys.at = 0
	}
}

// ShowCursor shows the keyboard's cursor, for a screen that has just handled a key itself.
func (b *Board) ShowCursor() {
	b.keys.used = true
	b.point(b.keys.at)
	b.draw()
}

// TypedKey is part of fyne.Focusable. Keys that the board has no use for go to the screen.
func (b *Board) TypedKey(e *fyne.KeyEvent) {
	direction, isArrow := arrows[e.Name]
	switch {
	case b.offer.Input == Still || b.released || b.layout.Spots == nil || b.keys.at == Nowhere:
		kit.PassKey(b, e)
	case b.offer.SharesKeys && !b.offer.Holding && !b.keys.used && !kit.IsEnter(e.Name):
		kit.PassKey(b, e)
	case e.Name == fyne.KeyEscape && b.offer.Holding:
		if !kit.Doubled(nil) {
			b.keys.at = b.offer.Lifted
			b.letGo(b.putBack)
		}
	case isArrow:
		if b.keys.used {
			b.keys.at = b.step(direction)
		}
		b.ShowCursor()
	case e.Name == fyne.KeySpace || kit.IsEnter(e.Name) && (b.keys.used || b.offer.SharesKeys):
		if b.keys.used && !b.gesture.gripping && !kit.Doubled(b) {
			b.choose(b.keys.at)
		}
		b.ShowCursor()
	default:
		kit.PassKey(b, e)
	}
}

// HideCursor gives the keys back to a screen that shares them, and reports whether the board had them.
func (b *Board) HideCursor() bool {
	was := b.keys.showing() && b.offer.Input != Still
	b.keys.used = false
	b.draw()
	return was
}

// step is where an arrow key takes the cursor.
func (b *Board) step(direction theme.Point) game.Spot {
	choices, from := b.choices(), b.keys.at
	switch {
	case b.offer.Input == Cycle:
		return choices[(slices.Index(choices, from)+int(direction.X+direction.Y)+len(choices))%len(choices)]
	case !b.offer.Holding:
		if next := b.toward(from, direction, b.holes(), 1); len(next) > 0 {
			return next[0]
		}
	default:
		// On a triangle two targets may lie the same way; the same arrow again takes the other.
		if next := b.toward(b.offer.Lifted, direction, choices, 0); len(next) > 0 {
			return next[(slices.Index(next, from)+1)%len(next)]
		}
	}
	return from
}

// toward lists the spots that lie in a direction, the most direct first. farness weighs their distance in.
func (b *Board) toward(from game.Spot, direction theme.Point, spots []game.Spot, farness float64) []game.Spot {
	offset := func(s game.Spot) theme.Point { return b.layout.Spots[s].Sub(b.layout.Spots[from]) }
	cost := func(s game.Spot) int {
		return int(math.Round(farness*offset(s).Dot(direction) + 2*math.Abs(offset(s).Cross(direction))))
	}
	spots = slices.DeleteFunc(slices.Clone(spots), func(s game.Spot) bool { return offset(s).Unit().Dot(direction) < 0.3 })
	slices.SortStableFunc(spots, func(a, c game.Spot) int { return cost(a) - cost(c) })
	return spots
}

// TypedRune is part of fyne.Focusable.
func (*Board) TypedRune(rune) {}

// KeyDown is part of desktop.Keyable.
func (*Board) KeyDown(*fyne.KeyEvent) {}

// KeyUp is part of desktop.Keyable. It is the only sign that the focus came by Tab.
func (b *Board) KeyUp(e *fyne.KeyEvent) {
	if e.Name == fyne.KeyTab {
		b.ShowCursor()
	}
}

// FocusGained is part of fyne.Focusable.
func (b *Board) FocusGained() {
	b.keys.focused = true
	b.draw()
}

// FocusLost is part of fyne.Focusable.
func (b *Board) FocusLost() {
	b.keys.focused = false
	b.draw()
}
