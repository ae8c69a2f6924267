package solitaireui

import (
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"marbles/game"
	"marbles/game/score"
	"marbles/game/solitaire"
	"marbles/game/solitaire/course"
	"marbles/ui/internal/app"
	"marbles/ui/internal/kit"
	"marbles/ui/internal/uitest"
	"marbles/ui/internal/words"
)

const shortestLoss = "d2-d4 d5-d3 b4-d4 e4-c4 g4-e4 d7-d5"

func (s player) career() score.Career { return s.Store.Book().Career(s.Who("Ann")) }

// sleep brings the window's clock to some days after the store's, which dates the games.
func (s player) sleep(days int) {
	s.screens.Home()
	s.Wait(time.Since(s.Now()) + time.Duration(days+1)*24*time.Hour)
}

func TestALossOffersAnotherTryAndTheCourse(t *testing.T) {
	s := playing(t, centre, game.Classic)
	s.Jump(shortestLoss)
	s.Button("Learn to win: take the course")
	s.Press("Try again from jump 6")
	assert.Equal(t, game.Practice, s.Exports.Record().Mode)
	assert.Equal(t, strings.Fields(shortestLoss)[:5], s.turns())
	s.Jump("d7-d5")
	s.Press("Play again")
	assert.Equal(t, game.Classic, s.Exports.Record().Mode, "only the second chance was Practice")
	s.Jump(shortestLoss)
	s.Press("Learn to win: take the course")
	s.Button("Start the course")
}

func TestNobodyWhoHasTakenTheCourseIsNewToSolitaire(t *testing.T) {
	s := playing(t, centre, game.Classic)
	s.See("New to solitaire?")
	s.Store.FinishStep(s.Who("Ann"), course.Steps()[0].ID)
	s.Press("Restart")
	s.Until("the offer has gone", func() bool { return !strings.Contains(s.Words(), "New to solitaire?") })
}

func TestTheDailysEndingHasTheStreak(t *testing.T) {
	s := sit(t)
	s.sleep(1)
	s.screens.today()
	s.Solve(s.setup().Puzzle)
	s.See("Streak: 1 day")
}

func TestRatedPuzzlesFollowOneAnotherAndMoveTheRating(t *testing.T) {
	s := sit(t)
	s.screens.Puzzles()
	s.Press("Rated puzzles")
	s.See("comes from our model of its difficulty")
	s.Solve(s.Puzzle())
	s.See("Your rating: ")
	s.Press("Next puzzle")
	s.See("Your rating: " + words.Points(s.career().Rating()) + "\n")
	second := s.Puzzle()
	s.Fail(second)
	s.See("? (-")
	s.Type(fyne.KeyR)
	s.Solve(second)
	s.See("Undo was used once.\nThis one counts as missed\nYour rating: " + words.Points(s.career().Rating()) + "\n")
	require.Len(t, s.career(), 2)
	assert.False(t, s.career()[1].Solved)

	s.Press("Review")
	s.Type(fyne.KeyHome)
	s.Press("Practise from here")
	s.See("Fresh puzzle")
	s.screens.Records()
	s.See("Your rating: ")
	s.See("Rated puzzle\n3 games")
}

func TestLeavingARatedPuzzleIsNoWayRoundUndo(t *testing.T) {
	s := sit(t)
	s.screens.Rated()
	s.Solve(s.Puzzle())
	s.Press("Next puzzle")
	s.See("With Undo or help")
	p := s.Puzzle()
	first := p.Board.Jumps(p.Start)[0]
	s.Drag(game.Spot(first.From), game.Spot(first.To))
	s.Press("Back")
	s.screens.Rated()
	assert.Equal(t, p.Start.After(first), s.Puzzle().Start)
	s.Press("Undo")
	s.Press("Back")
	s.screens.Rated()
	s.Solve(s.Puzzle())
	s.See("Undo was used once.")
	assert.False(t, s.career()[1].Solved)
}

func TestNoStrayKeyOrCopyCostsARatedPuzzleUnasked(t *testing.T) {
	s := sit(t)
	s.screens.Rated()
	s.Puzzle()
	s.See("· Ann")
	s.Type(fyne.KeyV)
	s.See("Count this puzzle as missed?")
	s.Type(fyne.KeyReturn)
	assert.NotNil(t, s.Exports.Exposed())
	s.Press("Hint")
	s.Press("Ask the coach")
	s.See("This one counts as missed")
	assert.Nil(t, s.Exports.Exposed())
	s.Solve(s.Puzzle())
	assert.False(t, s.career()[0].Solved)
}

func TestARushEndsAtTheThirdMissOrAfterThreeMinutes(t *testing.T) {
	s := sit(t)
	s.screens.Challenges()
	s.Press("Rush")
	s.Wait(time.Hour)
	assert.Empty(t, s.Marbles())
	s.Press("Start")
	for _, attempt := range []func(solitaire.Puzzle){s.Solve, s.Fail, s.Solve, s.Fail, s.Fail} {
		attempt(s.Puzzle())
		s.Wait(time.Second)
	}
	s.See("Three misses\nYou solved 2 puzzles.")

	s.Press("Play again")
	s.See("Best: 2 puzzles")
	s.Press("Start")
	for range 3 {
		s.Solve(s.Puzzle())
		s.Wait(time.Second / 2)
	}
	p := s.Puzzle()
	s.Wait(2 * time.Minute)
	s.Away()
	s.Rebuild()
	assert.Equal(t, p, s.Puzzle())
	s.Wait(59 * time.Second)
	s.See("0:01")
	s.Wait(time.Second)
	s.See("Time is up\nYou solved 3 puzzles.\nYour best rush yet, up from 2!")
	assert.Empty(t, s.Board().Offered().Movable)
	s.Press("Back")
	s.See("Best: 3 puzzles")
}

