package ui

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/dialog"

	"marbles/game/store"
	"marbles/ui/internal/app"
	"marbles/ui/internal/kit"
	"marbles/ui/internal/words"
)

// warned goes on to make a copy of the game on screen, after a warning if it could then be studied
// unfairly. proceed must call expose before it takes the copy.
func (sh *shell) warned(proceed func(expose func())) {
	var helped func()
	if exposed := sh.Exports.Exposed; exposed != nil {
		helped = exposed()
	}
	if helped == nil {
		proceed(func() {})
		return
	}
	sh.Ask(words.L("Count this game as helped?"),
		words.L("A copy can be studied at leisure. If you make one now, this game counts as helped and sets no record."),
		words.L("Make a copy"), func() { proceed(helped) })
}

func (sh *shell) copyMoves() { sh.copy(sh.Exports.Moves, words.L("The moves are on the clipboard.")) }

func (sh *shell) copyPosition() {
	sh.copy(sh.Exports.Position, words.L("The position is on the clipboard."))
}

func (sh *shell) copy(text func() string, done string) {
	sh.warned(func(expose func()) {
		expose()
		fyne.CurrentApp().Clipboard().SetContent(text())
		sh.Mention("file", done)
	})
}

// content is what a file is to hold. It is worked out off the UI goroutine.
type content func() ([]byte, error)

func (sh *shell) saveMoves() {
	sh.warned(func(expose func()) {
		sh.save(words.L("Save moves"), "solitaire", ".txt", func() content {
			expose()
			moves := sh.Exports.Moves()
			return func() ([]byte, error) { return []byte(moves), nil }
		})
	})
}

func (sh *shell) saveAs() {
	sh.warned(func(expose func()) {
		sh.save(words.L("Save the game"), string(sh.Exports.Record().Kind), store.Extension, func() content {
			expose()
			r := sh.Exports.Record()
			return func() ([]byte, error) { return store.Encode(r) }
		})
	})
}

// save asks for a folder and a name, and calls take when Save is pressed. Fyne's own save dialog would
// empty an existing file before there is anything to put in it.
func (sh *shell) save(title, stem, extension string, take func() content) {
	folder := kit.NewEntry(sh.lastFolder(), "")
	folder.Limit = pathLimit
	name := kit.NewEntry(stem+sh.Now().Format("-2006-01-02-1504")+extension, "")
	problem := kit.NewText("", kit.Style{Size: 13, Ink: kit.Bad, Lines: 2})
	var open context.Context
	// taken is the existing file that the player has been told about.
	taken, writing := "", false
	written := func(path string, err error) {
		sh.copying--
		switch writing = false; {
		case err == nil:
			sh.folder = filepath.Dir(path)
			if open.Err() == nil {
				sh.CloseSheet()
			}
			sh.Mention("file", fmt.Sprintf(words.L("Saved as %s"), words.Path(path)))
		case open.Err() != nil:
			sh.Notify("unwritten "+path, fmt.Sprintf(words.L("“%s” was not saved. %s"), words.Path(path), words.Window().Cause(err)), kit.Bad)
		case errors.Is(err, fs.ErrExist):
			taken = path
			problem.Set(words.L("There is already a file of that name. Press Save again to replace it."))
		default:
			problem.Set(words.Window().Cause(err))
		}
	}
	submit := func() {
		file := strings.TrimSpace(name.Text)
		if file == "" || file != filepath.Base(file) {
			problem.Set(words.L("Type a file name, without slashes."))
			return
		}
		if writing {
			sh.Explain(words.L("One moment…"))
			return
		}
		if !fileEnding.MatchString(file) {
			file += extension
		}
		path := filepath.Join(typedPath(folder.Text), file)
		replace, data := path == taken, take()
		writing = true
		sh.copying++
		app.Go(context.Background(), sh.Env, func(context.Context) error { return write(path, replace, data) }, func(err error) { written(path, err) })
	}
	browse := kit.NewButton(words.L("Browse…"), func() {
		sh.browse(words.L("Folder"), dialog.NewFolderOpen(func(chosen fyne.ListableURI, _ error) {
			if chosen != nil {
				folder.SetText(chosen.Path())
			}
		}, sh.Window))
	})
	open = sh.OpenSheet(kit.Sheet{Title: title, Width: 620, Focus: name, Close: words.L("Cancel"), Buttons: []*kit.Button{kit.NewPrimary(words.L("Save"), submit)},
		Body: kit.Column(kit.Field(words.L("Name"), 470, name), kit.Field(words.L("Folder"), 470, kit.Row(kit.Grow(folder), browse)), problem)})
}

func write(path string, replace bool, encode content) error {
	if _, err := os.Lstat(path); err == nil && !replace {
		return fs.ErrExist
	}
	data, err := encode()
	if err != nil {
		return err
	}
	return store.WriteFile(path, data)
}
