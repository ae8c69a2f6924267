package ui

import (
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"marbles/ui/internal/app"
	"marbles/ui/internal/kit"
	"marbles/ui/internal/uitest"
)

func TestEveryScreenAndSheetComesToRest(t *testing.T) {
	// In full screen at 1080p the scale is 1.5, and the menu bar takes 36 units.
	for name, size := range map[string]fyne.Size{"least": kit.LeastSize, "1080p": {Width: 1920 / 1.5, Height: 1080/1.5 - 36}} {
		t.Run(name, func(t *testing.T) {
			b := uitest.New(t, app.Settings{Solitaire: app.SolitaireSettings{Verdicts: true}}).As("Ann")
			b.Window.Resize(size)
			r := &rounds{painter: uitest.NewPainter(b), unvisited: openings(t)}
			b.Window = tracedWindow{b.Window, r}
			r.visit = arriveAt(t, b)
			for _, part := range []func(){
				r.ofShell, r.ofSolitaire, r.ofSchool, r.ofPuzzles, r.ofContest, r.ofPeople, r.ofSetUp, r.ofTable, r.ofLeague, r.ofFiles, r.ofUpgrade,
			} {
				part()
			}
			assert.Empty(t, r.unvisited, "these lines open a screen or a sheet that the rounds in rest_rounds_test.go do not stop at")
		})
	}
}

// rounds is a visit to everything that the window can show.
type rounds struct {
	visit
	painter *uitest.Painter
	// Each of these is a line that opens a screen or a sheet, as "file:line".
	unvisited     []string
	screen, sheet string
}

// watched is how long a screen is watched, after as long again for its deal, notices and the like to pass.
const watched = 6 * time.Second

// settles checks that the layout of what is on show comes to an end.
func (r *rounds) settles(what string) {
	r.t.Helper()
	r.Repaint() // as the real driver does for a new sheet
	_, settled := r.painter.Settle()
	require.True(r.t, settled, "%s asks to be painted after every frame", what)
	assert.Empty(r.t, r.painter.Remade(), "%s makes objects in a layout", what)
	shown := r.screen
	if r.Covered() {
		shown = r.sheet
	}
	r.unvisited = slices.DeleteFunc(r.unvisited, func(line string) bool { return line == shown })
}

// idles counts the frames that are asked for while nobody touches the window.
func (r *rounds) idles(what string) (frames int) {
	r.t.Helper()
	r.settles(what)
	for range 2 {
		var settled bool
		frames, settled = r.painter.Idle(watched)
		require.True(r.t, settled, "%s asks to be painted after every frame", what)
	}
	r.settles(what)
	return frames
}

func (r *rounds) rests(what string) {
	r.t.Helper()
	assert.Zero(r.t, r.idles(what), "%s keeps asking to be painted", what)
}

// ticks is rests for a screen with a running clock, which may have a frame for each change.
func (r *rounds) ticks(what string, every time.Duration) {
	r.t.Helper()
	assert.InDelta(r.t, int(watched/every), r.idles(what), 1, "the frames of %s", what)
}

// through presses buttons, and has each lead to something that rests.
func (r *rounds) through(labels ...string) {
	r.t.Helper()
	for _, label := range labels {
		r.Press(label)
		r.rests(fmt.Sprintf("what %q shows", label))
	}
}

// peek is through for buttons that each open a sheet, which it closes again.
func (r *rounds) peek(labels ...string) {
	r.t.Helper()
	for _, label := range labels {
		r.through(label)
		r.CloseSheet()
	}
}

// openings lists the lines of the program that call Frame.Show or Frame.OpenSheet.
func openings(t *testing.T) (lines []string) {
	files := token.NewFileSet()
	require.NoError(t, filepath.WalkDir(".", func(path string, _ fs.DirEntry, err error) error {
		if err != nil || filepath.Ext(path) != ".go" || strings.HasSuffix(path, "_test.go") || strings.Contains(path, "uitest") {
			return err
		}
		file, err := parser.ParseFile(files, path, nil, parser.SkipObjectResolution)
		if err != nil {
			return err
		}
		for n := range ast.Preorder(file) {
			// No other method of either name takes one argument.
			if call, ok := n.(*ast.CallExpr); ok && len(call.Args) == 1 {
				if method, ok := call.Fun.(*ast.SelectorExpr); ok && (method.Sel.Name == "Show" || method.Sel.Name == "OpenSheet") {
					lines = append(lines, fmt.Sprint(filepath.ToSlash(path), ":", files.Position(call.Lparen).Line))
				}
			}
		}
		return nil
	}))
	require.NotEmpty(t, lines)
	return lines
}

// tracedWindow notes which line has opened the screen and the sheet. The frame asks for the canvas as it opens either.
type tracedWindow struct {
	fyne.Window
	rounds *rounds
}

func (w tracedWindow) Canvas() fyne.Canvas {
	var callers [6]uintptr
	frames := runtime.CallersFrames(callers[:runtime.Callers(2, callers[:])])
	for callee, more := frames.Next(); more; {
		var caller runtime.Frame
		caller, more = frames.Next()
		line := func() string {
			return fmt.Sprint(caller.File[strings.LastIndex(caller.File, "/ui/")+len("/ui/"):], ":", caller.Line)
		}
		switch callee.Function {
		case "marbles/ui/internal/kit.(*Frame).Show":
			w.rounds.screen = line()
		case "marbles/ui/internal/kit.(*Frame).OpenSheet":
			w.rounds.sheet = line()
		}
		callee = caller
	}
	return w.Window.Canvas()
}
