package board

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"marbles/game"
	"marbles/theme"
	"marbles/ui/internal/kit"
)

// gesture is what the mouse is doing. Fyne's taps and drags are not used as such: it starts a drag
// after two units and ends it without a position, so everything is read from press to release.
type gesture struct {
	// gripping lasts from a press that holds a marble until the release.
	gripping bool
	// again says that the marble was already lifted, so a click puts it back.
	again          bool
	dragging       bool
	press, pointer theme.Point
	// passed is the last of the Offer's Through that the drag has crossed, or Nowhere.
	passed game.Spot
	// dropped is the marble being let go, while OnDrop runs.
	dropped *marble
}

// nearest finds the closest of spots within reach of a point, and its distance.
func (b *Board) nearest(p theme.Point, spots []game.Spot, reach float64) (game.Spot, float64) {
	best := Nowhere
	for _, s := range spots {
		if d := b.layout.Spots[s].Dist(p); d < reach {
			best, reach = s, d
		}
	}
	return best, reach
}

func (b *Board) holes() []game.Spot {
	spots := make([]game.Spot, b.layout.Holes)
	for i := range spots {
		spots[i] = game.Spot(i)
	}
	return spots
}

func (b *Board) targets() []game.Spot {
	spots := make([]game.Spot, len(b.offer.Targets))
	for i, t := range b.offer.Targets {
		spots[i] = t.Spot
	}
	return spots
}

// aim is the spot that a press means: a marble right under it, else the nearest legal choice, else the nearest hole.
func (b *Board) aim(p theme.Point) game.Spot {
	hole, d := b.nearest(p, b.holes(), b.layout.Reach)
	if hole != Nowhere && d <= b.layout.Radius && b.marbleAt(hole) != nil {
		return hole
	}
	if legal, _ := b.nearest(p, append(b.targets(), b.offer.Movable...), b.layout.Reach); legal != Nowhere {
		return legal
	}
	return hole
}

// choose acts on a spot that was clicked or chosen by key.
func (b *Board) choose(spot game.Spot) {
	switch {
	case spot == Nowhere:
		b.putBack()
		call(b.OnMiss)
	case b.offer.Holding && spot == b.offer.Lifted:
		b.putBack()
	case b.offer.Holding && (slices.Contains(b.targets(), spot) || b.marbleAt(spot) == nil):
		b.drop(spot)
	case b.OnPick != nil:
		b.OnPick(spot)
	}
}

func (b *Board) drop(to game.Spot) {
	if b.OnDrop != nil {
		b.OnDrop(b.offer.Lifted, to)
	}
}

func (b *Board) putBack() {
	if b.offer.Holding {
		call(b.OnPutBack)
	}
}

func call(f func()) {
	if f != nil {
		f()
	}
}

// MouseDown is part of desktop.Mouseable.
func (b *Board) MouseDown(e *desktop.MouseEvent) {
	if b.released || b.layout.Spots == nil {
		return
	}
	b.keys.used = false
	b.env.Focus(b)
	if b.offer.Input == Still {
		call(b.OnMiss)
		return
	}
	if e.Button != desktop.MouseButtonPrimary {
		b.letGo(b.putBack)
		return
	}
	p := b.pointAt(e.Position)
	spot := b.aim(p)
	// The second half of a double click may only take up the marble that the first has moved.
	if !slices.Contains(b.offer.Movable, spot) && kit.Doubled(nil) || kit.Doubled(b) {
		return
	}
	b.gesture = gesture{passed: Nowhere, press: p, pointer: p, again: b.offer.Holding && spot == b.offer.Lifted}
	if !b.gesture.again {
		b.choose(spot)
	}
	b.gesture.gripping = b.offer.Holding && spot == b.offer.Lifted
	if spot != Nowhere {
		b.keys.at = spot
	}
	b.draw()
}

// point reports a change of the target that is pointed at.
func (b *Board) point(spot game.Spot) {
	if !slices.Contains(b.targets(), spot) {
		spot = Nowhere
	}
	if spot != b.pointed && b.OnPoint != nil {
		b.pointed = spot
		b.OnPoint(spot)
	}
}

