package solver

import (
	"context"
	"slices"

	"marbles/game/internal/cores"
	"marbles/game/solitaire"
	"marbles/game/solitaire/internal/table"
)

// Outlook is the best that can still come of a position. An exact coach proves it unless it is interrupted.
// Where the goal is a figure, it has Jumps only if it is Perfect, and is Proven with its verdict.
type Outlook struct {
	Judgement
	// Left is how many marbles Jumps leave, and Proven says that no line leaves fewer.
	Left   int
	Proven bool
	// Jumps is the best line found, to the goal if the verdict is Perfect. On a stored plan it is the rest of that.
	Jumps []solitaire.Jump
}

// Worse reports whether o is proven to be worse than other: it leaves more marbles, or misses the goal.
func (o Outlook) Worse(other Outlook) bool {
	switch {
	case o.Verdict == Imperfect:
		return other.Verdict == Perfect
	case o.Verdict != Lost:
		return false
	}
	return other.Verdict.Winnable() || o.Proven && other.Left > 0 && other.Left < o.Left
}

func (o Outlook) open() bool { return o.Judgement.open() || !o.Proven }

// Settled reports whether both the verdict and the marbles left are proven.
func (o Outlook) Settled() bool { return !o.open() }

// Best finds the fewest marbles that can be left, and a line that leaves them.
func (c *Coach) Best(ctx context.Context, at solitaire.Position) (o Outlook) {
	c.ask(ctx, at, func(ctx context.Context, a *aims) { o = a.best(ctx, nil, at)[0] })
	return o
}

// BestAfterJumps is Best after each legal jump of a position, in the order of Board.Jumps.
func (c *Coach) BestAfterJumps(ctx context.Context, at solitaire.Position) []Outlook {
	var after []solitaire.Position
	for _, j := range c.puzzle.Board.Jumps(at) {
		after = append(after, at.After(j))
	}
	outlooks := make([]Outlook, len(after))
	c.ask(ctx, at, func(ctx context.Context, a *aims) { outlooks = a.best(ctx, nil, after...) })
	return outlooks
}

// best shares out its effort as judge does. If the positions are those of a game, played has its jumps.
func (a *aims) best(ctx context.Context, played []solitaire.Jump, positions ...solitaire.Position) []Outlook {
	if a.puzzle.Figure.Count() > 0 {
		return a.figureOutlooks(ctx, positions)
	}
	outlooks := make([]Outlook, len(positions))
	for i, at := range positions {
		if plan, ok := a.storedPlan(at); ok {
			outlooks[i] = perfect(plan)
		}
	}
	for e := range a.efforts() {
		cores.Each(indexes(outlooks, Outlook.open), e > glance, func(i int) { outlooks[i] = a.improve(ctx, positions[i], outlooks[i], e) })
		relate(outlooks, played)
		if e >= tableEffort && table.Serves(a.puzzle.Board) {
			a.settle(ctx, positions, outlooks)
		}
	}
	return outlooks
}

// improve gives one effort to what is still open about a position.
func (a *aims) improve(ctx context.Context, p solitaire.Position, o Outlook, e effort) Outlook {
	if o.Judgement.open() {
		var j Judgement
		// A position that looks this bad is likely lost, and then the goal needs no table or search.
		if o.Left > 2 {
			j = judgement(OverBudget, a.anywhere.try(ctx, p, e))
		}
		if j.Verdict != Lost {
			j = a.try(ctx, p, e)
		}
		switch {
		case j.Verdict.Winnable():
			return Outlook{j, 1, true, a.of(j.Verdict).route(p)}
		case o.Verdict.Winnable():
			return o
		}
		o.Judgement = j
	}
	if o.Verdict == Unknown {
		e = min(e, 2) // the time is better spent on the verdict
	}
	if o.Verdict != Lost || o.Left != 2 {
		r := a.fewest.try(ctx, p, e)
		if left := p.Count() - len(r.jumps); o.Left == 0 || left <= o.Left {
			o.Left, o.Proven, o.Jumps = left, r.proven, slices.Clone(r.jumps)
		}
	}
	switch {
	case o.Left == 1 && a.puzzle.Result(p.After(o.Jumps...)) == solitaire.Perfect:
		o.Judgement = Judgement{Perfect, Found}
	case o.Left == 1:
		o.Verdict = Solvable
	case o.Proven && o.Verdict == Unknown:
		o.Judgement = Judgement{Lost, Exhausted}
	}
	o.Proven = o.Proven || o.Left == 1 || o.Left == 2 && o.Verdict == Lost
	return o
}

// relate lets the positions of a game learn from each other: a line from one serves all before it, and
// a proof about one holds for all after it.
func relate(outlooks []Outlook, played []solitaire.Jump) {
	for i, j := range slices.Backward(played) {
		o, next := &outlooks[i], outlooks[i+1]
		if next.Left >= o.Left && (next.Verdict != Perfect || o.Verdict == Perfect) {
			continue
		}
		o.Left, o.Jumps = next.Left, append([]solitaire.Jump{j}, next.Jumps...)
		if next.Verdict == Perfect {
			o.Judgement = next.Judgement
		} else if next.Verdict.Winnable() {
			o.Verdict = Solvable
		}
		o.Proven = o.Left == 1 || o.Left == 2 && o.Verdict == Lost
	}
	for i := range played {
		o, next := outlooks[i], &outlooks[i+1]
		if o.Verdict == Lost && next.Verdict == Unknown || o.Verdict == Imperfect && next.Verdict == Solvable {
			next.Judgement = Judgement{o.Verdict, Exhausted}
		}
		next.Proven = next.Proven || o.Proven && next.Left == o.Left || next.Left == 2 && next.Verdict == Lost
	}
}
