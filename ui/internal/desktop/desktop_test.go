package desktop

import (
	"path/filepath"
	"runtime"
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestTheFolderIsThePlatformsUnlessMoved(t *testing.T) {
	home := t.TempDir()
	for name, value := range map[string]string{"HOME": home, "AppData": home, "XDG_DATA_HOME": "", "MARBLES_DATA_DIR": ""} {
		t.Setenv(name, value)
	}
	switch runtime.GOOS {
	case "windows":
		assert.Equal(t, filepath.Join(home, "Marbles"), DataFolder())
	case "darwin":
		assert.Equal(t, home+"/Library/Application Support/Marbles", DataFolder())
	default:
		assert.Equal(t, home+"/.local/share/marbles", DataFolder())
		t.Setenv("XDG_DATA_HOME", "/data")
		assert.Equal(t, "/data/marbles", DataFolder())
	}
	t.Setenv("MARBLES_DATA_DIR", "elsewhere")
	assert.Equal(t, "elsewhere", DataFolder())
}

func TestAComputerKeepsItsFirstName(t *testing.T) {
	path := filepath.Join(t.TempDir(), "computer")
	assert.Equal(t, "macbook", remembered(path, "macbook"))
	assert.Equal(t, "macbook", remembered(path, "macbook-2"))
}
