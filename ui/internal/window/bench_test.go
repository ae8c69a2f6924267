//go:build window

package window

import (
	"fmt"
	"image"
	"math"
	"os"
	"slices"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"marbles/ui/internal/window/meter"
)

const eightSeats = "marbles=S,8,20,40,E5/S,S,30,50,E1/S,S,44,60,70/S,S,S,75,90/S,S,80,100,E2/S,S,S,105,110/S,S,116,120,E4/S,S,S,134,140 turn=1 hand=A,5,7,9,K,JK"

func milliseconds(d time.Duration) float64 { return float64(d) / float64(time.Millisecond) }

func median(values []float64) float64 {
	slices.Sort(values)
	return values[len(values)/2]
}

// untilWood is the time from began until there is wood on the screen at each of points.
func (d *desk) untilWood(began time.Time, points ...image.Point) float64 {
	d.until("wood shows", func() bool {
		return !slices.ContainsFunc(points, func(at image.Point) bool {
			c := d.pixel(at)
			return c.R < 80 || c.R <= c.G || c.G <= c.B
		})
	})
	return milliseconds(time.Since(began))
}

// proc is a number from one of Linux's files about a process: the nth word after a marker.
func (d *desk) proc(pid int, file, marker string, n int) float64 {
	text, err := os.ReadFile(fmt.Sprintf("/proc/%d/%s", pid, file))
	require.NoError(d.t, err)
	_, rest, _ := strings.Cut(string(text), marker)
	v, err := strconv.ParseFloat(strings.Fields(rest)[n], 64)
	require.NoError(d.t, err)
	return v
}

func (p *player) mebibytes() float64 {
	return p.proc(p.process.Process.Pid, "status", "VmRSS:", 0) / 1024
}

// idle is the percentage of a core that the program uses when left alone.
func (p *player) idle() float64 {
	const seconds = 10
	time.Sleep(2 * time.Second)
	before := p.hundredths()
	time.Sleep(seconds * time.Second)
	return (p.hundredths() - before) / seconds
}

// hundredths is the processor time that the program has used, in hundredths of a second.
func (p *player) hundredths() float64 {
	return p.proc(p.process.Process.Pid, "stat", ") ", 11) + p.proc(p.process.Process.Pid, "stat", ") ", 12)
}

func (p *player) measure(while func()) meter.Reading {
	ask[meter.Reading](p, meter.Start)
	while()
	return ask[meter.Reading](p, meter.Stop)
}

// circle drags whatever is at a point round the window for some seconds, faster than frames are drawn, and back.
func (p *player) circle(from image.Point) meter.Reading {
	p.pointAt(from)
	p.xdo("mousedown 1")
	var moves strings.Builder
	for i := range 600 {
		sin, cos := math.Sincos(float64(i) / 30)
		fmt.Fprintf(&moves, "mousemove %d %d sleep 0.007 ", 480+int(250*cos), 400+int(250*sin))
	}
	defer p.xdo("mousemove %d %d sleep 0.1 mouseup 1", from.X, from.Y)
	return p.measure(func() { p.xdo("%s", moves.String()) })
}

// stretch resizes the window in small steps, as a hand on its corner would.
func (p *player) stretch() meter.Reading {
	window := p.xdo("getactivewindow")
	p.xdo("key super+r")
	return p.measure(func() {
		for i := range 40 {
			less := 8 * min(i, 39-i)
			p.xdo("windowsize %s %d %d sleep 0.03", window, 1280-less, 800-less)
		}
		time.Sleep(time.Second)
	})
}

func BenchmarkStart(b *testing.B) {
	d := newDesk(b, 1280, 800)
	// The front page can be used once Play is gilt, and is complete once there is wood in both pictures.
	play, wood := image.Pt(200, 652), []image.Point{{240, 230}, {924, 215}}
	programs, times, complete := []string{build(b, "./bare"), build(b, "marbles")}, [2][]float64{}, [2][]float64{}
	for range 9 {
		for i, program := range programs {
			began := time.Now()
			stop := d.run(d.command(program))
			times[i] = append(times[i], d.untilWood(began, play))
			complete[i] = append(complete[i], d.untilWood(began, wood...))
			stop(syscall.SIGTERM)
			d.until("the window is gone", func() bool { return d.pixel(wood[0]).R == 0 })
		}
	}
	b.ReportMetric(median(times[0]), "bare-ms")
	b.ReportMetric(median(times[1]), "front-page-ms")
	b.ReportMetric(median(complete[1]), "with-pictures-ms")
}

