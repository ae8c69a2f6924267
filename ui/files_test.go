package ui

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"marbles/game"
	"marbles/game/solitaire"
	"marbles/game/store"
	"marbles/ui/internal/app"
	"marbles/ui/internal/desktop"
	"marbles/ui/internal/kit"
	"marbles/ui/internal/uitest"
)

// arriveOver starts on a copy of one of the store's sample folders.
func arriveOver(t *testing.T, folder string) visit {
	return startIn(t, uitest.Copy(t, filepath.Join("..", "game", "store", "testdata", "folders", folder)))
}

// startIn upgrades an earlier release's folder as the program does, holding back notices until there is a shell.
func startIn(t *testing.T, dir string) (v visit) {
	var early []store.Notice
	b := uitest.Before(t, dir)
	b.OnNotice = func(n store.Notice) { early = append(early, n) }
	require.True(t, b.Store.NeedsUpgrade())
	upgrade(b.Env, func() { v = arriveAt(t, b) })
	b.Until("the folder is upgraded", func() bool { return v.shell != nil })
	for _, n := range early {
		v.shell.notice(n)
	}
	return v
}

// slowUpgrade shows the upgrade's screen, until the function returned lets it go on to the front page.
func (v visit) slowUpgrade() (finish func()) {
	store.SaveSettings(v.Store, app.Settings{}, v.Settings()) // an upgrade ends by loading them
	begin := make(chan struct{}, 1)
	upgrade(v.Env, func() { begin <- struct{}{} })
	return func() {
		v.Until("the upgrade is done", func() bool { return len(begin) > 0 })
		v.shell.front()
	}
}

func (v visit) classic(mode game.Mode) {
	v.shell.resume(solitaire.NewRecord(solitaire.Setup{Puzzle: solitaire.Classics()[0]}, mode, v.Now()))
}

// rows is the games on the list of recent ones, once there are so many.
func (v visit) rows(count int) (rows []*kit.Button) {
	v.Until(fmt.Sprint(count, " games are listed"), func() bool {
		rows = slices.DeleteFunc(uitest.Find[*kit.Button](v.Bench), func(b *kit.Button) bool { return !strings.Contains(b.Label(), " · ") })
		return len(rows) == count
	})
	return rows
}

func TestANameTooLongInTheSettingsCostsNoGame(t *testing.T) {
	v := arriveOver(t, "name-too-long")
	v.Press("Solitaire")
	v.Drag(d2, d4)
	require.NoError(t, v.Store.Flush())
	v.menu("Front page")
	v.See("English board · Classic · 1 move")
	assert.Equal(t, "Marbles", v.Window.Title())
}

func TestContinueOffersWhatWasPlayedLastWhateverTheDates(t *testing.T) {
	v := arriveOver(t, "dated-2028")
	v.Press("Solitaire")
	v.Drag(d2, d4)
	played := v.Exports.Record().ID
	v.menu("Front page")
	v.Press("Continue")
	assert.Equal(t, played, v.Exports.Record().ID)

	v.menu("Recent games")
	v.rows(12)[0].Tapped(nil)
	v.Board()
	assert.Equal(t, played, v.Exports.Record().ID)
}

func TestBothLinesOfAGameAreListedAndToldApart(t *testing.T) {
	for row, turns := range []int{30, 5} {
		v := arriveOver(t, "finished-and-played-on")
		v.menu("Recent games")
		v.See("Finished games")
		assert.Contains(t, v.Words(), "Differs from turn 5: finish")
		v.rows(2)[row].Tapped(nil)
		v.Board()
		assert.Len(t, v.Exports.Record().Turns, turns)
	}
}

func TestAConflictedCopyIsListedBesideItsGame(t *testing.T) {
	v, elsewhere := arrive(t, "en", app.Settings{}), store.Open(t.TempDir(), desktop.Computer(), nil)
	v.Press("Solitaire")
	v.Drag(d2, d4)
	r := v.Exports.Record()
	r.Turns = []string{"b4-d4"}
	elsewhere.Save(r)
	data, err := elsewhere.Snapshot()
	require.NoError(t, errors.Join(err, elsewhere.Close()))
	require.NoError(t, store.WriteFile(filepath.Join(v.Store.Dir(), "household (conflicted copy).db"), data))
	v.menu("Front page")
	v.Until("the copy is merged", func() bool { listed, _ := v.Store.Recent(2); return len(listed) == 2 })
	v.menu("Recent games")
	v.See("Differs from turn 1: d2-d4")
	v.See("Differs from turn 1: b4-d4")
}

