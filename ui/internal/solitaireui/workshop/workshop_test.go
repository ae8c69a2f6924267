package workshop

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"fyne.io/fyne/v2"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"marbles/game/solitaire"
	"marbles/game/solitaire/puzzle"
	"marbles/ui/internal/app"
	"marbles/ui/internal/board"
	"marbles/ui/internal/kit"
	"marbles/ui/internal/uitest"
	"marbles/ui/internal/words"
)

type bench struct {
	uitest.Solitaire
	Screens Screens
	played  solitaire.Setup
	back    func()
	saved   string
}

func newBench(b *uitest.Bench) *bench {
	w := &bench{Solitaire: uitest.Solitaire{Bench: b}}
	leave := func() { b.Show(func() kit.Screen { return kit.Screen{Content: kit.Body("elsewhere")} }) }
	w.Screens = Screens{b.Env, Doors{
		Back:     leave,
		Play:     func(s solitaire.Setup, back func()) { w.played, w.back = s, back; leave() },
		SaveText: func(_, text string) { w.saved = text },
	}}
	return w
}

func (b *bench) click(holes ...string) {
	for _, name := range holes {
		b.Click(b.Hole(name))
	}
}

func (b *bench) name(title string) { uitest.Find[*kit.Entry](b.Bench)[0].SetText(title) }

func TestTheEditorJudgesAndGradesEachChangeAndPlayComesBackToIt(t *testing.T) {
	b := newBench(uitest.New(t, app.Settings{}))
	b.Screens.begin()
	b.Press("Clear")
	b.See("There is no jump to make yet.")
	b.click("d1", "d2")
	b.See("can be left, but not in the goal hole")
	b.Press("Goal")
	b.click("d3")
	b.See("A figure needs more marbles")
	b.click("d4")
	b.See("A perfect finish is possible.")
	b.See("Gentle · Par 1")
	b.name("Step *one*")
	b.Press("Play")
	assert.Equal(t, "Step *one*", puzzle.Title(b.played.Name))
	assert.Equal(t, puzzle.Layout{Board: "english", Marbles: "d1,d2", Finish: "d3"}, puzzle.LayoutOf(b.played.Puzzle))
	assert.True(t, b.played.Chains, "its par counts chains")

	b.back()
	b.See("Gentle · Par 1")
	b.Screen().Undo()
	b.See("A figure needs more marbles")
	b.Press("Redo")
	b.See("Gentle · Par 1")
	b.Type(fyne.KeyEscape)
	b.See("Step *one*\nGentle · Par 1")
}

func TestLeavingLosesNeitherTheWorkNorItsUndo(t *testing.T) {
	b := newBench(uitest.New(t, app.Settings{}))
	b.Screens.begin()
	b.See("6 marbles")
	b.Type(fyne.KeyEscape)
	b.See("The puzzles that you make are kept here")

	b.Screens.begin()
	b.click("a3")
	b.Press("Clear")
	b.Type(fyne.KeyEscape)
	b.Press("Untitled")
	b.Press("Edit the puzzle")
	b.Press("Undo")
	b.See("7 marbles")
	b.name("Mine")
	b.Screens.begin()
	b.See("6 marbles")
	require.Len(t, b.Screens.kept(), 1)
	assert.Equal(t, "d2,a3,c3,d3,e3,d4,d5", b.Screens.kept()[0].Marbles)
}

func TestASharedPuzzleIsPlayedKeptOnceRemovedAndPutBack(t *testing.T) {
	maker := newBench(uitest.New(t, app.Settings{}))
	maker.Screens.begin()
	maker.Board()
	maker.name("Für Oma")
	maker.Press("Share…")
	maker.Press("Save a file…")
	maker.Press("Copy the line")
	require.Equal(t, fyne.CurrentApp().Clipboard().Content()+"\n", maker.saved)
	p, err := puzzle.ReadShared(maker.saved)
	require.NoError(t, err)

	b := newBench(uitest.New(t, app.Settings{}))
	b.Screens.Shared(p)
	b.See("Für Oma")
	b.Press("Play")
	assert.Equal(t, p, b.played.Puzzle)
	b.back()
	b.See("Par 5")
	b.Press("Keep in My puzzles")
	b.Screens.Back()
	b.Screens.Shared(p)
	b.Press("Remove")
	require.Len(t, b.Screens.kept(), 1)
	b.Press("Remove")
	assert.Empty(t, b.Screens.kept())

	b.Press("Removed: 1")
	b.See("Für Oma · 6 marbles")
	b.Press("Put back")
	b.Button("Für Oma")
	assert.NotContains(t, b.Words(), "Removed")
}

func TestCarvingLeavesEveryOtherHoleAndMarbleWhereItIsOnTheBlock(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for _, shape := range solitaire.Boards() {
		p, _ := shape.Classic()
		k := blockFor(shape)
		holes := func() (drilled []bool) {
			for _, c := range k.cells {
				_, ok := k.hole(p.Board, c)
				drilled = append(drilled, ok)
			}
			return drilled
		}
		require.Len(t, slices.DeleteFunc(holes(), func(drilled bool) bool { return !drilled }), shape.Holes(), "%s lies on the block", shape.Name())
		for range 60 {
			i, drilled, marbles := random.IntN(len(k.cells)), holes(), k.spotsOf(p)
			carved, err := k.toggle(p, k.cells[i])
			require.NoError(t, err)
			p, drilled[i], marbles[i] = carved, !drilled[i], board.Nowhere
			require.Equal(t, drilled, holes())
			require.Equal(t, marbles, k.spotsOf(p))
			read, err := puzzle.LayoutOf(p).Puzzle()
			require.NoError(t, err)
			require.Equal(t, p.Key(), read.Key())
		}
	}
}

func TestABoardIsCarvedOnEitherGridAndNoScreenIsCramped(t *testing.T) {
	for language, from := range map[words.Language]string{words.English: "english", words.German: "hexagon", words.Spanish: "triangle", words.French: "wiegleb"} {
		b := newBench(uitest.Least(t, language, app.Settings{}))
		b.Screens.begin()
		b.Press(words.L("Another board…"))
		b.Fits("the boards")
		shape, err := solitaire.BoardNamed(from)
		require.NoError(t, err)
		classic, _ := shape.Classic()
		b.Press(words.Window().Puzzle(classic))
		b.Press(words.L("Carve"))
		b.Click(0)
		b.name("Wilhelmina Hammond A")
		b.Fits("the editor")
		carved, err := b.Screens.kept()[0].Puzzle()
		require.NoError(t, err)
		assert.Equal(t, shape.Holes()+1, carved.Board.Holes())
		assert.Equal(t, shape.Grid(), carved.Board.Grid())
		b.Press(words.L("Marbles"))
		assert.Equal(t, carved.Board.Holes(), b.Board().Layout().Holes)
		b.Press(words.L("Back"))
		b.See("Wilhelmina")
		b.Fits("my puzzles")
		b.Press("Wilhelmina Hammond A")
		b.Fits("a puzzle")
		b.Press(words.L("Remove"))
		b.Fits("the question")
		b.Press(words.L("Remove"))
		removed := b.Button(fmt.Sprintf(words.L("Removed: %d"), 1))
		b.Fits("my puzzles, with one removed")
		removed.Tapped(nil)
		b.Fits("the removed puzzles")
	}
}
