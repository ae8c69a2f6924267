package score_test

import (
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"marbles/game"
	"marbles/game/score"
	"marbles/game/solitaire"
	"marbles/game/solitaire/puzzle"
	"marbles/game/solitaire/solver"
)

func setupOf(t *testing.T, line string) solitaire.Setup {
	setup, err := solitaire.ParseSetup(line)
	require.NoError(t, err)
	return setup
}

// solve plays a race's turn in par.
func solve(t *testing.T, c score.Contest, seconds int64) score.Contest {
	r := c.Game(time.Time{})
	setup := setupOf(t, r.Setup)
	r.Turns, r.ElapsedMS = solitaire.NewRecord(setup, c.Mode, r.Started, solver.Shortest(t.Context(), setup.Puzzle, nil).Jumps...).Turns, 1000*seconds
	return c.With(r)
}

func TestEveryTurnOfARaceHasItsOwnPuzzleMatchedToTheOthers(t *testing.T) {
	c, err := score.NewRace(seated("Ann", "Bo", "Cy"), 8, []int{0, 0, 2}, solitaire.Timed, 3)
	require.NoError(t, err)
	seen, odds := map[string]bool{}, map[string][]puzzle.Odds{}
	for !c.Over() {
		player, _ := c.Turn()
		p := setupOf(t, c.Game(time.Time{}).Setup).Puzzle
		assert.Equal(t, map[string]int{"Ann": 8, "Bo": 8, "Cy": 10}[player.Name], p.Start.Count())
		assert.Same(t, solitaire.English(), p.Board)
		seen[p.Key()], odds[player.Name] = true, append(odds[player.Name], puzzle.Measure(p))
		c = solve(t, c, 5)
	}
	assert.Len(t, seen, 9)
	level := slices.Concat(odds["Ann"], odds["Bo"])
	assert.LessOrEqual(t, 4*slices.Max(level), 5*slices.Min(level))
	assert.Greater(t, slices.Min(odds["Cy"]), slices.Max(level))
	require.NoError(t, c.Check())
	c.Deals = c.Deals[1:]
	assert.Error(t, c.Check())
}

func TestARaceGoesToWhoeverWinsMostRounds(t *testing.T) {
	c, err := score.NewRace(seated("Ann", "Bo"), 6, []int{0, 0}, solitaire.Timed, 3)
	require.NoError(t, err)
	_, set := c.ToBeat()
	assert.False(t, set)
	c = solve(t, c, 10)
	best, _ := c.ToBeat()
	assert.Equal(t, []any{"Ann", 10 * time.Second}, []any{best.Player, best.Elapsed()})
	for _, seconds := range []int64{11, 5, 90, 20, 21} { // Bo; Bo, Ann; Ann, Bo
		c = solve(t, c, seconds)
	}
	names, round, decided := c.Leaders()
	assert.Equal(t, []any{[]string{"Ann"}, 3, true}, []any{names, round, decided})
	standings := c.Standings()
	assert.Equal(t, "1Ann 2Bo", places(c), "though she took longer in all")
	assert.Equal(t, []int{2, 1}, []int{standings[0].Rounds, standings[1].Rounds})
}

func TestARaceByMovesComparesEachPuzzleWithItsOwnPar(t *testing.T) {
	c, err := score.NewRace(seated("Ann", "Bo"), 6, []int{0, 4}, solitaire.CountMoves, 1)
	require.NoError(t, err)
	c = solve(t, c, 10)
	best, _ := c.ToBeat()
	assert.Zero(t, best.Over)
	c = solve(t, c, 10)
	assert.Equal(t, "1Ann 1Bo", places(c))
}

func TestARaceThatEveryoneGivesUpIsNobodys(t *testing.T) {
	c, err := score.NewRace(seated("Ann", "Bo"), 6, []int{0, 2}, solitaire.Timed, 2)
	require.NoError(t, err)
	for !c.Over() {
		c = c.GiveUp(c.Game(time.Time{}))
	}
	assert.Equal(t, "1Ann 1Bo", places(c))
	assert.Zero(t, c.Standings()[0].Rounds)
}

func BenchmarkDealingTheLargestRace(b *testing.B) {
	for b.Loop() {
		_, err := score.NewRace(seated("a", "b", "c", "d", "e", "f", "g", "h"), 10, []int{4, 4, 4, 4, 2, 2, 0, 0}, solitaire.CountMoves, 8)
		require.NoError(b, err)
	}
}

func TestEachPairHasARunningScore(t *testing.T) {
	finished := func(names string, ms ...int64) score.Contest {
		c := contest(t, names, 1)
		for _, took := range ms {
			c = play(c, took, perfect)
		}
		return c
	}
	people := bookOf().People
	twice := finished("Ann Bo", 1000, 2000)
	pairs := score.PairsOf([]score.Contest{
		twice, twice, finished("Bo Cy Ann", 1000, 3000, 2000), finished("Bo Ann", 3000, 2000),
		finished("Ann Bo", 1000, 1000), finished("Bo Ann", 1000),
	}, people)
	ann, bo, cy := seated("Ann")[0], seated("Bo")[0], seated("Cy")[0]
	assert.Equal(t, score.Pairs{{[2]game.Player{bo, ann}, [2]int{1, 2}}, {[2]game.Player{bo, cy}, [2]int{1, 0}}}, pairs.Of(bo))
	assert.Equal(t, score.Pairs{{[2]game.Player{cy, ann}, [2]int{0, 1}}}, pairs.Among([]game.Player{cy, ann}, people))
}
