package notation

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"marbles/game/internal/seeded"
	"marbles/game/solitaire"
	"marbles/game/solitaire/notation/internal/form"
	"marbles/game/solitaire/notation/internal/lex"
)

// A writer is one way to write a game: some lines above, and then a piece of text for each jump.
type writer struct {
	// boards is those it suits, if not the traditional ones.
	boards []*solitaire.Board
	above  func(p solitaire.Puzzle, jumps int) string
	jump   func(b *solitaire.Board, j solitaire.Jump, after solitaire.Position) string
}

// pattern writes a jump by filling in F, O and T with its holes, and W with its direction.
func pattern(text string, name func(*solitaire.Board, solitaire.Hole) string, boards ...*solitaire.Board) writer {
	return writer{boards: boards, jump: func(b *solitaire.Board, j solitaire.Jump, _ solitaire.Position) string {
		from, over := b.Cell(j.From), b.Cell(j.Over)
		down, right := over.Row-from.Row, over.Col-from.Col
		if b.Grid() == solitaire.Triangular && down != 0 {
			right = 2*right - down
		}
		way := strings.Trim([]string{"up", "", "down"}[down+1]+"-"+[]string{"left", "", "right"}[right+1], "-")
		return strings.NewReplacer("$F", name(b, j.From), "$O", name(b, j.Over), "$T", name(b, j.To), "$W", way).Replace(text)
	}}
}

func in(f Form) func(*solitaire.Board, solitaire.Hole) string {
	return func(b *solitaire.Board, h solitaire.Hole) string { return nameIn(f, b, h) }
}

// asPair formats a hole's column and row, counted from first.
func asPair(format string, first int) func(*solitaire.Board, solitaire.Hole) string {
	return func(b *solitaire.Board, h solitaire.Hole) string {
		return fmt.Sprintf(format, b.Cell(h).Col+first, b.Cell(h).Row+first)
	}
}

// drawn is a diagram in the symbols for a marble, an empty hole and no hole.
func drawn(b *solitaire.Board, p solitaire.Position, symbols []string, gap string) string {
	cols, rows := b.Size()
	var text string
	for row := range rows {
		cells := slices.Repeat(symbols[2:], cols)
		for col := range cols {
			if h, ok := b.At(solitaire.Cell{Col: col, Row: row}); ok {
				if cells[col] = symbols[1]; p.Has(h) {
					cells[col] = symbols[0]
				}
			}
		}
		text += strings.Join(cells, gap) + "\n"
	}
	return text
}

var symbolSets = [][]string{{"o", ".", " "}, {"X", "0", "-"}, {"1", "0", " "}, {"1", "0", "2"}, {"●", "○", " "}, {"*", "_", "#"}}

func withDiagrams(w writer, symbols []string, gap string) writer {
	return writer{
		above: func(p solitaire.Puzzle, _ int) string { return drawn(p.Board, p.Start, symbols, gap) },
		jump: func(b *solitaire.Board, j solitaire.Jump, after solitaire.Position) string {
			return w.jump(b, j, after) + "\n" + drawn(b, after, symbols, gap)
		},
	}
}

func under(heading string, w writer) writer {
	w.above = func(solitaire.Puzzle, int) string { return heading }
	return w
}

const upsideDownKey = "15\n13 14\n10 11 12\n6 7 8 9\n1 2 3 4 5"

func fromTheBottom(_ *solitaire.Board, h solitaire.Hole) string {
	return strings.Fields(upsideDownKey)[h]
}

