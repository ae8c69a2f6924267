package uitest

import (
	"context"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"github.com/stretchr/testify/require"

	"marbles/game"
	"marbles/game/solitaire"
	"marbles/game/solitaire/solver"
	"marbles/ui/internal/board"
)

// Solitaire is a Bench whose screen has the English board.
type Solitaire struct{ *Bench }

// Hole is the spot of a hole such as "d4".
func (s Solitaire) Hole(name string) game.Spot {
	h, err := solitaire.English().ParseHole(name)
	require.NoError(s.t, err)
	return game.Spot(h)
}

// Jump drags jumps such as "d2-d4 b3-d3".
func (s Solitaire) Jump(jumps string) {
	for j := range strings.FieldsSeq(jumps) {
		s.Drag(s.Hole(j[:2]), s.Hole(j[3:]))
	}
}

// Sweep makes one drag along holes such as "e4 e2 c2".
func (s Solitaire) Sweep(route string) {
	on := s.Board()
	var at fyne.PointEvent
	for i, name := range strings.Fields(route) {
		at.Position = on.Where(on.Layout().Spots[s.Hole(name)])
		if i == 0 {
			on.MouseDown(&desktop.MouseEvent{PointEvent: at, Button: desktop.MouseButtonPrimary})
		}
		on.Dragged(&fyne.DragEvent{PointEvent: at})
	}
	on.DragEnd()
}

// Marbles names the holes in which the board shows a marble.
func (s Solitaire) Marbles() string {
	return strings.Join(solitaire.English().HoleNames(PuzzleOf(s.Board().Spots(), board.Offer{}).Start), " ")
}

// Puzzle reads the English board on show as a player would: its marbles and its star. It waits until there are some.
func (s Solitaire) Puzzle() solitaire.Puzzle {
	s.t.Helper()
	s.Until("there are marbles to move", func() bool { return len(s.Board().Offered().Movable) > 0 })
	return PuzzleOf(s.Board().Spots(), s.Board().Offered())
}

// PuzzleOf is Puzzle for where a board has its marbles, and what it offers.
func PuzzleOf(marbles []game.Spot, o board.Offer) solitaire.Puzzle {
	p := solitaire.Puzzle{Board: solitaire.English(), Goal: solitaire.NoHole}
	for _, at := range marbles {
		if at != board.Nowhere && int(at) < p.Board.Holes() {
			p.Start = p.Start.With(solitaire.Hole(at))
		}
	}
	for _, m := range o.Marks {
		if m.Sign == board.Goal || m.Sign == board.CoveredGoal {
			p.Goal = solitaire.Hole(m.Spot)
		}
	}
	return p
}

// Miss finds a game of a puzzle that does not end in its goal. It is nil if there is none.
func Miss(p solitaire.Puzzle) []solitaire.Jump {
	for _, j := range p.Board.Jumps(p.Start) {
		after := p
		switch after.Start = p.Start.After(j); p.Result(after.Start) {
		case solitaire.Perfect:
		case solitaire.Unfinished:
			if rest := Miss(after); rest != nil {
				return append([]solitaire.Jump{j}, rest...)
			}
		default:
			return []solitaire.Jump{j}
		}
	}
	return nil
}

// Fail drags a Miss of the puzzle on show.
func (s Solitaire) Fail(p solitaire.Puzzle) {
	jumps := Miss(p)
	require.NotEmpty(s.t, jumps)
	for _, j := range jumps {
		s.Drag(game.Spot(j.From), game.Spot(j.To))
	}
}

// Solve drags a solution of the puzzle on show.
func (s Solitaire) Solve(p solitaire.Puzzle) {
	answer := solver.Solve(context.Background(), p)
	require.Equal(s.t, solver.Found, answer.Reason)
	for _, j := range answer.Jumps {
		s.Drag(game.Spot(j.From), game.Spot(j.To))
	}
}
