package puzzle

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"marbles/game/internal/seeded"
	"marbles/game/solitaire"
	"marbles/game/solitaire/solver"
)

// plainChance is how likely random play is to finish in the goal, worked out from the rules alone.
func plainChance(p solitaire.Puzzle, at solitaire.Position, known map[solitaire.Position]float64) float64 {
	chance, ok := known[at]
	if ok {
		return chance
	}
	if p.Result(at) == solitaire.Perfect {
		return 1
	}
	jumps := p.Board.Jumps(at)
	for _, j := range jumps {
		chance += plainChance(p, at.After(j), known) / float64(len(jumps))
	}
	known[at] = chance
	return chance
}

func plainOdds(p solitaire.Puzzle) float64 {
	return 1 / plainChance(p, p.Start, map[solitaire.Position]float64{})
}

func TestGeneratedPuzzlesAreSolvableAndTheirOddsExact(t *testing.T) {
	seeded.Check(t, func(rt *rapid.T) {
		b := solitaire.Boards()[rapid.IntRange(0, solitaire.Traditional-1).Draw(rt, "board")]
		r := Recipe{
			Board: b, Goal: solitaire.Hole(rapid.IntRange(0, b.Holes()-1).Draw(rt, "goal")), Marbles: rapid.IntRange(2, 8).Draw(rt, "marbles"),
			Odds: Odds(rapid.Uint32().Draw(rt, "odds")), Seed: rapid.Uint64().Draw(rt, "seed"),
		}
		g, err := Generate(r)
		require.NoError(rt, err)
		require.Equal(rt, r.Marbles, g.Start.Count())
		require.Equal(rt, r.Goal, g.Goal)
		require.InDelta(rt, plainOdds(g.Puzzle), float64(g.Odds), 0.501)
		require.Equal(rt, g, must(Generate(r)))
	})
}

func TestSampledOddsAreCloseToExactOnes(t *testing.T) {
	p := setUp(t, "board=triangle6 vacate=a1 goal=a1")
	assert.InEpsilon(t, plainOdds(p), float64(Measure(p)), 0.15)
	assert.Zero(t, Measure(setUp(t, "board=triangle vacate=b3 goal=b3")))
}

func TestAnImpossibleRecipeIsRefused(t *testing.T) {
	triangle := solitaire.Boards()[1]
	for want, r := range map[string]Recipe{
		"from 2 to 14 marbles":     {Board: triangle, Marbles: 15},
		"one of the board's holes": {Board: triangle, Marbles: 5, Goal: solitaire.NoHole},
		"up to 64 holes":           {Board: must(solitaire.BoardNamed(fmt.Sprintf("9x8:%s", strings.Repeat("H", 72)))), Marbles: 5},
		"no puzzle of 3 marbles":   {Board: must(solitaire.BoardNamed("2x2:HHHH")), Marbles: 3},
	} {
		_, err := Generate(r)
		assert.ErrorContains(t, err, want)
	}
}

func TestTheLadderClimbsFromAFewMarblesToTheCentreGame(t *testing.T) {
	rungs, keys, grades := Ladder(), map[string]bool{}, map[Grade]int{}
	require.GreaterOrEqual(t, len(rungs), 60)
	assert.Equal(t, 3, rungs[0].Start.Count())
	assert.Equal(t, solitaire.Classics()[0].Key(), rungs[len(rungs)-1].Key())
	for i, g := range rungs {
		assert.Equal(t, fmt.Sprint("ladder-", i+1), g.Name)
		assert.GreaterOrEqual(t, g.Odds, rungs[max(i-1, 0)].Odds, g.Name)
		keys[g.Key()] = true
		grades[g.Grade()]++
		// The larger rungs need a table each, and are left to the long tests.
		if g.Start.Count() <= 12 {
			requirePerfect(t, g.Puzzle, solver.Solve(t.Context(), g.Puzzle).Jumps)
			assert.Equal(t, g.Odds, Measure(g.Puzzle), g.Name)
		}
	}
	assert.Len(t, keys, len(rungs))
	for grade := range Expert + 1 {
		assert.GreaterOrEqual(t, grades[grade], 8, grade.String())
	}
}

func TestTheDailyPuzzleIsPinned(t *testing.T) {
	for date, want := range map[string]string{
		"2026-12-25": "board=english marbles=c3,d3,e3,b4,c4,d4,e4,f4,b5,c5,e5,f5,d6 goal=d2 odds=3552",
		"2027-03-01": "board=english marbles=d2,d3,b5,f5,c6,d6,e6,c7,d7,e7 goal=d6 odds=152",
		"2040-07-15": "board=english marbles=c1,d1,e1,c2,e2,b3,c3,d3,e3,f3,c4,d4,e4,c5,e5 goal=d3 odds=10443",
	} {
		g := Daily(must(time.Parse(time.DateOnly, date)))
		assert.Equal(t, "daily-"+date, g.Name)
		assert.Equal(t, want, fmt.Sprint(g.Key(), " odds=", g.Odds))
	}
}

func TestTheDailyPuzzleDependsOnlyOnTheLocalDate(t *testing.T) {
	east, west := time.FixedZone("east", 13*3600), time.FixedZone("west", -11*3600)
	assert.Equal(t, Daily(time.Date(2027, 3, 1, 0, 0, 0, 0, east)), Daily(time.Date(2027, 3, 1, 23, 59, 59, 0, west)))
}

func TestAWeekOfDailyPuzzlesIsSolvableAndVaried(t *testing.T) {
	assert.Equal(t, 7, distinctDailies(t, time.Date(2028, 2, 25, 12, 0, 0, 0, time.UTC), 7))
}

func distinctDailies(t *testing.T, first time.Time, days int) int {
	seen := map[string]bool{}
	for day := range days {
		g := Daily(first.AddDate(0, 0, day))
		requirePerfect(t, g.Puzzle, solver.Solve(t.Context(), g.Puzzle).Jumps)
		seen[g.Key()] = true
	}
	return len(seen)
}

func BenchmarkDaily(b *testing.B) {
	var worst time.Duration
	for day := 0; b.Loop(); day++ {
		began := time.Now()
		Daily(time.Date(2027, 1, 1+day, 0, 0, 0, 0, time.UTC))
		worst = max(worst, time.Since(began))
	}
	b.ReportMetric(worst.Seconds(), "worst-s")
}

// BenchmarkEveryFinishOfTheLargerBoards has a new coach solve each game of the table, mirror images too.
func BenchmarkEveryFinishOfTheLargerBoards(b *testing.B) {
	var times []time.Duration
	for b.Loop() {
		for p, reason := range games(solitaire.Boards()[3:solitaire.Traditional]...) {
			if reason == solver.Found {
				began, c := time.Now(), solver.New(p)
				s := c.Solve(b.Context(), p.Start)
				times = append(times, time.Since(began))
				c.Close()
				requirePerfect(b, p, s.Jumps)
			}
		}
	}
	slices.Sort(times)
	b.ReportMetric(float64(len(times)/b.N), "games")
	b.ReportMetric(times[len(times)/2].Seconds(), "median-s")
	b.ReportMetric(times[len(times)-1].Seconds(), "worst-s")
}

func BenchmarkFinishes(b *testing.B) {
	wiegleb := solitaire.Boards()[5]
	for b.Loop() {
		Finishes(wiegleb, 22)
	}
}
