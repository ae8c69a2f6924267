package store

import (
	"bytes"
	"crypto/rand"
	"io/fs"
	"path/filepath"
	"runtime"
	"syscall"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"marbles/game"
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

func TestAFullDiskIsKnownOnEverySystem(t *testing.T) {
	failed := func(code syscall.Errno) error { return &fs.PathError{Op: "write", Path: "x", Err: code} }
	assert.True(t, IsDiskFull(failed(syscall.ENOSPC)))
	assert.True(t, IsDiskFull(failed(syscall.EDQUOT)))
	assert.False(t, IsDiskFull(failed(syscall.EROFS)))
	assert.False(t, IsDiskFull(nil))
	for _, code := range []syscall.Errno{39, 112} {
		assert.True(t, isDiskFull(failed(code), "windows"))
		assert.False(t, isDiskFull(failed(code), "linux"))
	}
}

func TestTheFolderIsThePlatformsUnlessMoved(t *testing.T) {
	home := t.TempDir()
	for name, value := range map[string]string{"HOME": home, "AppData": home, "XDG_DATA_HOME": "", "MARBLES_DATA_DIR": ""} {
		t.Setenv(name, value)
	}
	switch runtime.GOOS {
	case "windows":
		assert.Equal(t, filepath.Join(home, "Marbles"), Folder())
	case "darwin":
		assert.Equal(t, home+"/Library/Application Support/Marbles", Folder())
	default:
		assert.Equal(t, home+"/.local/share/marbles", Folder())
		t.Setenv("XDG_DATA_HOME", "/data")
		assert.Equal(t, "/data/marbles", Folder())
	}
	t.Setenv("MARBLES_DATA_DIR", "elsewhere")
	assert.Equal(t, "elsewhere", Folder())
}

func TestAComputerKeepsItsFirstID(t *testing.T) {
	path, first := filepath.Join(t.TempDir(), "computer"), game.Digest("macbook")
	assert.Equal(t, first, remembered(path, first))
	assert.Equal(t, first, remembered(path, game.Digest("macbook-2")))
}
