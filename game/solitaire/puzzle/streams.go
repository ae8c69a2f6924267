package puzzle

import (
	"fmt"
	"hash/fnv"
	"math"
	"slices"
	"strconv"
	"strings"

	"marbles/game"
	"marbles/game/solitaire"
	"marbles/game/solitaire/internal/bitboard"
)

// A puzzle's rating follows from its odds alone. Ten times the odds are 400 points more, so that someone who can
// try a fixed number of random games in their head has about a fixed rating.
const (
	leastPoints, pointsPerTenfold = 500, 400
	// mostDealt is the longest odds that are dealt.
	mostDealt Odds = 3_000_000
)

// Points is the rating of a puzzle of these odds.
func (o Odds) Points() int {
	return leastPoints + int(math.Round(pointsPerTenfold*math.Log10(float64(max(o, 1)))))
}

func oddsOfPoints(points float64) Odds {
	return Odds(max(1, min(math.Round(math.Pow(10, (points-leastPoints)/pointsPerTenfold)), float64(mostDealt))))
}

func seedOf(id game.ID, n int) uint64 {
	sum := fnv.New64a()
	_, _ = fmt.Fprint(sum, id, " ", n) // a hash never fails
	return sum.Sum64()
}

// Rated is a person's nth rated puzzle, near a rating, and if possible none whose Key they have met. Its name holds its own rating.
func Rated(person game.ID, n int, points float64, met func(key string) bool) Graded {
	// Only small puzzles are few enough to come again, and those are quick to deal.
	const tries, small = 12, 9
	odds := oddsOfPoints(points)
	g := Near(SizeFor(odds), odds, seedOf(person, n))
	for try := 1; try < tries && SizeFor(odds) <= small && met(g.Key()); try++ {
		g = Near(SizeFor(odds)+try%3, odds, seedOf(person, n)+uint64(try))
	}
	g.Name = fmt.Sprintf("%s-%d-%d", RatedKind, g.Odds.Points(), n)
	return g
}

// PointsOf is the rating in the name of a Rated puzzle.
func PointsOf(name string) (points int, ok bool) {
	parts := strings.Split(name, "-")
	if len(parts) != 3 || Kind(parts[0]) != RatedKind {
		return 0, false
	}
	points, err := strconv.Atoi(parts[1])
	return points, err == nil && points >= leastPoints && points <= Remote.Points()
}

// InRush is the nth puzzle of a rush, from 0. Each is half as hard again as the one before.
func InRush(rush game.ID, n int) Graded {
	odds := Odds(2)
	for range n {
		odds = min(odds+(odds+1)/2, mostDealt)
	}
	g := Near(SizeFor(odds), odds, seedOf(rush, n))
	g.Name = fmt.Sprintf("%s-%s-%d", RushKind, rush, n+1)
	return g
}

// RushOf is the rush in the name of a puzzle InRush.
func RushOf(name string) (rush game.ID, ok bool) {
	parts := strings.Split(name, "-")
	if len(parts) != 3 || Kind(parts[0]) != RushKind {
		return "", false
	}
	return game.ID(parts[1]), true
}

// ForRace makes the Matched puzzles of a race that have one size. Each marble makes them three times as hard.
func ForRace(race game.ID, count, marbles int) []Graded {
	const smallest, itsOdds = 6, 16
	odds := Odds(itsOdds)
	for range marbles - smallest {
		odds *= 3
	}
	// The same shape elsewhere on the board could be copied, so some are spare.
	var fresh, alike []Graded
	shapes := map[string]bool{}
	for _, g := range Matched(count+count/2+1, marbles, odds, seedOf(race, marbles)) {
		g.Name = string(RaceKind)
		if shape := shapeOf(g.Puzzle); shapes[shape] {
			alike = append(alike, g)
		} else {
			shapes[shape], fresh = true, append(fresh, g)
		}
	}
	return append(fresh, alike...)[:count]
}

// shapeOf is the same for starts that differ only by being turned, mirrored or moved.
func shapeOf(p solitaire.Puzzle) string {
	var images []string
	for _, s := range bitboard.Symmetries(p.Board) {
		holes := slices.Collect(s.Puzzle(p).Start.Holes())
		var offsets []int
		for _, h := range holes {
			c, first := p.Board.Cell(h), p.Board.Cell(holes[0])
			offsets = append(offsets, c.Col-first.Col, c.Row-first.Row)
		}
		images = append(images, fmt.Sprint(offsets))
	}
	return slices.Min(images)
}
