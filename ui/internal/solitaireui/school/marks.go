package school

import (
	"slices"

	"marbles/game/solitaire"
	"marbles/game/solitaire/course"
	"marbles/theme"
	"marbles/ui/internal/board"
	"marbles/ui/internal/solitaireui/coach"
	"marbles/ui/internal/solitaireui/scene"
)

// The opacities of a purge's colour, by whether it is in hand or still to come.
const (
	strong, waiting            = 1, 0.7
	faint, faintAndStillToCome = 0.55, 0.35
)

// offer is what may be done on the board, with as much marked as the step allows.
func (s *step) offer() board.Offer {
	a, o := s.attempt, s.Offer()
	if a.Aid == course.Shown || a.Standing.Slip() || a.Standing == course.Lost || a.Standing == course.Done {
		o.Input, o.Movable = board.Still, nil
	}
	if a.Aid != course.Unmarked || s.graduated() {
		// The last jump's stain would pass for one of the colours.
		o.Marks = slices.DeleteFunc(o.Marks, func(m board.Mark) bool { return m.Sign == board.Last })
	}
	s.colour(&o)
	arrow := func(j solitaire.Jump) board.Arrow { return board.Arrow{Path: scene.Arrow(j), Colour: theme.Azure} }
	switch jumps := s.Game.State().Jumps(); {
	case a.Standing.Slip():
		o.Arrows = append(o.Arrows, board.Arrow{Path: scene.Arrow(jumps[len(jumps)-1]), Colour: theme.Ember, Thin: true, Symbol: theme.Cross})
	case a.Standing == course.OnPlan && s.guiding():
		o.Marks = append(o.Marks, scene.Marks(a.Plan.Steps[a.Purge].Helpers, board.Helper)...)
		if a.Aid != course.Shown || !a.WholeGame() {
			o.Arrows = append(o.Arrows, arrow(a.Rest[0]))
		}
	case a.Standing == course.OwnWay && s.coach.Outlook != nil && len(s.coach.Outlook.Jumps) > 0:
		o.Arrows = append(o.Arrows, arrow(s.coach.Outlook.Jumps[0]))
	case a.Standing == course.Done && !a.WholeGame():
		// To be seen: the shape is empty, and the helpers are as they were.
		coach.DrawStep(&o, a.Plan.Steps[0], 0, faint)
		o.Marks = append(o.Marks, scene.Marks(a.Plan.Steps[0].Helpers, board.Helper)...)
	}
	return o
}

func (s *step) guiding() bool { return s.attempt.Aid <= course.Guided || s.hinting }

// colour tints the purges that are still to be made, and at the very end those that are coloured in again.
func (s *step) colour(o *board.Offer) {
	a := s.attempt
	for i, purge := range a.Plan.Steps {
		number := 0
		if a.WholeGame() {
			number = i + 1
		}
		var opacity float64
		switch {
		case i < s.recoloured, i == a.Purge && a.Standing == course.OnPlan && s.hinting:
			opacity = strong
		case i < a.Purge || a.Aid == course.Unmarked:
			continue
		case a.Aid == course.Faded && i == a.Purge:
			opacity = faint
		case a.Aid == course.Faded:
			opacity = faintAndStillToCome
		case i == a.Purge:
			opacity = strong
		default:
			opacity = waiting
		}
		coach.DrawStep(o, purge, number, opacity)
	}
}
