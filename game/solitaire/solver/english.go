package solver

import (
	"context"
	"math/bits"
	"slices"

	"marbles/game/internal/bitboard"
	"marbles/game/solitaire"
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

	blockWords = 1 << rimBits / 64
	heaviest   = 12*3 + 9*2
)

type block = [blockWords]uint64

// transfer is a jump as it acts on blocks.
type transfer struct {
	// block and word are flipped in the index, and the bits of a word rotated by turn.
	block, word, turn int
	// legal marks, for each class of the rim, the positions whose rim allows the jump.
	legal [16]block
}

// filling is one way to put marbles in the spine or the flanks.
type filling struct {
	block, weight int
	class         bitboard.Class
	// inside and crossing mark the transfers that these holes allow.
	inside, crossing uint64
}

type englishPlan struct {
	board *solitaire.Board
	// places is each hole's bit in the index, or 0.
	places []uint64
	rim    bitboard.Set
	// rims lists, for each class, the rim's fillings.
	rims [16][]bitboard.Set
	// The jumps that stay inside the rim, that cross into or out of it, and that run along it.
	inside, crossing, along []transfer
	flanks                  []filling
	spines                  [heaviest + 1][]filling
}

// englishTable leaves the table incomplete if ctx ends.
func englishTable(ctx context.Context, l *bitboard.Layout, ends bitboard.Set) *table {
	plan := newEnglishPlan(l.Board)
	t := newTable(plan.places, rimBits+spineBits+flankBits)
	for h := range ends.Position().Holes() {
		t.add(bitboard.Only(h))
	}
	class := bitboard.ClassOf(l.Board, solitaire.PositionOf(ends.First()))
	flanks := slices.DeleteFunc(plan.flanks, func(f filling) bool { return plan.rims[class^f.class] == nil })
	for weight := range heaviest + 1 {
		for _, f := range flanks {
			if ctx.Err() != nil {
				return t
			}
			if f.weight <= weight {
				f.class ^= class
				plan.fill(t.words, f, plan.spines[weight-f.weight])
			}
		}
	}
	return t
}

// fill works out the blocks that have one filling of the flanks and any of some fillings of the spine.
func (plan *englishPlan) fill(words []uint64, flank filling, spines []filling) {
	at := func(n int) *block { return (*block)(words[n*blockWords:]) }
	for _, spine := range spines {
		n, class := flank.block|spine.block, (flank.class^spine.class)&15
		to := at(n)
		for m := flank.inside & spine.inside; m != 0; m &= m - 1 {
			from := at(n ^ plan.inside[bits.TrailingZeros64(m)].block)
			to[0] |= from[0]
			to[1] |= from[1]
			to[2] |= from[2]
			to[3] |= from[3]
			to[4] |= from[4]
			to[5] |= from[5]
			to[6] |= from[6]
			to[7] |= from[7]
		}
		for m := flank.crossing & spine.crossing; m != 0; m &= m - 1 {
			t := &plan.crossing[bits.TrailingZeros64(m)]
			pull(to, at(n^t.block), &t.legal[class], t.word, t.turn)
		}
		// A side of the rim has room for only one jump, so one round of these is enough.
		for i := range plan.along {
			t := &plan.along[i]
			pull(to, to, &t.legal[class], t.word, t.turn)
		}
	}
}

// pull is written out in full because it is most of the work, and Go does not unroll loops.
func pull(to, from, legal *block, word, turn int) {
	word &= 7
	to[0] |= bits.RotateLeft64(from[word], turn) & legal[0]
	to[1] |= bits.RotateLeft64(from[word^1], turn) & legal[1]
	to[2] |= bits.RotateLeft64(from[word^2], turn) & legal[2]
	to[3] |= bits.RotateLeft64(from[word^3], turn) & legal[3]
	to[4] |= bits.RotateLeft64(from[word^4], turn) & legal[4]
	to[5] |= bits.RotateLeft64(from[word^5], turn) & legal[5]
	to[6] |= bits.RotateLeft64(from[word^6], turn) & legal[6]
	to[7] |= bits.RotateLeft64(from[word^7], turn) & legal[7]
}

