package solitaireui

import (
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"marbles/game"
	"marbles/game/solitaire"
	"marbles/ui/internal/board"
	"marbles/ui/internal/uitest"
)

func TestDragClicksAndKeysAllMakeAJump(t *testing.T) {
	s := playing(t, centre, game.Classic)
	s.Jump("d2-d4")
	s.Click(s.Hole("b3"))
	assert.Equal(t, []board.Mark{{Spot: s.Hole("d3")}}, s.Board().Offered().Targets)
	s.Click(s.Hole("d3"))
	// The cursor appears on d3, where the last click was.
	s.Type(fyne.KeyUp, fyne.KeyUp, fyne.KeyUp, fyne.KeyLeft, fyne.KeySpace, fyne.KeyDown, fyne.KeyReturn)
	assert.Equal(t, []string{"d2-d4", "b3-d3", "c1-c3"}, s.turns())
}

func TestALiftedMarbleCanBePutBack(t *testing.T) {
	s := playing(t, centre, game.Classic)
	on := s.Board()
	for _, putBack := range []func(){
		func() { s.Type(fyne.KeyEscape) },
		func() { s.Click(s.Hole("d2")) },
		func() { uitest.Gesture(on, on.Where(on.Layout().Spots[s.Hole("d2")]), fyne.NewPos(3, 3)) },
	} {
		s.Click(s.Hole("d2"))
		require.True(t, on.Offered().Holding)
		putBack()
		assert.False(t, on.Offered().Holding)
	}
	assert.Empty(t, s.turns())
}

func TestAShakyClickLiftsAndASloppyDropSnaps(t *testing.T) {
	s := playing(t, centre, game.Classic)
	on := s.Board()
	at := func(hole string) fyne.Position { return on.Where(on.Layout().Spots[s.Hole(hole)]) }
	uitest.Gesture(on, at("d2"), at("d2").AddXY(3, 2))
	require.True(t, on.Offered().Holding)
	// Nearer to the marble in d3 than to d4, but d4 is the legal hole within reach.
	uitest.Gesture(on, at("d2"), at("d4").SubtractXY(0, (at("d4").Y-at("d3").Y)*0.6))
	assert.Equal(t, []string{"d2-d4"}, s.turns())
}

func TestAnIllegalDropGoesBackAndSaysWhy(t *testing.T) {
	s := playing(t, crossPattern, game.Classic)
	before := s.Marbles()
	for drop, why := range map[string]string{
		"d3-f5": "never jump diagonally", "d3-d5": "only land in an empty hole", "d3-d7": "two holes away", "d4-b4": "no marble to jump over",
		"c3-a3": "That marble has no jump",
	} {
		s.Jump(drop)
		assert.Contains(t, s.Words(), why)
		assert.False(t, s.Board().Offered().Holding)
		assert.Equal(t, before, s.Marbles())
	}
}

func TestTheGameEndsByItself(t *testing.T) {
	for jumps, ending := range map[string]string{
		crossSolution:                   "Perfect\nOne marble, in d4.",
		"d3-f3 d5-d3 c3-e3 f3-d3 d3-d1": "Solved\nOne marble, in d1.",
		"d4-d6 d2-d4":                   "Lost\nNo jump is left, and 4 marbles remain.",
	} {
		s := playing(t, crossPattern, game.Classic)
		s.Jump(jumps)
		assert.Contains(t, s.Words(), ending)
		assert.Len(t, s.Store.Book().Results, 1)
		assert.Empty(t, s.Store.Continue())
	}
}

func TestClassicOffersPracticeOnce(t *testing.T) {
	s := playing(t, centre, game.Classic)
	s.Jump("d2-d4")
	s.Press("Undo")
	s.Press("Cancel")
	s.Press("Undo")
	assert.Contains(t, s.Words(), "are for Practice games")
	assert.Len(t, s.turns(), 1)

	s.Type(fyne.KeyR)
	s.Jump("d2-d4")
	s.Press("Undo")
	s.Press("Carry on as Practice")
	assert.Empty(t, s.turns())
	s.Press("Redo")
	assert.Equal(t, []string{"d2-d4"}, s.turns())
	assert.Equal(t, game.Practice, s.Exports.Record().Mode)
}

func TestARestartKeepsTheGameItReplaces(t *testing.T) {
	s := playing(t, centre, game.Classic)
	s.Jump("d2-d4 b3-d3")
	s.Press("Restart")
	restarted := time.Now().UnixMicro()
	s.Until("the store's clock, which is coarse on Windows, has ticked", func() bool { return time.Now().UnixMicro() > restarted })
	s.Jump("f4-d4")
	saved, _ := s.Store.Recent(3)
	require.Len(t, saved, 2)
	assert.Equal(t, []string{"f4-d4"}, saved[0].Record.Turns)
	assert.Equal(t, []string{"d2-d4", "b3-d3"}, saved[1].Record.Turns)
}

func TestAChainCanBeSteppedBackUntilItEnds(t *testing.T) {
	s := playing(t, crossPattern+" chains=yes", solitaire.CountMoves)
	s.See("Par 5")
	s.Jump("d3-f3 d5-d3")
	s.Click(s.Hole("c3"))
	s.Type(fyne.KeyEscape)
	s.Press("Step back")
	assert.Equal(t, "d2 c3 f3 d4 d5", s.Marbles(), "neither lifting another marble nor Escape ended the chain")
	s.Jump("d5-d3")
	s.Press("End move")
	s.Type(fyne.KeyU)
	assert.Equal(t, "d2 c3 d3 f3", s.Marbles())
}

