package notation

import (
	"encoding/json"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/text/encoding/unicode"

	"marbles/game/solitaire"
)

func TestPeoplesFilesAreReadHoweverTheyAreSaved(t *testing.T) {
	var expected map[string]struct {
		Board         string
		Jumps         int
		Result        solitaire.Result
		Left, Marbles []string
		Goal          string
		MayAsk        bool `json:"may_ask"`
	}
	data, err := os.ReadFile("testdata/people/expected.json")
	require.NoError(t, err)
	require.NoError(t, json.Unmarshal(data, &expected))
	require.Len(t, expected, 24)
	for name, want := range expected {
		data, err := os.ReadFile(filepath.Join("testdata/people", name))
		require.NoError(t, err)
		text := string(data)
		replaced := func(old, with string) string { return strings.ReplaceAll(text, old, with) }
		wide, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(replaced("\n", "\r\n"))
		require.NoError(t, err)
		for how, saved := range map[string]string{
			"as it is": text, "UTF-16": wide, "CR": replaced("\n", "\r"), "double spaced": replaced("\n", " \n\n"),
			"indented": "\t" + replaced("\n", "\n\t"), "wide spaces": replaced(" ", "  "), "tabs": replaced(" ", "\t"),
			"hard spaces": replaced(" ", "\u00a0"), "no blank lines": strings.TrimSpace(replaced("\n\n", "\n")),
			"a title": "My 1st win, 25 December\n\n" + text, "a ruled title": "Peg solitaire\n=============\n" + text,
			"numbers around": "Game 3 of 5\n" + text + "\nPage 1 of 2\n", "a footer": text + "\nSolved in 13 moves, 1 peg left.\n",
			"fenced": "```\n" + text + "```\n",
		} {
			l, err := Read([]byte(saved), Given{})
			require.NoError(t, err, "%s, %s", name, how)
			got := []any{l.Setup.Board.Name(), len(l.Jumps), l.Setup.Board.HoleNames(l.End())}
			assert.Equal(t, []any{want.Board, want.Jumps, append(want.Left, want.Marbles...)}, got, "%s, %s", name, how)
			assert.True(t, want.MayAsk || len(l.Others) == 0, "%s, %s", name, how)
			if want.Goal != "" {
				assert.Equal(t, []string{want.Goal}, l.Setup.Board.HoleNames(l.Setup.Finish()), "%s, %s", name, how)
			}
			if want.Jumps > 0 {
				assert.Equal(t, want.Result, l.Setup.Result(l.End()), "%s, %s", name, how)
			}
			if saved == text {
				assert.Empty(t, l.Remarks, name)
			}
		}
	}
}

const (
	triangleStart = "  .\n o o\no o o\no o o o\no o o o o\n"
	triangleNext  = "  o\n . o\n. o o\no o o o\no o o o o\n"
	triangleThird = "  o\n . o\no . .\no o o o\no o o o o\n"
)