func newEnglishPlan(b *solitaire.Board) *englishPlan {
	plan := &englishPlan{board: b, places: make([]uint64, b.Holes())}
	var spine, flanks bitboard.Set
	for h := range b.Full().Holes() {
		switch c := b.Cell(h); {
		case plan.weight(h) == 0:
			plan.rim |= bitboard.Only(h)
		case c.Col == 3 || c.Row == 3:
			spine |= bitboard.Only(h)
		default:
			flanks |= bitboard.Only(h)
		}
	}
	plan.placeHoles(plan.rim, spine, flanks)
	for _, rim := range subsets(plan.rim) {
		class := bitboard.ClassOf(b, rim.Position())
		plan.rims[class] = append(plan.rims[class], rim)
	}
	index := bitboard.NewSum(plan.places)
	var inside, crossing []solitaire.Jump
	for _, j := range b.Lines() {
		switch t, touched := plan.transfer(index, j), bitboard.Touched(j); touched & plan.rim {
		case 0:
			plan.inside, inside = append(plan.inside, t), append(inside, j)
		case touched:
			plan.along = append(plan.along, t)
		default:
			plan.crossing, crossing = append(plan.crossing, t), append(crossing, j)
		}
	}
	describe := func(part, marbles bitboard.Set) filling {
		f := filling{block: int(index.Of(marbles) >> rimBits), class: bitboard.ClassOf(b, marbles.Position())}
		f.inside, f.crossing = allowed(inside, part, marbles), allowed(crossing, part, marbles)
		for h := range marbles.Position().Holes() {
			f.weight += plan.weight(h)
		}
		return f
	}
	for _, marbles := range subsets(flanks) {
		plan.flanks = append(plan.flanks, describe(flanks, marbles))
	}
	for _, marbles := range subsets(spine) {
		f := describe(spine, marbles)
		plan.spines[f.weight] = append(plan.spines[f.weight], f)
	}
	return plan
}

func (plan *englishPlan) weight(h solitaire.Hole) int {
	c := plan.board.Cell(h)
	return [...]int{2, 2, 3, 0}[max(c.Col-3, 3-c.Col, c.Row-3, 3-c.Row)]
}

// placeHoles hands out the bits of the index, from the lowest. A hole gets none if its class cannot
// be made up from the holes before it, for then the position's class gives its content away.
func (plan *englishPlan) placeHoles(parts ...bitboard.Set) {
	made, place := []bitboard.Class{0}, uint64(1)
	for _, part := range parts {
		for h := range part.Position().Holes() {
			class := bitboard.ClassOf(plan.board, solitaire.PositionOf(h))
			if slices.Contains(made, class) {
				plan.places[h], place = place, place<<1
				continue
			}
			for _, c := range made {
				made = append(made, c^class)
			}
		}
	}
}

func (plan *englishPlan) transfer(index *bitboard.Sum, j solitaire.Jump) transfer {
	flipped := int(index.Of(bitboard.Touched(j)))
	t := transfer{block: flipped >> rimBits, word: flipped / 64 % blockWords}
	t.turn = int(plan.places[j.From]%64+plan.places[j.Over]%64) - int(plan.places[j.To]%64)
	for class, rims := range plan.rims {
		for _, rim := range rims {
			if i := index.Of(rim); allows(j, plan.rim, rim) {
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

func allowed(jumps []solitaire.Jump, part, marbles bitboard.Set) (marks uint64) {
	for i, j := range jumps {
		if allows(j, part, marbles) {
			marks |= 1 << i
		}
	}
	return marks
}

func subsets(of bitboard.Set) []bitboard.Set {
	all := []bitboard.Set{0}
	for s := -of & of; s != 0; s = (s - of) & of {
		all = append(all, s)
	}
	return all
}
