// Package scene is what solitaire's screens with a board share: the board on its felt, and how a game is played on it.
package scene

import (
	"context"
	"slices"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"marbles/game"
	"marbles/game/solitaire"
	"marbles/game/solitaire/puzzle"
	"marbles/ui/internal/app"
	"marbles/ui/internal/board"
	"marbles/ui/internal/kit"
	"marbles/ui/internal/solitaireui/wood"
	"marbles/ui/internal/sound"
	"marbles/ui/internal/words"
)

// PanelWidth is the usual width of the panel beside the board.
const PanelWidth = 288

// Scene is what every screen with a board has: the board, a line of text on the felt below it,
// and a context that ends when the screen is left.
type Scene struct {
	*app.Env
	Ctx   context.Context
	End   context.CancelFunc
	Board *board.Board
	line  *kit.Text
	tiles *Batch
}

// New sets up a board with room in its rim for some marbles.
func New(env *app.Env, b *solitaire.Board, marbles int) Scene {
	s := Scene{Env: env, tiles: &Batch{Env: env}, Board: board.New(env, wood.Design(b, marbles))}
	s.line = kit.NewText("", kit.Style{Size: 15, Ink: kit.Ivory, Lines: 1, Align: fyne.TextAlignCenter})
	s.Ctx, s.End = context.WithCancel(context.Background())
	return s
}

// Say puts a line under the board.
func (s Scene) Say(text string) { s.line.Say(text, kit.Ivory) }

// Warn is Say for something amiss.
func (s Scene) Warn(text string) { s.line.Say(text, kit.Gilt) }

// Beside sets the board, with anything laid over it, beside a panel.
func (s Scene) Beside(width float32, panel fyne.CanvasObject, over ...fyne.CanvasObject) fyne.CanvasObject {
	felt := container.NewStack(s.Board, kit.Column(kit.Spring(), kit.Pad(7, s.line)))
	felt.Objects = append(felt.Objects, over...)
	return kit.Beside(kit.Grow(felt), kit.Panel(width, panel))
}

// Head is the top of a panel.
func Head(title string, back func()) fyne.CanvasObject {
	return kit.Row(kit.NewButton(words.L("Back"), back), kit.Grow(kit.NewText(title, kit.Style{Size: 21, Serif: true, Lines: 1})))
}

// Figure is a number on a panel, under its label.
func Figure(label string, value **kit.Text) fyne.CanvasObject {
	*value = kit.Centred("", kit.Style{Size: 21, Bold: true, Lines: 1})
	return kit.Well(5, kit.Spaced(0, kit.Centred(label, kit.Style{Size: 11.5, Ink: kit.Faint, Lines: 1}), *value))
}

// Reveal shows and hides parts of a panel, and lays it out again if that changed anything.
func Reveal(panel *fyne.Container, shown map[fyne.CanvasObject]bool) {
	changed := false
	for part, show := range shown {
		changed = changed || part.Visible() != show
		kit.Reveal(part, show)
	}
	if changed {
		panel.Refresh()
	}
}

// Spot is a hole as the board widget knows it.
func Spot(h solitaire.Hole) game.Spot { return game.Spot(h) }

// GoalMarks marks the goal hole or the figure, so that it shows whether or not marbles lie there.
func GoalMarks(p solitaire.Puzzle, at solitaire.Position) []board.Mark {
	sign := board.Goal
	switch figure := p.Figure.Count() > 0; {
	case figure && p.Board.Grid() == solitaire.Triangular:
		sign = board.FigureHexagon
	case figure:
		sign = board.FigureSquare
	case p.Goal != solitaire.NoHole && at.Has(p.Goal):
		sign = board.CoveredGoal
	}
	return Marks(p.Finish(), sign)
}

// SpotsOf puts marble n in hole n, for boards that show a position rather than a game.
func SpotsOf(b *solitaire.Board, p solitaire.Position) []game.Spot {
	spots := make([]game.Spot, b.Holes())
	for h := range b.Full().Holes() {
		spots[h] = board.Nowhere
		if p.Has(h) {
			spots[h] = Spot(h)
		}
	}
	return spots
}

// Spots is the holes of a position.
func Spots(p solitaire.Position) []game.Spot {
	var spots []game.Spot
	for h := range p.Holes() {
		spots = append(spots, Spot(h))
	}
	return spots
}

// Marks puts a sign on each hole of a position.
func Marks(p solitaire.Position, sign board.Sign) []board.Mark {
	var marks []board.Mark
	for h := range p.Holes() {
		marks = append(marks, board.Mark{Spot: Spot(h), Sign: sign})
	}
	return marks
}

// Arrow is the path of a jump.
func Arrow(j solitaire.Jump) []game.Spot { return []game.Spot{Spot(j.From), Spot(j.To)} }

// Clink sounds a marble's landing.
func (s Scene) Clink(m game.Motion) {
	if m.Taken {
		s.Sound(sound.Rim)
	} else {
		s.Sound(sound.Place)
	}
}

// LastRoll is how long the last jumped marble takes to come to rest.
const LastRoll = 750 * time.Millisecond

// Celebrate marks the end of a game with a sound and, for a win, a wave of hops.
func (s Scene) Celebrate(state solitaire.State) {
	if r := state.Result(); r == solitaire.Lost || r == solitaire.Solved && puzzle.IsPuzzle(state.Setup().Puzzle) {
		s.Sound(sound.Lose)
		return
	}
	s.Sound(sound.Win)
	s.Board.Cheer(everyMarble(state))
}

// everyMarble lists them in the order they were jumped, so that a wave runs up both sides of the rim to the survivors.
func everyMarble(state solitaire.State) []game.Marble {
	spots, holes := state.Spots(), state.Setup().Board.Holes()
	marbles := make([]game.Marble, len(spots))
	for m := range marbles {
		marbles[m] = game.Marble(m)
	}
	turn := func(m game.Marble) int { return (int(spots[m]) + holes) % (2 * holes) }
	slices.SortFunc(marbles, func(a, b game.Marble) int { return turn(a) - turn(b) })
	return marbles
}
