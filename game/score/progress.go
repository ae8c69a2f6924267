package score

import (
	"slices"
	"strings"
	"time"

	"marbles/game"
	"marbles/game/solitaire"
	"marbles/game/solitaire/course"
	"marbles/game/solitaire/puzzle"
)

// Progress is all that one person has done at solitaire.
type Progress struct {
	Book   Book
	Person game.ID
	// Steps names those of the course that are finished.
	Steps []string
	Tries map[string]Try
	// Sealed names the games of contests that are still going on.
	Sealed []game.ID
	// Taught says that the lesson has been taken or turned down.
	Taught bool
	Now    time.Time
}

// Task is a kind of thing to do next.
type Task uint8

// The tasks.
const (
	TakeLesson Task = iota + 1
	StartCourse
	ContinueCourse
	RecallCourse
	SolveDrill
	SolveRated
	SolveDaily
	FindRescue
	TryRush
)

// Suggestion is a Task, with the collection if it is a drill.
type Suggestion struct {
	Task   Task
	Drills puzzle.Collection
}

// Newcomer reports whether the person has yet to learn how a marble jumps.
func (p Progress) Newcomer() bool {
	return !p.Taught && len(p.Steps) == 0 && len(p.Book.played(p.Person)) == 0
}

// Next is the best thing to do now. What has fallen due today comes before the way of a beginner.
func (p Progress) Next() Suggestion {
	diary := p.Book.Diary(p.Person)
	dailyOpen := !diary.OnTime(puzzle.Day(p.Now))
	onward, learning := p.Onward()
	switch {
	case dailyOpen && diary.Streak(p.Now) > 0:
		return Suggestion{Task: SolveDaily}
	case course.Graduated(p.Steps) && p.Tries[course.Recall].Due(p.Now):
		return Suggestion{Task: RecallCourse}
	case !p.rescuedToday() && len(p.Rescues()) > 0:
		return Suggestion{Task: FindRescue}
	case learning:
		return onward
	case dailyOpen:
		return Suggestion{Task: SolveDaily}
	case len(p.Book.playedAt(p.Person, puzzle.RushKind)) == 0 && p.Book.Career(p.Person).Rating().Settled():
		return Suggestion{Task: TryRush}
	}
	return Suggestion{Task: SolveRated}
}

// Onward is the next step on a beginner's way: the lesson, the course, a drill of each purge, and a first rated puzzle.
// Someone who has gone their own way is not called back.
func (p Progress) Onward() (s Suggestion, ok bool) {
	graduated, rated := course.Graduated(p.Steps), slices.ContainsFunc(p.Book.played(p.Person), func(r *Result) bool {
		return puzzle.KindOf(r.Name) == puzzle.RatedKind && !r.Imported
	})
	switch {
	case p.Newcomer():
		return Suggestion{Task: TakeLesson}, true
	case !graduated && p.needsCourse() && len(p.Steps) == 0:
		return Suggestion{Task: StartCourse}, true
	case !graduated && p.needsCourse():
		return Suggestion{Task: ContinueCourse}, true
	case graduated && !rated:
		cleared := p.Book.Cleared(p.Person)
		for _, c := range puzzle.Collections() {
			if c.ID.Drills() && Solved(c, cleared) == 0 {
				return Suggestion{SolveDrill, c}, true
			}
		}
	}
	return Suggestion{Task: SolveRated}, !rated
}

// needsCourse is for someone who has never won a whole board, unless they have taken to puzzles instead.
func (p Progress) needsCourse() bool {
	wonAny, lastWhole := false, false
	for _, r := range p.Book.played(p.Person) {
		won := r.Outcome == solitaire.Perfect || r.Outcome == solitaire.Solved && r.wholeBoard()
		if won && r.wholeBoard() && r.Fair() {
			return false
		}
		wonAny, lastWhole = wonAny || won, r.wholeBoard()
	}
	return !wonAny || lastWhole
}

// wholeBoard reports whether the game was to clear a board with one hole empty.
func (r *Result) wholeBoard() bool {
	return strings.Contains(r.Puzzle, " vacate=") && !strings.Contains(r.Puzzle, " figure=")
}

// Solved counts the puzzles of a collection that are cleared.
func Solved(c puzzle.Collection, cleared map[string]Clearance) (n int) {
	for _, e := range c.Puzzles {
		if cleared[e.Name] != NotCleared {
			n++
		}
	}
	return n
}

const rescueMark = "rescue-"

// RescueOf names the exercise that is made of a lost game. The same jumps make the same exercise.
func RescueOf(ending game.ID) string {
	_, turns, _ := strings.Cut(string(ending), "/")
	return rescueMark + turns
}

// Rescues lists the lost games whose losing jump is due to be looked for, the latest first. A game is due from the
// day after it, until the jump is found. So that they never pile up, only the last few of the past month count.
func (p Progress) Rescues() (due []Result) {
	const most, days = 5, 30
	today, counted := puzzle.Day(p.Now), map[string]bool{}
	for _, r := range slices.Backward(p.Book.played(p.Person)) {
		day, name := puzzle.Day(r.Finished), RescueOf(r.ID)
		if len(counted) == most || day.Before(today.AddDate(0, 0, -days)) {
			break
		}
		if !day.Before(today) || counted[name] || slices.Contains(p.Sealed, r.ID) || !r.rescuable() {
			continue
		}
		if counted[name] = true; p.Tries[name].Due(p.Now) {
			due = append(due, *r)
		}
	}
	return due
}

// rescuable leaves out a rush's misses, which are made in haste and would crowd out the rest.
func (r *Result) rescuable() bool {
	if r.Outcome == solitaire.Perfect || r.Imported || puzzle.KindOf(r.Name) == puzzle.RushKind {
		return false
	}
	p := r.Setup().Puzzle
	return p.Board != nil && (r.Outcome == solitaire.Lost || puzzle.IsPuzzle(p)) && puzzle.Rescuable(p)
}

func (p Progress) rescuedToday() bool {
	for name, try := range p.Tries {
		if strings.HasPrefix(name, rescueMark) && puzzle.Day(try.At).Equal(puzzle.Day(p.Now)) {
			return true
		}
	}
	return false
}
