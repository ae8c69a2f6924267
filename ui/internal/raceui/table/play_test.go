package table

import (
	"testing"

	"fyne.io/fyne/v2"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"marbles/game"
	"marbles/game/race"
	"marbles/ui/internal/app"
	"marbles/ui/internal/board"
	"marbles/ui/internal/uitest"
)

// alone opens a position in which Ann plays against a computer.
func alone(t *testing.T, position string) (*bench, *table) {
	b := newBench(t, app.Settings{})
	return b, b.open(position+" turn=1", uitest.Seat("Ann", "Bot:easy"))
}

func TestASplitIsMadeOnTheBoardAndUndoneStepByStep(t *testing.T) {
	b, _ := alone(t, "marbles=S,S,S,10,20/S,S,S,S,13 hand=7,K")
	b.pick("7")
	assert.Equal(t, []game.Spot{10, 20}, b.Board().Offered().Movable)
	b.Click(10)
	assert.Len(t, b.Board().Offered().Targets, 7)
	assert.Contains(t, b.Board().Offered().Targets, board.Mark{Spot: 13, Sign: board.Capture, Label: "3"})
	b.Point(13)
	b.See("Forward 3 · Captures Bot · Ends 62 before the gate")

	b.Click(13)
	b.See("Now move another marble 4 forward.")
	assert.NotContains(t, b.Words(), "End turn")
	b.Drag(20, 24)
	assert.Equal(t, "S,S,S,13,24/S,S,S,S,S", b.marbles())
	b.See("Captures Bot. End the turn, or undo.")

	b.Press("Undo")
	assert.Equal(t, "S,S,S,13,20/S,S,S,S,S", b.marbles())
	b.Screen().Undo()
	assert.Equal(t, "S,S,S,10,20/S,S,S,S,13", b.marbles())
	b.Press("Undo")
	b.See("Ann, move a ringed marble, or pick a card.")
	assert.Empty(t, b.game.Staged())
}

func TestAFirstPartThatLeavesNoSecondIsNotOffered(t *testing.T) {
	b, _ := alone(t, "marbles=S,S,S,10,E3/S,S,S,S,S hand=9")
	b.pick("9")
	b.Click(10)
	assert.Equal(t, []board.Mark{{Spot: 17, Label: "7"}, {Spot: 18, Label: "8"}}, b.Board().Offered().Targets)
	b.Click(13)
	b.See("No other marble could move the rest of the split.")
}

func TestAnIllegalDropGoesBackAndKeepsItsReason(t *testing.T) {
	b, _ := alone(t, "marbles=S,S,S,10,20/S,S,S,S,S hand=5")
	b.pick("5")
	b.Drag(10, 30)
	assert.Equal(t, "S,S,S,10,20/S,S,S,S,S", b.marbles())
	assert.False(t, b.Board().Offered().Holding)
	assert.Contains(t, b.Words(), "This card does not take that marble there.")
}

func TestAClickOnADestinationMovesTheOneMarbleThatReachesIt(t *testing.T) {
	b, _ := alone(t, "marbles=S,S,S,10,20/S,S,S,S,S hand=5")
	b.pick("5")
	b.Click(25)
	assert.Equal(t, "S,S,S,10,25/S,S,S,S,S", b.marbles())
}

func TestACardWithOnePlayMakesItInOneClickAndIsSavedOnlyWithTheTurn(t *testing.T) {
	b, _ := alone(t, "marbles=S,S,S,S,S/S,S,S,S,S hand=4,A")
	b.pick("A")
	assert.Equal(t, "S,S,S,S,8/S,S,S,S,S", b.marbles())
	assert.Empty(t, b.saved())
	b.Type(fyne.KeyReturn)
	b.See("Ann played an ace: a marble out.")
	require.Len(t, b.saved(), 1)
	assert.Len(t, b.saved()[0].Turns, 1)
}

func TestADimmedCardSaysWhyAndCannotBeDiscardedWhileAnotherPlays(t *testing.T) {
	b, table := alone(t, "marbles=S,S,S,S,10/S,S,S,S,S hand=9,5")
	assert.Equal(t, []bool{false, true}, []bool{table.hand.cards[0].dim, table.hand.cards[1].dim})
	b.pick("9")
	b.See("This card must be split between two marbles.")
	b.Type(fyne.KeyD)
	b.See("You cannot discard while you have a card that must be played.")
	assert.Empty(t, b.game.Staged())
}

func TestATurnWithNoPlayTakesOneKeyAndKeepsTheBetterCard(t *testing.T) {
	b, _ := alone(t, "marbles=S,S,S,S,S/S,S,S,S,S hand=JK,4")
	b.Type(fyne.KeyReturn)
	b.See("Ann discarded a 4.")
}

func TestAnotherCardIsDiscardedWithTwoClicks(t *testing.T) {
	b, _ := alone(t, "marbles=S,S,S,S,S/S,S,S,S,S hand=JK,4")
	b.pick("JK")
	b.pick("JK")
	b.See("Ann discarded a joker.")
}

