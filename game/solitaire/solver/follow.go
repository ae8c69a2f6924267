package solver

import (
	"cmp"
	"math/bits"
	"slices"

	"marbles/game/solitaire"
)

// Follow says which step of the plan a position is in, from 0, and lists every way to finish that
// step from there, in any order of jumps and with any helpers. The plainest comes first. Once the
// plan is done, step is len(Steps). ok is false if the position has strayed from the plan.
func (p Plan) Follow(at solitaire.Position) (step int, ways [][]solitaire.Jump, ok bool) {
	end := p.Start
	for i, s := range p.Steps {
		if end = end.After(s.Jumps...); at.Count() <= end.Count() {
			continue
		}
		if at.Count() > end.Count()+len(s.Jumps) {
			break
		}
		ways = s.ways(p.Board, at, end)
		return i, ways, len(ways) > 0
	}
	return len(p.Steps), nil, at == end
}

// rest is what is left of the plan in a position that it passes through, by any order of jumps and with
// any helpers. Unlike Follow, it asks that the step's start leads there too: or else every small
// position that wins would pass for the end of some purge.
func (p Plan) rest(at solitaire.Position) (rest Plan, ok bool) {
	begin := p.Start
	for i, s := range p.Steps {
		end := begin.After(s.Jumps...)
		if at.Count() <= end.Count() {
			begin = end
			continue
		}
		if at != begin {
			if !mayLead(begin, at) || !mayLead(at, end) {
				break
			}
			made, left := routes(p.Board, begin, at), s.ways(p.Board, at, end)
			if len(made) == 0 || len(left) == 0 {
				break
			}
			plainest := slices.MinFunc(made, func(a, b []solitaire.Jump) int { return s.strays(a) - s.strays(b) })
			s = stepOf(p.Board, slices.Concat(plainest, left[0]))
			s.Jumps = left[0]
		}
		return Plan{p.Board, at, slices.Concat([]Step{s}, p.Steps[i+1:])}, true
	}
	return Plan{}, false
}

// ways lists the ways from a position to the step's end, the plainest first.
func (s Step) ways(b *solitaire.Board, at, end solitaire.Position) [][]solitaire.Jump {
	ways := routes(b, at, end)
	slices.SortStableFunc(ways, func(a, b []solitaire.Jump) int { return cmp.Compare(s.detour(a), s.detour(b)) })
	return ways
}

// detour measures how far a way to finish the step is from the step's own.
func (s Step) detour(way []solitaire.Jump) int {
	if slices.Equal(way, s.Jumps[len(s.Jumps)-len(way):]) {
		return -1
	}
	return s.strays(way)
}

// strays counts how often some jumps use a hole that the step does not.
func (s Step) strays(way []solitaire.Jump) int {
	n := 0
	for _, j := range way {
		for _, h := range []solitaire.Hole{j.From, j.Over, j.To} {
			if !s.Clears.Has(h) && !s.Helpers.Has(h) {
				n++
			}
		}
	}
	return n
}

// mayLead is false only if no jumps lead from one position to another. A jump fills one hole.
func mayLead(from, to solitaire.Position) bool {
	unfilled := 0
	for i := range from {
		unfilled += bits.OnesCount64(to[i] &^ from[i])
	}
	return unfilled <= from.Count()-to.Count()
}

// routes lists the runs of jumps that lead to a position a few jumps away.
func routes(b *solitaire.Board, from, to solitaire.Position) [][]solitaire.Jump {
	return (&routeFinder{lines: b.Lines(), end: to, known: map[solitaire.Position][][]solitaire.Jump{}}).from(from)
}

type routeFinder struct {
	lines []solitaire.Jump
	end   solitaire.Position
	known map[solitaire.Position][][]solitaire.Jump
}

func (w *routeFinder) from(at solitaire.Position) [][]solitaire.Jump {
	if at == w.end {
		return [][]solitaire.Jump{nil}
	}
	if !mayLead(at, w.end) {
		return nil
	}
	ways, ok := w.known[at]
	if ok {
		return ways
	}
	for _, j := range w.lines {
		if at.Has(j.From) && at.Has(j.Over) && !at.Has(j.To) {
			for _, rest := range w.from(at.After(j)) {
				ways = append(ways, append([]solitaire.Jump{j}, rest...))
			}
		}
	}
	w.known[at] = ways
	return ways
}
