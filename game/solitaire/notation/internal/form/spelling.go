package form

import (
	"strconv"

	"marbles/game/solitaire"
	"marbles/game/solitaire/notation/internal/lex"
)

// candidates is a spelling's holes without the numbers that seem to count something, and then with them.
func (s spelling) candidates(t *lex.Text, most int) []Candidate {
	var found []Candidate
	for _, counts := range []bool{false, true} {
		if s.fit != nil {
			s = s.fit(s, t, counts)
		}
		holes, skipped := s.find(t, counts, most)
		if len(holes) > 0 {
			found = append(found, Candidate{Text: t, Holes: holes, Namings: s.namings, Rare: s.rare, Distinct: s.distinct, Counted: counts})
		}
		if skipped == nil {
			break
		}
		s.rare = s.rare || skipped.InProse
	}
	return found
}

// find lists the holes and the slips, up to most firm ones and as many loose. skipped is the last count that it left out, if any.
func (s spelling) find(t *lex.Text, counts bool, most int) (holes []Mention, skipped *lex.Token) {
	last, firm := -1, 0
	for i := 0; i < len(t.Tokens) && firm < most; i++ {
		token, size := &t.Tokens[i], s.hole(t, i)
		if token.Total {
			continue
		}
		if token.Counts && (!counts || size == 0) {
			if size > 0 || s.fit != nil {
				skipped = token
			}
			continue
		}
		if size == 0 && !s.isSlip(t, i, last) {
			continue
		}
		m, n := mention(t, last, i, size), len(holes)-1
		sideBySide := s.distinct && last == i-1 && m.Tie != lex.LineEnd
		switch {
		case n < 0:
		case m.Loose && m.Name == holes[n].Name: // "d4 to d4" names a game
		case m.Tie <= lex.Linked || sideBySide:
			m.Loose, holes[n].Loose = false, false
		}
		if n >= firm+most && holes[n].Loose {
			holes = holes[:n]
		}
		if s.split == nil || m.Slip {
			holes = append(holes, m)
		} else {
			holes = append(holes, s.split(m)...)
		}
		i += max(size, 1) - 1
		last, firm = i, firm+oneIf(!m.Loose)
	}
	return holes, skipped
}

// mention is the hole of some tokens from i, or a slip if there are none. last is the token that ends the mention before.
func mention(t *lex.Text, last, i, size int) Mention {
	tokens := t.Tokens[i : i+max(size, 1)]
	first, end := tokens[0], tokens[len(tokens)-1].End()
	const longest = 64 // any longer is no hole, and every naming would read it through
	m := Mention{Name: t.Source[first.Start:min(end, first.Start+longest)], Start: first.Start, End: end, Line: first.Line, Slip: size == 0}
	m.Tie, m.Over = t.Between(last, i)
	m.InProse, m.InSentence, m.Loose = first.InProse, first.InSentence, first.InProse && !m.Slip
	for _, token := range tokens {
		m.Covers += oneIf(token.MayBeHole)
	}
	for n := i - 1; n > last && t.Tokens[n].Line == m.Line && !m.Worded; n-- {
		m.Worded = t.Tokens[n].Kind != lex.Number && t.Tokens[n].Kind < lex.Filler
	}
	return m
}

// isSlip reports whether token i, which is no hole, stands in the place of one. last is the token of the mention before.
func (s spelling) isSlip(t *lex.Text, i, last int) bool {
	token := t.Tokens[i]
	dashedOn := last == i-1 && token.Gap == lex.Tight
	switch {
	case token.Kind >= lex.Filler:
		return false
	case s.slip != nil && s.slip(t, i):
		return true
	case !token.IsName():
		return dashedOn && t.At(i+1).Line != token.Line
	case !token.InProse:
		return token.Kind == lex.Coordinate || token.Kind == lex.Garble || t.IsLinked(i, -1) || t.IsLinked(i, 1)
	}
	next := t.Partner(i, 1)
	return dashedOn || next >= 0 && s.hole(t, next) > 0 && (token.Kind != lex.Letters || t.Tokens[i+1].Gap == lex.Tight)
}

// ofKind is a hole that is one token of a kind.
func ofKind(k lex.Kind) func(*lex.Text, int) int {
	return func(t *lex.Text, i int) int { return oneIf(t.At(i).Kind == k) }
}

func oneIf(so bool) int {
	if so {
		return 1
	}
	return 0
}

// holeAt is the hole in a cell, or NoHole.
func holeAt(b *solitaire.Board, col, row int) solitaire.Hole {
	if h, ok := b.At(solitaire.Cell{Col: col, Row: row}); ok {
		return h
	}
	return solitaire.NoHole
}

// nth is a hole by its place in reading order, or NoHole.
func nth(b *solitaire.Board, n int) solitaire.Hole {
	if n < 0 || n >= b.Holes() {
		return solitaire.NoHole
	}
	return solitaire.Hole(n)
}

// byNumber is a naming of holes whose names are numbers.
func byNumber(form string, hole func(b *solitaire.Board, n int) solitaire.Hole) Naming {
	return Naming{form, func(b *solitaire.Board, name string) solitaire.Hole {
		if n, err := strconv.Atoi(name); err == nil {
			return hole(b, n)
		}
		return solitaire.NoHole
	}}
}
