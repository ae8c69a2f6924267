package puzzle

import (
	"fmt"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"marbles/game/solitaire"
	"marbles/game/solitaire/internal/bitboard"
	"marbles/game/solitaire/internal/deal"
	"marbles/game/sweep"
)

func apart(a, b Odds) int { return int(deal.Apart(uint64(a), uint64(b))) }

func TestSizesRiseWithTheOdds(t *testing.T) {
	assert.Equal(t, []int{3, 3, 3, 4, 13}, []int{SizeFor(0), SizeFor(1), SizeFor(2), SizeFor(3), SizeFor(Remote)})
	assert.True(t, slices.IsSorted(sizeOdds[:]))
}

func TestNearComesCloseAtTheSizeForItsOdds(t *testing.T) {
	for odds := Odds(2); odds < 1_000_000; odds = odds * sweep.Size[Odds](7, 3) / 2 {
		for marbles := SizeFor(odds); marbles <= SizeFor(odds)+2; marbles++ {
			g := Near(marbles, odds, uint64(odds))
			require.Equal(t, marbles, g.Start.Count())
			assert.LessOrEqual(t, apart(g.Odds, odds), 134, "%d marbles, 1 in %d", marbles, odds)
			if marbles <= 12 {
				assert.InDelta(t, plainOdds(g.Puzzle), float64(g.Odds), 0.501)
			}
		}
	}
}

func TestNearMeetsAnyWishWithExactOdds(t *testing.T) {
	gauge := deal.NewGauge(bitboard.New(solitaire.English()))
	for marbles := 20; marbles >= 3; marbles -= sweep.Size(17, 1) {
		for _, odds := range []Odds{0, 1, 3_000, 5_000_000, Remote} {
			g := Near(marbles, odds, 1)
			require.Equal(t, marbles, g.Start.Count())
			p, _ := gauge.Exactly(bitboard.Of(g.Start), g.Goal, 100*deal.Effort)
			assert.EqualValues(t, p.Odds, g.Odds)
		}
	}
}

// Players on different machines must get the same puzzles from a seed.
func TestNearIsPinned(t *testing.T) {
	g := Near(11, 10_000, 1)
	assert.Equal(t, "board=english marbles=d1,d2,d4,c5,d5,e5,g5,c6,d6,e6,d7 goal=d7 odds=10371", fmt.Sprint(g.Key(), " odds=", g.Odds))
}

func TestMatchedPuzzlesDifferAndHaveLikeOdds(t *testing.T) {
	for _, c := range []struct {
		count, marbles int
		odds           Odds
		reachable      bool
	}{
		{64, 6, 20, true}, {64, 9, 500, true}, {8, 12, 100_000, true}, {1, 14, 20_000, true}, {sweep.Size(4, 64), 18, 20_000, true},
		{sweep.Size(8, 64), 6, 1_000_000, false}, {sweep.Size(8, 64), 10, 1, false},
	} {
		all, starts := Matched(c.count, c.marbles, c.odds, 1), map[bitboard.Set]bool{}
		var odds []Odds
		for _, g := range all {
			require.Equal(t, c.marbles, g.Start.Count())
			starts[imageOf(g)], odds = true, append(odds, g.Odds)
		}
		slices.Sort(odds)
		require.Len(t, all, c.count)
		assert.Len(t, starts, c.count, "%+v", c)
		assert.LessOrEqual(t, apart(odds[0], odds[c.count-1]), fair, "%+v", c)
		if c.reachable {
			assert.LessOrEqual(t, apart(odds[c.count/2], c.odds), wished, "%+v", c)
		}
	}
	first := Matched(4, 8, 100, 2)
	assert.Equal(t, first, Matched(4, 8, 100, 2))
	assert.Empty(t, Matched(0, 8, 100, 2))
}

// wishes has some odds for each size that is measured.
var wishes = []struct {
	marbles int
	odds    Odds
}{{4, 4}, {6, 20}, {8, 150}, {10, 2_000}, {12, 100_000}, {13, 3_000_000}, {14, 100_000}, {15, 3_000_000}, {16, 50_000}, {18, 50_000}, {20, 50_000}}

// BenchmarkNear deals from 200 seeds, and counts the starts that are no images of each other.
func BenchmarkNear(b *testing.B) {
	for _, w := range wishes {
		b.Run(fmt.Sprint(w.marbles, "-marbles-", w.odds), func(b *testing.B) {
			var times timings
			starts, near := map[bitboard.Set]bool{}, 0
			for b.Loop() {
				for seed := range uint64(200) {
					var g Graded
					times.add(func() { g = Near(w.marbles, w.odds, seed) })
					if starts[imageOf(g)] = true; apart(g.Odds, w.odds) <= wished {
						near++
					}
				}
			}
			times.report(b)
			b.ReportMetric(float64(len(starts)), "distinct")
			b.ReportMetric(float64(near/b.N), "near")
		})
	}
}

// BenchmarkMatched deals the longest race, and gives its factors in hundredths.
func BenchmarkMatched(b *testing.B) {
	for _, w := range wishes[1 : len(wishes)-1] {
		b.Run(fmt.Sprint(w.marbles, "-marbles-", w.odds), func(b *testing.B) {
			var odds []Odds
			for b.Loop() {
				for _, g := range Matched(64, w.marbles, w.odds, 1) {
					odds = append(odds, g.Odds)
				}
			}
			slices.Sort(odds)
			b.ReportMetric(b.Elapsed().Seconds()/float64(len(odds)), "each-s")
			b.ReportMetric(float64(apart(odds[0], odds[len(odds)-1])), "spread")
			b.ReportMetric(float64(apart(odds[len(odds)/2], w.odds)), "miss")
		})
	}
}
