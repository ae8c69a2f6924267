package lex

import "strings"

// opensLine reports whether number i stands where a move's would. The 1 of (1, 3) does not.
func (t *Text) opensLine(i int) bool {
	token, before := t.Tokens[i], t.At(i-1)
	if before.Line == token.Line && (before.Gap != LineEnd || before.Kind != Filler && (token.Text != "1" || !t.isHeaded(i))) {
		return false
	}
	return !strings.ContainsAny(t.Source[max(token.Start-1, 0):token.Start], "([") || t.markOf(i) != 0
}

// isHeaded reports whether token i begins a list on its heading's line, as in "Solution: 5 17".
func (t *Text) isHeaded(i int) bool {
	before := t.At(i - 1)
	return before.Kind == Word && strings.HasPrefix(t.Source[before.End():], ":") && t.At(t.nextName(i)).Line == before.Line
}

// markOf is the mark that token i bears as a move's number does, or 0. The brackets of (5, 2) and [5][2] are none,
// nor is a # that the next number has too.
func (t *Text) markOf(i int) byte {
	token := t.Tokens[i]
	rest := t.Source[token.End():]
	if rest == "" || !strings.ContainsAny(rest[:1], ".:)]") {
		if t.isAfterHash(i) && !t.isAfterHash(t.nextName(i)) {
			return '#'
		}
		return 0
	}
	if rest[0] == ')' || rest[0] == ']' {
		if strings.HasPrefix(rest, "][") || strings.HasSuffix(t.Source[:token.Start], "][") {
			return 0
		}
		before := t.Source[max(token.Start-reach, 0):token.Start]
		if n := strings.LastIndexAny(before, "()[]\n"); n >= 0 && n < len(before)-1 && strings.ContainsAny(before[n:n+1], "([") {
			return 0
		}
	}
	return rest[0]
}

func (t *Text) isAfterHash(i int) bool { return strings.HasSuffix(t.Source[:t.At(i).Start], "#") }

// isGlued reports whether number i and the next may be a jump such as 5:17, rather than a label and a hole.
func (t *Text) isGlued(i int) bool {
	after := t.At(i + 1)
	return after.Kind == Number && after.Gap == Symbol && !t.leadsAJump(i)
}

// isLabel spots a move's number by its mark, as in "3. 5 17", or by the jump after it, as in "3 5-17".
// label and name are the last tokens of those kinds before it, or -1.
func (t *Text) isLabel(i, label, name int) bool {
	mark, after := t.markOf(i), t.At(i+1)
	alike := label < 0 || mark == t.markOf(label)
	step := t.value(i) - t.value(label)
	inTurn := label < 0 && step <= 1 || label >= 0 && (step == 1 || step == 2 && after.Gap != LineEnd) // one may be mistyped
	if t.opensLine(i) {
		if t.At(i-1).Kind >= To || i == label+1 && label >= 0 && mark != 0 && after.Gap == Symbol {
			return false // the line before has left a jump open
		}
		inColumn := after.Line == t.Tokens[i].Line && (label < 0 || t.opensLine(label))
		if glued := t.isGlued(i); mark != 0 && (!glued || t.At(i+2).Gap != LineEnd) {
			return inTurn || alike && inColumn && (!glued || label >= 0)
		}
		return t.leadsAJump(i) && (inTurn && (label >= 0 || inColumn) || inColumn && label >= 0) || after.IsName() && after.Kind != Number && inColumn && t.IsLinked(i+1, 1)
	}
	// Within a line it must carry on the count, or begin it after a heading, and not hang on the name before.
	endsASentence := mark == '.' && t.value(i+1) == t.value(label)+1 && t.markOf(i+1) == mark && !t.isGlued(i+1) // and the label is next
	if !inTurn || !alike || mark == 0 && !t.leadsAJump(i) || endsASentence {
		return false
	}
	if label < 0 {
		return t.Tokens[i].Gap >= Comma && name != i-1 && (mark != 0 || after.Gap != Comma && t.At(t.nextName(i)).Line == t.Tokens[i].Line)
	}
	tie, _ := t.Between(name, i)
	return i > label+2 && (tie > Symbol || mark == ')' || mark == ']' || mark == '#')
}

// leadsAJump reports whether the two names after token i are linked, and more firmly than it is to them.
func (t *Text) leadsAJump(i int) bool {
	from := t.nextName(i)
	to := t.nextName(from)
	if from < 0 || to < 0 {
		return false
	}
	outer, _ := t.Between(i, from)
	inner, _ := t.Between(from, to)
	return inner <= Linked && outer > inner
}

// nextName is the name that follows token i closely, or -1.
func (t *Text) nextName(i int) int {
	for n := i + 1; n <= i+3 && i >= 0; n++ {
		if t.At(n).IsName() {
			return n
		}
	}
	return -1
}

// isColumn reports whether most of the numbers that open lines count up, or the only one could begin a count.
func (t *Text) isColumn(lineStarts []int) bool {
	steps, begins := 0, false
	for n, i := range lineStarts {
		if n > 0 && t.value(i) == t.value(lineStarts[n-1])+1 {
			steps++
		}
		from := t.nextName(i)
		begins = begins || t.value(i) <= 1 && t.At(from).Line == t.Tokens[i].Line && t.At(from+1).Gap != LineEnd && (len(lineStarts) > 1 || !t.IsLinked(i, 1))
	}
	return 2*steps+1 >= len(lineStarts) && (steps > 2 || begins)
}

// markEveryFew marks the counter of a list that nothing lays out, in which every third to seventh number counts up from 1.
func (t *Text) markEveryFew(numbers []int) {
	longest, size := 2, 0
	for n := 3; n <= 7; n++ {
		moves := 0
		for moves*n < len(numbers) && t.value(numbers[moves*n]) == moves+1 {
			moves++
		}
		if moves > longest {
			longest, size = moves, n
		}
	}
	for n := 0; n < longest && size > 0; n++ {
		t.Tokens[numbers[n*size]].Counts = true
	}
}
