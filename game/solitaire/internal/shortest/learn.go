package shortest

import (
	"context"
	"math/bits"
	"slices"

	"marbles/game/internal/cores"
	"marbles/game/solitaire/internal/bitboard"
	"marbles/game/solitaire/internal/tiles"
)

const (
	// lookCost is about how many nodes take as long to expand as a pagoda takes to look for.
	lookCost = 60_000
	// choiceCost is how many nodes make a level worth a choice of pagodas of its own.
	choiceCost = 30_000
	// sampleSize is how many positions stand for a level, and poolSize how many pagodas are remembered.
	sampleSize, poolSize = 2048, 64
	// A pagoda that rules out one in so many of the positions that the others spare has paid for itself and one more.
	worthwhile = 25
	mostVain   = 16
)

// learner finds pagodas of tiles that rule out much of a way's levels. It spends on that a part of what the
// waves spend, and more for as long as it pays.
type learner struct {
	// Every line passes through one of the targets. The tiling is cut when it is first needed.
	targets []bitboard.Set
	tiling  *tiles.Tiling
	pool    []tiles.Pagoda
	// chosen are the best of the pool for the level in hand.
	chosen *tiles.Pack
	// credit counts nodes.
	credit int
	// vain counts the looks since the last that paid. Each makes the next dearer.
	vain int
}

// aim takes a nearer target. The pagodas of the old ones still hold.
func (l *learner) aim(target bitboard.Set) { l.targets, l.tiling = []bitboard.Set{target}, nil }

// study gives the pagodas for the level after some nodes.
func (l *learner) study(ctx context.Context, layout *bitboard.Layout, parents []entry, flip bitboard.Set) *tiles.Pack {
	if (parents[0].at() ^ flip).Count() <= l.targets[0].Count() {
		return nil
	}
	l.credit += len(parents)
	if len(parents) < sampleSize/4 || l.credit < 2*lookCost && (len(parents) < choiceCost || l.pool == nil) {
		return l.chosen
	}
	// The order of hashes is as good as a shuffle.
	var sample []bitboard.Set
	for i := 0; i < len(parents) && len(sample) < sampleSize; i++ {
		sample = layout.Next(sample, parents[i].at()^flip)
	}
	l.learnFrom(ctx, layout, sample[:min(len(sample), sampleSize)])
	return l.chosen
}

// learnFrom spends the credit on a sample of positions.
func (l *learner) learnFrom(ctx context.Context, layout *bitboard.Layout, sample []bitboard.Set) {
	if l.tiling == nil {
		l.tiling = tiles.New(layout.Board, l.targets)
	}
	g := l.tiling
	l.choose(g, sample)
	open, known := slices.DeleteFunc(slices.Clone(sample), l.chosen.RulesOut), len(l.pool)
	for looks := 0; l.credit >= 2*lookCost && len(open) > len(sample)/16 && looks < poolSize && ctx.Err() == nil; looks += 2 {
		var found [2]tiles.Pagoda
		var ok [2]bool
		cores.Each([]int{0, 1}, true, func(i int) {
			found[i], ok[i] = g.Find(ctx, open[bitboard.Set(l.credit+looks+i).Hash()>>32%uint64(len(open))])
		})
		for i, pagoda := range found {
			before := len(open)
			if ok[i] {
				open, l.pool = slices.DeleteFunc(open, func(p bitboard.Set) bool { return g.RulesOut(pagoda, p) }), append(l.pool, pagoda)
			}
			if (before-len(open))*worthwhile > before {
				l.credit, l.vain = l.credit+lookCost, 0
			} else {
				l.vain = min(l.vain+1, mostVain)
				l.credit -= lookCost + l.vain*lookCost/4
			}
		}
	}
	if len(l.pool) > known {
		l.choose(g, sample)
	}
}

// choose takes in turn the pagoda that rules out most of what is left of a sample. Those taken go to the front
// of the pool, so that it forgets what has been of no use for longest.
func (l *learner) choose(g *tiles.Tiling, sample []bitboard.Set) {
	type candidate struct {
		pagoda tiles.Pagoda
		kills  [sampleSize / 64]uint64
	}
	left := make([]*candidate, len(l.pool))
	for i, pagoda := range l.pool {
		left[i] = &candidate{pagoda: pagoda}
	}
	cores.Each(left, true, func(c *candidate) {
		for i, p := range sample {
			if g.RulesOut(c.pagoda, p) {
				c.kills[i/64] |= 1 << (i % 64)
			}
		}
	})
	var dead [sampleSize / 64]uint64
	gain := func(c *candidate) (n int) {
		for i, word := range c.kills {
			n += bits.OnesCount64(word &^ dead[i])
		}
		return n
	}
	l.pool = l.pool[:0]
	for len(left) > 0 && len(l.pool) < poolSize {
		best := slices.MaxFunc(left, func(a, b *candidate) int { return gain(a) - gain(b) })
		for i, word := range best.kills {
			dead[i] |= word
		}
		l.pool, left = append(l.pool, best.pagoda), slices.DeleteFunc(left, func(c *candidate) bool { return c == best })
	}
	l.chosen = g.Pack(slices.Clone(l.pool))
}
