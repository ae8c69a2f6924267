package display

import (
	"image"
	"math"

	"fyne.io/fyne/v2"
)

// Sizes of the whole window, menu bar included, in Fyne's units.
var (
	// least is the smallest in which every screen fits.
	least = fyne.NewSize(1024, 640)
	// first is the size of a new player's window.
	first = fyne.NewSize(1200, 720)
	// ample is all that the screens need. A larger window enlarges them instead.
	ample = fyne.NewSize(1280, 700)
	// frame is room for the border and title bar, which cannot be measured until the window is open.
	frame = fyne.NewSize(8, 40)
)

// monitor is what sizes and scales are worked out from. Its pixels are points on macOS.
type monitor struct {
	bounds image.Rectangle
	// work leaves out panels, docks and task bars.
	work image.Rectangle
	// system is the desktop's scale, and user is the player's on top of that.
	system, user float32
}

// usual is the scale that Fyne would choose, which counts in tenths.
func (m monitor) usual() float32 {
	return max(0.1, float32(math.Round(float64(m.system*m.user*10)))/10)
}

// room is the largest window that fits the work area.
func (m monitor) room() image.Point { return m.work.Size().Sub(pixels(frame, m.system)) }

// leastScale is the scale of the smallest window allowed: the usual one, unless that would not fit.
func (m monitor) leastScale() float32 { return min(m.usual(), fitting(least, m.room())) }

// scale is for a window of some size: the usual one, but more in a large window and less in a cramped one.
func (m monitor) scale(window image.Point) float32 {
	return min(max(m.usual(), fitting(ample, window)), fitting(least, window))
}

// firstSize is the size to open at, given the last window's in units of the usual scale, if there was one.
func (m monitor) firstSize(last fyne.Size) image.Point {
	room := m.room()
	size := pixels(first, max(m.usual(), fitting(first, room.Mul(3).Div(4))))
	if last.Width > 0 && last.Height > 0 {
		size = pixels(last.Min(units(room, m.usual())), m.usual())
	}
	smallest := pixels(least, m.leastScale())
	return image.Pt(min(max(size.X, smallest.X), room.X), min(max(size.Y, smallest.Y), room.Y))
}

// centre is where a window's contents begin when it is in the middle of the work area.
func (m monitor) centre(window image.Point) image.Point {
	border := pixels(frame, m.system)
	return m.work.Min.Add(m.room().Sub(window).Div(2)).Add(image.Pt(border.X/2, border.Y-border.X/2))
}

// fitting is the largest scale, in tenths, at which size fits a window.
func fitting(size fyne.Size, window image.Point) float32 {
	// Half a pixel is allowed, which is what rounding can have taken.
	return float32(max(1, min((10*window.X+5)/int(size.Width), (10*window.Y+5)/int(size.Height)))) / 10
}

func pixels(size fyne.Size, scale float32) image.Point {
	return image.Pt(int(math.Round(float64(size.Width*scale))), int(math.Round(float64(size.Height*scale))))
}

func units(size image.Point, scale float32) fyne.Size {
	return fyne.NewSize(float32(size.X)/scale, float32(size.Y)/scale)
}

// roundedUp reports whether a size is no more than an exact one rounded up to whole units, as Fyne does it.
func roundedUp(exact, size image.Point, scale float32) bool {
	within := func(exact, length int) bool {
		whole := float32(math.Ceil(float64(float32(exact) / scale)))
		return exact <= length && length <= int(math.Ceil(float64(whole*scale)))
	}
	return within(exact.X, size.X) && within(exact.Y, size.Y)
}
