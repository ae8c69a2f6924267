package puzzle

import (
	"fmt"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"

	"marbles/game"
	"marbles/game/solitaire"
	"marbles/game/sweep"
)

func TestAShapeIsKnownWhereverItLies(t *testing.T) {
	shape := func(marbles string) string {
		return shapeOf(solitaire.Puzzle{Board: solitaire.English(), Start: must(solitaire.English().ParsePosition(marbles)), Goal: 0})
	}
	assert.Equal(t, shape("c1,c2,d2,e2"), shape("d3,d4,d5,e5"))
	assert.NotEqual(t, shape("c1,c2,d2,e2"), shape("d3,d4,d5,e4"))
}

func TestARacesPuzzlesHaveLikeOddsAndUnlikeShapes(t *testing.T) {
	for marbles := 6; marbles <= 14; marbles += 2 {
		for race := range sweep.Size(1, 20) {
			shapes, odds := map[string]bool{}, []Odds{}
			for _, g := range ForRace(game.ID(fmt.Sprint(race)), 6, marbles) {
				shapes[shapeOf(g.Puzzle)], odds = true, append(odds, g.Odds)
			}
			assert.Len(t, shapes, 6, "%d marbles", marbles)
			assert.LessOrEqual(t, apart(slices.Min(odds), slices.Max(odds)), fair, "%d marbles: %v", marbles, odds)
		}
	}
}

func TestARatedPuzzlesNameHoldsItsRating(t *testing.T) {
	for _, aim := range []float64{-50, 900, 2000, 9000} {
		g := Rated("Ann", 3, aim, func(string) bool { return true })
		points, ok := PointsOf(g.Name)
		assert.True(t, ok, g.Name)
		assert.InDelta(t, min(max(aim, leastPoints), 3090), points, 125, g.Name)
	}
	for _, name := range []string{"rated", "rated-x-1", "rated-99999-1", "rush-900-1"} {
		_, ok := PointsOf(name)
		assert.False(t, ok, name)
	}
}

func TestRatedPuzzlesAtOneLevelDoNotComeAgain(t *testing.T) {
	met := map[string]bool{}
	for n := range 100 {
		met[Rated("Ann", n, 800, func(key string) bool { return met[key] }).Key()] = true
	}
	assert.Len(t, met, 100)
}

// BenchmarkRated deals across the whole range of ratings.
func BenchmarkRated(b *testing.B) {
	var times timings
	met := map[string]bool{}
	for b.Loop() {
		for n := range 520 {
			times.add(func() {
				met[Rated("Ann", n, float64(leastPoints+5*n), func(key string) bool { return met[key] }).Key()] = true
			})
		}
	}
	times.report(b)
}
