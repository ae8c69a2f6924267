package table

import (
	"slices"
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"marbles/game"
	"marbles/game/race"
	"marbles/game/race/host"
	"marbles/ui/internal/app"
	"marbles/ui/internal/kit"
	"marbles/ui/internal/raceui/scene"
	"marbles/ui/internal/uitest"
)

func TestTheTossIsShownAndThenTheCardsAreDealt(t *testing.T) {
	for _, first := range []string{"card", "dice"} {
		b := newBench(t, app.Settings{})
		table := b.open("seats=3 first="+first, uitest.Seat("Ann", "Ben", "Cy"))
		b.See("Who goes first?")
		_, winner := race.Setup{Seats: 3, First: map[string]race.First{"dice": race.ByDice}[first]}.Toss(7)
		name := table.players()[winner].Name
		b.pass("the winner is named", func() bool { return strings.Contains(b.Words(), name+" goes first.") })
		assert.Equal(t, tossing, table.phase)
		b.Wait(tossTime)
		b.See("Pass to " + name)
	}
}

func TestComputersPlayAtTheChosenPaceAndCanBeSkipped(t *testing.T) {
	b := newBench(t, app.Settings{Table: app.TableSettings{Computers: app.Slow}})
	table := b.open("seats=4 first=2", uitest.Seat("Ann", "B:easy", "C:normal", "D:expert"))
	began := b.Now()
	b.pass("a computer has played", func() bool { return len(b.game.Turns()) == 1 })
	assert.GreaterOrEqual(t, b.Now().Sub(began), 1500*time.Millisecond)

	b.Press("Skip")
	b.Until("it is Ann's turn, with the clock standing still", func() bool { return table.phase == playing })
	assert.Len(t, b.game.Turns(), 3)
	assert.False(t, table.hurry)
	b.marbles()
}

func TestComputersWaitWhileASheetCoversTheTable(t *testing.T) {
	b := newBench(t, app.Settings{})
	b.open("seats=2 first=2", uitest.Seat("Ann", "B:easy"))
	b.Press("Rules")
	b.Wait(time.Minute)
	b.Press("Close")
	closed := b.Now()
	b.pass("the computer has played", func() bool { return len(b.game.Turns()) == 1 })
	assert.True(t, b.Now().After(closed), "its pause had yet to end")
}

func TestComputersAlonePlayAGameToItsEndAndItIsCountedOnce(t *testing.T) {
	b := newBench(t, app.Settings{Table: app.TableSettings{Computers: app.Off}})
	table := b.open("seats=2 first=1 release=faces headstart=yes", uitest.Seat("A:easy", "B:normal"))
	b.See("wins!")
	assert.Equal(t, race.Won, table.status.Result)
	b.marbles()
	b.Press("Leave")
	assert.Len(t, b.Store.Book().Results, 1)
}

func TestDiscardForMeIsOfferedOnceAndThenSkipsTheCurtain(t *testing.T) {
	b := newBench(t, app.Settings{})
	table := b.aceless(race.Setup{}, uitest.Seat("Ann", "Ben"))
	b.lift()
	b.Wait(scene.DealTime)
	b.Press("Yes, please")
	assert.True(t, b.saved()[0].Players[0].AutoDiscard)

	b.lift()
	b.Wait(scene.DealTime)
	b.Press("No, thanks")
	b.Type(fyne.KeyReturn)
	b.pass("Ann has discarded again", func() bool {
		require.Empty(t, b.faces())
		return len(b.game.Turns()) == 3
	})
	b.lift()
	b.Wait(scene.DealTime)
	require.Equal(t, race.EndDiscard, table.view.Next)
	assert.NotContains(t, b.Words(), "Shall the table")
}

const stuck = "marbles=S,S,S,S,S/S,S,S,S,S turn=1 hand=4,5 discards=5,0"

func TestAcceptedMercyIsARecordedStepThatLetsAnyCardRelease(t *testing.T) {
	b := newBench(t, app.Settings{})
	b.open(stuck, uitest.Seat("Ann", "B:easy"))
	b.See("Ann is stuck in start.")
	b.Button("Discard the 5")
	b.Type(fyne.KeyY)
	assert.Equal(t, []string{"mercy"}, b.saved()[0].Turns)
	b.See("Out (mercy)")
	b.pick("4")
	assert.Equal(t, "S,S,S,S,8/S,S,S,S,S", b.marbles())
}

