// Package meter answers a test's questions from inside a program that has a Fyne window.
package meter

import (
	"bufio"
	"encoding/json"
	"os"
	"sync"
	"time"

	"fyne.io/fyne/v2"
)

// Question is a line on standard input. Each is answered by a line of JSON on standard output.
type Question string

const (
	// Look is answered by Serve's argument, after the next frame.
	Look Question = "look"
	// Start begins a Reading.
	Start Question = "start"
	// Stop is answered with that Reading.
	Stop Question = "stop"
)

// Reading is how the UI goroutine fared between Start and Stop.
type Reading struct {
	// FPS counts the turns of Fyne's loop. Each draws a frame as long as something is moving.
	FPS float64
	// Stall is the longest that it was busy at a stretch, a frame's drawing included.
	Stall time.Duration
}

// Serve answers questions until standard input ends. The first must come after the window has opened.
func Serve[T any](look func() T) {
	out := json.NewEncoder(os.Stdout)
	var stop func() Reading
	for in := bufio.NewScanner(os.Stdin); in.Scan(); {
		switch Question(in.Text()) {
		case Look:
			var seen T
			nextFrame()
			fyne.DoAndWait(func() { seen = look() })
			_ = out.Encode(seen)
		case Start:
			stop = measure()
			_ = out.Encode(Reading{})
		case Stop:
			_ = out.Encode(stop())
		}
	}
}

// everyFrame calls tick at each turn of Fyne's loop, between its reading of input and its drawing.
func everyFrame(tick func()) (stop func()) {
	a := &fyne.Animation{Duration: time.Hour, Tick: func(float32) { tick() }}
	fyne.DoAndWait(a.Start)
	return func() { fyne.DoAndWait(a.Stop) }
}

func nextFrame() {
	ticked := make(chan struct{}, 1)
	defer everyFrame(func() {
		select {
		case ticked <- struct{}{}:
		default:
		}
	})()
	<-ticked
}

func measure() (stop func() Reading) {
	var r Reading
	frames, began := 0, time.Now()
	last := began
	// The UI goroutine is free whenever it runs one of our functions, so the gaps between them are its stalls.
	free := func() {
		now := time.Now()
		r.Stall, last = max(r.Stall, now.Sub(last)), now
	}
	stopCounting := everyFrame(func() { frames++; free() })
	done := make(chan struct{})
	var asking sync.WaitGroup
	asking.Go(func() {
		for {
			select {
			case <-done:
				return
			case <-time.After(4 * time.Millisecond):
				fyne.DoAndWait(free)
			}
		}
	})
	return func() Reading {
		stopCounting()
		r.FPS = float64(frames) / time.Since(began).Seconds()
		close(done)
		asking.Wait()
		return r
	}
}
