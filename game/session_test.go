package game_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"marbles/game"
)

func TestStagedStepsShowButAreNotCommitted(t *testing.T) {
	s := staged(t, newWalk(), one, two)
	assert.Equal(t, walk{at: 3}, s.State())
	assert.Equal(t, walk{}, s.Committed())
	assert.Equal(t, []stride{one, two}, s.Staged())
	assert.Empty(t, s.Turns())
}

func TestUndoGoesBackOneStepAndStopsAtTheTurnsStart(t *testing.T) {
	s := staged(t, newWalk(), one)
	require.NoError(t, s.Commit())
	staged(t, s, one, two)
	for _, want := range [][]game.Motion{going(4, 2), going(2, 1)} {
		back, err := s.Undo()
		require.NoError(t, err)
		assert.Equal(t, want, back)
	}
	_, err := s.Undo()
	assert.Equal(t, game.NothingStaged, err)
	assert.Equal(t, walk{at: 1, turns: 1}, s.State())
}

func TestCancelReversesEveryStagedStepLastFirst(t *testing.T) {
	s := staged(t, newWalk(), one, two, lift)
	assert.Equal(t, going(3, 1, 0), s.Cancel())
	assert.Equal(t, walk{}, s.State())
}

func TestCommitClosesTheStagedStepsAsOneTurn(t *testing.T) {
	s := staged(t, newWalk(), one, two)
	require.NoError(t, s.Commit())
	after := walk{at: 3, turns: 1}
	assert.Equal(t, []game.Turn[walk, stride]{{Steps: []stride{one, two}, Motions: going(0, 1, 3), After: after}}, s.Turns())
	assert.Equal(t, []walk{{}, after}, []walk{s.After(0), s.After(1)})
	assert.Equal(t, game.NothingStaged, s.Commit())
}

func TestATurnThatTheRulesWillNotEndStaysOpen(t *testing.T) {
	s := staged(t, newWalk(), two, two, one)
	assert.Equal(t, errOnFive, s.Commit())
	_, err := s.Stage(fresh)
	assert.Equal(t, errOnFive, err)
	assert.Equal(t, []stride{two, two, one}, s.Staged())
}

func TestAHeldStepIsUndoneFirstGivesWayAndIsNeverRecorded(t *testing.T) {
	s := staged(t, newWalk(), one, lift)
	assert.Equal(t, walk{at: 1, lifted: true}, s.State())
	back, err := s.Undo()
	require.NoError(t, err)
	assert.Empty(t, back)
	assert.Equal(t, walk{at: 1}, s.State())

	require.NoError(t, staged(t, s, lift, two, lift).Commit())
	assert.Equal(t, walk{at: 3, turns: 1}, s.State())
	assert.Equal(t, "1 2", s.Turns()[0].String())
}

func TestARefusedStepLeavesAHeldOneInHand(t *testing.T) {
	s := staged(t, newWalk(), one, leap, lift)
	_, err := s.Stage(leap)
	assert.Equal(t, errTooFar, err)
	assert.True(t, s.State().lifted)
}

func TestAFinalStepClosesItsTurnAndANewOneTheTurnBefore(t *testing.T) {
	s := staged(t, newWalk(), one, leap, one, fresh)
	require.Len(t, s.Turns(), 2)
	assert.Equal(t, []string{"1 leap", "1"}, []string{s.Turns()[0].String(), s.Turns()[1].String()})
	assert.Equal(t, []stride{fresh}, s.Staged())
}

func TestNothingIsStagedAfterTheEnd(t *testing.T) {
	_, err := staged(t, newWalk(), leap, leap).Stage(lift)
	assert.Equal(t, game.GameOver, err)
}

func TestTakeBackAndRedoWalkThroughTheTurns(t *testing.T) {
	s := newWalk()
	_, err := s.TakeBack()
	assert.Equal(t, game.NothingToTakeBack, err)

	back, err := staged(t, s, leap, one).TakeBack()
	require.NoError(t, err)
	assert.Equal(t, going(6, 5, 0), back)
	assert.True(t, s.CanRedo())

	motions, err := s.Redo()
	require.NoError(t, err)
	assert.Equal(t, going(0, 5), motions)
	assert.Equal(t, walk{at: 5, turns: 1}, s.State())
	_, err = s.Redo()
	require.NoError(t, err)
	assert.Equal(t, []stride{one}, s.Staged(), "what was staged is staged again")
	_, err = s.Redo()
	assert.Equal(t, game.NothingToRedo, err)
}

