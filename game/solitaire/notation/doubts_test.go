package notation

import (
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"marbles/game/internal/seeded"
	"marbles/game/solitaire"
)

// pairsOfSymbols are used either way round.
var pairsOfSymbols = [][2]string{{"o", "."}, {"·", "O"}, {"x", "o"}, {"●", "○"}, {"1", "0"}, {"*", "."}, {"A", "B"}, {".", "0"}, {"x", "_"}}

func drawSymbols(t *rapid.T) []string {
	pair, first := rapid.SampledFrom(pairsOfSymbols).Draw(t, "symbols"), rapid.IntRange(0, 1).Draw(t, "marble")
	return []string{pair[first], pair[1-first], " "}
}

func TestADiagramInWhichOneHoleDiffersIsAStartInAnySymbols(t *testing.T) {
	seeded.Check(t, func(t *rapid.T) {
		b, symbols := rapid.SampledFrom(solitaire.Boards()).Draw(t, "board"), drawSymbols(t)
		want := b.UsualGame(drawHole(t, b))
		text := drawn(b, want.Start, symbols, " ")
		got, err := Read([]byte(text), Given{})
		require.NoError(t, err, text)
		assert.Equal(t, want.Key(), got.Setup.Key(), text)
		assert.Empty(t, got.Others, text)
	})
}

func TestAStartAndItsGoalAreNeverExchangedInSilence(t *testing.T) {
	seeded.Check(t, func(t *rapid.T) {
		b, symbols := rapid.SampledFrom(solitaire.Boards()[:solitaire.Traditional]).Draw(t, "board"), drawSymbols(t)
		want := b.UsualGame(drawHole(t, b))
		want.Goal = drawHole(t, b)
		parts := []string{drawn(b, want.Start, symbols, " "), drawn(b, want.Finish(), symbols, " ")}
		if rapid.Bool().Draw(t, "goal first") {
			symbols = rapid.SampledFrom([][]string{{"x", ".", " "}, {"●", "○", " "}, {"o", ".", " "}, {".", "o", " "}}).Draw(t, "usual symbols")
			parts = []string{drawn(b, want.Finish(), symbols, " "), drawn(b, want.Start, symbols, " ")}
		}
		text := strings.Join(parts, "\n")
		got, err := Read([]byte(text), Given{})
		require.NoError(t, err, text)
		assert.True(t, slices.ContainsFunc(append(got.Others, got), func(l List) bool { return l.Setup.Key() == want.Key() }), text)
	})
}

func TestAGoalAboveAPositionInDoubtfulSymbolsIsAskedAbout(t *testing.T) {
	l, err := Read([]byte("o\n. .\n. . .\n. . . .\n. . . . .\n\n.\no o\n. . .\no . . .\n. . . . ."), Given{})
	require.NoError(t, err)
	require.Len(t, l.Others, 1)
	assert.Equal(t, []int{3, 14}, []int{l.End().Count(), l.Others[0].End().Count()})
}

func TestASureLookOutweighsTheOrderOfTwoDiagrams(t *testing.T) {
	const one, two, three = "x\n. .\n. . .\n. . . .\n. . . . .\n\n", ".\nx .\nx . .\n. . . .\n. . . . .\n\n", ".\nx x\n. . .\nx . . .\n. . . . .\n\n"
	for text, want := range map[string][]any{
		one + two:   {"a2,a3", "a3-a1", 0, 0},
		one + three: {"a2,b2,a4", "", 0, 0},
	} {
		l, err := Read([]byte(text), Given{})
		require.NoError(t, err, text)
		assert.Equal(t, want, []any{strings.Join(l.Setup.Board.HoleNames(l.Setup.Start), ","), jumpNames(l), len(l.Others), l.Rest}, text)
	}
}

