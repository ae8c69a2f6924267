package host

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"marbles/game/race"
)

const drawAfter = "seats=3 first=1 draw=after"

// takesBackFreely reports whether the first seat's turn is undone at its asking.
func (at *table) takesBackFreely() bool {
	require.NoError(at.t, at.askBack(0))
	return at.Status().Played == 0
}

func (at *table) newCard(seat race.Seat) race.Card {
	for _, c := range at.Look(seat).Cards {
		if c.Drawn {
			return c.Card
		}
	}
	return race.NoCard
}

func TestACardDrawnAfterPlayingEndsTheFreeTakeBackOnceItsOwnerHasIt(t *testing.T) {
	alone := sit(t, drawAfter, "Ann", "B:easy", "C:easy")
	alone.play()
	assert.Equal(t, []any{race.Seat(0), Nobody}, []any{alone.Status().Shown, alone.Status().Peeker})
	assert.NotEqual(t, race.NoCard, alone.newCard(0))
	assert.False(t, alone.takesBackFreely())

	onPhone := sit(t, drawAfter, "Ann", "Ben", "Cy")
	onPhone.SetRemote(0, true)
	onPhone.play()
	assert.Equal(t, race.NoCard, onPhone.Peek(), "the shared screen never has a phone's card")
	assert.NotEqual(t, race.NoCard, onPhone.newCard(0))
	assert.False(t, onPhone.takesBackFreely())

	toPhone := sit(t, drawAfter, "Ann", "Ben", "Cy")
	toPhone.Lift()
	toPhone.play()
	toPhone.SetRemote(0, true)
	assert.False(t, toPhone.takesBackFreely())

	full := sit(t, "marbles=S,S,S,S,20/S,S,S,S,S turn=1 hand=2,3,4,5,6,K draw=after", "Ann", "Ben")
	full.Lift()
	full.play()
	assert.Equal(t, race.NoCard, full.Peek(), "five cards are left, so none is drawn")

	passing := sit(t, drawAfter, "Ann", "Ben", "Cy")
	passing.Lift()
	passing.play()
	assert.Equal(t, []any{Nobody, race.Seat(0)}, []any{passing.Status().Shown, passing.Status().Peeker})
	require.True(t, passing.takesBackFreely(), "nobody has seen it")
	assert.Equal(t, race.NoCard, passing.Peek())
	passing.Lift()
	passing.play()
	assert.Equal(t, passing.newCard(0), passing.Peek())
	assert.Equal(t, race.NoCard, passing.Peek(), "it is shown once")
	assert.False(t, passing.takesBackFreely())
}

func TestTheNewCardCanBeSeenOnlyUntilTheMachineIsPassedOn(t *testing.T) {
	at := sit(t, drawAfter, "Ann", "B:easy", "Cy")
	at.Lift()
	at.play()
	at.untilAPersonIsNeeded()
	assert.EqualValues(t, 0, at.Status().Peeker)
	at.Lift()
	assert.Equal(t, race.NoCard, at.Peek())
}
