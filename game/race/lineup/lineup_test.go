package lineup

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

func TestWithNoTableToGoByOnePersonPlaysThreeComputers(t *testing.T) {
	for _, line := range []string{"", "seats=99", "marbles=S,S,S,S,8/S,S,S,S,S turn=1 hand=2 own=block"} {
		l := Read(line, nil)
		assert.Equal(t, race.Setup{Seats: 4}, l.Setup, line)
		assert.Equal(t, []bot.Level{"", bot.Normal, bot.Normal, bot.Normal}, l.Levels(), line)
	}
	assert.Len(t, Read("seats=2", make([]game.Player, 20)).Players, 2)
}

func TestEachDealIsANewGameAndANewSeriesAtTheSameTable(t *testing.T) {
	const line = "seats=4 first=dice teams=ABAB release=faces"
	l := Read(line, []game.Player{{Name: "Ann", AutoEnd: true}})
	assert.Zero(t, l.Deal(1, time.Time{}).Series)

	l.BestOf, l.NoHints = 5, true
	first, second := l.Deal(1, time.Time{}), l.Deal(2, time.Time{})
	_, err := race.Replay(first)
	require.NoError(t, err)
	assert.Equal(t, line, first.Setup)
	assert.Equal(t, l.Players, first.Players)
	assert.True(t, first.NoHints)
	assert.Equal(t, 5, first.Series.BestOf)
	assert.NotEqual(t, first.Series.ID, second.Series.ID)
}

type household struct {
	people score.People
	wishes map[game.ID]game.Player
}

func (h household) People() score.People { return h.people }

func (h household) Seat(person game.ID) (game.Player, bool) {
	wishes, known := h.wishes[person]
	return wishes, known
}

func TestPeopleSitDownUnderTheirPresentNamesAndWishes(t *testing.T) {
	anna, err := score.NewPeople(nil).Add("Anna", time.Unix(1, 0))
	require.NoError(t, err)
	h := household{score.NewPeople([]score.Identity{anna}), map[game.ID]game.Player{anna.ID: {Colour: "sky", AutoEnd: true}}}
	unnamed := game.Player{Colour: "blue", AutoDiscard: true, AutoEnd: true}
	last := Read("seats=2", []game.Player{{Person: anna.ID, Name: "Ann", Colour: "red", AutoDiscard: true}, unnamed})
	want := []game.Player{{Person: anna.ID, Name: "Anna", Colour: "red", AutoEnd: true}, unnamed}
	assert.Equal(t, want, last.Current(h).Players)
	assert.Equal(t, "Ann", last.Players[0].Name)
}
