//go:build window

package window

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"marbles/game"
	"marbles/game/score"
	"marbles/game/solitaire"
	"marbles/game/store"
	"marbles/ui/internal/desktop"
)

const centreGame = "d2-d4 b3-d3 c1-c3 e1-c1 d3-b3 a3-c3 e3-e1 g3-e3 c4-c2 c1-c3 a4-c4 c4-c2 e4-e2 e1-e3 g4-e4 e4-e2 " +
	"c6-c4 a5-c5 c5-c3 c2-c4 c4-e4 e5-e3 e2-e4 g5-e5 d5-f5 e7-e5 e4-e6 c7-e7 e7-e5 f5-d5 d6-d4"

func (p *player) hole(name string) game.Spot {
	h, err := solitaire.English().ParseHole(name)
	require.NoError(p.t, err)
	return game.Spot(h)
}

// jump drags each jump of a list, and waits for it to be made.
func (p *player) jump(jumps string) {
	p.t.Helper()
	for jump := range strings.FieldsSeq(jumps) {
		from, to := p.hole(jump[:2]), p.hole(jump[3:])
		p.drag(from, to)
		p.expect(jump+" is made", func(s snapshot) bool { return slices.Contains(s.Marbles, to) && !slices.Contains(s.Marbles, from) })
	}
}

// inPlay is the games that the data folder offers to continue. The program may be running.
func (d *desk) inPlay() []store.Saved {
	s := store.Open(d.data, desktop.Computer(), nil)
	defer func() { require.NoError(d.t, s.Close()) }()
	return s.Continue()
}

// book is what the program has stored, once it has quit.
func (p *player) book() score.Book {
	p.stop(syscall.SIGTERM)
	s := store.Open(p.data, desktop.Computer(), nil)
	defer func() { require.NoError(p.t, s.Close()) }()
	return s.Book()
}

func TestTheCentreGameIsSolvedByDragging(t *testing.T) {
	t.Parallel()
	p := newDesk(t, 1024, 640).open("")
	p.press("Solitaire")
	p.drag(p.hole("d2"), p.hole("c2"))
	s := p.see("A jump lands two holes away")
	assert.False(t, s.Offer.Holding, "a refused marble goes back")

	p.jump(centreGame)
	p.see("Your first perfect finish!")
	results := p.book().Results
	require.Len(t, results, 1)
	assert.Equal(t, solitaire.Perfect, results[0].Outcome)
	assert.Equal(t, 31, results[0].Moves)
}

func TestATimedWinSetsARecord(t *testing.T) {
	t.Parallel()
	p := newDesk(t, 1024, 640).open("")
	p.press("New game")
	p.press("Cross")
	p.press("Timed")
	p.press("Start")
	p.see("No best time yet")
	p.jump("d3-f3 d5-d3")
	p.key("p")
	assert.Equal(t, slices.Repeat([]game.Spot{-1}, 6), p.see("Paused").Marbles, "a pause hides the marbles")
	p.press("Resume")
	p.jump("c3-e3 f3-d3 d2-d4")
	p.see("Your first perfect finish!")
	p.press("Play again")
	p.see("Best 0:")

	book := p.book()
	records := book.AllRecords(book.People.Unnamed().ID)
	require.Len(t, records, 1)
	require.NotNil(t, records[0].BestPerfect)
	assert.Positive(t, records[0].BestPerfect.ElapsedMS)
}

func TestAGamePlayedByKeysOutlivesAKill(t *testing.T) {
	t.Parallel()
	d := newDesk(t, 1024, 640)
	p := d.open("")
	p.key("Return")
	p.spots()
	p.key("Down", "space", "space") // the first arrow only shows the cursor, on d2
	before := p.see("31").Marbles
	require.Contains(t, before, p.hole("d4"))
	d.until("the jump is on disk", func() bool {
		return slices.ContainsFunc(d.inPlay(), func(s store.Saved) bool { return len(s.Record.Turns) == 1 })
	})
	p.stop(syscall.SIGKILL)

	p = d.open("")
	p.press("Continue")
	assert.Equal(t, before, p.see("31").Marbles)
}

func TestLeavingTheWindowStopsTheClock(t *testing.T) {
	t.Parallel()
	p := newDesk(t, 1024, 640).open("")
	p.press("New game")
	p.press("Timed")
	p.press("Start")
	p.jump("d2-d4")
	window := p.xdo("getactivewindow")
	p.xdo("windowminimize --sync %s", window)
	p.see("Paused")
}

func TestMovesGoOutAndInThroughTheClipboard(t *testing.T) {
	t.Parallel()
	d := newDesk(t, 1024, 640)
	p := d.open(d.file(strings.ToUpper(centreGame)))
	p.see("Jump 31 of 31")
	p.key("Left")
	p.see("Jump 30 of 31")
	p.key("ctrl+c", "ctrl+0")
	p.see("Jump the marbles")
	p.key("ctrl+v")
	p.see("Jump 31 of 31")
}

func TestOneDragSweepsAndTheReviewTakesASideLine(t *testing.T) {
	t.Parallel()
	p := newDesk(t, 1024, 640).open("")
	p.press("New game")
	p.press("Count moves")
	p.press("Start")
	p.jump("b4-d4 c2-c4 a3-c3 d3-b3 c5-c3 c7-c5 f3-d3 e1-e3")
	spots := p.spots()
	p.pointAt(spots[p.hole("e4")])
	p.xdo("mousedown 1")
	for _, hole := range []string{"e2", "c2", "c4", "c6"} {
		p.pointAt(spots[p.hole(hole)])
		p.look()
	}
	p.xdo("mouseup 1")
	p.expect("the sweep is made", func(s snapshot) bool { return s.says("20") && !s.Offer.Holding })

	p.key("ctrl+c", "ctrl+v")
	p.see("Jump 12 of 12")
	p.key("Home")
	p.see("Jump 0 of 12")
	p.jump("d2-d4")
	p.see("A side line.")
	p.key("Escape")
	p.see("Jump 0 of 12")
}

func TestDamagedSettingsAreReportedAndTheProgramStarts(t *testing.T) {
	t.Parallel()
	d := newDesk(t, 1024, 640)
	require.NoError(t, os.MkdirAll(d.data, 0o700))
	require.NoError(t, os.WriteFile(filepath.Join(d.data, "settings.json"), []byte("{"), 0o600))
	d.open("").see("cannot be read, and is kept as it is.")
}

func TestAnEarlierReleasesFolderOpensWithItsSeriesAndItsNames(t *testing.T) {
	t.Parallel()
	d := newDesk(t, 1280, 800)
	require.NoError(t, os.CopyFS(d.data, os.DirFS("../../../game/store/testdata/folders/rename-recent")))
	p := d.open("")
	p.see("Next game · Best of 3")
	p.press("League")
	p.see("Bramwell")
	assert.Len(t, p.book().Results, 1)
	assert.NoFileExists(t, filepath.Join(d.data, "records.json"))
}

func TestWithoutADisplayTheProgramSaysSoInOneLine(t *testing.T) {
	t.Parallel()
	d := &desk{t: t, data: t.TempDir(), env: []string{"LANG=C"}}
	c := d.command(build(t, "marbles"))
	out, err := c.CombinedOutput()
	require.Error(t, err)
	assert.Equal(t, 2, c.ProcessState.ExitCode())
	assert.Regexp(t, `^marbles: there is no display[^\n]*\n$`, string(out))
}