func writers() []writer {
	triangle, number := solitaire.Boards()[1], in(NumbersFrom1)
	square := slices.DeleteFunc(solitaire.Boards()[:solitaire.Traditional], func(b *solitaire.Board) bool { return b.Grid() != solitaire.Square })
	save := pattern("MOVE    :7:$F-$T", asPair("%d,%d", 0), square...)
	save.above = func(p solitaire.Puzzle, jumps int) string {
		cols, rows := p.Board.Size()
		desc := strings.ReplaceAll(drawn(p.Board, p.Start, []string{"P", "H", "O"}, ""), "\n", "")
		return fmt.Sprintf("SAVEFILE:41:Simon Tatham's Portable Puzzle Collection\nGAME    :4:Pegs\nCPARAMS :8:%dx%dcross\nDESC    :%d:%s\nNSTATES :2:%d\nSTATEPOS:2:%[5]d",
			cols, rows, len(desc), desc, jumps+1)
	}
	return []writer{
		pattern("$F-$T", in(Coordinates)), pattern("$F $T", in(NumbersFrom0)), pattern("$F*$T", in(TwoDigits)),
		pattern("$F$T", in(MirrorLetters), solitaire.English()),
		pattern("$F -> $T", asPair("(%d, %d)", 0)), pattern("$F to $T take $O", asPair("(%d,%d)", 1)), pattern("$F $T", asPair("%[2]d %[1]d", 1)),
		pattern("From $F to $T.", asPair("row %[2]d, column %[1]d", 1)),
		pattern("($F, $W)", asPair("%d, %d", 1)), pattern("$F $W", in(Coordinates)), pattern("Peg $F goes $W", number),
		pattern("$F over $O into space $T", number), pattern("Peg $F jumps peg $O to hole $T", number),
		pattern("Move the marble in position $F to position $T.", number), pattern("The one on $F hops across $O and rests on $T.", in(Coordinates)),
		pattern("$F over $O", number),
		pattern("$F over $O to $T", func(_ *solitaire.Board, h solitaire.Hole) string { return fmt.Sprintf("%X", h+1) }, triangle),
		pattern("$F to $T", func(b *solitaire.Board, h solitaire.Hole) string {
			return fmt.Sprintf("%c%d", 'A'+b.Cell(h).Row, b.Cell(h).Col+1)
		}, triangle),
		pattern("$F $O $T", asPair("%[2]d0%[1]d", 0), square...),
		pattern("$F-$T", asPair("r%[2]dc%[1]d", 1)), pattern("$W from $F", in(Coordinates)), pattern("$F $W", asPair("x=%d y=%d", 0)),
		pattern("Jump $O with $F into $T.", number), pattern("$T <- $F", in(Coordinates)), pattern("$F,$T,$O", number),
		pattern("$F jumps $O", asPair("[%[2]d][%[1]d]", 0)), pattern("Przesuń $F na pole $T", number),
		under("to;over;from", pattern("$T;$O;$F", number)), under(upsideDownKey, pattern("$F-$T", fromTheBottom, triangle)),
		save,
		withDiagrams(pattern("$F to $T", number), symbolSets[2], " "), withDiagrams(pattern("$F-$T", in(Coordinates)), symbolSets[1], ""),
		withDiagrams(pattern("", number), symbolSets[0], " "), withDiagrams(pattern("", number), symbolSets[3], ", "),
	}
}

// drawGame plays until no jump is left, or for so long at least that chance does not make it a game in another form.
func (w writer) drawGame(t *rapid.T) (want List, pieces []string) {
	boards := w.boards
	if boards == nil {
		boards = solitaire.Boards()[:solitaire.Traditional]
	}
	b := rapid.SampledFrom(boards).Draw(t, "board")
	want.Setup.Puzzle = b.Vacated(drawHole(t, b))
	want.Jumps = drawJumps(t, want.Setup.Puzzle, 6)
	for i, j := range want.Jumps {
		pieces = append(pieces, w.jump(b, j, want.Setup.Start.After(want.Jumps[:i+1]...)))
	}
	return want, pieces
}

func (w writer) text(want List, pieces []string) string {
	if w.above != nil {
		return w.above(want.Setup.Puzzle, len(want.Jumps)) + "\n" + strings.Join(pieces, "\n")
	}
	return strings.Join(pieces, "\n")
}

// checkWriters shares each run of a property among a few writers, to stay quick.
func checkWriters(t *testing.T, property func(*rapid.T, writer)) {
	for few := range slices.Chunk(writers(), 6) {
		seeded.Check(t, func(t *rapid.T) {
			property(t, rapid.SampledFrom(few).Draw(t, "writer"))
		})
	}
}

func TestAnyGameInAnyFormReadsBackTheSame(t *testing.T) {
	checkWriters(t, func(t *rapid.T, w writer) {
		want, pieces := w.drawGame(t)
		text := rapid.SampledFrom([]string{"", "Solitaire\n\n"}).Draw(t, "title") + w.text(want, pieces)
		got, err := Read([]byte(text), Given{Board: want.Setup.Board})
		require.NoError(t, err, text)
		assert.True(t, slices.ContainsFunc(append(got.Others, got), want.mirrors), text)
		assert.Empty(t, got.Remarks, text)
	})
}