func TestAJokerMayBeDiscardedInsteadOfPlayed(t *testing.T) {
	b, _ := alone(t, "marbles=S,S,S,S,10/S,S,S,S,40 hand=JK")
	b.pick("JK")
	assert.Equal(t, "S,S,S,S,40/S,S,S,S,S", b.marbles())
	b.Press("Discard")
	b.Press("Discard the joker")
	assert.Equal(t, "S,S,S,S,10/S,S,S,S,40", b.marbles())
	b.See("Ann discarded a joker.")
}

func TestASplitCanBePlayedByKeyboardAlone(t *testing.T) {
	b, _ := alone(t, "marbles=S,S,S,10,20/S,S,S,S,S hand=K,9")
	b.Board()
	b.Type(fyne.KeyRight, fyne.KeySpace) // the 9
	b.Type(fyne.KeyRight, fyne.KeySpace) // the second marble
	b.Type(fyne.KeyRight, fyne.KeySpace) // two holes
	b.Type(fyne.KeySpace, fyne.KeySpace, fyne.KeyReturn)
	assert.Equal(t, "S,S,S,17,22/S,S,S,S,S", b.marbles())
	b.See("Ann played a 9: forward 2, forward 7.")
}

func TestLandingOnAPartnerIsWarnedOf(t *testing.T) {
	b := newBench(t, app.Settings{})
	b.open("marbles=S,S,S,10,30/S,S,S,S,S/S,S,S,S,15/S,S,S,S,S teams=ABAB turn=1 hand=5", uitest.Seat("Ann", "Ben:easy", "Cy:easy", "Di:easy"))
	b.pick("5")
	b.Click(10)
	assert.Equal(t, []board.Mark{{Spot: 15, Sign: board.Warning, Label: "5"}}, b.Board().Offered().Targets)
	b.Click(15)
	b.See("Careful! Sends partner Cy back.")
}

func TestSuggestStagesAPlaySaysWhyAndIsRecordedAsHelp(t *testing.T) {
	b, _ := alone(t, "marbles=S,S,S,S,8/S,S,S,S,S hand=9,8")
	b.Press("Suggest")
	b.See("This is the only play.")
	assert.Equal(t, "S,S,S,S,0/S,S,S,S,S", b.marbles())
	assert.True(t, b.table().game.Host.Record().Helped)
	assert.Empty(t, b.game.Turns())
}

func TestCaptionsAndTheRulesPageFollowTheRulesInForce(t *testing.T) {
	b, _ := alone(t, "marbles=S,S,S,S,8/S,S,S,S,S hand=K,9 faces=rising release=faces nine=plain own=block")
	b.See("Out, or 13")
	b.See("Forward 9")
	b.Screen().Rules()
	b.See("never passes or lands on its own")
	b.See("Bring a marble out of start, or move a marble 12 forward.")
}

func TestAWinEndsTheGameAndAHeldEnterStartsNoRematch(t *testing.T) {
	b, table := alone(t, "marbles=2,E2,E3,E4,E5/S,S,S,S,40 hand=2 own=block")
	b.pick("2")
	b.doubleStroke(fyne.KeyReturn)
	b.Hold(fyne.KeyReturn)
	b.See("Ann wins!")
	assert.Same(t, table, b.table(), "a held Enter must not start the rematch")
	assert.Empty(t, b.saved())
}

func TestFinishNowRanksByDistanceLeftEvenInTheMiddleOfAPlay(t *testing.T) {
	b, _ := alone(t, "marbles=S,S,S,S,8/S,S,S,S,30 hand=8")
	b.pick("8")
	b.Press("Options")
	b.Press("Finish now")
	b.Press("Finish now")
	b.See("Bot wins!")
	assert.Equal(t, "S,S,S,S,8/S,S,S,S,30", b.marbles())
}

// BenchmarkOpeningTheTable is the time for which the UI goroutine is busy building a full table.
func BenchmarkOpeningTheTable(t *testing.B) {
	b := newBench(t, app.Settings{})
	r := race.NewRecord(race.Setup{Seats: race.MaxSeats}, 3, uitest.LongNames(race.MaxSeats), b.Now())
	r.Turns = uitest.PlayOut(t, r, 600)
	for t.Loop() {
		b.resume(r)
	}
}

func BenchmarkPickingACard(t *testing.B) {
	b := newBench(t, app.Settings{})
	table := b.open("marbles=5,12,20,40,60/S,S,S,S,S/7,14,22,44,66/S,S,S,S,S teams=ABAB turn=1 hand=7,9,JK,A,8,K", uitest.Seat("A", "B:easy", "C:easy", "D:easy"))
	for slot := 0; t.Loop(); slot = 1 - slot {
		table.pickCard(slot)
	}
}