func BenchmarkBareWindow(b *testing.B) {
	d := newDesk(b, 1280, 800)
	p := d.launch(d.command(build(b, "./bare")))
	b.ReportMetric(p.idle(), "idle-%")
	p.playing(b, image.Pt(400, 400))
}

// playing reports how a board fares once it is open and something at a spot can be dragged.
func (p *player) playing(b *testing.B, marble image.Point) {
	drag := p.circle(marble)
	b.ReportMetric(drag.FPS, "drag-fps")
	b.ReportMetric(milliseconds(drag.Stall), "drag-stall-ms")
	b.ReportMetric(p.mebibytes(), "MiB")
	b.ReportMetric(milliseconds(p.stretch().Stall), "resize-stall-ms")
}

// choose presses a button that leads to a board, which is playable once there is wood at a point.
func (p *player) choose(b *testing.B, label string, wood image.Point) {
	p.pointAt(p.find(label))
	time.Sleep(1500 * time.Millisecond) // as long as it takes to aim
	opening := p.measure(func() {
		p.xdo("mousedown 1 sleep 0.1 mouseup 1")
		b.ReportMetric(p.untilWood(time.Now(), wood), "to-board-ms")
	})
	b.ReportMetric(milliseconds(opening.Stall), "opening-stall-ms")
}

func BenchmarkSolitaire(b *testing.B) {
	p := newDesk(b, 1280, 800).open("")
	p.choose(b, "Solitaire", image.Pt(460, 135))
	b.ReportMetric(p.idle(), "idle-%")
	b.ReportMetric(milliseconds(p.measure(func() { p.jump(centreGame[:6*15]) }).Stall), "play-stall-ms")
	p.playing(b, p.spots()[p.hole("e4")])
}

func BenchmarkEightSeats(b *testing.B) {
	d := newDesk(b, 1280, 800)
	p := d.open("")
	p.press("Set up")
	p.press("8")
	p.choose(b, "Deal", image.Pt(480, 100))
	p.stop(syscall.SIGTERM)

	p = d.open(d.file(eightSeats))
	b.ReportMetric(milliseconds(p.measure(func() { p.liftCurtain("Red"); p.press("7") }).Stall), "play-stall-ms")
	b.ReportMetric(p.idle(), "idle-%")
	p.playing(b, p.spots()[20])
}

func BenchmarkABoardThatWasNotPaintedAhead(b *testing.B) {
	p := newDesk(b, 1280, 800).open("")
	p.press("New game")
	p.press("Wiegleb board")
	p.choose(b, "Start", image.Pt(830, 400))
}

func BenchmarkFiftyGames(b *testing.B) {
	d := newDesk(b, 1280, 800)
	p := d.open(d.file("d2-d4 d5-d3 b4-d4 e4-c4 g4-e4"))
	p.key("Escape")
	// Each round is a whole game of solitaire and the last turn of a game for eight, with a new screen for each.
	clipboard := d.command("xclip", "-quiet", "-selection", "clipboard")
	clipboard.Stdin = strings.NewReader(strings.Replace(eightSeats, "S,8,20,40,E5", "3,E2,E3,E4,E5", 1))
	d.run(clipboard)
	for range 25 {
		p.key("ctrl+0")
		p.press("Solitaire")
		p.jump("d2-d4 d5-d3 b4-d4 e4-c4 g4-e4 d7-d5")
		p.see("Lost")
		p.key("ctrl+v")
		p.liftCurtain("Red")
		p.press("Suggest")
		p.press("End turn")
		p.see("Red wins!")
	}
	b.ReportMetric(p.mebibytes(), "MiB")
}
