package store

import (
	"bufio"
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
	"slices"
	"strconv"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"marbles/game"
	"marbles/game/race"
)

// victimFolder, in the environment, turns the test program into the one that is killed.
const victimFolder = "MARBLES_TEST_VICTIM"

// nthGame is a short whole game, of each kind in turn.
func nthGame(n int) game.Record {
	r := solo(game.Classic, lost...)
	if n%2 == 1 {
		r = cards(4, uint64(n), 5)
		r.Turns = append(r.Turns, race.FinishNow().String())
	}
	r.ID = digest(strconv.Itoa(n))
	return r
}

// playUntilKilled continues where the folder left off, and prints how far each finished save got.
func playUntilKilled(dir string) {
	s := Open(dir, nil)
	n, turn := len(s.Book().Results), 0
	if list := s.Unfinished(); len(list) > 0 {
		turn = len(list[0].Record.Turns)
	}
	fmt.Println(n, turn)
	for ; ; n, turn = n+1, 0 {
		r := nthGame(n)
		for turn++; turn < len(r.Turns); turn++ {
			s.Save(with(r, r.Turns[:turn]...))
			must(s.Flush())
			fmt.Println(n, turn)
		}
		s.Finish(r)
		UpdateSettings(s, func(p *prefs) { p.Count = n + 1 })
		must(s.Flush())
		fmt.Println(n+1, 0)
	}
}

// killAfter lets the victim make some saves, waits, and kills it. It returns the victim's last word,
// and whether it finished a game.
func killAfter(t *testing.T, dir string, saves int, wait time.Duration) (games, turns int, finishedOne bool) {
	self, err := os.Executable()
	require.NoError(t, err)
	victim := exec.Command(self)
	victim.Env, victim.Stderr = append(os.Environ(), victimFolder+"="+dir), os.Stderr
	pipe, err := victim.StdoutPipe()
	require.NoError(t, err)
	require.NoError(t, victim.Start())
	lines := bufio.NewScanner(pipe)
	heard := 0
	for ; lines.Scan(); heard++ {
		if heard == saves {
			time.Sleep(wait)
			require.NoError(t, victim.Process.Kill())
		}
		_, err := fmt.Sscan(lines.Text(), &games, &turns)
		require.NoError(t, err)
		finishedOne = finishedOne || heard > 0 && turns == 0
	}
	require.Greater(t, heard, saves)
	require.Error(t, victim.Wait())
	require.NotEqual(t, 2, victim.ProcessState.ExitCode(), "it panicked before it was killed")
	return games, turns, finishedOne
}

func TestTwoHundredKillsLoseNoFinishedSave(t *testing.T) {
	dir, random := t.TempDir(), rand.New(rand.NewPCG(6, 6))
	// The kills are spread over the time that a few saves take on this disk.
	timed, began := Open(t.TempDir(), nil), time.Now()
	timed.Finish(nthGame(1))
	require.NoError(t, timed.Close())
	window := 2 * time.Since(began)

	counted := 0
	for kill := range 200 {
		saves := 0
		if kill%10 == 9 {
			saves = 1 // so that games get finished however slow the machine has become
		}
		games, turns, finishedOne := killAfter(t, dir, saves, time.Duration(random.Int64N(int64(window))))
		p := start(t, dir)
		p.broken.Store("write") // so that the next victim finds the folder as the last one left it
		results, list := p.Book().Results, p.Unfinished()
		counted = len(results)
		require.GreaterOrEqual(t, counted, games)
		for n, r := range results {
			require.Equal(t, digest(strconv.Itoa(n)), r.ID)
		}
		if counted > 0 {
			last, err := p.Finished(results[counted-1].ID)
			require.NoError(t, err)
			require.Equal(t, nthGame(counted-1), last)
		}
		require.LessOrEqual(t, len(list), 1)
		reached := 0
		for _, s := range list {
			r := nthGame(counted)
			reached = len(s.Record.Turns)
			require.Equal(t, with(r, r.Turns[:reached]...), s.Record)
		}
		require.GreaterOrEqual(t, slices.Compare([]int{counted, reached}, []int{games, turns}), 0)
		if setting := LoadSettings[prefs](p.Store).Count; finishedOne {
			require.GreaterOrEqual(t, setting, games)
		}
		_ = p.Close()
		require.Subset(t, []NoticeKind{SavingFails}, p.kinds())
	}
	assert.Positive(t, counted)
	t.Logf("%d games were finished between the kills", counted)
}
