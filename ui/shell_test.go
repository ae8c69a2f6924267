package ui

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/storage"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"marbles/game"
	"marbles/game/score"
	"marbles/game/solitaire"
	"marbles/game/store"
	"marbles/ui/internal/app"
	"marbles/ui/internal/kit"
	"marbles/ui/internal/uitest"
)

// The English board's d2 and d4, and b3 and d3.
const d2, d4, b3, d3 game.Spot = 4, 16, 7, 9

type visit struct {
	*uitest.Bench
	t     *testing.T
	shell *shell
}

func arrive(t *testing.T, language string, settings app.Settings) visit {
	return arriveAt(t, uitest.NewIn(t, language, settings))
}

func arriveAt(t *testing.T, b *uitest.Bench) visit {
	v := visit{b, t, newShell(b.Env)}
	b.OnNotice = v.shell.notice
	v.shell.folder = t.TempDir()
	v.shell.front()
	return v
}

func (v visit) menu(label string) {
	for _, menu := range v.Window.MainMenu().Items {
		for _, i := range menu.Items {
			if i.Label == label {
				i.Action()
				return
			}
		}
	}
	v.t.Fatalf("no menu has %q", label)
}

func (v visit) paste(text string) {
	fyne.CurrentApp().Clipboard().SetContent(text)
	v.shell.paste()
}

func TestTheManifestGivesTheProgramItsIdentity(t *testing.T) {
	manifest, err := os.ReadFile("../FyneApp.toml")
	require.NoError(t, err)
	about := Metadata(string(manifest))
	assert.Equal(t, "games.marbles.desktop", about.ID)
	assert.Regexp(t, `^\d+\.\d+\.\d+$`, about.Version)
	assert.True(t, about.Migrations["fyneDo"])
}

func TestTheFrontPageContinuesEitherGameExactly(t *testing.T) {
	v := arrive(t, "en", app.Settings{})
	v.paste("marbles=S,S,S,8,20/S,S,S,S,44 turn=1 hand=2,3,4,5,6,10")
	v.See("Pass to Red")
	v.menu("Front page")
	v.Press("Solitaire")
	v.Drag(d2, d4)
	left := v.Exports.Record()
	v.menu("Front page")
	v.See("English board · Classic · 1 move")
	v.Press("Continue")
	v.Board()
	left.Revision = v.Exports.Record().Revision // the store's own mark
	assert.Equal(t, left, v.Exports.Record())
}

func TestOneClickOnTheFrontPageDealsWhatItsLineSays(t *testing.T) {
	const setup = "seats=2 first=1 release=faces headstart=yes"
	v := arrive(t, "en", app.Settings{Table: app.TableSettings{Setup: setup}})
	v.See("New game: You and 1 computer · Quick")
	v.Press("Pegs & Marbles")
	assert.Equal(t, setup, v.Exports.Record().Setup)

	begun := v.Exports.Record()
	begun.ID, begun.Setup = game.NewID(), "seats=2 first=1"
	begun.Turns = uitest.PlayOut(t, begun, 2)
	v.Store.Save(begun)
	v.menu("Front page")
	v.Button("Continue")
	v.See("New game: You and 1 computer · Quick")
	buttons := slices.DeleteFunc(uitest.Find[*kit.Button](v.Bench), func(b *kit.Button) bool { return b.Label() != "New game" })
	buttons[1].OnTap() // the first is solitaire's
	assert.Equal(t, setup, v.Exports.Record().Setup)
}

func TestAGameThatWasReplacedIsAmongTheRecentOnes(t *testing.T) {
	v := arrive(t, "en", app.Settings{})
	v.Press("Solitaire")
	v.Drag(d2, d4)
	v.Drag(b3, d3)
	v.menu("Restart")
	v.Drag(d2, d4)
	v.menu("Recent games")
	v.Press("English board · Classic · 2 moves")
	v.Board()
	assert.Equal(t, []string{"d2-d4", "b3-d3"}, v.Exports.Record().Turns)
}

