package solver

import (
	"context"
	"slices"
	"time"

	"marbles/game/solitaire"
	"marbles/game/solitaire/internal/bitboard"
	"marbles/game/solitaire/internal/purge"
)

// StepKind says what a step of a plan does.
type StepKind string

// The kinds of step. All but the first are purges: runs of jumps that remove one shape, in any
// orientation, and leave every other hole as it was.
const (
	SingleJump StepKind = "jump"
	// Line is three in a row.
	Line StepKind = "line"
	// Block is two by three.
	Block StepKind = "block"
	// Ell is four in a row, and two more at a right angle from one end.
	Ell StepKind = "ell"
)

// Step is a purge or a single jump.
type Step struct {
	Kind StepKind
	// Clears is the shape that a purge removes, and Helpers the holes that it borrows and restores.
	// A single jump has neither.
	Clears, Helpers solitaire.Position
	// Jumps is one way to make the step, or to finish it if it is Begun.
	Jumps []solitaire.Jump
}

// Begun reports whether the step is the rest of a purge. Only a plan's first step can be.
func (s Step) Begun() bool { return len(s.Jumps) < s.Clears.Count() }

// Plan is a line of play as a short list of steps.
type Plan struct {
	Board *solitaire.Board
	Start solitaire.Position
	Steps []Step
}

// Jumps lists the jumps of all the steps.
func (p Plan) Jumps() []solitaire.Jump {
	var jumps []solitaire.Jump
	for _, s := range p.Steps {
		jumps = append(jumps, s.Jumps...)
	}
	return jumps
}

// Purges counts the steps that are not single jumps.
func (p Plan) Purges() int {
	return len(indexes(p.Steps, func(s Step) bool { return s.Kind != SingleJump }))
}

// HasPurges reports whether a plan on a board can be more than single jumps.
func HasPurges(b *solitaire.Board) bool {
	return b.Holes() <= bitboard.MaxHoles && purge.Any(b)
}

// stepOf names a single jump, or the jumps of a whole purge.
func stepOf(b *solitaire.Board, jumps []solitaire.Jump) Step {
	if len(jumps) == 1 {
		return Step{Kind: SingleJump, Jumps: jumps}
	}
	var changed, touched bitboard.Set
	for _, j := range jumps {
		changed, touched = changed^bitboard.Touched(j), touched|bitboard.Touched(j)
	}
	return Step{StepKind(purge.ShapeOf(b, changed.Position())), changed.Position(), (touched &^ changed).Position(), jumps}
}

func newPlan(b *solitaire.Board, start solitaire.Position, runs [][]solitaire.Jump) Plan {
	plan := Plan{Board: b, Start: start}
	for _, jumps := range runs {
		plan.Steps = append(plan.Steps, stepOf(b, jumps))
	}
	return plan
}

// Plan finds a short plan that gets the result of Best, and gives that Outlook with the plan's jumps.
// A position that lies on a stored plan, or on one that the coach found lately, gets the rest of it at
// once, even in the middle of a purge. Any other gets the best found with a fixed amount of work, which
// is at worst single jumps.
func (c *Coach) Plan(ctx context.Context, at solitaire.Position) (plan Plan, o Outlook) {
	plan = Plan{Board: c.puzzle.Board, Start: at}
	c.ask(ctx, at, func(ctx context.Context, a *aims) {
		if known, ok := a.knownPlan(at); ok {
			plan, o = known.plan, known.outlook
			return
		}
		looking := ctx
		// Where the outlook may never be proven, some of the time is kept for the plan.
		if deadline, ok := ctx.Deadline(); ok && !c.Exact() {
			var stop context.CancelFunc
			looking, stop = context.WithTimeout(ctx, time.Until(deadline)*2/3)
			defer stop()
		}
		o = a.best(looking, nil, at)[0]
		plan = newPlan(plan.Board, at, a.plan(ctx, at, o))
		if ctx.Err() == nil && !o.open() && a.inGame(at) {
			a.recent.add(foundPlan{plan, o})
		}
	})
	// The steps are shared with the known plans, and the caller may change its own.
	plan.Steps = slices.Clone(plan.Steps)
	for i, s := range plan.Steps {
		plan.Steps[i].Jumps = slices.Clone(s.Jumps)
	}
	o.Jumps = plan.Jumps()
	return plan, o
}

// inGame is false for a position with more marbles than the puzzle starts with. No purge of the game
// can be under way there, so it is always planned afresh.
func (a *aims) inGame(at solitaire.Position) bool { return at.Count() <= a.puzzle.Start.Count() }

// knownPlan is the shorter of what is left of a stored plan and of a recent one.
func (a *aims) knownPlan(at solitaire.Position) (foundPlan, bool) {
	recent, isRecent := a.recent.rest(at)
	if stored, ok := a.storedPlan(at); ok && (!isRecent || len(stored.Steps) <= len(recent.plan.Steps)) {
		return foundPlan{stored, perfect(stored)}, true
	}
	return recent, isRecent
}

func (a *aims) plan(ctx context.Context, at solitaire.Position, o Outlook) [][]solitaire.Jump {
	l := a.fewest.layout
	if l == nil || l.Board.Grid() != solitaire.Square {
		return slices.Collect(slices.Chunk(o.Jumps, 1))
	}
	always := func(bitboard.Set) bool { return true }
	s := purge.Search{Layout: l, Finished: always, Alive: always, Cost: cost(l, bitboard.Of(l.Board.Full()), 1)}
	if o.Verdict.Winnable() {
		// With few marbles the beams hold every position, and a table is not worth waiting for.
		const fewMarbles = 12
		wait, stop := context.WithCancel(ctx)
		defer stop()
		if at.Count() <= fewMarbles {
			stop()
		}
		g := a.of(o.Verdict).guide(wait)
		s.Finished, s.Alive, s.Cost = g.finished, g.alive, g.cost(1)
	}
	return s.Shorten(ctx, at, o.Jumps, 32, 128, 1024)
}
