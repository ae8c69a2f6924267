package ui

import (
	"os"
	"path/filepath"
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
	"marbles/ui/internal/kit"
	"marbles/ui/internal/uitest"
	"marbles/ui/internal/words"
)

// controlV pastes as the key does, into whatever has the focus.
func (v visit) controlV(text string) {
	fyne.CurrentApp().Clipboard().SetContent(text)
	v.menu("Paste a game")
}

func TestAGamePastedIntoTheOpenSheetOpens(t *testing.T) {
	v := arrive(t, "en", app.Settings{})
	v.Press("Solitaire")
	v.Drag(d2, d4)
	saved, err := store.Encode(v.Exports.Record())
	require.NoError(t, err)
	for _, text := range []string{string(saved), "d2-d4\r\nb3-d3\r\n", "d2-d4 b3-d3", "4x2:PPHOOOHH", "marbles=S,S,S,8,20/S,S,S,S,44 turn=1 hand=2,3,4,5,6,10"} {
		for _, first := range [][]fyne.KeyName{nil, {fyne.KeyTab}} {
			v.menu("Front page")
			v.menu("Open…")
			v.Type(first...)
			v.controlV(text)
			v.Until("the game opens", func() bool { return v.Exports.Record != nil })
			assert.NotEqual(t, "Open a game", v.Sheet().Title, text)
		}
	}
}

func TestAPathPastedIntoTheOpenSheetIsAPath(t *testing.T) {
	v := arrive(t, "en", app.Settings{})
	path := filepath.Join(t.TempDir(), "d2-d4 b3-d3")
	require.NoError(t, os.WriteFile(path, []byte("b4-d4"), 0o600))
	for _, missing := range []string{path + " e3-c3", "d2-d4 b3-d3.txt"} {
		v.menu("Open…")
		v.controlV(missing)
		v.Type(fyne.KeyReturn)
		v.See("There is no such file or folder.")
	}
	v.menu("Open…")
	v.controlV(path + "\n")
	assert.Equal(t, path, uitest.Find[*kit.Entry](v.Bench)[0].Text)
	v.Type(fyne.KeyReturn)
	v.Press("Close")
	assert.Equal(t, []string{"b4-d4"}, v.Exports.Record().Turns)
}

func TestHugeInputIsClippedInFieldsAndMessages(t *testing.T) {
	v := arrive(t, "en", app.Settings{LargeText: true})
	v.Window.Resize(kit.LeastSize)
	huge := strings.Repeat("W", 420<<10)
	for _, text := range []string{huge, "d2-d4\nd3-" + huge, "marbles=" + huge, `{"format":"marbles-game","version":1,"game":"` + huge + `"}`} {
		v.menu("Open…")
		v.controlV(text)
		v.Until("it is refused", func() bool { return v.Sheet().Title != "Open a game" })
		v.Fits("the refusal")
		assert.Less(t, len(v.Words()), 500)
	}
	for _, text := range []string{huge, strings.Repeat("line\n", 1000)} {
		v.Tell("Title", text)
		v.Fits("a message")
	}
	v.CloseSheet()
	v.Press("Solitaire")
	v.menu("Save as…")
	v.controlV(huge)
	v.Write("more")
	assert.Equal(t, huge[:200], uitest.Find[*kit.Entry](v.Bench)[0].Text)
}

func TestTypingReplacesADefaultNameAndEnterPressesTheMainButton(t *testing.T) {
	v := arrive(t, "en", app.Settings{})
	v.menu("New solitaire")
	v.Press("Contest…")
	v.Write("Ann")
	v.Type(fyne.KeyTab)
	v.Write("Bo")
	v.Type(fyne.KeyReturn)
	v.See("Pass to Ann")
	assert.Equal(t, []game.ID{v.Who("Ann"), v.Who("Bo")}, v.Settings().Solitaire.Contestants)
}

func TestAKeyThatHasNoUseSaysWhyForAMoment(t *testing.T) {
	v := arrive(t, "en", app.Settings{})
	for label, why := range map[string]string{"Undo": "nothing to undo", "Redo": "nothing to redo", "Restart": "nothing to restart", "Save as…": "no game here", "Copy moves": "Only solitaire"} {
		v.menu(label)
		v.See(why)
		v.Wait(5 * time.Second)
		assert.NotContains(t, v.Words(), why)
	}
	v.Press("Solitaire")
	v.menu("Settings")
	v.menu("Undo")
	v.See("Close this first.")
}

func TestALanguageTakesEffectAtOnceAndKeepsTheGame(t *testing.T) {
	v := arrive(t, "en", app.Settings{})
	v.menu("Settings")
	v.Press("Deutsch")
	assert.Equal(t, "Einstellungen", v.Sheet().Title)
	assert.Contains(t, v.Beneath(), "Letzte Partien")
	v.Type(fyne.KeyRight)
	assert.Equal(t, words.Spanish, store.LoadSettings[app.Settings](v.Store).Language)

	v.classic(solitaire.Timed)
	v.Drag(d2, d4)
	v.Wait(time.Second)
	before := v.Exports.Record()
	v.menu(words.L("Settings"))
	v.Press("English")
	v.Press("Close")
	assert.Equal(t, before, v.Exports.Record())
	v.Button("Resume")

	v.paste("marbles=S,S,S,8,20/S,S,S,S,44 turn=1 hand=2,3,4,5,6,10")
	v.See("Pass to Red")
	v.menu("Settings")
	v.Press("Français")
	v.Type(fyne.KeyEscape)
	v.See(strings.Replace(words.L("Pass to %s"), "%s", "Red", 1))
}
