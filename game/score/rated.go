package score

import (
	"math"
	"slices"

	"marbles/game"
	"marbles/game/solitaire"
	"marbles/game/solitaire/puzzle"
)

const (
	// puzzleDeviation is the doubt in a puzzle's rating, which comes from a model and not from players.
	puzzleDeviation = 80
	// settledDeviation is the most that a rating may have, to be shown without a question mark.
	settledDeviation = 110
	// comfort is how far below a player a puzzle is that they solve seven times in ten.
	comfort = 150
	// The first puzzle has this rating. For the next placing puzzles, a win adds at most longestStride to it.
	firstPuzzle, placing, longestStride = 700, 26, 450
	// leastRating keeps an early miss from costing more than any puzzle could tell.
	leastRating = 400
)

// Career is one person's rated puzzles, oldest first.
type Career []RatedGame

// RatedGame is the first ending of a rated puzzle. Only a perfect one without Undo or help has Solved it.
type RatedGame struct {
	// Key and Points are the puzzle's.
	Key    string
	Points int
	// Ending is the game's.
	Ending game.ID
	Solved bool
	// After is the player's rating.
	After Rating
}

// Career works a person's out from their results.
func (b Book) Career(person game.ID) (c Career) {
	met := map[[2]string]bool{}
	for _, r := range b.playedAt(person, puzzle.RatedKind) {
		if points, rated := puzzle.PointsOf(r.Name); rated && !r.Imported && !met[[2]string{r.Name, r.Puzzle}] {
			met[[2]string{r.Name, r.Puzzle}] = true
			c = c.with(RatedGame{Key: r.Puzzle, Points: points, Ending: r.ID, Solved: r.Outcome == solitaire.Perfect && r.Fair()})
		}
	}
	return c
}

// with works out the rating After one more.
func (c Career) with(g RatedGame) Career {
	met := encounter{against: Rating{Points: float64(g.Points), Deviation: puzzleDeviation}}
	if g.Solved {
		met.score = 1
	}
	g.After = c.Rating().after(met)
	g.After.Points = max(g.After.Points, leastRating)
	return append(c, g)
}

// Rating is the latest. A newcomer's is twice as doubtful as is usual, since solvers differ more than chess players do.
func (c Career) Rating() Rating {
	if len(c) == 0 {
		return Rating{Points: 1100, Deviation: 700, Volatility: 0.09}
	}
	return c[len(c)-1].After
}

// Settled reports whether there have been enough puzzles to trust the rating.
func (r Rating) Settled() bool { return r.Deviation <= settledDeviation }

// Rounded is the rating as it is shown.
func (r Rating) Rounded() int { return int(math.Round(r.Points)) }

// aim is the rating that the next puzzle should have. Easy wins say little, so at first each win brings a
// harder puzzle, whatever the player's rating.
func (c Career) aim() float64 {
	if len(c) == 0 {
		return firstPuzzle
	}
	last, easy := c[len(c)-1], c.Rating().Points-comfort
	if !last.Solved || len(c) >= placing {
		return easy
	}
	least := float64(last.Points) + longestStride*(1-float64(len(c))/placing)
	return max(least, min(easy, float64(last.Points)+longestStride))
}

// Next deals a person's next puzzle, which stays the same until they have played it to an end.
func (c Career) Next(person game.ID) puzzle.Graded {
	return puzzle.Rated(person, len(c)+1, c.aim(), func(key string) bool {
		return slices.ContainsFunc(c, func(g RatedGame) bool { return g.Key == key })
	})
}
