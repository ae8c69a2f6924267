package display

import (
	"image"
	"os"
	"runtime"
	"strconv"

	"fyne.io/fyne/v2"
	"github.com/go-gl/glfw/v3.3/glfw"
)

// Fyne has no call that sets a window's scale, but reads these again whenever the theme is set.
const (
	scaleVariable       = "FYNE_SCALE"
	noDetectionVariable = "FYNE_DISABLE_DPI_DETECTION"
)

// preference is what the player has asked of Fyne's scale.
type preference struct {
	scale     float32
	ignoreDPI bool
}

// takeOverScale reads the player's preference as Fyne does, and stops Fyne from choosing a scale of its own.
func takeOverScale() preference {
	p := preference{scale: 1}
	text := os.Getenv(scaleVariable)
	if scale, err := strconv.ParseFloat(text, 32); err == nil && scale > 0 {
		p.scale = float32(scale)
	} else if scale := fyne.CurrentApp().Settings().Scale(); scale > 0 && text != "auto" {
		p.scale = scale
	}
	p.ignoreDPI, _ = strconv.ParseBool(os.Getenv(noDetectionVariable))
	_ = os.Setenv(noDetectionVariable, "1")
	return p
}

// askForScale sets the scale that Fyne will next arrive at on a monitor.
func askForScale(scale float32, m monitor) {
	if runtime.GOOS == "windows" {
		scale /= m.system // Fyne multiplies by it
	}
	_ = os.Setenv(scaleVariable, strconv.FormatFloat(float64(scale), 'f', 4, 32))
}

// monitorAt finds the monitor that shows a point.
func (p preference) monitorAt(at image.Point) (m monitor, found bool) {
	for _, native := range glfw.GetMonitors() {
		if m := p.measure(native); at.In(m.bounds) {
			return m, true
		}
	}
	return monitor{}, false
}

func (p preference) measure(native *glfw.Monitor) monitor {
	m := monitor{system: 1, user: p.scale}
	if mode := native.GetVideoMode(); mode != nil {
		m.bounds = image.Rect(0, 0, mode.Width, mode.Height).Add(image.Pt(native.GetPos()))
	}
	x, y, width, height := native.GetWorkarea()
	// Some X11 desktops give one monitor's work area for all of them.
	if m.work = image.Rect(x, y, x+width, y+height); width < m.bounds.Dx()/2 || height < m.bounds.Dy()/2 {
		m.work = m.bounds
	}
	switch wide, high := native.GetPhysicalSize(); {
	case runtime.GOOS == "windows":
		m.system, _ = native.GetContentScale()
	case runtime.GOOS != "darwin" && !p.ignoreDPI:
		m.system = scaleForDensity(m.bounds.Dx(), wide, high)
	}
	return m
}

// scaleForDensity is Fyne's rule for X11: 120 dots an inch to a scale of 1, unless the monitor's size is
// unbelievable, as the Steam Deck's square of 60 mm is.
func scaleForDensity(pixelsWide, mmWide, mmHigh int) float32 {
	dpi := float32(pixelsWide) * 25.4 / float32(max(1, mmWide))
	if dpi > 1000 || mmWide == 60 && mmHigh == 60 {
		return 1
	}
	return max(1, dpi/120)
}
