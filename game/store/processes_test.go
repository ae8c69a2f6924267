package store

import (
	"bufio"
	"context"
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"marbles/game"
	"marbles/game/score"
	"marbles/game/sweep"
)

// These, in the environment, turn the test program into one of the children.
const childRole, childFolder = "MARBLES_TEST_ROLE", "MARBLES_TEST_FOLDER"

var children = map[string]func(dir string){"play": playUntilKilled, "upgrade": upgradeUntilKilled, "share": shareFolder}

func openAsChild(dir string) *Store {
	return open(dir, func(n Notice) { panic(fmt.Sprint(n)) }, options{computer: "desk", now: time.Now, pause: time.Millisecond, patience: time.Hour})
}

func startChild(t *testing.T, role, dir string) (*exec.Cmd, *bufio.Scanner) {
	self, err := os.Executable()
	require.NoError(t, err)
	child := exec.CommandContext(t.Context(), self)
	child.Env, child.Stderr = append(os.Environ(), childRole+"="+role, childFolder+"="+dir, "GORACE=atexit_sleep_ms=0"), os.Stderr
	pipe, err := child.StdoutPipe()
	require.NoError(t, err)
	require.NoError(t, child.Start())
	return child, bufio.NewScanner(pipe)
}

// killAfter lets a child say some lines, waits, and kills it. It returns all that the child said.
func killAfter(t *testing.T, role, dir string, lines int, wait time.Duration) (said []string) {
	child, output := startChild(t, role, dir)
	for output.Scan() {
		if said = append(said, output.Text()); len(said) == lines {
			time.Sleep(wait)
			require.NoError(t, child.Process.Kill())
		}
	}
	require.GreaterOrEqual(t, len(said), lines)
	require.Error(t, child.Wait())
	require.NotEqual(t, 2, child.ProcessState.ExitCode(), "it panicked before it was killed")
	return said
}

// nthGame is a short whole game, of each kind in turn.
func nthGame(n int) game.Record {
	r := solo(game.Classic, lost...)
	if n%2 == 1 {
		r = stopped(cards(4, uint64(n), 5))
	}
	r.ID = game.Digest(strconv.Itoa(n))
	return r
}

// playUntilKilled continues where the folder left off, and prints how far each finished save got.
func playUntilKilled(dir string) {
	s := openAsChild(dir)
	n, last := len(s.Book().Results), game.Record{}
	for _, saved := range s.Continue() {
		last = saved.Record
	}
	fmt.Println(n, len(last.Turns))
	for ; ; n, last = n+1, (game.Record{}) {
		r := nthGame(n)
		r.Revision = last.Revision
		for turn := len(last.Turns) + 1; turn < len(r.Turns); turn++ {
			s.Save(with(r, r.Turns[:turn]...))
			must(s.Flush())
			fmt.Println(n, turn)
		}
		s.Finish(r)
		must(s.Flush())
		fmt.Println(n+1, 0)
	}
}

func TestKillsAtRandomMomentsLoseNoFinishedSave(t *testing.T) {
	dir, random := t.TempDir(), rand.New(rand.NewPCG(6, 6))
	// The kills are spread over the time that a save and a backup take on this disk.
	timed, began := start(t, t.TempDir()), time.Now()
	timed.Finish(nthGame(1))
	require.NoError(t, timed.Close())
	window, counted := time.Since(began), 0

	// Sixty are sure to finish a game.
	for kill := range sweep.Size(60, 200) {
		lines := 1
		if kill%10 == 9 {
			lines = 2 // so that games get finished however slow the machine has become
		}
		said := killAfter(t, "play", dir, lines, time.Duration(random.Int64N(int64(window))))
		var games, turns int
		_, err := fmt.Sscan(said[len(said)-1], &games, &turns)
		require.NoError(t, err)

		p := start(t, copyOf(t, dir)) // so that the next child finds the folder as this one left it
		results, list := p.Book().Results, p.recent()
		counted = len(results)
		for n, r := range results {
			require.Equal(t, nthGame(n).ID, parentOf(string(r.ID)))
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
			require.Equal(t, with(r, r.Turns[:reached]...), unmarked(s.Record))
		}
		require.GreaterOrEqual(t, slices.Compare([]int{counted, reached}, []int{games, turns}), 0)
		require.False(t, p.Check())
		require.NoError(t, p.Close())
		require.Empty(t, p.notices())
	}
	assert.Positive(t, counted)
}

// upgradeUntilKilled says when it begins, when it has read a file, and when it is done.
func upgradeUntilKilled(dir string) {
	fmt.Println("begun")
	openAsChild(dir).Upgrade(context.Background(), func(int, int) { fmt.Println("read") })
	fmt.Println("done")
	time.Sleep(time.Hour)
}

func TestAKillAtAnyMomentOfTheUpgradeLosesNothing(t *testing.T) {
	const sample = "testdata/releases/d5c7fb5/folder"
	p, files, lastRead := start(t, copyOf(t, sample)), 0, time.Now()
	p.Upgrade(t.Context(), func(done, _ int) { files, lastRead = done, time.Now() })
	writing, want, random := time.Since(lastRead), p.household(), rand.New(rand.NewPCG(7, 7))

	halfMoved := 0
	for kill := range sweep.Size(6, 16) {
		// Most kills come after the reading, since that is when the database is written and the files move.
		dir, lines := copyOf(t, sample), 1+files
		if kill%4 == 0 {
			lines = 1 + random.IntN(files)
		}
		killAfter(t, "upgrade", dir, lines, time.Duration(random.Int64N(int64(writing))))
		p = start(t, dir)
		if p.NeedsUpgrade() && len(p.files(earlierFolder)) > 0 {
			halfMoved++
		}
		require.Equal(t, want, p.upgraded().household(), kill)
		require.Equal(t, tree(t, sample), tree(t, p.path(earlierFolder)), kill)
		require.Empty(t, p.notices())
	}
	t.Logf("%d kills came while the files were moving", halfMoved)
}

const sharedRounds = 25

// shareFolder makes changes of many kinds, among them to one person's course.
func shareFolder(dir string) {
	s, me := openAsChild(dir), strconv.Itoa(os.Getpid())
	for i := range sharedRounds {
		name := fmt.Sprint(me, "-", i)
		s.Finish(by(solo(game.Classic, lost...), s.PersonNamed(name)))
		s.Save(solo(game.Classic, lost[:2]...))
		s.FinishStep(s.PersonNamed("Ann").ID, name)
		s.SaveLayout(Puzzle{ID: game.NewID(), Layout: heart})
		s.SaveRules(name, "mercy=yes")
		must(s.Flush())
	}
	must(s.Close())
}

func TestRealProcessesOnOneFolderLoseNothing(t *testing.T) {
	const processes = 3
	dir := t.TempDir()
	var running []*exec.Cmd
	for range processes {
		child, _ := startChild(t, "share", dir)
		running = append(running, child)
	}
	for _, child := range running {
		require.NoError(t, child.Wait())
	}
	p := start(t, dir)
	book := p.Book()
	rules, _ := p.SavedRules()
	for _, count := range []int{len(book.Results), len(p.recent()), len(p.roster()) - 1, len(p.FinishedSteps(p.id("Ann"))), len(p.puzzles()), len(rules)} {
		assert.Equal(t, processes*sharedRounds, count)
	}
	assert.False(t, slices.ContainsFunc(book.People.Present(), func(person score.Person) bool {
		return strings.Contains(person.Name, "-") && len(book.Played(person.ID)) != 1
	}))
	assert.False(t, p.Check())
	assert.Empty(t, p.notices())
}
