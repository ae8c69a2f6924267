package puzzle

import (
	"cmp"
	"slices"

	"marbles/game/internal/pcg"
	"marbles/game/solitaire"
	"marbles/game/solitaire/internal/deal"
)

const (
	// These are factors between odds, in hundredths. The puzzles of a race should be no further apart than
	// matched, and must be no further than fair. Their middle should be no further from the wish than wished.
	matched, fair, wished = 115, 125, 130
	// matchWork is the work for each puzzle, before the wish gives way to fairness.
	matchWork   = deal.Effort * 9 / 4
	matchStream = 0x6d61746368
)

// Matched makes puzzles of the English board for the turns of a race, with from 6 to 18 marbles. No two
// starts are the same, even turned or mirrored. Their odds are exact and close to each other's, and as
// close to some as that allows.
func Matched(count, marbles int, odds Odds, seed uint64) []Graded {
	if count < 1 {
		return nil
	}
	d := deal.New(solitaire.English(), marbles, seed)
	m := match{count: count, wish: uint64(odds)}
	// A few puzzles are given as much work as several, for they have few others to be matched with.
	work := max(count, 2) * matchWork
	for d.Work() < work && !m.within(matched, wished) {
		m.draw(d, m.wish)
	}
	// Where the wish has too few puzzles, the best run so far shows where there are more.
	for d.Work() < 4*work && !m.within(fair, deal.Remote) {
		m.draw(d, m.densest())
	}
	var all []Graded
	for _, p := range m.best(count) {
		all = append(all, dealtOn(solitaire.English(), p))
	}
	// Only a size below those promised has too few.
	for i := 0; len(all) < count; i++ {
		all = append(all, Near(marbles, odds, seed+uint64(i)))
	}
	random := pcg.New(seed, matchStream)
	pcg.Shuffle(&random, all)
	return all
}

// match gathers puzzles, in order of their odds, and finds a run of them for a race.
type match struct {
	count int
	wish  uint64
	pool  []deal.Puzzle
}

// draw stops at the first puzzle that fits, so that the next comes from a new play and looks different.
func (m *match) draw(d *deal.Dealer, aim uint64) {
	for p := range d.Deals(aim, deal.Effort) {
		i, _ := slices.BinarySearchFunc(m.pool, p.Odds, func(q deal.Puzzle, odds uint64) int { return cmp.Compare(q.Odds, odds) })
		m.pool = slices.Insert(m.pool, i, p)
		if deal.Apart(p.Odds, aim) <= (100+matched)/2 {
			return
		}
	}
}

func spreadOf(run []deal.Puzzle) uint64 { return deal.Apart(run[0].Odds, run[len(run)-1].Odds) }

func (m *match) miss(run []deal.Puzzle) uint64 { return deal.Apart(run[len(run)/2].Odds, m.wish) }

// best is the run of so many that is fair, then near the wish, then matched, as far as any is.
func (m *match) best(n int) []deal.Puzzle {
	best := m.pool[:min(n, len(m.pool))]
	for i := 1; i+n <= len(m.pool); i++ {
		run := m.pool[i : i+n]
		if cmp.Or(
			cmp.Compare(max(spreadOf(run), fair), max(spreadOf(best), fair)),
			cmp.Compare(max(m.miss(run), wished), max(m.miss(best), wished)),
			cmp.Compare(max(spreadOf(run), matched), max(spreadOf(best), matched)),
			cmp.Compare(m.miss(run), m.miss(best)),
		) < 0 {
			best = run
		}
	}
	return best
}

func (m *match) within(spread, miss uint64) bool {
	run := m.best(m.count)
	return len(run) == m.count && spreadOf(run) <= spread && m.miss(run) <= miss
}

// densest is the odds at which a fair run is nearest to being complete.
func (m *match) densest() uint64 {
	for n := min(m.count, len(m.pool)); n > 0; n-- {
		if run := m.best(n); spreadOf(run) <= fair {
			return (run[0].Odds + run[n-1].Odds) / 2
		}
	}
	return m.wish
}
