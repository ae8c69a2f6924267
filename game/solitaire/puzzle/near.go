package puzzle

import (
	"math/bits"

	"marbles/game/solitaire"
)

// Near makes a puzzle of the English board whose odds are close to some. The same seed gives the same puzzle.
func Near(marbles int, odds Odds, seed uint64) Graded {
	b := solitaire.English()
	goal, _ := b.At(solitaire.Cell{Col: 3, Row: 1 + int(seed%5)})
	return must(Generate(Recipe{Board: b, Goal: goal, Marbles: marbles, Odds: odds, Seed: seed}))
}

// SizeFor is a number of marbles that has many puzzles of some odds.
func SizeFor(odds Odds) int { return min(2+bits.Len64(uint64(odds)), 20) }

// Matched makes different puzzles of one size, whose odds are close to some and to each other's.
func Matched(count, marbles int, odds Odds, seed uint64) []Graded {
	var all []Graded
	for i := range count {
		all = append(all, Near(marbles, odds, seed+uint64(i)))
	}
	return all
}
