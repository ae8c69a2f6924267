//go:build window

package window

import (
	"encoding/json"
	"fmt"
	"image"
	"io"
	"os"
	"os/exec"
	"reflect"
	"slices"
	"strings"
	"time"

	"fyne.io/fyne/v2"
	"github.com/stretchr/testify/require"

	"marbles/game"
	"marbles/ui/internal/kit"
	"marbles/ui/internal/window/meter"
)

// player uses one run of the program with the mouse and keys.
type player struct {
	*desk
	process *exec.Cmd
	// stop ends the program with a signal.
	stop    func(os.Signal)
	asks    io.Writer
	answers *json.Decoder
	// last is the latest click or stroke, and touched when it had been dealt with.
	last    kit.Touch
	touched time.Time
}

// open starts the program, on a file unless path is empty.
func (d *desk) open(path string) *player {
	c := d.command(os.Args[0])
	c.Env = append(c.Env, probeVariable+"="+path)
	p := d.launch(c)
	p.awaitFirstPage()
	return p
}

// awaitFirstPage also waits for the scale: on a small screen the window opens below 1 to leave room for
// a frame, and everything moves a moment after the desk has maximised it.
func (p *player) awaitFirstPage() {
	p.expect("something shows at full size", func(s snapshot) bool { return len(s.Texts) > 0 && s.Scale >= 1 })
}

// launch starts a program that calls meter.Serve, and waits until its window has the screen and the keyboard.
func (d *desk) launch(c *exec.Cmd) *player {
	asks, err := c.StdinPipe()
	require.NoError(d.t, err)
	answers, err := c.StdoutPipe()
	require.NoError(d.t, err)
	c.Stderr = os.Stderr
	p := &player{desk: d, process: c, stop: d.run(c), asks: asks, answers: json.NewDecoder(answers)}
	d.until("the window fills the screen", func() bool {
		out, _ := d.command("xdotool", "getactivewindow", "getwindowpid", "getwindowgeometry").Output()
		return strings.HasPrefix(string(out), fmt.Sprintln(c.Process.Pid)) && strings.Contains(string(out), fmt.Sprintf("%dx%d", d.size.X, d.size.Y))
	})
	return p
}

func ask[T any](p *player, question meter.Question) (answer T) {
	p.t.Helper()
	_, err := fmt.Fprintln(p.asks, question)
	require.NoError(p.t, err)
	require.NoError(p.t, p.answers.Decode(&answer), "the program has died")
	return answer
}

// look is what the window shows once it has drawn a frame.
func (p *player) look() snapshot { return ask[snapshot](p, meter.Look) }

// expect waits until the window shows something, and has stopped laying it out.
func (p *player) expect(what string, holds func(snapshot) bool) snapshot {
	p.t.Helper()
	var last snapshot
	for deadline := time.Now().Add(patience); ; {
		s := p.look()
		if holds(s) && reflect.DeepEqual(s.Things, last.Things) && slices.Equal(s.Spots, last.Spots) {
			return s
		}
		require.True(p.t, time.Now().Before(deadline), "still waiting until %s; the window says %q", what, s.Texts)
		last = s
	}
}

func (s snapshot) says(text string) bool {
	return slices.ContainsFunc(s.Texts, func(t string) bool { return strings.Contains(t, text) })
}

// see waits until some text shows.
func (p *player) see(text string) snapshot {
	p.t.Helper()
	return p.expect(fmt.Sprintf("%q shows", text), func(s snapshot) bool { return s.says(text) })
}

// find waits for a button or a card.
func (p *player) find(label string) image.Point {
	p.t.Helper()
	has := func(t thing) bool { return t.Label == label }
	s := p.expect(fmt.Sprintf("%q can be pressed", label), func(s snapshot) bool { return slices.ContainsFunc(s.Things, has) })
	return s.Things[slices.IndexFunc(s.Things, has)].At
}

// press clicks a button or a card.
func (p *player) press(label string) {
	p.t.Helper()
	p.clickAt(p.find(label))
}

// pointAt moves the mouse, and gives the window a frame to notice: Fyne reads a click at the
// position it saw last.
func (p *player) pointAt(at image.Point) {
	p.xdo("mousemove %d %d", at.X, at.Y)
	p.look()
}

// single makes a touch, late enough not to be the second half of a double.
func (p *player) single(t kit.Touch, touch func()) {
	if slip := t.At.Subtract(p.last.At); t.Key == p.last.Key && slip.X*slip.X+slip.Y*slip.Y < 400 {
		time.Sleep(time.Until(p.touched.Add(kit.DoubleTime)))
	}
	touch()
	p.look()
	p.last, p.touched = t, time.Now()
}

func (p *player) clickAt(at image.Point) {
	p.pointAt(at)
	p.single(kit.Touch{At: fyne.NewPos(float32(at.X), float32(at.Y))}, func() { p.xdo("click 1") })
}

func (p *player) spots() []image.Point {
	p.t.Helper()
	return p.expect("the board is painted", func(s snapshot) bool { return s.Spots != nil }).Spots
}

// click clicks a spot of the board.
func (p *player) click(spot game.Spot) { p.clickAt(p.spots()[spot]) }

// drag drags from one spot of the board to another.
func (p *player) drag(from, to game.Spot) {
	spots := p.spots()
	p.pointAt(spots[from])
	p.xdo("mousedown 1")
	p.pointAt(spots[from].Add(spots[to]).Div(2))
	p.pointAt(spots[to])
	p.xdo("mouseup 1")
	p.look()
}

// key presses keys, named as xdotool names them.
func (p *player) key(keys ...string) {
	for _, key := range keys {
		if key != "Return" && key != "space" && key != "Escape" {
			p.last = kit.Touch{} // the others act however quickly they come
		}
		p.single(kit.Touch{Key: fyne.KeyName(key)}, func() { p.xdo("key %s", key) })
	}
}
