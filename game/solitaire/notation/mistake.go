package notation

import (
	"marbles/game/solitaire"
	"marbles/game/solitaire/notation/internal/lex"
)

// isRemark reports whether mention i, where no jump can be played, was not meant to begin one.
func (w *walk) isRemark(i int) bool {
	m, next := w.at(i), w.at(i+1)
	if won := w.marbles.Count() == 1; won || !m.Loose {
		return won && (m.InProse || m.Slip && m.Tie > lex.Said)
	}
	said := next.Tie <= lex.Said && next.Name != m.Name
	if shown := next.Tie < lex.Stop && (w.inLine(pair(i)) || w.inLine(triple(i))); !said && !shown {
		return true
	}
	_, follows := w.playable(i + 1)
	return follows
}

// endsBefore reports whether mention i, where no jump can be played, is beyond the game: a second one begins there, or
// the last marble stands and what follows is too much, or too well set apart, to be a jump too many. It notes the line.
func (p *page) endsBefore(r *reading, w *walk, s start, i int) bool {
	m, won := w.at(i), w.marbles.Count() == 1 && w.passed > 0
	if won && !w.isRemark(i) {
		if len(w.mentions)-i >= beyondChance || p.text.At(p.firstToken(m.Line)-1).Line > w.at(w.last.to).Line {
			r.Rest = m.Line
		}
	} else if w.follows(i) && m.Tie >= lex.Stop {
		const title = 2 // so few jumps above a game are no game of their own
		over := len(s.Board.Jumps(w.marbles)) == 0
		if !over && w.passed <= title {
			return false
		}
		rest := &attempt{Candidate: r.Candidate}
		rest.Holes, s.Pictures = w.mentions[i:], nil
		if next := p.replay(rest, s, r.naming); next.solves || (over || next.legal) && next.jumps >= beyondChance {
			r.Rest = next.lines[0]
		}
	}
	return r.Rest > 0
}

// meant is the jump that the punctuation makes at mention i, where none can be played.
func (w *walk) meant(i int) written {
	back, on, beyond := w.tie(i), w.tie(i+1), w.tie(i+2)
	if w.passed == 0 {
		w.inner = min(on, w.tie(len(w.mentions)-1))
	}
	hangsOn := w.follows(i) && w.at(i).Line == w.at(i-1).Line && (back <= lex.Said || w.at(i).Slip && back == w.inner)
	standsAlone := i+1 == len(w.mentions) || on > max(w.inner, lex.Said) && (on > beyond || on == lex.LineEnd)
	inThrees := w.at(i+1).Over || !w.inLine(pair(i)) && (w.inLine(written{from: i, to: i + 2}) || w.last.over > 0 && w.last.over < w.last.to)
	switch {
	case hangsOn && w.at(i).Over && on <= lex.Said:
		return w.chainOver(i)
	case hangsOn && (back < on || back == on && !w.inLine(pair(i)) && !w.inLine(triple(i))):
		return w.chain(i)
	case standsAlone:
		return written{from: i, to: i}
	case w.at(i+1).Over && beyond > lex.Comma:
		return written{from: i, over: i + 1, to: i} // it has no landing
	case w.inLine(triple(i)) || inThrees && beyond <= max(on, lex.Said):
		return triple(i)
	}
	return pair(i)
}

// goOn tallies the mentions from i on by the board's lines alone, to show whether the form is right although a jump is wrong.
func (w *walk) goOn(i int, t *tally) {
	const hopeless = 12
	w.marbles = solitaire.Position{}
	for i < len(w.mentions) && t.misfit < t.fit+hopeless && !w.isLost() {
		j, ok := w.playable(i)
		switch {
		case ok && w.inLine(j) && (w.tie(j.to) <= max(w.inner, lex.Said) || w.tie(j.to) < w.tie(j.end())):
			t.cover(w.mentions[i:j.end()])
			w.pass(j)
			t.fit, i = t.fit+j.end()-i, j.end()
		case w.isRemark(i):
			w.skipped, i = w.skipped+1, i+1
		default:
			t.misfit, i = t.misfit+1, i+1
		}
	}
	t.misfit += len(w.mentions) - i
}
