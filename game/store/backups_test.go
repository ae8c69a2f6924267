package store

import (
	"io/fs"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"marbles/game"
)

// restore merges a snapshot, and reports whether it had news.
func (p *program) restore(data []byte) bool {
	p.t.Helper()
	path := p.t.TempDir() + "/mine"
	plant(p.t, path, data)
	news, err := p.Restore(path)
	require.NoError(p.t, err)
	require.Equal(p.t, data, contents(p.t, path))
	return news
}

func (p *program) snapshot() []byte {
	data, err := p.Snapshot()
	require.NoError(p.t, err)
	return data
}

func TestABackupIsMadeAfterAGameAndOnQuittingOnlyIfSomethingHasChanged(t *testing.T) {
	p := startOn(t, t.TempDir(), "desk", func(o *options) { o.pause = time.Millisecond })
	p.finish(solo(game.Classic, lost...))
	require.Eventually(t, func() bool { return len(p.datedFiles(backupsFolder, "desk")) == 1 }, time.Minute, time.Millisecond)
	p = p.restart()
	p.set(func(s *prefs) { s.Mute = true })
	p.Book()
	p = p.restart()
	assert.Len(t, p.files(backupsFolder), 1)
	p.PersonNamed("Ann")
	assert.Len(t, p.restart().files(backupsFolder), 2)
}

func TestTheLastFewBackupsAreKeptAndOneAMonth(t *testing.T) {
	p := start(t, t.TempDir())
	for week := range int64(70) {
		p.ahead.Store(week * year / 365 * 7)
		p.FinishStep("ann", "again")
		p.makeBackup()
	}
	var days []string
	for _, b := range p.datedFiles(backupsFolder, "desk") {
		days = append(days, b.made.Format("01-02"))
	}
	assert.Equal(t, []string{"06-06", "07-04", "08-01", "09-05", "10-03", "11-07", "12-05", "01-02", "02-06", "03-05", "04-02", "04-23", "04-30", "05-07"}, days)
}

func TestRestoreBringsAHouseholdToANewComputerButNotItsSettings(t *testing.T) {
	old, fresh := start(t, t.TempDir()), startOn(t, t.TempDir(), "laptop")
	check := evening(old)
	fresh.set(func(s *prefs) { s.Wood = "oak" })
	assert.True(t, fresh.restore(old.snapshot()))
	check(fresh)
	assert.Equal(t, old.household(), fresh.restart().household())
	fresh = startOn(t, fresh.dir, "laptop")
	assert.Equal(t, prefs{Wood: "oak"}, LoadSettings[prefs](fresh.Store))
	assert.False(t, fresh.restore(old.snapshot()))
}

func TestRestoringAnOldBackupUndoesNothing(t *testing.T) {
	p := start(t, t.TempDir())
	evening(p)
	backup := p.snapshot()
	p.rename("Ann", "Anna")
	p.finish(stopped(p.Continue()[1].Record))
	p.SetRemoved(p.puzzles()[0].ID, true)
	now := p.household()
	assert.False(t, p.restore(backup))
	assert.Equal(t, now, p.household())
}

func TestRestoreNamesWhatIsWrongWithAFile(t *testing.T) {
	p, dir := start(t, t.TempDir()), t.TempDir()
	evening(p)
	sound := p.snapshot()
	plant(t, dir+"/empty", nil)
	plant(t, dir+"/game", encoded(solo(game.Classic)))
	plant(t, dir+"/cut", sound[:len(sound)/4])
	for name, want := range map[string]error{"empty": ErrNotADatabase, "game": ErrNotADatabase, ".": ErrIsFolder, "none": fs.ErrNotExist, "cut": ErrDamagedDatabase} {
		_, err := start(t, t.TempDir()).Restore(dir + "/" + name)
		require.ErrorIs(t, err, want, name)
	}
}

func TestABackupThatAKillPreventedIsMadeTheNextTime(t *testing.T) {
	p := start(t, t.TempDir())
	evening(p)
	assert.Len(t, start(t, copyAfterFlush(p)).restart().files(backupsFolder), 1)
}
