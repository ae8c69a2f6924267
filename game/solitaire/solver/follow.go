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
		ways = (&routeFinder{lines: p.Board.Lines(), end: end, known: map[solitaire.Position][][]solitaire.Jump{}}).from(at)
		slices.SortStableFunc(ways, func(a, b []solitaire.Jump) int { return cmp.Compare(s.detour(a), s.detour(b)) })
		return i, ways, len(ways) > 0
	}
	return len(p.Steps), nil, at == end
}

// detour measures how far a way to finish the step is from the step's own.
func (s Step) detour(way []solitaire.Jump) int {
	if slices.Equal(way, s.Jumps[len(s.Jumps)-len(way):]) {
		return -1
	}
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

// routeFinder lists the runs of jumps that lead to a position a few jumps away.
type routeFinder struct {
	lines []solitaire.Jump
	end   solitaire.Position
	known map[solitaire.Position][][]solitaire.Jump
}

func (w *routeFinder) from(at solitaire.Position) [][]solitaire.Jump {
	if at == w.end {
		return [][]solitaire.Jump{nil}
	}
	// A jump fills only one hole.
	unfilled := 0
	for i := range at {
		unfilled += bits.OnesCount64(w.end[i] &^ at[i])
	}
	left := at.Count() - w.end.Count()
	if unfilled > left {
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
