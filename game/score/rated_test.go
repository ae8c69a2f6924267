package score

import (
	"fmt"
	"math"
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/assert"

	"marbles/game"
	"marbles/game/solitaire"
	"marbles/game/solitaire/puzzle"
)

// The figures are those of the worked example in Glickman's "Example of the Glicko-2 system".
func TestGlickoGivesThePublishedExample(t *testing.T) {
	r := Rating{1500, 200, 0.06}.after(
		encounter{Rating{Points: 1400, Deviation: 30}, 1}, encounter{Rating{Points: 1550, Deviation: 100}, 0}, encounter{Rating{Points: 1700, Deviation: 300}, 0})
	assert.InDelta(t, 1464.06, r.Points, 0.01)
	assert.InDelta(t, 151.52, r.Deviation, 0.01)
	assert.InDelta(t, 0.05999, r.Volatility, 0.00001)
}

const settling, watched = 30, 100

// simulate has a player take puzzles. It gives their career, and the share solved of those after the first thirty.
func simulate(attempt func(Career) RatedGame) (c Career, share float64) {
	for n := range settling + watched {
		if c = c.with(attempt(c)); c[n].Solved && n >= settling {
			share += 1.0 / watched
		}
	}
	return c, share
}

func TestPlayersOfFixedStrengthSettleAndThenSolveMost(t *testing.T) {
	const players = 200
	for strength := 800.0; strength <= 2800; strength += 400 {
		random := rand.New(rand.NewPCG(uint64(strength), 1))
		var bias, spread, settled, within float64
		for range players {
			c, share := simulate(func(c Career) RatedGame {
				points := max(c.aim(), 500)
				return RatedGame{Points: int(points), Solved: random.Float64() < 1/(1+math.Pow(10, (points-strength)/400))}
			})
			off := c[settling-1].After.Points - strength
			bias, spread = bias+off/players, spread+off*off/players
			if c[settling-1].After.Settled() {
				settled++
			}
			if share > 0.595 && share < 0.805 {
				within++
			}
		}
		figures := fmt.Sprintf("strength %.0f: off by %.0f on average, %.0f rms; %.0f settled; %.0f solve 60 to 80%%", strength, bias, math.Sqrt(spread), settled, within)
		t.Log(figures)
		assert.Less(t, math.Sqrt(spread), 150.0, figures)
		assert.GreaterOrEqual(t, settled, 0.98*players, figures)
		assert.GreaterOrEqual(t, within, 0.98*players, figures)
	}
}

// This player knows nothing of ratings: it tries some random games in its head, on the puzzles that are really dealt.
func TestAPlayerWhoLooksAheadSolvesMostOfTheDealtPuzzles(t *testing.T) {
	for _, tries := range []int{3, 12, 100, 1000} {
		random := rand.New(rand.NewPCG(uint64(tries), 2))
		c, share := simulate(func(c Career) RatedGame {
			g := c.Next(game.ID(fmt.Sprint("player", tries)))
			points, _ := puzzle.PointsOf(g.Name)
			for range tries {
				at := g.Start
				for jumps := g.Board.Jumps(at); len(jumps) > 0; jumps = g.Board.Jumps(at) {
					at = at.After(jumps[random.IntN(len(jumps))])
				}
				if g.Result(at) == solitaire.Perfect {
					return RatedGame{Key: g.Key(), Points: points, Solved: true}
				}
			}
			return RatedGame{Key: g.Key(), Points: points}
		})
		t.Logf("%d tries: rated %d after thirty and %d at the end, and solves %.0f%%", tries, c[settling-1].After.Rounded(), c.Rating().Rounded(), 100*share)
		assert.True(t, c[settling-1].After.Settled())
		assert.InDelta(t, 0.7, share, 0.1)
	}
}
