package notation

import (
	"slices"
	"strings"
	"unicode"

	"marbles/game/solitaire"
)

// A family is the forms whose holes look alike.
type family uint8

const (
	coordinates family = iota
	numbers
	mirror
)

func (f family) forms() []Form {
	return [][]Form{{Coordinates}, {NumbersFrom1, NumbersFrom0, TwoDigits}, {MirrorLetters}}[f]
}

// mirrorAlphabet names the English board's holes in reading order.
const mirrorAlphabet = "abcdefghijklmnopxPONMLKJIHGFEDCBA"

// maxMentions is more than the longest game on the largest board needs, numbered and with its
// jumped holes named, so a list that is cut off there has already gone wrong.
const maxMentions = 5 * solitaire.MaxSide * solitaire.MaxSide

// A mention is a hole that the text names, or something in a hole's place that is not one.
type mention struct {
	line       *line
	start, end int
	// join ties it to the mention before.
	join     join
	over     bool
	mistyped bool
	// title marks a line above the list that reads like a title, whatever holes it names.
	title bool
}

func (m mention) name() string { return m.line.text[m.start:m.end] }

// familyOf picks the family with the most holes. Numbers count for less, since they also number
// lines, and so does whatever stands among words. What a family cannot read counts against it.
func familyOf(lines []line) family {
	var scores [3]int
	for i := range lines {
		l := &lines[i]
		for f, weight := range [...]int{coordinates: 5, numbers: 1, mirror: 3} {
			s := newScan(l, family(f))
			score := weight*s.holes - 2*s.count(mistyped)
			if !s.isProse() {
				score *= 10
			}
			scores[f] += score
		}
	}
	return family(slices.Index(scores[:], slices.Max(scores[:])))
}

// mentionsIn lists the holes of a whole text.
func mentionsIn(lines []line, f family) []mention {
	var all []mention
	heading, titles := true, 0
	for i := 0; i < len(lines) && len(all) < maxMentions; i++ {
		s := newScan(&lines[i], f)
		found := s.mentions()
		if len(found) == 0 {
			continue
		}
		if heading = heading && s.couldBeTitle(found); heading {
			titles += len(found)
		}
		if n := len(all); n > 0 && all[n-1].line.number == s.number-1 {
			found[0].wrapFrom(all[n-1])
		}
		all = append(all, found...)
		if last := len(s.tokens) - 1; s.endsInStrayNumber() && !endsInNumber(lines, i-1) && !endsInNumber(lines, i+1) {
			all = append(all, mention{line: s.line, start: s.tokens[last].start, end: s.tokens[last].end, mistyped: true})
		}
	}
	if !heading {
		for i := range titles {
			all[i].title = true
		}
	}
	return markCutChains(all[:min(len(all), maxMentions)])
}

func endsInNumber(lines []line, i int) bool {
	return i >= 0 && i < len(lines) && lines[i].tokens[len(lines[i].tokens)-1].kind == number
}

// wrapFrom joins up a jump that was broken across two lines.
func (m *mention) wrapFrom(last mention) {
	rest := strings.TrimSpace(last.line.text[last.end:])
	k, known := vocabulary[strings.ToLower(rest)]
	if known && k != filler || rest != "" && span(rest, isArrow) == len(rest) {
		m.join, m.over = spacedLink, m.over || k == overWord
	}
}

// markCutChains marks a dash that leads nowhere, as in "g5-g3-".
func markCutChains(all []mention) []mention {
	marked := make([]mention, 0, len(all))
	for i, m := range all {
		marked = append(marked, m)
		rest := m.line.text[m.end:]
		dash := span(rest, isArrow)
		cut := dash == len(rest) || dash > 0 && strings.ContainsAny(rest[dash:dash+1], ",;")
		if dash > 0 && cut && (i+1 == len(all) || all[i+1].join > spacedLink) {
			marked = append(marked, mention{line: m.line, start: m.end, end: m.end + dash, mistyped: true})
		}
	}
	return marked
}

func (s scan) couldBeTitle(found []mention) bool {
	if !s.isProse() {
		year := len(s.tokens) == 1 && s.tokens[0].kind == number && found[0].mistyped
		return year || len(found) == 1 && s.tokens[0].kind == letters && s.roles[0] == aside // No. 3
	}
	return len(found) <= 4 && (!s.opensWithHole || len(found) == 2 && found[0].name() == found[1].name())
}

