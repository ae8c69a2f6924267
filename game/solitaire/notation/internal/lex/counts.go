package lex

import (
	"strconv"
	"strings"
)

// markCounts marks the numbers that seem to name no hole. It may be wrong, so the forms also read a text with them in.
func (t *Text) markCounts() {
	var lineStarts, listed []int
	label, earlier, name := -1, -1, -1
	for i, token := range t.Tokens {
		if token.Kind == Number {
			if !token.InProse {
				listed = append(listed, i)
			}
			if t.opensLine(i) && (token.Text == "1" || !t.isAmount(i)) && !IsYear(token.Text) {
				lineStarts = append(lineStarts, i)
				if earlier >= 0 && t.opensLine(earlier) && !t.opensLine(label) && t.value(i) == t.value(earlier)+1 && t.isLabel(i, earlier, name) {
					t.Tokens[label].Counts, label = false, earlier // it only seemed to carry on the count
				}
			}
			if t.isLabel(i, label, name) {
				t.Tokens[i].Counts, label, earlier = true, i, label
			}
		}
		if token.IsName() {
			name = i
		}
	}
	if unmarked := label < 0 || t.opensLine(label) && t.markOf(label) == 0; unmarked && t.isColumn(lineStarts) {
		for _, i := range lineStarts {
			t.Tokens[i].Counts = true
		}
	}
	for i, token := range t.Tokens {
		t.Tokens[i].Counts = token.Counts || token.Kind == Number && t.isCount(i)
	}
	if label < 0 && (len(lineStarts) < 2 || !t.Tokens[lineStarts[1]].Counts) {
		t.markEveryFew(listed)
	}
}

// reach bounds what is read again for each number, so that no text takes more than linear time.
const reach = 16

func (t *Text) value(i int) int {
	text := t.At(i).Text
	n, _ := strconv.Atoi(text[:min(len(text), reach)])
	return n
}

// isCount spots the numbers of "31 jumps in 18 moves", "Step 3:" and "Page 1 of 2". A move has one label, so the 5 of "1. Move 5 - 17" is none.
func (t *Text) isCount(i int) bool {
	before, after := t.At(i-1), t.At(i+1)
	if before.IsName() && before.Kind != Letters && after.IsName() || t.IsLinked(i, -1) {
		return false
	}
	if before.Text == "of" && t.At(i-2).Counts {
		return true
	}
	if verb, ok := counters[strings.ToLower(before.Text)]; ok && t.Tokens[i].Gap < LineEnd {
		if t.markOf(i) == ':' && !t.isGlued(i) {
			return true
		}
		if t.isHeaded(i) || verb && t.At(i-2).Counts && before.Gap != LineEnd {
			return false
		}
		rest := t.Source[t.Tokens[i].End():]
		isDashed := strings.HasPrefix(rest, " - ") && (after.Kind != Number || t.At(i+2).Gap < Stop && t.At(i+2).Kind != Filler)
		return isDashed || !t.IsLinked(i, 1) && (!verb || after.Gap > Comma && !strings.HasPrefix(rest, ";") || after.Text == "of")
	}
	return t.isAmount(i)
}

// isAmount reports whether a unit follows number i, as in "31 jumps", "1 peg" and "33-hole".
func (t *Text) isAmount(i int) bool {
	after := t.At(i + 1)
	unit := strings.ToLower(after.Text)
	if after.Kind == Filler && (t.value(i) == 1 || after.Gap == Tight) {
		unit += "s"
	}
	verb, ok := units[unit]
	beyond := t.At(i + 2)
	return ok && (after.Gap == Space || after.Gap == Tight && !verb) && (!verb || beyond.Gap > Space && !strings.HasPrefix(t.Source[after.End():], " #") || beyond.Text == "in")
}
