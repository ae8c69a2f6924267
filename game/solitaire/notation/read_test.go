package notation

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"

	"marbles/game/internal/text"
	"marbles/game/solitaire"
	"marbles/game/solitaire/internal/bitboard"
)

// samples holds one solution of the centre game, as eight people might type it.
func samples(t testing.TB) map[string][]byte {
	paths, err := filepath.Glob("testdata/*.txt")
	require.NoError(t, err)
	require.Len(t, paths, 8)
	files := map[string][]byte{}
	for _, path := range paths {
		files[filepath.Base(path)], err = os.ReadFile(path)
		require.NoError(t, err)
	}
	return files
}

func jumpNames(l List) string {
	names := make([]string, len(l.Jumps))
	for i, j := range l.Jumps {
		names[i] = l.Setup.Board.JumpName(j)
	}
	return strings.Join(names, ", ")
}

func assertSolution(t *testing.T, want string, data []byte, name string) {
	t.Helper()
	l, err := Read(data, Given{})
	if assert.NoError(t, err, name) {
		assert.Equal(t, want, jumpNames(l), name)
		assert.Equal(t, solitaire.Classics()[0], l.Setup.Puzzle, name)
		assert.Empty(t, l.Others, name)
	}
}

func TestEverySampleIsTheSamePerfectGame(t *testing.T) {
	files := samples(t)
	for name, data := range files {
		assertSolution(t, strings.TrimSpace(string(files["plain.txt"])), data, name)
		l, _ := Read(data, Given{})
		assert.Len(t, solitaire.Chains(l.Jumps), 26, name)
		assert.Equal(t, solitaire.Perfect, l.Setup.Result(l.End()), name)
	}
}

func TestSamplesReadTheSameInOtherEncodingsAndLineEnds(t *testing.T) {
	files := samples(t)
	want := strings.TrimSpace(string(files["plain.txt"]))
	for name, data := range files {
		for _, e := range []encoding.Encoding{
			unicode.UTF8, unicode.UTF8BOM,
			unicode.UTF16(unicode.LittleEndian, unicode.UseBOM),
			unicode.UTF16(unicode.BigEndian, unicode.UseBOM),
		} {
			for _, end := range []string{"\n", "\r\n", "\r", " \n\n"} {
				saved, err := e.NewEncoder().Bytes([]byte(strings.ReplaceAll(text.Decode(data), "\n", end)))
				require.NoError(t, err)
				assertSolution(t, want, saved, name)
			}
		}
	}
}

func windows1252(t *testing.T, s string) []byte {
	data, err := charmap.Windows1252.NewEncoder().Bytes([]byte(s))
	require.NoError(t, err)
	return data
}

func TestDashesAndAccentsInWindows1252ReadTheSame(t *testing.T) {
	files := samples(t)
	want := strings.TrimSpace(string(files["plain.txt"]))
	for name, data := range files {
		list := text.Decode(data)
		for _, link := range []string{"–", "—", "×", " – ", "\u00a0–\u00a0"} {
			assertSolution(t, want, windows1252(t, strings.ReplaceAll(list, "-", link)), name+link)
		}
		assertSolution(t, want, windows1252(t, strings.NewReplacer("-", "–", " ", "\u00a0").Replace(list)), name)
		for _, title := range []string{"Zoë’s win", "Lösung für d4", "31 Züge", "März 2026", "Gagnée à Noël", "# Größe 7×7, d4–d1"} {
			assertSolution(t, want, windows1252(t, title+"\n"+list), name+" under "+title)
		}
	}
	for _, list := range []string{
		"d2 über d3\nf3 über e3", "d2 over d3\nf3 over e3", "d2 to d4, f3 to d3", "d2 down\nf3 left", "Étape 1: 5 à 17\nÉtape 2: 12 à 10",
	} {
		for _, space := range []string{" ", "\u00a0"} {
			l, err := Read(windows1252(t, strings.ReplaceAll(list, " ", space)), Given{})
			require.NoError(t, err, list)
			assert.Equal(t, "d2-d4, f3-d3", jumpNames(l), list)
		}
	}
}