func TestEveryOlderGameCanBeReached(t *testing.T) {
	v := arrive(t, "en", app.Settings{})
	var oldest game.ID
	for i := range 20 {
		r := solitaire.NewRecord(solitaire.Setup{Puzzle: solitaire.Classics()[0]}, game.Classic, v.Now().Add(time.Duration(i)*time.Hour))
		if r.Turns = []string{"d2-d4"}; i == 0 {
			oldest = r.ID
		}
		v.Store.Save(r)
	}
	require.NoError(t, v.Store.Flush())
	v.menu("Recent games")
	v.Press("Show more")
	v.rows(20)[19].Tapped(nil)
	v.Board()
	assert.Equal(t, oldest, v.Exports.Record().ID)
}

func TestAPastedListCanBeReviewedLater(t *testing.T) {
	v := arrive(t, "en", app.Settings{})
	v.paste("d2-d4 b3-d3")
	v.Press("Close")
	v.See("Jump 2 of 2")
	v.Press("Practise from here")
	v.menu("Recent games")
	v.Press("English board · Classic · 2 moves")
	v.See("Jump 2 of 2")
}

func TestAFailureToSaveIsAnnouncedAndHoldsUpQuitting(t *testing.T) {
	obstacle := filepath.Join(t.TempDir(), "data")
	require.NoError(t, os.WriteFile(obstacle, nil, 0o600))
	v := arriveAt(t, uitest.Over(t, obstacle))
	var untold []store.Notice
	v.OnNotice = func(n store.Notice) { untold = append(untold, n) }
	v.Press("Solitaire")
	v.Drag(d2, d4)
	v.menu("Quit") // before the store has had time to tell
	v.See("Quit without saving?")
	v.See("use Save as")
	v.Press("Cancel")
	v.OnNotice = v.shell.notice
	for _, n := range untold {
		v.shell.notice(n)
	}
	v.See("Games cannot be saved just now.")
	v.Press("Dismiss")
	assert.Equal(t, "Marbles · Not saved", v.Window.Title())

	require.NoError(t, os.Remove(obstacle))
	require.NoError(t, v.Store.Flush())
	v.See("Saving works again.")
	assert.Equal(t, "Marbles", v.Window.Title())
}

func TestAStoredGameThatBreaksTheRulesIsNamedAndHoldsUpNoOther(t *testing.T) {
	v := arrive(t, "en", app.Settings{})
	v.As("Ann")
	v.Press("Solitaire")
	v.Drag(d2, d4)
	bad := v.Exports.Record()
	bad.ID, bad.Turns = game.NewID(), []string{"d2-d4", "d2-d4"}
	v.menu("Front page")
	v.Store.Save(bad)
	v.menu("Front page")
	v.See("breaks the rules, and cannot be shown.")
	v.See("“Ann, ")
	assert.Equal(t, "Marbles", v.Window.Title())
	v.Press("Continue")
	assert.Equal(t, []string{"d2-d4"}, v.Exports.Record().Turns)
}

func TestSeveralDamagedFilesAreAllNamedWhereTheyAreKept(t *testing.T) {
	dir := t.TempDir()
	require.NoError(t, os.Mkdir(filepath.Join(dir, "games"), 0o700))
	for i := range 9 {
		require.NoError(t, os.WriteFile(filepath.Join(dir, "games", fmt.Sprintf("%016d.marbles", i)), []byte("{"), 0o600))
	}
	v := startIn(t, dir)
	v.Window.Resize(kit.LeastSize)
	v.See("There are 8 more notices about files.")
	v.Fits("the notice")
	v.Press("Show all")
	require.NoError(t, v.Store.Flush())
	aside, err := os.ReadDir(filepath.Join(dir, "earlier", "games"))
	require.NoError(t, err)
	require.Len(t, aside, 9)
	for _, file := range aside {
		assert.Contains(t, v.Words(), filepath.Join("earlier", "games", file.Name())+"”")
	}
}

