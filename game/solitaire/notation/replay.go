package notation

import (
	"errors"
	"slices"

	"marbles/game/solitaire"
	"marbles/game/solitaire/notation/internal/form"
	"marbles/game/solitaire/notation/internal/lex"
)

// A reading is one candidate played on one board under one naming, as far as it is legal.
type reading struct {
	List
	tally
	*attempt
	naming form.Naming
	// used is the mentions of the legal jumps, and lines has the line of each jump.
	used  []form.Mention
	lines []int
	// why is nil if all of it is legal. Otherwise bad is the mentions of the jump that is not, if it is written, and badLine its line.
	why     error
	bad     []form.Mention
	badLine int
	// rank is lower for a form that is tried earlier, and order for a board. named says that the title mentions the board.
	rank, order int
	named       bool
}

// mostMentions is more than the longest game on a board needs, with its labels and jumped holes,
// so a list that is cut off there has already gone wrong.
func mostMentions(b *solitaire.Board) int { return 5 * b.Holes() }

func (p *page) replayAll(candidates []form.Candidate, starts []start, rank int) []reading {
	var readings []reading
	for _, c := range candidates {
		if c.Counted && slices.ContainsFunc(readings, reading.isClean) {
			break // the counts were counts
		}
		for _, a := range p.attempts(c) {
			for i, s := range starts {
				named := p.names(s.Board)
				for _, n := range c.Namings {
					if r := p.replay(a, s, n); r.why == nil || !a.plain {
						r.rank, r.order, r.named = rank, i, named
						readings = append(readings, r)
					}
				}
			}
		}
	}
	return readings
}

func (p *page) replay(a *attempt, s start, n form.Naming) reading {
	r := reading{List: List{Setup: s.Setup, Form: Form(n.Form), Marble: s.Marble}, attempt: a, naming: n}
	w := walk{board: s.Board, naming: n, mentions: a.Holes[:min(len(a.Holes), 2*mostMentions(s.Board))], marbles: s.Start}
	isCaption, isAside := false, false
	for i := 0; i < len(w.mentions) && r.why == nil && !w.isLost(); {
		at, ok := w.playable(i)
		if !ok && p.endsBefore(&r, &w, s, i) {
			break
		}
		if !ok && w.isRemark(i) {
			i, w.skipped = i+1, w.skipped+1
			continue
		}
		if !ok {
			at = w.meant(i)
		}
		if first := w.mentions[at.from:at.end()]; w.passed == 0 && !a.drawn {
			// Alone, such words may just as well speak of the diagram, or of something else.
			talk, loose := isTalk(a.Candidate, first), first[0].Loose
			isAside = len(s.Pictures) > 0 && first[0].Worded && len(first) == len(w.mentions)
			isCaption = talk && loose || isAside && first[0].InSentence || len(s.Pictures) > 0 && (talk || (loose || isAside) && r.Form != Coordinates)
		}
		if !s.Whole && w.passed == 0 {
			r.Setup.Puzzle = p.header.Aim(s.infer(&w, at))
			w.marbles = r.Setup.Start
		}
		r.step(&w, i, at, ok)
		i = at.end()
	}
	r.compare(s)
	r.jumps, r.played, r.legal = len(r.Jumps), len(r.used), r.why == nil
	r.solves = r.legal && r.jumps > 0 && r.End().Count() == 1
	r.left = min(max(p.listedAbove(r.Rest)-r.covered, 0), mostMentions(s.Board))
	r.distinct, r.counted = a.Distinct, a.Counted
	r.rare = (a.Rare || s.FarFetched || isCaption && r.jumps < 2 || isAside && !r.legal) && (!r.legal || len(s.Pictures) < 2) // diagrams that agree bear it out
	return r
}

// step plays a jump that begins at mention i, or ends the reading there.
func (r *reading) step(w *walk, i int, at written, playable bool) {
	j, why := w.check(at)
	if why == nil && !playable {
		why, at = NotAJump, written{from: at.from, to: at.from} // its other hole belongs to the next jump
	}
	if why != nil {
		r.why, r.bad, r.badLine = why, w.mentions[at.from:at.end()], w.mentions[i].Line
		r.firm = r.firm || len(r.bad) > 1 && r.bad[1].Tie <= lex.Linked && !r.bad[1].Loose && !errors.Is(why, NotAJump)
		w.goOn(i, &r.tally)
		return
	}
	holes := w.mentions[i:at.end()]
	r.Jumps, r.lines, r.used = append(r.Jumps, j), append(r.lines, holes[0].Line), append(r.used, holes...)
	r.Setup.Chains = r.Setup.Chains || at.chained
	if r.cover(holes); isTalk(r.Candidate, w.mentions[at.from:at.end()]) {
		r.talk += len(holes)
	}
	w.pass(at)
	w.marbles = w.marbles.After(j)
}

// infer is the start before a first jump: the diagram that stands between it and the next with that jump taken back,
// or else a board with only its landing empty.
func (s start) infer(w *walk, first written) solitaire.Puzzle {
	from, to := w.hole(first.from), w.hole(first.to)
	if over := jumped(s.Board, from, to); over != solitaire.NoHole && len(s.Pictures) > 0 {
		p, next := s.Pictures[0], w.at(first.end())
		between := w.at(first.to).Line <= p.Line && (next == &theEnd || p.Line < next.Line)
		if between && p.Board == s.Board && p.Marbles.Has(to) && !p.Marbles.Has(from) && !p.Marbles.Has(over) {
			return puzzleFrom(s.Board, p.Marbles.Without(to).With(from).With(over))
		}
	}
	if to != solitaire.NoHole {
		return s.Board.UsualGame(to)
	}
	if classic, ok := s.Board.Classic(); ok {
		return classic
	}
	return s.Board.Vacated(0)
}
