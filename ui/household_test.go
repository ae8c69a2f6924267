package ui

import (
	"os"
	"path/filepath"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/storage"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"marbles/game"
	"marbles/game/race"
	"marbles/game/solitaire"
	"marbles/game/store"
	"marbles/ui/internal/app"
	"marbles/ui/internal/kit"
	"marbles/ui/internal/uitest"
	"marbles/ui/internal/words"
)

// winAs has someone solve the cross.
func (v visit) winAs(name string) {
	v.As(name)
	v.shell.solitaire.Open(solitaire.NewRecord(solitaire.Setup{Puzzle: solitaire.Patterns()[0]}, game.Classic, v.Now()))
	uitest.Solitaire{Bench: v.Bench}.Jump(crossSolution)
	v.See("Played by " + name)
}

// backedUp is a backup in which Ann has won one game and begun another.
func backedUp(t *testing.T) (path string) {
	v := arrive(t, "en", app.Settings{})
	v.winAs("Ann")
	v.classic(game.Classic)
	v.Drag(d2, d4)
	v.menu("Settings")
	v.pressAll("Cherry", "Back up…")
	v.Write("ours")
	v.Press("Save")
	v.See("Saved as")
	return filepath.Join(v.shell.folder, "ours"+store.DatabaseExtension)
}

func (v visit) restore(path string) {
	v.menu("Settings")
	v.Press("Restore…")
	v.fillIn(path)
	v.Press("Restore")
}

func TestABackupIsAddedToAnotherHouseholdOnce(t *testing.T) {
	path := backedUp(t)
	v := arrive(t, "en", app.Settings{})
	v.winAs("Bo")
	v.winAs("ANN")
	v.menu("Front page")
	v.See("Next: ")
	v.restore(path)
	v.See("The backup has been added.")
	v.See("English board · Classic · 1 move")
	assert.Equal(t, []string{"Ann", "Bo"}, v.Roster())
	assert.Len(t, v.Store.Book().Played(v.Who("Ann")), 2)
	assert.Empty(t, store.LoadSettings[app.Settings](v.Store).Look.Wood, "the look belongs to the computer")

	v.shell.dropped(fyne.Position{}, []fyne.URI{storage.NewFileURI(path)})
	v.Press("Restore")
	v.See("Everything in the backup was here already.")
	assert.Len(t, v.Store.Book().Results, 3)
}

func TestOnANewComputerWhoeverPlayedLastGoesOn(t *testing.T) {
	path := backedUp(t)
	v := arrive(t, "en", app.Settings{})
	v.Press("Player 1 · Records")
	v.See("Playing as Player 1")
	v.restore(path)
	v.See("Continue")
	v.Press("Ann · Records")
	v.See("Playing as Ann")
}

func TestRestoringLeavesTheGameOnTheBoard(t *testing.T) {
	path := backedUp(t)
	v := arrive(t, "en", app.Settings{})
	v.Press("Solitaire")
	v.Drag(d2, d4)
	v.restore(path)
	v.See("The backup has been added.")
	v.Drag(b3, d3)
	assert.Equal(t, []string{"d2-d4", "b3-d3"}, v.Exports.Record().Turns)
}

func TestRestoreSaysWhatIsWrongWithAFile(t *testing.T) {
	whole, err := os.ReadFile(backedUp(t))
	require.NoError(t, err)
	dir := t.TempDir()
	file := func(name string, data []byte) string {
		require.NoError(t, os.WriteFile(filepath.Join(dir, name), data, 0o600))
		return filepath.Join(dir, name)
	}
	for path, why := range map[string]string{
		"":                                     "Choose a file first.",
		dir:                                    "folder",
		filepath.Join(dir, "gone.db"):          "There is no such file or folder.",
		file("diary.db", []byte("Dear diary")): "It is not a backup of Marbles.",
		file("torn.db", whole[:len(whole)/2]):  "The backup is damaged.",
	} {
		v := arrive(t, "en", app.Settings{})
		v.restore(path)
		v.See(why)
	}
}

func TestTwoPeopleAreMergedFromTheRosterAndSeparatedAgain(t *testing.T) {
	v := arrive(t, "en", app.Settings{})
	v.winAs("Ann")
	v.Wait(time.Second)
	v.winAs("Annie")
	v.As("Ann")
	v.shell.solitaire.Records()
	v.pressAll("Playing as Ann", "Merge", "Annie")
	v.See("Ann was merged into Annie")
	assert.Equal(t, []string{"Annie"}, v.chosen())
	assert.True(t, v.Button("Merge").Disabled(), "nobody else is left")
	v.pressAll("Close", "Cross")
	v.See("Perfect finishes\n2")

	v.pressAll("Playing as Annie", "Separate", "Close", "Cross")
	v.See("Perfect finishes\n1")
	assert.Equal(t, []string{"Ann", "Annie"}, v.Roster())
	assert.Len(t, v.Store.Book().Played(v.Who("Annie")), 1)
}

