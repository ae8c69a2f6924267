package solver

import (
	"context"
	"maps"
	"runtime/debug"
	"sync"
	"sync/atomic"
	"time"

	"marbles/game/internal/cores"
	"marbles/game/solitaire"
	"marbles/game/solitaire/internal/bitboard"
	"marbles/game/solitaire/internal/table"
)

// Coach answers questions about the positions of one puzzle. Its methods may be called from several
// goroutines at once. They return soon after their context ends, with what is known by then, and
// what they learned is kept for the next question. Where the coach is not Exact, a hard question can
// take many seconds before it is given up, so pass a deadline.
//
// A position of another position class than the puzzle's start is answered too, but from scratch.
type Coach struct {
	puzzle solitaire.Puzzle
	class  bitboard.Class
	// aims is made by the first question, so that New costs nothing.
	aims   func() *aims
	life   context.Context
	finish context.CancelFunc
	// busy is held for reading by each question, and for writing by Close.
	busy sync.RWMutex
	made *aims
	// littered is set by a question that ran long enough to leave much on the heap.
	littered atomic.Bool
	patient  atomic.Bool
}

// aims is the things to play for.
type aims struct {
	puzzle         solitaire.Puzzle
	goal, anywhere aim
	// fewest is what is left to play for when both are lost.
	fewest *fewest
	moves  *moves
	// spare lets one job at a time take memory beyond the aims' own.
	spare lock
	// readStored takes in the catalogue's line and bound, once.
	readStored func()
	recent     recentPlans
	// patient is set while the coach is to think longer.
	patient *atomic.Bool
}

// New makes a coach, at once. It must be closed.
func New(p solitaire.Puzzle) *Coach {
	c := &Coach{puzzle: p, class: bitboard.ClassOf(p.Board, p.Start)}
	c.life, c.finish = context.WithCancel(context.Background())
	c.aims = sync.OnceValue(func() *aims {
		goal, all := newAim(c.life, p.Board, goalOf(p)), bitboard.Ends(p.Board, p.Start)
		s := newLock()
		c.made = &aims{puzzle: p, goal: goal, anywhere: lastJumpAim{goal}, fewest: newFewest(p.Board, s), moves: newMoves(p), spare: s, patient: &c.patient}
		c.made.readStored = sync.OnceFunc(c.made.learnStored)
		if p.Figure.Count() > 0 {
			c.made.anywhere = goal // a figure has no second best
		} else if goalEnds(p).Count() == 0 || !maps.Equal(lastPairs(p.Board, all), lastPairs(p.Board, goalEnds(p))) {
			c.made.anywhere = yielding(newAim(c.life, p.Board, lastHole(all)))
		}
		return c.made
	})
	return c
}

// Close ends all questions and gives the memory back. Later questions are answered Unknown.
func (c *Coach) Close() {
	c.finish()
	c.busy.Lock()
	defer c.busy.Unlock()
	if c.made != nil {
		c.made.goal.close()
		c.made.anywhere.close()
	}
	if c.littered.Swap(false) {
		debug.FreeOSMemory()
	}
}

// ThinkLonger lifts the budget of later questions to what Solve and Shortest have, or puts it back.
func (c *Coach) ThinkLonger(on bool) { c.patient.Store(on) }

// CanThinkLonger is false on a board that gets only a short search.
func (c *Coach) CanThinkLonger() bool { return c.puzzle.Board.Holes() <= bitboard.MaxHoles }

// efforts is how many a question gets.
func (a *aims) efforts() effort {
	if a.patient.Load() {
		return patientEfforts
	}
	return efforts
}

// Exact reports whether every question that is not interrupted gets a definite answer.
func (c *Coach) Exact() bool { return table.Serves(c.puzzle.Board) }

// ask runs a question about a position, unless the coach is closed.
func (c *Coach) ask(ctx context.Context, p solitaire.Position, question func(context.Context, *aims)) {
	c.busy.RLock()
	defer c.busy.RUnlock()
	if c.life.Err() != nil {
		return
	}
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	defer context.AfterFunc(c.life, cancel)()
	defer time.AfterFunc(time.Second/4, func() { c.littered.Store(true) }).Stop()
	if bitboard.ClassOf(c.puzzle.Board, p) == c.class {
		question(ctx, c.aims())
		return
	}
	other := New(solitaire.Puzzle{Board: c.puzzle.Board, Start: p, Goal: c.puzzle.Goal, Figure: c.puzzle.Figure})
	defer other.Close()
	question(ctx, other.aims())
}

// Prepare builds an exact coach's tables, after which every answer is instant, and reports whether
// they are ready. The building goes on if ctx ends. Without Prepare, the first hard question starts it.
func (c *Coach) Prepare(ctx context.Context) (ready bool) {
	c.ask(ctx, c.puzzle.Start, func(ctx context.Context, a *aims) {
		a.prepare()
		ready = a.goal.ready(ctx) && a.anywhere.ready(ctx)
	})
	return ready
}

func (a *aims) prepare() {
	a.goal.prepare()
	a.anywhere.prepare()
}

// Judge gives the verdict on a position.
func (c *Coach) Judge(ctx context.Context, p solitaire.Position) (j Judgement) {
	c.ask(ctx, p, func(ctx context.Context, a *aims) { j = a.judge(ctx, p)[0] })
	return j
}

// Solve finds a way to the goal or, failing that, to any last hole. Its first jump is the hint.
func (c *Coach) Solve(ctx context.Context, p solitaire.Position) (s Solution) {
	c.ask(ctx, p, func(ctx context.Context, a *aims) {
		s.Judgement = a.judge(ctx, p)[0]
		if s.Verdict.Winnable() {
			s.Jumps = a.of(s.Verdict).route(p)
		}
	})
	return s
}

// of is the aim that a Winnable verdict rests on.
func (a *aims) of(v Verdict) aim {
	if v == Perfect {
		return a.goal
	}
	return a.anywhere
}

// judge gives every position a little effort before it gives any of them more, so that a hard one
// does not use up the time of the easy ones.
func (a *aims) judge(ctx context.Context, positions ...solitaire.Position) []Judgement {
	judgements := make([]Judgement, len(positions))
	for e := range a.efforts() {
		cores.Each(indexes(judgements, Judgement.open), e > glance, func(i int) { judgements[i] = a.try(ctx, positions[i], e) })
	}
	return judgements
}

func (a *aims) try(ctx context.Context, p solitaire.Position, e effort) Judgement {
	if e > glance && ctx.Err() == nil {
		a.prepare()
	}
	goal := a.goal.try(ctx, p, e)
	if goal == Found {
		return judgement(Found, Found)
	}
	return judgement(goal, a.anywhere.try(ctx, p, e))
}

func indexes[T any](items []T, wanted func(T) bool) []int {
	var found []int
	for i, item := range items {
		if wanted(item) {
			found = append(found, i)
		}
	}
	return found
}

func (j Judgement) open() bool { return j.Verdict == Unknown || j.Verdict == Solvable }
