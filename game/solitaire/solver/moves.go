package solver

import (
	"context"
	"slices"
	"sync"

	"marbles/game/solitaire"
	"marbles/game/solitaire/internal/catalogue"
)

// MoveCount says in how few moves a game can still end in the goal. It counts a chain as one, and
// includes the moves already made.
type MoveCount struct {
	// Reason is Found once AtLeast and Best are proven to be the same. If it is Impossible, the goal is
	// out of reach and the rest is zero.
	Reason Reason
	// AtLeast is proven. Best is the count of the best line found, or 0 if there is none.
	AtLeast, Best int
	// Jumps is the rest of that line. It may begin by carrying on the last chain.
	Jumps []solitaire.Jump
}

// FewestMoves counts for the game in which legal jumps have been played from the puzzle's start. If it
// is Interrupted, asking again carries the search on.
func (c *Coach) FewestMoves(ctx context.Context, jumps []solitaire.Jump) (count MoveCount) {
	c.ask(ctx, c.puzzle.Start, func(ctx context.Context, a *aims) {
		for e := range efforts {
			count = a.moves.try(ctx, a.goal, jumps, e)
		}
	})
	return count
}

// ReviewMoves gives a MoveCount for each position of a game, the start included, and each jump that is
// proven to have cost a move or to have put the goal out of reach.
func (c *Coach) ReviewMoves(ctx context.Context, jumps []solitaire.Jump) (counts []MoveCount, slips []Mistake) {
	counts = make([]MoveCount, len(jumps)+1)
	c.ask(ctx, c.puzzle.Start, func(ctx context.Context, a *aims) {
		// The end of a game is the cheapest to search, and what is learned there serves the rest.
		for e := range efforts {
			for n := range slices.Backward(counts) {
				counts[n] = a.moves.try(ctx, a.goal, jumps[:n], e)
			}
		}
		for n := range counts {
			if !counts[n].Reason.Impossible() {
				counts[n] = a.moves.count(jumps[:n], counts[n].Reason)
			}
		}
	})
	for i := range jumps {
		if before, after := counts[i], counts[i+1]; before.Jumps != nil && (after.Reason.Impossible() || after.AtLeast > before.Best) {
			slips = append(slips, Mistake{Index: i, Better: before.Jumps[0]})
		}
	}
	return counts, slips
}

// chainState is a position, and the hole of the marble that can jump on in the same move, or NoHole.
type chainState struct {
	at    solitaire.Position
	chain solitaire.Hole
}

func (m chainState) after(j solitaire.Jump) chainState { return chainState{m.at.After(j), j.To} }

// moves is how many new moves some jumps make from here.
func (m chainState) moves(jumps ...solitaire.Jump) int {
	n := len(solitaire.Chains(jumps))
	if n > 0 && jumps[0].From == m.chain {
		n--
	}
	return n
}

// movesLeft is what is known of the moves still to make from a chainState.
type movesLeft struct {
	atLeast int
	// solved says whether there is a line, which is empty at the goal.
	solved bool
	line   []solitaire.Jump
	// next is the effort that has not been tried yet.
	next effort
}

// moves keeps what a coach has learned of the fewest moves.
type moves struct {
	puzzle solitaire.Puzzle
	spare  *spare
	par    func()

	mu    sync.Mutex
	known map[chainState]movesLeft
}

func newMoves(p solitaire.Puzzle, s *spare) *moves {
	m := &moves{puzzle: p, spare: s, known: map[chainState]movesLeft{}}
	m.par = sync.OnceFunc(func() {
		if par := catalogue.Par(p); par != nil {
			m.learnLine(par)
			m.learnBound(nil, len(solitaire.Chains(par)), glance)
		}
	})
	return m
}

func (m *moves) stateAfter(played []solitaire.Jump) chainState {
	now := chainState{m.puzzle.Start, solitaire.NoHole}
	for _, j := range played {
		now = now.after(j)
	}
	return now
}

// learnLine takes in a whole solution, for every state on it.
func (m *moves) learnLine(solution []solitaire.Jump) {
	m.mu.Lock()
	defer m.mu.Unlock()
	for n := range len(solution) + 1 {
		now := m.stateAfter(solution[:n])
		if known := m.known[now]; !known.solved || now.moves(solution[n:]...) < now.moves(known.line...) {
			known.solved, known.line = true, solution[n:]
			m.known[now] = known
		}
	}
}

// learnBound takes in that a game needs so many moves in all, and the next effort to give it.
func (m *moves) learnBound(played []solitaire.Jump, atLeast int, next effort) {
	m.mu.Lock()
	defer m.mu.Unlock()
	now := m.stateAfter(played)
	known := m.known[now]
	known.atLeast, known.next = max(known.atLeast, atLeast-len(solitaire.Chains(played))), max(known.next, next)
	m.known[now] = known
}

// count puts together what is known, and gives the reason open if that is not enough. No jump lowers
// the fewest moves in all, so a bound from any earlier state holds.
func (m *moves) count(played []solitaire.Jump, open Reason) MoveCount {
	m.mu.Lock()
	defer m.mu.Unlock()
	now, made := m.stateAfter(nil), 0
	count := MoveCount{Reason: open, AtLeast: m.known[now].atLeast}
	for _, j := range played {
		now, made = now.after(j), made+now.moves(j)
		count.AtLeast = max(count.AtLeast, made+m.known[now].atLeast)
	}
	if known := m.known[now]; known.solved {
		if count.Best = made + now.moves(known.line...); count.Best == count.AtLeast {
			count.Reason = Found
		}
		count.Jumps = append(count.Jumps, known.line...)
	}
	return count
}

func (m *moves) tried(now chainState, e effort) bool {
	m.mu.Lock()
	defer m.mu.Unlock()
	return m.known[now].next > e
}

// try gives one effort to a game.
func (m *moves) try(ctx context.Context, goal aim, played []solitaire.Jump, e effort) MoveCount {
	m.par()
	now, count := m.stateAfter(played), m.count(played, OverBudget)
	if count.Reason != Found && count.Jumps == nil {
		switch r := goal.try(ctx, now.at, e); {
		case r.Impossible():
			return MoveCount{Reason: r}
		case r != Found:
			return m.count(played, r)
		}
		m.learnLine(slices.Concat(played, goal.route(now.at)))
		count = m.count(played, OverBudget)
	}
	if count.Reason == Found || e == glance || m.tried(now, e) {
		return count
	}
	if ctx.Err() != nil {
		return m.count(played, Interrupted)
	}
	g := goal.guide(ctx)
	if g == nil {
		return m.count(played, TooManyHoles)
	}
	made := len(solitaire.Chains(played))
	s := newShortestSearch(g, now, count.Jumps)
	s.atLeast = count.AtLeast - made
	next, reason := e+1, s.try(ctx, m.spare, e)
	if reason == Interrupted {
		next = e
	}
	m.learnLine(slices.Concat(played, s.best))
	m.learnBound(played, made+s.atLeast, next)
	return m.count(played, reason)
}