func TestTheLosingJumpComesBackOnLaterDaysUntilItIsFound(t *testing.T) {
	s := playing(t, crossPattern, game.Classic)
	s.Jump("d3-f3 d5-d3 d3-d1")
	for _, jumps := range [][]string{{"d3-d1", "c3-e3"}, {"c3-e3"}} {
		s.sleep(3 - len(jumps))
		s.screens.Puzzles()
		s.Press("From your games")
		s.See("Find the jump that saves it")
		for _, jump := range jumps {
			assert.Equal(t, "d2 c3 d3 f3", s.Marbles())
			s.Jump(jump)
			s.Wait(2 * time.Second)
		}
		s.See("That saves it")
		s.Press("Done")
		s.Button("Workshop")
		assert.NotContains(t, s.Words(), "From your games")
	}
	s.sleep(4)
	s.screens.Puzzles()
	s.Button("Workshop")
	assert.NotContains(t, s.Words(), "From your games")
}

func TestARaceHidesEachPuzzleUntilItsClockStartsAndKeepsTheScore(t *testing.T) {
	s := sit(t)
	s.screens.Challenges()
	s.Press("Race")
	uitest.Find[*kit.Entry](s.Bench)[1].SetText("Bo")
	s.Press("Give odds")
	s.Press("Start the race")
	seen := map[solitaire.Puzzle]bool{}
	for turn, name := range strings.Fields("Ann Bo Bo Ann Ann Bo") {
		s.See("Pass to " + name)
		assert.Len(t, uitest.Find[*kit.Picture](s.Bench), 1, "only the felt")
		s.Press("I am ready")
		if turn == 1 {
			s.Away()
			s.Wait(time.Hour)
			s.Press("Back")
			s.screens.Contest(*s.Store.Continue()[0].Contest)
			s.Press("I am ready")
		}
		s.Wait(time.Second)
		assert.Empty(t, s.Marbles())
		assert.Empty(t, s.Board().Offered().Marks)
		s.Wait(800 * time.Millisecond)
		p := s.Puzzle()
		seen[p] = true
		assert.Equal(t, map[string]int{"Ann": 10, "Bo": 8}[name], p.Start.Count())
		s.See([]string{"You set the mark to beat", "To beat: 0:03.0 (Ann)", "You set", "To beat: 0:02.0 (Bo)", "You set", "To beat: 0:03.0"}[turn])
		s.Type(fyne.KeyP)
		s.Away() // the clock runs on
		s.Wait(time.Duration(len(name)) * time.Second)
		s.Solve(p)
		s.See([]string{"Ann leads round 1", "Bo takes round 1", "Bo leads round 2", "Bo takes round 2", "Ann leads", "Bo takes"}[turn])
		s.Press("Continue")
	}
	assert.Len(t, seen, 6)
	s.See("Bo wins the race")
	s.See("Ann  0 – 1  Bo")
	s.Press("Play again")
	s.Button("+2 marbles")
	s.Press("Start the race")
	s.See("Pass to Ann")
	s.See("Ann  0 – 1  Bo")
}

func TestTheNewScreensFitTheLeastWindow(t *testing.T) {
	for _, language := range words.Languages() {
		b := uitest.Least(t, language, app.Settings{}).As("Wilhelmina Hammond A")
		s := player{uitest.Solitaire{Bench: b}, t, Screens{Env: b.Env, Home: func() {}}}
		fits := func(what string) { s.Fits(what + " in " + string(language)) }
		s.screens.Rated()
		s.Solve(s.Puzzle())
		s.Press(words.L("Next puzzle"))
		s.See(words.L("Hint"))
		fits("a rated puzzle")
		p := s.Puzzle()
		s.Fail(p)
		s.Type(fyne.KeyR)
		s.Fail(p)
		s.See("? (-")
		s.Until("the coach has looked", func() bool { return !strings.Contains(s.Words(), words.L("The coach is thinking…")) })
		fits("a missed rated puzzle")

		s.screens.rush()
		fits("a rush")
		s.Press(words.L("Start"))
		s.Puzzle()
		s.Wait(time.Hour)
		fits("the end of a rush")

		s.screens.Classic()
		s.Jump(shortestLoss)
		s.Press(words.L("Review"))
		s.Press(words.L("Why?"))
		s.See(words.L("The best try"))
		fits("the best try")
		s.screens.Records()
		s.Button(words.L("Overview"))
		fits("the overview")

		s.sleep(1)
		for last, open := range map[string]func(){
			words.L("Ell drills"): s.screens.Learn, words.L("Race"): s.screens.Challenges,
			words.L("Fresh puzzle"): s.screens.collections, words.L("From your games"): s.screens.Puzzles,
		} {
			open()
			s.Button(last)
			fits("the page with " + last)
		}
		s.screens.rescue()
		s.Press(words.L("Show me"))
		fits("a rescue")
	}
}
