package display

import (
	"strconv"
	"time"

	"fyne.io/fyne/v2"
	"github.com/go-gl/glfw/v3.3/glfw"

	"marbles/ui/internal/kit"
)

// keyName is Fyne's name for a key that confirms or leaves. Any other's need only differ from the rest.
func keyName(key glfw.Key, code int) fyne.KeyName {
	switch key {
	case glfw.KeyEnter:
		return fyne.KeyReturn
	case glfw.KeyKPEnter:
		return fyne.KeyEnter
	case glfw.KeySpace:
		return fyne.KeySpace
	case glfw.KeyEscape:
		return fyne.KeyEscape
	}
	return fyne.KeyName(strconv.Itoa(code))
}

// GuardTouches tells kit of every click and stroke in the open window, whichever widget gets it.
func (w *Window) GuardTouches() {
	var fyneClicked glfw.MouseButtonCallback
	fyneClicked = w.native.SetMouseButtonCallback(func(native *glfw.Window, button glfw.MouseButton, action glfw.Action, mods glfw.ModifierKey) {
		x, y := native.GetCursorPos()
		touch := kit.Touch{At: fyne.NewPos(float32(x)/w.scale, float32(y)/w.scale)}
		if action == glfw.Press {
			kit.BeginTouch(touch, time.Now())
		}
		if fyneClicked(native, button, action, mods); action == glfw.Release {
			kit.EndTouch(touch, time.Now())
		}
	})
	var fyneStruck glfw.KeyCallback
	fyneStruck = w.native.SetKeyCallback(func(native *glfw.Window, key glfw.Key, code int, action glfw.Action, mods glfw.ModifierKey) {
		switch name := keyName(key, code); {
		case action == glfw.Press:
			kit.BeginTouch(kit.Touch{Key: name}, time.Now())
			fyneStruck(native, key, code, action, mods)
			kit.EndTouch(kit.Touch{Key: name}, time.Now())
		case action == glfw.Release || kit.Repeats(name):
			fyneStruck(native, key, code, action, mods)
		}
	})
}
