//go:build window

package window

import (
	"bufio"
	"fmt"
	"os"
	"os/exec"
	"os/signal"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/godbus/dbus/v5"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// notifier stands in for the desktop's, on a bus of the test's own.
type notifier chan string

func (n notifier) Notify(_ string, _ uint32, _, title, text string, _ []string, _ map[string]dbus.Variant, _ int32) (uint32, *dbus.Error) {
	n <- title + ": " + text
	return 1, nil
}

func (d *desk) notifier() notifier {
	n := make(notifier, 8)
	d.offer(n, "org.freedesktop.Notifications")
	return n
}

// offer gives the desk a bus with one service on it.
func (d *desk) offer(service any, name string) {
	config := filepath.Join(d.t.TempDir(), "bus.conf")
	require.NoError(d.t, os.WriteFile(config, []byte(`<busconfig><listen>unix:tmpdir=/tmp</listen><policy context="default">
		<allow send_destination="*"/><allow receive_sender="*"/><allow own="*"/></policy></busconfig>`), 0o600))
	address := d.firstLine(exec.Command("dbus-daemon", "--config-file", config, "--print-address"))
	d.env = append(d.env, "DBUS_SESSION_BUS_ADDRESS="+address)
	bus, err := dbus.Connect(address)
	require.NoError(d.t, err)
	d.t.Cleanup(func() { _ = bus.Close() })
	require.NoError(d.t, bus.Export(service, dbus.ObjectPath("/"+strings.ReplaceAll(name, ".", "/")), name))
	_, err = bus.RequestName(name, 0)
	require.NoError(d.t, err)
}

// firstLine starts a server, which prints where it is.
func (d *desk) firstLine(server *exec.Cmd) string {
	out, err := server.StdoutPipe()
	require.NoError(d.t, err)
	d.run(server)
	line, err := bufio.NewReader(out).ReadString('\n')
	require.NoError(d.t, err, "%s did not start", server.Path)
	return strings.TrimSpace(line)
}

// refused runs the program, which must give up by itself with status 2.
func (d *desk) refused(c *exec.Cmd) {
	d.t.Helper()
	require.NoError(d.t, c.Start())
	defer time.AfterFunc(patience, func() { _ = c.Process.Kill() }).Stop()
	require.Error(d.t, c.Wait())
	require.Equal(d.t, 2, c.ProcessState.ExitCode())
}

func TestAStartThatFailsIsNeverSilent(t *testing.T) {
	t.Parallel()
	program := build(t, "marbles")

	t.Run("no OpenGL", func(t *testing.T) {
		d := &desk{t: t, data: filepath.Join(t.TempDir(), "data")}
		d.display = ":" + d.firstLine(exec.Command("Xvfb", "-displayfd", "1", "-extension", "GLX", "-noreset", "-nolisten", "tcp"))
		said := d.notifier()
		var stderr strings.Builder
		script := d.command(program)
		script.Stderr = &stderr
		d.refused(script)
		assert.Contains(t, stderr.String(), "marbles: the window needs OpenGL 2.1")
		assert.Empty(t, said)

		d.refused(d.command(program))
		require.Len(t, said, 1)
		assert.Contains(t, <-said, "Marbles cannot start: The window needs OpenGL 2.1")
	})

	t.Run("no display", func(t *testing.T) {
		d := &desk{t: t, data: filepath.Join(t.TempDir(), "data"), env: []string{"LANG=de_DE.UTF-8"}}
		said := d.notifier()
		d.refused(d.command(program))
		require.Len(t, said, 1)
		assert.Contains(t, <-said, "Marbles kann nicht starten: Es gibt keinen Bildschirm")
	})

	t.Run("two files", func(t *testing.T) {
		d := &desk{t: t, data: filepath.Join(t.TempDir(), "data")}
		said := d.notifier()
		d.refused(d.command(program, "check"))
		assert.Empty(t, said, "a command is for a script")
		d.refused(d.command(program, "a.marbles", "<b>.marbles"))
		require.Len(t, said, 1)
		assert.Contains(t, <-said, "unexpected argument &lt;b&gt;.marbles")
	})

	t.Run("a bad file", func(t *testing.T) {
		d := newDesk(t, 1024, 640)
		var stderr strings.Builder
		script := d.command(program, "missing.marbles")
		script.Stderr = &stderr
		d.refused(script)
		assert.Contains(t, stderr.String(), "marbles: cannot open missing.marbles")

		launcher := d.command(program, "missing.marbles")
		stop := d.run(launcher)
		d.until("a window opens", func() bool {
			out, _ := d.command("xdotool", "getactivewindow", "getwindowpid").Output()
			return string(out) == fmt.Sprintln(launcher.Process.Pid)
		})
		stop(syscall.SIGKILL)
		d.env = append(d.env, launchVariable+"=1")
		d.open("missing.marbles").see("That cannot be opened")
	})
}

func TestClosingTheTerminalSavesTheClock(t *testing.T) {
	t.Parallel()
	// Under nohup the program would inherit an ignored hang-up, but not one that is caught here.
	hangUp := make(chan os.Signal, 1)
	signal.Notify(hangUp, syscall.SIGHUP)
	defer signal.Stop(hangUp)

	d := newDesk(t, 1024, 640)
	p := d.open("")
	p.press("New game")
	p.press("Timed")
	p.press("Start")
	p.jump("d2-d4")
	p.expect("the clock has run on", func(s snapshot) bool { return s.says("0:0") && !s.says("0:00") && !s.says("0:01") })
	p.stop(syscall.SIGHUP)
	require.Zero(t, p.process.ProcessState.ExitCode(), "it ends in its own time")

	games := d.inPlay()
	require.Len(t, games, 1)
	assert.GreaterOrEqual(t, games[0].Record.Elapsed(), 2*time.Second)
}

func TestAltTabLeavesNoMenuOpen(t *testing.T) {
	t.Parallel()
	p := newDesk(t, 1024, 640).open("")
	window := p.xdo("getactivewindow")
	// The window manager takes the Tab, so this is all that the program sees.
	p.xdo("keydown alt")
	p.look()
	p.xdo("windowminimize --sync %s", window)
	p.look()
	p.xdo("keyup alt windowactivate --sync %s", window)
	// It can be called active while the window manager still takes the keys.
	p.until("the window has the keyboard", func() bool { return p.xdo("getwindowfocus -f") == window })
	p.look()
	p.key("Return")
	assert.NotEmpty(t, p.spots(), "Enter starts a game, which it would not in a menu")
}