func TestOtherSpellingsOfTheSameKindsAreRead(t *testing.T) {
	const english, triangle = "d2-d4, f3-d3, e1-e3", "a3-a1, c3-a3, a1-c3"
	for text, want := range map[string]string{
		"[[3, 1], [3, 3]], [[5, 2], [3, 2]], [[4, 0], [4, 2]]":                                                  english,
		"1) 4 2 4 4\n2) 6 3 4 3\n3) 5 1 5 3":                                                                    english,
		"(3,1) -> (3,3)  pegs left: 31\n(5,2) -> (3,2)  pegs left: 30\n4,0 > 4,2":                               english,
		"down from d2, left from f3, down from e1":                                                              english,
		"d2 down, f3 left, e1 down":                                                                             english,
		"d2D f3L e1D":                                                                                           english,
		"1. d2 ↓\n2. f3 ←\n3. e1 ↓":                                                                             english,
		"d2-d4\nf3 to the left\ne1-e3":                                                                          english,
		"Move(x=3, y=1, SOUTH)\nMove(x=5, y=2, WEST)\nMove(x=4, y=0, SOUTH)":                                    english,
		"10 -> 24\n19 -> 17\n4 -> 18":                                                                           english,
		"Step 1 - d2 -> d4 (removes d3) Step 2 - f3 -> d3 Step 3 - e1 -> e3":                                    english,
		"A game I won\nd2-d4\nf3-d3\ne1-e3":                                                                     english,
		"<3,1> to <3,3>\n<5,2> to <3,2>\n<4,0> to <4,2>":                                                        english,
		"1. 5 down; 2. 12 left; 3. 3 down":                                                                      english,
		"(3,\n1, DOWN), (5, 2,\nLEFT), (4, 0, DOWN)":                                                            english,
		"5-17\n12-10\n3-11\nScore 7, best 9":                                                                    english,
		"Hi Ann, on 3 May after 11 tries:\n5-17\n12-10\n3-11\nNow the left arm":                                 english,
		"Holes 1-33, row by row\nd2 salta a d4; f3 salta a d3; e1 salta a e3":                                   english,
		"1. A1 is empty. C1 jumps B1 into A1.\n2. C3 jumps C2 into C1.\n3. A1 jumps B2 into C3.":                triangle,
		"Take peg 4. Jump over 2. Land in 1.\nTake peg 6. Jump over 5. Land in 4.\n1 to 6":                      triangle,
		"Holes 1-15\n" + triangleStart + strings.TrimSpace(triangleNext) + "   Peg 4 goes to 1\n6 to 4, 1 to 6": triangle,
		"4 to 1, 6 to 4, 1 to 6\n" + triangleStart + triangleNext + triangleThird:                               triangle,
		"4-1\n6-4\nand for the last move, peg 1 to position 6.":                                                 triangle,
		"4-1, 6-4, and for the last move, peg 1 to position 6.":                                                 triangle,
		"Jump 2 with 4 into 1. Jump 5 with 6 into 4. Jump 3 with 1 into 6.":                                     triangle,
		"Step 1: 4 goes in 1 (13 pegs left)\nStep 2: 6 goes in 4\n1 goes in 6":                                  triangle,
		"Przesuń 4 na pole 1\nPrzesuń 6 na pole 4\nPrzesuń 1 na pole 6":                                         triangle,
		"Move peg 4 to position 1, then peg\n6 to position 4, then peg 1 to\n6.":                                triangle,
		"4 jumps 2, 6 jumps 5, 1 jumps 3":                                                                       triangle,
		"15\n13 14\n10 11 12\n6 7 8 9\n1 2 3 4 5\n10-15 12-10 15-12":                                            triangle,
		triangleStart + "4 to 1\n" + triangleNext + "6 to 4, 1 to 6":                                            triangle,
		"4 to 1\n" + triangleNext + "6 to 4\n" + triangleThird + "1 to 6":                                       triangle,
		triangleNext + "4 to 1\n" + triangleThird + "6 to 4\n1 to 6":                                            triangle,
	} {
		l, err := Read([]byte(text), Given{})
		if assert.NoError(t, err, text) {
			assert.Equal(t, want, jumpNames(l), text)
		}
	}
}

func TestOneJumpIsReadInTheFormThatUsesAllOfIt(t *testing.T) {
	for text, want := range map[string]string{"(4, 6, UP)": "d6-d4", "(1,3) to (3,3) take (2,3)": "b4-d4", "4 over 2 into space 1": "a3-a1", "4, 6": "c2-e2"} {
		l, err := Read([]byte(text), Given{})
		require.NoError(t, err, text)
		assert.Equal(t, want, jumpNames(l), text)
	}
}

func TestWhatCouldNameAHoleIsReportedIfItIsNotUsed(t *testing.T) {
	for text, want := range map[string][]Remark{
		"d2-d4\nf3-d3\nand then e1, I think":           {{3, "and then e1, I think"}},
		"d2-d4\nand last, peg 12 to position 10":       {{2, "and last, peg 12 to position 10"}},
		"board=english b4-d4\nd2-d4":                   {{1, "board=english b4-d4"}},
		triangleStart + "\no\no o\no o q\no o o o\n":   {{9, "o o q"}, {10, "o o o o"}},
		"Start at d4\nd2-d4":                           {{1, "Start at d4"}},
		"d2 down\nfq left":                             {{2, "fq left"}},
		"Peg 5 goes down\nPeg q goes left":             {{2, "Peg q goes left"}},
		"1. d2-d4, and so d3 is gone\n# or f3-d3":      nil,
		"5-17\nPhase 2\n12-10\n2 jumps, 30 pegs left.": nil,
	} {
		l, err := Read([]byte(text), Given{})
		if assert.NoError(t, err, text) {
			assert.Equal(t, want, l.Remarks, text)
		}
	}
}

