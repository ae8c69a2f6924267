package solitaireui

import (
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"marbles/game"
	"marbles/ui/internal/board"
	"marbles/ui/internal/solitaireui/coach"
)

func (s player) signs() map[game.Spot]board.Sign {
	s.Until("the landings are judged", func() bool { return s.Board().Offered().Targets[0].Sign != board.Target })
	signs := map[game.Spot]board.Sign{}
	for _, target := range s.Board().Offered().Targets {
		signs[target.Spot] = target.Sign
	}
	return signs
}

func TestVerdictsFollowThePositionAndMarkEachLanding(t *testing.T) {
	s := playing(t, crossPattern, game.Practice)
	s.Press("Verdicts")
	s.See("A perfect finish is possible.")
	s.Click(s.Hole("d3"))
	assert.Equal(t, map[game.Spot]board.Sign{s.Hole("b3"): board.Keeps, s.Hole("f3"): board.Keeps, s.Hole("d1"): board.Loses}, s.signs())

	s.Jump("d3-f3 d5-d3 c3-e3 f3-d3")
	s.Click(s.Hole("d3"))
	assert.Equal(t, map[game.Spot]board.Sign{s.Hole("d1"): board.Spoils}, s.signs())
}

func TestEndingAChainWhileTheCoachThinksStillGetsAVerdict(t *testing.T) {
	s := playing(t, crossPattern+" chains=yes", game.Practice)
	s.Jump("d3-f3 d5-d3")
	s.Button("Verdicts").OnTap()
	s.Type(fyne.KeyE)
	s.See("A perfect finish is possible.")
}

func TestAHintGivesTheMarbleAndThenTheJump(t *testing.T) {
	s := playing(t, "board=english marbles=d2,b3,c3 goal=d4", game.Practice)
	s.Press("Hint")
	s.See("Try the marble on b3.")
	assert.Empty(t, s.Board().Offered().Arrows)
	s.Type(fyne.KeyH)
	s.See("Try b3-d3.")
	assert.True(t, s.Exports.Record().Helped)
	s.Jump("b3-d3")
	assert.Empty(t, s.Board().Offered().Arrows)
}

func TestAHintKeepsToWhatTheCourseTaughtAndNamesItsPurge(t *testing.T) {
	s := playing(t, centre, game.Practice)
	s.Jump("d2-d4 b3-d3 d4-d2 f3-d3 c5-c3 d3-b3 e1-e3")
	s.Press("Hint")
	s.See("Clear the block · Try the marble on c1.")
	assert.ElementsMatch(t, s.holes("c1 d1 e1 c2 d2 e2"), s.Board().Offered().Tints[0].Spots)
	s.Press("Hint")
	s.See("Clear the block · Try c1-e1.")
	s.Press("Plan")
	s.See("Step 1 of 5 · Clear the block.")
}

func TestPlanIsNotOfferedWhereItIsOnlySingleJumps(t *testing.T) {
	s := playing(t, "board=hexagon vacate=c4 goal=e4", game.Practice)
	s.Button("Hint")
	assert.NotContains(t, s.Words(), "Plan")

	s = playing(t, "board=english marbles=a3,b3,d3,e4,d5,b5 goal=a5", game.Practice)
	s.Press("Plan")
	s.See("No purge helps from here")
	assert.False(t, s.Button("Plan").Chosen())
}

func TestShowMePlaysASolutionUntilThePlayerTakesOver(t *testing.T) {
	s := playing(t, crossPattern, game.Practice)
	s.Press("Show me")
	s.Press("Stop")
	s.Wait(time.Minute)
	require.Len(t, s.turns(), 1)

	s.Press("Show me")
	s.Button("Stop")
	s.Wait(time.Minute)
	assert.Equal(t, "d4", s.Marbles())
	assert.Contains(t, s.Words(), "set no records")
}

func TestBackToWinnableStopsJustBeforeTheMistake(t *testing.T) {
	for _, chains := range []string{"", " chains=yes"} {
		s := playing(t, crossPattern+chains, game.Practice)
		s.Jump("d3-f3 d4-d6")
		s.Press("Try again from jump 2")
		s.Jump("d5-d3")
		assert.Equal(t, "d2 c3 d3 f3", s.Marbles())
		s.Type(fyne.KeyR)
		s.Jump("d3-d1")
		s.Press("Back to winnable")
		s.See("It went wrong with d3-d1.")
		assert.Empty(t, s.turns())
	}
}

