package bot

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"marbles/game/race"
)

// tables are the three ways in which a level is measured against another.
func tables(level, against Level) []Match {
	return []Match{
		{Levels: []Level{level, against, against, against}},
		{Levels: []Level{level, against}},
		{Levels: []Level{level, against, level, against}, Teams: race.DefaultTeams(4)},
	}
}

// results plays a match. Quick tests do so with a hasty player, whose expert does not search.
func results(t *testing.T, m Match, games int, player Player) Results {
	m.Games, m.Seed = games, 1
	r, err := m.run(t.Context(), &player, MaxTurns, func(int) bool { return true })
	require.NoError(t, err)
	require.Zero(t, r.Abandoned)
	return r
}

// The long test holds them to their targets, over enough games to tell.
func TestTheBetterLevelsWinMoreThanTheirShare(t *testing.T) {
	for _, level := range []Level{Normal, Expert} {
		for i, m := range tables(level, Easy) {
			low, _ := results(t, m, 100, Player{hasty: true}).Shares[0].Interval()
			assert.Greater(t, low, []float64{0.3, 0.55, 0.55}[i], m.Levels)
		}
	}
}

func TestAMatchAddsUpAndRepeats(t *testing.T) {
	m := Match{Levels: []Level{Easy, Easy, Easy, Easy}, Games: 400, Seed: 3}
	played := 0
	r, err := m.Play(t.Context(), func(games int) { played = games })
	require.NoError(t, err)
	assert.Equal(t, 400, played)
	assert.Equal(t, 400, r.Shares[0].Wins+r.Shares[1].Wins+r.Shares[2].Wins+r.Shares[3].Wins)
	// An independent implementation of the rules and the easy player gave 316 turns and 59%.
	assert.InDelta(t, 316, r.MedianTurns, 20)
	assert.InDelta(t, 0.59, float64(r.Discards)/float64(r.Turns), 0.02)

	again, err := m.Play(t.Context(), nil)
	require.NoError(t, err)
	assert.Equal(t, r, again)
	m.Seed++
	other, err := m.Play(t.Context(), nil)
	require.NoError(t, err)
	assert.NotEqual(t, r, other)
}

func TestIntervalsAreWilsons(t *testing.T) {
	for bounds, share := range map[[2]float64]Share{{0.4038, 0.5962}: {Wins: 50, Games: 100}, {0, 0.2775}: {Games: 10}} {
		low, high := share.Interval()
		assert.InDelta(t, bounds[0], low, 0.0001)
		assert.InDelta(t, bounds[1], high, 0.0001)
	}
}

func TestTeamsOfExpertsDoNotHoldEachOtherBackForEver(t *testing.T) {
	r := results(t, tables(Expert, Expert)[2], 31, Player{hasty: true})
	assert.LessOrEqual(t, r.MedianTurns, 450)
	assert.Less(t, r.MostTurns, 1200)
}
