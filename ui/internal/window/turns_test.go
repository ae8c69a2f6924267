//go:build window

package window

import (
	"slices"
	"syscall"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"marbles/game"
	"marbles/game/race"
)

// turn plays a turn from its curtain with one action for each gesture, and returns how many there were in all.
func (p *player) turn(name string, gestures ...func()) (actions int) {
	p.t.Helper()
	all := slices.Concat([]func(){func() { p.liftCurtain(name) }}, gestures, []func(){func() { p.key("Return") }})
	for _, act := range all {
		act()
	}
	p.see("Pass to ")
	return len(all)
}

func TestHowManyActionsEachKindOfTurnTakes(t *testing.T) {
	t.Parallel()
	shape, err := race.NewBoard(2)
	require.NoError(t, err)
	d := newDesk(t, 1280, 800)
	var p *player
	drag := func(from, to game.Spot) func() { return func() { p.drag(from, to) } }
	click := func(spot game.Spot) func() { return func() { p.click(spot) } }
	const twoOut = "marbles=S,S,S,10,30/S,S,S,S,50 turn=1 hand="
	for _, c := range []struct {
		position string
		gestures []func()
		actions  int
		told     string
	}{
		{twoOut + "3,5,K,Q", []func(){drag(10, 20)}, 3, "Red played a queen: forward 10."},
		{twoOut + "A,5", []func(){drag(shape.Start(4), 8)}, 3, "Red played an ace: a marble out."},
		{twoOut + "JK,5", []func(){drag(30, 50)}, 3, "Blue was sent back to start."},
		{twoOut + "7,K", []func(){drag(10, 12), click(35)}, 4, "Red played a 7: forward 2, forward 5."},
		{twoOut + "9,K", []func(){click(14), click(35)}, 4, "Red played a 9: forward 4, forward 5."},
		{twoOut + "2,5,7", []func(){func() { p.press("7") }, click(12), click(35)}, 5, "Red played a 7: forward 2, forward 5."},
		{twoOut + "5,7", []func(){drag(10, 15), func() { p.press("5: Forward 5") }}, 4, "Red played a 5: forward 5."},
		{"marbles=S,S,S,S,S/S,S,S,S,50 turn=1 hand=4,8", nil, 2, "Red discarded a 4."},
	} {
		if p != nil {
			p.stop(syscall.SIGTERM)
		}
		p = d.open(d.file(c.position))
		assert.Equal(t, c.actions, p.turn("Red", c.gestures...), c.told)
		p.see(c.told)
	}

	p.key("ctrl+z")
	p.see("Red took a turn back.")
	p.turn("Red")
	p.liftCurtain("Blue")
	p.press("Take back")
	p.press("Agreed")
	p.see("Red took a turn back, with the table's agreement.")
}
