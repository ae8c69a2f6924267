package notation

import (
	"slices"
	"strings"

	"marbles/game/solitaire/notation/internal/form"
	"marbles/game/solitaire/notation/internal/lex"
)

// An attempt is a candidate, or what is left of it without the holes that may be no part of the game.
type attempt struct {
	form.Candidate
	// plain leaves out the sentences, and counts only if it is legal.
	plain bool
	// drawn marks holes that were worked out from diagrams, and a set-up with none.
	drawn bool
}

// attempts is a candidate whole, without its sentences, and both again under each line that may be the last of its titles.
func (p *page) attempts(c form.Candidate) (all []*attempt) {
	const mostLines = 3
	if !slices.ContainsFunc(c.Holes, func(m form.Mention) bool { return !m.Slip }) {
		return nil
	}
	for n, above := 0, 0; ; n++ {
		line, below := firstLine(c.Holes)
		isTitle := couldBeTitle(line)
		if n == 0 || !isTitle || n <= mostLines && !p.beginAlike(line[0].Line, above) {
			all = append(all, &attempt{Candidate: c})
			if plain := withoutTalk(c); len(plain.Holes) > 0 && len(plain.Holes) < len(c.Holes) {
				all = append(all, &attempt{Candidate: plain, plain: true})
			}
		}
		if !isTitle || len(below) == 0 {
			return all
		}
		c.Holes, above = below, line[0].Line
	}
}

// isTalk reports whether the holes of a line, or of a jump, are only words in a sentence. d2 to d4 and 5-17 are jumps anywhere.
func isTalk(c form.Candidate, holes []form.Mention) bool {
	first, next := holes[0], holes[min(1, len(holes)-1)]
	isWritten := func(m form.Mention) bool {
		return strings.ContainsAny(m.Name, "0123456789") && (m.Tie == lex.Tight || m.Tie == lex.Linked && c.Distinct)
	}
	unlinked := first.Loose && next.Worded && next.Tie > lex.Said && (first.Worded || next.Tie > lex.Worded) // "Score 7, best 9"
	return unlinked || first.InSentence && (first.Worded || next.Worded) && !slices.ContainsFunc(holes[1:], isWritten)
}

func withoutTalk(c form.Candidate) form.Candidate {
	var kept []form.Mention
	for line, below := firstLine(c.Holes); len(line) > 0; line, below = firstLine(below) {
		if !isTalk(c, line) {
			kept = append(kept, line...)
		}
	}
	c.Holes = kept
	return c
}

func firstLine(holes []form.Mention) (line, below []form.Mention) {
	end := slices.IndexFunc(holes, func(m form.Mention) bool { return m.Line != holes[0].Line })
	if end < 0 {
		return holes, nil
	}
	return holes[:end], holes[end:]
}

// couldBeTitle takes a line with words before a jump or two, one whose holes are all loose, and a year.
func couldBeTitle(line []form.Mention) bool {
	firm := 0
	for _, m := range line {
		if !m.Loose {
			firm++
		}
	}
	return firm == 0 || firm <= 4 && line[0].Worded || len(line) == 1 && lex.IsYear(line[0].Name)
}
