package ui

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"unicode/utf8"

	"fyne.io/fyne/v2"

	"marbles/game/solitaire"
	"marbles/game/solitaire/notation"
	"marbles/game/store"
	"marbles/ui/internal/app"
	"marbles/ui/internal/importer"
	"marbles/ui/internal/kit"
	"marbles/ui/internal/words"
)

// opened is what came of reading a file or the clipboard.
type opened struct {
	importer.Opened
	err error
	// path is empty unless it was a file.
	path string
	// backup says that the file is one for Restore.
	backup bool
}

// pathLimit is the most characters of a typed path.
const pathLimit = 1024

// open asks for a file. Its path can be typed, since Fyne's file dialog needs a mouse.
func (sh *shell) open() {
	path := kit.NewEntry("", words.L("The file's path"))
	path.Limit = pathLimit
	path.OnPaste = func(text string) (taken bool) {
		if line := strings.TrimSpace(text); strings.ContainsAny(line, "\r\n") || utf8.RuneCountInString(line) > pathLimit {
			sh.openText(text)
			return true
		}
		// One line may be a path, so it goes into the field unless it proves to be a game.
		if path.Text == path.SelectedText() {
			app.Await(sh.Env, func() opened { return readLine(text) }, func(o opened) {
				if o.path == "" && o.err == nil {
					sh.present(o)
				}
			})
		}
		return false
	}
	submit := func() {
		if line := path.Text; typedPath(line) != "" {
			app.Await(sh.Env, func() opened { return readLine(line) }, sh.present)
		} else {
			sh.Explain(words.L("Type a path, or paste a game."))
		}
	}
	browse := sh.browseButton(words.L("Open a game"), sh.openFile)
	sh.OpenSheet(kit.Sheet{Title: words.L("Open a game"), Width: 620, Focus: path, Close: words.L("Cancel"),
		Buttons: []*kit.Button{kit.NewPrimary(words.L("Open"), submit)},
		Paste: func() {
			sh.Focus(path)
			path.TypedShortcut(&fyne.ShortcutPaste{Clipboard: fyne.CurrentApp().Clipboard()})
		},
		Body: kit.Column(kit.Body(words.L("A saved game, a solitaire move list or diagram, a game of Pegs or a position line. You can also drop a file on the window, or paste its text.")),
			kit.Row(kit.Grow(path), browse))})
}

func readFile(path string) opened {
	o := opened{path: path, backup: store.IsDatabase(path)}
	if !o.backup {
		o.Opened, o.err = importer.File(path)
	}
	return o
}

func readText(text string) (o opened) {
	o.Opened, o.err = importer.Bytes([]byte(text))
	return o
}

// readLine reads the file that a line names or, if there is none, the game that the line itself is.
func readLine(line string) opened {
	path := typedPath(line)
	// A path may have something like a jump in it, as a date is.
	if _, err := os.Lstat(path); err != nil && !filepath.IsAbs(path) {
		if o := readText(line); o.Source != importer.Unknown && (o.Source != importer.MoveList || len(o.Record.Turns) > 0 && !fileEnding.MatchString(path)) {
			return o
		}
	}
	return readFile(path)
}

var fileEnding = regexp.MustCompile(`\.[[:alpha:]]{2,}$`)

func (sh *shell) dropped(_ fyne.Position, files []fyne.URI) {
	switch len(files) {
	case 0:
	case 1:
		sh.openFile(files[0].Path())
	default:
		sh.Tell(words.L("That cannot be opened"), words.L("Drop one file at a time."))
	}
}

// openFile and openText replay a game in full, off the UI goroutine, before it replaces anything on screen.
func (sh *shell) openFile(path string) {
	app.Await(sh.Env, func() opened { return readFile(path) }, sh.present)
}

func (sh *shell) openText(text string) {
	app.Await(sh.Env, func() opened { return readText(text) }, sh.present)
}

func (sh *shell) paste() {
	if paste := sh.Sheet().Paste; paste != nil {
		paste()
	} else if sh.uncovered() {
		sh.openText(fyne.CurrentApp().Clipboard().Content())
	}
}

func (sh *shell) present(o opened) {
	if o.path != "" && o.Source != importer.Unknown {
		sh.folder = filepath.Dir(o.path)
	}
	if sides := o.Record.SideLines; len(sides) > 0 {
		sh.Store.AddSideLines(o.Record, sides...)
		o.Record.SideLines = nil
	}
	bad, partly := errors.AsType[*notation.JumpError](o.err)
	switch o.Record = sh.Store.People().Recognise(o.Record); {
	case o.backup:
		sh.askForBackup(o.path)
	case partly && len(bad.Legal.Jumps) > 0:
		jumps := len(bad.Legal.Jumps)
		title := words.L("This list has an illegal jump")
		if errors.Is(bad, notation.NotAJump) || errors.Is(bad, notation.WrongDiagram) {
			title = words.L("Only part of this can be read")
		}
		sh.Offer(title, words.Window().Problem(o.err),
			fmt.Sprintf(words.N("Open the first %d jumps", jumps), jumps), func() { sh.openReading(o, o.List) })
	case o.err != nil:
		sh.Tell(words.L("That cannot be opened"), words.Window().Problem(o.err))
	case o.List.Form == notation.Diagrams && len(o.List.Others) > 0:
		sh.askForTheMarble(o)
	case o.Source == importer.Diagram:
		sh.openReading(o, o.List)
	case o.Source == importer.HouseRules:
		sh.race.SharedRules(o.RulesName, o.Rules)
	case o.Source == importer.Puzzle:
		sh.atNextScreen = append(sh.atNextScreen, func() { sh.mentionPassedOver(o.List) }) // its page waits for the store
		sh.solitaire.Shared(o.List.Setup.Puzzle)
	case o.Source != importer.MoveList:
		// A race that is over goes to its review, which saves nothing.
		if sh.resume(o.Record); o.Record.Kind != solitaire.Kind && !sh.Playing() {
			sh.Store.Keep(o.Record)
		}
		sh.mentionPassedOver(o.List)
	default:
		sh.solitaire.Review(o.Record, sh.front)
		sh.mentionPassedOver(o.List)
		sh.offerOthers(o)
	}
}

// typedPath reads a path as people type or paste it: in quotes, or starting from ~.
func typedPath(text string) string {
	path := strings.Trim(strings.TrimSpace(text), `"'`)
	if rest, ok := strings.CutPrefix(path, "~"); ok && (rest == "" || rest[0] == '/' || rest[0] == filepath.Separator) {
		return filepath.Join(homeFolder(), rest)
	}
	return path
}
