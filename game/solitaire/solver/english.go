package solver

import (
	"cmp"
	"context"
	"math/bits"
	"slices"
	"sync"
	"unsafe"

	"marbles/game/solitaire"
	"marbles/game/solitaire/internal/bitboard"
)

// The English board's table is filled in one pass, 512 positions at a time.
//
// Its holes fall into three parts: the 12 of the rim, the 9 others of the middle row and column (the
// spine), and the 12 between (the flanks). A block holds the positions that differ only on the rim.
// Within one class, three rim holes and one flank hole follow from the rest and need no bit, so there
// are 2^20 blocks of 2^9 bits.
//
// Give the rim's holes the weight 0, their inner neighbours 3 and the middle nine 2. Every jump then
// makes a position lighter, except one along the rim, which stays in its block. So if blocks are
// filled from light to heavy, each is the union of a few finished ones, shifted and masked.
const (
	rimBits, spineBits, flankBits = 9, 9, 11

	blockWords     = 1 << rimBits / 64
	heaviestSpine  = 4*3 + 5*2
	heaviestFlanks = 8*3 + 4*2
)

type (
	block = [blockWords]uint64
	// shelf holds the blocks of one filling of the flanks. They are in order of weight, because
	// fetching them is most of the work, and memory is fastest when read in order.
	shelf = [1 << spineBits]block
)

// transfer is a jump as it acts on blocks.
type transfer struct {
	// shelf and word are flipped in the index, and the bits of a word go round by rotation.
	shelf, word, rotation int
	// links lists, by the weight of the spine, the blocks whose spine allows the jump.
	links [heaviestSpine + 1][]link
	// legal marks, for each class of the rim, the positions whose rim allows the jump. It is nil if
	// the jump does not touch the rim.
	legal *[16]block
}

// link is a block's place on its shelf, the place of the block after a jump, and the spine's class.
type link struct {
	before, after uint16
	class         bitboard.Class
}

// filling is one way to put marbles in the flanks.
type filling struct {
	shelf, weight int
	class         bitboard.Class
	// transfers are the jumps that these marbles allow, those along the rim last.
	transfers []*transfer
}

// englishPlan is what the tables of all goals share.
type englishPlan struct {
	rim, spine, flanks bitboard.Set
	index              tableIndex
	// rims lists, for each class, the rim's fillings.
	rims     [16][]bitboard.Set
	fillings []filling
}

var planEnglish = sync.OnceValue(newEnglishPlan)

func englishTable(ctx context.Context, finishes []bitboard.Set) *table {
	plan := planEnglish()
	t := newTable(plan.index, rimBits+spineBits+flankBits)
	for _, p := range finishes {
		t.add(p)
	}
	class := englishClass(finishes[0])
	shelves := unsafe.Slice((*shelf)(unsafe.Pointer(&t.words[0])), 1<<flankBits)
	// Half of the flanks' fillings leave the rim a class that it cannot have.
	fillings := slices.DeleteFunc(slices.Clone(plan.fillings), func(f filling) bool { return plan.rims[class^f.class] == nil })
	batches := slices.Collect(slices.Chunk(fillings, 64))
	for weight := 0; weight <= heaviestSpine+heaviestFlanks && ctx.Err() == nil; weight++ {
		each(batches, true, func(batch []filling) {
			for _, f := range batch {
				if spine := weight - f.weight; spine >= 0 && spine <= heaviestSpine {
					f.fill(shelves, spine, class^f.class)
				}
			}
		})
	}
	return t
}

// fill works out the blocks of a shelf whose spine has one weight.
func (f filling) fill(shelves []shelf, spine int, class bitboard.Class) {
	for _, jump := range f.transfers {
		if to, from := &shelves[f.shelf], &shelves[f.shelf^jump.shelf]; jump.legal == nil {
			unite(to, from, jump.links[spine])
		} else {
			jump.pull(to, from, jump.links[spine], class)
		}
	}
}

// unite and pull are written out in full because they are all the work, and Go does not unroll loops.
func unite(before, after *shelf, links []link) {
	for _, l := range links {
		to, from := &before[l.before%(1<<spineBits)], &after[l.after%(1<<spineBits)]
		to[0] |= from[0]
		to[1] |= from[1]
		to[2] |= from[2]
		to[3] |= from[3]
		to[4] |= from[4]
		to[5] |= from[5]
		to[6] |= from[6]
		to[7] |= from[7]
	}
}

func (t *transfer) pull(before, after *shelf, links []link, class bitboard.Class) {
	word, rotation, legals := t.word&7, t.rotation, t.legal
	for _, l := range links {
		to, from, legal := &before[l.before%(1<<spineBits)], &after[l.after%(1<<spineBits)], &legals[(class^l.class)%16]
		to[0] |= bits.RotateLeft64(from[word], rotation) & legal[0]
		to[1] |= bits.RotateLeft64(from[word^1], rotation) & legal[1]
		to[2] |= bits.RotateLeft64(from[word^2], rotation) & legal[2]
		to[3] |= bits.RotateLeft64(from[word^3], rotation) & legal[3]
		to[4] |= bits.RotateLeft64(from[word^4], rotation) & legal[4]
		to[5] |= bits.RotateLeft64(from[word^5], rotation) & legal[5]
		to[6] |= bits.RotateLeft64(from[word^6], rotation) & legal[6]
		to[7] |= bits.RotateLeft64(from[word^7], rotation) & legal[7]
	}
}

