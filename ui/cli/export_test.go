package cli

import (
	"encoding/json"
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"marbles/game"
	"marbles/game/solitaire"
	"marbles/game/solitaire/puzzle"
	"marbles/game/store"
	"marbles/ui/internal/desktop"
)

// dataFolder points the program at a new one, which is a copy of a sample if one is named.
func dataFolder(t *testing.T, sample string) string {
	dir := t.TempDir()
	t.Setenv("MARBLES_DATA_DIR", dir)
	if sample != "" {
		require.NoError(t, os.CopyFS(dir, os.DirFS("../../game/store/testdata/folders/"+sample)))
	}
	return dir
}

// exported is the files of an export that succeeds.
func exported(t *testing.T) (household string, games map[string]game.Record, stderr string) {
	dir := filepath.Join(t.TempDir(), "new", "folder")
	o := callProgram("", "export", dir)
	require.Equal(t, outcome{stderr: o.stderr}, o)
	entries, err := os.ReadDir(dir)
	require.NoError(t, err)
	games = map[string]game.Record{}
	for _, e := range entries {
		data, err := os.ReadFile(filepath.Join(dir, e.Name()))
		require.NoError(t, err)
		if e.Name() == "household.json" {
			household = string(data)
			continue
		}
		assert.NotContains(t, string(data), `"person"`)
		games[e.Name()], err = store.Decode(data)
		require.NoError(t, err, e.Name())
	}
	return household, games, o.stderr
}

func TestAnEmptyHouseholdExportsEmptyLists(t *testing.T) {
	dataFolder(t, "")
	household, games, stderr := exported(t)
	assert.JSONEq(t, `{"people":[],"puzzles":[],"saved_rules":{}}`, household)
	assert.Empty(t, games)
	assert.Empty(t, stderr)
}

func TestExportUpgradesAnEarlierFolderAndWritesAllOfIt(t *testing.T) {
	data := dataFolder(t, "damaged-puzzle")
	household, games, stderr := exported(t)
	assert.Contains(t, stderr, "so its backup was read instead.")

	var made struct{ Puzzles []struct{ Line string } }
	require.NoError(t, json.Unmarshal([]byte(household), &made))
	require.Len(t, made.Puzzles, 1)
	assert.Regexp(t, `^MRBL1\S+$`, made.Puzzles[0].Line)
	p, err := puzzle.ReadShared(made.Puzzles[0].Line)
	require.NoError(t, err)
	assert.Equal(t, "d2,c3,d3,e3,b4,c4,d4,e4,d5", puzzle.LayoutOf(p).Marbles)
	assert.JSONEq(t, `{"people":[
		{"name":"Odile","wins":1,"games":2,"course":["line-shown"],"longest_streak":1},
		{"name":"Bram","wins":1,"games":2,"course":[],"longest_streak":0},
		{"name":"Zoë \"Q\" *Quill* 🎲","wins":1,"games":1,"course":[],"longest_streak":0}],
		"puzzles":[{"title":"Heron's nest","line":"`+made.Puzzles[0].Line+`"}],
		"saved_rules":{"Kitchen rules":"release=faces nine=either headstart=yes two=swap jokers=play"}}`, household)

	earlier, err := filepath.Glob(filepath.Join(data, "earlier", "*", "*"+store.Extension))
	require.NoError(t, err)
	assert.Len(t, games, len(earlier))
	assert.Len(t, games["04a6e0b9522ad9ff.marbles"].SideLines, 1)

	again, gamesAgain, stderr := exported(t)
	assert.Equal(t, household, again)
	assert.Equal(t, games, gamesAgain)
	assert.Empty(t, stderr)
}

func TestBothLinesOfAGameAreExported(t *testing.T) {
	dataFolder(t, "finished-and-played-on")
	_, games, _ := exported(t)
	var turns []int
	for _, r := range games {
		turns = append(turns, len(r.Turns))
	}
	assert.ElementsMatch(t, []int{5, 30}, turns)
}

func TestAnExportHasTheNamesOfToday(t *testing.T) {
	s := store.Open(dataFolder(t, ""), desktop.Computer(), nil)
	ann, r := s.PersonNamed("Ann"), solitaire.NewRecord(solitaire.Setup{Puzzle: solitaire.Classics()[0]}, game.Classic, time.Now())
	r.Players, r.Turns = []game.Player{ann.Player()}, []string{"d2-d4"}
	s.Save(r)
	renamed, err := s.People().Rename(ann.ID, "Anna")
	require.NoError(t, err)
	s.SavePeople(renamed...)
	bo := s.PersonNamed("Bo")
	s.SavePeople(s.People().Remove(bo.ID)...)
	require.NoError(t, s.Close())

	household, games, _ := exported(t)
	assert.Equal(t, []game.Player{{Name: "Anna"}}, games[string(r.ID)+store.Extension].Players)
	assert.JSONEq(t, `{"people":[{"name":"Anna","wins":0,"games":0,"course":[],"longest_streak":0}],"puzzles":[],"saved_rules":{}}`, household)
}

func TestExportOverwritesNothing(t *testing.T) {
	dataFolder(t, "")
	dir := t.TempDir()
	file := filepath.Join(dir, "household.json")
	require.NoError(t, os.WriteFile(file, []byte("precious"), 0o600))
	for _, args := range [][]string{{"export"}, {"export", dir}, {"export", file}, {"export", filepath.Join(file, "under")}} {
		o := callProgram("", args...)
		assert.Regexp(t, `^marbles: .*\n$`, o.stderr, args)
		assert.Equal(t, outcome{status: statusBadInput, stderr: o.stderr}, o, args)
	}
	kept, err := os.ReadFile(file)
	require.NoError(t, err)
	assert.Equal(t, "precious", string(kept))
	assert.Equal(t, outcome{}, callProgram("", "export", t.TempDir()), "an empty folder will do")
}

func TestALaterReleasesFolderIsNotExportedAsEmpty(t *testing.T) {
	const userVersion = 63 // its last byte
	database, err := os.ReadFile("../../game/store/testdata/databases/1.db")
	require.NoError(t, err)
	database[userVersion] = 99
	require.NoError(t, os.WriteFile(filepath.Join(dataFolder(t, ""), "household-laptop.db"), database, 0o600))
	dir := t.TempDir()
	o := callProgram("", "export", dir)
	assert.Equal(t, statusBadInput, o.status)
	assert.Contains(t, o.stderr, "needs a newer version")
	assert.NoFileExists(t, filepath.Join(dir, "household.json"))
}
