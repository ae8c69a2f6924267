// Package deal makes puzzles of some size and odds within a limit of work. It uses only whole numbers,
// so a seed gives the same puzzles on every machine.
package deal

import (
	"iter"

	"marbles/game/internal/pcg"
	"marbles/game/solitaire"
	"marbles/game/solitaire/internal/bitboard"
)

const (
	// Effort is the work for one puzzle, if it is to be ready in well under a tenth of a second.
	Effort = 1_500_000
	// sampleWork is the most that is spent on measuring one puzzle.
	sampleWork = Effort * 2 / 5
	// perPlay is the most starts that are measured from one play backward.
	perPlay = 12
	// blindness is about how much longer than the true odds the beam's are, with many marbles.
	blindness = 64
	stream    = 0x6672657368
)

// Dealer makes puzzles of one size on one board, never the same start twice, even turned or mirrored.
type Dealer struct {
	marbles int
	layout  *bitboard.Layout
	gauge   *Gauge
	beam    beam
	images  bitboard.Group
	dealt   map[bitboard.Set]bool
	random  pcg.Rand
	// lead is how much longer the beam's odds have been than the measured ones, as a pitch.
	lead int
}

// New makes a dealer. The board must fit a bitboard, and have more holes than marbles.
func New(b *solitaire.Board, marbles int, seed uint64) *Dealer {
	d := &Dealer{
		marbles: marbles, layout: bitboard.New(b), images: bitboard.Keeping(b, bitboard.Of(b.Full())),
		dealt: map[bitboard.Set]bool{}, random: pcg.New(seed, stream),
	}
	d.gauge = NewGauge(d.layout)
	d.beam = newBeam(d.gauge, marbles, &d.random)
	return d
}

// Work is all that has been done so far.
func (d *Dealer) Work() int { return d.gauge.Work + d.beam.work }

// MostExact is the largest size that has plenty of puzzles whose exact odds take little work.
func MostExact(b *solitaire.Board) int {
	if b.Grid() == solitaire.Triangular {
		return 14
	}
	return 20
}

func (d *Dealer) measurable() bool { return d.marbles <= MostExact(d.layout.Board) }

// Within looks for a puzzle in a range. If it finds none, ok is false and p is the nearest, if it has a Start.
func (d *Dealer) Within(r Range, work int) (p Puzzle, ok bool) {
	aim := r.Low << (1 + d.random.Below(3))
	if !d.measurable() {
		aim = min(aim*r.doubt(), r.High/4)
	}
	for found := range d.deals(aim, r.High, work) {
		if r.Holds(found) {
			return found, true
		}
		if p.Start == 0 || Apart(found.Odds, aim) < Apart(p.Odds, aim) {
			p = found
		}
	}
	return p, false
}

// Deals yields new puzzles, aimed at some odds, until about so much work is done.
func (d *Dealer) Deals(odds uint64, work int) iter.Seq[Puzzle] { return d.deals(odds, Remote, work) }

// deals spends no sample on a start whose odds seem far above a ceiling.
func (d *Dealer) deals(odds, ceiling uint64, work int) iter.Seq[Puzzle] {
	return func(yield func(Puzzle) bool) {
		want, limit := pitch(odds), d.Work()+work
		mirrored := d.random.Below(2) == 0
		for try := 0; d.Work() < limit; try++ {
			s := d.style(want, try, mirrored)
			if ceiling < Remote && d.marbles > MostExact(d.layout.Board)+2 {
				// So many marbles are seldom that easy, so little else counts.
				s = style{aim: s.aim + pitch(blindness/4), urge: 60, breadth: 4 * breadth, late: true}
			}
			goal, starts := d.beam.play(s, d.stale)
			for _, start := range starts[:min(len(starts), perPlay)] {
				left := limit - d.Work()
				if left <= 0 || !d.measurable() && left < sampleWork/2 {
					return
				}
				if d.stale(start.At) {
					continue
				}
				p, ok := d.measure(start, goal, ceiling, left)
				if !ok {
					break
				}
				if !yield(p) {
					return
				}
				miss := min(max(want-pitch(p.Odds), -4*octave), 4*octave)
				d.lead = min(max(d.lead+miss/4, -4*octave), 4*octave)
				// A play that was not checked costs less than measuring more of its starts.
				if !s.checked && max(miss, -miss) > octave {
					break
				}
			}
		}
	}
}

// style begins with an eye for looks, and gives them up for the odds as the tries go by.
func (d *Dealer) style(want, try int, mirrored bool) style {
	// steep is how fast the odds must grow with each jump.
	steep := want / (d.marbles - 1)
	s := style{
		aim: max(want+d.lead, 0), urge: min(6+try, 24), mirrored: mirrored && try < 4, breadth: breadth, shun: 18,
		checked: steep >= octave-1, outward: min(max(2*(steep-octave+1), 0), 10),
	}
	if !s.checked {
		// The easiest puzzles are too few to be choosy.
		s.shun = max(s.shun-2*try, 4)
	}
	// At the last few sizes that can be measured, only some puzzles are quick to measure.
	if crowd := d.marbles - MostExact(d.layout.Board) + 6; crowd > 1 && d.measurable() {
		s.narrow = min(crowd*crowd*(try+1), 30)
		s.outward = max(s.outward, s.narrow/7)
		s.shun /= 2
	}
	if !d.measurable() && s.checked {
		// A crowded board has many ways to win, unless its marbles lie far out.
		s.outward, s.narrow = 12, 4
	}
	return s
}

func (d *Dealer) stale(start bitboard.Set) bool { return d.dealt[d.images.Least(start)] }

// measure fails for a start whose exact odds are wanted, but would take too long.
func (d *Dealer) measure(start Chance, goal solitaire.Hole, ceiling uint64, work int) (p Puzzle, ok bool) {
	d.dealt[d.images.Least(start.At)] = true
	if d.measurable() {
		return d.gauge.Exactly(start.At, goal, min(work, sampleWork))
	}
	p = Puzzle{Start: start.At, Goal: goal, Odds: Remote}
	if Odds(start.Share)/blindness <= ceiling {
		p = d.gauge.Measure(start.At, goal, min(work, sampleWork))
	}
	return p.Capped(Odds(start.Share)), true
}