func TestADiagramWhoseSymbolsAreNotUTF8IsRefused(t *testing.T) {
	_, err := Read(windows1252(t, "·\n· ·\n• • ·\n· · · ·\n• · · · ·\n"), Given{})
	assert.ErrorIs(t, err, text.ErrEncoding)
}

func TestSamplesReadTheSameUnderAnyTitleAndAboveAnyFooter(t *testing.T) {
	files := samples(t)
	want := strings.TrimSpace(string(files["plain.txt"]))
	titles := []string{
		"My 1st win, 25 December", "English board, d4 to d4", "d4 to d4 solution", "Bergholt 1912, 18 moves", "1912", "2026-12-25",
		"Game 3 of 5", "Saved 25.12.2026 at 14:30", "Won on 12/25/26", "33-hole peg solitaire", "# Solution d4-d1", "Chapter 3-2",
		"A game I won", "How I did it in 31 jumps", "sep=;", "Solution\n========", "Peg solitaire (7x7)", "Moves: 31",
		"Start: d4\nFinish: d4", "ペグ・ソリテール", "Report v2, Q4 2026", "Lösung für d4", "move,from,to", "31 jumps, 26 moves",
	}
	footers := []string{"Total: 31 jumps", "31 jumps, 26 moves", "Time 3:25", "Last marble in d4!", "Page 1 of 2", "The end", "-----"}
	for name, data := range files {
		list := text.Decode(data)
		for _, title := range titles {
			assertSolution(t, want, []byte(title+"\n"+list), name+" under "+title)
		}
		for _, footer := range footers {
			assertSolution(t, want, []byte(list+"\n"+footer), name+" above "+footer)
		}
	}
}

func TestSamplesReadTheSameWithOtherSeparators(t *testing.T) {
	files := samples(t)
	want := strings.TrimSpace(string(files["plain.txt"]))
	for name, between := range map[string]string{"plain.txt": ", ", "mirror-letters.txt": ", ", "two-digits.txt": "; ", "numbers-from-1.txt": " "} {
		moves := strings.Split(strings.TrimSpace(string(files[name])), between)
		for _, gap := range []string{",", ";", " ", "\t", "\n", " | ", " / ", ". ", " - ", "\u00a0", " then ", ",\n", "\",\""} {
			for _, link := range []string{"-", "–", "—", "−", "‑", "→", " → ", "->", " => ", ">", " to ", "*", ":", "/", ",", " ", "\t", "_"} {
				list := strings.ReplaceAll(strings.ReplaceAll(strings.Join(moves, "\x00"), "-", link), "\x00", gap)
				assertSolution(t, want, []byte(list), list)
			}
		}
	}
}

