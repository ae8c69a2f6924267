package coach

import (
	"slices"
	"strconv"

	"marbles/game/solitaire/solver"
	"marbles/theme"
	"marbles/ui/internal/board"
	"marbles/ui/internal/solitaireui/scene"
)

// Unstain removes the stains of the last jump, which would pass for part of the coach's drawing.
func Unstain(o *board.Offer) {
	o.Marks = slices.DeleteFunc(o.Marks, func(m board.Mark) bool { return m.Sign == board.Last })
}

// DrawWhy rings the marbles in trouble, and tints the holes that the reason speaks of.
func (a Advice) DrawWhy(o *board.Offer) {
	if a.reason() == nil {
		return
	}
	Unstain(o)
	holes := a.Why.Holes
	if a.Why.Cause == solver.LastHole {
		holes = a.Why.Ends
	}
	o.Tints = append(o.Tints, board.Tint{Spots: scene.Spots(holes), Colour: Colour(2)})
	o.Marks = append(o.Marks, scene.Marks(a.Why.Marbles, board.Trouble)...)
	for h := range a.Why.Double.Holes() {
		o.Marks = append(o.Marks, board.Mark{Spot: scene.Spot(h), Sign: board.Number, Label: "2"})
	}
}

// verdict is the sign for the position's nth jump: Keeps, Spoils, Loses or, where that is not known, Target.
func (c *Coach) verdict(n int) board.Sign {
	best, after := *c.Outlook, c.afterJumps[n]
	switch figure := c.setup.Figure.Count() > 0; {
	case figure && after.Verdict == solver.Lost:
		return board.Loses
	case figure && after.Verdict != solver.Perfect:
		return board.Target
	case after.Worse(best) && after.Left == 1:
		return board.Spoils
	case after.Worse(best):
		return board.Loses
	case after.Verdict == solver.Perfect,
		best.Proven && after.Left == best.Left && after.Verdict == best.Verdict && best.Verdict != solver.Solvable:
		return board.Keeps
	}
	return board.Target
}

// MarkTargets gives each landing of the lifted marble its verdict, once Weigh has been called.
func (c *Coach) MarkTargets(o *board.Offer) {
	for n, j := range c.setup.Board.Jumps(c.position) {
		i := slices.IndexFunc(o.Targets, func(m board.Mark) bool { return m.Spot == scene.Spot(j.To) })
		switch {
		case i < 0 || scene.Spot(j.From) != o.Lifted || !c.weighed:
		case c.Outlook == nil || c.afterJumps == nil:
			o.Targets[i].Label = "…"
		case c.verdict(n) == board.Target:
			o.Targets[i].Label = "?"
		case c.cost(n) != "":
			o.Targets[i].Label = c.cost(n)
		default:
			o.Targets[i].Sign = c.verdict(n)
		}
	}
}

// DrawJumps draws every legal jump with its verdict: a tick, the moves that it costs, how few marbles can be left after it, or a cross.
func (c *Coach) DrawJumps(o *board.Offer) {
	for n, j := range c.setup.Board.Jumps(c.position) {
		a := board.Arrow{Path: scene.Arrow(j), Colour: theme.Ivory, Thin: true, Label: "…"}
		if c.Outlook != nil && c.afterJumps != nil {
			switch after := c.afterJumps[n]; c.verdict(n) {
			case board.Keeps:
				if a.Label = c.cost(n); a.Label == "" {
					a = board.Arrow{Path: a.Path, Colour: theme.Leaf, Symbol: theme.Tick}
				}
			case board.Spoils:
				a.Colour, a.Label = theme.Gold, "1"
			case board.Loses:
				if a.Colour, a.Label = theme.Ember, strconv.Itoa(after.Left); !after.Proven || c.setup.Figure.Count() > 0 {
					a.Label, a.Symbol = "", theme.Cross
				}
			default:
				a.Label = "?"
			}
		}
		o.Arrows = append(o.Arrows, a)
	}
}