func TestAnUnknownFormIsNotAnIllegalJump(t *testing.T) {
	for text, want := range map[string]FormError{
		"Mine\n0 -2 0 0\n-2 -1 0 -1\n-1 -3 -1 -1\n1 -3 -1 -3":                                {2, "0 -2 0 0"},
		"3-1\n12-8\n5-12\n6-8\n4-2\n14-9\n1-3\n3-12\n9-14":                                   {1, "3-1"},
		"1. e4 e5 2. Nf3 Nc6 3. Bb5 a6 4. Ba4 Nf6":                                           {1, "1. e4 e5 2. Nf3 Nc6 3. Bb5 a6 4. Ba4 Nf6"},
		"Moves:\n2 4 baixo\n5 4 cima\n4 2 direita\n4 4 cima\n1 4 baixo\n2 3 baixo\n5 3 cima": {2, "2 4 baixo"},
		"Chapter 3-2\nGo 4 6 N2\nGo 2 5 E2\nGo 3 7 N2\nGo 4 5 W2":                            {2, "Go 4 6 N2"},
		"o o o o\no . o o\no o o o\no o o o":                                                 {1, "o o o o"},
	} {
		_, err := Read([]byte(text), Given{})
		assert.Equal(t, &want, err, text)
	}
}

func TestTheBadJumpIsNamedInEveryForm(t *testing.T) {
	for text, want := range map[string]string{
		"d6-d4 >> f5-f3 >> e7-e5":                                                    `line 1: jump 2, "f5-f3", is illegal: the landing hole is not empty`,
		"(3, 1) -> (3, 3)\n(5, 2) -> (3, 2)\n(4, 0) -> (2, 0)":                       `line 3: jump 3, "(4, 0) -> (2, 0)", is illegal: the landing hole is not empty`,
		"4 over 2 to 1\nover 5 to 4":                                                 `line 2: jump 2, "5 to 4", is illegal: a jump lands two holes away, in a straight line`,
		"d2-d4\nb3-d3-?":                                                             `line 2: cannot read "d3-": ` + NotAJump.Error(),
		"4-1\n6-4\nand last, peg 1 to position 4.":                                   `line 3: jump 3, "1 to position 4", is illegal: the landing hole is not empty`,
		"4 jumps 2, 6 jumps 5, 6 jumps 9":                                            `line 1: jump 3, "6 jumps 9", is illegal: there is no marble to move`,
		"d2 down\nf3 left\ne1 left":                                                  `line 3: jump 3, "e1 left", is illegal: the landing hole is not empty`,
		"Peg 4 jumps peg 2 to hole 1\nPeg 6 jumps peg 9 to hole 4":                   `line 2: jump 2, "6 jumps peg 9 to hole 4", is illegal: ` + WrongOver.Error(),
		triangleStart + "4 to 1\n" + triangleThird + "13 to 4":                       "line 7: " + WrongDiagram.Error(),
		triangleStart + "4 to 2\n" + triangleNext:                                    `line 6: jump 1, "4 to 2", is illegal: a jump lands two holes away, in a straight line`,
		triangleStart + strings.Replace(triangleNext, "o o o o\n", "o o o\n", 1):     "line 9: " + WrongDiagram.Error(),
		"(3, 1) down\n(5, 2) left\n(4, 0) left":                                      `line 3: jump 3, "(4, 0) left", is illegal: the landing hole is not empty`,
		"Move it from 4 to spot 1\nMove it from 6 to spot\nMove it from 1 to spot 6": `line 2: cannot read "Move it from 6 to spot": ` + NotAJump.Error(),
		triangleStart + triangleThird:                                                "line 6: " + WrongDiagram.Error(),
	} {
		_, err := Read([]byte(text), Given{})
		assert.EqualError(t, err, want, text)
	}
}

func TestProseAfterAWholeSolutionIsReportedAndNotPlayed(t *testing.T) {
	l, err := Read(append(samples(t)["numbers-from-1.txt"], "\nOne is tempted to play 3-11 too soon.\nFound\nin 1912."...), Given{})
	require.NoError(t, err)
	assert.Len(t, l.Jumps, 31)
	require.Len(t, l.Remarks, 1)
	assert.Equal(t, "One is tempted to play 3-11 too soon.", l.Remarks[0].Text)
}

