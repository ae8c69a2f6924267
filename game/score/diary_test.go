package score_test

import (
	"encoding/json"
	"testing"
	"time"
	_ "time/tzdata" // not every system has the zones

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"marbles/game"
	"marbles/game/score"
	"marbles/game/solitaire"
	"marbles/game/solitaire/puzzle"
)

// daily is Ann's game of a day in March 2026, which took 42 seconds.
func daily(day int, finished time.Time, outcome solitaire.Result) score.Result {
	p := puzzle.Daily(march(day, 0, 0))
	return score.Result{
		Kind: solitaire.Kind, Mode: game.Classic, Person: "Ann", Name: p.Name, Challenge: score.Challenge{Puzzle: p.Key()},
		Finished: finished, ElapsedMS: 42_000, Outcome: outcome, Left: 1, Moves: p.Start.Count() - 1,
	}
}

// march is far enough from UTC for its evenings to be the next day there.
func march(day, hour, second int) time.Time {
	return time.Date(2026, time.March, day, hour, 0, second, 0, time.FixedZone("", -8*60*60))
}

func TestAStreakCountsPuzzlesSolvedOnTheirOwnDay(t *testing.T) {
	book := bookOf(
		daily(1, march(1, 9, 0), solitaire.Perfect),
		daily(2, march(2, 23, 0), solitaire.Perfect),
		daily(3, march(4, 0, 30), solitaire.Perfect), // begun before midnight
		daily(4, march(4, 9, 0), solitaire.Solved),
		daily(4, march(5, 8, 0), solitaire.Perfect), // a day late
		daily(5, march(5, 9, 0), solitaire.Perfect),
		daily(6, march(6, 9, 0), solitaire.Perfect),
	)
	for day, want := range map[int]int{3: 3, 6: 2, 7: 2, 8: 0} {
		assert.Equal(t, want, book.Diary("Ann").Streak(march(day, 22, 0)), "on day %d", day)
	}
	assert.Equal(t, 3, book.Diary("Ann").Longest())
	assert.Zero(t, book.Diary("Bo").Streak(march(6, 22, 0)))
}

func TestAStreakIsTheSameInAnyTimeZone(t *testing.T) {
	var played []score.Result
	for i, hour := range []int{23, 1, 13} {
		played = append(played, daily(i+1, time.Date(2026, time.March, i+1, hour, 0, 0, 0, time.UTC), solitaire.Perfect))
	}
	stored, err := json.Marshal(played)
	require.NoError(t, err)
	home := time.Local
	t.Cleanup(func() { time.Local = home })
	for _, zone := range []string{"UTC", "Pacific/Auckland", "America/Los_Angeles"} {
		time.Local, err = time.LoadLocation(zone)
		require.NoError(t, err)
		var results []score.Result
		require.NoError(t, json.Unmarshal(stored, &results))
		diary := bookOf(results...).Diary("Ann")
		assert.Equal(t, 3, diary.Longest(), zone)
		assert.Equal(t, 3, diary.Streak(time.Date(2026, time.March, 4, 9, 0, 0, 0, time.Local)), zone)
	}
}