// MouseIn is part of desktop.Hoverable.
func (b *Board) MouseIn(e *desktop.MouseEvent) { b.MouseMoved(e) }

// MouseMoved is part of desktop.Hoverable.
func (b *Board) MouseMoved(e *desktop.MouseEvent) {
	if b.OnPoint != nil && b.layout.Spots != nil && !b.released {
		b.point(b.aim(b.pointAt(e.Position)))
	}
}

// MouseOut is part of desktop.Hoverable.
func (b *Board) MouseOut() { b.point(Nowhere) }

// Dragged is part of fyne.Draggable.
func (b *Board) Dragged(e *fyne.DragEvent) {
	m := b.held()
	if !b.gesture.gripping || m == nil || b.released {
		return
	}
	last := b.gesture.pointer
	b.gesture.pointer = b.pointAt(e.Position)
	if b.gesture.dragging {
		b.place(m, b.gesture.pointer, true)
	} else if b.gesture.pointer.Dist(b.gesture.press) > max(4, b.layout.Radius*0.3) {
		b.gesture.dragging = true
		b.draw()
	}
	over, _ := b.nearest(b.gesture.pointer, append(b.targets(), b.offer.Lifted), b.layout.Reach)
	b.point(over)
	b.sweep(last)
}

// sweep lands the dragged marble in each hole of Through that it has crossed and left behind, on its way from
// a point. Until it has gone on by a hole's width, taking it home again still makes no move.
func (b *Board) sweep(from theme.Point) {
	g := &b.gesture
	for g.dragging && b.offer.Holding {
		way := theme.Line(0, from, g.pointer)
		for _, s := range b.offer.Through {
			if from != g.pointer && way(b.layout.Spots[s]) < b.layout.Reach*0.8 {
				g.passed = s
			}
		}
		if !slices.Contains(b.offer.Through, g.passed) {
			return
		}
		landing, home := b.layout.Spots[g.passed], b.layout.Spots[b.offer.Lifted]
		if jump := landing.Dist(home); g.pointer.Dist(landing) < jump/2 {
			return
		} else if g.pointer.Dist(home) < jump*0.8 {
			g.passed = Nowhere
			return
		}
		to := g.passed
		from, g.passed, g.again = landing, Nowhere, true
		if b.drop(to); b.marbleAt(to) == nil {
			return // the screen refused it
		}
		b.choose(to)
	}
}

// MouseUp is part of desktop.Mouseable.
func (b *Board) MouseUp(e *desktop.MouseEvent) {
	if b.gesture.gripping {
		// A flick can end before any drag is reported.
		b.Dragged(&fyne.DragEvent{PointEvent: e.PointEvent})
	}
	b.DragEnd()
}

// DragEnd is part of fyne.Draggable. It alone is called when a drag ends off any other widget.
func (b *Board) DragEnd() {
	g := b.gesture
	if !g.gripping || !b.offer.Holding || b.released {
		b.gesture = gesture{}
		return
	}
	b.letGo(func() {
		to, _ := b.nearest(g.pointer, append(b.targets(), b.offer.Lifted), b.layout.Reach)
		if to == Nowhere {
			to, _ = b.nearest(g.pointer, b.holes(), b.layout.Reach)
		}
		switch {
		case !g.dragging || to == b.offer.Lifted:
			if g.again {
				b.putBack()
			}
		case to == Nowhere:
			b.choose(Nowhere)
		case slices.Contains(b.targets(), to):
			b.drop(to)
		default:
			b.drop(to)
			b.putBack()
		}
	})
}

// letGo ends the gesture around a report to the screen. A dragged marble that was not moved glides back.
func (b *Board) letGo(report func()) {
	m, g := b.held(), b.gesture
	b.gesture.gripping = false
	if !g.dragging || m == nil {
		b.gesture = gesture{}
		report()
		return
	}
	home := m.spot
	b.gesture.dropped = m
	report()
	b.gesture = gesture{}
	p := plan{}
	if m.spot == home && b.wood.Image != nil {
		m.at = g.pointer
		p.add(m, leg{points: []theme.Point{b.layout.Spots[home]}, end: directTime, raised: true})
	}
	b.fly(p)
}