func TestEveryWayOfNamingHolesHasAWriter(t *testing.T) {
	read, tried := map[string]bool{}, map[string]bool{string(Diagrams): true}
	for _, w := range writers() {
		example := rapid.Custom(func(t *rapid.T) string { return w.text(w.drawGame(t)) })
		for seed := range 3 {
			text := example.Example(seed)
			if l, err := Read([]byte(text), Given{}); err == nil {
				read[string(l.Form)] = true
			}
			for candidates := range form.Candidates(lex.Split(strings.Split(text, "\n")), strings.Fields(upsideDownKey), 100) {
				for _, n := range candidates[0].Namings {
					tried[n.Form] = true
				}
			}
		}
	}
	assert.Equal(t, tried, read)
}

func TestADeletedOrGarbledJumpIsNeverPassedOverInSilence(t *testing.T) {
	checkWriters(t, func(t *rapid.T, w writer) {
		want, pieces := w.drawGame(t)
		n := rapid.IntRange(0, len(pieces)-1).Draw(t, "jump")
		piece, least := []rune(pieces[n]), len(pieces)
		if rapid.IntRange(0, 3).Draw(t, "harm") == 0 {
			pieces[n], least = "", least-1
		} else {
			at := rapid.IntRange(0, len(piece)-1).Draw(t, "at")
			slip := rapid.SampledFrom([]string{"", "d", "q", "3", "0", "?", " "}).Draw(t, "slip")
			pieces[n] = string(piece[:at]) + slip + string(piece[at+rapid.IntRange(0, 1).Draw(t, "replaced"):])
		}
		// What is read is always legal, so it is enough that no jump of the text is missing from it.
		text := w.text(want, pieces)
		if got, err := Read([]byte(text), Given{Board: want.Setup.Board}); err == nil && len(got.Remarks)+got.Rest == 0 {
			assert.GreaterOrEqual(t, len(got.Jumps), least, text)
		}
	})
}

func TestAGarbledLastJumpIsReportedAlthoughItBeginsUnlikeTheOneAbove(t *testing.T) {
	l, err := Read([]byte("up-right from a3\nleft from c3\ndown-right from ad"), Given{})
	require.NoError(t, err)
	assert.Equal(t, []Remark{{3, "down-right from ad"}}, l.Remarks)
}

func TestARunOfDiagramsMayGoBackwards(t *testing.T) {
	seeded.Check(t, func(t *rapid.T) {
		w := withDiagrams(pattern("", in(Coordinates)), rapid.SampledFrom(symbolSets[1:]).Draw(t, "symbols"), " ")
		want, pieces := w.drawGame(t)
		slices.Reverse(pieces)
		got, err := Read([]byte(strings.Join(pieces, "")+w.above(want.Setup.Puzzle, 0)), Given{})
		require.NoError(t, err)
		assert.Equal(t, []any{want.Setup.Board.Name(), want.Setup.Start, want.Jumps}, []any{got.Setup.Board.Name(), got.Setup.Start, got.Jumps})
	})
}

func TestARunOfDiagramsMayBeNumbered(t *testing.T) {
	seeded.Check(t, func(t *rapid.T) {
		w := withDiagrams(pattern("", in(Coordinates)), symbolSets[2], " ")
		want, pieces := w.drawGame(t)
		text := "0\n" + w.above(want.Setup.Puzzle, 0)
		for i, diagram := range pieces {
			text += fmt.Sprint(i+1, diagram)
		}
		got, err := Read([]byte(text), Given{})
		require.NoError(t, err, text)
		assert.Equal(t, want.Jumps, got.Jumps, text)
	})
}

func TestADiagramsNumberIsNotTheTipOfATriangle(t *testing.T) {
	l, err := Read([]byte("16\n010\n000\n1110010\n1100010\n1100101\n100\n111\n17\n010\n000\n1110000\n1100000\n1100111\n100\n111"), Given{})
	require.NoError(t, err)
	assert.Equal(t, "f3-f5", jumpNames(l))
}

