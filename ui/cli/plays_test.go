package cli

import (
	"bufio"
	"encoding/json"
	"errors"
	"io"
	"os"
	"strings"
	"testing"
	"testing/iotest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/encoding/unicode/utf32"
)

const (
	sevenLine   = "marbles=S,S,S,S,20/S,S,S,S,44 turn=1 hand=7"
	sevenAnswer = `{"discard":false,"plays":[{"card":"7","marbles":"S,S,S,S,27/S,S,S,S,44"}]}` + "\n"
	stuckLine   = "marbles=S,S,S,S,S/S,S,S,S,44 turn=1 hand=7"
	stuckAnswer = `{"discard":true,"plays":[]}` + "\n"
)

func TestPlaysAnswersEveryCaseAndEveryLevelPicksAmongThem(t *testing.T) {
	data, err := os.ReadFile("../../game/race/testdata/positions.jsonl")
	require.NoError(t, err)
	more, err := os.ReadFile("../../game/race/testdata/more-house-rules.jsonl")
	require.NoError(t, err)
	for line := range strings.Lines(string(data) + string(more)) {
		var want struct {
			playsAnswer
			Position string
		}
		require.NoError(t, json.Unmarshal([]byte(line), &want))
		var got playsAnswer
		require.NoError(t, json.Unmarshal([]byte(callProgram(want.Position, "plays").stdout), &got))
		assert.Equal(t, want.Discard, got.Discard, want.Position)
		assert.ElementsMatch(t, want.Plays, got.Plays, want.Position)

		for _, level := range []string{"easy", "normal", "expert"} {
			var pick playAnswer
			require.NoError(t, json.Unmarshal([]byte(callProgram(want.Position, "plays", "--pick", level).stdout), &pick))
			if discarded := strings.Contains(want.Position, "marbles="+pick.Marbles+" "); !discarded || !want.Discard {
				assert.Contains(t, want.Plays, pick, want.Position)
			}
		}
	}
}

func TestAPickedDiscardLeavesTheMarblesUnchanged(t *testing.T) {
	assert.Regexp(t, `^{"card":"7","marbles":"S,S,S,S,S/S,S,S,S,44","chance":0\.\d{1,3}}\n$`, callProgram(stuckLine, "plays", "--pick=Expert").stdout)
}

func TestOnlyTheExpertGivesItsSidesChance(t *testing.T) {
	chance := func(level, marbles string) *float64 {
		var pick pickAnswer
		require.NoError(t, json.Unmarshal([]byte(callProgram("turn=1 hand=2,6,6,K,K,Q marbles="+marbles, "plays", "--pick", level).stdout), &pick))
		return pick.Chance
	}
	const none, last = "S,S,S,S,S", "E2,E3,E4,E5"
	assert.Nil(t, chance("normal", none+"/"+none))
	assert.Equal(t, new(1.0), chance("expert", "2,"+last+"/"+none))
	assert.Equal(t, new(0.0), chance("expert", "20,"+last+"/E1,"+last))
	assert.Greater(t, *chance("expert", "20,"+last+"/"+none), 0.9)
	assert.Less(t, *chance("expert", none+"/20,"+last), 0.1)
	assert.InDelta(t, 0.25, *chance("expert", none+"/"+none+"/"+none+"/"+none), 0.05)
}

func TestPlaysGoesOnAfterABadLine(t *testing.T) {
	in := "\n \t\nhand=<A>\n" + strings.Repeat("x", 3<<20) + "\n" + sevenLine
	assert.Equal(t, outcome{stdout: `{"error":"the position has no marbles"}` + "\n" +
		`{"error":"the line is longer than 8192 characters"}` + "\n" + sevenAnswer}, callProgram(in, "plays"))
	assert.Equal(t, outcome{}, callProgram("", "plays"))
}

func TestPlaysReadsUTF8AndMarkedUTF16WithAnyLineEnd(t *testing.T) {
	for _, enc := range []encoding.Encoding{
		unicode.UTF8, unicode.UTF8BOM, unicode.UTF16(unicode.LittleEndian, unicode.UseBOM), unicode.UTF16(unicode.BigEndian, unicode.UseBOM),
	} {
		for _, end := range []string{"\n", "\r\n", "\r"} {
			in, err := enc.NewEncoder().String(sevenLine + end + "\ufeff" + stuckLine + end)
			require.NoError(t, err)
			assert.Equal(t, outcome{stdout: sevenAnswer + stuckAnswer}, callProgram(in, "plays"), "%v %q", enc, end)
		}
	}
}

func TestOtherEncodingsAreRefusedWithAdvice(t *testing.T) {
	const advice = "it is not UTF-8 text; if it is text, save it as UTF-8"
	for _, enc := range []encoding.Encoding{
		unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM), unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM),
		utf32.UTF32(utf32.LittleEndian, utf32.UseBOM), utf32.UTF32(utf32.BigEndian, utf32.UseBOM),
	} {
		in, err := enc.NewEncoder().String("d2-d4\r\nf3-d3\r\n")
		require.NoError(t, err)
		assert.Equal(t, outcome{stdout: strings.Repeat(`{"error":"`+advice+`"}`+"\n", 2)}, callProgram(in, "plays"), enc)
		for _, command := range []string{"check", "solve"} {
			assert.Equal(t, outcome{status: statusBadInput, stderr: "marbles: " + advice + "\n"}, callProgram(in, command, "-"), enc)
		}
	}
}

func TestPlaysAnswersEachLineBeforeReadingTheNext(t *testing.T) {
	stdin, ask := io.Pipe()
	answers, stdout := io.Pipe()
	ended := make(chan status)
	go func() { ended <- Program{Stdin: stdin, Stdout: stdout}.run([]string{"plays"}) }()
	hear := bufio.NewReader(answers)
	for _, talk := range [][2]string{{"x", "error"}, {sevenLine, sevenAnswer}, {stuckLine, stuckAnswer}} {
		_, err := io.WriteString(ask, talk[0]+"\n")
		require.NoError(t, err)
		answer, err := hear.ReadString('\n')
		require.NoError(t, err)
		assert.Contains(t, answer, talk[1])
	}
	require.NoError(t, ask.Close())
	assert.Equal(t, statusDone, <-ended)
}

func TestPlaysFailsOnAnUnknownLevelOrUnreadableInput(t *testing.T) {
	assert.Equal(t, outcome{status: statusBadInput, stderr: "marbles: there is no level \"hard\"; the levels are easy, normal and expert\n"},
		callProgram(sevenLine, "plays", "--pick", "hard"))

	var stderr strings.Builder
	assert.Equal(t, statusBadInput, Program{Stdin: iotest.ErrReader(errors.New("is a directory")), Stderr: &stderr}.run([]string{"plays"}))
	assert.Equal(t, "marbles: reading standard input: is a directory\n", stderr.String())
}

func FuzzPlaysLines(f *testing.F) {
	f.Add("\xff\xfex\x00\n\x00")
	f.Add("\ufeff" + sevenLine + "\r\n\r\n" + stuckLine)
	f.Fuzz(func(t *testing.T, in string) {
		o := callProgram(in, "plays")
		require.Equal(t, statusDone, o.status)
		for line := range strings.Lines(o.stdout) {
			require.True(t, json.Valid([]byte(line)), line)
		}
	})
}
