package form

import (
	"strings"
	"unicode"

	"marbles/game/solitaire"
	"marbles/game/solitaire/notation/internal/lex"
)

// directions reads a hole and the way that its marble goes: "d2 down", "(4, 6, UP)", "d2D", "left from f4".
func directions(c Candidate) []Candidate {
	holes, source := withoutWays(c.Holes), c.Text.Source
	after, before, lone := make([][]way, len(holes)), make([][]way, len(holes)), make([][]way, len(holes))
	for i, m := range holes {
		start, end, tie := 0, len(source), m.Tie
		if i > 0 {
			start = holes[i-1].End
		}
		if i+1 < len(holes) {
			end, tie = holes[i+1].Start, min(tie, holes[i+1].Tie)
		}
		start += strings.LastIndexByte(source[start:m.Start], '\n') + 1
		if after[i] = waysIn(source, m.End, end, false); m.Start-start <= reach {
			before[i] = waysIn(source, start, m.Start, true)
		}
		// Among jumps that name their landing, an arrow or a letter is no direction, and "12 left" counts the marbles.
		isCount := unicode.IsDigit(rune(m.Name[0])) && strings.HasPrefix(source[m.End:], " left")
		if tie > lex.Said && len(after[i]) > 0 && after[i][0].spelt && !isCount {
			lone[i] = after[i]
		}
	}
	var found []Candidate
	add := func(ways [][]way, down, least int) {
		if all := withLandings(holes, ways, down); len(all)-len(holes) > least {
			found = append(found, c.with(all))
			found[len(found)-1].Rare = c.Rare || down < 0
		}
	}
	most := 2 * len(holes) / 3
	if add(after, 1, most); len(found) == 0 {
		add(lone, 1, 0)
	}
	add(after, -1, most) // rows may count from the bottom
	add(before, 1, most)
	return found
}

// withoutWays mends the slips that are only directions, as in d2D and d2-D.
func withoutWays(all []Mention) []Mention {
	var holes []Mention
	for _, m := range all {
		name := strings.TrimRightFunc(m.Name, unicode.IsLetter)
		if _, ok := compass[strings.ToLower(m.Name[len(name):])]; ok && m.Slip {
			m.Name, m.End, m.Slip = name, m.Start+len(name), false
		}
		if m.Name != "" {
			holes = append(holes, m)
		}
	}
	return holes
}

// withLandings follows each hole with those that its ways lead to.
func withLandings(holes []Mention, ways [][]way, down int) []Mention {
	var all []Mention
	for i, m := range holes {
		if len(ways[i]) > 0 {
			m.Tie, m.Over = max(m.Tie, lex.Stop), false
		}
		if amidJumps := i > 0 && i+1 < len(holes) && len(ways[i-1]) > 0 && holes[i-1].Line == holes[i+1].Line; amidJumps && len(ways[i]) == 0 {
			m.Loose = false // it has lost its direction
		}
		all = append(all, m)
		for _, w := range ways[i] {
			all = append(all, Mention{Start: w.start, End: w.end, Line: m.Line, InProse: m.InProse, Loose: m.Loose, Worded: m.Worded || w.worded, Place: towards(w.Col, down*w.Row)})
		}
	}
	return all
}

func towards(right, down int) func(*solitaire.Board, []solitaire.Hole) solitaire.Hole {
	return func(b *solitaire.Board, before []solitaire.Hole) solitaire.Hole {
		if len(before) == 0 || before[len(before)-1] == solitaire.NoHole {
			return solitaire.NoHole
		}
		c, cols := b.Cell(before[len(before)-1]), 2*right
		if b.Grid() == solitaire.Triangular && right != 0 && down != 0 {
			cols = right + down // its columns slant
		}
		return holeAt(b, c.Col+cols, c.Row+2*down)
	}
}
