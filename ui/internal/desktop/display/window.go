package display

import (
	"image"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"github.com/go-gl/glfw/v3.3/glfw"
)

// settle is how long a size must hold before the scale follows it, since that repaints everything.
const settle = 200 * time.Millisecond

// Window is a Fyne window whose scale follows its size, and whose FullScreen can be believed.
// All of it belongs to the UI goroutine.
type Window struct {
	fyne.Window

	native     *glfw.Window
	preference preference
	monitor    monitor
	scale      float32
	// fyneSized is Fyne's own handler of a change of size, and told is the size that it was last given.
	fyneSized glfw.SizeCallback
	told      image.Point
	// windowed is the size when not in full screen.
	windowed image.Point
	// full outlasts the native window, so that it can be remembered after closing.
	full     bool
	centred  bool
	settling *fyne.Animation
}

// New prepares a window to open at the size that Windowed gave last time, or as near to it as fits.
func New(a fyne.App, title string, last fyne.Size) (*Window, error) {
	w := &Window{Window: a.NewWindow(title), preference: takeOverScale(), settling: &fyne.Animation{}}
	primary := glfw.GetPrimaryMonitor()
	if primary == nil {
		return nil, ErrNoDisplay
	}
	w.monitor = w.preference.measure(primary)
	w.windowed = w.monitor.firstSize(last)
	w.scale = w.monitor.scale(w.windowed)
	return w, nil
}

// Open shows the window, or returns ErrNoOpenGL.
func (w *Window) Open(full bool) error {
	holdLibraries()
	if w.full = full; full {
		w.scale = w.monitor.scale(w.monitor.bounds.Size())
	}
	askForScale(w.scale, w.monitor)
	w.Resize(units(w.windowed, w.scale))
	w.CenterOnScreen()
	w.Window.SetFullScreen(full)
	if w.native = show(w.Window); w.native == nil {
		return ErrNoOpenGL
	}
	if !full {
		w.place()
		// A window manager may have chosen another size. Waiting to be told of it would paint the first page twice.
		w.fitCanvas()
	}
	w.fyneSized = w.native.SetSizeCallback(func(_ *glfw.Window, width, height int) { w.sized(image.Pt(width, height)) })
	var fyneMoved glfw.PosCallback
	fyneMoved = w.native.SetPosCallback(func(native *glfw.Window, x, y int) {
		fyneMoved(native, x, y)
		w.unsettle()
	})
	w.unsettle()
	return nil
}

// show returns the GLFW window under a Fyne one, or nil if none could be made.
func show(w fyne.Window) *glfw.Window {
	// GLFW's binding returns some of the reasons, and panics with the others.
	defer func() {
		cause := recover()
		if err, ok := cause.(*glfw.Error); ok {
			fyne.LogError("window creation error", err)
		} else if cause != nil {
			panic(cause)
		}
	}()
	w.Show()
	return nativeOf(w)
}

// place gives the window its size, and the first time its position: Fyne's centring ignores panels.
func (w *Window) place() {
	w.native.SetSize(w.windowed.X, w.windowed.Y)
	if !w.centred {
		at := w.monitor.centre(w.windowed)
		w.native.SetPos(at.X, at.Y)
		w.centred = true
	}
}

// Windowed is the size when not in full screen, in units of the desktop's usual scale.
func (w *Window) Windowed() fyne.Size { return units(w.windowed, w.monitor.usual()) }

// FullScreen also knows of macOS's green button.
func (w *Window) FullScreen() bool { return w.full }

// SetFullScreen enters or leaves full screen.
func (w *Window) SetFullScreen(full bool) {
	w.full = full
	if full {
		// Once in full screen, Fyne would keep the lettering that it drew at the old scale.
		w.rescale(w.monitor.scale(w.monitor.bounds.Size()))
		w.Window.SetFullScreen(true)
		return
	}
	windowed := w.windowed
	w.Window.SetFullScreen(false)
	if !systemRestoresSize {
		// Fyne forgets the size if the theme was set meanwhile.
		w.windowed = windowed
		w.tellFyne(windowed)
		w.place()
	}
}

// CloseMenus closes the menu bar's open menu.
func (w *Window) CloseMenus() { dismissMenu(w.Canvas()) }

// tellFyne gives Fyne the window's size. After any change of scale or menus, Fyne asks the window manager for the
// size that it last heard of. So it must be told at once of one that we ask for, and not when the answer comes.
func (w *Window) tellFyne(size image.Point) {
	w.told = size
	w.fyneSized(w.native, size.X, size.Y)
}

func (w *Window) sized(size image.Point) {
	// Hearing of its own rounding, Fyne would round that up in turn.
	if roundedUp(w.told, size, w.scale) {
		size = w.told
	}
	w.tellFyne(size)
	w.followFullScreen()
	// Windows gives a minimised window no size.
	if !w.full && size.X > 0 && size.Y > 0 {
		w.windowed = size
	}
	w.unsettle()
}

// unsettle starts the wait again. It is an animation because, unlike a timer, that cannot outlive GLFW.
func (w *Window) unsettle() {
	w.settling.Stop()
	w.settling = &fyne.Animation{Duration: settle, Curve: fyne.AnimationLinear, Tick: func(done float32) {
		if done == 1 && nativeOf(w.Window) != nil {
			w.settled()
		}
	}}
	w.settling.Start()
}

func (w *Window) settled() {
	w.followFullScreen()
	size := image.Pt(w.native.GetSize())
	if size.X == 0 || size.Y == 0 {
		return
	}
	if m, found := w.preference.monitorAt(image.Pt(w.native.GetPos()).Add(size.Div(2))); found {
		w.monitor = m
	}
	w.rescale(w.monitor.scale(size))
}

// rescale changes the scale and keeps the window's size in pixels, where Fyne would keep its size in units.
func (w *Window) rescale(scale float32) {
	w.scale = scale
	askForScale(scale, w.monitor)
	if scale == w.Canvas().Scale() {
		return
	}
	size := w.fitCanvas()
	settings := fyne.CurrentApp().Settings()
	settings.SetTheme(settings.Theme())
	// That refreshed every widget before it changed the scale, so pictures have yet to learn of it.
	settings.SetTheme(settings.Theme())
	if !w.Window.FullScreen() {
		w.tellFyne(size)
		w.native.SetSize(size.X, size.Y) // Fyne has rounded it up to whole units
	}
}

// fitCanvas lays the content out for the size that the window has, and returns that in pixels.
func (w *Window) fitCanvas() image.Point {
	size := image.Pt(w.native.GetSize())
	resizeCanvas(w.Canvas(), units(size, w.scale))
	return size
}

// SetContent lets the window shrink to the least size at the least scale, whatever the present scale is.
func (w *Window) SetContent(content fyne.CanvasObject) {
	w.Window.SetContent(container.New(shrinkable{w}, content))
}

type shrinkable struct{ *Window }

func (s shrinkable) MinSize([]fyne.CanvasObject) fyne.Size {
	menuBar := s.Content().Position().Y
	return units(pixels(least, s.monitor.leastScale()), s.scale).SubtractWidthHeight(0, menuBar)
}

// Layout crops the content while the window is too small for it, which lasts until the scale follows.
func (shrinkable) Layout(objects []fyne.CanvasObject, size fyne.Size) {
	objects[0].Resize(size.Max(objects[0].MinSize()))
}
