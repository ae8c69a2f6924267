// Package course is what the course on solving the board teaches, and how a player's jumps are judged in it.
package course

import (
	"slices"
	"strings"

	"marbles/game/solitaire"
	"marbles/game/solitaire/solver"
)

// Aid is how much a step does for the player.
type Aid uint8

// The kinds of aid, from most to least.
const (
	// Shown steps play themselves, a piece at a time.
	Shown Aid = iota
	// Guided steps have colours, ringed helpers and an arrow for each jump.
	Guided
	// Tinted steps have only the colours, and Faded ones have them faintly.
	Tinted
	Faded
	// Unmarked steps have nothing on the board, and no jump in them is a slip. Any perfect finish counts, but not after a hint.
	Unmarked
)

// Chapter is the steps about one shape, or about the centre game.
type Chapter []Step

// Step is one exercise of the course.
type Step struct {
	// ID names the step in a player's stored progress, so it never changes.
	ID  string
	Aid Aid
	drill
}

// drill is some marbles on the English board and the runs of jumps to be made with them.
type drill struct {
	// marbles is empty for the start of the centre game.
	marbles string
	runs    []run
}

type run struct {
	kind  solver.StepKind
	jumps string
}

// Steps lists the steps of all the chapters.
func Steps() []Step { return slices.Concat(Chapters()...) }

// WholeGame reports whether the step is the centre game, and not a single purge.
func (s Step) WholeGame() bool { return len(s.runs) > 1 }

// Puzzle is the marbles that the step starts with. Only the whole game has a goal.
func (s Step) Puzzle() solitaire.Puzzle {
	p := solitaire.Classics()[0]
	if s.marbles != "" {
		// A test replays every step, so this cannot fail.
		p.Start, _ = p.Board.ParsePosition(s.marbles)
	}
	if !s.WholeGame() {
		p.Goal = solitaire.NoHole
	}
	return p
}

// Plan is what is to be done in the step.
func (s Step) Plan() solver.Plan { return s.turned(0) }

// symmetries counts the ways to turn and mirror the board.
const symmetries = 8

// turned is the plan in one of the board's symmetries, which the start must share.
func (s Step) turned(symmetry int) solver.Plan {
	p := s.Puzzle()
	hole := func(name string) solitaire.Hole {
		c, _ := solitaire.ParseCell(name)
		if symmetry%2 == 1 {
			c.Col, c.Row = c.Row, c.Col
		}
		for range symmetry / 2 {
			_, rows := p.Board.Size()
			c.Col, c.Row = rows-1-c.Row, c.Col
		}
		h, _ := p.Board.At(c)
		return h
	}
	plan, at := solver.Plan{Board: p.Board, Start: p.Start}, p.Start
	for _, r := range s.runs {
		step, before := solver.Step{Kind: r.kind}, at
		for name := range strings.FieldsSeq(r.jumps) {
			from, to, _ := strings.Cut(name, "-")
			j, _ := p.Board.Jump(at, hole(from), hole(to))
			step.Jumps, at = append(step.Jumps, j), at.After(j)
		}
		if r.kind != solver.SingleJump {
			step.Clears, step.Helpers = touched(step.Jumps, before, at)
		}
		plan.Steps = append(plan.Steps, step)
	}
	return plan
}

// touched sorts the holes that some jumps use into those that they change and those that they restore.
func touched(jumps []solitaire.Jump, before, after solitaire.Position) (changed, restored solitaire.Position) {
	for _, j := range jumps {
		for _, h := range []solitaire.Hole{j.From, j.Over, j.To} {
			if before.Has(h) == after.Has(h) {
				restored = restored.With(h)
			} else {
				changed = changed.With(h)
			}
		}
	}
	return changed, restored
}
