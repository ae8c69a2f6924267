//go:build window

package window

import (
	"image"
	"syscall"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"marbles/game/solitaire/puzzle"
)

func TestAFigureIsMadeNamedSharedReopenedAndSolved(t *testing.T) {
	t.Parallel()
	d := newDesk(t, 1024, 640)
	p := d.open("")
	p.press("Puzzles")
	p.press("Workshop")
	p.press("New puzzle")
	p.press("Goal")
	for _, hole := range []string{"d4", "d2", "d3", "a5"} {
		p.click(p.hole(hole))
	}
	p.see("there is no way to the figure")
	p.key("ctrl+z")
	p.see("The figure can be made.")
	p.clickAt(p.find("Another board…").Sub(image.Pt(0, 40)))
	p.xdo("type Tower")
	p.press("Share…")
	p.see(`"Tower"`)
	p.press("Copy the line")
	p.see("The puzzle is on the clipboard.")
	line, err := d.command("xclip", "-selection", "clipboard", "-o").Output()
	require.NoError(t, err)
	p.stop(syscall.SIGTERM)

	d.data = t.TempDir() // someone else's computer
	p = d.open(d.file(string(line)))
	p.see("A shared puzzle")
	p.see("Tower")
	p.press("Keep in My puzzles")
	p.press("Play")
	p.jump("d3-f3 d5-d3 c3-e3 f3-d3")
	p.see("Perfect")
	p.press("Back")
	p.find("Edit the puzzle")
	results := p.book().Results
	require.Len(t, results, 1)
	assert.Equal(t, "Tower", puzzle.Title(results[0].Name))
	assert.True(t, results[0].Fair())
}
