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
	p := newDesk(t, 1280, 800).open("")
	p.press("Pegs & Marbles")
	p.press("No, thanks")
	p.slide(p.find("Best of 3"), image.Pt(3, 2))
	p.see("The first side to win 2 games")

	at, up := p.find("Best of 5"), image.Pt(0, -40)
	p.slide(at, up)
	p.expect("the panel has followed, and nothing was pressed", func(s snapshot) bool {
		return p.find("Best of 5").Sub(at.Add(up)).In(image.Rect(-1, -1, 2, 2)) && s.says("The first side to win 2 games")
	})
}
