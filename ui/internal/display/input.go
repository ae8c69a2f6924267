package display

import (
	"strconv"
	"time"

	"fyne.io/fyne/v2"
	"github.com/go-gl/glfw/v3.3/glfw"

	"marbles/ui/internal/kit"
)

var keyNames = map[glfw.Key]fyne.KeyName{
	glfw.KeyEnter: fyne.KeyReturn, glfw.KeyKPEnter: fyne.KeyEnter, glfw.KeySpace: fyne.KeySpace, glfw.KeyEscape: fyne.KeyEscape,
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
		name, named := keyNames[key]
		if !named {
			name = fyne.KeyName(strconv.Itoa(code)) // it need only differ from the others
		}
		switch {
		case action == glfw.Press:
			kit.BeginTouch(kit.Touch{Key: name}, time.Now())
			fyneStruck(native, key, code, action, mods)
			kit.EndTouch(kit.Touch{Key: name}, time.Now())
		case action == glfw.Release || kit.Repeats(name):
			fyneStruck(native, key, code, action, mods)
		}
	})
}
