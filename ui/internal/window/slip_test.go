//go:build window

package window

import (
	"image"
	"testing"
)

// slide presses at a point, and lets go some way from it.
func (p *player) slide(from, by image.Point) {
	p.pointAt(from)
	p.xdo("mousedown 1")
	p.pointAt(from.Add(by))
	p.xdo("mouseup 1")
	p.look()
}

func TestAScrollingPanelTakesAClickThatSlipsAndFollowsADrag(t *testing.T) {
	t.Parallel()
	d := newDesk(t, 1024, 640)
	p := d.open(d.file(eightSeats))
	p.press("Options")
	p.slide(p.find("Fast"), image.Pt(3, 2))

	at, up := p.find("Human"), image.Pt(0, -40)
	p.slide(p.find("Expert"), up)
	p.expect("the panel has followed", func(snapshot) bool { return p.find("Human").Sub(at.Add(up)).In(image.Rect(-1, -1, 2, 2)) })
	p.press("Close")
	p.expect("the click that slipped was taken, and the drag pressed nothing", func(s snapshot) bool {
		return s.says("The computers' pace was changed.") && !s.says("A computer now plays")
	})
}
