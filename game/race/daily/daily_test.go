package daily

import (
	"fmt"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"marbles/game"
	"marbles/game/race"
	"marbles/game/race/bot"
)

var newYear = time.Date(2027, 1, 1, 0, 30, 0, 0, time.FixedZone("", 13*60*60))

// Every release must deal a day alike.
func TestADaysDealIsPinned(t *testing.T) {
	day := DayAt(newYear)
	assert.Equal(t, "2027-01-01", day.String())
	assert.Equal(t, day, DayAt(time.Date(2027, 1, 1, 23, 30, 0, 0, time.FixedZone("", -11*60*60))))
	r := day.Deal(game.Player{Name: "Ann"}, newYear)
	s, err := race.Replay(r)
	require.NoError(t, err)
	assert.Equal(t, setupLine, r.Setup)
	assert.Equal(t, "[9H 6C 7H 2D 2S] [Monarch Clover Tinker]", fmt.Sprintf("%v %v", s.State().View(Seat).Hand.Cards(), []string{r.Players[1].Name, r.Players[2].Name, r.Players[3].Name}))
}

func TestOnlyATrueAttemptIsOfItsDay(t *testing.T) {
	day := DayAt(newYear)
	deal := day.Deal(game.Player{}, newYear.AddDate(0, 0, 1))
	found, ofDay := DayOf(deal)
	assert.True(t, ofDay)
	assert.Equal(t, day, found)
	for _, change := range []func(*game.Record){
		func(r *game.Record) { r.Seed++ }, func(r *game.Record) { r.Setup = "seats=4 first=card" },
		func(r *game.Record) { r.Mode = game.Practice }, func(r *game.Record) { r.Imported = true },
	} {
		r := deal
		change(&r)
		_, ofDay := DayOf(r)
		assert.False(t, ofDay)
	}
}

func TestEveryCharacterHasItsDaysAndNoneSharesAPlayersName(t *testing.T) {
	met := map[bot.Character]bool{}
	for day := range Day(30) {
		for _, p := range day.Deal(game.Player{}, newYear).Players[1:] {
			c, cast := bot.CharacterOf(p)
			require.True(t, cast)
			met[c] = true
			for _, rival := range day.Deal(game.Player{Name: p.Name}, newYear).Players[1:] {
				require.NotContains(t, []string{"", p.Name}, rival.Name)
			}
		}
	}
	assert.Len(t, met, len(bot.Cast()))
}

func TestOutcomesAreRankedByPlaceAndDistanceAndWinsByTheirLength(t *testing.T) {
	ranked := []Outcome{{Place: 1, Turns: 150}, {Place: 1, Turns: 200}, {Place: 2, DistanceLeft: 30, Turns: 300}, {Place: 2, DistanceLeft: 40}, {Place: 3, DistanceLeft: 5}}
	for i, better := range ranked[:len(ranked)-1] {
		assert.Negative(t, better.Compare(ranked[i+1]))
		assert.Positive(t, ranked[i+1].Compare(better))
	}
}
