package school

import (
	"slices"

	"marbles/game"
	"marbles/game/score"
	"marbles/game/solitaire/course"
	"marbles/game/store"
	"marbles/ui/internal/app"
	"marbles/ui/internal/roster"
)

// pupil is whoever is playing, on their way through the course.
type pupil struct {
	env   *app.Env
	doors Doors
}

func (p pupil) person() game.ID { return roster.Player(p.env).ID }

func (p pupil) finished() []string { return p.env.Store.FinishedSteps(p.person()) }

func (p pupil) hasFinished(s course.Step) bool { return slices.Contains(p.finished(), s.ID) }

func (p pupil) left() store.Attempt { return p.env.Store.Attempt(p.person()) }

// place is the number of the step to carry on with.
func (p pupil) place() int { return course.Place(p.finished(), p.left().Step) }

func (p pupil) lastTry() score.Try { return p.env.Store.Tries(p.person())[course.Recall] }

// due reports whether the last round is to be asked for again today.
func (p pupil) due() bool { return course.Graduated(p.finished()) && p.lastTry().Due(p.env.Now()) }

// save keeps the player's place. Going back to an earlier step leaves it alone.
func (p pupil) save(number int, a *course.Attempt, jumps []string) {
	files, person := p.env.Store, p.person()
	switch {
	case a.Aid == course.Unmarked && p.due():
		p.saveRecall(a, jumps)
	case a.Passed():
		if a.Aid == course.Unmarked && !course.Graduated(p.finished()) {
			files.SetTry(person, course.Recall, score.Try{At: p.env.Now()})
		}
		if !p.hasFinished(a.Step) {
			files.FinishStep(person, a.ID)
		}
	case number < p.place():
	case a.Standing == course.Done:
		files.SetAttempt(person, store.Attempt{})
	default:
		files.SetAttempt(person, store.Attempt{Step: a.ID, Jumps: jumps, Hinted: a.Hinted})
	}
}

// saveRecall is save for a last round that is due. Its first outcome stands, since it is then no longer due today.
func (p pupil) saveRecall(a *course.Attempt, jumps []string) {
	left := store.Attempt{Step: course.Recall, Jumps: jumps}
	if a.Settled() {
		left = store.Attempt{}
		p.env.Store.SetTry(p.person(), course.Recall, score.Try{At: p.env.Now(), Done: a.Passed()})
	}
	p.env.Store.SetAttempt(p.person(), left)
}
