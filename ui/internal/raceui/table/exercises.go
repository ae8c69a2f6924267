package table

import (
	"marbles/game/race"
	racelesson "marbles/game/race/lesson"
	"marbles/ui/internal/words"
)

// exercise is one turn of the lesson: a position, what to do in it, and what that showed.
type exercise struct {
	position, title, task, moral string
	turn                         racelesson.Exercise
}

func exercises(rules race.Rules) (all []exercise) {
	for _, turn := range racelesson.Exercises(rules) {
		title, task, moral := words.Window().Exercise(turn)
		all = append(all, exercise{turn.Position.String(), title, task, moral, turn})
	}
	return all
}

// right reports whether a whole play is what the exercise is about.
func (e exercise) right(moved []race.Part) bool { return e.turn.Right(moved) }

// farewell tells what the exercises have left out.
func farewell(rules race.Rules) string { return words.Window().Farewell(rules) }
