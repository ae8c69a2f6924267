package score_test

import (
	"fmt"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"marbles/game"
	"marbles/game/score"
	"marbles/game/solitaire"
	"marbles/game/solitaire/course"
	"marbles/game/solitaire/puzzle"
)

// learner is Ann, at noon.
type learner struct{ score.Progress }

func newLearner() *learner {
	return &learner{score.Progress{Book: bookOf(), Person: "Ann", Tries: map[string]score.Try{}, Now: time.Date(2027, 3, 1, 12, 0, 0, 0, time.UTC)}}
}

func (l *learner) ends(p solitaire.Puzzle, outcome solitaire.Result) *score.Result {
	left := map[solitaire.Result]int{solitaire.Perfect: 1, solitaire.Solved: 1, solitaire.Lost: 2}[outcome]
	l.Book.Results = append(l.Book.Results, score.Result{
		ID: game.ID(fmt.Sprint("game/", len(l.Book.Results))), Kind: solitaire.Kind, Mode: game.Classic, Finished: l.Now, Person: "Ann", Name: p.Name,
		Challenge: score.Challenge{Puzzle: p.Key()}, Outcome: outcome, Left: left, Moves: p.Start.Count() - left,
	})
	return &l.Book.Results[len(l.Book.Results)-1]
}

func (l *learner) sleeps(days int) { l.Now = l.Now.AddDate(0, 0, days) }

func TestTheSuggestionsLeadFromTheLessonToRatedPuzzlesAndOnThroughTheDays(t *testing.T) {
	l := newLearner()
	expect := func(want score.Task) {
		t.Helper()
		require.Equal(t, want, l.Next().Task)
	}
	expect(score.TakeLesson)
	loss := l.ends(solitaire.Classics()[0], solitaire.Lost).ID
	for i, step := range course.Steps() {
		expect([]score.Task{score.StartCourse, score.ContinueCourse}[min(i, 1)])
		l.Steps = append(l.Steps, step.ID)
	}
	l.Tries[course.Recall] = score.Try{At: l.Now}
	for _, drills := range []puzzle.CollectionID{puzzle.LineDrills, puzzle.BlockDrills, puzzle.EllDrills} {
		expect(score.SolveDrill)
		require.Equal(t, drills, l.Next().Drills.ID)
		l.ends(l.Next().Drills.Puzzles[0].Puzzle, solitaire.Perfect)
	}
	expect(score.SolveRated)
	l.ends(l.Book.Career("Ann").Next("Ann").Puzzle, solitaire.Perfect)
	expect(score.SolveDaily)
	l.ends(puzzle.Daily(l.Now).Puzzle, solitaire.Perfect)
	expect(score.SolveRated)

	l.sleeps(1)
	expect(score.SolveDaily)
	l.ends(puzzle.Daily(l.Now).Puzzle, solitaire.Perfect)
	expect(score.RecallCourse)
	l.Tries[course.Recall] = score.Try{At: l.Now, Done: true}
	expect(score.FindRescue)
	l.Tries[score.RescueOf(loss)] = score.Try{At: l.Now}
	expect(score.SolveRated)
}

func TestTheCourseIsOfferedOnlyToSomeoneWhoHasNeverWonAndIsNotHappyWithPuzzles(t *testing.T) {
	l, centre, rung := newLearner(), solitaire.Classics()[0], puzzle.Ladder()[3].Puzzle
	for _, c := range []struct {
		solitaire.Puzzle
		outcome solitaire.Result
		offered bool
	}{
		{rung, solitaire.Lost, true}, {rung, solitaire.Perfect, false}, {rung, solitaire.Lost, false},
		{centre, solitaire.Lost, true}, {centre, solitaire.Solved, false}, {centre, solitaire.Lost, false},
	} {
		l.ends(c.Puzzle, c.outcome)
		s, _ := l.Onward()
		assert.Equal(t, c.offered, s.Task == score.StartCourse, len(l.Book.Results))
	}
}

