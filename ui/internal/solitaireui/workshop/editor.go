package workshop

import (
	"context"
	"fmt"

	"fyne.io/fyne/v2"

	"marbles/game"
	"marbles/game/score"
	"marbles/game/solitaire"
	"marbles/ui/internal/board"
	"marbles/ui/internal/kit"
	"marbles/ui/internal/solitaireui/scene"
	"marbles/ui/internal/solitaireui/wood"
	"marbles/ui/internal/sound"
	"marbles/ui/internal/words"
)

// tool is what a click on the board sets.
type tool uint8

const (
	marbleTool tool = iota
	goalTool
	carvingTool
)

const editorWidth = 340

// editor is the screen on which a puzzle is made. It keeps each change in My puzzles as it is made.
type editor struct {
	scene.Scene
	Screens Screens
	work
	tool tool
	// block is the wood that is being carved.
	block block
	// shown is the Key of the board's design.
	shown string
	// stopRating ends the questions about the last layout.
	stopRating context.CancelFunc

	facts, verdict, grade *kit.Text
	back, forward         *kit.Button
	// needPlay is the buttons that need a puzzle that can be played.
	needPlay []*kit.Button
}

func (s Screens) begin() { s.edit(newWork(solitaire.Patterns()[0])) }

func (s Screens) edit(w work) {
	s.Show(func() kit.Screen {
		e := &editor{Screens: s, work: w, Scene: scene.New(s.Env, w.now.Board, w.now.Board.Holes()), stopRating: func() {}}
		e.Board.OnPick = e.pick
		content := e.Beside(editorWidth, e.panel())
		e.refresh()
		e.judge()
		return kit.Screen{Content: content, Focus: e.Board, Leave: e.End, Key: kit.EscapeTo(s.Mine), Rules: s.Rules,
			Undo: e.undoChange, Redo: e.redoChange, Reopen: e.reopen}
	})
}

func (e *editor) reopen() { e.Screens.edit(e.work) }

func (e *editor) panel() fyne.CanvasObject {
	title := kit.NewEntry(e.Title, words.L("The puzzle's name"))
	title.Limit = score.MaxName
	title.OnChanged = func(text string) { e.Title = text; e.Screens.keep(&e.work, e.Store.SaveTitle) }
	title.OnSubmitted = func(string) { e.Focus(e.Board) }
	tools := kit.NewChoice([]tool{marbleTool, goalTool, carvingTool}, e.tool, kit.Labelled(func(t tool) string {
		return []string{words.L("Marbles"), words.L("Goal"), words.L("Carve")}[t]
	}), func(t tool) {
		e.tool, e.block = t, blockFor(e.now.Board)
		e.refresh()
	})
	e.facts, e.verdict = kit.NewText("", kit.Style{Ink: kit.Faint, Lines: 1}), kit.NewText("", kit.Style{Bold: true, Lines: 2})
	e.grade = kit.NewText("", kit.Style{Ink: kit.Accent, Lines: 1})
	e.back, e.forward = kit.NewButton(words.L("Undo"), e.undoChange).Stepper(), kit.NewButton(words.L("Redo"), e.redoChange).Stepper()
	e.needPlay = []*kit.Button{
		kit.NewButton(words.L("Share…"), func() { e.Screens.share(&e.work) }),
		kit.NewPrimary(words.L("Play"), func() { e.Screens.Play(e.setup(), e.reopen) }),
	}
	return kit.Column(scene.Head(words.L("Make a puzzle"), e.Screens.Mine), title, kit.NewButton(words.L("Another board…"), e.chooseBoard),
		kit.Note(words.L("A click on the board sets")), tools.Row(),
		kit.Even(kit.NewButton(words.L("Clear"), e.clear), kit.NewButton(words.L("Fill"), e.fill)), kit.Even(e.back, e.forward),
		kit.Well(10, kit.Spaced(2, e.facts, e.verdict, e.grade)), kit.Spring(),
		kit.Even(e.needPlay[0], e.needPlay[1]))
}