func TestPlanTintsItsShapesFollowsThePlayerAndPlansAgainWhenTheyStray(t *testing.T) {
	s := playing(t, centre, game.Practice)
	s.Press("Plan")
	s.See("Step 1 of 6 · Clear the ell.")
	tints := s.Board().Offered().Tints
	require.Len(t, tints, 5)
	assert.ElementsMatch(t, s.holes("c5 c4 c3 d3 e3 f3"), tints[0].Spots)
	assert.Len(t, s.marked(board.Number), 6)
	assert.Contains(t, s.marked(board.Helper), s.Hole("d4"))

	s.Press("Show me")
	s.Wait(5 * coach.Pause(s.Env))
	s.Press("Stop")
	s.See("Step 2 of 6 · Clear the block.")
	assert.Len(t, s.Board().Offered().Tints, 4)
	s.Press("Undo")
	s.See("Step 1 of 6")

	s.clickMove(0, 6)
	s.Jump("d6-d4")
	s.See("A new plan. Step 1 of")
	s.Press("Plan")
	assert.Empty(t, s.Board().Offered().Tints)
}

func TestALostGameSaysWhyAndLeadsToTheFewestMarbles(t *testing.T) {
	s := playing(t, "board=english marbles=c1,c5,d5,f5 goal=d4", game.Practice)
	s.Press("Verdicts")
	s.See("Lost, but you can still get down to 2 marbles. The ringed marble can never be reached again.")
	assert.Equal(t, s.holes("c1"), s.marked(board.Trouble))
	s.Click(s.Hole("d5"))
	assert.Equal(t, map[game.Spot]board.Sign{s.Hole("b5"): board.Loses}, s.signs())
	s.Press("Show me")
	s.Button("Stop")
	s.Wait(time.Minute)
	s.See("2 marbles remain")
	s.See("No game from this start leaves fewer.")
}

func TestALossIsComparedWithTheFewestPossibleAndThePlayersBest(t *testing.T) {
	s := playing(t, crossPattern, game.Classic)
	s.Jump("d3-d1 d4-d6")
	s.See("It was lost with jump 1. Even then you could have got down to 3.")
	s.Press("Play again")
	s.Jump("d3-f3 d5-d3 d3-d1")
	s.See("It was lost with jump 3.\n")
	s.See("Your fewest marbles yet, down from 4!")
	s.Press("Play again")
	s.Jump("d4-d6 d2-d4")
	s.See("Your best here: 3 marbles left.")
}

func TestWithChainsShowMePlaysAShortestLineAndParIsCelebrated(t *testing.T) {
	s := playing(t, centre+" chains=yes", game.Practice)
	s.Press("Verdicts")
	s.See("The fewest moves still possible, in all: 18.")
	s.Press("Show me")
	s.Button("Stop")
	s.Wait(time.Minute)
	s.See("Par!\n")
	s.See("Perfect in 18 moves.")
}

func TestPracticesMoveListGoesBackAndForth(t *testing.T) {
	for _, chains := range []string{"", " chains=yes"} {
		s := playing(t, centre+chains, game.Practice)
		s.Jump(beforeTheSweep + " e4-e2 e2-c2 c2-c4")
		all := s.Marbles()
		s.clickMove(0, 2)
		assert.Equal(t, []string{"b4-d4", "c2-c4"}, s.turns())
		s.clickMove(0, 10)
		s.Press("Redo")
		assert.Equal(t, all, s.Marbles())
		s.clickMove(0, 1)
		s.Jump("e4-c4")
		assert.Equal(t, []string{"1. b4-d4 2. e4-c4"}, s.moveList())
	}
}

func TestTheEditorJudgesEachChange(t *testing.T) {
	s := sit(t)
	s.screens.Puzzles()
	s.Press("Workshop")
	s.Press("New puzzle")
	s.Press("Clear")
	s.See("There is no jump to make yet.")
	s.Click(s.Hole("d1"))
	s.Click(s.Hole("d2"))
	s.See("can be left, but not in the goal hole")
	s.Press("Goal")
	s.Click(s.Hole("d4"))
	s.Click(s.Hole("d3"))
	s.See("A perfect finish is possible.")
	s.Press("Play")
	s.Jump("d1-d3")
	assert.Contains(t, s.Words(), "Perfect")
}
