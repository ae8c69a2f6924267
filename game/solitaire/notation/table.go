package notation

import (
	"slices"
	"strings"
)

// A table has a heading that names its columns, so they may come in any order and among others.
type table struct {
	separator      string
	width          int
	from, over, to int
}

func cells(text, separator string) []string {
	all := strings.Split(text, separator)
	for i, cell := range all {
		all[i] = strings.Trim(cell, "\"' \u00a0")
	}
	return all
}

// parseHeading finds columns called from and to.
func parseHeading(text string) (table, bool) {
	const longest = 500
	if at := strings.IndexAny(text, "\t,;|"); at >= 0 && len(text) <= longest {
		names := cells(strings.ToLower(text), text[at:at+1])
		t := table{text[at : at+1], len(names), slices.Index(names, "from"), slices.Index(names, "over"), slices.Index(names, "to")}
		return t, t.from >= 0 && t.to >= 0
	}
	return table{}, false
}

// lex rewrites a row as "d2 over d3 to d4". A line that does not fit the table is read like any other.
func (t table) lex(n int, text string) line {
	if t.width == 0 || strings.Count(text, t.separator) != t.width-1 {
		return lex(n, text)
	}
	row := cells(text, t.separator)
	from, to := cellToken(row[t.from]), cellToken(row[t.to])
	if from.kind == garble && to.kind == garble {
		return lex(n, text)
	}
	tokens := []token{from, {kind: toWord, text: "to"}, to}
	if t.over >= 0 && row[t.over] != "" {
		tokens = slices.Insert(tokens, 1, token{kind: overWord, text: "over"}, cellToken(row[t.over]))
	}
	l := line{number: n}
	for _, tok := range tokens {
		l.text += " " + tok.text
		l.add(tok.kind, len(l.text)-len(tok.text), len(tok.text))
	}
	return l
}

// cellToken is a cell's one hole. A spreadsheet may have made 17 into 17.0.
func cellToken(cell string) token {
	if whole, zeros, ok := strings.Cut(cell, "."); ok && strings.Trim(zeros, "0") == "" {
		cell = whole
	}
	if l := lex(0, cell); len(l.tokens) == 1 && (l.tokens[0].kind <= letters || cell == "x") {
		return l.tokens[0]
	}
	if cell == "" {
		cell = "?"
	}
	return token{kind: garble, text: cell}
}
