package puzzle

import (
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"marbles/game/solitaire"
	"marbles/game/solitaire/internal/bitboard"
	"marbles/game/solitaire/internal/deal"
	"marbles/game/sweep"
)

// imageOf is the same for starts that are turned or mirrored.
func imageOf(g Graded) bitboard.Set {
	return bitboard.Keeping(g.Board, bitboard.Of(g.Board.Full())).Least(bitboard.Of(g.Start))
}

func TestAFreshPuzzleIsAsWished(t *testing.T) {
	for i, b := range solitaire.Boards() {
		for grade, marbles := range []int{5, 7, 9, 9} {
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

func TestFreshDeliversTheGradesThatAreOfferedAndNoOthers(t *testing.T) {
	seed := uint64(0)
	for i, b := range solitaire.Boards() {
		for marbles := sweep.Size(2+3*i, 2); marbles < b.Holes(); marbles += sweep.Size(b.Holes(), 1) {
			offered := Grades(b, marbles)
			for grade := range Expert + 1 {
				seed++
				g, ok := Fresh(Wish{b, marbles, grade, seed})
				require.Equal(t, slices.Contains(offered, grade), ok, "%s %d %s", b.Name(), marbles, grade)
				require.Equal(t, marbles, g.Start.Count())
				require.Contains(t, offered, g.Grade())
			}
		}
	}
}

func TestFreshPuzzlesDiffer(t *testing.T) {
	for w, least := range map[Wish]int{
		{Marbles: 10, Grade: Medium}: 18,
		{Marbles: 15, Grade: Gentle}: 10, // these are rare, and come from the stock
	} {
		seen := map[Graded]bool{}
		for w.Board = solitaire.English(); w.Seed < 20; w.Seed++ {
			g, _ := Fresh(w)
			seen[g] = true
		}
		assert.GreaterOrEqual(t, len(seen), least)
	}
}

func TestACarvedBoardIsPromisedNothingButGetsPuzzles(t *testing.T) {
	b := must(solitaire.BoardNamed("5x4:" + strings.Repeat("H", 20)))
	assert.Empty(t, Grades(b, 8))
	g, ok := Fresh(Wish{Board: b, Marbles: 8, Grade: Easy})
	require.True(t, ok)
	assert.InDelta(t, plainOdds(g.Puzzle), float64(g.Odds), 0.501)
	g, ok = Fresh(Wish{Board: b, Marbles: 4, Grade: Expert})
	assert.False(t, ok)
	assert.Equal(t, 4, g.Start.Count())
}

func TestAWishThatCannotBeMetSaysSo(t *testing.T) {
	g, ok := Fresh(Wish{Board: solitaire.English(), Marbles: 6, Grade: Expert})
	assert.False(t, ok)
	assert.Equal(t, Medium, g.Grade(), "the nearest is offered")
	for name, marbles := range map[string]int{"english": 33, "french": 1, "2x2:HHHH": 3, "9x8:" + strings.Repeat("H", 72): 5} {
		b := must(solitaire.BoardNamed(name))
		g, ok = Fresh(Wish{Board: b, Marbles: marbles})
		assert.False(t, ok)
		assert.Zero(t, g, name)
		assert.Empty(t, Grades(b, marbles))
	}
}

// timings gathers how long each call of a benchmark took.
type timings []time.Duration

func (t *timings) add(call func()) {
	began := time.Now()
	call()
	*t = append(*t, time.Since(began))
}

func (t *timings) report(b *testing.B) {
	slices.Sort(*t)
	b.ReportMetric((*t)[len(*t)/2].Seconds(), "median-s")
	b.ReportMetric((*t)[len(*t)-1].Seconds(), "worst-s")
}

// BenchmarkFresh wishes for every grade at every third size on every board.
func BenchmarkFresh(b *testing.B) {
	var times timings
	counts := map[string]int{}
	for b.Loop() {
		for _, board := range solitaire.Boards() {
			for marbles := board.Holes() - 1; marbles > 1; marbles -= 3 {
				for grade := range Expert + 1 {
					times.add(func() {
						switch _, ok := Fresh(Wish{board, marbles, grade, uint64(len(times))}); {
						case ok:
							counts["met"]++
						case shelf(board, marbles, grade) == noPuzzle:
							counts["impossible"]++
						default:
							counts["unknown"]++
						}
					})
				}
			}
		}
	}
	times.report(b)
	for name, n := range counts {
		b.ReportMetric(float64(n/b.N), name)
	}
}

// BenchmarkSampledGrades counts the grades that Measure, with the coach's table, puts otherwise.
func BenchmarkSampledGrades(b *testing.B) {
	english, dealt, wrong := solitaire.English(), 0, 0
	for b.Loop() {
		for marbles := deal.MostExact(english) + 2; marbles < english.Holes(); marbles += 2 {
			for _, grade := range Grades(english, marbles) {
				for range 3 {
					dealt++
					g, _ := Fresh(Wish{english, marbles, grade, uint64(dealt)})
					if measured := (Graded{Odds: Measure(g.Puzzle)}); measured.Grade() != grade {
						b.Logf("%d marbles: 1 in %d, but Measure gives %d", marbles, g.Odds, measured.Odds)
						wrong++
					}
				}
			}
		}
	}
	b.ReportMetric(float64(dealt), "dealt")
	b.ReportMetric(float64(wrong), "wrong")
}
