package puzzle

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"marbles/game/solitaire"
	"marbles/game/solitaire/internal/bitboard"
	"marbles/game/solitaire/internal/deal"
	"marbles/game/solitaire/solver"
	"marbles/game/sweep"
)

func TestTheStockHasEverySizeAndItsPuzzlesAreOnTheRightShelves(t *testing.T) {
	for _, b := range solitaire.Boards() {
		gauge := deal.NewGauge(bitboard.New(b))
		for marbles := 2; marbles < b.Holes(); marbles++ {
			require.NotEmpty(t, Grades(b, marbles), "%s %d", b.Name(), marbles)
			for grade := range Expert + 1 {
				for _, g := range stocked(b, marbles, grade) {
					require.Equal(t, []any{marbles, grade}, []any{g.Start.Count(), g.Grade()}, g.Key())
					if marbles <= min(sweep.Size(12, 20), deal.MostExact(b)) {
						p, _ := gauge.Exactly(bitboard.Of(g.Start), g.Goal, 100*deal.Effort)
						require.EqualValues(t, g.Odds, p.Odds, g.Key())
					}
				}
			}
		}
	}
}

// Exact odds show that the smaller ones are solvable.
func TestTheLargerPuzzlesOfTheStockAreSolvable(t *testing.T) {
	for _, b := range solitaire.Boards() {
		for marbles := deal.MostExact(b) + 1; marbles < sweep.Size(deal.MostExact(b)+2, b.Holes()); marbles++ {
			for _, grade := range Grades(b, marbles) {
				all := stocked(b, marbles, grade)
				for _, g := range all[:sweep.Size(1, len(all))] {
					requirePerfect(t, g.Puzzle, solver.Solve(t.Context(), g.Puzzle).Jumps)
				}
			}
		}
	}
}

func TestTheTrianglesStockHasJustTheGradesThatTheRulesAllow(t *testing.T) {
	b := solitaire.Boards()[1]
	exists := make([][Expert + 1]bool, b.Holes()+1)
	// Every hole is an image of one of these.
	for _, name := range []string{"a1", "a2", "a3", "b3"} {
		p, known := solitaire.Puzzle{Board: b, Goal: must(b.ParseHole(name))}, map[solitaire.Position]float64{}
		for start := range bitboard.Set(1) << b.Holes() {
			if chance := plainChance(p, start.Position(), known); chance > 0 {
				exists[start.Count()][Graded{Odds: Odds(1/chance + 0.5)}.Grade()] = true
			}
		}
	}
	for marbles := 2; marbles < b.Holes(); marbles++ {
		for grade := range Expert + 1 {
			assert.Equal(t, exists[marbles][grade], len(stocked(b, marbles, grade)) > 0, "%d %s", marbles, grade)
			assert.Equal(t, !exists[marbles][grade], shelf(b, marbles, grade) == noPuzzle, "%d %s", marbles, grade)
		}
	}
}
