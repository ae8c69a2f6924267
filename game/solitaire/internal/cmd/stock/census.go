package main

import (
	"cmp"
	"slices"

	"marbles/game/solitaire"
	"marbles/game/solitaire/internal/bitboard"
	"marbles/game/solitaire/internal/deal"
	"marbles/game/solitaire/puzzle"
)

const (
	// A level is kept whole up to so many positions, until the first that is not.
	whole = 100_000
	// width is about how many of the likeliest positions are kept after that.
	width = 30_000
	// fair is the chance above which all are kept, as long as a gentle puzzle may yet come. Its sum over the
	// levels must be well short of a gentle puzzle's chance, or nothing is proven.
	fair = deal.Sure / 800
)

// census plays backward from one goal, a marble at a time.
type census struct {
	layout *bitboard.Layout
	group  bitboard.Group
	// level has one image of each position that was kept, with its chance of winning by way of those kept before.
	level []deal.Chance
	// slack is the most by which any position's true chance exceeds the one in level, or 0 if it is
	// not there. A chance is a mean of later ones, so a cut adds no more than the best that it drops.
	slack uint64
	// best is a proven limit to the chance of every position of this size or larger.
	best uint64
	sums deal.Table
}

func newCensus(l *bitboard.Layout, goal solitaire.Hole) *census {
	end := bitboard.Only(goal)
	return &census{layout: l, group: bitboard.Keeping(l.Board, end), level: []deal.Chance{{At: end, Share: deal.Sure}}, best: deal.Sure}
}

// images counts the different positions that p stands for.
func (c *census) images(p bitboard.Set) uint64 {
	same := 1
	for _, s := range c.group {
		if bitboard.Set(s.Of(p)) == p {
			same++
		}
	}
	return uint64((len(c.group) + 1) / same)
}

// grow goes on to the positions with one more marble.
func (c *census) grow() {
	var near []bitboard.Set
	c.sums.Reset(2 * len(c.level))
	for _, e := range c.level {
		all := e.Share * c.images(e.At)
		near = c.layout.Previous(near[:0], e.At)
		for _, p := range near {
			*c.sums.At(c.group.Least(p)) += all
		}
	}
	c.level = c.level[:0]
	var best uint64
	for p, sum := range c.sums.All() {
		near = c.layout.Next(near[:0], p)
		chance := sum / (c.images(p) * uint64(len(near)))
		c.level, best = append(c.level, deal.Chance{At: p, Share: chance}), max(best, chance)
	}
	// Rounding down loses less than one at each level.
	c.best = min(c.best, best+c.slack+bitboard.MaxHoles)
}

// complete reports whether the level has every solvable position, with its true chance.
func (c *census) complete() bool { return c.slack == 0 }

// cut drops the unlikely positions of a level that is too large.
func (c *census) cut() {
	if len(c.level) <= width || c.complete() && len(c.level) <= whole {
		return
	}
	// The level is in no order of chance, so its every so-manieth position tells where to cut.
	step := len(c.level)/4096 + 1
	var sample []uint64
	for i := 0; i < len(c.level); i += step {
		sample = append(sample, c.level[i].Share)
	}
	slices.SortFunc(sample, func(a, b uint64) int { return cmp.Compare(b, a) })
	least := sample[min(width/step, len(sample)-1)]
	if gradeOf(deal.Odds(c.best)) == puzzle.Gentle {
		least = min(least, fair)
	}
	c.level = slices.DeleteFunc(c.level, func(e deal.Chance) bool { return e.Share <= least })
	c.slack += max(least, 1)
}
