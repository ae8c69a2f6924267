package host

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"marbles/game"
	"marbles/game/race"
)

// absent is a table that waits for Ann, whose phone is away with a card picked on it.
func absent(t *testing.T) *table {
	at := sit(t, twoOut, "Ann", "Ben")
	at.SetRemote(0, true)
	require.NoError(t, at.act(0, Stage{Steps: []race.Step{at.turnStart().View(0).Pick(0)}}))
	require.ErrorIs(t, at.CallSubstitute(AtScreen), Stale, "her phone is there")
	at.SetAway(0, true)
	require.True(t, at.Status().Absent())
	return at
}

func TestAComputerStandsInForOneTurn(t *testing.T) {
	at := absent(t)
	require.NoError(t, at.CallSubstitute(ByComputer))
	at.SetPace(0)
	assert.Equal(t, standInDelay, at.timers[len(at.timers)-1].wait, "however quick the computers are")
	at.untilAPersonIsNeeded()
	at.play()
	assert.Equal(t, Person, at.Status().Waiting)
	assert.Equal(t, []game.NoteKind{RemoteSwitched, StoodIn, "turn", "turn"}, at.kinds())
}

func TestAPhonesHandIsOnTheScreenOnlyWhileItsTurnIsPlayedThere(t *testing.T) {
	at := absent(t)
	at.Lift()
	require.Equal(t, Nobody, at.Status().Shown)
	require.NoError(t, at.CallSubstitute(AtScreen))
	require.Equal(t, Nobody, at.Status().Shown)
	at.Lift()
	require.EqualValues(t, 0, at.Status().Shown)
	at.play()
	at.play()
	at.Lift()
	assert.Equal(t, Nobody, at.Status().Shown, "it was for one turn")
	assert.Equal(t, []game.NoteKind{RemoteSwitched, PlayedAtScreen, "turn", "turn"}, at.kinds())
}

func TestASubstituteGoesWhenDismissedOrWhenThePhoneIsBack(t *testing.T) {
	for _, substitute := range []Substitute{AtScreen, ByComputer} {
		for _, end := range []func(*table){(*table).Dismiss, func(at *table) { at.SetAway(0, false) }} {
			at := absent(t)
			staged := at.game.Staged()
			require.NoError(t, at.CallSubstitute(substitute))
			at.Lift()
			end(at)
			at.Lift()
			for _, timer := range at.timers {
				require.Error(t, timer.ctx.Err(), "no computer is about to play")
			}
			now := at.Status()
			assert.Equal(t, []any{Nobody, Person, NoSubstitute}, []any{now.Shown, now.Waiting, now.Substitute})
			assert.Equal(t, staged, at.game.Staged())
			assert.Equal(t, Dismissed, at.Log().Entry(at.Log().Len()-1).Note.Kind)
		}
	}
}

func TestDiscardsAreSwitchedOutOfTurnWithoutDisturbingIt(t *testing.T) {
	at := sit(t, twoOut, "Ann", "Ben")
	moment := at.Look(0).Moment
	for _, on := range []bool{true, false} {
		require.NoError(t, at.act(1, Wish{AutoDiscard: on}))
		assert.Equal(t, on, at.Status().Players[1].AutoDiscard)
	}
	assert.Equal(t, moment, at.Look(0).Moment)
	assert.Equal(t, []game.NoteKind{DiscardsSwitched, DiscardsSwitched}, at.kinds())
}

func TestAFullLogStillFollowsAndKeepsAChangeOfSeats(t *testing.T) {
	r := record(t, twoOut, 7, "Ann", "Ben")
	r.Notes = slices.Repeat([]game.Note{{Kind: HintsSwitched, Now: On}}, 2000)
	at := undealt(t, r)
	at.Deal(false)
	at.SetRemote(1, true)
	assert.True(t, at.changes[len(at.changes)-1].Rewritten, "there are as many entries as before")
	require.NoError(t, at.Reseat(1, game.Player{Name: "Ben", Computer: "easy"}))
	assert.False(t, at.Status().Remote[1])
	for range len(r.Notes) {
		at.Note(HintsSwitched, On)
	}
	assert.Len(t, at.game.Record().Notes, len(r.Notes))
	assert.Equal(t, Nobody, at.reopen(false).Status().Shown, "Ben may be the one who opens it")
}
