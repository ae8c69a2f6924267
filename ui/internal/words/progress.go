package words

import (
	"fmt"
	"strconv"

	"marbles/game/score"
	"marbles/game/solitaire"
)

// NextStep is a line that says what to do next.
func (l *Localizer) NextStep(s score.Suggestion) string {
	drills, _ := l.Collection(s.Drills.ID)
	return map[score.Task]string{
		score.TakeLesson:     l.L("New here? Take the lesson"),
		score.StartCourse:    l.L("Learn to win: take the course"),
		score.ContinueCourse: l.L("Carry on with the course"),
		score.RecallCourse:   l.L("Can you still clear the board?"),
		score.SolveDrill:     fmt.Sprintf(l.L("Next: %s"), drills),
		score.SolveRated:     l.L("Next: a rated puzzle"),
		score.SolveDaily:     l.L("Next: today's puzzle"),
		score.FindRescue:     l.L("Rescue a game that you lost"),
		score.TryRush:        l.L("Try a three-minute rush"),
	}[s.Task]
}

// Solved says how far someone has got with some puzzles.
func (l *Localizer) Solved(done, all int) string {
	return fmt.Sprintf(l.L("%d of %d solved"), done, all)
}

// Points is a player's rating, with a question mark until it has settled.
func Points(r score.Rating) string {
	if r.Settled() {
		return strconv.Itoa(r.Rounded())
	}
	return strconv.Itoa(r.Rounded()) + "?"
}

// Career is a line on someone's rating.
func (l *Localizer) Career(c score.Career) string {
	if len(c) == 0 {
		return l.L("No rating yet")
	}
	return fmt.Sprintf(l.L("Your rating: %s"), Points(c.Rating()))
}

// RatingModel says where a puzzle's rating comes from.
func (l *Localizer) RatingModel() string {
	return l.L("A puzzle's rating comes from our model of its difficulty, not from other players.")
}

// BestRush is a line on someone's best.
func (l *Localizer) BestRush(solved int, tried bool) string {
	if !tried {
		return l.L("No rush yet")
	}
	return fmt.Sprintf(l.N("Best: %d puzzles", solved), solved)
}

// Pair is a running score.
func (l *Localizer) Pair(p score.Pair) string {
	names := Short([]string{l.Person(p.Players[0].Name), l.Person(p.Players[1].Name)}, 10)
	return fmt.Sprintf("%s  %d – %d  %s", names[0], p.Wins[0], p.Wins[1], names[1])
}

// mark is what a turn of a contest comes to: its time and any count if it was perfect, and else how it ended.
func (l *Localizer) mark(a score.Attempt, c score.Contest) string {
	var count string
	switch {
	case a.Outcome != solitaire.Perfect:
		count = l.Outcome(a.Setup().Puzzle, a.Outcome, a.Left)
	case c.Mode != solitaire.CountMoves:
	case !c.IsRace():
		count = l.Moves(a.Moves)
	case a.Over == 0:
		count = l.L("level par")
	default:
		count = fmt.Sprintf(l.N("%d moves over par", a.Over), a.Over)
	}
	return List(count, l.Tenths(a.Elapsed()))
}

// RoundSoFar says who leads or has taken the round of the last turn. It is empty if nobody has.
func (l *Localizer) RoundSoFar(c score.Contest) string {
	names, round, decided := c.Leaders()
	switch {
	case len(names) == 0:
		return ""
	case len(names) > 1:
		return fmt.Sprintf(l.L("A tie in round %d"), round)
	case decided:
		return fmt.Sprintf(l.L("%s takes round %d"), Clip(names[0]), round)
	}
	return fmt.Sprintf(l.L("%s leads round %d"), Clip(names[0]), round)
}

// ToBeat is the best of a contest's round so far. It is empty for whoever goes first.
func (l *Localizer) ToBeat(c score.Contest) string {
	best, ok := c.ToBeat()
	if !ok {
		return ""
	}
	return fmt.Sprintf(l.L("To beat: %s (%s)"), l.mark(best, c), Clip(best.Player))
}
