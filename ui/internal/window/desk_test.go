//go:build window

package window

import (
	"bufio"
	"encoding/binary"
	"fmt"
	"image"
	"image/color"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"syscall"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
)

// patience is generous, since it is only ever used up by a failure.
const patience = 45 * time.Second

const undecorated = `<openbox_config xmlns="http://openbox.org/3.4/rc">
<keyboard><keybind key="W-r"><action name="Unmaximize"/></keybind></keyboard>
<applications><application class="*"><decor>no</decor><maximized>yes</maximized></application></applications></openbox_config>`

// desk is an X server of its own, on which a window fills the screen.
type desk struct {
	t       testing.TB
	display string
	// data is the program's folder, which lasts from one run to the next.
	data string
	// env is added to the program's environment.
	env    []string
	screen *os.File
	size   image.Point
	// manager is the window manager of a desktop.
	manager *exec.Cmd
}

func newDesk(t testing.TB, width, height int) *desk {
	dir := t.TempDir()
	d := &desk{t: t, data: filepath.Join(dir, "data"), size: image.Pt(width, height)}
	server := exec.Command("Xvfb", "-displayfd", "1", "-screen", "0", fmt.Sprintf("%dx%dx24", width, height), "-fbdir", dir, "-noreset", "-nocursor", "-nolisten", "tcp")
	out, err := server.StdoutPipe()
	require.NoError(t, err)
	d.run(server)
	number, err := bufio.NewReader(out).ReadString('\n')
	require.NoError(t, err, "Xvfb did not start")
	d.display = ":" + strings.TrimSpace(number)
	d.screen, err = os.Open(filepath.Join(dir, "Xvfb_screen0"))
	require.NoError(t, err)
	t.Cleanup(func() { _ = d.screen.Close() })

	config, ready := filepath.Join(dir, "rc.xml"), filepath.Join(dir, "ready")
	require.NoError(t, os.WriteFile(config, []byte(undecorated), 0o600))
	d.run(d.command("openbox", "--config-file", config, "--startup", "touch "+ready))
	d.until("the window manager runs", func() bool { _, err := os.Stat(ready); return err == nil })
	return d
}

func (d *desk) command(name string, args ...string) *exec.Cmd {
	c := exec.Command(name, args...)
	c.Env = append(os.Environ(), "DISPLAY="+d.display, "MARBLES_DATA_DIR="+d.data, "XDG_CONFIG_HOME="+filepath.Dir(d.data),
		"FYNE_SCALE=1", "LC_ALL=", "LC_MESSAGES=", "LANG=en_US.UTF-8", "LANGUAGE=",
		// The desktop that runs the tests is neither kept awake nor notified.
		"DBUS_SESSION_BUS_ADDRESS=unix:path="+filepath.Join(filepath.Dir(d.data), "no-bus"))
	c.Env = append(c.Env, d.env...)
	return c
}

// run starts a process that ends with the test, and returns a function that ends it sooner.
func (d *desk) run(c *exec.Cmd) (stop func(os.Signal)) {
	require.NoError(d.t, c.Start())
	stop = func(signal os.Signal) {
		if c.ProcessState == nil {
			_ = c.Process.Signal(signal)
			force := time.AfterFunc(10*time.Second, func() { _ = c.Process.Kill() })
			defer force.Stop()
			_ = c.Wait()
		}
	}
	d.t.Cleanup(func() { stop(syscall.SIGTERM) })
	return stop
}

func (d *desk) until(what string, done func() bool) {
	d.t.Helper()
	for deadline := time.Now().Add(patience); !done(); time.Sleep(4 * time.Millisecond) {
		require.True(d.t, time.Now().Before(deadline), "still waiting until %s", what)
	}
}

// xdo runs xdotool with the words of a command line.
func (d *desk) xdo(format string, args ...any) string {
	d.t.Helper()
	out, err := d.command("xdotool", strings.Fields(fmt.Sprintf(format, args...))...).CombinedOutput()
	require.NoError(d.t, err, "xdotool: %s", out)
	return strings.TrimSpace(string(out))
}

// read returns part of the screen's memory, which Xvfb keeps as an XWD file: a header, a colour map, then BGRX pixels.
func (d *desk) read(first, pixels int) []byte {
	header, data := make([]byte, 80), make([]byte, 4*pixels)
	_, err := d.screen.ReadAt(header, 0)
	require.NoError(d.t, err)
	start := binary.BigEndian.Uint32(header) + 12*binary.BigEndian.Uint32(header[76:])
	_, err = d.screen.ReadAt(data, int64(start)+4*int64(first))
	require.NoError(d.t, err)
	return data
}

func (d *desk) pixel(at image.Point) color.RGBA {
	p := d.read(at.Y*d.size.X+at.X, 1)
	return color.RGBA{p[2], p[1], p[0], 255}
}

func (d *desk) screenshot() *image.RGBA {
	shot := &image.RGBA{Pix: d.read(0, d.size.X*d.size.Y), Stride: 4 * d.size.X, Rect: image.Rectangle{Max: d.size}}
	for i := 0; i < len(shot.Pix); i += 4 {
		shot.Pix[i], shot.Pix[i+2], shot.Pix[i+3] = shot.Pix[i+2], shot.Pix[i], 255
	}
	return shot
}

// file writes a file for the program to open.
func (d *desk) file(text string) string {
	path := filepath.Join(d.t.TempDir(), "game.txt")
	require.NoError(d.t, os.WriteFile(path, []byte(text), 0o600))
	return path
}

// programs is the folder of what build has compiled. TestMain makes and removes it.
var programs struct {
	sync.Mutex
	dir string
}

// build compiles a program of this module, once for all tests, and returns its path.
func build(t testing.TB, pkg string) string {
	programs.Lock()
	defer programs.Unlock()
	path := filepath.Join(programs.dir, filepath.Base(pkg))
	if _, err := os.Stat(path); err != nil {
		out, err := exec.Command("go", "build", "-tags", "window", "-o", path, pkg).CombinedOutput()
		require.NoError(t, err, "%s", out)
	}
	return path
}
