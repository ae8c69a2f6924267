package display

import (
	"runtime"
	"sync"

	"fyne.io/fyne/v2"
)

// StayAwake keeps the screen from blanking and the computer from sleeping, or lets them again.
// On Windows leaving full screen undoes it, so it should be called again now and then.
func StayAwake(on bool) {
	if runtime.GOOS == "windows" {
		fyne.CurrentApp().Driver().SetDisableScreenBlanking(on) // it holds for the thread that calls it
		return
	}
	wishes := waker()
	select {
	case <-wishes:
	default:
	}
	wishes <- on
}

// waker takes the newest wish to a goroutine of its own, since on Linux each is a call over D-Bus.
var waker = sync.OnceValue(func() chan bool {
	wishes, driver := make(chan bool, 1), fyne.CurrentApp().Driver()
	go func() {
		awake := false
		for on := range wishes {
			if on != awake {
				awake = on
				driver.SetDisableScreenBlanking(on)
			}
		}
	}()
	return wishes
})
