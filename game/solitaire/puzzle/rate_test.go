package puzzle

import (
	"context"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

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
