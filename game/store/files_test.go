package store

import (
	"bytes"
	"crypto/rand"
	"io/fs"
	"path/filepath"
	"runtime"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestReadingStopsAtTheLimit(t *testing.T) {
	p := start(t, t.TempDir())
	full := bytes.Repeat([]byte("x"), MaxFileSize)
	p.plant("full", full)
	p.plant("over", append(full, 'x'))

	data, err := ReadFile(p.path("full"))
	require.NoError(t, err)
	assert.Len(t, data, MaxFileSize)
	for name, want := range map[string]error{"over": TooLarge, ".": IsFolder, "none": fs.ErrNotExist} {
		_, err = ReadFile(p.path(name))
		require.ErrorIs(t, err, want)
	}
	_, err = Read(rand.Reader)
	require.ErrorIs(t, err, TooLarge)
}

func TestAChosenFileIsWrittenWholeOrNotAtAll(t *testing.T) {
	p := start(t, t.TempDir())
	path := p.path("my game" + Extension)
	require.NoError(t, WriteFile(path, []byte("old")))
	for _, call := range []string{"write", "sync", "rename"} {
		p.broken.Store(call)
		var failure *fs.PathError
		require.ErrorAs(t, p.disk.writeChosen(path, []byte("new")), &failure)
		assert.Equal(t, path, failure.Path)
		assert.Equal(t, "old", string(p.bytes("my game"+Extension)))
		assert.Len(t, p.files("."), 1)
	}
	require.NoError(t, WriteFile(path, []byte("new")))
	assert.Equal(t, "new", string(p.bytes("my game"+Extension)))
	require.ErrorIs(t, WriteFile(p.dir, nil), IsFolder)
	require.ErrorIs(t, WriteFile(p.path("no/such/folder"), nil), fs.ErrNotExist)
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