func TestEveryWayOfWritingAJumpIsRead(t *testing.T) {
	const opening, chained = "d2-d4, f3-d3", "d2-d4, f3-d3, e1-e3, e4-e2, c1-e1, e1-e3"
	for list, want := range map[string]string{
		"D2-D4 F3-D3":                                        opening,
		"d2 to d4 and f3 to d3":                              opening,
		"d2d4 f3d3":                                          opening,
		"d2xd4 f3xd3":                                        opening,
		"d2tod4, f3 d3":                                      opening,
		"ｄ２－ｄ４，ｆ３－ｄ３":                                        opening,
		"d2-\u200bd4, f3-d3":                                 opening,
		"d2-d3-d4, f3-e3-d3":                                 opening,
		"d2-d4 (over d3)\nf3-d3 (over e3)":                   opening,
		"1. d2-d4 2. f3-d3":                                  opening,
		"1 - d2-d4\n2 - f3-d3":                               opening,
		"- d2-d4\n- f3-d3":                                   opening,
		"* **d2-d4**\n* **f3-d3**":                           opening,
		"| 1 | d2 | d4 |\n| 2 | f3 | d3 |":                   opening,
		"Solution: d2-d4, f3-d3":                             opening,
		"Opening: d2-d4\nf3-d3":                              opening,
		"d2-d4 fills the centre, d4\nf3-d3 ok":               opening,
		"d2 goes down to d4\nf3 goes left to d3":             opening,
		"d2-d4, f3-\nd3":                                     opening,
		"von d2 nach d4\nvon f3 nach d3":                     opening,
		`{"solvable":true,"jumps":["d2-d4","f3-d3"]}`:        opening,
		"(5-17, 12-10)":                                      opening,
		"[[4, 16], [11, 9]]":                                 opening,
		"5,17,12,10":                                         opening,
		"5\n17\n12\n10":                                      opening,
		"5-17-12-10":                                         opening,
		"5 10 17 12 11 10":                                   opening,
		"05-17 12-10":                                        opening,
		"1. 5-17\n2. 12-10":                                  opening,
		"1) 5 17 2) 12 10":                                   opening,
		"1 5-17 2 12-10":                                     opening,
		"n,from,to\n1,5,17\n2,12,10":                         opening,
		",from,to\n0,4,16\n1,11,9":                           opening,
		"Move 1: 5 to 17\nMove 2: 12 to 10":                  opening,
		"from hole 5 to hole 17\nfrom hole 12 to hole 10":    opening,
		"5 jumps over 10 to 17\n12 jumps over 11 to 10":      opening,
		"from 5 over 10 to 17 from 12 over\n11 to 10":        opening,
		"5-17\nPhase 2\n12-10":                               opening,
		"5 17 (forced)\n12 10":                               opening,
		"to;note;from\nd4;1 of 2;d2\nd3;;f3":                 opening,
		"to,from,left,over\n17.0,5.0,31,10\n10.0,12.0,30,11": opening,
		"d2 d4 31\nf3 d3 30":                                 opening,
		"de d2 à d4\nde f3 à d3":                             opening,
		"d2 tod4\nf3 tod3":                                   opening,
		"\x1b[32md2-d4\x1b[0m f3-d3":                         opening,
		"Solution: 5 17, 12 10":                              opening,
		"Solution: 1 - 5-17\n2 - 12-10":                      opening,
		"1 from 5 17\n2 from 12 10":                          opening,
		"move 5 - 17\nmove 12 - 10\nTotal: 2 jumps":          opening,
		"5:17 | 12:10\n2 jumps, 2 moves":                     opening,
		"#5 to #17\n#12 to #10":                              opening,
		"Move: 1 From: 5 To: 17\nMove: 2 From: 12 To: 10":    opening,
		"move 5 - 17 | move 12 - 10\n31 jumps, 26 moves":     opening,
		"1.5 17, 2.12 10":                                    opening,
		"No. 1: 5 17\nNo. 2: 12 10":                          opening,
		"1 move 5;17\n2 move 12;10":                          opening,
		"(d2 d4) - (f3 d3) - (e1 e3) - (e4 e2) - (c1 e1 e3) - (c3 c1)": chained + ", c3-c1",
		"move 5 - 17 then move 12 - 10":                                opening,
		"ex,lj":                                                        opening,
		"1. e to x\n2. l to j":                                         opening,
		"ex lj ck Pf ack":                                              chained,
		"d2-d4 f3-d3 e1-e3 e4-e2 c1-e1-e3":                             chained,
		"d2 d4, f3 d3, e1 e3, e4 e2, c1 e1 e3":                         chained,
		"d2d4 f3d3 e1e3 e4e2 c1e1e3":                                   chained,
		"42*44 63*43 51*53 54*52 31*51*53":                             chained,
	} {
		l, err := Read([]byte(list), Given{})
		if assert.NoError(t, err, list) {
			assert.Equal(t, want, jumpNames(l), list)
			assert.Equal(t, "board=english vacate=d4 goal=d4", l.Setup.Key(), list)
		}
	}
}

func TestLabelsAreToldFromHoleNumbersWhateverStandsAroundThem(t *testing.T) {
	files := samples(t)
	want := strings.TrimSpace(string(files["plain.txt"]))
	solution, err := Read(files["plain.txt"], Given{})
	require.NoError(t, err)
	b := solution.Setup.Board
	for _, label := range []string{"%d. ", "%d: ", "[%d] ", "#%d ", "Step %d: "} {
		for _, jump := range []string{"move %s - %s", "jump %s:%s", "from %s to %s", "**%s %s**", "%s %s"} {
			var moves []string
			for i, j := range solution.Jumps {
				moves = append(moves, fmt.Sprintf(label+jump, i+1, nameIn(NumbersFrom1, b, j.From), nameIn(NumbersFrom1, b, j.To)))
			}
			for _, gap := range []string{"\n", ", ", ". "} {
				for _, title := range []string{"", "Solution: ", "33-hole solitaire\n"} {
					list := title + strings.Join(moves, gap) + "\n31 jumps, 26 moves"
					assertSolution(t, want, []byte(list), list)
				}
			}
		}
	}
}