func TestSomeoneRemovedComesBackWithTheirRecordsUnlessTheirNameIsTaken(t *testing.T) {
	v := arrive(t, "en", app.Settings{})
	v.winAs("Ann")
	v.Store.PersonNamed("Bo")
	v.shell.solitaire.Records()
	v.pressAll("Playing as Ann", "Remove", "Remove")
	v.See("Ann was removed")
	rename := func(name string) {
		v.Press("Rename")
		v.fillIn(name)
		v.Press("Rename")
	}
	rename("ann")
	v.Press("Put back")
	v.See("Someone else is called Ann now.")
	rename("Bo")
	v.pressAll("Put back", "Ann", "Cross")
	v.See("Perfect finishes\n1")
	assert.Equal(t, []string{"Ann", "Bo"}, v.Roster())
}

func TestAGameWhosePlayerWasRemovedCanBePlayedOnAndGivenToSomeoneElse(t *testing.T) {
	v := arrive(t, "en", app.Settings{})
	v.As("Ann")
	v.shell.solitaire.Open(solitaire.NewRecord(solitaire.Setup{Puzzle: solitaire.Patterns()[0]}, game.Classic, v.Now()))
	board := uitest.Solitaire{Bench: v.Bench}
	board.Jump(crossSolution[:5])
	v.menu("Front page")
	v.Store.SavePeople(v.Store.People().Remove(v.Who("Ann"))...)
	v.As("Bo")
	v.Press("Continue")
	board.Jump(crossSolution[5:])
	v.See("Played by Bo")
	assert.Len(t, v.Store.Book().Played(v.Who("Bo")), 1)
}

func TestCorrectingTheNameOfSomeoneWhoHasPlayedAsksWhoItIs(t *testing.T) {
	for answer, roster := range map[string][]string{"Same person": {"Anna", "Bo"}, "Someone else": {"Ann", "Bo", "Anna"}} {
		v := arrive(t, "en", app.Settings{})
		v.winAs("Ann")
		v.shell.resume(race.NewRecord(race.Setup{Seats: 2}, 1, v.Household("Ann", "Bo"), v.Now()))
		v.pressAll("Options", "Ann…")
		uitest.Find[*kit.Entry](v.Bench)[0].SetText("Anna")
		v.pressAll("Correct the name", answer)
		v.Button("Anna…")
		assert.Equal(t, roster, v.Roster())
		assert.Equal(t, v.Who("Anna"), v.Exports.Record().Players[0].Person)
	}
}

func TestWhoeverClaimsTheFirstGameGoesOnAsThePlayer(t *testing.T) {
	v := arrive(t, "en", app.Settings{})
	v.shell.solitaire.Open(solitaire.NewRecord(solitaire.Setup{Puzzle: solitaire.Patterns()[0]}, game.Classic, v.Now()))
	uitest.Solitaire{Bench: v.Bench}.Jump(crossSolution)
	v.Press("Played by Player 1")
	v.Write("Mia")
	v.Press("Add")
	v.shell.solitaire.Records()
	v.See("Playing as Mia")
	v.Press("Cross")
	v.See("Perfect finishes\n1")
}

func TestASeatThatNobodyNamedIsNoPersonInAnyLanguageUntilItIsNamed(t *testing.T) {
	v := arrive(t, "en", app.Settings{})
	v.shell.solitaire.Open(solitaire.NewRecord(solitaire.Setup{Puzzle: solitaire.Patterns()[0]}, game.Classic, v.Now()))
	uitest.Solitaire{Bench: v.Bench}.Jump(crossSolution)
	v.menu("New solitaire")
	v.pressAll("Contest…", "Start the contest")
	v.See("Pass to Player 1")
	assert.Empty(t, v.Roster())

	words.Use(words.German)
	v.shell.solitaire.Records()
	v.Press("Es spielt Spieler 1")
	words.Use(words.English)
	v.Press("Umbenennen")
	v.fillIn("Mia")
	v.Press("Rename")
	assert.Equal(t, []string{"Mia"}, v.Roster())
	assert.Len(t, v.Store.Book().Played(v.Who("Mia")), 1)
	assert.Equal(t, []string{"Mia", "Player 2"}, v.Store.Continue()[0].Contest.Names())
}

func TestOpeningAGameBringsBackASideLineThatWasDeleted(t *testing.T) {
	v, side := arrive(t, "en", app.Settings{}), game.SideLine{Turns: []string{"d3-b3"}}
	v.winAs("Ann")
	r := v.Exports.Record()
	r.SideLines = []game.SideLine{side}
	file, err := store.Encode(r)
	require.NoError(t, err)
	v.Store.AddSideLines(r, side)
	v.Store.RemoveSideLine(r, side)
	require.Empty(t, v.Store.SideLines(r))

	v.paste(string(file))
	v.Until("the review has the line", func() bool { return v.Exports.Record != nil && len(v.Exports.Record().SideLines) == 1 })
}
