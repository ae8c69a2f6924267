package shortest

import (
	"context"
	"slices"

	"marbles/game/internal/cores"
	"marbles/game/solitaire/internal/bitboard"
	"marbles/game/solitaire/internal/tiles"
)

const (
	// closingRound is the first that takes much longer than closeIn does.
	closingRound = 9
	// mostEnds is how many pairs of ends closeIn will look for a pagoda between.
	mostEnds = 8
)

// ends is a position near the start of a line, and one near its finish.
type ends struct {
	first, last bitboard.Set
	ruledOut    bool
}

// closeIn makes a jump at each end in turn, for as long as few pairs of ends are left between which no pagoda stands. A
// pagoda knows nothing of the order of jumps, so it sees more once those that must come first and last are made. If no
// pair is left there is no solution. If just one is, the waves' pagodas aim at it.
func (s *Search) closeIn(ctx context.Context) {
	var open []*ends
	for _, finish := range s.Finishes {
		open = append(open, &ends{first: s.Start, last: finish})
	}
	for made := 0; made < s.jumps && len(open) <= mostEnds && ctx.Err() == nil; made++ {
		cores.Each(open, true, func(e *ends) {
			_, e.ruledOut = tiles.New(s.layout.Board, []bitboard.Set{e.last}).Find(ctx, e.first)
		})
		switch open = slices.DeleteFunc(open, func(e *ends) bool { return e.ruledOut }); len(open) {
		case 0:
			s.Raise(Endless)
			return
		case 1:
			s.ahead.pagodas.aim(open[0].last)
			s.behind.pagodas.aim(open[0].first ^ s.behind.flip)
		}
		var next []*ends
		for _, e := range open {
			if made%2 == 0 {
				for _, first := range s.layout.Next(nil, e.first) {
					next = append(next, &ends{first: first, last: e.last})
				}
				continue
			}
			for _, last := range s.layout.Previous(nil, e.last) {
				next = append(next, &ends{first: e.first, last: last})
			}
		}
		open = next
	}
}
