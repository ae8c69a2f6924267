//go:build window

package window

import (
	"encoding/json"
	"fmt"
	"image"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"marbles/game/store"
	"marbles/ui/internal/app"
	"marbles/ui/internal/desktop"
)

// newDesktop is a desk whose windows have title bars and their own sizes, and whose bottom edge is kept for a panel.
func newDesktop(t *testing.T, width, height, panel int, env ...string) *desk {
	dir := t.TempDir()
	d := &desk{t: t, data: filepath.Join(dir, "data"), size: image.Pt(width, height), env: env}
	d.display = ":" + d.firstLine(exec.Command("Xvfb", "-displayfd", "1", "-screen", "0", fmt.Sprintf("%dx%dx24", width, height), "-dpi", "96", "-noreset", "-nolisten", "tcp"))
	config, ready := filepath.Join(dir, "rc.xml"), filepath.Join(dir, "ready")
	require.NoError(t, os.WriteFile(config, fmt.Appendf(nil, `<openbox_config xmlns="http://openbox.org/3.4/rc"><margins><bottom>%d</bottom></margins>
		<keyboard><keybind key="W-m"><action name="ToggleMaximize"/></keybind></keyboard></openbox_config>`, panel), 0o600))
	d.manager = d.command("openbox", "--config-file", config, "--startup", "touch "+ready)
	d.run(d.manager)
	d.until("the window manager runs", func() bool { _, err := os.Stat(ready); return err == nil })
	return d
}

// whileManagerLags keeps the window manager from answering during f, as a busy machine can.
func (d *desk) whileManagerLags(f func()) {
	require.NoError(d.t, d.manager.Process.Signal(syscall.SIGSTOP))
	defer func() { assert.NoError(d.t, d.manager.Process.Signal(syscall.SIGCONT)) }()
	f()
}

// openWindowed starts the program, and waits until its window has the keyboard.
func (d *desk) openWindowed() *player {
	c := d.command(os.Args[0])
	c.Env, c.Stderr = append(c.Env, probeVariable+"="), os.Stderr
	asks, err := c.StdinPipe()
	require.NoError(d.t, err)
	answers, err := c.StdoutPipe()
	require.NoError(d.t, err)
	p := &player{desk: d, process: c, stop: d.run(c), asks: asks, answers: json.NewDecoder(answers)}
	d.until("the window opens", func() bool {
		out, _ := d.command("xdotool", "getactivewindow", "getwindowpid").Output()
		return string(out) == fmt.Sprintln(c.Process.Pid)
	})
	p.find("Solitaire")
	return p
}

// bounds is where the window's contents are.
func (p *player) bounds() image.Rectangle {
	out, err := p.command("xwininfo", "-id", p.xdo("getactivewindow")).Output()
	require.NoError(p.t, err)
	number := func(name string) (n int) {
		_, rest, _ := strings.Cut(string(out), name)
		_, err := fmt.Sscan(rest, &n)
		require.NoError(p.t, err, name)
		return n
	}
	return image.Rect(0, 0, number("Width:"), number("Height:")).Add(image.Pt(number("Absolute upper-left X:"), number("Absolute upper-left Y:")))
}

// becomes allows the pixel that Fyne's rounding can add.
func (p *player) becomes(size image.Point, scale float32) {
	p.t.Helper()
	var found string
	defer func() {
		if p.t.Failed() {
			p.t.Log("the window was last", found)
		}
	}()
	p.expect(fmt.Sprint("the window is ", size, " at a scale of ", scale), func(s snapshot) bool {
		now := p.bounds().Size()
		found = fmt.Sprint(now, " at a scale of ", s.Scale)
		return s.Scale == scale && now.Sub(size).In(image.Rect(0, 0, 2, 2))
	})
}

func TestTheWindowFitsTheWorkArea(t *testing.T) {
	t.Parallel()
	for name, c := range map[string]struct {
		screen image.Point
		panel  int
		scale  string
		last   app.WindowSettings
	}{
		"720p":                     {image.Pt(1280, 720), 48, "1", app.WindowSettings{}},
		"1080p at 175%":            {image.Pt(1920, 1080), 84, "1.75", app.WindowSettings{}},
		"left on a larger monitor": {image.Pt(1920, 1080), 72, "1.5", app.WindowSettings{Width: 2400, Height: 1300}},
	} {
		t.Run(name, func(t *testing.T) {
			d := newDesktop(t, c.screen.X, c.screen.Y, c.panel, "FYNE_SCALE="+c.scale)
			files := store.Open(d.data, desktop.Computer(), nil)
			store.SaveSettings(files, app.Settings{}, app.Settings{Window: c.last})
			require.NoError(t, files.Close())
			p := d.openWindowed()
			bounds, s := p.bounds(), p.look()
			assert.True(t, bounds.In(image.Rect(0, 0, c.screen.X, c.screen.Y-c.panel)), bounds)
			assert.GreaterOrEqual(t, float32(bounds.Dx())/s.Scale, float32(1024))
			assert.GreaterOrEqual(t, float32(bounds.Dy())/s.Scale, float32(640))
		})
	}
}

func TestTheScaleFollowsTheWindow(t *testing.T) {
	t.Parallel()
	d := newDesktop(t, 1920, 1080, 48)
	p := d.openWindowed()
	p.becomes(image.Pt(1200, 720), 1)
	p.key("F11")
	p.becomes(d.size, 1.5)
	p.press("Solitaire")
	p.jump("d2-d4")
	p.key("F11")
	p.becomes(image.Pt(1200, 720), 1)

	p.xdo("getactivewindow windowmove 0 0 windowsize 1801 937")
	p.becomes(image.Pt(1801, 937), 1.3)
	p.xdo("getactivewindow windowsize 500 400")
	p.becomes(image.Pt(1024, 640), 1)
	p.key("super+m")
	p.expect("it grows when maximised", func(s snapshot) bool { return s.Scale == 1.4 })
	p.key("super+m")
	p.becomes(image.Pt(1024, 640), 1)

	p.xdo("getactivewindow windowsize 1700 900")
	p.becomes(image.Pt(1700, 900), 1.2)
	p.key("F11")
	p.becomes(d.size, 1.5)
	p.stop(syscall.SIGTERM)
	p = d.openWindowed()
	p.becomes(d.size, 1.5)
	p.key("F11")
	p.becomes(image.Pt(1700, 900), 1.2)
}

func TestTheWindowRegainsItsSizeHoweverLateTheWindowManagerAnswers(t *testing.T) {
	t.Parallel()
	d := newDesktop(t, 1920, 1080, 48)
	p := d.openWindowed()
	p.becomes(image.Pt(1200, 720), 1)
	p.key("F11")
	p.becomes(d.size, 1.5)
	// Fyne takes the screen's size for the window's whenever the theme is set, as it is for each new scale.
	p.press("Settings")
	p.press("Light")
	d.whileManagerLags(func() {
		p.key("F11")
		p.look()
	})
	p.becomes(image.Pt(1200, 720), 1)
}

func TestTheWindowDoesNotGrowByRounding(t *testing.T) {
	t.Parallel()
	p := newDesktop(t, 1920, 1080, 48).openWindowed()
	p.xdo("getactivewindow windowmove 0 0 windowsize 1801 937")
	p.becomes(image.Pt(1801, 937), 1.3)
	// Fyne asks for this at the new scale, and a window manager that lags leaves it so for a frame.
	p.xdo("getactivewindow windowsize 1802 938")
	p.becomes(image.Pt(1802, 938), 1.3)
	p.press("Solitaire")
	p.spots()
	p.becomes(image.Pt(1801, 937), 1.3)
}
