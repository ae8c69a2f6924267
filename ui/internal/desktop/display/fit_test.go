package display

import (
	"image"
	"testing"

	"fyne.io/fyne/v2"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"marbles/ui/internal/kit"
)

// desktop has a task bar of 48 units along the bottom.
func desktop(width, height int, system float32) monitor {
	return monitor{bounds: image.Rect(0, 0, width, height), work: image.Rect(0, 0, width, height-int(48*system)), system: system, user: 1}
}

func TestTheWindowOpensAtASizeThatFits(t *testing.T) {
	for name, c := range map[string]struct {
		monitor monitor
		last    fyne.Size
		size    image.Point
		scale   float32
	}{
		"1080p":                    {desktop(1920, 1080, 1), fyne.Size{}, image.Pt(1200, 720), 1},
		"1080p at 150%":            {desktop(1920, 1080, 1.5), fyne.Size{}, image.Pt(1800, 948), 1.4},
		"1080p at 175%":            {desktop(1920, 1080, 1.75), fyne.Size{}, image.Pt(1906, 926), 1.4},
		"720p":                     {desktop(1280, 720, 1), fyne.Size{}, image.Pt(1200, 632), 0.9},
		"4K":                       {desktop(3840, 2160, 1), fyne.Size{}, image.Pt(2520, 1512), 1.9},
		"as it was left":           {desktop(3840, 2160, 2), fyne.NewSize(1100, 700), image.Pt(2200, 1400), 2},
		"left on a larger monitor": {desktop(1366, 768, 1), fyne.NewSize(2500, 1300), image.Pt(1358, 680), 1},
		"left on a smaller one":    {desktop(1920, 1080, 1), fyne.NewSize(922, 576), image.Pt(1024, 640), 1},
		"left at an absurd size":   {desktop(1920, 1080, 1), fyne.NewSize(1e30, 1), image.Pt(1912, 640), 1},
	} {
		size := c.monitor.firstSize(c.last)
		assert.Equal(t, c.size, size, name)
		assert.InDelta(t, c.scale, c.monitor.scale(size), 0.001, name)
	}
}

func TestALargeWindowEnlargesWhatItShows(t *testing.T) {
	m := desktop(3840, 2160, 1)
	for size, scale := range map[image.Point]float32{
		{1024, 640}: 1, {1280, 800}: 1, {1366, 768}: 1, {1920, 1000}: 1.4, {1920, 1080}: 1.5, {3840, 2160}: 3, {3840, 720}: 1,
	} {
		assert.InDelta(t, scale, m.scale(size), 0.001, size)
	}
}

func TestOnAnyMonitorTheWindowFitsAndHoldsEveryScreen(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		m := desktop(rapid.IntRange(800, 7680).Draw(t, "width"), rapid.IntRange(600, 4320).Draw(t, "height"), rapid.Float32Range(1, 3).Draw(t, "system"))
		m.user, m.work = rapid.Float32Range(0.5, 4).Draw(t, "user"), m.work.Add(image.Pt(-1920, 27))
		size := m.firstSize(fyne.NewSize(rapid.Float32Range(-1, 9000).Draw(t, "last width"), rapid.Float32Range(-1, 9000).Draw(t, "last height")))

		require.True(t, image.Rectangle{Max: size}.Add(m.centre(size)).In(m.work))
		require.True(t, image.Rectangle{Max: pixels(least, m.scale(size))}.In(image.Rectangle{Max: size}))
		require.Equal(t, size, m.firstSize(units(size, m.usual())), "the size comes back")
		require.GreaterOrEqual(t, m.scale(size), m.leastScale())
	})
}

func TestADenseMonitorHasALargerScale(t *testing.T) {
	assert.InDelta(t, 1, scaleForDensity(1920, 527, 296), 0.001)
	assert.InDelta(t, 2.36, scaleForDensity(3840, 344, 194), 0.01)
	assert.InDelta(t, 1, scaleForDensity(1920, 0, 0), 0.001)
	assert.InDelta(t, 1, scaleForDensity(1280, 60, 60), 0.001)
}

func TestTheLeastWindowIsTheScreensLeastAndAMenuBar(t *testing.T) {
	assert.Equal(t, kit.LeastSize.AddWidthHeight(0, 36), least)
}
