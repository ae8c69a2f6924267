package notation

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"marbles/game/internal/seeded"
	"marbles/game/solitaire"
)

func drawJumps(t *rapid.T, p solitaire.Puzzle, least int) []solitaire.Jump {
	var jumps []solitaire.Jump
	at := p.Start
	for range rapid.IntRange(least, p.Board.Holes()+least).Draw(t, "length") {
		legal := p.Board.Jumps(at)
		if len(legal) == 0 {
			break
		}
		jumps = append(jumps, rapid.SampledFrom(legal).Draw(t, "jump"))
		at = at.After(jumps[len(jumps)-1])
	}
	return jumps
}

func drawHole(t *rapid.T, b *solitaire.Board) solitaire.Hole {
	return solitaire.Hole(rapid.IntRange(0, b.Holes()-1).Draw(t, "hole"))
}

func drawPuzzle(t *rapid.T) solitaire.Puzzle {
	p := rapid.SampledFrom(append(solitaire.Classics(), solitaire.Patterns()...)).Draw(t, "puzzle")
	switch rapid.IntRange(0, 3).Draw(t, "kind") {
	case 0:
		p = p.Board.Vacated(drawHole(t, p.Board))
	case 1:
		cols, rows := rapid.IntRange(1, solitaire.MaxSide).Draw(t, "cols"), rapid.IntRange(1, solitaire.MaxSide).Draw(t, "rows")
		letters := rapid.StringOfN(rapid.RuneFrom([]rune("PPPHO")), cols*rows-1, cols*rows-1, -1).Draw(t, "letters")
		var err error
		p, err = solitaire.ParsePegsID(fmt.Sprintf("%dx%d:%sP", cols, rows, letters))
		require.NoError(t, err)
	}
	if rapid.Bool().Draw(t, "own goal") {
		p.Goal = drawHole(t, p.Board)
	}
	return p
}

func TestAnyGameThatWeWriteReadsBackTheSame(t *testing.T) {
	seeded.Check(t, func(t *rapid.T) {
		s := solitaire.Setup{Puzzle: drawPuzzle(t), Chains: rapid.Bool().Draw(t, "chains")}
		jumps := drawJumps(t, s.Puzzle, 0)
		got, err := Read([]byte(Write(s, jumps)), Given{})
		require.NoError(t, err)
		assert.Equal(t, s.String(), got.Setup.String())
		assert.Equal(t, jumps, got.Jumps)
		assert.Empty(t, got.Others)
		assert.Empty(t, got.Remarks)
	})
}

func TestWeWriteAHeaderAndThenTheMoves(t *testing.T) {
	l, err := Read([]byte("ex lj ck Pf ack"), Given{})
	require.NoError(t, err)
	assert.Equal(t, "Marble solitaire: board=english vacate=d4 goal=d4 chains=yes\nd2-d4, f3-d3, e1-e3, e4-e2, c1-e1-e3\n", Write(l.Setup, l.Jumps))
	l.Setup.Chains = false
	assert.Equal(t, "Marble solitaire: board=english vacate=d4 goal=d4\nd2-d4, f3-d3, e1-e3, e4-e2, c1-e1, e1-e3\n", Write(l.Setup, l.Jumps))
}

const (
	NumbersFrom1  Form = "holes numbered from 1"
	NumbersFrom0  Form = "holes numbered from 0"
	TwoDigits     Form = "column and row digits"
	MirrorLetters Form = "mirror letters"
)

func nameIn(f Form, b *solitaire.Board, h solitaire.Hole) string {
	switch c := b.Cell(h); f {
	case NumbersFrom1:
		return strconv.Itoa(int(h) + 1)
	case NumbersFrom0:
		return strconv.Itoa(int(h))
	case TwoDigits:
		return fmt.Sprint(10*(c.Col+1) + c.Row + 1)
	case MirrorLetters:
		return "abcdefghijklmnopxPONMLKJIHGFEDCBA"[h : h+1]
	}
	return b.HoleName(h)
}

// typed is a game as someone might type it, one element to a move.
func typed(t *rapid.T, f Form, s solitaire.Setup, jumps []solitaire.Jump) []string {
	link := rapid.SampledFrom([]string{"-", " -> ", "→", " to ", "*", " ", ",", "over"}).Draw(t, "link")
	label := rapid.SampledFrom([]string{"", "", "#. ", "#) ", "Move #: ", "#\t"}).Draw(t, "label")
	s.Chains = s.Chains && link != "over"
	var moves []string
	for i, move := range s.Moves(jumps) {
		text := nameIn(f, s.Board, move[0].From)
		for _, j := range move {
			if link == "over" {
				text = "from " + text + " over " + nameIn(f, s.Board, j.Over) + " to " + nameIn(f, s.Board, j.To)
			} else {
				text += link + nameIn(f, s.Board, j.To)
			}
		}
		moves = append(moves, strings.ReplaceAll(label, "#", strconv.Itoa(i+1))+text)
	}
	return moves
}

