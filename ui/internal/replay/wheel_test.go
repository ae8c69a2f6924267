package replay

import (
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"github.com/stretchr/testify/assert"

	"marbles/ui/internal/kit"
)

func TestTheWheelStepsByNotchesHoweverFinelyTheyArrive(t *testing.T) {
	b, c, _ := tenSteps(t)
	b.Show(func() kit.Screen { return kit.Screen{Content: c.Wheel()} })
	for name, swipe := range map[string]struct {
		events int
		each   fyne.Delta
		steps  int
	}{
		"three notches":          {3, fyne.Delta{DY: -25}, 3},
		"two notches back":       {2, fyne.Delta{DY: 25}, -2},
		"a swipe of two notches": {40, fyne.Delta{DX: 0.5, DY: -1.25}, 2},
		"a swipe back":           {40, fyne.Delta{DY: 1.25}, -2},
		"a slow notch on macOS":  {1, fyne.Delta{DY: -1}, 1},
		"a magnified turn":       {2, fyne.Delta{DY: -31250}, 2},
		"a swipe to the side":    {40, fyne.Delta{DX: 9, DY: 2}, 0},
	} {
		c.Seek(5)
		b.Wait(time.Second)
		b.Swipe(fyne.NewPos(100, 100), swipe.events, swipe.each)
		at, _ := c.game.Place()
		assert.Equal(t, swipe.steps, at-5, name)
	}
}