func (e *editor) chooseBoard() {
	var tiles []fyne.CanvasObject
	for _, b := range solitaire.Boards() {
		classic, _ := b.Classic() // every named board has one
		tile := e.Tile(classic)
		tile.OnTap = func() {
			e.CloseSheet()
			e.block = blockFor(b)
			e.set(solitaire.Puzzle{Board: b, Goal: classic.Goal})
		}
		tiles = append(tiles, tile)
	}
	e.OpenSheet(kit.Sheet{Title: words.L("Another board"), Width: 620, Height: 560, Close: words.L("Cancel"), Body: kit.Column(
		kit.Note(words.L("To carve a board of your own, begin from any board with the same grid.")), kit.Grow(kit.Fill(kit.Grid(3, tiles...))))})
}

func toggled(p solitaire.Position, h solitaire.Hole) solitaire.Position {
	if p.Has(h) {
		return p.Without(h)
	}
	return p.With(h)
}

func (e *editor) pick(spot game.Spot) {
	p, h := e.now, solitaire.Hole(spot)
	switch e.tool {
	case marbleTool:
		p.Start = toggled(p.Start, h)
	case goalTool:
		p = p.WithFinish(toggled(p.Finish(), h))
	case carvingTool:
		var err error
		if p, err = e.block.toggle(p, e.block.cells[spot]); err != nil {
			e.Sound(sound.Refuse)
			e.Warn(fmt.Sprintf(words.L("A board needs a hole, and has at most %d rows and columns."), solitaire.MaxSide))
			return
		}
	}
	e.Sound(sound.Place)
	e.set(p)
}

// clear takes off the goal if that is being set, and otherwise the marbles.
func (e *editor) clear() {
	p := e.now
	if e.tool == goalTool {
		p = p.WithFinish(solitaire.Position{})
	} else {
		p.Start = solitaire.Position{}
	}
	e.set(p)
}

func (e *editor) fill() {
	p := e.now
	p.Start = p.Board.Full()
	e.set(p)
}

func (e *editor) set(p solitaire.Puzzle) {
	e.change(p)
	e.changed()
}

func (e *editor) undoChange() { e.stepped(e.undo(), game.NothingToTakeBack) }

func (e *editor) redoChange() { e.stepped(e.redo(), game.NothingToRedo) }

func (e *editor) stepped(done bool, whyNot error) {
	if !done {
		e.Warn(words.Window().Refusal(whyNot))
		return
	}
	e.block = blockFor(e.now.Board)
	e.changed()
}

func (e *editor) changed() {
	e.Screens.keep(&e.work, e.Store.SaveLayout)
	e.refresh()
	e.judge()
}

func (e *editor) judge() {
	e.stopRating()
	ctx, cancel := context.WithCancel(e.Ctx)
	e.stopRating = cancel
	e.Screens.rate(ctx, &e.work, e.verdict.Say, func() { e.grade.Set(e.rating()) })
}

func (e *editor) refresh() {
	p := e.now
	design, spots, marks := wood.Design(p.Board, p.Board.Holes()), scene.SpotsOf(p.Board, p.Start), scene.GoalMarks(p, p.Start)
	if e.tool == carvingTool {
		design, spots, marks = e.block.design(p.Board), e.block.spotsOf(p), nil
	}
	if len(spots) != len(e.Board.Spots()) || design.Key != e.shown && e.tool != carvingTool {
		e.Board.SetDesign(design)
	} else if design.Key != e.shown {
		e.Board.Redesign(design)
	}
	e.shown = design.Key
	e.Board.Set(spots)
	e.Board.Offer(board.Offer{Input: board.Roam, Marks: marks})
	e.Say([]string{
		words.L("Click a hole to add or remove a marble."),
		words.L("Mark one hole to finish in, several for a figure, or none to allow any."),
		words.L("Click a dot to drill a hole, or a hole to plug it."),
	}[e.tool])
	e.facts.Set(words.List(words.Window().Marbles(p.Start.Count()), words.Window().Goal(p)))
	e.grade.Set(e.rating())
	e.back.SetEnabled(len(e.Earlier) > 0)
	e.forward.SetEnabled(len(e.undone) > 0)
	for _, b := range e.needPlay {
		b.SetEnabled(e.obstacle() == "")
	}
}
