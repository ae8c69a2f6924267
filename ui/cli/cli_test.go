package cli

import (
	"errors"
	"os"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"marbles/game/solitaire"
)

// outcome is all that one call of the program did.
type outcome struct {
	status         status
	stdout, stderr string
	windows        []string
}

func callProgram(stdin string, args ...string) outcome {
	var o outcome
	var stdout, stderr strings.Builder
	o.status = Program{
		Version: "1.2.3", Stdin: strings.NewReader(stdin), Stdout: &stdout, Stderr: &stderr,
		Window: func(path string) error { o.windows = append(o.windows, path); return nil },
	}.run(args)
	o.stdout, o.stderr = stdout.String(), stderr.String()
	return o
}

func TestWithNoCommandTheWindowOpens(t *testing.T) {
	assert.Equal(t, outcome{windows: []string{""}}, callProgram(""))
	assert.Equal(t, outcome{windows: []string{"my game.txt"}}, callProgram("", "my game.txt"))
	assert.Equal(t, outcome{windows: []string{"check"}}, callProgram("", "open", "check"))
}

func TestVersionAndHelpOpenNoWindow(t *testing.T) {
	assert.Equal(t, outcome{stdout: "marbles 1.2.3\n"}, callProgram("", "--version"))
	for _, args := range [][]string{{"--help"}, {"check", "--help"}} {
		o := callProgram("", args...)
		assert.Contains(t, o.stdout, "check")
		assert.Equal(t, outcome{stdout: o.stdout}, o)
	}
}

func TestBadUsageIsOneLineAndStatusTwo(t *testing.T) {
	for _, args := range [][]string{{"--nonsense"}, {"check"}, {"check", "a", "b"}, {"a", "b"}} {
		o := callProgram("", args...)
		assert.Regexp(t, `^marbles: .* \(see marbles --help\)\n$`, o.stderr)
		assert.Equal(t, outcome{status: statusBadInput, stderr: o.stderr}, o)
	}
}

func TestAWindowThatCannotOpenSaysWhy(t *testing.T) {
	var stderr strings.Builder
	p := Program{Stderr: &stderr, Window: func(string) error { return errors.New("there is no display") }}
	assert.Equal(t, statusBadInput, p.run(nil))
	assert.Equal(t, "marbles: there is no display\n", stderr.String())
}

func TestTheDesktopEntryLaunchesWithOrWithoutAFile(t *testing.T) {
	entry, err := os.ReadFile("../../scripts/linux/entry.desktop")
	require.NoError(t, err)
	command := regexp.MustCompile(`(?m)^Exec=(.*)`).FindStringSubmatch(string(entry))
	require.NotNil(t, command)
	for _, file := range []string{"", "game.marbles"} {
		line := strings.Fields(strings.Replace(command[1], "%f", file, 1))
		require.Equal(t, "marbles", line[0])
		var launched []string
		p := Program{Launch: func(path string) error { launched = append(launched, path); return nil }}
		assert.Equal(t, statusDone, p.run(line[1:]))
		assert.Equal(t, []string{file}, launched)
	}
}

func TestHelpNamesEveryBoard(t *testing.T) {
	for _, command := range []string{"check", "solve"} {
		help := callProgram("", command, "--help").stdout
		for _, b := range solitaire.Boards() {
			assert.Contains(t, help, b.Name(), command)
		}
	}
}
