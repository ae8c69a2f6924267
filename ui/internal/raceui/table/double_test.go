package table

import (
	"testing"

	"fyne.io/fyne/v2"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"marbles/game/race"
	"marbles/game/race/bot"
	"marbles/game/race/host"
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
		"End turn twice":  {func(b *bench) { b.DoubleClickAt(b.Middle(b.table().buttons.end)) }, 1},
		"the marked card": {func(b *bench) { h := b.table().hand; b.DoubleClickAt(b.Middle(h.cards[h.chosen])) }, 1},
		"another card":    {func(b *bench) { h := b.table().hand; b.DoubleClickAt(b.Middle(h.cards[(h.chosen+1)%6])) }, 0},
	} {
		b := newBench(t, openHands)
		b.aceless(race.Setup{}, uitest.Seat("Ann", "Ben"))
		c.touch(b)
		assert.Len(t, b.game.Turns(), c.turns, name)
		b.Wait(kit.DoubleTime)
		b.ClickAt(b.Middle(b.table().buttons.end))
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
			require.Len(t, b.faces(), race.MostCards)
			assert.Empty(t, b.game.Turns())
			assert.Empty(t, b.game.Staged())
		}
	}
}

func TestTheStrokeThatClosesASheetDoesNothingToTheTable(t *testing.T) {
	for _, key := range []fyne.KeyName{fyne.KeyReturn, fyne.KeySpace, fyne.KeyEscape} {
		b := newBench(t, app.Settings{})
		b.open(twoOut, uitest.Seat("Ann", "Ben"))
		twice := func() {
			b.Wait(kit.DoubleTime)
			b.Press("Options")
			b.Press("Finish now")
			b.doubleStroke(key)
			require.False(t, b.Covered(), key)
		}
		twice()
		require.Empty(t, b.faces(), key)

		b.lift()
		b.Drag(20, 30)
		staged := b.game.Staged()
		twice()
		assert.Equal(t, staged, b.game.Staged(), key)
		assert.Empty(t, b.game.Turns(), key)
	}
}

func TestEnterClosesASheetWithNoMainButton(t *testing.T) {
	b := newBench(t, openHands)
	b.open(twoOut, uitest.Seat("Ann", "Ben"))
	b.Press("Rules")
	b.Type(fyne.KeyReturn)
	assert.False(t, b.Covered())
}

func TestTheStrokeThatLiftsTheCurtainEndsNoTurnThatAPhoneHasStaged(t *testing.T) {
	b := newBench(t, app.Settings{})
	h := b.onPhones("Ann", "Ben")
	v := h.Look(0)
	steps, _ := bot.Choose(t.Context(), bot.Easy, b.game.Committed().View(0), 1)
	require.NoError(t, h.Act(0, v.Moment, host.Stage{Steps: steps, Afresh: true}))
	b.Press("Play this turn here")
	b.Wait(kit.DoubleTime)
	b.doubleStroke(fyne.KeyReturn)
	require.NotEmpty(t, b.faces())
	assert.Empty(t, b.game.Turns())

	b.Press("End turn")
	b.Press("Take back")
	assert.Empty(t, b.game.Turns(), "a phone that is away cannot do that")
	assert.Empty(t, b.faces())
}

func TestAClickThatWasMeantForSkipSuggestsNothing(t *testing.T) {
	b := newBench(t, app.Settings{})
	table := b.open(twoOut, uitest.Seat("Ann", "Ben:easy"))
	b.Drag(20, 30)
	b.Press("End turn")
	b.Button("Skip")
	b.pass("it is Ann's turn", func() bool { return table.phase == playing })
	b.Press("Suggest")
	assert.False(t, b.table().game.Host.Record().Helped)
	b.Wait(kit.DoubleTime)
	b.Press("Suggest")
	b.pass("the expert has spoken", func() bool { return b.table().game.Host.Record().Helped })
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
	assert.Greater(t, b.Middle(b.Button("Close")).X, b.Middle(b.Button("Finish now")).X, "Close has the corner")
	b.Press("Finish now")
	b.Type(fyne.KeyReturn)
	require.False(t, b.Covered())
	require.Equal(t, playing, table.phase)
	b.Press("Options")
	b.Press("Finish now")
	b.Press("Finish now")
	assert.Equal(t, over, table.phase)
}