func TestAKeyInAnyWordsSaysWhichSymbolIsTheMarble(t *testing.T) {
	keys := []string{
		`Let "M" represent a marble and let "E" represent an empty hole.`, "M = peg E = hole", "Marbles: M, Holes: E", "peg=M, hole=E",
		"M indicates a peg in a hole, and E indicates an empty hole", "I draw marbles as M and empty holes as E", "Peg solitaire: E is a hole",
		"Pegs (M) and holes (E)", "“M” stands for a ball; “E” for a vacant spot.", "M steht für eine Kugel, E für ein Loch", "M : bille\nE : trou",
		"M es una canica", "The E's are the empty holes", "M - peg\nE - empty", "M = marble, # = no hole",
	}
	seeded.Check(t, func(t *rapid.T) {
		b, symbols := rapid.SampledFrom(solitaire.Boards()[:solitaire.Traditional]).Draw(t, "board"), drawSymbols(t)
		start := b.Vacated(drawHole(t, b))
		at := start.Start.After(drawJumps(t, start, 0)...)
		if rapid.Bool().Draw(t, "one marble") {
			at = start.Finish()
		}
		key := strings.NewReplacer("Marbles", "Marbles", "M", symbols[0], "E", symbols[1]).Replace(rapid.SampledFrom(keys).Draw(t, "key"))
		parts := []string{key, drawn(b, at, symbols, " ")}
		if rapid.Bool().Draw(t, "below") {
			slices.Reverse(parts)
		}
		text := strings.Join(parts, "\n")
		got, err := Read([]byte(text), Given{})
		require.NoError(t, err, text)
		assert.Equal(t, []any{at, 0, 0}, []any{got.End(), len(got.Others), len(got.Remarks)}, text)
	})
}

func TestADoubtfulSymbolIsNeverTakenInSilence(t *testing.T) {
	const position = "M\nE M\nM E E\nE M M M\nM M M M M\n"
	for _, c := range []struct{ above, m, e, want string }{
		{"", "o", ".", "o ."}, {"", "·", "o", "o ·"}, {"", ".", "○", "○ ."}, {"", "x", ".", "x"}, {"board=triangle", ".", "o", "o ."},
		{"board=triangle goal=a1", "o", ".", "o"}, {"board=triangle goal=a1\n. = marble", ".", "o", "."},
		{"I have put . where a marble sits", ".", "o", ". o"}, {"x shows an occupied hole", "x", ".", "x ."}, {"x shows a marble", "x", ".", "x"},
		{"Peg solitaire - my game", "o", "-", "o"}, {"Only 1 hole is hard to fill", "1", "0", "1"}, {"Empty holes: 1", "1", "0", "1 0"},
		{"Occupied holes: x", "x", ".", "x ."}, {"x is a hole with a marble in it", "x", ".", "x ."}, {"x marks a peg that is gone", "o", "x", "x o"},
		{"Dots are marbles, crosses are holes", ".", "x", "x ."}, {"", "O", "•", "• O"}, {"", "o", "*", "* o"}, {"* Hole numbering is as usual", "*", "o", "* o"}, {"0 peg, 1 hole", "0", "1", "1 0"},
	} {
		text := c.above + "\n" + strings.NewReplacer("M", c.m, "E", c.e).Replace(position)
		l, err := Read([]byte(text), Given{})
		require.NoError(t, err, text)
		got := l.Marble
		for _, other := range l.Others {
			got += " " + other.Marble
		}
		assert.Equal(t, c.want, got, text)
	}
}

func TestAStartThatIsGivenTellsTheMarble(t *testing.T) {
	l, err := Read([]byte("board=triangle vacate=a1 goal=a1\no\n. .\n. . .\n. . . .\n. . . . ."), Given{})
	require.NoError(t, err)
	assert.Equal(t, []any{14, 0}, []any{l.End().Count(), len(l.Others)})
}

func TestAJumpThatSpeaksOfMarblesIsNoKey(t *testing.T) {
	start := strings.NewReplacer("o", "1", ".", "0").Replace(triangleStart)
	for _, jumps := range []string{"Marble from 4 to 1, marble from 6 to 4, marble from 1 to 6", "a3 marble to a1, c3 marble to a3, a1 marble to c3"} {
		l, err := Read([]byte(start+jumps), Given{})
		require.NoError(t, err, jumps)
		assert.Equal(t, "a3-a1, c3-a3, a1-c3", jumpNames(l), jumps)
	}
}