func TestTheStandingsOfAContestCanBeFoundAgain(t *testing.T) {
	v := arrive(t, "en", app.Settings{})
	c, err := score.NewContest(v.Household("Ann", "Bo"), solitaire.Setup{Puzzle: solitaire.Classics()[0]}, solitaire.Timed, 1)
	require.NoError(t, err)
	for !c.Over() {
		c = c.GiveUp(c.Game(v.Now()))
	}
	v.Store.SaveContest(c)
	v.menu("Recent games")
	v.Press("Contest · Standings · Ann, Bo")
	v.See("A tie for first place")
}

func TestASavedGameOpensAgainAndIsNeverOverwrittenUnasked(t *testing.T) {
	v := arrive(t, "en", app.Settings{})
	path := filepath.Join(v.shell.folder, "Grandma's game"+store.Extension)
	require.NoError(t, os.WriteFile(path, []byte("precious"), 0o600))
	v.Press("Solitaire")
	v.Drag(d2, d4)
	v.menu("Save as…")
	uitest.Find[*kit.Entry](v.Bench)[0].SetText("Grandma's game")
	v.Press("Save")
	v.See("There is already a file of that name.")
	kept, err := os.ReadFile(path)
	require.NoError(t, err)
	assert.Equal(t, "precious", string(kept))
	v.Press("Save")
	v.See("Saved as")

	v.menu("Front page")
	v.shell.dropped(fyne.Position{}, []fyne.URI{storage.NewFileURI(path)})
	v.Board()
	assert.Equal(t, []string{"d2-d4"}, v.Exports.Record().Turns)
	assert.True(t, v.Exports.Record().Imported)
}

func TestBadInputIsNamedAndReplacesNothing(t *testing.T) {
	v := arrive(t, "en", app.Settings{})
	v.Press("Solitaire")
	v.Drag(d2, d4)
	saved, err := store.Encode(v.Exports.Record())
	require.NoError(t, err)
	for text, why := range map[string]string{
		"":                                   "It is empty.",
		"Dear diary":                         "It is not a saved game",
		strings.Repeat("d2-d4 ", 2e5):        "larger than the limit of 1 MB",
		string(saved[:len(saved)-20]):        "The file ends too soon.",
		"marbles=S,S,S,S,S/S,S,S,S,S turn=1": "hand",
		"16x1:" + strings.Repeat("P", 16):    "15 by 15",
		strings.Replace(string(saved), "d2-d4", "d2-f4", 1): "Turn 1 breaks the rules. Marbles never jump diagonally.",
	} {
		v.paste(text)
		v.See(why)
		v.Press("Close")
		assert.Equal(t, []string{"d2-d4"}, v.Exports.Record().Turns)
	}
}

func TestTheLegalPartOfAListCanBeOpened(t *testing.T) {
	v := arrive(t, "en", app.Settings{})
	v.paste("d2-d4\nb3-d3\nc1-c2\n")
	v.See("Line 3, “c1-c2”: A jump lands two holes away")
	v.Press("Open the first 2 jumps")
	v.See("Jump 2 of 2")
}

func TestAListThatReadsInTwoWaysSaysSo(t *testing.T) {
	v := arrive(t, "en", app.Settings{})
	v.paste("5-17, 8-10, 1-9")
	v.Press("English board · e4 empty · Finish in e4 · e2-e4 …")
	assert.Equal(t, "e2-e4", v.Exports.Record().Turns[0])
}

func TestAPegsGameIDOpensOnABoardOfItsOwnShape(t *testing.T) {
	v := arrive(t, "en", app.Settings{})
	v.paste("4x2:PPHOOOHH")
	assert.Equal(t, 5, v.Board().Layout().Holes)
	v.Drag(0, 2)
	v.See("Perfect")
}

func TestSettingsAreStored(t *testing.T) {
	v := arrive(t, "en", app.Settings{})
	v.menu("Settings")
	for _, label := range []string{"Cherry", "Light", "Large", "Fast"} {
		v.Press(label)
	}
	v.shell.close()
	want := app.Settings{Light: true, LargeText: true, Speed: app.Fast, Window: app.WindowSettings{Width: 1280, Height: 800}}
	want.Look.Wood = "cherry"
	assert.Equal(t, want, store.LoadSettings[app.Settings](v.Store))
}
