package cli

import (
	"encoding/json"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

const people = "../../game/solitaire/notation/testdata/people/"

func checked(t *testing.T, text string) (r struct {
	Jumps  int
	Left   []string
	Result string
}) {
	o := callProgram(text, "check", "--json", "-")
	require.Equal(t, outcome{stdout: o.stdout}, o, text)
	require.NoError(t, json.Unmarshal([]byte(o.stdout), &r))
	return r
}

func TestWhatSolveAndCheckPrintReadsBack(t *testing.T) {
	const cross = "--marbles d2,c3,d3,e3,d4,d5"
	for _, c := range []struct {
		args, result string
		jumps        int
	}{
		{"--board triangle", "perfect", 13},
		{"--board triangle --finish c5", "perfect", 13},
		{"--board triangle --vacate b3", "unfinished", 0},
		{cross, "perfect", 5},
		{cross + " --plan", "perfect", 5},
		{cross + " --shortest --finish d4", "perfect", 5},
		{cross + " --finish d2,b3,e3,d4,d5", "perfect", 1},
		{"--marbles c1,d1,a5 --fewest", "lost", 1},
		{"--marbles c1,d1 --finish d4 --fewest", "solved", 1},
		{"--marbles c1,d1,a5", "unfinished", 0},
		{"--marbles d4", "perfect", 0},
		{"--id 5x3:PPHPHOOOOOOOOHO", "perfect", 2},
		{"--board hexagon --marbles a1,b2,d4", "perfect", 2},
	} {
		for _, format := range []string{"", " --json"} {
			solved := callProgram("", strings.Fields("solve "+c.args+format)...).stdout
			game := checked(t, solved)
			assert.Equal(t, []any{c.jumps, c.result}, []any{game.Jumps, game.Result}, solved)
			for _, printed := range []outcome{callProgram(solved, "check", "-"), callProgram(solved, "check", "--json", "-")} {
				position := checked(t, printed.stdout)
				assert.Equal(t, []any{0, game.Left}, []any{position.Jumps, position.Left}, printed.stdout)
			}
		}
	}
}

func TestSolveGoesOnFromWhereAFileEnds(t *testing.T) {
	for file, want := range map[string]status{"diagram-padded.txt": statusDone, "diagram-triangle.txt": statusDone, "diagram-spaced.txt": statusNo} {
		assert.Equal(t, want, callProgram("", "solve", people+file).status, file)
	}
	const list = "board=english marbles=d2,d3,e4 goal=f4\nd2-d4"
	assert.JSONEq(t, `{"solvable":true,"jumps":["d4-f4"],"moves":1,"setup":"board=english marbles=d4,e4 goal=f4"}`, callProgram(list, "solve", "--json", "-").stdout)
	assert.JSONEq(t, `{"solvable":true,"jumps":["e4-c4"],"moves":1,"setup":"board=english marbles=d4,e4 goal=c4"}`, callProgram(list, "solve", "--json", "--finish", "c4", "-").stdout)
	assert.Equal(t, statusNo, callProgram("d2-d4 d2-d4", "solve", "-").status)
	assert.Equal(t, statusBadInput, callProgram(list, "solve", "--marbles", "d2", "-").status)
	assert.Equal(t, statusBadInput, callProgram(list, "solve", "--board", "french", "-").status)
}

func TestCheckSaysWhatItCouldNotUseOrTell(t *testing.T) {
	for text, want := range map[string]outcome{
		"board=english\nd2-d4\nthen perhaps f3":         {stderr: `line 3, "then perhaps f3", may name a hole, but was passed over`},
		"A\nB A\nA B B\nB A A A\nA A A A A":             {stderr: `which symbol is the marble. "A" was taken for it, but it may be "B"`},
		"0 -2 0 0\n-2 -1 0 -1\n-1 -3 -1 -1\n1 -3 -1 -3": {status: statusBadInput, stderr: `line 1: cannot read "0 -2 0 0": this form is not recognised. A line like "d2-d4`},
		"board=3x1:HHH\na1-c1\nOr:\nc1-a1":              {stderr: "only the first game was read: the rest, which begins on line 4,"},
		"\nfour over two":                               {status: statusBadInput, stderr: `line 2: cannot read "four over two": this form is not recognised`},
	} {
		o := callProgram(text, "check", "-")
		assert.Equal(t, want.status, o.status, text)
		assert.Contains(t, o.stderr, want.stderr)
	}
}
