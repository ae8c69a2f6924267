package puzzle

import (
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"marbles/game/internal/seeded"
	"marbles/game/solitaire"
)

func heart(t testing.TB) solitaire.Puzzle {
	return must(Titled(setUp(t, "board=english vacate=d4 figure=c3,e3,b4,d4,f4,c5,e5,d6"), `Zoë's *"心"* 1`))
}

func drawPuzzle(t *rapid.T) solitaire.Puzzle {
	b := rapid.SampledFrom(solitaire.Boards()).Draw(t, "board")
	if rapid.Bool().Draw(t, "carved") {
		var cells []solitaire.Cell
		for _, n := range rapid.SliceOfN(rapid.IntRange(0, 224), 1, 225).Draw(t, "cells") {
			cells = append(cells, solitaire.Cell{Col: n % 15, Row: n / 15})
		}
		b, _, _ = solitaire.Carve(solitaire.Grid(rapid.IntRange(0, 1).Draw(t, "grid")), cells)
	}
	holes := rapid.SliceOf(rapid.SampledFrom(slices.Collect(b.Full().Holes())))
	p := solitaire.Puzzle{Board: b, Start: solitaire.PositionOf(holes.Draw(t, "start")...)}
	return must(Titled(p.WithFinish(solitaire.PositionOf(holes.Draw(t, "finish")...)), rapid.StringN(0, mostTitle, -1).Filter(fitTitle).Draw(t, "title")))
}

func TestASharedPuzzleSurvivesWrappingAndQuoting(t *testing.T) {
	seeded.Check(t, func(t *rapid.T) {
		p := drawPuzzle(t)
		line := Share(p)
		require.NotContains(t, line, "\n")
		text, joint := "", rapid.SampledFrom([]string{"\n", "\r\n> > ", "-\n  ", "=\r\n", "\u200b", "`\n`"}).Draw(t, "joint")
		for part := range slices.Chunk([]rune(line), rapid.IntRange(1, 80).Draw(t, "width")) {
			text += joint + string(part)
		}
		for _, text := range []string{line, "Try this one!\n```" + text + "```\nLove, Ann", strings.ToLower(line)} {
			got, err := ReadShared(text)
			require.NoError(t, err)
			require.Equal(t, solitaire.Setup{Puzzle: p}.String(), solitaire.Setup{Puzzle: got}.String())
		}
	})
}

func TestATitleSurvivesASetUpLine(t *testing.T) {
	seeded.Check(t, func(t *rapid.T) {
		title := rapid.StringN(0, mostTitle, -1).Filter(fitTitle).Draw(t, "title")
		s, err := solitaire.ParseSetup(solitaire.Setup{Puzzle: must(Titled(solitaire.Classics()[0], title))}.String())
		require.NoError(t, err)
		require.Equal(t, title, Title(s.Name))
	})
	for _, title := range []string{strings.Repeat("心", mostTitle+1), "two\nlines", "\u202eeltit", "\xff"} {
		_, err := Titled(heart(t), title)
		require.Error(t, err, title)
	}
	for _, name := range []string{"ladder-3", "own-%", "own-a%0Ab"} {
		assert.Empty(t, Title(name), name)
	}
}

// Lines that were shared must read the same for ever.
func TestTheSampleLineIsReadAndWritten(t *testing.T) {
	const line = `Marbles puzzle "Zoë's *"心"* 1": MRBL1AAUGK3THNRUXG2AKLJX4HKZHOMQCUIXFX6BSEKRAGEFFKVLXOV3HKV2XAEF7SC3L`
	assert.Equal(t, line, Share(heart(t)))
	assert.Equal(t, heart(t), must(ReadShared(line)))
}

func TestALineThatIsNotWholeSaysWhy(t *testing.T) {
	line := Share(heart(t))
	for n := strings.Index(line, codeMark) + len(codeMark) + 1; n < len(line)-1; n++ {
		for _, text := range []string{line[:n], line[:n] + map[bool]string{true: "B", false: "A"}[line[n] == 'A'] + line[n+1:]} {
			_, err := ReadShared(text)
			require.Equal(t, Garbled, err, text)
		}
	}
	for text, want := range map[string]error{
		strings.Replace(line, "MRBL1", "MRBL2", 1): NewerShare,
		"":                   NotShared,
		"Mr Blue: d2-d4":     NotShared,
		"Mr B L\n1. d2-d4":   NotShared,
		"Mr B. L. 2nd d2-d4": NotShared,
	} {
		_, err := ReadShared(text)
		assert.Equal(t, want, err, text)
	}
}

func FuzzWhatIsReadCanBeSharedAgain(f *testing.F) {
	f.Add(Share(heart(f)))
	f.Fuzz(func(t *testing.T, text string) {
		if p, err := ReadShared(text); err == nil {
			require.Equal(t, p, must(ReadShared(Share(p))))
		}
	})
}
