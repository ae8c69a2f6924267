package puzzle

import (
	"context"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"marbles/game/solitaire"
	"marbles/game/solitaire/solver"
)

func TestAnyPuzzleIsRated(t *testing.T) {
	for line, par := range map[string]int{
		"board=triangle vacate=a1 goal=a1":                                            10,
		"board=french marbles=d2,c3,d3,e3,d4,d5 goal=any":                             4,
		"board=hexagon marbles=c3,d3,c4,d4,e4,d5,e5 figure=b4,d3,f4,d5,e5":            -1,
		"board=tri3x3:HHHHHHHHH marbles=a1,b2,b3,a2 figure=a2,a3":                     1,
		"board=9x8:" + strings.Repeat("H", 72) + " marbles=d2,c3,d3,e3,d4,d5 goal=d4": 0,
	} {
		p := setUp(t, line)
		r := Rate(t.Context(), p)
		if par < 0 {
			assert.True(t, r.Reason.Impossible(), line)
			assert.Equal(t, Rating{Graded: Graded{Puzzle: p}, Reason: r.Reason}, r)
			continue
		}
		require.Equal(t, solver.Found, r.Reason, line)
		requirePerfect(t, p, r.Jumps)
		assert.InDelta(t, plainOdds(p), float64(r.Odds), 0.501, line)
		assert.Equal(t, par, r.Par, line)
	}
}

func TestARatingThatIsCancelledClaimsNothing(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	p := setUp(t, "board=wiegleb vacate=e5 figure=d4,f4,d6,f6")
	assert.Equal(t, Rating{Graded: Graded{Puzzle: p}, Reason: solver.Interrupted}, Rate(ctx, p))
}

func TestAnUnevenSampleIsCloseToTheExactOdds(t *testing.T) {
	p := setUp(t, "board=triangle6 vacate=a1 goal=a1")
	assert.InEpsilon(t, plainOdds(p), float64(newMeter(p).estimate(t.Context(), sample/2)), 0.3)
}

func TestAFreshPuzzleIsAsWished(t *testing.T) {
	for i, b := range solitaire.Boards() {
		for grade, marbles := range []int{5, 7, 9} {
			w := Wish{Board: b, Marbles: marbles, Grade: Grade(grade), Seed: uint64(i)}
			g, ok := Fresh(w)
			require.True(t, ok, "%s %+v", b.Name(), w)
			assert.Equal(t, Wish{g.Board, g.Start.Count(), g.Grade(), w.Seed}, w)
			assert.InDelta(t, plainOdds(g.Puzzle), float64(g.Odds), 0.501)
			again, _ := Fresh(w)
			assert.Equal(t, g, again)
		}
	}
}

func TestFreshPuzzlesDiffer(t *testing.T) {
	seen := map[Graded]bool{}
	for seed := range uint64(20) {
		g, _ := Fresh(Wish{Board: solitaire.English(), Marbles: 10, Grade: Medium, Seed: seed})
		seen[g] = true
	}
	assert.Greater(t, len(seen), 17)
}

func TestAWishThatCannotBeMetSaysSo(t *testing.T) {
	g, ok := Fresh(Wish{Board: solitaire.English(), Marbles: 3, Grade: Expert})
	assert.False(t, ok)
	assert.Equal(t, 3, g.Start.Count(), "the nearest is offered")
	for name, marbles := range map[string]int{"english": 33, "french": 1, "2x2:HHHH": 3, "9x8:" + strings.Repeat("H", 72): 5} {
		g, ok = Fresh(Wish{Board: must(solitaire.BoardNamed(name)), Marbles: marbles})
		assert.False(t, ok)
		assert.Zero(t, g, name)
	}
}

// BenchmarkFresh wishes for every grade at every third size on every board.
func BenchmarkFresh(b *testing.B) {
	var times []time.Duration
	for b.Loop() {
		for _, board := range solitaire.Boards() {
			for marbles := board.Holes() - 1; marbles > 1; marbles -= 3 {
				for grade := range Expert + 1 {
					began := time.Now()
					Fresh(Wish{board, marbles, grade, uint64(len(times))})
					times = append(times, time.Since(began))
				}
			}
		}
	}
	slices.Sort(times)
	b.ReportMetric(times[len(times)/2].Seconds(), "median-s")
	b.ReportMetric(times[len(times)-1].Seconds(), "worst-s")
}
