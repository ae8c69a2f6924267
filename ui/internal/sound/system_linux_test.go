package sound

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// ALSA writes to the process's own standard error, so the test runs itself again to read that.
func TestWithNoDeviceNothingIsPrinted(t *testing.T) {
	if os.Getenv("MARBLES_TEST_OPEN_DEVICE") != "" {
		_, err := openDevice()
		fmt.Println("failed:", err != nil)
		return
	}
	config := filepath.Join(t.TempDir(), "asound.conf")
	require.NoError(t, os.WriteFile(config, []byte("pcm.!default { type hw; card 31 }"), 0o600))
	child := exec.Command(os.Args[0], "-test.run=^"+t.Name()+"$")
	child.Env = append(os.Environ(), "MARBLES_TEST_OPEN_DEVICE=1", "ALSA_CONFIG_PATH="+config)
	out, err := child.CombinedOutput()
	require.NoError(t, err)
	assert.Regexp(t, `^failed: true\nPASS\n(coverage.*\n)?$`, string(out))
}