func TestAKeyMayGiveSeveralSymbolsOneMeaning(t *testing.T) {
	for _, text := range []string{
		"· indicates a peg, * the peg to be moved, o an empty hole and ¤ the hole it left\n\no\n· ·\n* · ·\n· · · ·\n· · · · ·\n\n*\no ·\n¤ · ·\n· · · ·\n· · · · ·",
		"x = peg, X = peg that jumps, . = empty\n.\nx x\nX x x\nx x x x\nx x x x x\n4-1\nX\n. x\n. x x\nx x x x\nx x x x x",
	} {
		l, err := Read([]byte(text), Given{})
		require.NoError(t, err, text)
		assert.Equal(t, []any{"board=triangle vacate=a1 goal=a1", "a3-a1"}, []any{l.Setup.Key(), jumpNames(l)}, text)
	}
}

func TestACaptionPlaysNoJump(t *testing.T) {
	centre := drawn(solitaire.English(), solitaire.Classics()[0].Start, []string{"x", ".", " "}, " ")
	goal := drawn(solitaire.English(), solitaire.Classics()[0].Finish(), []string{"x", ".", " "}, " ")
	for _, caption := range []string{
		"My ex gave me this board", "An ox is carved on the lid", "We played it from 5 to 17 December", "I got it down to 5 last night",
		"19 left", "The one on d2 is further down than it looks", "On the left of it, f4 is chipped", "I was 5 when it came down from the attic",
		"Grandpa was 29 and going up in the world", "Both of them are at the cottage, where it says in pencil that b4 is chipped",
		"It takes me 15-17 minutes to do this one.", "Pages 5-17", "For ages 5 to 17", "Solve from c1 to c3:", "Is d2 to d4 the best way to begin here?",
	} {
		for _, text := range []string{caption + "\n" + centre, centre + caption, caption + "\n" + centre + "\n" + goal} {
			l, err := Read([]byte(text), Given{})
			if assert.NoError(t, err, text) {
				assert.Equal(t, []any{"board=english vacate=d4 goal=d4", ""}, []any{l.Setup.Key(), jumpNames(l)}, text)
			}
		}
	}
	for _, jump := range []string{"d2 down", "5 to 17", "Move 1: 5-17", "Next: d2-d4"} {
		l, err := Read([]byte(centre+jump), Given{})
		require.NoError(t, err, jump)
		assert.Equal(t, "d2-d4", jumpNames(l), jump)
	}
}

func TestASentenceInAListIsReportedUnlessTheListNeedsIt(t *testing.T) {
	for text, want := range map[string]int{
		"5-17\n12-10\nWe were away from 3 to 11 December":                 2,
		"d2-d4\nf3-d3\nI think that e1 is down to luck":                   2,
		"5-17\n12-10\nScore 3, best 11":                                   2,
		"ex\nlj\nAfter that it may be ck":                                 2,
		"d2-d4\nf3-d3\ne1 is a long way down the list":                    2,
		"d2-d4\nI think that f3 should go left\ne1-e3":                    3,
		"5 to 17\n12 to 10\n3 to 11 which opens up the top":               3,
		"5-17\n12-10\nI think that the best is 3-11":                      3,
		"At first I went from 5 to 17\nAfter that I went from 12 to 10\n": 2,
	} {
		l, err := Read([]byte(text), Given{})
		if assert.NoError(t, err, text) {
			assert.Len(t, l.Jumps, want, text)
			assert.Len(t, l.Remarks, strings.Count(strings.TrimSpace(text), "\n")+1-want, text)
		}
	}
}

// twoSolutions is the two of the triangle in the test data.
func twoSolutions(t *testing.T) (games []List) {
	data, err := os.ReadFile("testdata/people/two-solutions.txt")
	require.NoError(t, err)
	for text := range strings.SplitSeq(string(data), "Or,") {
		l, err := Read([]byte(text), Given{})
		require.NoError(t, err)
		games = append(games, l)
	}
	return games
}

