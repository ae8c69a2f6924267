//go:build !linux || !cgo || wayland

package display

import (
	"os"
	"runtime"
)

func present() bool { return runtime.GOOS != "linux" || os.Getenv("WAYLAND_DISPLAY") != "" }
