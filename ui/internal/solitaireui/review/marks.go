package review

import (
	"slices"
	"strconv"

	"marbles/game"
	"marbles/game/solitaire"
	"marbles/theme"
	"marbles/ui/internal/board"
	"marbles/ui/internal/solitaireui/coach"
	"marbles/ui/internal/solitaireui/scene"
)

// marked is the offer with one kind of advice on it, so that the board stays readable.
func (r *review) marked() board.Offer {
	state := r.Game.State()
	if !r.chaining && state.Lifted() == solitaire.NoHole {
		state, _ = state.EndTurn()
	}
	o := scene.Offer(state)
	o.SharesKeys = true
	r.coach.MarkTargets(&o)
	switch m, mistaken := r.mistake(); {
	case o.Holding:
	case r.view == allJumpsView:
		r.coach.DrawJumps(&o)
	case r.view == routeView:
		o.Arrows = route(r.setup.Moves(r.line()), r.Game.Place().Steps)
	case r.answer.trying() && state.Over():
		coach.Unstain(&o)
		for h := range state.Position().Holes() {
			if !r.setup.Figure.Has(h) {
				o.Marks = append(o.Marks, board.Mark{Spot: scene.Spot(h), Sign: board.Trouble})
			}
		}
	case r.answer.trying():
	case mistaken:
		o.Arrows = []board.Arrow{
			{Path: scene.Arrow(r.line()[m.Index]), Colour: theme.Ember, Symbol: theme.Cross},
			{Path: scene.Arrow(m.Better), Colour: theme.Leaf, Symbol: theme.Tick},
		}
	case !r.atEnd():
		r.coach.DrawWhy(&o)
	}
	if o.Arrows != nil {
		coach.Unstain(&o)
	}
	return o
}

// route draws the next few moves after some jumps, numbered as in the list. It stops before one that would lie on another.
func route(moves [][]solitaire.Jump, made int) (arrows []board.Arrow) {
	const most = 4
	var drawn []solitaire.Jump
	for i, move := range moves {
		rest := move[min(made, len(move)):]
		if made -= len(move) - len(rest); len(rest) == 0 {
			continue
		}
		if len(arrows) == most || slices.ContainsFunc(rest, func(j solitaire.Jump) bool { return overlaps(drawn, j) }) {
			break
		}
		a := board.Arrow{Path: []game.Spot{scene.Spot(rest[0].From)}, Colour: theme.Ivory, Label: strconv.Itoa(i + 1)}
		if arrows == nil {
			a.Colour = theme.Gold
		}
		for _, j := range rest {
			a.Path = append(a.Path, scene.Spot(j.To))
		}
		arrows, drawn = append(arrows, a), append(drawn, rest...)
	}
	return arrows
}

// overlaps reports whether a jump runs along any other, either way, for at least half of its length.
func overlaps(others []solitaire.Jump, j solitaire.Jump) bool {
	return slices.ContainsFunc(others, func(o solitaire.Jump) bool {
		passes := solitaire.PositionOf(o.From, o.Over, o.To)
		return passes.Has(j.Over) && (passes.Has(j.From) || passes.Has(j.To))
	})
}