func TestALabelIsNotPlayedForTheSakeOfOneMoreJump(t *testing.T) {
	for _, list := range []string{"01. 6-5-4\nTime 3:25", "Chapter 3-2\n1) 11-3"} {
		l, err := Read([]byte(list), Given{})
		require.NoError(t, err, list)
		assert.Len(t, l.Jumps, 1, list)
	}
}

func TestBoardAndVacancyAreInferred(t *testing.T) {
	for list, want := range map[string]string{
		"4,1,6,4":                   "board=triangle vacate=a1 goal=a1",
		"from 4 over 2 to 1":        "board=triangle vacate=a1 goal=a1",
		"a3-a1, c3-a3, a4-a2 a6-a4": "board=triangle6 vacate=a1 goal=a1",
		"(29-17, 26-24)":            "board=english vacate=d4 goal=d4",
		"e1-c1":                     "board=english vacate=c1 goal=c1",
		"e1-c1 d3-d1 b2-d2":         "board=french vacate=c1 goal=e7",
		"French\ne1-c1":             "board=french vacate=c1 goal=e7",
		"e3-e5 e1-e3":               "board=english vacate=e5 goal=e5",
		"e7-e5 e9-e7 c6-e6 a6-c6":   "board=wiegleb vacate=e5 goal=e5",
		"board=diamond\nd4-d2":      "board=diamond vacate=d2 goal=f2",
		"board=english vacate=d1":   "board=english vacate=d1 goal=d1",
		"board=3x1:HHH\na1-c1":      "board=3x1:HHH vacate=c1 goal=c1",
		"3x1:PPH\na1-c1":            "board=3x1:HHH vacate=c1 goal=any",
	} {
		l, err := Read([]byte(list), Given{})
		if assert.NoError(t, err, list) {
			assert.Equal(t, want, l.Setup.Key(), list)
		}
	}
}

func TestAListThatFitsSeveralBoardsSaysSo(t *testing.T) {
	l, err := Read([]byte("a3-a1"), Given{})
	require.NoError(t, err)
	assert.Equal(t, "triangle", l.Setup.Board.Name())
	require.Len(t, l.Others, 1)
	assert.Equal(t, "triangle6", l.Others[0].Setup.Board.Name())

	l, err = Read([]byte("a3-a1"), Given{Board: l.Others[0].Setup.Board})
	require.NoError(t, err)
	assert.Empty(t, l.Others)
}

func TestMirrorImagesAreOneReading(t *testing.T) {
	// From 1 this is a3-c3, from 0 b3-d3: two games.
	l, err := Read([]byte("7-9"), Given{Board: solitaire.English()})
	require.NoError(t, err)
	require.Len(t, l.Others, 1)
	assert.Equal(t, NumbersFrom0, l.Others[0].Form)

	for _, b := range solitaire.Boards()[:solitaire.Traditional] {
		assert.Len(t, bitboard.Symmetries(b), map[solitaire.Grid]int{solitaire.Square: 8, solitaire.Triangular: 6}[b.Grid()], b.Name())
	}
	down, _ := Read([]byte("d2-d4 f3-d3"), Given{})
	across, _ := Read([]byte("b4-d4 c6-c4"), Given{})
	other, _ := Read([]byte("b4-d4 e4-c4"), Given{})
	assert.True(t, down.mirrors(across))
	assert.False(t, down.mirrors(other))
}