func TestALostGameComesBackOnLaterDaysUntilItsJumpIsFound(t *testing.T) {
	l := newLearner()
	name := score.RescueOf(l.ends(solitaire.Classics()[0], solitaire.Lost).ID)
	l.ends(solitaire.Classics()[0], solitaire.Lost).Imported = true
	l.ends(solitaire.Classics()[0], solitaire.Perfect)
	assert.Empty(t, l.Rescues())
	for _, found := range []bool{false, true} {
		l.sleeps(1)
		assert.Len(t, l.Rescues(), 1)
		l.Tries[name] = score.Try{At: l.Now, Done: found}
		assert.Empty(t, l.Rescues())
	}
	l.sleeps(1)
	assert.Empty(t, l.Rescues())

	for range 9 {
		l.ends(solitaire.Patterns()[0], solitaire.Lost)
	}
	l.sleeps(30)
	assert.Len(t, l.Rescues(), 5)
	l.sleeps(1)
	assert.Empty(t, l.Rescues())
}

func TestWhichLossesComeBack(t *testing.T) {
	l, centre := newLearner(), solitaire.Classics()[0]
	twice := l.ends(centre, solitaire.Lost).ID
	l.ends(centre, solitaire.Lost).ID = "other" + twice
	l.ends(centre, solitaire.Solved)
	wrongHole := l.ends(puzzle.Ladder()[0].Puzzle, solitaire.Solved).ID
	l.ends(puzzle.InRush("a", 3).Puzzle, solitaire.Lost)
	l.Sealed = []game.ID{l.ends(centre, solitaire.Lost).ID}
	l.sleeps(1)
	var due []game.ID
	for _, r := range l.Rescues() {
		due = append(due, r.ID)
	}
	assert.Equal(t, []game.ID{wrongHole, "other" + twice}, due)
}

func TestOnlyTheFirstEndingOfARatedPuzzleCountsAndOnlyWithoutUndo(t *testing.T) {
	l := newLearner()
	first := l.Book.Career("Ann").Next("Ann").Puzzle
	assert.Equal(t, first, l.Book.Career("Ann").Next("Ann").Puzzle, "it waits")
	l.ends(first, solitaire.Solved)
	l.ends(first, solitaire.Perfect)
	l.ends(l.Book.Career("Ann").Next("Ann").Puzzle, solitaire.Perfect).Undos = 1
	l.ends(l.Book.Career("Ann").Next("Ann").Puzzle, solitaire.Perfect).Imported = true
	l.ends(l.Book.Career("Ann").Next("Ann").Puzzle, solitaire.Perfect)
	var solved []bool
	for _, g := range l.Book.Career("Ann") {
		solved = append(solved, g.Solved)
	}
	assert.Equal(t, []bool{false, false, true}, solved)
	assert.Empty(t, l.Book.Career("Bo"))
}

func TestARushGrowsAndItsBestIsWorkedOutFromItsGames(t *testing.T) {
	l := newLearner()
	_, tried := l.Book.BestRush("Ann")
	assert.False(t, tried)
	for id, outcomes := range map[game.ID][]solitaire.Result{
		"a": {solitaire.Perfect, solitaire.Solved, solitaire.Perfect}, "b": {solitaire.Perfect},
	} {
		for n, outcome := range outcomes {
			l.ends(puzzle.InRush(id, n).Puzzle, outcome).Mode = solitaire.Timed
		}
	}
	l.ends(puzzle.InRush("a", 1).Puzzle, solitaire.Perfect).Mode = game.Practice
	best, _ := l.Book.BestRush("Ann")
	assert.Equal(t, 2, best)
	assert.Greater(t, puzzle.InRush("a", 10).Start.Count(), puzzle.InRush("a", 0).Start.Count())

	rush := score.Rush{}.With(solitaire.Lost, time.Minute).With(solitaire.Solved, time.Minute)
	assert.Equal(t, []bool{false, true, true}, []bool{rush.Over(59 * time.Second), rush.Over(time.Minute), rush.With(solitaire.Lost, 0).Over(0)})
}
