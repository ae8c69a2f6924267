//go:build cgo

package host

import (
	"context"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"marbles/game"
	"marbles/game/race"
	"marbles/game/store"
)

func kept(t *testing.T, s *store.Store, r game.Record) *table {
	session, err := race.Replay(r)
	require.NoError(t, err)
	at := &table{t: t, posted: make(chan func(), 1000)}
	at.Host = Open(session, r, game.Clock{
		Now: func() time.Time { return time.Time{} }, Post: func(f func()) { at.posted <- f },
		After: func(context.Context, time.Duration, func()) {},
	}, s)
	t.Cleanup(at.Close)
	at.Deal(false)
	return at
}

func TestASeriesIsSavedScoredAndDealtOnWithNoScreen(t *testing.T) {
	s := store.Open(t.TempDir(), "desk", nil)
	t.Cleanup(func() { _ = s.Close() })
	r := record(t, twoOut, 1, "Ann", "Ben")
	r.Series, r.Players[0] = game.Series{ID: game.NewID(), BestOf: 3}, s.PersonNamed("Ann").Player()
	for won := range 2 {
		at := kept(t, s, r)
		at.until(func() bool { return at.Status().Series.Wins != nil })
		assert.Equal(t, []int{won, 0}, at.Status().Series.Wins)
		at.play()
		require.Len(t, s.Continue(), 1)
		require.NoError(t, at.Finish())
		at.until(func() bool { return at.Status().Series.Wins != nil })
		_, taken := at.Status().Series.Winner()
		assert.Equal(t, []bool{won == 1, won == 0}, []bool{taken, at.Status().Series.GoesOn})

		next := Rematch(s, at.Record(), 2, time.Time{})
		assert.Equal(t, won == 0, next.Series == r.Series)
		r.ID = next.ID
	}
}

func TestWishesAreRememberedForThePerson(t *testing.T) {
	s := store.Open(t.TempDir(), "desk", nil)
	t.Cleanup(func() { _ = s.Close() })
	r := record(t, twoOut, 1, "Ann", "Ben")
	r.Players[1] = s.PersonNamed("Ben").Player()
	require.NoError(t, kept(t, s, r).act(1, Wish{AutoEnd: true}))
	ben, _ := s.Seat(r.Players[1].Person)
	assert.True(t, ben.AutoEnd)
}
