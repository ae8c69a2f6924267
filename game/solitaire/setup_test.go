package solitaire

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"marbles/game/internal/seeded"
)

const crossID = "7x7:OOPPPOOOOPPPOOPPPPPPPPPPHPPPPPPPPPPOOPPPOOOOPPPOO"

func TestAPegsIDInTheShapeOfANamedBoardIsPlayedOnIt(t *testing.T) {
	for _, id := range []string{crossID, strings.ToLower(crossID), strings.Replace(crossID, ":", "cross: ", 1) + "\n"} {
		p, err := ParsePegsID(id)
		require.NoError(t, err)
		assert.Equal(t, Puzzle{Board: English(), Start: Classics()[0].Start, Goal: NoHole}, p)
	}
}

func TestAnyOtherPegsIDMakesABoardOfItsOwnShape(t *testing.T) {
	p, err := ParsePegsID("4x2:OPPH" + "PHOO")
	require.NoError(t, err)
	assert.Equal(t, "board=4x2:OHHHHHOO marbles=b1,c1,a2 goal=any", p.Key())
	assert.Equal(t, []string{"b1-d1"}, jumpNames(p.Board, p.Board.Jumps(p.Start)))
	_, hasClassic := p.Board.Classic()
	assert.False(t, hasClassic)
}

func TestABadPegsIDSaysWhatIsWrong(t *testing.T) {
	for id, want := range map[string]string{
		"PPH":      "begins with its size",
		"0x3:":     "begins with its size",
		"16x1:P":   "the limit is 15 by 15",
		"3x1:PXH":  `not "X"`,
		"3x1:PP":   "needs 3 letters, and this has 2",
		"3x1:PPHH": "needs 3 letters, and this has 4",
		"2x1:OO":   "no holes",
	} {
		_, err := ParsePegsID(id)
		assert.ErrorContains(t, err, want, id)
	}
}

func TestAnySetupReadsBackTheSame(t *testing.T) {
	seeded.Check(t, func(t *rapid.T) {
		b := rapid.OneOf(rapid.SampledFrom(Boards()), carvedBoards).Draw(t, "board")
		anyHole := rapid.Map(rapid.IntRange(0, b.Holes()-1), func(n int) Hole { return Hole(n) })
		s := Setup{b.Vacated(anyHole.Draw(t, "vacancy")), rapid.Bool().Draw(t, "chains")}
		if rapid.Bool().Draw(t, "scattered") {
			s.Start = PositionOf(rapid.SliceOf(anyHole).Draw(t, "marbles")...)
		}
		s.Puzzle = s.WithFinish(PositionOf(rapid.SliceOfN(anyHole, 0, 4).Draw(t, "finish")...))
		s.Name = rapid.SampledFrom([]string{"", "pattern-plus"}).Draw(t, "name")
		got, err := ParseSetup(s.String())
		require.NoError(t, err)
		assert.Equal(t, s, got)
	})
}

func TestABadSetupSaysWhatIsWrong(t *testing.T) {
	for line, want := range map[string]string{
		"vacate=d4 goal=d4":                             "there is no board",
		"board=english goal=d4":                         "either vacate or marbles",
		"board=english vacate=d4 marbles=d3 goal=d4":    "either vacate or marbles",
		"board=english vacate=a1 goal=d4":               "no hole a1",
		"board=english vacate=d4":                       "goal:",
		"board=english vacate=d4 figure=a1,d4":          "figure: this board has no hole a1",
		"board=english vacate=d4 goal=d4 figure=d3,d4":  "not both",
		"board=tri16x1:H vacate=a1 goal=a1":             "the limit is 15 by 15",
		"board=english vacate=d4 goal=d4 chains=maybe":  "yes or no",
		"board=english vacate=d4 goal=d4 colour=red":    `unknown field "colour"`,
		"board=english vacate=d4 goal=d4 board=diamond": "twice",
	} {
		_, err := ParseSetup(line)
		assert.ErrorContains(t, err, want, line)
	}
}

func requireSetupReadsBack(t *testing.T, s Setup) {
	again, err := ParseSetup(s.String())
	require.NoError(t, err)
	require.Equal(t, s, again)
}

func FuzzAPegsIDThatParsesCanBeStored(f *testing.F) {
	for _, seed := range []string{crossID, "4x2:OPPHPHOO", "1x1random:p", "1x1:H"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, id string) {
		if p, err := ParsePegsID(id); err == nil {
			requireSetupReadsBack(t, Setup{Puzzle: p})
		}
	})
}

func FuzzASetupThatParsesReadsBackTheSame(f *testing.F) {
	for _, seed := range []string{"board=english vacate=d4 goal=d4", "BOARD=3x1:HHH marbles=A1,b1 goal=any chains=yes name=x", "board=tri2x2:HOHH vacate=a1 figure=a1,b2"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, line string) {
		if s, err := ParseSetup(line); err == nil {
			requireSetupReadsBack(t, s)
		}
	})
}
