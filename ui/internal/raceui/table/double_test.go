package table

import (
	"testing"

	"fyne.io/fyne/v2"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"marbles/game/race"
	"marbles/ui/internal/app"
	"marbles/ui/internal/kit"
	"marbles/ui/internal/uitest"
)

var openHands = app.Settings{Table: app.TableSettings{OpenHands: true}}

func (b *bench) doubleStroke(key fyne.KeyName) {
	b.Strike(key)
	b.Wait(uitest.SlowDouble)
	b.Strike(key)
}

func TestOneTouchEndsOneTurnAtMost(t *testing.T) {
	for name, c := range map[string]struct {
		touch func(*bench)
		turns int
	}{
		"Enter held":      {func(b *bench) { b.Hold(fyne.KeyReturn) }, 1},
		"Space held":      {func(b *bench) { b.Hold(fyne.KeySpace) }, 0},
		"a card's key":    {func(b *bench) { b.Hold(fyne.Key1) }, 0},
		"Enter twice":     {func(b *bench) { b.doubleStroke(fyne.KeyReturn) }, 1},
		"End turn twice":  {func(b *bench) { b.DoubleClick("End turn") }, 1},
		"the marked card": {func(b *bench) { h := b.table().hand; b.DoubleClickAt(b.Where(h.cards[h.chosen])) }, 1},
		"another card":    {func(b *bench) { h := b.table().hand; b.DoubleClickAt(b.Where(h.cards[(h.chosen+1)%6])) }, 0},
	} {
		b := newBench(t, openHands)
		b.aceless(race.Setup{}, uitest.Seat("Ann", "Ben"))
		c.touch(b)
		assert.Len(t, b.game.Turns(), c.turns, name)
		b.Wait(kit.DoubleTime)
		b.ClickAt(b.Where(b.Button("End turn")))
		assert.Len(t, b.game.Turns(), c.turns+1, name)
	}
}

func TestTheTouchThatLiftsTheCurtainDoesNothingToTheHand(t *testing.T) {
	for _, touch := range []func(*bench){
		func(b *bench) { b.DoubleClick("Show my cards") },
		func(b *bench) { b.doubleStroke(fyne.KeyReturn) },
	} {
		for _, line := range []string{"marbles=S,S,S,S,S/S,S,S,S,S turn=1 hand=3,4,5,6,8,9", "marbles=S,S,S,S,10/S,S,S,S,S turn=1 hand=3,4,5,6,10,K"} {
			b := newBench(t, app.Settings{})
			table := b.open(line, uitest.Seat("Ann", "Ben"))
			table.hand.keyed = true
			b.Wait(kit.DoubleTime)
			touch(b)
			require.Len(t, b.faces(), race.HandSize)
			assert.Empty(t, b.game.Turns())
			assert.Equal(t, table.view.Spare, append([]race.Step(nil), b.game.Staged()...))
		}
	}
}

func TestADoubleClickUndoesOneStep(t *testing.T) {
	b := newBench(t, openHands)
	b.open(twoOut, uitest.Seat("Ann", "Ben"))
	b.pick("7")
	b.Drag(10, 13)
	b.Drag(20, 24)
	b.DoubleClick("Undo")
	assert.Equal(t, "S,S,S,13,20/S,S,S,S,50", b.marbles())
}

func TestHabitDoesNotFinishAGame(t *testing.T) {
	b := newBench(t, openHands)
	table := b.open(twoOut, uitest.Seat("Ann", "Ben"))
	b.Press("Options")
	assert.Greater(t, b.Where(b.Button("Close")).X, b.Where(b.Button("Finish now")).X, "Close has the corner")
	b.Press("Finish now")
	b.Type(fyne.KeyReturn)
	require.False(t, b.Covered())
	require.Equal(t, playing, table.phase)
	b.Press("Options")
	b.Press("Finish now")
	b.Press("Finish now")
	assert.Equal(t, over, table.phase)
}
