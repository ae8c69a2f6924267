package store

import (
	"bytes"
	"crypto/rand"
	"io/fs"
	"path/filepath"
	"runtime"
	"strings"
	"syscall"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestReadingStopsAtTheLimit(t *testing.T) {
	dir, full := t.TempDir(), bytes.Repeat([]byte("x"), MaxFileSize)
	plant(t, dir+"/full", full)
	plant(t, dir+"/over", append(full, 'x'))

	data, err := ReadFile(dir + "/full")
	require.NoError(t, err)
	assert.Len(t, data, MaxFileSize)
	for name, want := range map[string]error{"over": ErrTooLarge, ".": ErrIsFolder, "none": fs.ErrNotExist} {
		_, err = ReadFile(filepath.Join(dir, name))
		require.ErrorIs(t, err, want)
	}
	_, err = Read(rand.Reader)
	require.ErrorIs(t, err, ErrTooLarge)
}

func TestAChosenFileIsWrittenWholeOrNotAtAll(t *testing.T) {
	dir := t.TempDir()
	path := filepath.Join(dir, "mine")
	require.NoError(t, WriteFile(path, []byte("old")))
	var failure *fs.PathError
	require.ErrorAs(t, replace(path, path+tempExtension, func(temp string) error {
		plant(t, temp, []byte("ne"))
		return syscall.ENOSPC
	}), &failure)
	assert.Equal(t, path, failure.Path)
	assert.Equal(t, map[string]string{"mine": "old"}, tree(t, dir))

	require.NoError(t, WriteFile(path, []byte("new")))
	assert.Equal(t, map[string]string{"mine": "new"}, tree(t, dir))
	require.ErrorIs(t, WriteFile(dir, nil), ErrIsFolder)
	require.ErrorIs(t, WriteFile(dir+"/no/such/folder", nil), fs.ErrNotExist)
}

func TestAFolderWithOddCharactersInItsNameHoldsTheDatabase(t *testing.T) {
	name := "Zoë's 100% ?mode=ro #1"
	if runtime.GOOS == "windows" {
		name = strings.ReplaceAll(name, "?", "")
	}
	p := start(t, filepath.Join(t.TempDir(), name))
	evening(p)(p.restart())
	assert.Equal(t, []string{"backups", "household-desk.db"}, p.files("."))
	assert.Len(t, p.files(backupsFolder), 1)
}
