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
	// titles numbers the lines left out although they seem to name a jump.
	titles []int
	// plain leaves out the holes that stand alone among words, two of which may look like a jump by chance. It counts only if it is legal.
	plain bool
	// drawn marks holes that were worked out from diagrams, and a set-up with none.
	drawn bool
}

// attempts is a candidate whole, plain, and both again under each line that may be the last of its titles.
func (p *page) attempts(c form.Candidate) []*attempt {
	const mostLines = 3
	var all []*attempt
	var titles []int
	if !slices.ContainsFunc(c.Holes, func(m form.Mention) bool { return !m.Slip }) {
		return nil
	}
	for n, rest := 0, c.Holes; ; n++ {
		line, below := firstLine(rest)
		isTitle := couldBeTitle(line)
		if n == 0 || !isTitle || n <= mostLines && !p.beginAlike(rest[0].Line, c.Holes[len(c.Holes)-len(rest)-1].Line) {
			body := &attempt{Candidate: c, titles: slices.Clone(titles)}
			body.Holes, all = rest, append(all, body)
			plain := *body
			if plain.Holes, plain.plain = withoutLoners(withoutTalk(c, rest)), true; len(plain.Holes) > 0 && len(plain.Holes) < len(rest) {
				all = append(all, &plain)
			}
		}
		if !isTitle || len(below) == 0 {
			return all
		}
		if rest = below; slices.ContainsFunc(line, func(m form.Mention) bool { return !m.Loose }) {
			titles = append(titles, line[0].Line)
		}
	}
}

// isTalk reports whether the holes of a line, or of a jump, are only words in a sentence. d2 to d4 and 5-17 are jumps anywhere.
func isTalk(c form.Candidate, holes []form.Mention) bool {
	isWritten := func(m form.Mention) bool {
		return strings.ContainsAny(m.Name, "0123456789") && (m.Tie == lex.Tight || m.Tie == lex.Linked && c.Distinct)
	}
	return holes[0].InSentence && (holes[0].Worded || len(holes) > 1 && holes[1].Worded) && !slices.ContainsFunc(holes[1:], isWritten)
}

// withoutTalk drops the sentences, unless most of the holes are written that way.
func withoutTalk(c form.Candidate, holes []form.Mention) []form.Mention {
	var kept []form.Mention
	for line, below := firstLine(holes); len(line) > 0; line, below = firstLine(below) {
		if !isTalk(c, line) {
			kept = append(kept, line...)
		}
	}
	if 2*len(kept) < len(holes) {
		return holes
	}
	return kept
}

func withoutLoners(holes []form.Mention) []form.Mention {
	var kept []form.Mention
	for i, m := range holes {
		followed := i+1 < len(holes) && !holes[i+1].Worded && holes[i+1].Line == m.Line
		lands := m.Tie <= lex.Said && len(kept) > 0 && kept[len(kept)-1].Loose && kept[len(kept)-1].Start == holes[i-1].Start
		if !m.Loose || !m.Worded || followed || lands {
			kept = append(kept, m)
		}
	}
	return kept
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
