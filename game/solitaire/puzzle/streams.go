package puzzle

import (
	"fmt"
	"hash/fnv"
	"math"
	"strconv"
	"strings"

	"marbles/game"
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

// Rated is a person's nth rated puzzle, near a rating. Its name holds its own.
func Rated(person game.ID, n int, points float64) Graded {
	odds := oddsOfPoints(points)
	g := Near(SizeFor(odds), odds, seedOf(person, n))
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

// ForRace makes the Matched puzzles of a race that have one size, at odds that are usual for it.
func ForRace(race game.ID, count, marbles int) []Graded {
	var usual []Odds
	for odds := Odds(2); odds < mostDealt && (SizeFor(odds) <= marbles || usual == nil); odds += (odds + 3) / 4 {
		if usual != nil && SizeFor(odds) > SizeFor(usual[0]) {
			usual = nil
		}
		usual = append(usual, odds)
	}
	all := Matched(count, marbles, usual[len(usual)/2], seedOf(race, marbles))
	for i := range all {
		all[i].Name = string(RaceKind)
	}
	return all
}
