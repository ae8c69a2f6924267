package movelist

import (
	"testing"

	"fyne.io/fyne/v2"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"marbles/game"
	"marbles/game/solitaire"
	"marbles/ui/internal/app"
	"marbles/ui/internal/kit"
	"marbles/ui/internal/uitest"
)

// longList shows the last few rows of a game that has a row for each jump.
func longList(t *testing.T, seek func(game.Place)) (*uitest.Bench, *List) {
	setup := solitaire.Setup{Puzzle: solitaire.Classics()[0]}
	var line Line
	for p := setup.Start; len(setup.Board.Jumps(p)) > 0; p = p.After(line.Jumps[len(line.Jumps)-1]) {
		line.Jumps = append(line.Jumps, setup.Board.Jumps(p)[0])
	}
	b, l := uitest.New(t, app.Settings{}), New(seek)
	b.Show(func() kit.Screen { return kit.Screen{Content: kit.Within(100, 100, l)} })
	l.Set(setup, line)
	l.Point(game.Place{Steps: len(line.Jumps)})
	require.Greater(t, l.top, 10)
	return b, l
}

func TestTheListScrollsByDistanceAndStaysWhereItIsLeft(t *testing.T) {
	b, l := longList(t, func(game.Place) { t.Error("a drag is no click") })
	_, lead := listText()
	end := l.top
	b.Swipe(b.Middle(l), 24, fyne.Delta{DY: lead / 8})
	b.LayOut()
	assert.Equal(t, end-3, l.top)
	b.Slide(b.Middle(l), fyne.Delta{DY: lead}, fyne.Delta{DY: lead})
	assert.Equal(t, end-5, l.top)
	l.Point(l.current)
	assert.Equal(t, end, l.top, "a step brings its jump into view")
}

func TestAClickThatSlipsInTheListStillSeeks(t *testing.T) {
	var sought []game.Place
	b, l := longList(t, func(p game.Place) { sought = append(sought, p) })
	b.Slide(b.Middle(l), fyne.Delta{DX: 2, DY: 3})
	assert.Equal(t, []game.Place{{Steps: l.top + 3}}, sought)
}
