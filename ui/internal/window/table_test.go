//go:build window

package window

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"marbles/game"
	"marbles/game/race"
)

func (s snapshot) showsCards() bool {
	return slices.ContainsFunc(s.Things, func(t thing) bool {
		for rank := race.Ace; rank <= race.Joker; rank++ {
			if t.Label == rank.String() {
				return true
			}
		}
		return false
	})
}

// lying waits until there are marbles in some spots.
func (p *player) lying(what string, spots ...game.Spot) {
	p.t.Helper()
	p.expect(what, func(s snapshot) bool {
		return !s.Moving && !slices.ContainsFunc(spots, func(spot game.Spot) bool { return !slices.Contains(s.Marbles, spot) })
	})
}

func (p *player) liftCurtain(name string) {
	p.t.Helper()
	assert.False(p.t, p.see("Pass to "+name).showsCards())
	p.press("Show my cards")
	p.see(name + "'s cards")
}

// This runs alone, since a busy machine could part the halves of its double click.
func TestAPegsAndMarblesEndingWithASplitAnUndoACaptureAndTheCurtain(t *testing.T) {
	shape, err := race.NewBoard(2)
	require.NoError(t, err)
	d := newDesk(t, 1280, 800)
	p := d.open(d.file("marbles=69,0,E3,E4,E5/S,S,S,S,71 turn=1 hand=7,5,K"))
	p.liftCurtain("Red")

	p.press("7")
	p.drag(0, 1)
	p.see("Now move another marble 6 forward.")
	p.press("Undo")
	p.lying("the first part is undone", 69, 0, 71)
	p.drag(69, 71)
	p.lying("Blue is captured", shape.Start(race.Seat(1).Marble(0)))
	p.drag(0, shape.Ending(0, 1))
	p.see("Captures Blue.")

	// Neither a double click nor a held Enter may show the next hand.
	p.pointAt(p.find("End turn"))
	p.xdo("click --repeat 2 --delay 60 1")
	p.see("Red played a 7: forward 2, into the ending zone. Blue was sent back to start.")
	p.liftCurtain("Blue")
	p.key("s")
	p.expect("the turn can be ended", func(s snapshot) bool { return s.says("End turn") || s.says("Discard the") })
	p.xdo("keydown Return")
	p.see("Pass to Red")
	p.find("Show my cards") // the key is still down when the curtain can be lifted
	p.xdo("keyup Return")
	assert.False(t, p.see("Pass to Red").showsCards())
	p.key("Return")
	p.see("Red's cards")

	p.drag(71, shape.Ending(0, 0))
	p.key("Return")
	p.see("Red wins!")
	p.lying("Red's last marble is in", shape.Ending(0, 0))
}
