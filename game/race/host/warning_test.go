package host

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"marbles/game"
	"marbles/game/race"
	"marbles/game/race/bot"
	"marbles/game/score"
)

// Only the 5 stops the other seat, which is about to go in.
const lastChance = "marbles=33,E2,E3,E4,E5/38,E2,E3,E4,E5 turn=1 hand=5,K,K,Q,Q,J"

func (at *table) playCard(slot int) error {
	steps, _ := at.turnStart().View(0).OnlyPlay(slot)
	return at.act(0, Stage{Steps: steps, Afresh: true, End: true})
}

func (at *table) warned() bool { return at.Status().Question.Topic == Costly }

func TestAMistakeIsAskedAboutAndAnyOtherPlayEndsItsTurn(t *testing.T) {
	at := sit(t, lastChance, "Ann", "Bot:easy")
	at.Warn(true)
	require.NoError(t, at.playCard(1))
	require.NoError(t, at.act(0, End{}), "a second press waits for the same answer")
	at.until(at.warned)
	assert.Greater(t, at.Status().Question.Cost, 30*bot.Point)
	assert.Equal(t, at.Status().Question, at.Look(0).Question)
	assert.Equal(t, Unanswered, at.act(0, End{}))
	assert.True(t, at.Status().Helped)

	require.NoError(t, at.Answer(Answer{To: Costly}))
	assert.Empty(t, at.game.Staged())
	assert.False(t, at.warned())

	require.NoError(t, at.playCard(0))
	at.until(func() bool { return len(at.game.Turns()) == 1 })
	assert.Equal(t, []game.NoteKind{WarningsSwitched, "turn"}, at.kinds())
}

func TestAWarnedPlayerMayPlayOnOrUndo(t *testing.T) {
	at := sit(t, lastChance, "Ann", "Bot:easy")
	at.Warn(true)
	require.NoError(t, at.playCard(1))
	at.until(at.warned)
	require.NoError(t, at.act(0, Undo{}))
	assert.False(t, at.warned())

	require.NoError(t, at.playCard(1))
	at.until(at.warned)
	require.NoError(t, at.Answer(Answer{To: Costly, Yes: true}))
	assert.Equal(t, race.King, at.Status().Top.Rank())
}

func TestWarningsLastThroughContinuingUntilTheyAreSwitchedOff(t *testing.T) {
	at := sit(t, lastChance, "Ann", "Bot:easy")
	at.Warn(true)
	at = at.reopen(false)
	assert.True(t, at.Status().Warns)
	at.Warn(false)
	require.NoError(t, at.playCard(1))
	assert.Equal(t, []game.NoteKind{WarningsSwitched, WarningsSwitched, "turn"}, at.kinds())
	assert.True(t, at.Status().Helped)
	at.Close()
}

func TestNothingIsAnalysedInCompany(t *testing.T) {
	company := sit(t, lastChance, "Ann", "Bo")
	company.Warn(true)
	require.NoError(t, company.playCard(1))
	assert.Len(t, company.game.Turns(), 1)
	assert.False(t, company.Status().Helped)
	for other, figures := range map[string]bool{"Bo": false, "Bot:easy": true} {
		at := sit(t, lastChance, "Ann", other)
		require.NoError(t, at.act(0, Suggest{}))
		at.until(func() bool { return at.Look(0).Suggestion != nil })
		assert.Equal(t, bot.Captures, at.Look(0).Suggestion.Reason)
		assert.Equal(t, figures, at.Look(0).Suggestion.Lead > 0)
	}
}

func TestPlayingOnFromAReviewIsPracticeInTheSameHistory(t *testing.T) {
	r := record(t, "seats=2 first=1 release=faces headstart=yes", 7, "Ann", "Bo")
	r.Series = game.Series{ID: "series", BestOf: 3}
	at := undealt(t, r)
	at.Deal(true)
	for turn := range 10 {
		if at.play(); turn == 7 {
			at.AllowHints(false)
		}
	}
	require.NoError(t, at.Finish())
	played := at.Record()

	on, session, err := Practise(played, 4, time.Time{})
	require.NoError(t, err)
	assert.NotEqual(t, played.ID, on.ID)
	assert.Equal(t, played.Turns[:4], on.Turns)
	assert.Equal(t, at.game.After(4), session.State(), "the same cards are to come")
	assert.True(t, session.Lines()[0].Over(), "the game as played is still its first line")
	assert.Equal(t, []game.NoteKind{HandsOpened, "turn", "turn", "turn", "turn", Practised}, undealt(t, on).kinds())
	assert.False(t, score.InSeries(on))

	again := undealt(t, on)
	again.Deal(true)
	again.play()
	require.NoError(t, again.Finish())
	result, over, err := score.Of(again.Record())
	require.NoError(t, err)
	require.True(t, over)
	assert.Empty(t, score.NewBook(score.People{}, []score.Result{result}, nil).League().Players)
}
