package raceui

import (
	"testing"

	"fyne.io/fyne/v2"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"marbles/game"
	"marbles/game/race"
	"marbles/ui/internal/uitest"
)

func released(t *testing.T, sample string) (*uitest.Bench, Screens) {
	b := uitest.Over(t, uitest.Copy(t, "../../../game/store/testdata/v1/"+sample))
	return b, Screens{Env: b.Env, Home: func() {}}
}

func TestTheReleasedFoldersOpenWithTheirWinsInTheLeague(t *testing.T) {
	b, s := released(t, "folder")
	s.League()
	b.See("1\nBo (computer)\nEasy\n1\n1\n100%\n2\nAnn\n0\n1\n0%")

	b, s = released(t, "game-night")
	s.League()
	b.See("1\nBenjamin\n3\n4\n75%\n2\nDi\n1\n2\n50%\n3\nCy\n1\n3\n33%\n4\nAnn\n1\n4\n25%\n5\nCy (computer)")
	b.Press("Partnerships")
	b.See("1\nBenjamin and Di\n1\n2\n50%\n2\nAnn and Cy\n1\n3")
	b.Press("Benjamin and Di")
	b.See("1\n1\nAnn and Cy · 2 games")
	b.Press("Games")
	b.See("Not counted")
	b.Press("Benjamin and Di win!")
	b.See("Turn 40 of 40")
	b.See("Benjamin and Di win!")
	b.Type(fyne.KeyEscape)
	b.See("Choose a game for its review.")
}

func TestAResultIsRemovedAfterAQuestionAndCanBePutBack(t *testing.T) {
	b, s := released(t, "folder")
	s.League()
	b.Press("Games")
	b.Press("Remove")
	b.Press("Cancel")
	assert.Empty(t, b.Store.Book().Removed)
	b.Press("Remove")
	b.See("Remove this result?")
	b.Press("Remove")
	b.Press("Removed results: 1")
	b.Press("Players")
	b.See("No game has counted yet.")
	b.Press("Games")
	b.Press("Removed results: 1")
	b.Press("Put back")
	b.See("Choose a game for its review.")
	b.Press("Players")
	b.See("100%")
}

// winOne has Ann win a game of a series at the table.
func winOne(t *testing.T, b *uitest.Bench, s Screens, series game.Series) {
	start, err := race.ParseSetup("marbles=2,E2,E3,E4,E5/S,S,S,S,40 hand=2 turn=1")
	require.NoError(t, err)
	r := race.NewRecord(start, 7, b.Household("Ann", "Bot:easy"), b.Now())
	r.Series = series
	s.Open(r)
	b.Type(fyne.Key1)
	b.Press("End turn")
}

func dealt(b *uitest.Bench) game.Record {
	b.See("Who goes first?")
	return b.Exports.Record()
}

func TestASeriesIsScoredAtTheTableAndCarriesOver(t *testing.T) {
	b, s := screens(t)
	series := game.Series{ID: game.NewID(), BestOf: 3}
	winOne(t, b, s, series)
	b.See("Best of 3 · Ann\u00a01 · Bot\u00a00")
	b.Button("Next game")

	renamed, err := b.Store.People().Rename(b.Who("Ann"), "Anna")
	require.NoError(t, err)
	b.Store.SavePeople(renamed...)
	require.NoError(t, b.Store.Flush())
	b = uitest.Over(t, b.Store.Dir())
	s.Env = b.Env
	var play func()
	s.OfferSeries(t.Context(), s.Store.Continue(), func(label string, next func()) {
		assert.Equal(t, "Next game · Best of 3 · 1–0", label)
		play = next
	})
	b.Until("the series is offered", func() bool { return play != nil })
	play()
	second := dealt(b)
	assert.Equal(t, series, second.Series)
	assert.Equal(t, "Anna", second.Players[0].Name)

	b.Store.Save(second)
	s.League()
	b.Press("Series")
	b.Press("Next game")
	assert.Equal(t, second.ID, dealt(b).ID, "the game that was begun")

	winOne(t, b, s, series)
	b.See("Ann wins the series!")
	b.Press("Rematch")
	another := dealt(b).Series
	assert.Equal(t, 3, another.BestOf)
	assert.NotEqual(t, series.ID, another.ID)
}

func TestASeriesCanBeGivenUpAndTakenUpAgain(t *testing.T) {
	b, s := screens(t)
	winOne(t, b, s, game.Series{ID: game.NewID(), BestOf: 5})
	s.League()
	b.Press("Series")
	b.Press("Best of 5")
	b.Press("Give up the series")
	b.Press("Give up the series")
	b.Press("Take it up again")
	b.Button("Next game")
}

func TestAGameFinishedBeforeAnyMoveCountsForNobody(t *testing.T) {
	b, s := screens(t)
	s.Open(race.NewRecord(race.Setup{Seats: 2, First: race.BySeat}, 7, uitest.Seat("Ann", "Bot:easy"), b.Now()))
	b.Press("Options")
	b.Press("Finish now")
	b.Press("Finish now")
	b.See("Nobody wins.")
	b.Press("Review")
	b.See("Nobody wins.\nFinished before any marble had moved, so it counts for nobody.")
	s.League()
	b.See("No game has counted yet.")
}
