package notation

import (
	"slices"
	"strings"

	"marbles/game/solitaire"
	"marbles/game/solitaire/notation/internal/form"
	"marbles/game/solitaire/notation/internal/lex"
)

// maxRemarks bounds the work on a long text in some other form.
const maxRemarks = 1000

func remark(n int, text string) Remark { return Remark{n, clip(strings.TrimSpace(text), 60)} }

func clip(text string, most int) string {
	for at := range text {
		if most--; most < 0 {
			return text[:at] + "…"
		}
	}
	return text
}

// namesAHole is for what stands beside a set-up, where a number by itself is none.
func namesAHole(aside string) bool {
	names := slices.DeleteFunc(lex.Split([]string{aside}).Tokens, func(t lex.Token) bool { return !t.MayBeHole })
	return len(names) > 1 || len(names) == 1 && names[0].Kind != lex.Number
}

// withRemarks is a reading's list with the lines, up to its mistake, on which it leaves out something that could name a hole.
// That goes by the text's tokens and not by what a form made of them, so no form can drop one in silence.
func (p *page) withRemarks(r reading) List {
	used := slices.SortedFunc(slices.Values(r.used), func(a, b form.Mention) int { return a.Start - b.Start })
	r.Remarks = slices.Clone(p.unused)
	for i := 0; i < len(p.text.Tokens) && len(r.Remarks) < maxRemarks; {
		line := p.text.Tokens[i].Line
		if r.why != nil && line >= r.badLine || r.Rest > 0 && line >= r.Rest {
			break
		}
		var left []int
		for ; p.text.At(i).Line == line; i++ {
			t := p.text.Tokens[i]
			for len(used) > 0 && used[0].End <= t.Start {
				used = used[1:]
			}
			if isUsed := len(used) > 0 && used[0].Start < t.End(); !isUsed && r.mayBeHole(t) {
				left = append(left, i)
			}
		}
		if r.isWorthARemark(p.text, left) || p.isLikeAJump(r, line) {
			r.Remarks = append(r.Remarks, p.remark(line))
		}
	}
	slices.SortStableFunc(r.Remarks, func(a, b Remark) int { return a.Line - b.Line })
	return r.List
}

// isComplete reports whether a game goes from one hole to one marble, so that no jump can be missing from it.
func (r *reading) isComplete() bool { return r.solves && r.Setup.Vacancy() != solitaire.NoHole }

// isLikeAJump spots a line that is not played although it is made like the nearest above or below that is.
func (p *page) isLikeAJump(r reading, line int) bool {
	n, played := slices.BinarySearch(r.lines, line)
	return !played && !r.isComplete() && slices.ContainsFunc(r.lines[max(n-1, 0):min(n+1, len(r.lines))], func(other int) bool {
		return areTwins(p.words(line), p.words(other))
	})
}

// areTwins takes lines of about one length that begin with the same word, or that have letters in a hole's
// place and are otherwise alike, as "cq down" is to "d2 left" and "up-left from cq" to "down from d2".
func areTwins(a, b []lex.Token) bool {
	n := min(len(a), len(b))
	if n == 0 || max(len(a), len(b)) > n+1 {
		return false
	}
	endAlike := n > 1 && a[len(a)-1].Kind == lex.Letters && a[len(a)-2].Text == b[len(b)-2].Text
	return a[0].Text == b[0].Text || endAlike || n > 1 && slices.EqualFunc(a[:n], b[:n], func(t, u lex.Token) bool {
		return t.Kind == u.Kind || t.Kind == lex.Letters && u.IsName()
	})
}

// mayBeHole adds what only this reading makes suspect: the counts if it plays some, and its own letters.
func (r *reading) mayBeHole(t lex.Token) bool {
	hole := func(name string) solitaire.Hole { return r.naming.Hole(r.Setup.Board, name) }
	return t.MayBeHole || t.Counts && !t.Total && r.Counted ||
		t.Kind == lex.Letters && (hole(t.Text) != solitaire.NoHole || jumped(r.Setup.Board, hole(t.Text[:1]), hole(t.Text[1:])) != solitaire.NoHole)
}

// isWorthARemark reports whether the names left on a line could be part of a jump that is missing. In a complete game
// only two that are like a jump could. The hole that the line's one jump passes over never is.
func (r *reading) isWorthARemark(text *lex.Text, left []int) bool {
	last, lastHole := -1, solitaire.NoHole
	for _, i := range left {
		t := text.Tokens[i]
		h := r.naming.Hole(r.Setup.Board, t.Text)
		n := slices.Index(r.lines, t.Line)
		if taken := n >= 0 && r.Jumps[n].Over == h && !slices.Contains(r.lines[n+1:], t.Line); !taken && !r.isComplete() {
			return true
		}
		tie, _ := text.Between(last, i)
		if tie <= lex.Said && !strings.EqualFold(text.Tokens[last].Text, t.Text) || jumped(r.Setup.Board, lastHole, h) != solitaire.NoHole {
			return true
		}
		last, lastHole = i, h
	}
	return false
}
