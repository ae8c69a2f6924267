package cli

import (
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"marbles/game"
	"marbles/game/solitaire"
	"marbles/game/solitaire/notation"
	"marbles/game/store"
)

func TestCheckFindsEverySamplePerfect(t *testing.T) {
	paths, err := filepath.Glob("../../game/solitaire/notation/testdata/*.txt")
	require.NoError(t, err)
	require.NotEmpty(t, paths)
	for _, path := range paths {
		want := `{"board":"english","vacate":"d4","jumps":31,"moves":26,"left":["d4"],"result":"perfect"}` + "\n"
		assert.Equal(t, outcome{stdout: want}, callProgram("", "check", "--json", path), path)
	}
}

func TestCheckDrawsTheBoardForAPerson(t *testing.T) {
	want := `The english board with d4 empty, to finish in d4.

    a b c d e f g
 1      o o o
 2      o . o
 3  o o o o o o o
 4  o . o . o . .
 5  o o o o o o o
 6      o . o
 7      o . o

6 jumps in 6 moves; 26 marbles left: lost.
`
	assert.Equal(t, outcome{stdout: want}, callProgram("d2-d4 d5-d3 b4-d4 e4-c4 g4-e4 d7-d5", "check", "--board", "English", "-"))
}

func TestCheckJudgesEachResult(t *testing.T) {
	for list, want := range map[string]string{
		"board=english marbles=d2,d3 goal=d4\nd2-d4": `{"board":"english","vacate":null,"jumps":1,"moves":1,"left":["d4"],"result":"perfect"}`,
		"board=english marbles=d2,d3 goal=d4\nd3-d1": `{"board":"english","vacate":null,"jumps":1,"moves":1,"left":["d1"],"result":"solved"}`,
		"4x1:PPHP":        `{"board":"4x1:HHHH","vacate":"c1","jumps":0,"moves":0,"left":["a1","b1","d1"],"result":"unfinished"}`,
		"5x1:PPHHP\na1c1": `{"board":"5x1:HHHHH","vacate":null,"jumps":1,"moves":1,"left":["c1","e1"],"result":"lost"}`,
	} {
		assert.Equal(t, outcome{stdout: want + "\n"}, callProgram(list, "check", "--json", "-"))
	}
	assert.Contains(t, callProgram("a1-c1-e1", "check", "--board", "5x1:PPHPH", "-").stdout, "2 jumps in 1 move; 1 marble left, in e1: perfect.")
}

func TestCheckNamesAnIllegalJumpWithStatusOne(t *testing.T) {
	want := `marbles: line 2: jump 2, "8-9", is illegal: a jump lands two holes away, in a straight line` +
		" (read as the english board with d4 empty, in holes numbered from 1)\n"
	assert.Equal(t, outcome{status: statusNo, stderr: want}, callProgram("5-17\n8-9\n1-9", "check", "--json", "-"))
	assert.Equal(t, statusNo, callProgram("d2-d4", "check", "--vacate", "c1", "-").status)
	assert.Equal(t, statusNo, callProgram("d2 over c3 to d4", "check", "-").status)
}

func TestCheckOwnsUpToItsGuesses(t *testing.T) {
	o := callProgram("Solving a1 to c5\na3-a1", "check", "--json", "-")
	assert.Equal(t, statusDone, o.status)
	assert.Equal(t, `marbles: line 1, "Solving a1 to c5", may name a hole, but was passed over
marbles: the list is ambiguous, and was read as the triangle board with a1 empty, in coordinates. It is also legal on:
  the triangle6 board with a1 empty, in coordinates
Choose with --board and --vacate.
`, o.stderr)
}

func TestCheckRefusesWhatItCannotReadWithStatusTwo(t *testing.T) {
	for _, c := range []struct{ stdin, args, message string }{
		{"", "-", "no jumps found"},
		{"d2-d4\nf3-dd", "-", `line 2: cannot read "f3-dd"`},
		{strings.Repeat("d2-d4 ", 200_000), "-", "1 MB"},
		{"", "no-such-file", "marbles: cannot read no-such-file: "},
		{"", ".", "cannot read .: it is a folder"},
		{"d2-d4", "--board star -", `no board "star"`},
		{"d2-d4", "--vacate 17 -", `"17" is not a hole`},
		{"d2-d4", "--board english --vacate a1 -", "no hole a1"},
		{"marbles=S,S,S,S,S/S,S,S,S,S turn=1 hand=A", "-", "no jumps found"},
	} {
		o := callProgram(c.stdin, append([]string{"check"}, strings.Fields(c.args)...)...)
		assert.Contains(t, o.stderr, c.message)
		assert.Equal(t, outcome{status: statusBadInput, stderr: o.stderr}, o)
	}
}

func TestCheckReplaysASavedGame(t *testing.T) {
	l, err := notation.Read([]byte("ex lj ck Pf ack"), notation.Given{})
	require.NoError(t, err)
	saved, err := store.Encode(solitaire.NewRecord(l.Setup, game.Classic, time.Now(), l.Jumps...))
	require.NoError(t, err)
	assert.Contains(t, callProgram(string(saved), "check", "--json", "-").stdout, `"vacate":"d4","jumps":6,"moves":5,`)
	assert.Equal(t, statusBadInput, callProgram(string(saved), "check", "--board", "french", "-").status)
	assert.Equal(t, statusBadInput, callProgram(string(saved[:len(saved)/2]), "check", "-").status)
	assert.Equal(t, statusNo, callProgram(strings.Replace(string(saved), "f3-d3", "d1-d3", 1), "check", "-").status)
}