func TestDeclinedMercyIsNotOfferedAgain(t *testing.T) {
	b := newBench(t, app.Settings{})
	b.open(stuck, uitest.Seat("Ann", "B:easy"))
	b.Press("No, thanks")
	b.Press("Leave")
	b.resume(b.saved()[0])
	assert.Equal(t, playing, b.table().phase)
	assert.Zero(t, b.table().status.Rules.Mercy)
}

func TestTheLogOfALongGameHasWidgetsOnlyForWhatIsInView(t *testing.T) {
	b := newBench(t, app.Settings{})
	r := race.NewRecord(race.Setup{Seats: 8}, 3, uitest.LongNames(8), b.Now())
	r.Turns = uitest.PlayOut(t, r, 200)
	assert.LessOrEqual(t, len(b.resume(r).log.rows), logMost)
}

func TestTheScreenFollowsATurnMadeFromOutsideIt(t *testing.T) {
	b := newBench(t, app.Settings{})
	table := b.open(twoOut, uitest.Seat("Ann", "Bot:easy"))
	v := b.game.State().View(0)
	way := v.Choices(nil).Ways.From(10).Onto(15)[0]
	require.NoError(t, table.game.Host.Act(0, table.view.Moment, host.Stage{Steps: way.Steps, End: true}))
	assert.Equal(t, "S,S,S,15,20/S,S,S,S,50", b.marbles())
	b.See("Ann played a 5: forward 5.")
	b.pass("the computer has played", func() bool {
		require.ElementsMatch(t, b.game.State().View(0).Hand.Cards(), b.faces())
		return table.status.Played == 2
	})
	b.marbles()
}

func TestMercyAndSuggestAreSwitchedInOptionsAndTheLogSaysSo(t *testing.T) {
	b := newBench(t, app.Settings{})
	b.open(twoOut, uitest.Seat("Ann", "Bot:easy"))
	b.Press("Options")
	flip := func(label string, nth int) {
		slices.DeleteFunc(uitest.Find[*kit.Button](b.Bench), func(button *kit.Button) bool { return button.Label() != label })[nth].Tapped(nil)
	}
	const mercy, suggest = 2, 3
	flip("On", mercy)
	flip("Off", mercy)
	flip("Off", suggest)
	b.Press("Close")
	assert.Equal(t, []string{"mercy", "mercy-off"}, b.saved()[0].Turns)
	b.See("The table switched on the mercy rule.")
	b.See("The table switched off the mercy rule.")
	b.See("Suggestions were switched off.")
	assert.NotContains(t, b.Words(), "Suggest\n")
	b.Type(fyne.KeyS)
	b.See("This table plays without suggestions.")
}

func TestANameIsCorrectedAndASeatHandedOverInMidGame(t *testing.T) {
	b := newBench(t, app.Settings{})
	people := b.Household("Annn", "Ben", "Cy")
	ann, cy := people[0].Person, people[2].Person
	b.Store.SetWishes(game.Player{Person: cy, Name: "Cy", Colour: "sky", AutoDiscard: true})
	table := b.open(twoOut, people[:2])
	b.lift()
	b.Press("Options")
	b.Press("Annn…")
	uitest.Find[*kit.Entry](b.Bench)[0].SetText("Ann")
	b.Press("Correct the name")
	b.Button("Ann…")
	assert.Equal(t, playing, table.phase, "it is the same person")
	assert.Equal(t, []string{"Ann", "Ben", "Cy"}, b.Roster())
	assert.Equal(t, ann, b.Who("Ann"))

	b.Press("Ann…")
	b.Press("Hand the seat to someone else…")
	b.Press("Cy")
	assert.Empty(t, b.faces())
	b.See("Pass to Cy")
	b.See("Annn is now called Ann.")
	b.See("Cy took over from Ann.")
	assert.Equal(t, game.Player{Person: cy, Name: "Cy", Colour: "red", AutoDiscard: true}, b.saved()[0].Players[0])

	require.NoError(t, table.game.Host.Reseat(0, game.Player{Person: cy, Name: "Cy", Colour: "red"}))
	wishes, _ := b.Store.Seat(cy)
	assert.Equal(t, game.Player{Person: cy, Name: "Cy", Colour: "sky"}, wishes)
}
