package table

import (
	"context"
	"slices"
	"unsafe"

	"marbles/game/internal/cores"
	"marbles/game/solitaire"
	"marbles/game/solitaire/internal/bitboard"
)

// The English board's table is filled in one pass, 512 positions at a time.
//
// Its holes fall into three parts: the 12 of the rim, the 9 others of the middle row and column (the
// spine), and the 12 between (the flanks). A block holds the positions that differ only on the rim, and a
// shelf the blocks that differ only on the spine. Within one class, three rim holes follow from the rest and
// need no bit, and half of the flanks' fillings cannot occur. So there are 2^11 shelves of 2^9 blocks of 2^9 bits.
//
// Give the rim's holes the weight 0, their inner neighbours 3 and the middle nine 2. Every jump then
// makes a position lighter, except one along the rim, which stays in its block. So if blocks are
// filled from light to heavy, each is the union of a few finished ones, shifted and masked.
//
// If a mirror keeps the finishes, only one of a shelf and its image is stored. What a block would take
// from shelves that are not, its image takes from theirs, and that is mirrored once.
const (
	rimBits, spineBits, flankBits = 9, 9, 12

	heaviestSpine  = 4*3 + 5*2
	heaviestFlanks = 8*3 + 4*2
)

// stored is a shelf, and where its blocks come from.
type stored struct {
	*shelf
	*filling
	image *filling
	// direct are its own sources, and mirrored those of its image.
	direct, mirrored []source
}

type source struct {
	*transfer
	from *shelf
}

func english(ctx context.Context, finishes []bitboard.Set) *Table {
	plan, turn, even := orient(finishes)
	class := classOf(turn.Set(finishes[0]))
	// places has the number of each filling's shelf, or -1.
	var places [1 << flankBits]int16
	var kept []int
	for flanks, f := range plan.fillings {
		if places[flanks] = -1; plan.rims[class^f.class] != nil && (!even || flanks <= f.image) {
			places[flanks], kept = int16(len(kept)), append(kept, flanks)
		}
	}
	order, mirrored := plan.order(turn), plan.order(turn.Then(plan.mirror))
	t := newTable(len(kept)<<(spineBits+rimBits), func(p bitboard.Set) uint64 {
		i := order.Of(p)
		if places[i>>(spineBits+rimBits)%(1<<flankBits)] < 0 {
			i = mirrored.Of(p)
		}
		shelf, block := places[i>>(spineBits+rimBits)%(1<<flankBits)], plan.blocks[i>>rimBits%(1<<spineBits)]
		return uint64(shelf)<<(spineBits+rimBits) | uint64(block)<<rimBits | i%(1<<rimBits)
	})
	for _, p := range finishes {
		t.add(p)
	}
	shelves := unsafe.Slice((*shelf)(unsafe.Pointer(&t.words[0])), len(kept))
	all := make([]stored, len(kept))
	for i, flanks := range kept {
		s := &all[i]
		s.shelf, s.filling, s.image = &shelves[i], &plan.fillings[flanks], &plan.fillings[plan.fillings[flanks].image]
		for _, jump := range s.transfers {
			if from := places[flanks^jump.flanks]; from >= 0 {
				s.direct = append(s.direct, source{jump, &shelves[from]})
			}
		}
		for _, jump := range s.image.transfers {
			if from := s.filling.image ^ jump.flanks; even && from < plan.fillings[from].image {
				s.mirrored = append(s.mirrored, source{jump, &shelves[places[from]]})
			}
		}
	}
	batches := slices.Collect(slices.Chunk(all, 32))
	for weight := 0; weight <= heaviestSpine+heaviestFlanks && ctx.Err() == nil; weight++ {
		cores.Each(batches, true, func(batch []stored) {
			var scratch shelf
			for i := range batch {
				if spine := weight - batch[i].weight; spine >= 0 && spine <= heaviestSpine {
					batch[i].fill(plan, spine, class, &scratch)
				}
			}
		})
	}
	return t
}

// orient finds a turn of the board after which a plan's mirror keeps the finishes. It is not even if there is none.
func orient(finishes []bitboard.Set) (p *plan, turn bitboard.Symmetry, even bool) {
	all := map[bitboard.Set]bool{}
	for _, f := range finishes {
		all[f] = true
	}
	turns := bitboard.Symmetries(solitaire.English())
	for _, m := range mirrors {
		for _, turn := range turns {
			if keeps := turn.Then(m.symmetry()).Then(turn.Inverse()); !slices.ContainsFunc(finishes, func(f bitboard.Set) bool { return !all[keeps.Set(f)] }) {
				return m.plan(), turn, true
			}
		}
	}
	return mirrors[0].plan(), turns[0], false
}

// fill works out the blocks of a shelf whose spine has one weight. It leaves scratch as empty as it finds it.
func (s *stored) fill(p *plan, spine int, class bitboard.Class, scratch *shelf) {
	for _, src := range s.direct {
		src.pull(s.shelf, src.from, spine, class^s.class)
	}
	for _, src := range s.mirrored {
		src.pull(scratch, src.from, spine, class^s.image.class)
	}
	if s.mirrored != nil {
		for _, l := range p.spines[spine] {
			image := &scratch[l.after%(1<<spineBits)]
			reflect(&s.shelf[l.before%(1<<spineBits)], image, &p.swaps[(class^s.class^l.class)%16])
			*image = block{}
		}
	}
	// A side of the rim has room for only one jump, so one last round of those completes a block.
	for i := range p.sides {
		p.sides[i].close(s.shelf, p.spines[spine], class^s.class)
	}
}
