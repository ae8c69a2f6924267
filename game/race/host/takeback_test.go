package host

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"marbles/game"
	"marbles/game/internal/seeded"
	"marbles/game/race"
)

func (at *table) askBack(seat race.Seat) error { return at.Act(seat, at.Status().Moment, TakeBack{}) }

// goBack has the one person take a turn back, and say that they are sure.
func (at *table) goBack() {
	require.NoError(at.t, at.askBack(0))
	require.True(at.t, at.Status().Question.Alone)
	require.NoError(at.t, at.Answer(Answer{TakingBack, true}))
}

func TestWhatIsAgreedIsTheTurnThatWasAskedForWhateverWishesChangeMeanwhile(t *testing.T) {
	at := sit(t, "marbles=S,S,S,S,S/S,S,S,S,50 turn=1 hand=4,5", "Ann", "Ben")
	at.play()
	at.Lift()
	require.NoError(t, at.askBack(0))
	require.NoError(t, at.act(0, Wish{AutoDiscard: true}))
	require.NoError(t, at.act(1, Answer{TakingBack, true}))
	assert.Zero(t, at.Status().Played)
}

func TestATurnThatAComputerStoodInForIsNobodysToTakeBackEvenAfterLeaving(t *testing.T) {
	at := sit(t, twoOut, "Ann", "Ben")
	at.SetRemote(1, true)
	at.SetAway(1, true)
	at.play()
	require.NoError(t, at.CallSubstitute(ByComputer))
	at.untilAPersonIsNeeded()
	assert.EqualValues(t, 0, at.Status().Retractor)
	assert.EqualValues(t, 0, at.reopen(false).Status().Retractor)
}

func TestATurnIsTakenBackBehindTheCurtainAndTheLogSaysSo(t *testing.T) {
	at := sit(t, twoOut, "Ann", "Ben")
	require.ErrorIs(t, at.askBack(0), game.NothingToTakeBack)
	at.Lift()
	before := at.Look(0).Choices
	at.play()
	require.ErrorIs(t, at.askBack(1), NotYourLastTurn)
	require.NoError(t, at.askBack(0))
	assert.Equal(t, Nobody, at.Status().Shown, "Ben may be the one who pressed it")
	assert.Equal(t, before, at.Look(0).Choices)
	assert.Equal(t, []game.NoteKind{TookBack}, at.kinds())
	assert.False(t, at.game.CanRedo())
	assert.False(t, at.Record().Helped)
}

func TestAloneATurnIsTakenBackAtAnyTimeAndCountsAsHelp(t *testing.T) {
	at := sit(t, twoOut, "Ann", "Bot:easy")
	at.play()
	require.NoError(t, at.askBack(0))
	assert.False(t, at.Record().Helped, "nothing had been seen")

	for range 2 {
		at.play()
		at.untilAPersonIsNeeded()
	}
	require.NoError(t, at.SetMercy(true))
	at.goBack()
	assert.Equal(t, []any{2, int8(3), true}, []any{at.Status().Played, at.Status().Rules.Mercy, at.Record().Helped})
	at = at.reopen(false)
	at.goBack()
	assert.Zero(t, at.Status().Played)
}

func TestInCompanyATurnIsTakenBackAfterACardOnlyIfEveryoneAgrees(t *testing.T) {
	at := sit(t, "seats=4 first=1", "Ann", "Ben", "Cy", "Di:easy")
	at.SetRemote(2, true)
	at.play()
	at.Lift()
	require.NoError(t, at.askBack(0))
	require.NoError(t, at.act(2, Answer{To: TakingBack}))
	assert.Equal(t, []any{1, NoTopic}, []any{at.Status().Played, at.Look(2).Question.Topic})

	require.NoError(t, at.askBack(0))
	assert.Equal(t, Question{Topic: TakingBack, Awaited: []race.Seat{1, 2}}, at.Look(0).Question)
	require.NoError(t, at.act(0, Answer{TakingBack, true}))
	at.SetAway(2, true)
	require.NoError(t, at.Answer(Answer{TakingBack, true}))
	assert.Equal(t, Question{Topic: TakingBack, Awaited: []race.Seat{2}}, at.Status().Question, "the screen does not speak for a phone, even a locked one")
	assert.Equal(t, 1, at.Status().Played)
	require.NoError(t, at.act(2, Answer{TakingBack, true}))
	assert.Zero(t, at.Status().Played)
	assert.Equal(t, Nobody, at.Status().Shown)
	assert.Equal(t, []game.NoteKind{RemoteSwitched, TurnStood, TookBack}, at.kinds())
	assert.Equal(t, Agreed, at.Log().Entry(2).Note.Now)
}

func TestARequestToTakeBackLapsesWithTheNextPersonsTurn(t *testing.T) {
	at := sit(t, twoOut, "Ann", "Ben")
	at.play()
	at.Lift()
	require.NoError(t, at.askBack(0))
	at.play()
	require.ErrorIs(t, at.Answer(Answer{TakingBack, true}), NoQuestion)
	assert.Equal(t, 2, at.Status().Played)
}

func TestNoTurnIsTakenBackUnaskedOnceALaterCardHasBeenSeen(t *testing.T) {
	seeded.Check(t, func(t *rapid.T) {
		at := undealt(t, record(t, "seats=3 first=1 release=faces mercy=yes", rapid.Uint64().Draw(t, "seed"), "Ann", "Ben", "Cy:easy"))
		at.Deal(false)
		defer at.Close()
		at.SetRemote(1, true)
		// deepest is the latest turn whose drawn card anyone has seen, in a hand or as it was played.
		deepest := 0
		t.Repeat(map[string]func(*rapid.T){
			"": func(*rapid.T) {
				status, heard := at.Status(), len(at.changes)
				for _, seat := range []race.Seat{status.Shown, 1} {
					if len(at.Look(seat).Cards) == race.MostCards {
						deepest = max(deepest, status.Played)
					}
				}
				require.Equal(t, status, at.Status(), "looking changes nothing")
				require.Len(t, at.changes, heard)
			},
			"lift": func(*rapid.T) { at.Lift() },
			"away": func(t *rapid.T) { at.SetAway(1, rapid.Bool().Draw(t, "away")) },
			"play": func(*rapid.T) {
				played := at.Status().Played
				if deepest = max(deepest, played); at.waiting == Person {
					at.SetAway(at.toPlay(), false)
					at.play()
				} else {
					at.until(func() bool { return at.Status().Played > played })
				}
			},
			"take back": func(t *rapid.T) {
				_ = at.askBack(race.Seat(rapid.IntRange(0, 2).Draw(t, "seat"))) // most are refused, or put to the others
				require.GreaterOrEqual(t, at.Status().Played, deepest)
			},
		})
	})
}