func drawTypedGame(t *rapid.T) (solitaire.Setup, []solitaire.Jump, []string) {
	f, b := rapid.SampledFrom([]Form{Coordinates, NumbersFrom1, NumbersFrom0, TwoDigits, MirrorLetters}).Draw(t, "form"), solitaire.English()
	if f != MirrorLetters {
		b = rapid.SampledFrom(solitaire.Boards()[:solitaire.Traditional]).Draw(t, "board")
	}
	s := solitaire.Setup{Puzzle: b.Vacated(drawHole(t, b)), Chains: rapid.Bool().Draw(t, "chains")}
	jumps := drawJumps(t, s.Puzzle, 3)
	return s, jumps, typed(t, f, s, jumps)
}

func TestAnyGameInAnyNotationReadsBackTheSame(t *testing.T) {
	seeded.Check(t, func(t *rapid.T) {
		s, jumps, moves := drawTypedGame(t)
		between := "\n"
		if !strings.Contains(moves[0], "\t") {
			between = rapid.SampledFrom([]string{"\n", "; ", "\r\n\r\n"}).Draw(t, "between")
		}
		list := rapid.SampledFrom([]string{"", "My 2nd try, 3 May\n"}).Draw(t, "title") + strings.Join(moves, between)
		want := List{Setup: s, Jumps: jumps}

		got, err := Read([]byte(list), Given{Board: s.Board, Vacancy: s.Board.HoleName(s.Vacancy())})
		require.NoError(t, err, list)
		assert.Equal(t, jumps, got.Jumps, list)

		// With nothing given, the game is the reading or is reported beside it, unless another is a solution.
		got, err = Read([]byte(list), Given{})
		require.NoError(t, err, list)
		assert.True(t, slices.ContainsFunc(append(got.Others, got), want.mirrors) || got.End().Count() == 1, list)
	})
}

func TestASlipOfOneKeyNeverDropsAJumpUnnoticed(t *testing.T) {
	seeded.Check(t, func(t *rapid.T) {
		s, jumps, moves := drawTypedGame(t)
		n := rapid.IntRange(0, len(moves)-1).Draw(t, "move")
		move := []rune(moves[n])
		at := rapid.IntRange(0, len(move)-1).Draw(t, "at")
		slip := rapid.SampledFrom([]string{"", "d", "q", "3", "0", "O"}).Draw(t, "slip")
		moves[n] = string(move[:at]) + slip + string(move[at+rapid.IntRange(0, 1).Draw(t, "replaced"):])
		list := strings.Join(moves, "\n")
		if got, err := Read([]byte(list), Given{Board: s.Board}); err == nil && len(got.Remarks)+got.Rest == 0 {
			assert.GreaterOrEqual(t, len(got.Jumps), len(jumps), list)
		}
	})
}

func FuzzWhatIsReadIsLegalAndWritesBackTheSame(f *testing.F) {
	for _, data := range samples(f) {
		f.Add(data[:min(len(data), 80)])
	}
	for _, seed := range []string{"board=triangle vacate=a1 goal=any\n4,1,6,4", "3x1:PPH\na1c1", "1) 5 17 (ok) 2) 12 over\n11 to 10-", "Title 1-2\nex,lj",
		"(4, 6, UP), (2, 5, RIGHT)", "1. (1,3) to (3,3) take (2,3)", "Peg 4 jumps peg 2 to hole 1.\nJump 5 with 6 into 4 (12 pegs left)", "4 over 2, 6 over 5",
		"X = peg\n.\nX X\nX X X\nX X X X\nX X X X X\n4-1\nX\n. X\n. X X\nX X X X\nX X X X X", "1\n2 3\n4 5 6\n7 8 9 A\nB C D E F\nD to B",
		"The 3x1 board with c1 empty, to finish in c1.\n 1  o o .\n1. a1-c1", `{"solvable":true,"jumps":["d2-d4"]}`, "a/b#3x1%3APPH",
		"to;from\nd4;d2\nd3;", "r2c4 down-left, up from r6c4", "d2D f3 <- d3", "(2,0) (3,0) (4,0)\n1 2 3", `{"jumps":["a1-c1"],"setup":"board=3x1:HHH vacate=c1"}`,
		".  o\no o  . o\no o o  . o o\no o o o  o o o o\no o o o o  o o o o o   4 to 1",
		"SAVEFILE:1:S\nGAME:4:Pegs\nCPARAMS:3:3x1\nDESC:3:PPH\nNSTATES:1:2\nSTATEPOS:1:2\nMOVE:7:0,0-2,0",
	} {
		f.Add([]byte(seed))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		l, err := Read(data, Given{})
		if bad := (*JumpError)(nil); errors.As(err, &bad) {
			require.Positive(t, bad.Line)
			require.NotEmpty(t, bad.Text)
			l = bad.Legal
		} else if err != nil {
			return
		}
		at := l.Setup.Start
		for _, j := range l.Jumps {
			require.Contains(t, l.Setup.Board.Jumps(at), j)
			at = at.After(j)
		}
		again, err := Read([]byte(Write(l.Setup, l.Jumps)), Given{})
		require.NoError(t, err)
		require.Equal(t, l.Setup.String(), again.Setup.String())
		require.True(t, slices.Equal(l.Jumps, again.Jumps))
	})
}
