package notation

import (
	"regexp"
	"slices"
	"strings"

	"marbles/game/solitaire"
)

// A role is what a token is to one family.
type role uint8

const (
	aside role = iota
	hole
	mistyped
	known
)

// scan is one line as one family sees it.
type scan struct {
	*line
	family family
	roles  []role
	// words counts those that are no part of any jump.
	words, holes int
	// opensWithHole looks past a line's number and words such as "from".
	opensWithHole bool
}

func newScan(l *line, f family) scan {
	s := scan{line: l, family: f, roles: make([]role, len(l.tokens))}
	for i, t := range l.tokens {
		switch {
		case s.isHole(i):
			s.roles[i] = hole
			s.holes++
		case t.kind >= filler, t.kind == word && s.isVerb(i):
			s.roles[i] = known
		case t.kind == word:
			s.words++
		}
	}
	for i, t := range l.tokens {
		if s.roles[i] == hole || s.roles[i] != known && t.kind != number {
			s.opensWithHole = s.roles[i] == hole
			break
		}
	}
	for i := range l.tokens {
		if s.roles[i] == aside && s.isMistyped(i) {
			s.roles[i] = mistyped
		}
	}
	return s
}

func (s scan) isProse() bool { return s.words > 0 }

func (s scan) isHole(i int) bool {
	t := s.tokens[i]
	switch s.family {
	case coordinates:
		return t.kind == coordinate
	case numbers:
		return t.kind == number && (len(t.text) <= 3 || s.linked(i))
	}
	if strings.Trim(t.text, mirrorAlphabet) != "" {
		return false
	}
	return len(t.text) == 1 || isMirrorChain(t.text)
}

// isVerb reports whether token i stands where "jumps" does in "5 jumps over 10 to 17".
func (s scan) isVerb(i int) bool {
	return i > 0 && s.roles[i-1] == hole && i+2 < len(s.tokens) && s.tokens[i+1].kind >= toWord && !s.isHole(i+1) && s.isHole(i+2)
}

var englishLines = solitaire.English().Lines()

// isMirrorChain tells ex, which is a jump, from be, which is a word.
func isMirrorChain(text string) bool {
	for i := 1; i < len(text); i++ {
		from, to := strings.IndexByte(mirrorAlphabet, text[i-1]), strings.IndexByte(mirrorAlphabet, text[i])
		if !slices.ContainsFunc(englishLines, func(j solitaire.Jump) bool { return int(j.From) == from && int(j.To) == to }) {
			return false
		}
	}
	return true
}

// partner is the token that a dash, an arrow or "to" ties to token i on one side, or -1.
func (s scan) partner(i, side int) int {
	next := i + side
	if next < 0 || next >= len(s.tokens) {
		return -1
	}
	if k, beyond := s.tokens[next].kind, next+side; k >= toWord && !s.isHole(next) && beyond >= 0 && beyond < len(s.tokens) {
		return beyond
	}
	if joinOf(s.gap(max(i, next))) > spacedLink {
		return -1
	}
	return next
}

// linked reports whether token i is tied to something that is not a word.
func (s scan) linked(i int) bool {
	return slices.ContainsFunc([]int{s.partner(i, -1), s.partner(i, 1)}, func(p int) bool {
		return p >= 0 && s.tokens[p].kind != word && s.tokens[p].kind != filler
	})
}

func (s scan) isMistyped(i int) bool {
	t, before, after := s.tokens[i], s.partner(i, -1), s.partner(i, 1)
	switch {
	case t.kind == number && i == 0 && after >= 0 && s.roles[after] == hole && s.partner(after, 1) >= 0:
		return false // the line's number, as in 1 - d2-d4
	case t.kind == word && s.family == mirror:
		return s.isMirrorSlip(i)
	case t.kind == word:
		dashed := before == i-1 && before >= 0 && s.roles[before] == hole && joinOf(s.gap(i)) == tightLink
		return dashed && (s.family == coordinates || i == len(s.tokens)-1)
	case s.isProse():
		return before >= 0 && s.roles[before] == hole && joinOf(s.gap(i)) == tightLink ||
			after >= 0 && s.roles[after] == hole && (t.kind != letters || joinOf(s.gap(i+1)) == tightLink) ||
			t.kind == garble && s.opensWithHole
	case t.kind == letters:
		return s.family == mirror || s.linked(i)
	}
	return t.kind != number || s.linked(i) || s.family == numbers
}

// isMirrorSlip looks for what a wrong key makes of mirror letters, which is a word: ckq, cqk or "c tok".
func (s scan) isMirrorSlip(i int) bool {
	text := s.tokens[i].text
	if len(text) > 6 || s.words > 1 {
		return false
	}
	if s.opensWithHole && s.holes > 1 || slipOfTo.MatchString(text) && s.holes > 0 {
		return true
	}
	for drop := range len(text) {
		if len(text) <= 4 && isMirrorChain(text[:drop]+text[drop+1:]) {
			return true
		}
	}
	return false
}

var slipOfTo = regexp.MustCompile(`t.?o|over`)

// endsInStrayNumber spots "c1 e1 3", which is a slip unless the list has a column of numbers.
func (s scan) endsInStrayNumber() bool {
	n := len(s.tokens)
	return !s.isProse() && n > 2 && s.tokens[n-1].kind == number && s.roles[n-1] == aside && s.roles[n-2] == hole && s.gap(n-1) == s.gap(n-2)
}