func englishClass(s bitboard.Set) bitboard.Class {
	return bitboard.ClassOf(solitaire.English(), s.Position())
}

func englishWeight(s bitboard.Set) int {
	weight := 0
	for h := range s.Position().Holes() {
		c := solitaire.English().Cell(h)
		weight += [...]int{2, 2, 3, 0}[max(c.Col-3, 3-c.Col, c.Row-3, 3-c.Row)]
	}
	return weight
}

func newEnglishPlan() *englishPlan {
	b, plan := solitaire.English(), &englishPlan{}
	for h := range b.Full().Holes() {
		switch c, only := b.Cell(h), bitboard.Only(h); {
		case englishWeight(only) == 0:
			plan.rim |= only
		case c.Col == 3 || c.Row == 3:
			plan.spine |= only
		default:
			plan.flanks |= only
		}
	}
	plan.index.sum = bitboard.NewSum(places(plan.rim, plan.spine, plan.flanks))
	spines := subsets(plan.spine)
	slices.SortStableFunc(spines, func(a, b bitboard.Set) int { return cmp.Compare(englishWeight(a), englishWeight(b)) })
	for place, s := range spines {
		n := plan.index.sum.Of(s)
		plan.index.reorder[n>>rimBits] = uint32(n) ^ uint32(place)<<rimBits
	}
	for _, rim := range subsets(plan.rim) {
		plan.rims[englishClass(rim)] = append(plan.rims[englishClass(rim)], rim)
	}
	flanks := subsets(plan.flanks)
	for _, s := range flanks {
		plan.fillings = append(plan.fillings, filling{shelf: int(plan.index.of(s) >> (rimBits + spineBits)), weight: englishWeight(s), class: englishClass(s)})
	}
	// A side of the rim has room for only one jump, so one last round of those completes a block.
	jumps := b.Lines()
	slices.SortStableFunc(jumps, func(a, b solitaire.Jump) int {
		return (bitboard.Touched(a) & plan.rim).Count() - (bitboard.Touched(b) & plan.rim).Count()
	})
	for _, j := range jumps {
		t := plan.transfer(j, spines)
		for i, s := range flanks {
			if allows(j, plan.flanks, s) {
				plan.fillings[i].transfers = append(plan.fillings[i].transfers, t)
			}
		}
	}
	return plan
}

// places hands out the bits of the index, from the lowest. A hole gets none if its class cannot be
// made up from the holes before it, for then the position's class gives its content away.
func places(parts ...bitboard.Set) []uint64 {
	places := make([]uint64, solitaire.English().Holes())
	made, place := []bitboard.Class{0}, uint64(1)
	for _, part := range parts {
		for h := range part.Position().Holes() {
			class := englishClass(bitboard.Only(h))
			if slices.Contains(made, class) {
				places[h], place = place, place<<1
				continue
			}
			for _, c := range made {
				made = append(made, c^class)
			}
		}
	}
	return places
}

func (plan *englishPlan) transfer(j solitaire.Jump, spines []bitboard.Set) *transfer {
	touched, to := bitboard.Touched(j), bitboard.Only(j.To)
	index := func(s bitboard.Set) int { return int(plan.index.of(s)) }
	place := func(s bitboard.Set) uint16 { return uint16(index(s&plan.spine) >> rimBits) }
	t := &transfer{shelf: index(touched) >> (rimBits + spineBits), word: index(touched) / 64 % blockWords, rotation: index(touched^to)%64 - index(to)%64}
	for _, s := range spines {
		if allows(j, plan.spine, s) {
			weight := englishWeight(s)
			t.links[weight] = append(t.links[weight], link{place(s), place(s ^ touched), englishClass(s)})
		}
	}
	if touched&plan.rim == 0 {
		return t
	}
	t.legal = new([16]block)
	for class, rims := range plan.rims {
		for _, rim := range rims {
			if i := index(rim); allows(j, plan.rim, rim) {
				t.legal[class][i/64] |= 1 << (i % 64)
			}
		}
	}
	return t
}

// allows reports whether the marbles in one part of the board are as a jump needs them.
func allows(j solitaire.Jump, part, marbles bitboard.Set) bool {
	return marbles&bitboard.Touched(j) == part&(bitboard.Only(j.From)|bitboard.Only(j.Over))
}

func subsets(of bitboard.Set) []bitboard.Set {
	all := []bitboard.Set{0}
	for s := -of & of; s != 0; s = (s - of) & of {
		all = append(all, s)
	}
	return all
}