func TestLeavingSavesAnOpenChain(t *testing.T) {
	s := playing(t, crossPattern+" chains=yes", solitaire.Timed)
	s.Jump("d3-f3 d5-d3")
	s.Type(fyne.KeyP)
	s.Press("Back")
	assert.Equal(t, []string{"d3-f3", "d5-d3"}, s.Store.Continue()[0].Record.Turns)
}

func TestTheClockRunsFromFirstLiftToLastJumpAndNotWhilePaused(t *testing.T) {
	s := playing(t, crossPattern, solitaire.Timed)
	s.Wait(time.Minute)
	s.Jump("d3-f3")
	s.Wait(2500 * time.Millisecond)
	assert.Contains(t, s.Words(), "0:02.5")

	s.Away()
	assert.Empty(t, s.Marbles())
	s.Wait(time.Hour)
	s.Press("Resume")
	s.Wait(time.Second)
	s.Press("Back")
	s.Wait(time.Hour)

	s.screens.Open(s.Store.Continue()[0].Record)
	assert.Empty(t, s.Marbles(), "a timed game resumes behind its pause")
	s.Type(fyne.KeySpace)
	s.Wait(300 * time.Millisecond)
	s.Jump("d5-d3 c3-e3 f3-d3 d2-d4")
	s.Wait(time.Minute)
	s.See("Your first perfect finish!")
	assert.NotContains(t, s.Words(), "A new best time!", "there was none to beat")
	assert.NotContains(t, s.Words(), "No best time yet")
	assert.EqualValues(t, 3800, s.Store.Book().Results[0].ElapsedMS)
	s.Press("Play again")
	s.See("Best 0:03.8")
}

func TestCountingMovesWithoutChainsEndsInTheReview(t *testing.T) {
	s := playing(t, crossPattern, solitaire.CountMoves)
	s.Jump(crossSolution)
	s.Wait(time.Second)
	s.See("Jump 5 of 5")
	s.See("Your first perfect finish!")
	assert.Empty(t, s.Board().Offered().Arrows, "it opens on a clean board")
	s.Press("Route")
	labels := func() (all string) {
		for _, a := range s.Board().Offered().Arrows {
			all += a.Label
		}
		return all
	}
	assert.Equal(t, "12", labels(), "it is followed from its start, as far as no arrow lies on another")
	s.Type(fyne.KeyRight, fyne.KeyRight)
	assert.Equal(t, "3", labels())
}

func TestTheEndingCanCreditSomeoneElse(t *testing.T) {
	s := playing(t, crossPattern, game.Classic)
	s.Jump(crossSolution)
	s.Press("Played by Ann")
	s.enter("  **Bo** / 波  ")
	s.See("Played by **Bo** / 波")
	assert.Empty(t, s.Store.Book().Played(s.Who("Ann")))
	assert.Len(t, s.Store.Book().Played(s.Who("**Bo** / 波")), 1)
}

func TestRemovingThePlayerAtTheEndingGivesTheirGameToNobody(t *testing.T) {
	s := playing(t, crossPattern, game.Classic)
	s.Jump(crossSolution)
	s.Store.PersonNamed("Bo")
	s.Press("Played by Ann")
	s.Press("Remove")
	s.Press("Remove")
	assert.Equal(t, []string{"Bo"}, s.Roster())
	assert.Empty(t, s.Store.Book().Played(s.Who("Bo")))
}

func TestRenamingThePlayerFollowsIntoTheGameOnTheBoard(t *testing.T) {
	s := playing(t, crossPattern, game.Classic)
	s.Press("Playing as Ann")
	s.Press("Rename")
	s.enter("")
	s.See("Type a name first.")
	s.enter("Anna")
	s.Press("Close")
	s.Jump(crossSolution)
	assert.Equal(t, []string{"Anna"}, s.Roster())
	assert.Len(t, s.Store.Book().Played(s.Who("Anna")), 1)
}

func TestACopyOfAnUnfinishedTimedGameCountsAsHelp(t *testing.T) {
	assert.Nil(t, playing(t, crossPattern, game.Classic).Exports.Exposed())

	s := playing(t, crossPattern, solitaire.Timed)
	s.Jump("d3-f3")
	s.Exports.Exposed()()
	assert.Nil(t, s.Exports.Exposed(), "there is nothing more to give away")
	s.Jump("d5-d3 c3-e3 f3-d3 d2-d4")
	s.See("set no records")
	assert.True(t, s.Store.Book().Results[0].Helped)
}

// beforeTheSweep leaves the marble in e4 with a sweep through e2, c2 and c4 to c6.
const beforeTheSweep = "b4-d4 c2-c4 a3-c3 d3-b3 c5-c3 c7-c5 f3-d3 e1-e3"

func TestAClickOnARingedHoleCarriesAChainOn(t *testing.T) {
	s := playing(t, centre+" chains=yes", solitaire.CountMoves)
	s.Jump(beforeTheSweep + " e4-e2 e2-c2")
	assert.Equal(t, []board.Mark{{Spot: s.Hole("c4")}}, s.Board().Offered().Targets)
	s.Click(s.Hole("c4"))
	s.Click(s.Hole("c6"))
	assert.Equal(t, "e4-e2 e2-c2 c2-c4 c4-c6", s.turns()[8])
}

func TestOneDragMakesAWholeSweep(t *testing.T) {
	for route, want := range map[string][]string{
		"e4 e2 c2 c4 c6": {"e4-e2 e2-c2 c2-c4 c4-c6"},
		"e4 e2 c2 c6":    {"e4-e2 e2-c2 c2-c4 c4-c6"},
		"e4 e2 c2":       {"e4-e2 e2-c2"},
		"e4 e2 e3 e4":    {},
	} {
		s := playing(t, centre+" chains=yes", solitaire.CountMoves)
		s.Jump(beforeTheSweep)
		s.Sweep(route)
		assert.Equal(t, want, s.turns()[8:], route)
	}
}
