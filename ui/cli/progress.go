package cli

import (
	"fmt"
	"io"
	"os"
	"sync/atomic"
	"time"
)

// showProgress keeps line up to date on w, if that is a terminal, until wipe is called. line is called
// on another goroutine.
func showProgress(w io.Writer, line func(elapsed time.Duration) string) (wipe func()) {
	if !isTerminal(w) {
		return func() {}
	}
	began := time.Now()
	return rewriteLine(w, time.Tick(time.Second/2), func(now time.Time) string { return line(now.Sub(began)) })
}

// showCount is showProgress for work that counts how far it has come.
func showCount(w io.Writer, what string) (progress func(done, total int), wipe func()) {
	var percent atomic.Int64
	return func(done, total int) { percent.Store(int64(100 * done / total)) },
		showProgress(w, func(time.Duration) string { return fmt.Sprintf("%s: %d%%", what, percent.Load()) })
}

func isTerminal(w io.Writer) bool {
	file, ok := w.(*os.File)
	if !ok {
		return false
	}
	info, err := file.Stat()
	return err == nil && info.Mode()&os.ModeCharDevice != 0
}

// rewriteLine rewrites one line of a terminal at every tick, until wipe is called.
func rewriteLine(terminal io.Writer, ticks <-chan time.Time, line func(now time.Time) string) (wipe func()) {
	stop, stopped := make(chan struct{}), make(chan struct{})
	width := 0
	go func() {
		defer close(stopped)
		for {
			select {
			case <-stop:
				return
			case now := <-ticks:
				text := line(now)
				width = max(width, len(text))
				_, _ = fmt.Fprintf(terminal, "\r%-*s", width, text)
			}
		}
	}()
	return func() {
		close(stop)
		if <-stopped; width > 0 {
			_, _ = fmt.Fprintf(terminal, "\r%*s\r", width, "")
		}
	}
}