func (w writer) write(l List) string {
	var pieces []string
	for i, j := range l.Jumps {
		pieces = append(pieces, w.jump(l.Setup.Board, j, l.Setup.Start.After(l.Jumps[:i+1]...)))
	}
	return w.text(l, pieces) + "\n"
}

func TestASecondSolutionIsReportedAndNotBlamed(t *testing.T) {
	english, err := Read(samples(t)["plain.txt"], Given{})
	require.NoError(t, err)
	for _, games := range [][]List{twoSolutions(t), {english, english}} {
		for _, w := range writers() {
			if w.boards != nil && (!slices.Contains(w.boards, games[0].Setup.Board) || w.above != nil) {
				continue
			}
			for _, between := range []string{"", "\nOr, another way:\n"} {
				first := w.write(games[0])
				text := first + strings.Repeat(between+w.write(games[1]), 1+len(between)%3)
				l, err := Read([]byte(text), Given{})
				if assert.NoError(t, err, "%.90s", text) {
					assert.True(t, l.mirrors(games[0]), "%.90s", text)
					assert.Greater(t, l.Rest, strings.Count(first, "\n"), "%.90s", text)
				}
			}
		}
	}
}

func TestWhatFollowsAGameIsBlamedOnlyIfItIsAJumpTooMany(t *testing.T) {
	games, plain := twoSolutions(t), pattern("$F-$T", in(Coordinates))
	solution, begun := plain.write(games[0]), games[1]
	begun.Jumps = begun.Jumps[:7]
	for text, rest := range map[string]int{
		solution + pattern("$F to $T", in(NumbersFrom1)).write(games[1]): 14,
		solution + "Or end with:\nc5-e5":                                 15,
		plain.write(begun) + "That led nowhere.\n" + solution:            9,
		"a1-a3\nc3-a1\nc5-c3\nThat led nowhere.\n" + solution:            5,
		plain.write(begun) + "Once more:\n" + plain.write(begun):         9,
	} {
		l, err := Read([]byte(text), Given{})
		require.NoError(t, err, text)
		assert.Equal(t, rest, l.Rest, text)
	}
	_, err := Read([]byte(solution+"a3-a1"), Given{})
	assert.ErrorIs(t, err, solitaire.NothingToJump)
}

func TestAJumpMayStandAboveOrBelowTheBoardBeforeOrAfterIt(t *testing.T) {
	seeded.Check(t, func(t *rapid.T) {
		symbols := rapid.SampledFrom(append(symbolSets, []string{"·", "o", " "})).Draw(t, "symbols")
		w := rapid.SampledFrom([]writer{pattern("$F-$T", in(Coordinates)), pattern("$F -> $T", in(NumbersFrom1))}).Draw(t, "writer")
		want, jumps := w.drawGame(t)
		after, above := rapid.IntRange(0, 1).Draw(t, "after"), rapid.Bool().Draw(t, "above")
		if skipped := rapid.IntRange(0, 1).Draw(t, "skipped"); above || after == 0 { // the game may be under way
			want.Setup.Start = want.Setup.Start.After(want.Jumps[:skipped]...)
			want.Jumps, jumps = want.Jumps[skipped:], jumps[skipped:]
		}
		var text string
		for i, jump := range jumps {
			parts := []string{drawn(want.Setup.Board, want.Setup.Start.After(want.Jumps[:i+after]...), symbols, " "), fmt.Sprintf("Move %d: %s\n", i+1, jump)}
			if above {
				slices.Reverse(parts)
			}
			text += strings.Join(parts, "\n")
		}
		got, err := Read([]byte(text), Given{})
		require.NoError(t, err, text)
		assert.Equal(t, []any{want.Setup.Start, want.Jumps}, []any{got.Setup.Start, got.Jumps}, text)
		assert.Empty(t, got.Others, text)
	})
}

func TestAnIllegalJumpDoesNotTurnADiagramInsideOut(t *testing.T) {
	_, err := Read([]byte("x\n. x\n. x x\nx . x x\nx x . x x\na3-a1"), Given{})
	assert.ErrorIs(t, err, solitaire.NoMarble)
}
