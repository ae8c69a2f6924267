package bot

import (
	"context"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"marbles/game/race"
)

// The long test holds estimates to the games of the real levels, at tables of every kind.
func TestAnEstimateFollowsTheTable(t *testing.T) {
	const work = estimateWork / 20
	forecast := func(rules race.Rules, levels ...Level) Forecast {
		f, err := estimate(t.Context(), Match{Levels: levels, Rules: rules}, work)
		require.NoError(t, err)
		return f
	}
	// An independent implementation of the rules and the easy player gave the standard figures.
	standard, quick := forecast(race.Rules{}, Easy, Easy, Easy, Easy), forecast(race.Presets()[1].Rules, Easy, Easy, Easy, Easy)
	assert.InEpsilon(t, 316, standard.MedianTurns, 0.15)
	assert.InDelta(t, 59, standard.DiscardPercent, 3)
	assert.Less(t, quick.MedianTurns, standard.MedianTurns*2/3)
	assert.Less(t, quick.DiscardPercent, 13)
	assert.Less(t, forecast(race.Rules{In: 3}, Easy, Easy, Easy, Easy).MedianTurns, standard.MedianTurns/2)

	assert.Equal(t, forecast(race.Rules{}, Normal, Expert), forecast(race.Rules{}, "", Expert), "a person plays as normal")
	assert.NotEqual(t, forecast(race.Rules{}, Normal, Expert), forecast(race.Rules{}, Normal, Normal))
}

func TestAnEstimateFailsForABadTableOrOnceCancelled(t *testing.T) {
	_, err := Estimate(t.Context(), []Level{Easy}, race.Teams{}, race.Rules{})
	require.ErrorContains(t, err, "2 to 8 players")
	_, err = Estimate(&fuse{t.Context(), 10}, []Level{Easy, Expert}, race.Teams{}, race.Rules{})
	assert.Equal(t, context.Canceled, err)
}