func TestTheFirstBadJumpIsNamedWithItsLineAndReason(t *testing.T) {
	for _, c := range []struct {
		list, text  string
		line, legal int
		why         error
	}{
		{"d2-d4\nd2-d4", "d2-d4", 2, 1, solitaire.NoMarble},
		{"title\n\nd2-d4\nf3-d3, d5-d3", "d5-d3", 4, 2, solitaire.HoleTaken},
		{"d2-d4\nd1-d3", "d1-d3", 2, 1, solitaire.NothingToJump},
		{"d2-d4\nb5-d3", "b5-d3", 2, 1, solitaire.Diagonal},
		{"d2-d4\ng3 → d3", "g3 → d3", 2, 1, solitaire.NotTwoAway},
		{"d2-d5\nf3-d3", "d2-d5", 1, 0, solitaire.NotTwoAway},
		{"1. d2-d5 (opening)\n2. f3-d3", "d2-d5", 1, 0, solitaire.NotTwoAway},
		{"d2-d4\nz9-d3", "z9-d3", 2, 1, solitaire.NoSuchHole},
		{"d2-d4 f3-d3-d1", "d3-d1", 1, 2, solitaire.HoleTaken},
		{"5-17\n12-10\n3-99", "3-99", 3, 2, solitaire.NoSuchHole},
		{"5-17\n12-10\n3-1100", "3-1100", 3, 2, solitaire.NoSuchHole},
		{"1. 5-17\n2. 12-10\n3. 12-10", "12-10", 3, 2, solitaire.NoMarble},
		{"ex, lj, lj", "lj", 1, 2, solitaire.NoMarble},
		{"ex\nlj\nci", "ci", 3, 2, solitaire.Diagonal},
		{"from 5 over 10 to 17\nfrom 12 over 6 to 10", "12 over 6 to 10", 2, 1, WrongOver},
		{"d2-d4\nfinally f3-d4", "f3-d4", 2, 1, solitaire.NotTwoAway},
		{"d2-d4\nf3", "f3", 2, 1, NotAJump},
		{"d2-d4, f3, e1-e3", "f3", 1, 1, NotAJump},
		{"d2-d4\nf3-d", "f3-d", 2, 1, NotAJump},
		{"d2-d4\nf3-33", "f3-33", 2, 1, NotAJump},
		{"d2-d4\nff3-d3", "ff3-d3", 2, 1, NotAJump},
		{"d2-d4\nf3-ddd", "f3-ddd", 2, 1, NotAJump},
		{"d2-d4\nf3dd3", "f3dd3", 2, 1, NotAJump},
		{"d2-d4\nf-d", "f-d", 2, 1, NotAJump},
		{"d2-d4\n63-43", "63-43", 2, 1, NotAJump},
		{"d2-d4\nf3-d3-", "d3-", 2, 2, NotAJump},
		{"d2-d4\nf3-dd (nice one)", "f3-dd", 2, 1, NotAJump},
		{"d2-dd\nf3-d3", "d2-dd", 1, 0, NotAJump},
		{"d2 d4\nf3\ne1 e3", "f3", 2, 1, NotAJump},
		{"5-17\n12-1O", "12-1O", 2, 1, NotAJump},
		{"5-17\nl2-10", "l2-10", 2, 1, NotAJump},
		{"5-17\n1210", "1210", 2, 1, NotAJump},
		{"5,17,12,10,3", "3", 1, 2, NotAJump},
		{"from 5 over 10 to 17\nfrom 12 over 11", "12 over 11", 2, 1, NotAJump},
		{"n,from,to\n1,5,17\n2,NaN,10", "2,NaN,10", 3, 1, NotAJump},
		{"from,to\nd2,d4\nf3,", "f3,", 3, 1, NotAJump},
		{"d2 d4\nf3 d3 1", "d3 1", 2, 2, NotAJump},
		{"5 to 17\n12 tod10", "12 tod10", 2, 1, NotAJump},
		{"d2-d4\nf3-\n            d4", "f3-d4", 2, 1, solitaire.NotTwoAway},
		{"e-x\nlqj", "lqj", 2, 1, NotAJump},
		{"ex, lj, cz", "cz", 1, 2, NotAJump},
		{"ex, lj, ckq", "ckq", 1, 2, NotAJump},
	} {
		_, err := Read([]byte(c.list), Given{})
		var bad *JumpError
		if assert.ErrorAs(t, err, &bad, c.list) {
			assert.Equal(t, []any{c.line, c.text, c.why, c.legal}, []any{bad.Line, bad.Text, bad.Why, len(bad.Legal.Jumps)}, c.list)
		}
	}
}

