package deal

import (
	"math"
	"slices"

	"marbles/game/solitaire"
	"marbles/game/solitaire/internal/bitboard"
)

// endgame is so few marbles that most games are over, and the rest cost little to follow.
const endgame = 6

// Chance is a position, and how likely random play is to come to it or to win from it.
type Chance struct {
	At    bitboard.Set
	Share uint64
}

// Gauge measures odds within a limit of work. It uses its memory again, so it suits many measurements.
type Gauge struct {
	// Work counts the jumps that were followed, and other steps by what they cost beside one.
	Work   int
	layout *bitboard.Layout
	burden *bitboard.Sum
	sums   Table
	level  []Chance
	shifts []uint8
}

// NewGauge makes a gauge for a board.
func NewGauge(l *bitboard.Layout) *Gauge { return &Gauge{layout: l, burden: l.Burden()} }

// Measure follows the chances of a player who jumps at random. It samples the positions if following
// them all would take more than about so much work.
func (g *Gauge) Measure(start bitboard.Set, goal solitaire.Hole, work int) Puzzle {
	exact, limit := true, g.Work+work
	odds, _ := g.follow(start, goal, func(marbles, each int) bool {
		if size := max((limit-g.Work)/(each*max(marbles-endgame+1, 1)), 64); marbles > endgame && len(g.level) > size {
			g.thin(size)
			exact = false
		}
		return true
	})
	return Puzzle{Start: start, Goal: goal, Odds: odds, Exact: exact}
}

// Exactly is Measure, except that it gives up, as soon as it can tell, where that would sample.
func (g *Gauge) Exactly(start bitboard.Set, goal solitaire.Hole, work int) (p Puzzle, ok bool) {
	limit := g.Work + work
	odds, ok := g.follow(start, goal, func(marbles, each int) bool {
		// Levels swell until about half the marbles are left, so none before then is smaller than this one.
		return marbles <= endgame || g.Work+len(g.level)*each*max(marbles-start.Count()/2, 1) <= limit
	})
	return Puzzle{Start: start, Goal: goal, Odds: odds, Exact: ok}, ok
}

// follow asks before each jump but the first whether to go on, and tells the work that a position took last.
func (g *Gauge) follow(start bitboard.Set, goal solitaire.Hole, goOn func(marbles, each int) bool) (odds uint64, ok bool) {
	g.level = append(g.level[:0], Chance{start, Sure})
	for marbles := start.Count() - 1; marbles > 0 && len(g.level) > 0; marbles-- {
		before, positions := g.Work, len(g.level)
		g.spread()
		if !goOn(marbles, (g.Work-before+positions-1)/positions) {
			return Remote, false
		}
	}
	if i := slices.IndexFunc(g.level, func(c Chance) bool { return c.At == bitboard.Only(goal) }); i >= 0 {
		return Odds(g.level[i].Share), true
	}
	return Remote, true
}

// spread shares each position's chance equally between its jumps.
func (g *Gauge) spread() {
	next := make([]bitboard.Set, 0, 64)
	g.sums.Reset(3 * len(g.level) / 2)
	for _, c := range g.level {
		next = g.layout.Next(next[:0], c.At)
		g.Work += 1 + len(next)
		share := c.Share / uint64(max(len(next), 1))
		for _, p := range next {
			*g.sums.At(p) += share
		}
	}
	g.level = slices.Grow(g.level[:0], g.sums.used)
	for p, share := range g.sums.All() {
		g.level = append(g.level, Chance{p, share})
	}
}

// thin draws a fair sample. Scattered positions seldom win, so they are drawn less often and count for more.
func (g *Gauge) thin(size int) {
	g.Work += len(g.level)
	g.shifts = g.shifts[:0]
	for _, c := range g.level {
		g.shifts = append(g.shifts, uint8((5*g.layout.Outline(c.At)+6*int(g.burden.Of(c.At)))/16))
	}
	least := slices.Min(g.shifts)
	for i := range g.shifts {
		g.shifts[i] = min(g.shifts[i]-least, 20)
	}
	// A position of a step or more is kept as it is, and takes only one of the places.
	step := uint64(math.MaxUint64)
	for range 3 {
		total, places := uint64(0), size
		for i, c := range g.level {
			if weight := c.Share >> g.shifts[i]; weight < step {
				total += weight
			} else {
				places--
			}
		}
		step = total/uint64(max(places, 1)) + 1
	}
	kept, carried := g.level[:0], step/2
	for i, c := range g.level {
		weight := c.Share >> g.shifts[i]
		if weight >= step {
			kept = append(kept, c)
		} else if carried += weight; carried >= step {
			carried -= step
			kept = append(kept, Chance{c.At, min(step, Sure>>g.shifts[i]) << g.shifts[i]})
		}
	}
	g.level = kept
}
