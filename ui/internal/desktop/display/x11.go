//go:build linux && cgo && !wayland

package display

// #cgo LDFLAGS: -lX11
// #include <X11/Xlib.h>
import "C"

// The connection is left open, since an X server may reset itself when its only client leaves.
func present() bool { return C.XOpenDisplay(nil) != nil }