// mentions lists the line's holes. Among words, only those that seem to be part of a jump count.
func (s scan) mentions() []mention {
	var found []mention
	for _, run := range s.runs() {
		if !s.isProse() || s.seemsAJump(run) {
			found = append(found, run...)
		}
	}
	if len(found) == 0 && s.isProse() {
		found = s.scattered()
	}
	if len(found) > 0 && found[0].join > spacedLink {
		found[0].join = lineEnd
	}
	return found
}

// runs splits the line's holes wherever something else comes between them.
func (s scan) runs() [][]mention {
	var runs [][]mention
	next := mention{line: s.line, join: lineEnd}
	for i, t := range s.tokens {
		switch s.roles[i] {
		case aside:
			next.join, next.over = lineEnd, false
		case known:
			if t.kind == filler {
				next.join = max(next.join, comma)
			} else if i == 0 || s.roles[i-1] != aside {
				next.join, next.over = spacedLink, t.kind == overWord
			}
			if t.kind == filler && i > 0 && s.roles[i-1] == known && s.tokens[i-1].kind != filler {
				next.join = spacedLink // to hole 17
			}
		default:
			if i > 0 && (s.roles[i-1] == hole || s.roles[i-1] == mistyped) {
				next.join = joinOf(s.gap(i))
			}
			if next.join == lineEnd || len(runs) == 0 {
				runs = append(runs, nil)
			}
			runs[len(runs)-1] = append(runs[len(runs)-1], s.split(i, next)...)
			next.join, next.over = tightLink, false
		}
	}
	return runs
}

// split makes a mention of token i, or one for each letter of a jump such as ex.
func (s scan) split(i int, m mention) []mention {
	t := s.tokens[i]
	m.start, m.end, m.mistyped = t.start, t.end, s.roles[i] == mistyped
	if s.family != mirror || strings.Trim(t.text, mirrorAlphabet) != "" {
		return []mention{m}
	}
	each := make([]mention, min(len(t.text), maxMentions))
	for n := range each {
		each[n] = mention{line: s.line, start: t.start + n, end: t.start + n + 1}
	}
	each[0].join, each[0].over = m.join, m.over
	return each
}

// seemsAJump tells a jump among words from a lone hole, a time of day or "d4 to d4".
func (s scan) seemsAJump(run []mention) bool {
	if len(run) == 1 {
		return run[0].mistyped || run[0].over
	}
	first, last := run[0], run[len(run)-1]
	if len(run) == 2 && strings.EqualFold(first.name(), last.name()) && s.family != mirror && !s.opensWithHole {
		return false
	}
	if s.family != numbers || len(run) > 4 || slices.ContainsFunc(run[1:], func(m mention) bool { return m.join <= spacedLink }) {
		return true
	}
	// Unlinked numbers are a jump before a remark or after a colon: "5 17 (forced)", "Last: 29 17", not "3:25 min".
	leads := s.opensWithHole && first.start <= s.tokens[min(1, len(s.tokens)-1)].start
	afterColon := last.end == s.tokens[len(s.tokens)-1].end && strings.Contains(s.text[:run[len(run)-2].start], ": ")
	return (leads || afterColon) && last.join != symbol
}

// scattered finds a jump whose holes have words between them, as in "d2 goes to d4" or "5 ot 17".
func (s scan) scattered() []mention {
	found := slices.Concat(s.runs()...)
	switch {
	case len(found) < 2 || found[0].name() == found[len(found)-1].name():
		return nil
	case s.family != coordinates:
		last := found[len(found)-1]
		if !s.opensWithHole || strings.ContainsFunc(s.text[last.end:], unicode.IsLetter) || s.count(aside) > 1 {
			return nil
		}
	}
	for i := 1; i < len(found); i++ {
		if found[i].join == lineEnd {
			found[i].join = spacedLink
		}
	}
	return found
}

func (s scan) count(of role) int {
	n := 0
	for _, r := range s.roles {
		if r == of {
			n++
		}
	}
	return n
}
