package notation

import (
	"cmp"
	"slices"

	"marbles/game/solitaire"
	"marbles/game/solitaire/internal/bitboard"
)

// choose keeps the reading that makes most sense of the text. If that is legal, the others of its form that are as good are listed with it.
func (p *page) choose(readings []reading) (List, error) {
	credible := slices.DeleteFunc(slices.Clone(readings), func(r reading) bool { return !r.isCredible() })
	if len(credible) == 0 {
		return List{}, p.unrecognised(readings)
	}
	// A game that another follows is not blamed for the sake of a reading that gets no further.
	if i := slices.IndexFunc(credible, func(r reading) bool { return r.legal && r.Rest > 0 }); i >= 0 {
		jumps := credible[i].jumps
		credible = slices.DeleteFunc(credible, func(r reading) bool { return !r.legal && r.jumps <= jumps })
	}
	best := slices.MinFunc(credible, better)
	if best.why != nil {
		return List{}, p.blame(best)
	}
	rivals := slices.DeleteFunc(credible, func(r reading) bool {
		return r.why != nil || r.rank != best.rank || r.played != best.played
	})
	slices.SortStableFunc(rivals, func(a, b reading) int {
		return cmp.Or(likelier(a, b), a.order-b.order, prefer(a.isClassic() && !a.drawn, b.isClassic() && !b.drawn))
	})
	list := p.withRemarks(rivals[0])
	for _, r := range rivals[1:] {
		// A diagram shows which way round it is.
		turned := list.mirrors(r.List) && (!r.drawn || list.Setup == r.Setup)
		if likelier(rivals[0], r) == 0 && !turned && !slices.ContainsFunc(list.Others, r.mirrors) {
			list.Others = append(list.Others, p.withRemarks(r))
		}
	}
	return list, nil
}

func better(a, b reading) int {
	return cmp.Or(b.sense()-a.sense(), prefer(a.why == nil, b.why == nil), b.length-a.length, a.rank-b.rank, prefer(a.named, b.named), a.order-b.order)
}

// isCredible holds for any diagram. A set-up with no jumps is believed unless much else stands under it.
func (r reading) isCredible() bool {
	const asides = 8
	if r.drawn {
		return r.Form == Diagrams || r.left <= asides
	}
	return r.tally.isCredible()
}

// writesJumps is false where all that goes wrong may be a diagram's title or number, such as "Holes 1-33".
func (r reading) writesJumps() bool {
	isCaption := len(r.bad) > 0 && (r.Counted || len(r.Jumps) == 0 && r.bad[0].InProse)
	return r.isCredible() && !isCaption
}

// likelier is negative if a leaves no doubt that b was not meant. Every solution of the English
// board is also legal on the French one, where it strands four marbles.
func likelier(a, b reading) int {
	return cmp.Or(prefer(a.solves && !a.drawn, b.solves && !b.drawn), prefer(a.named, b.named))
}

func (r reading) isClassic() bool {
	classic, _ := r.Setup.Board.Classic()
	return classic == r.Setup.Puzzle
}

func prefer(a, b bool) int {
	switch {
	case a == b:
		return 0
	case a:
		return -1
	}
	return 1
}

// mirrors reports whether two games are the same but for turning or flipping the board.
func (l List) mirrors(o List) bool {
	b := l.Setup.Board
	if b != o.Setup.Board {
		return false
	}
	return slices.ContainsFunc(bitboard.Symmetries(b), func(s bitboard.Symmetry) bool {
		return s.Position(l.Setup.Start) == o.Setup.Start && slices.EqualFunc(l.Jumps, o.Jumps, func(j, k solitaire.Jump) bool { return s.Jump(j) == k })
	})
}
