// Package lex cuts a text into names and words, and says how firmly they are tied to each other. It knows no board.
package lex

import (
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Kind is what a token looks like.
type Kind uint8

// The kinds. Those up to Letters may be a hole's name, and those from Filler on may stand in a list without making it prose.
const (
	Coordinate Kind = iota // d4
	Number                 // 17
	Garble                 // dd4, d4d, a dash that leads nowhere
	Letters                // ex, of: too short to be sure that it is a word
	Word                   // December, 1st, 2026-12-25
	Place                  // position, space
	Lands                  // landing, onto
	Passes                 // hops, takes
	Filler                 // from, move
	To
	Over
)

// Token is a name or a word.
type Token struct {
	Text string
	// Start is an offset in the source, and Line counts from 1.
	Start, Line int
	Kind        Kind
	// Gap is the punctuation between it and the token before.
	Gap Tie
	// InProse says that its line has words that a plain list does not, and InSentence that most of its words are such.
	InProse, InSentence bool
	// Counts marks a number that seems to count something, such as the moves, rather than to name a hole. Total marks one that surely does.
	Counts, Total bool
	// MayBeHole marks what must be either used or reported.
	MayBeHole bool
}

// End is the offset after it.
func (t Token) End() int { return t.Start + len(t.Text) }

// IsName reports whether some form could take it for a hole.
func (t Token) IsName() bool { return t.Kind <= Letters }

func (t Token) isProse() bool { return Letters < t.Kind && t.Kind < Filler }

// Text is a source and its tokens.
type Text struct {
	Source string
	Tokens []Token
}

// At is token i, or an empty word on no line beyond either end.
func (t *Text) At(i int) Token {
	if i < 0 || i >= len(t.Tokens) {
		return Token{Kind: Word, Gap: LineEnd}
	}
	return t.Tokens[i]
}

// Split cuts lines into tokens.
func Split(lines []string) *Text {
	t := &Text{Source: strings.Join(lines, "\n")}
	start := 0
	for n, line := range lines {
		t.addLine(n+1, start, start+len(line))
		start += len(line) + 1
	}
	t.addLooseDash(Token{Kind: Word, Start: len(t.Source)})
	t.settleX()
	t.markCounts()
	t.markHoles()
	return t
}

func (t *Text) addLine(line, at, end int) {
	first, prose := len(t.Tokens), false
	for {
		skipped, run, kind := nextRun(t.Source[at:end], len(t.Tokens) == first)
		if at += skipped; run == "" {
			break
		}
		if kind != inPieces {
			t.add(Token{Text: run, Start: at, Line: line, Kind: kind})
		}
		for from := 0; kind == inPieces && from < len(run); {
			k, n := piece(run[from:], from == 0)
			t.add(Token{Text: run[from : from+n], Start: at + from, Line: line, Kind: k})
			from += n
		}
		at, prose = at+len(run), prose || Token{Kind: kind}.isProse()
	}
	sentence := prose && isSentence(t.Tokens[first:])
	for i := first; i < len(t.Tokens); i++ {
		if t.Tokens[i].Line == line {
			t.Tokens[i].InProse, t.Tokens[i].InSentence = prose, sentence
		}
	}
}

// nextRun finds the first date, word or run of letters and digits in s, and the length of the marks before it.
func nextRun(s string, opensLine bool) (skipped int, run string, kind Kind) {
	skipped = span(s, isMark)
	if skipped == len(s) {
		return skipped, "", Word
	}
	if n := dateAt(s[skipped:]); n > 0 {
		return skipped, s[skipped : skipped+n], Word
	}
	start := skipped
	if opensLine || skipped > len(Invalid) { // the word may begin with an accent, unless nothing else parts it from the last
		start = len(strings.TrimSuffix(s[:skipped], Invalid))
	}
	if n := garbledWordAt(s[start:]); n > 0 {
		return start, s[start : start+n], kindOfWord(s[start : start+n])
	}
	run = s[skipped : skipped+span(s[skipped:], isAlphanumeric)]
	return skipped, run, kindOf(run)
}

// isSentence reports whether a line has several words of its own, and more of them than numbers or a list's words. down-left is one.
func isSentence(line []Token) bool {
	var words [Place + 1]int
	for _, t := range line {
		if t.Gap != Tight {
			words[min(t.Kind, Place)]++
		}
	}
	return words[Letters]+words[Word] > max(words[Place], words[Number], 2)
}

// settleX makes a letter of every x but those that link two holes, as in 5 x 17.
func (t *Text) settleX() {
	for i, token := range t.Tokens {
		if token.Kind != To || !strings.EqualFold(token.Text, "x") || t.At(i-1).Kind == Coordinate && token.Gap != LineEnd {
			continue
		}
		if after := t.At(i + 1); t.At(i-1).Kind >= Letters || after.Kind >= Letters || token.Gap != after.Gap && max(token.Gap, after.Gap) < LineEnd {
			t.Tokens[i].Kind = Letters
		}
	}
}

func (t *Text) add(next Token) {
	t.addLooseDash(next)
	next.Gap = LineEnd
	if last := t.At(len(t.Tokens) - 1); last.Line > 0 {
		next.Gap = tieOf(t.Source[last.End():next.Start])
	}
	if len(t.Tokens) == cap(t.Tokens) {
		t.Tokens = slices.Grow(t.Tokens, len(t.Tokens)) // append grows a long list by too little at a time
	}
	t.Tokens = append(t.Tokens, next)
}

// addLooseDash makes a token of the dash of "g5-g3-", unless the next line carries on from it.
func (t *Text) addLooseDash(next Token) {
	last := t.At(len(t.Tokens) - 1)
	gap := t.Source[last.End():next.Start]
	dash := span(gap, isArrow)
	if dash == 0 || !last.IsName() || gap[:dash] == ">" && strings.Contains(t.Source[max(last.Start-reach, 0):last.Start], "<") {
		return
	}
	if rest := gap[dash:] + "\n"; strings.ContainsAny(rest[:1], ",;?#*_") || rest[0] == '\n' && next.Line != last.Line && next.isProse() {
		t.Tokens = append(t.Tokens, Token{Text: gap[:dash], Start: last.End(), Line: last.Line, Kind: Garble, InProse: last.InProse})
	}
}

var date = regexp.MustCompile(`^(\d{4}[-./]\d\d?[-./]\d\d?(T[\d:.+Z-]+)?|\d\d?[-./]\d\d?[-./]\d{4})\b`)

// dateAt is the length of the date that s begins with, if it does.
func dateAt(s string) int {
	if n := span(s, isDigit); n == 0 || len(s) < len("1.1.2000") || n == len(s) || !strings.ContainsAny(s[n:n+1], "-./") {
		return 0
	}
	return len(date.FindString(s[:min(40, len(s))]))
}

// inPieces is the kind of a run of letters and digits that is several tokens, such as d2d4 or 5to17.
const inPieces = Over + 1

func kindOf(run string) Kind {
	letters := span(run, unicode.IsLetter)
	digits := span(run[letters:], isDigit)
	switch {
	case digits == len(run):
		return Number
	case letters == len(run):
		return kindOfWord(run)
	}
	for at := 0; ; {
		_, n := piece(run[at:], at == 0)
		if at += n; at == len(run) {
			return inPieces
		} else if n == 0 {
			break
		}
	}
	// A word may have digits (1st, 9pm, Game1), unless a jump's own words are in it (tod17).
	lower := strings.ToLower(run)
	numbered := utf8.RuneCountInString(run[:letters]) >= 3 && letters+digits == len(run) || letters == 0 && digits > 0 && isSuffix(lower[digits:])
	if utf8.RuneCountInString(run) > 8 || numbered && !strings.Contains(lower, "to") && !strings.Contains(lower, "over") && !strings.Contains(lower, "from") {
		return Word
	}
	return Garble
}

func isSuffix(s string) bool {
	return s[0] >= utf8.RuneSelf && !strings.ContainsFunc(s, isDigit) || slices.Contains([]string{"st", "nd", "rd", "th", "er", "am", "pm", "min", "sec"}, s)
}

// piece measures the number, coordinate or list's word at the start of run, if there is one.
func piece(run string, first bool) (Kind, int) {
	name := span(run, unicode.IsLetter)
	digits := span(run[name:], isDigit)
	if name == 0 && digits <= 3 {
		return Number, digits
	}
	if k := kindOfWord(run[:name]); k >= Filler && (name > 1 || !first || digits == 0) {
		return k, name
	}
	if name == 0 || digits == 0 || digits > 2 {
		return Garble, 0
	}
	if name == 1 {
		return Coordinate, 1 + digits
	}
	if k := kindOfWord(run[:name-1]); k >= Filler && (name > 2 || !first) {
		return k, name - 1
	}
	return Garble, 0
}

func isDigit(r rune) bool { return '0' <= r && r <= '9' }

func isAlphanumeric(r rune) bool { return unicode.IsLetter(r) || unicode.IsNumber(r) }

func isMark(r rune) bool { return !isAlphanumeric(r) }

// span is the length of the prefix whose characters all pass the test.
func span(s string, test func(rune) bool) int {
	for at, r := range s {
		if !test(r) {
			return at
		}
	}
	return len(s)
}

// IsComment reports whether a line begins with # or //. It leaves out #3, which numbers a move.
func IsComment(line string) bool {
	line = strings.TrimLeft(line, " \t\f")
	rest, hash := strings.CutPrefix(line, "#")
	return hash && span(rest, isDigit) == 0 || strings.HasPrefix(line, "//")
}
