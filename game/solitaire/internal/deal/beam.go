package deal

import (
	"slices"

	"marbles/game/internal/pcg"
	"marbles/game/solitaire"
	"marbles/game/solitaire/internal/bitboard"
)

const (
	// breadth is how many positions are usually kept after each jump backward.
	breadth = 32
	// mostChecked is how many are kept of those that were measured.
	mostChecked = 4
	// weighWork is what it costs to weigh a position, beside following a jump, and playWork what any play costs.
	weighWork, playWork = 6, 2000
)

// style says what a play backward looks for.
type style struct {
	// aim is the pitch of the odds, and urge how much a doubling away from it counts beside looks.
	aim, urge int
	breadth   int
	// outward is how much marbles in far holes are wanted. They leave few ways to win.
	outward int
	// narrow is how much few jumps to choose from are wanted. They make a start quick to measure.
	narrow int
	// shun is how much a marble counts against a position in some holes, drawn anew for each play.
	// Without that, plays drift to the same few starts.
	shun int
	// checked has the positions measured on the way. A hard puzzle needs that: the beam does not know
	// of the wins that lead through positions it has dropped, and they make nearly every start easy.
	checked bool
	// late has the odds grow slowly at first, as they do in the easiest puzzles of many marbles.
	late     bool
	mirrored bool
}

// beam plays backward from a goal, so every start that it finds is solvable. It favours compact positions.
type beam struct {
	layout         *bitboard.Layout
	marbles        int
	mirror, burden *bitboard.Sum
	// haste is how soon the far holes must be filled, if a start is to have enough marbles.
	haste int
	// lastCheck is the most marbles at which positions are measured on the way.
	lastCheck int
	gauge     *Gauge
	random    *pcg.Rand
	work      int
	sums      Table
	all       []Chance
	shunned   bitboard.Set
	ranks     []uint64
}

func newBeam(g *Gauge, marbles int, random *pcg.Rand) beam {
	l := g.layout
	symmetries := bitboard.Symmetries(l.Board)
	return beam{
		layout: l, marbles: marbles, mirror: symmetries[min(1, len(symmetries)-1)].Sum(), burden: g.burden,
		haste: max(10*marbles/l.Board.Holes()-5, 0), random: random,
		gauge: g, lastCheck: min(marbles-1, MostExact(l.Board)*11/15),
	}
}

func (b *beam) lopsided(p bitboard.Set) int { return (p ^ bitboard.Set(b.mirror.Of(p))).Count() }

// play picks a goal and lists starts for it that are not stale, best first. Each has its chance of winning by
// way of the positions that were kept, which is no more than its true chance.
func (b *beam) play(s style, stale func(bitboard.Set) bool) (goal solitaire.Hole, starts []Chance) {
	b.work += playWork
	holes := b.layout.Board.Holes()
	goal = solitaire.Hole(b.random.Below(holes))
	// Only a goal on the mirror's line lets the puzzle be its own mirror image.
	for try := 0; s.mirrored && try < 16 && b.lopsided(bitboard.Only(goal)) > 0; try++ {
		goal = solitaire.Hole(b.random.Below(holes))
	}
	b.shunned = bitboard.Set(b.random.Uint32())<<32 | bitboard.Set(b.random.Uint32())
	if s.mirrored {
		b.shunned &= bitboard.Set(b.mirror.Of(b.shunned))
	}
	level := []Chance{{bitboard.Only(goal), Sure}}
	for jumps := 1; jumps < b.marbles; jumps++ {
		b.before(level)
		step := s
		step.aim = s.aim * jumps / (b.marbles - 1)
		if s.late {
			step.aim = step.aim * jumps / (b.marbles - 1)
		}
		if jumps == b.marbles-1 {
			b.all = slices.DeleteFunc(b.all, func(c Chance) bool { return stale(c.At) })
			step.urge *= 2
		}
		level = b.best(level[:0], step)
		if marbles := jumps + 1; s.checked && marbles >= endgame && marbles <= b.lastCheck {
			level = b.check(level, goal, step, b.checkWork(marbles))
		}
	}
	if i := slices.IndexFunc(level, func(c Chance) bool { return b.lopsided(c.At) == 0 }); s.mirrored && i > 0 {
		level[0], level[i] = level[i], level[0]
	}
	return goal, level
}

// before gathers the positions one jump earlier, each with the sum of the chances that it leads to.
func (b *beam) before(level []Chance) {
	near := make([]bitboard.Set, 0, 64)
	b.sums.Reset(8 * len(level))
	for _, c := range level {
		near = b.layout.Previous(near[:0], c.At)
		for _, p := range near {
			*b.sums.At(p) += c.Share
		}
	}
	b.all = b.all[:0]
	for p, sum := range b.sums.All() {
		b.all = append(b.all, Chance{p, sum})
	}
	b.work += weighWork * len(b.all)
}

// best turns the sums into chances, and appends the positions that suit a style best.
func (b *beam) best(to []Chance, s style) []Chance {
	full, next := bitboard.Of(b.layout.Board.Full()), make([]bitboard.Set, 0, 64)
	b.ranks = b.ranks[:0]
	for i := range b.all {
		c := &b.all[i]
		jumps := len(b.layout.Next(next, c.At))
		c.Share /= uint64(jumps)
		cost := s.urge*c.miss(s.aim)/octave + 2*b.layout.Outline(c.At) + s.narrow*jumps + (b.haste+s.outward)*int(b.burden.Of(c.At^full)) + b.random.Below(20)
		cost += s.shun * (c.At & b.shunned).Count()
		if s.mirrored {
			cost += 4 * b.lopsided(c.At)
		}
		b.rank(cost, i)
	}
	return b.cheapest(to, s.breadth)
}

// miss is how far the odds of a chance are from a pitch.
func (c Chance) miss(aim int) int {
	off := pitch(Sure) - pitch(c.Share) - aim
	return max(off, -off)
}

// checkWork is shared out so that most goes to the last checks, which cost and tell the most.
func (b *beam) checkWork(marbles int) int {
	work := Effort / 10
	for range b.lastCheck - marbles {
		work = work * 2 / 3
	}
	return work
}

// check measures the first positions of a level, and keeps the few whose true odds are nearest the aim.
func (b *beam) check(level []Chance, goal solitaire.Hole, s style, work int) []Chance {
	limit := b.gauge.Work + work
	b.all, b.ranks = b.all[:0], b.ranks[:0]
	for _, c := range level[:min(len(level), breadth/2)] {
		before := b.gauge.Work
		if before >= limit {
			break
		}
		if p, ok := b.gauge.Exactly(c.At, goal, work/2); ok {
			c.Share = Sure / (min(p.Odds, Sure-1) + 1) // the odds were rounded, and the chance must not be too high
			cost := c.miss(s.aim)
			if s.narrow > 0 {
				cost += pitch(uint64(b.gauge.Work - before))
			}
			b.rank(cost, len(b.all))
			b.all = append(b.all, c)
		}
	}
	if len(b.all) == 0 {
		return level
	}
	return b.cheapest(level[:0], min((len(b.all)+1)/2, mostChecked))
}

func (b *beam) rank(cost, index int) { b.ranks = append(b.ranks, uint64(cost)<<32|uint64(index)) }

// cheapest appends so many of the positions that were ranked.
func (b *beam) cheapest(to []Chance, n int) []Chance {
	slices.Sort(b.ranks)
	for _, rank := range b.ranks[:min(len(b.ranks), n)] {
		to = append(to, b.all[uint32(rank)])
	}
	return to
}
