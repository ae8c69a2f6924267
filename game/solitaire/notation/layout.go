package notation

import (
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"
)

// written is a jump as the text has it. Its names mean nothing until a board and a form are chosen.
type written struct {
	from, over, to string
	first, last    mention
	// chained marks a jump written as the continuation of the one before.
	chained bool
	// broken marks text that names no jump under any board.
	broken bool
}

const maxQuote = 40

// quote is the jump's own text.
func (w written) quote() string {
	text := w.first.name() + "-" + w.last.name()
	if w.first.line == w.last.line {
		text = w.first.line.text[w.first.start:w.last.end]
	}
	if runes := []rune(text); len(runes) > maxQuote {
		return string(runes[:maxQuote]) + "…"
	}
	return text
}

// A layout is one way to group a text's holes into jumps.
type layout struct {
	jumps []written
	// titles numbers the lines that it leaves out.
	titles []int
}

// layouts lists the ways to group the holes, the plainest first.
func layouts(all []mention, f family) []layout {
	var titles []int
	body := all
	for ; len(body) > 0 && body[0].title; body = body[1:] {
		titles = append(titles, body[0].line.number)
	}
	found := groupings(all, f, nil)
	if len(titles) > 0 {
		found = append(found, groupings(body, f, slices.Compact(titles))...)
	}
	return found
}

func groupings(all []mention, f family, titles []int) []layout {
	lists := [][]mention{all}
	if f == numbers {
		if bare, ok := withoutLabels(all); ok {
			lists = [][]mention{bare, all}
		}
	}
	var found []layout
	for _, list := range lists {
		for _, firmness := range cuts(list) {
			groups := group(list, firmness)
			for _, stride := range []int{chain, 2, 3} {
				if stride == chain && firmness == lineEnd {
					continue // that would make one chain of the whole list
				}
				var jumps []written
				for _, g := range groups {
					jumps = append(jumps, jumpsOf(g, stride)...)
				}
				if !slices.ContainsFunc(found, func(l layout) bool { return slices.Equal(l.jumps, jumps) }) {
					found = append(found, layout{jumps, titles})
				}
			}
		}
	}
	return found
}

// cuts lists the loosest joins that might still hold one move together. Where a list ties its
// holes with dashes or arrows, those are believed, so that a missing hole is never made up for.
func cuts(list []mention) []join {
	links := 0
	for _, m := range list {
		if m.join <= spacedLink {
			links++
		}
	}
	if links*4 >= len(list) {
		return []join{spacedLink, tightLink}
	}
	return []join{symbol, space, comma, semicolon, lineEnd}
}

// group splits a list wherever a join is looser than firmness. Lone holes side by side on a line
// go together, as in a list where one dash was typed as a space.
func group(list []mention, firmness join) [][]mention {
	tied := func(i int) bool { return i > 0 && i < len(list) && list[i].join <= firmness }
	lone := func(i int) bool { return !tied(i) && !tied(i+1) }
	var groups [][]mention
	first := 0
	for i := 1; i <= len(list); i++ {
		if i == len(list) || !tied(i) && (!lone(i-1) || !lone(i) || list[i].join == lineEnd) {
			groups, first = append(groups, list[first:i]), i
		}
	}
	return groups
}

// chain is the stride of a group whose every hole is the landing of one jump and the start of the next.
const chain = 0

// jumpsOf reads a group as a chain, as from-to pairs or as from-over-to triples.
func jumpsOf(g []mention, stride int) []written {
	if stride == chain || slices.ContainsFunc(g, func(m mention) bool { return m.over }) {
		return chainOf(g)
	}
	var jumps []written
	for holes := range slices.Chunk(g, stride) {
		w := jumpThrough(holes)
		w.broken = w.broken || len(holes) < stride
		if len(holes) == 3 {
			w.over = holes[1].name()
		}
		jumps = append(jumps, w)
	}
	return jumps
}

func chainOf(g []mention) []written {
	if len(g) == 3 && g[2].over && !g[1].over { // from 5 to 17 over 10
		w := jumpThrough(g)
		w.over, w.to = g[2].name(), g[1].name()
		return []written{w}
	}
	var jumps []written
	for from := 0; from == 0 || from < len(g)-1; {
		to := min(from+1, len(g)-1)
		over := g[to].over && to+1 < len(g)
		if over {
			to++
		}
		w := jumpThrough(g[from : to+1])
		w.chained, w.broken = from > 0, w.broken || to == from || g[to].over || g[from].over
		if over {
			w.over = g[to-1].name()
		}
		jumps, from = append(jumps, w), max(to, 1)
	}
	return jumps
}

func jumpThrough(holes []mention) written {
	first, last := holes[0], holes[len(holes)-1]
	return written{
		from: first.name(), to: last.name(), first: first, last: last,
		broken: slices.ContainsFunc(holes, func(m mention) bool { return m.mistyped }),
	}
}

// withoutLabels drops the numbers that count a list's moves, if it seems to have them.
func withoutLabels(all []mention) ([]mention, bool) {
	if len(all) < 3 {
		return nil, false
	}
	expected, err := strconv.Atoi(all[0].name())
	if err != nil || expected > 1 || all[2].line != all[0].line {
		return nil, false
	}
	mark := markAfter(all[0])
	stop := strings.ContainsAny(mark, ".):]")
	var bare []mention
	labels, inOrder, afterLabel := 0, 0, false
	for i, m := range all {
		n, _ := strconv.Atoi(m.name())
		opensLine := i == 0 || all[i-1].line != m.line
		beforeJump := i+2 < len(all) && all[i+1].join > spacedLink && all[i+2].join <= spacedLink
		inline := n == expected && m.join > spacedLink && (stop || beforeJump)
		if !afterLabel && !m.mistyped && (markAfter(m) == mark && (opensLine || inline) || opensLine && beforeJump) {
			if labels++; n == expected {
				inOrder++
			}
			expected, afterLabel = n+1, true
			continue
		}
		if afterLabel {
			m.join, afterLabel = lineEnd, false
		}
		bare = append(bare, m)
	}
	return bare, len(bare) > 0 && (stop || inOrder > 1 && inOrder*2 > labels || all[1].join > spacedLink && labels == 1)
}

// markAfter is the punctuation that follows a mention, if any.
func markAfter(m mention) string {
	if r, size := utf8.DecodeRuneInString(strings.TrimSpace(m.line.text[m.end:])); size > 0 && !isAlphanumeric(r) {
		return string(r)
	}
	return ""
}