func TestAStartBesideALoneMarbleIsAPuzzleWithThatGoal(t *testing.T) {
	l, err := Read([]byte("Start      Goal\n.          .\no o        . .\no o o      . . .\no o o o    . . . .\no o o o o  . . o . ."), Given{})
	require.NoError(t, err)
	assert.Equal(t, "board=triangle vacate=a1 goal=c5", l.Setup.Key())
}

func TestEveryFormIsTriedHoweverLongTheText(t *testing.T) {
	data, err := os.ReadFile("testdata/people/direction.txt")
	require.NoError(t, err)
	l, err := Read(append([]byte(strings.Repeat("Some words about the game.\n", 5000)), data...), Given{})
	require.NoError(t, err)
	assert.Len(t, l.Jumps, 31)
}

func TestTheMarbleIsToldByItsLookALegendOrTheJumps(t *testing.T) {
	const both = "A\nB A\nA B B\nB A A A\nA A A A A\n"
	for text, want := range map[string][]string{
		both:                               {"A", "B"},
		"B is a marble\n" + both:           {"B"},
		"(holes are A)\n" + both:           {"B"},
		both + "c3-a3":                     {"B"},
		strings.ReplaceAll(both, "A", "."): {"B"},
		strings.ReplaceAll(both, "B", "."): {"A"},
		strings.NewReplacer("A", "o", "B", "x").Replace(both): {"x", "o"},
		strings.NewReplacer(".", "x").Replace(triangleStart):  {"o"},
	} {
		l, err := Read([]byte(text), Given{})
		require.NoError(t, err, text)
		got := []string{l.Marble}
		for _, other := range l.Others {
			got = append(got, other.Marble)
		}
		assert.Equal(t, want, got, text)
	}
}

func TestASaveOfPegsOpensAtTheMoveThatWasOnTheScreen(t *testing.T) {
	data, err := os.ReadFile("testdata/people/pegs-save.txt")
	require.NoError(t, err)
	edited := func(pairs ...string) (List, error) {
		return Read([]byte(strings.NewReplacer(pairs...).Replace(string(data))), Given{})
	}
	l, err := edited("STATEPOS:2:32", "STATEPOS:2:31")
	require.NoError(t, err)
	assert.Len(t, l.Jumps, 30)
	assert.Equal(t, []Remark{{39, "MOVE    :7:1,3-3,3"}}, l.Remarks)

	l, err = edited("STATEPOS:2:32", "STATEPOS:1:1")
	require.NoError(t, err)
	assert.Empty(t, l.Jumps)

	l, err = edited("MOVE    :7:2,5-2,3", "RESTART :3:OOP")
	require.NoError(t, err)
	assert.Equal(t, "b4-d4", jumpNames(l))

	_, err = edited("4:Pegs", "5:Mines")
	require.EqualError(t, err, `line 3: this is a save file of "Mines", not of Pegs`)
	_, err = edited("MOVE    :7:1,3-3,3", "")
	require.EqualError(t, err, "line 7: this save file of Pegs should have 31 moves, and has 30")
}

func TestALinkToPegsOpensItsGame(t *testing.T) {
	for _, link := range []string{"https://example.org/js/pegs.html#4x1:PPHP", "Try <https://example.org/pegs.html#4x1random%3APPHP>!"} {
		l, err := Read([]byte(link), Given{})
		require.NoError(t, err)
		assert.Equal(t, "board=4x1:HHHH vacate=c1 goal=any", l.Setup.Key())
	}
	p, err := solitaire.ParsePegsID("https://example.org/pegs.html#4x1%3APPHP")
	require.NoError(t, err)
	assert.Equal(t, 3, p.Start.Count())
	_, err = Read([]byte("https://example.org/pegs.html#7x7random%2312345"), Given{})
	assert.ErrorContains(t, err, "random seed")
}

func TestAJumpMayNameItsLandingFirst(t *testing.T) {
	want, err := Read([]byte("d2-d4 f3-d3 e1-e3 e4-e2"), Given{})
	require.NoError(t, err)
	for _, text := range []string{
		"To hole 17 from hole 5. To hole 10 from hole 12. To hole 11 from hole 3. To hole 6 from hole 18.",
		"17 <- 5\n10 <- 12\n11 <- 3\n6 <- 18\n",
		"d4←d2, d3←f3, e3←e1, e2←e4",
	} {
		got, err := Read([]byte(text), Given{})
		require.NoError(t, err, text)
		assert.Equal(t, want.Jumps, got.Jumps, text)
	}
}