func seek(t *testing.T, s *game.Session[walk, stride], line, steps int) []game.Motion {
	motions, err := s.Seek(game.Place{Line: line, Steps: steps})
	require.NoError(t, err)
	require.Equal(t, game.Place{Line: line, Steps: steps}, s.Place())
	return motions
}

func TestAnotherStepBeginsALineAndTheSameStepFindsTheOldOne(t *testing.T) {
	s := staged(t, newWalk(), one, leap, two)
	seek(t, s, 0, 1)
	staged(t, s, two)
	assert.False(t, s.CanRedo())
	assert.Equal(t, []walk{{at: 8, turns: 1}, {at: 3}}, s.Lines())
	assert.Equal(t, 1, s.Fork(1))

	assert.Equal(t, going(3, 1, 6, 8), seek(t, s, 0, 3))
	seek(t, s, 1, 1)
	staged(t, s, leap)
	assert.Equal(t, game.Place{Steps: 2}, s.Place())
	assert.True(t, s.CanRedo())
	assert.Len(t, s.Lines(), 2)
	for _, nowhere := range []game.Place{{Line: 2}, {Line: -1}, {Steps: 4}, {Steps: -1}} {
		_, err := s.Seek(nowhere)
		assert.Equal(t, game.NoSuchPlace, err)
	}
}

func TestASeekLeavesATurnOpenExceptAtTheEndOfItsLine(t *testing.T) {
	s, err := game.Replay(walk{}, []string{"1 2", "1"}, parseStride)
	require.NoError(t, err)
	seek(t, s, 0, 2)
	assert.Equal(t, []stride{one, two}, s.Staged())
	_, err = s.Redo()
	require.NoError(t, err)
	assert.Len(t, s.Turns(), 2)
	seek(t, s, 0, 0)
	seek(t, s, 0, 3)
	assert.Len(t, s.Turns(), 2)
}

func TestSideLinesAreGraftedAndPrunedWithoutMovingTheGame(t *testing.T) {
	s, err := game.Replay(walk{}, []string{"1 2", "1"}, parseStride)
	require.NoError(t, err)
	s.Fix()
	sides := []game.SideLine{{After: 2, Turns: []string{"leap"}}, {Turns: []string{"1 1", "2"}}}
	for _, side := range sides {
		_, err := s.Graft(side, parseStride)
		require.NoError(t, err)
	}
	_, err = s.Graft(game.SideLine{Turns: []string{"2", "leap", "leap"}}, parseStride)
	require.ErrorIs(t, err, errTooFar)
	assert.Equal(t, sides, s.Sides())
	assert.Equal(t, game.Place{Steps: 3}, s.Place())

	seek(t, s, 2, 3)
	_, err = s.Prune(1)
	require.NoError(t, err)
	assert.Equal(t, game.Place{Line: 1, Steps: 3}, s.Place())
	back, err := s.Prune(1)
	require.NoError(t, err)
	assert.Equal(t, going(4, 2, 1), back)
	assert.Equal(t, game.Place{Steps: 1}, s.Place())
	_, err = s.Prune(0)
	assert.Equal(t, game.NoSuchPlace, err)
}

func TestReplayPlaysEachTurnOfARecord(t *testing.T) {
	s, err := game.Replay(walk{}, []string{"1  2", "leap", "fresh 1"}, parseStride)
	require.NoError(t, err)
	assert.Equal(t, walk{at: 10, turns: 3}, s.Committed())
}

func TestReplayNamesTheTurnThatIsRefused(t *testing.T) {
	for text, want := range map[string]error{"leap leap": errTooFar, "2 2": errOnFive, "": game.NothingStaged, "lift": game.NothingStaged} {
		_, err := game.Replay(walk{}, []string{"1", text}, parseStride)
		var refused *game.TurnError
		require.ErrorAs(t, err, &refused)
		assert.Equal(t, game.TurnError{Turn: 2, Text: text, Err: want}, *refused)
	}
	_, err := game.Replay(walk{}, []string{"hop"}, parseStride)
	assert.ErrorContains(t, err, `turn 1 ("hop")`)
}
