// Package audio readies each system's sound device.
package audio

import (
	"runtime"
	"time"
)

// Prepare reports whether there may be anything to play on, and keeps the lack of it quiet.
func Prepare() bool { return prepare() }

// Buffer is short, so that a click is heard with its move, except on macOS: oto's source says that
// some Macs need the 100 ms or so that it chooses when given none.
func Buffer() time.Duration {
	if runtime.GOOS == "darwin" {
		return 0
	}
	return 40 * time.Millisecond
}