func TestARunOfDiagramsMayStandSideBySide(t *testing.T) {
	seeded.Check(t, func(t *rapid.T) {
		symbols, gap := rapid.SampledFrom(symbolSets).Draw(t, "symbols"), rapid.SampledFrom([]string{"   ", " | ", " -> "}).Draw(t, "gap")
		w := withDiagrams(pattern("", in(Coordinates)), symbols, " ")
		want, pieces := w.drawGame(t)
		var text string
		for across := range slices.Chunk(append([]string{w.above(want.Setup.Puzzle, 0)}, pieces...), rapid.IntRange(2, 8).Draw(t, "across")) {
			_, height := want.Setup.Board.Size()
			for row := range height {
				var parts []string
				for _, diagram := range across {
					parts = append(parts, strings.Split(strings.Trim(diagram, "\n"), "\n")[row])
				}
				text += strings.Join(parts, gap) + "\n"
			}
			text += "\n"
		}
		got, err := Read([]byte(text), Given{})
		require.NoError(t, err, text)
		assert.Equal(t, []any{want.Setup.Start, want.Jumps}, []any{got.Setup.Start, got.Jumps}, text)
	})
}

func TestTheDamagedRowOfADiagramIsNamed(t *testing.T) {
	seeded.Check(t, func(t *rapid.T) {
		b := rapid.SampledFrom(solitaire.Boards()[:2]).Draw(t, "board")
		p := b.Vacated(drawHole(t, b))
		rows := strings.Split(drawn(b, p.Start.After(drawJumps(t, p, 6)...), symbolSets[0], " "), "\n")
		n := rapid.IntRange(1, len(rows)-2).Draw(t, "row")
		row := strings.TrimSpace(rows[n])
		rows[n] = rapid.SampledFrom([]string{row + " o", row[2:], "q" + row[1:]}).Draw(t, "damage")
		if rest := strings.Join(slices.Concat(rows[:n], rows[n+1:]), ""); min(strings.Count(rest, "o"), strings.Count(rest, ".")) < 3 {
			t.Skip("a symbol that is this rare may be the damage")
		}
		text := strings.Join(rows, "\n")
		_, err := Read([]byte(text), Given{})
		assert.Equal(t, &HeaderError{Line: n + 1, Err: WrongRow}, err, text)
	})
}

func TestAnyPositionReadsBackFromItsDiagram(t *testing.T) {
	seeded.Check(t, func(t *rapid.T) {
		b := rapid.SampledFrom(solitaire.Boards()).Draw(t, "board")
		at := solitaire.PositionOf(drawHole(t, b))
		for range rapid.IntRange(0, b.Holes()).Draw(t, "marbles") {
			at = at.With(drawHole(t, b))
		}
		symbols := rapid.SampledFrom(symbolSets).Draw(t, "symbols")
		text := drawn(b, at, symbols, rapid.SampledFrom([]string{"", " ", "\t", " | "}).Draw(t, "gap"))
		got, err := Read([]byte("Stuck! "+symbols[0]+" = marble\n"+text), Given{})
		require.NoError(t, err, text)
		assert.Equal(t, []any{b.Name(), at, Diagrams}, []any{got.Setup.Board.Name(), got.End(), got.Form}, text)
		assert.Empty(t, got.Others, text)

		// With no key it is still the first reading, unless one marble looks like one vacancy.
		got, err = Read([]byte("Stuck!\n"+text), Given{})
		require.NoError(t, err, text)
		if at.Count() == 1 {
			assert.Equal(t, b.Full().Without(got.Setup.Vacancy()), got.End(), text)
			assert.True(t, at.Has(got.Setup.Vacancy()), text)
		} else {
			assert.Equal(t, at, got.End(), text)
		}
	})
}

func TestAnyPositionThatWeWriteReadsBackTheSame(t *testing.T) {
	seeded.Check(t, func(t *rapid.T) {
		p := drawPuzzle(t)
		switch rapid.IntRange(0, 3).Draw(t, "kind") {
		case 0:
			p = p.WithFinish(p.Finish().With(drawHole(t, p.Board)).With(drawHole(t, p.Board)))
		case 1:
			b := rapid.SampledFrom(solitaire.Boards()).Draw(t, "board")
			p = b.Vacated(drawHole(t, b))
		}
		at := p.Start.After(drawJumps(t, p, 0)...)
		text := WritePosition(p, at)
		got, err := Read([]byte(text), Given{})
		require.NoError(t, err, text)
		p.Start = at
		assert.Equal(t, p.Key(), got.Setup.Key(), text)
		assert.Equal(t, List{Setup: got.Setup, Form: Diagrams, Marble: "o"}, got, text)
	})
}
