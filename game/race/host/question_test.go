package host

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"marbles/game"
	"marbles/game/race"
)

func TestMercyIsOfferedForAPersonOnlyAndHoldsNothingUp(t *testing.T) {
	const stuck = "marbles=S,S,S,10,20/S,S,S,S,S turn=1 hand=7,5 discards=0,5"
	assert.Equal(t, NoTopic, sit(t, stuck, "Ann", "Bot:easy").Status().Question.Topic)

	at := sit(t, stuck, "Ann", "Ben")
	assert.Equal(t, Question{Topic: Mercy, Seat: 1}, at.Status().Question)
	require.NoError(t, at.act(0, Stage{Steps: at.Look(0).Ways[0].Steps}))
	made := at.Look(0).Made
	require.NoError(t, at.act(1, Answer{Mercy, true}))
	assert.EqualValues(t, 3, at.Status().Rules.Mercy)
	assert.Equal(t, made, at.Look(0).Made, "Ann's half of a split stays")

	require.NoError(t, at.SetMercy(false))
	assert.Equal(t, []string{"mercy", "mercy-off"}, at.Record().Turns)
	assert.Equal(t, NoTopic, at.reopen(false).Status().Question.Topic)
}

func TestInCompanyDiscardsAreOfferedUntilThePersonAnswers(t *testing.T) {
	const stuck = "marbles=S,S,S,S,S/S,S,S,S,S turn=1 hand=JK,4"
	at := sit(t, stuck, "Ann", "Ben")
	require.Equal(t, Discards, at.Look(0).Question.Topic)
	assert.Equal(t, NoTopic, at.Status().Question.Topic, "that would tell of the hand behind the curtain")
	require.ErrorIs(t, at.act(0, PlayOn{}), NoRun)
	require.NoError(t, at.act(0, End{}))
	assert.EqualValues(t, 4, at.Log().Entry(0).Card.Rank())
	assert.Empty(t, at.Record().Declined, "ending the turn is no answer")

	at = sit(t, stuck, "Ann", "Ben")
	require.NoError(t, at.act(0, Answer{To: Discards}))
	require.ErrorIs(t, at.act(0, Answer{Discards, true}), NoQuestion)

	at = sit(t, stuck, "Ann", "Ben")
	require.NoError(t, at.act(0, Answer{Discards, true}))
	assert.Equal(t, Nobody, at.Status().Shown)
	assert.Equal(t, []game.NoteKind{"turn", DiscardsSwitched}, at.kinds())
}

func TestOnePressPlaysThroughForcedDiscardsToTheNextChoice(t *testing.T) {
	longest := 0
	for seed := range uint64(30) {
		at := undealt(t, record(t, "seats=2 first=1", seed, "Ann", "Bot:easy"))
		if at.Deal(false); !at.Look(0).MayPlayOn {
			continue
		}
		require.NoError(t, at.act(0, PlayOn{}))
		assert.True(t, at.Status().PlayingOn)
		at = at.reopen(false) // which interrupts nothing
		at.untilAPersonIsNeeded()
		assert.False(t, at.Look(0).NoPlay)
		assert.False(t, at.Status().PlayingOn || at.Status().Players[0].AutoDiscard)
		turns := at.Record().Turns
		for i := 0; i < len(turns); i += 2 {
			assert.True(t, strings.HasSuffix(turns[i], "discard"))
		}
		longest = max(longest, len(turns)/2)
		assert.Len(t, at.Round(0), len(turns)-1, "all that Ann has not had a hand in is news")

		at.goBack()
		assert.Equal(t, []any{0, Person}, []any{at.Status().Played, at.Status().Waiting})
		require.NoError(t, at.act(0, End{}))
		at.untilAPersonIsNeeded()
		assert.Equal(t, 2, at.Status().Played, "the run that was taken back is over")
		at.Close()
	}
	assert.GreaterOrEqual(t, longest, 10)
}

func TestTurnsEndThemselvesOnlyByWishAndNeverAfterHarm(t *testing.T) {
	at := sit(t, "marbles=S,S,S,10,30/S,S,S,S,S/S,S,S,S,15/S,S,S,S,S teams=ABAB turn=1 hand=5", "Ann", "Ben", "Cy", "Di")
	move := func(from game.Spot) {
		require.NoError(t, at.act(0, Stage{Steps: at.Look(0).Ways.From(from)[0].Steps}))
	}
	move(30)
	require.NoError(t, at.act(0, Undo{}))
	assert.Equal(t, race.Begin, at.Look(0).Next, "one Undo takes back the move with its card")

	require.NoError(t, at.act(0, Wish{AutoEnd: true}))
	move(10)
	assert.Equal(t, race.EndPlay, at.Look(0).Next)
	require.NoError(t, at.act(0, Undo{}))
	move(30)
	assert.Equal(t, []game.NoteKind{EndingSwitched, "turn"}, at.kinds())
}
