//go:build cgo

package daily

import (
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"marbles/game"
	"marbles/game/race"
	"marbles/game/store"
)

func TestTheExpertsGameIsShownOnlyAfterAPlayersOwnAndTheFirstTryStands(t *testing.T) {
	s := store.Open(t.TempDir(), "here", nil)
	t.Cleanup(func() { require.NoError(t, s.Close()) })
	day, ann, bo := DayAt(newYear), s.PersonNamed("Ann").Player(), s.PersonNamed("Bo").Player()
	standing := func(p game.Player) Standing { return day.StandingOf(t.Context(), s, day.Deal(p, newYear)) }
	expert := day.expert(t.Context(), day.Deal(ann, newYear))
	require.Equal(t, race.Won, expert.History.State().Table().Result)
	assert.Zero(t, standing(ann))

	r := day.Deal(ann, newYear)
	r.Turns = expert.Record.Turns[:20]
	s.Save(r)
	assert.Equal(t, r.ID, standing(ann).Begun.ID)
	assert.Nil(t, standing(ann).Expert)
	assert.Zero(t, standing(bo))

	r.Turns = expert.Record.Turns
	s.Finish(r)
	require.NoError(t, s.Flush())
	second := day.Deal(ann, newYear)
	second.Turns = slices.Concat(r.Turns[:20], []string{race.FinishNow().String()})
	time.Sleep(20 * time.Millisecond) // some systems' clocks are coarse
	s.Finish(second)
	now := standing(ann)
	assert.Equal(t, expert.Outcome, now.Own.Outcome)
	assert.Equal(t, expert.Outcome, now.Expert.Outcome)
	assert.Zero(t, now.GivenAway)
	assert.Len(t, standing(bo).Others, 1)
	assert.Nil(t, standing(bo).Expert)
}

func TestAGameThatAComputerTookOverIsTheStartersAndHelped(t *testing.T) {
	s := store.Open(t.TempDir(), "here", nil)
	t.Cleanup(func() { require.NoError(t, s.Close()) })
	day, ann := DayAt(newYear), s.PersonNamed("Ann").Player()
	r := day.expert(t.Context(), day.Deal(ann, newYear)).Record
	r.Mode, r.Notes = game.Classic, []game.Note{{Kind: game.HandedOver, From: ann.Person, Was: "Ann", Now: r.Players[Seat].Name}}
	s.Finish(r)
	assert.Equal(t, ann, Starter(r))
	assert.True(t, day.StandingOf(t.Context(), s, day.Deal(ann, newYear)).Own.Outcome.Helped)
}
