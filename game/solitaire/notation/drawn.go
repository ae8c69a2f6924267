package notation

import (
	"cmp"
	"slices"

	"marbles/game/solitaire"
	"marbles/game/solitaire/notation/internal/diagram"
	"marbles/game/solitaire/notation/internal/form"
	"marbles/game/solitaire/notation/internal/lex"
)

// withoutJumps reads a text that writes none: a set-up alone, a diagram, or a run of diagrams in either order.
func (p *page) withoutJumps(g Given) ([]reading, error) {
	if len(p.senses) == 0 {
		if !p.header.Whole {
			return nil, nil
		}
		return []reading{p.replay(&attempt{drawn: true}, start{Header: p.header}, form.Coordinates)}, nil
	}
	var readings []reading
	var failure error
	for _, sense := range p.senses {
		if sense.FarFetched && !p.header.Whole { // a start that is given tells the marble
			break
		}
		n := len(sense.Pictures)
		backwards := n > 1 && sense.Pictures[0].Marbles.Count() < sense.Pictures[n-1].Marbles.Count()
		if backwards {
			slices.Reverse(sense.Pictures)
		}
		s, err := g.drawnStart(p, sense)
		if err != nil {
			failure = err
			continue
		}
		a := &attempt{Candidate: form.Candidate{Holes: holesThrough(s.Puzzle, sense.Pictures)}, drawn: true}
		if n == 2 && len(a.Holes) == 0 && sense.Pictures[1].Board == s.Board && !sense.Pictures[1].Damaged {
			switch second := sense.Pictures[1].Marbles; {
			case second.Count() == 1: // a start and its goal
				s.Puzzle, s.Pictures = s.WithFinish(second), s.Pictures[:1]
			case !backwards && s.Vacancy() != solitaire.NoHole && !p.senses[1].FarFetched:
				s.Pictures = s.Pictures[:1] // inside out it is a goal above its position, which must not win unasked
			}
		}
		r := p.replay(a, s, form.Naming{Form: string(Diagrams), Hole: form.Coordinates.Hole})
		// Swapping marbles and holes turns a game backwards, and most are drawn forwards.
		if len(a.Holes) > 0 && !backwards {
			readings = slices.Insert(readings, 0, r)
		} else {
			readings = append(readings, r)
		}
	}
	if len(readings) == 0 {
		return nil, failure
	}
	return readings, nil
}

// holesThrough is the moves that lead from each picture to the next, for as long as there are any.
func holesThrough(p solitaire.Puzzle, pictures []diagram.Picture) []form.Mention {
	var holes []form.Mention
	at := p.Start
	for _, next := range pictures {
		tries := 10_000
		move, ok := moveBetween(p.Board, at, next.Marbles, p.Board.Jumps(at), &tries)
		if !ok || next.Board != p.Board || next.Damaged {
			break
		}
		for i, j := range move {
			if i == 0 {
				holes = append(holes, form.Mention{Line: next.Line, Name: p.Board.HoleName(j.From), Tie: lex.LineEnd})
			}
			holes = append(holes, form.Mention{Line: next.Line, Name: p.Board.HoleName(j.To)})
		}
		at = next.Marbles
	}
	return holes
}

// moveBetween finds a chain, beginning with one of some jumps, that turns one position into another.
func moveBetween(b *solitaire.Board, from, to solitaire.Position, jumps []solitaire.Jump, tries *int) ([]solitaire.Jump, bool) {
	if *tries--; from.Count() <= to.Count() || *tries < 0 {
		return nil, from == to
	}
	for _, j := range jumps {
		if to.Has(j.Over) {
			continue
		}
		after := from.After(j)
		if rest, ok := moveBetween(b, after, to, b.JumpsFrom(after, j.To), tries); ok {
			return append([]solitaire.Jump{j}, rest...), true
		}
	}
	return nil, false
}

// compare stops a reading at the first diagram that is no position of its game. Which one a diagram shows is told
// by its marbles, so it may stand above its jump or below.
func (r *reading) compare(s start) {
	won := r.drawn && r.End().Count() == 1
	for _, p := range s.Pictures {
		made := r.Setup.Start.Count() - p.Marbles.Count()
		afterWin := won && p.Line > s.Pictures[0].Line // nothing follows a run that is drawn backwards
		if n := len(r.Jumps); n > max(made, 0) && p.Line > r.lines[n-1] && (r.Rest > 0 || afterWin) {
			r.Rest = min(cmp.Or(r.Rest, p.Line), p.Line)
			return // it belongs to the next game
		}
		fits := !p.Damaged && p.Board.Name() == s.Board.Name() && made >= 0 && made <= len(r.Jumps)
		if r.why != nil && (p.Line > r.badLine || made > len(r.Jumps)) || fits && r.Setup.Start.After(r.Jumps[:made]...) == p.Marbles {
			continue
		}
		if r.why, r.badLine = WrongDiagram, p.Line; !r.drawn {
			above, _ := slices.BinarySearch(r.lines, p.Line)
			r.Jumps, r.lines = r.Jumps[:above], r.lines[:above]
			r.used = slices.DeleteFunc(r.used, func(m form.Mention) bool { return m.Line >= p.Line })
		}
		return
	}
}
