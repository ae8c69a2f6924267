//go:build long

package bot

import (
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"marbles/game/race"
)

func TestEachLevelMeetsItsTargets(t *testing.T) {
	for _, c := range []struct {
		level, against Level
		targets        [3]float64
	}{
		{Normal, Easy, [3]float64{0.45, 0.68, 0.65}},
		{Expert, Easy, [3]float64{0.56, 0.78, 0.78}},
		{Expert, Normal, [3]float64{0.25, 0.50, 0.50}},
	} {
		for i, m := range tables(c.level, c.against) {
			share := firstShare(t, m, 4000)
			low, high := share.Interval()
			t.Logf("%v: %.1f%% (%.1f to %.1f)", m.Levels, 100*share.Fraction(), 100*low, 100*high)
			assert.GreaterOrEqual(t, share.Fraction(), c.targets[i], m.Levels)
		}
	}
}

func TestThousandsOfGamesUnderRandomRulesAllFinish(t *testing.T) {
	r, longest := rand.New(rand.NewPCG(8, 0)), 0
	for n := range 2100 {
		setup := randomSetup(r, race.MinSeats+n%7)
		m := Match{Levels: make([]Level, setup.Seats), Teams: setup.Teams, Rules: setup.Rules, Games: 1, Seed: r.Uint64()}
		for seat := range m.Levels {
			m.Levels[seat] = Levels()[[]int{0, 1, 2, r.IntN(3)}[n%4]]
		}
		results, err := m.Play(t.Context(), nil)
		require.NoError(t, err)
		assert.Zero(t, results.Abandoned, "%v, %v, seed %d", m.Levels, setup, m.Seed)
		longest = max(longest, results.MostTurns)
	}
	t.Logf("the longest took %d turns", longest)
}

func TestTheRestOfTheTableOfLengthsIsWhatTheGamesGive(t *testing.T) { checkLengths(t, 3, 5, 6, 7, 8) }