func TestATitleThatSeemsToNameAJumpIsPointedOut(t *testing.T) {
	l, err := Read([]byte("\nSolving d4 to d1\nd2-d4"), Given{})
	require.NoError(t, err)
	assert.Equal(t, "d2-d4", jumpNames(l))
	assert.Equal(t, []Remark{{2, "Solving d4 to d1"}}, l.Remarks)
}

func TestWhatIsGivenIsNotInferred(t *testing.T) {
	_, err := Read([]byte("d2-d4"), Given{Vacancy: "C1"})
	require.ErrorIs(t, err, solitaire.HoleTaken)
	_, err = Read([]byte("a3-a1"), Given{Board: solitaire.English()})
	require.ErrorIs(t, err, solitaire.NoSuchHole)
	_, err = Read([]byte("d2-d4"), Given{Board: solitaire.English(), Vacancy: "a1"})
	require.EqualError(t, err, "vacancy: this board has no hole a1")
	_, err = Read([]byte("board=french vacate=d4\nd2-d4"), Given{Board: solitaire.English()})
	require.EqualError(t, err, `this game is on the board "french", not "english"`)
	_, err = Read([]byte("board=french vacate=d4\nd2-d4"), Given{Vacancy: "c1"})
	require.EqualError(t, err, "this game does not start with only c1 empty")
}

func TestABadHeaderIsNamed(t *testing.T) {
	for list, want := range map[string]string{
		"\nboard=english vacate=a1":            "line 2: this board has no hole a1",
		"7x7random#12345":                      "line 1: this is a random seed of Pegs: copy its game ID instead, which has a colon",
		"3x1:HHH":                              "line 1: this Pegs game ID has no marbles",
		"board=english\nd2-d4\nboard=triangle": "line 3: a second game begins here: a move list holds one",
	} {
		_, err := Read([]byte(list), Given{})
		var bad *HeaderError
		require.ErrorAs(t, err, &bad)
		assert.EqualError(t, err, want)
	}
}

func TestTextWithNoJumpsIsRefused(t *testing.T) {
	for _, list := range []string{"", " \n", "Dear Ann, I won a game today.", "from,to", "\x89PNG\r\n\x1a\n"} {
		_, err := Read([]byte(list), Given{})
		assert.ErrorIs(t, err, NoJumps, list)
	}
}

func TestOneMegabyteIsTheLimit(t *testing.T) {
	list := "d2-d4" + strings.Repeat("\n", maxSize-5)
	_, err := Read([]byte(list), Given{})
	require.NoError(t, err)
	_, err = Read([]byte(list+"\n"), Given{})
	require.ErrorIs(t, err, TooLarge)
}

func BenchmarkRead(b *testing.B) {
	for name, unit := range map[string]string{"jumps": "d2-d4, ", "numbers": "1,", "lines": "1\n", "words": "a be cat ", "one word": "ac", "glued": "d2", "pairs among words": "1 2 cat ",
		"rows": "o o o\n", "sentences": "peg 4 to hole 1\n", "comments": "# x/#\n"} {
		b.Run("a megabyte of "+name, func(b *testing.B) {
			data := []byte(strings.Repeat(unit, maxSize/len(unit)))
			for b.Loop() {
				_, _ = Read(data, Given{})
			}
		})
	}
	b.Run("50 KB of near misses", func(b *testing.B) {
		data := []byte(strings.Repeat("Peg (1, 3) jumps up to 2\n", 2000))
		for b.Loop() {
			_, _ = Read(data, Given{})
		}
	})
	b.Run("a solution", func(b *testing.B) {
		data := samples(b)["numbers-from-1.txt"]
		for b.Loop() {
			_, _ = Read(data, Given{})
		}
	})
}

func TestAFileThatIsNotTextIsRefused(t *testing.T) {
	_, err := Read([]byte("\x89PNG\r\n\x1a\n\x00\x00\x00\rd2-d4 "), Given{})
	assert.ErrorIs(t, err, text.ErrEncoding)
}