// slowSave opens a Save sheet and presses Save. The writing waits for the function returned.
func (v visit) slowSave(outcome error) (finish func()) {
	release := make(chan struct{})
	v.shell.save("Save", "slow", ".txt", func() content {
		return func() ([]byte, error) { <-release; return nil, outcome }
	})
	v.Type(fyne.KeyReturn)
	return func() { close(release) }
}

func TestASaveThatOutlastsItsSheet(t *testing.T) {
	for said, outcome := range map[string]error{"Saved as": nil, "was not saved. The cable is loose.": errors.New("the cable is loose")} {
		v := arrive(t, "en", app.Settings{})
		finish := v.slowSave(outcome)
		v.menu("Quit")
		v.See("still being written")
		v.menu("Settings")
		finish()
		v.Until("there is a notice", func() bool { return strings.Contains(v.Beneath(), said) })
		assert.Equal(t, "Settings", v.Sheet().Title)
	}
}

func TestASlowOpenReplacesNothingThatWasBegunMeanwhile(t *testing.T) {
	for what, meanwhile := range map[string]func(visit){
		"nothing":      nil,
		"a game":       func(v visit) { v.Press("Solitaire") },
		"a sheet":      func(v visit) { v.menu("Settings") },
		"another game": func(v visit) { v.paste("4x2:PPHOOOHH") },
		"Cancel":       func(v visit) { v.Wait(time.Second); v.Press("Cancel") },
	} {
		v := arrive(t, "en", app.Settings{})
		release, posted, presented := make(chan struct{}), make(chan struct{}), false
		post := v.Post
		// The worker takes its way back as it starts, so this one is the slow Open's alone.
		v.Post = func(f func()) { post(f); close(posted) }
		app.Await(v.Env, func() bool { <-release; return true }, func(bool) { presented = true })
		v.Post = post
		if meanwhile != nil {
			meanwhile(v)
		} else {
			v.Wait(time.Second)
			v.See("One moment…")
		}
		close(release)
		<-posted
		v.Wait(0)
		assert.Equal(t, meanwhile == nil, presented, what)
		assert.Equal(t, what == "a sheet", v.Covered(), what)
	}
}

func TestACopyOfATimedGameIsWarnedOfAndCountsAsHelp(t *testing.T) {
	v := arrive(t, "en", app.Settings{})
	r := solitaire.NewRecord(solitaire.Setup{Puzzle: solitaire.Classics()[0]}, solitaire.Timed, v.Now())
	v.Show(func() kit.Screen {
		v.Exports.Record = func() game.Record { return r }
		v.Exports.Exposed = func() func() { return func() { r.Helped = true } }
		return kit.Screen{Content: kit.Body("")}
	})
	v.menu("Save as…")
	v.Press("Make a copy")
	v.Press("Cancel")
	assert.False(t, r.Helped, "no copy was made")

	v.menu("Save as…")
	v.Press("Make a copy")
	v.Write("copy")
	v.Type(fyne.KeyReturn)
	v.See("Saved as")
	assert.True(t, readFile(filepath.Join(v.shell.folder, "copy"+store.Extension)).Record.Helped)
}

func TestARunningClockIsSavedEveryFewSeconds(t *testing.T) {
	for mode, untouched := range map[game.Mode]time.Duration{solitaire.Timed: 150 * time.Second, game.Classic: 2 * time.Minute} {
		v := arrive(t, "en", app.Settings{})
		saved := func() time.Duration { return v.Store.Continue()[0].Record.Elapsed() }
		v.classic(mode)
		v.Drag(d2, d4)
		v.Wait(10 * time.Second)
		assert.Equal(t, 9*time.Second, saved(), mode)
		v.Wait(140 * time.Second)
		assert.Equal(t, untouched, saved(), mode)
		v.Drag(b3, d3)
		v.Wait(4 * time.Second)
		assert.Equal(t, 153*time.Second, saved(), mode)

		v.Away()
		v.Wait(time.Minute)
		assert.Zero(t, v.Timers(), "a stopped clock needs no timer")
	}
}
