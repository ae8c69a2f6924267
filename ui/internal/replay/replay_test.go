package replay

import (
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"github.com/stretchr/testify/assert"

	"marbles/ui/internal/app"
	"marbles/ui/internal/uitest"
)

func tenSteps(t *testing.T) (*uitest.Bench, *Controls, *[]int) {
	b, shown := uitest.New(t, app.Settings{}), &[]int{}
	at := 10
	place := func() (int, int) { return at, 10 }
	return b, New(t.Context(), b.Env, Game{Place: place, Page: 4, Play: "Play", Stop: "Stop", GoTo: func(to int) time.Duration {
		at, *shown = to, append(*shown, to)
		return time.Second
	}}), shown
}

func TestKeysSeekWithinTheGame(t *testing.T) {
	_, c, shown := tenSteps(t)
	for _, key := range []fyne.KeyName{fyne.KeyRight, fyne.KeyLeft, fyne.KeyPageUp, fyne.KeyHome, fyne.KeyUp, fyne.KeyPageDown, fyne.KeyX, fyne.KeyEnd} {
		c.Key(key)
	}
	assert.Equal(t, []int{10, 9, 5, 0, 0, 4, 10}, *shown)
}

func TestAutoPlayRunsFromTheStartUntilASeekOrTheEnd(t *testing.T) {
	b, c, shown := tenSteps(t)
	c.Key(fyne.KeySpace)
	b.Wait(2 * time.Second)
	assert.Equal(t, "Stop", c.Toggle.Label())
	c.Seek(8)
	b.Wait(time.Minute)
	c.Key(fyne.KeySpace)
	b.Wait(time.Minute)
	assert.Equal(t, []int{0, 1, 2, 8, 9, 10}, *shown)
	assert.Equal(t, "Play", c.Toggle.Label())
}
