package puzzle

import (
	"cmp"
	"slices"

	"marbles/game/solitaire"
	"marbles/game/solitaire/internal/deal"
)

// These are factors between two odds, in hundredths.
const (
	// Near stops at the first puzzle that is nearEnough, and looks in the stock if it has none that is notFar.
	nearEnough, notFar = 115, 200
)

// nearWork is more than Fresh has, for the target is far smaller, and the English board is quick.
const nearWork = deal.Effort * 4 / 3

// sizeOdds has the longest odds that each size is chosen for, from three marbles up. Longer ones are rare
// at that size, and their marbles are scattered.
var sizeOdds = [...]Odds{2, 4, 10, 25, 70, 200, 700, 3_000, 15_000, 1_000_000}

// SizeFor is a number of marbles, from 3 to 13, that has many puzzles of some odds.
func SizeFor(odds Odds) int {
	i, _ := slices.BinarySearch(sizeOdds[:], odds)
	return 3 + i
}

// Near makes a puzzle of the English board, with from 3 to 20 marbles, whose odds are exact and as close to
// some as it can find. The same seed gives the same puzzle.
func Near(marbles int, odds Odds, seed uint64) Graded {
	b := solitaire.English()
	miss := func(g Graded) uint64 { return deal.Apart(uint64(g.Odds), uint64(odds)) }
	var best Graded
	for p := range deal.New(b, marbles, seed).Deals(uint64(odds), nearWork) {
		if g := dealtOn(b, p); best.Board == nil || miss(g) < miss(best) {
			if best = g; miss(best) <= nearEnough {
				break
			}
		}
	}
	if best.Board != nil && miss(best) <= notFar {
		return best
	}
	var spare []Graded
	for grade := range Expert + 1 {
		spare = append(spare, stocked(b, marbles, grade)...)
	}
	// The stock is small and would soon repeat, so it must be much nearer, and any that is nearly as near will do.
	least := miss(slices.MinFunc(spare, func(g, h Graded) int { return cmp.Compare(miss(g), miss(h)) }))
	if best.Board != nil && miss(best)/2 <= least {
		return best
	}
	return drawStocked(slices.DeleteFunc(spare, func(g Graded) bool { return miss(g) > least+least/2 }), seed)
}
