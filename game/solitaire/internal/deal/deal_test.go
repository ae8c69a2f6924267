package deal

import (
	"maps"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"marbles/game/internal/pcg"
	"marbles/game/solitaire"
	"marbles/game/solitaire/internal/bitboard"
)

func TestATableAddsUpLikeAMap(t *testing.T) {
	var table Table
	random := pcg.New(1, 1)
	for _, size := range []int{5000, 10} {
		table.Reset(0)
		want := map[bitboard.Set]uint64{}
		for i := range uint64(2 * size) {
			p := bitboard.Set(1 + random.Below(size))
			*table.At(p) += i
			want[p] += i
		}
		assert.Equal(t, want, maps.Collect(table.All()))
	}
}

func TestAGaugeSamplesOrGivesUpOnlyWhenShortOfWork(t *testing.T) {
	game := solitaire.Classics()[2]
	g, start := NewGauge(bitboard.New(game.Board)), bitboard.Of(game.Start)
	exact, ok := g.Exactly(start, game.Goal, 10*Effort)
	require.True(t, ok)
	work := g.Work
	assert.Equal(t, exact, g.Measure(start, game.Goal, 10*Effort))

	g.Work = 0
	sampled := g.Measure(start, game.Goal, work/2)
	assert.False(t, sampled.Exact)
	assert.InEpsilon(t, exact.Odds, sampled.Odds, 0.3)
	assert.Less(t, g.Work, work*6/10)

	_, ok = g.Exactly(start, game.Goal, work/2)
	assert.False(t, ok)
}

func TestTheLimitThatComesWithSampledOddsIsTrue(t *testing.T) {
	b := solitaire.Boards()[2]
	g, checked := NewGauge(bitboard.New(b)), 0
	for p := range New(b, 17, 1).Deals(5000, Effort) {
		exact, ok := g.Exactly(p.Start, p.Goal, 10*Effort)
		require.True(t, ok)
		if !p.Exact {
			assert.LessOrEqual(t, exact.Odds, p.atMost)
			checked++
		}
	}
	assert.Positive(t, checked)
}

func TestSampledOddsAreInARangeOnlyBeyondDoubt(t *testing.T) {
	r := Range{Low: 5_000, High: 499_999}
	assert.True(t, r.Holds(Puzzle{Odds: 5_000, Exact: true}))
	assert.True(t, r.Holds(Puzzle{Odds: 50_000}.Capped(400_000)))
	assert.False(t, r.Holds(Puzzle{Odds: 6_000}.Capped(400_000)))
	assert.False(t, r.Holds(Puzzle{Odds: 300_000}.Capped(600_000)))
}
