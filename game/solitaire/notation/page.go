package notation

import (
	"cmp"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"marbles/game/internal/text"
	"marbles/game/solitaire"
	"marbles/game/solitaire/notation/internal/diagram"
	"marbles/game/solitaire/notation/internal/form"
	"marbles/game/solitaire/notation/internal/lex"
)

// A page is a text taken apart into its set-up, its diagrams and the rest.
type page struct {
	// lines is the text as it was written, for quoting.
	lines  []string
	header form.Header
	drawn  diagram.Page
	senses []diagram.Sense
	text   *lex.Text
	// listed has the line of each token that could name a hole.
	listed []int
	// unused is the lines that are passed over whatever the reading.
	unused []Remark
}

func parse(whole string, given Given) (*page, error) {
	if strings.ContainsRune(whole, 0) {
		return nil, text.ErrEncoding // or a picture or a program, which may hold a d4 by chance
	}
	p := &page{lines: strings.Split(plain(whole), "\n")}
	f, damage := form.Unwrap(slices.Clone(p.lines))
	if damage != nil {
		return nil, damage
	}
	p.header, p.drawn = f.Header, diagram.Take(f.Lines, cmp.Or(f.Header.Board, given.Board))
	if slices.ContainsFunc(p.drawn.Diagrams, func(d diagram.Diagram) bool { return slices.Contains(d.Symbols, lex.Invalid) }) {
		return nil, text.ErrEncoding // there is no telling a marble from a hole
	}
	p.senses = p.drawn.Senses(p.header.Aimed || p.header.Whole)
	for _, n := range p.drawn.Strays {
		p.unused = append(p.unused, p.remark(n))
	}
	for i, line := range f.Lines {
		if lex.IsComment(line) {
			f.Lines[i] = ""
		}
		if aside := f.Asides[i+1]; aside != "" && namesAHole(aside) {
			p.unused = append(p.unused, p.remark(i+1))
		}
	}
	p.text = lex.Split(f.Lines)
	for _, t := range p.text.Tokens {
		if t.MayBeHole {
			p.listed = append(p.listed, t.Line)
		}
	}
	return p, nil
}

// plain turns full-width digits and odd spaces into ordinary ones, and drops invisible marks.
func plain(s string) string {
	return strings.Map(func(r rune) rune {
		if r > unicode.MaxASCII && unicode.Is(unicode.Cf, r) {
			return -1
		}
		return r
	}, norm.NFKC.String(s))
}

// listedAbove counts the tokens that could name a hole above a line, or with 0 on all of them.
func (p *page) listedAbove(line int) int {
	n, _ := slices.BinarySearch(p.listed, cmp.Or(line, len(p.lines)+1))
	return n
}

func (p *page) remark(line int) Remark { return remark(line, p.lines[line-1]) }

// names reports whether the first line mentions the board.
func (p *page) names(b *solitaire.Board) bool {
	const longest = 20
	return slices.ContainsFunc(p.text.Tokens[:min(len(p.text.Tokens), longest)], func(t lex.Token) bool {
		return t.Line == p.text.Tokens[0].Line && strings.EqualFold(t.Text, b.Name())
	})
}

// firstToken is the place of the first token on a line, or below it.
func (p *page) firstToken(line int) int {
	first, _ := slices.BinarySearchFunc(p.text.Tokens, line, func(t lex.Token, line int) int { return t.Line - line })
	return first
}

// words is the first tokens of a line, without its label.
func (p *page) words(line int) []lex.Token {
	const most = 12
	first := p.firstToken(line)
	for p.text.At(first).Counts && p.text.At(first).Line == line {
		first++
	}
	end := first
	for end < first+most && p.text.At(end).Line == line {
		end++
	}
	return p.text.Tokens[first:end]
}

// beginAlike reports whether two lines have the same words before their first holes.
func (p *page) beginAlike(a, b int) bool {
	lead := func(line int) []lex.Token {
		words := p.words(line)
		if n := slices.IndexFunc(words, func(t lex.Token) bool { return t.MayBeHole || t.Counts || len(t.Text) == 1 }); n >= 0 {
			return words[:n]
		}
		return words
	}
	return slices.EqualFunc(lead(a), lead(b), func(t, u lex.Token) bool { return t.Text == u.Text })
}
