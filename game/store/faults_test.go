package store

import (
	"fmt"
	"os"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"marbles/game"
)

func TestWhicheverCommitFailsNothingIsLostOrDoneTwice(t *testing.T) {
	for spared := range 4 {
		t.Run(fmt.Sprint(spared), func(t *testing.T) {
			p, r := start(t, t.TempDir()), solo(game.Classic, perfect...)
			p.spared.Store(int64(spared))
			p.broken.Store(true)
			for turn := range 4 {
				p.Save(with(r, perfect[:turn+1]...))
				assert.Equal(t, turn >= spared, p.Flush() != nil)
			}
			assert.Equal(t, [][]string{perfect[:4]}, p.inPlay())

			crashed := start(t, copyOf(t, p.dir))
			assert.Len(t, append(crashed.inPlay(), nil)[0], spared, "the disk has the last committed move")
			assert.Empty(t, crashed.notices())

			p.Finish(r)
			p.broken.Store(false)
			p.flush()
			assert.Equal(t, []NoticeKind{SavingFails, SavingWorks}, p.kinds())
			p = p.restart()
			assert.Empty(t, p.inPlay())
			assert.Len(t, p.Book().Results, 1)
		})
	}
}

func TestSavingResumesByItselfOnTopOfAnotherCopysChanges(t *testing.T) {
	p := startOn(t, t.TempDir(), "desk", func(o *options) { o.pause = 5 * time.Millisecond })
	p.broken.Store(true)
	check := evening(p)
	require.ErrorIs(t, p.Flush(), syscall.ENOSPC)
	check(p)
	other := start(t, p.dir)
	other.set(func(s *prefs) { s.Wood = "oak" })
	other.flush()

	p.broken.Store(false)
	require.Eventually(t, func() bool { return len(p.notices()) == 2 }, time.Minute, time.Millisecond)
	assert.Equal(t, []NoticeKind{SavingFails, SavingWorks}, p.kinds())
	check(other)
	assert.Equal(t, prefs{Wood: "oak", Count: 1}, LoadSettings[prefs](other.Store))
}

func TestWhatWaitsForTheDiskCanBeBackedUpElsewhere(t *testing.T) {
	p := start(t, t.TempDir())
	p.broken.Store(true)
	check := evening(p)
	data, err := p.Snapshot()
	require.NoError(t, err)
	require.Error(t, p.Close())

	other := start(t, t.TempDir())
	other.restore(data)
	check(other)
}

func TestAWriterThatWakesAfterCloseLeavesTheFolderAlone(t *testing.T) {
	p := start(t, t.TempDir())
	p.broken.Store(true)
	p.Save(solo(game.Classic, lost[:2]...))
	require.Error(t, p.Close())
	before := tree(t, p.dir)
	p.broken.Store(false)
	p.Save(solo(game.Classic, lost[:3]...))
	require.Error(t, p.Flush())
	assert.Empty(t, p.recent())
	assert.Equal(t, before, tree(t, p.dir))
}

func TestPlayGoesOnWithoutAFolder(t *testing.T) {
	file := t.TempDir() + "/file"
	plant(t, file, nil)
	for _, dir := range []string{"", file + "/marbles"} {
		p := start(t, dir)
		evening(p)(p)
		require.Error(t, p.Flush())
		assert.Equal(t, []NoticeKind{SavingFails}, p.kinds())
		require.Error(t, p.Close())
	}
}

func TestAFolderThatIsDeletedUnderTheProgramIsWrittenAgain(t *testing.T) {
	p := start(t, t.TempDir())
	check := evening(p)
	p.flush()
	if os.RemoveAll(p.dir) != nil {
		t.Skip("this system keeps an open file")
	}
	p.set(func(s *prefs) { s.Mute = true })
	p = p.restart()
	check(p)
	assert.True(t, LoadSettings[prefs](p.Store).Mute)
}

func TestAPanicIsLoggedAndReportedAndSavingGoesOn(t *testing.T) {
	p := start(t, t.TempDir())
	p.LogFault(game.Guard(func() { panic("in the solver") }))
	p.enqueue(func(*transaction) { panic("in the writer") })
	evening(p)(p)
	p.flush()
	require.Equal(t, []NoticeKind{Faulted, Faulted}, p.kinds())
	log := p.notices()[0].Path
	assert.Regexp(t, `(?s)in the solver.*faults_test\.go.*in the writer`, string(contents(t, log)))

	p.LogFault(&game.Fault{Message: strings.Repeat("x", 1<<20) + "the last"})
	p.flush()
	assert.Len(t, contents(t, log), 256<<10)
	assert.Contains(t, string(contents(t, log)), "the last")
}
