package desktop

import (
	"os"
	"os/signal"
	"syscall"
)

// OnHangUp calls quit, on a goroutine of its own, when the terminal is closed, unless nohup says otherwise.
func OnHangUp(quit func()) {
	if signal.Ignored(syscall.SIGHUP) {
		return
	}
	hangUp := make(chan os.Signal, 1)
	signal.Notify(hangUp, syscall.SIGHUP)
	go func() {
		<-hangUp
		quit()
	}()
}
