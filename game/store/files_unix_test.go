//go:build unix

package store

import (
	"flag"
	"io/fs"
	"os"
	"os/exec"
	"syscall"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestPipesAndDevicesAreRefusedWithoutWaiting(t *testing.T) {
	pipe := t.TempDir() + "/pipe"
	require.NoError(t, syscall.Mkfifo(pipe, 0o600))
	for _, path := range []string{pipe, "/dev/zero"} {
		_, err := ReadFile(path)
		require.ErrorIs(t, err, ErrNotAFile)
	}
	require.ErrorIs(t, WriteFile(pipe, nil), ErrNotAFile)
}

func TestWritingKeepsLinksAndPermissions(t *testing.T) {
	dir := t.TempDir()
	target, link := dir+"/real", dir+"/link"
	plant(t, target, nil)
	require.NoError(t, os.Chmod(target, 0o662))
	require.NoError(t, os.Symlink("real", link))
	require.NoError(t, WriteFile(link, []byte("new")))
	assert.Equal(t, "new", string(contents(t, target)))
	info, err := os.Stat(target)
	require.NoError(t, err)
	assert.Equal(t, fs.FileMode(0o662), info.Mode())

	require.NoError(t, os.Chmod(target, 0o444))
	require.ErrorIs(t, WriteFile(target, nil), fs.ErrPermission)
}

func TestPlayGoesOnInAReadOnlyFolder(t *testing.T) {
	if os.Geteuid() == 0 {
		t.Skip("no folder is read-only to root")
	}
	p := start(t, t.TempDir())
	require.NoError(t, os.Chmod(p.dir, 0o500))
	check := evening(p)
	require.Error(t, p.Flush())
	check(p)
	require.NoError(t, os.Chmod(p.dir, 0o700))
	check(p.restart())
}

// The system refuses to let any file grow past a size, so that SQLite's own writes fail half-way.
func TestWhereverTheDiskFillsUpNothingIsLost(t *testing.T) {
	// The limit would stop go test's own log too, so this runs in a process that keeps none.
	if flag.Lookup("test.testlogfile").Value.String() != "" {
		output, err := exec.Command(os.Args[0], "-test.run=^"+t.Name()+"$").CombinedOutput()
		require.NoError(t, err, "%s", output)
		return
	}
	var free syscall.Rlimit
	require.NoError(t, syscall.Getrlimit(syscall.RLIMIT_FSIZE, &free))
	limited := func(limit syscall.Rlimit, work func()) {
		require.NoError(t, syscall.Setrlimit(syscall.RLIMIT_FSIZE, &limit))
		defer func() { require.NoError(t, syscall.Setrlimit(syscall.RLIMIT_FSIZE, &free)) }()
		work()
	}
	for limit := (syscall.Rlimit{Max: free.Max}); limit.Cur < 38_000; limit.Cur += 3_333 {
		var (
			p       *program
			check   func(*program)
			failure error
		)
		dir := t.TempDir()
		if limit.Cur%2 == 0 {
			require.NoError(t, start(t, dir).Close())
		}
		limited(limit, func() {
			p = start(t, dir)
			check = evening(p)
			failure = p.Flush()
		})
		require.Error(t, failure, limit.Cur)
		check(p)
		p.flush()
		assert.Subset(t, []NoticeKind{SavingFails, SavingWorks}, p.kinds())
		check(p.restart())
	}
}

func TestADatabaseThatMayNotBeReadGivesNoEmptyBackup(t *testing.T) {
	if os.Geteuid() == 0 {
		t.Skip("root may read any file")
	}
	p := start(t, t.TempDir())
	evening(p)
	require.NoError(t, p.Close())
	require.NoError(t, os.Chmod(p.database(), 0))
	_, err := start(t, p.dir).Snapshot()
	require.ErrorIs(t, err, fs.ErrPermission)
}
