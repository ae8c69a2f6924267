package solitaireui

import (
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"marbles/game"
	"marbles/game/score"
	"marbles/game/solitaire"
	"marbles/game/solitaire/puzzle"
	"marbles/game/solitaire/solver"
	"marbles/game/store"
	"marbles/ui/internal/app"
	"marbles/ui/internal/kit"
	"marbles/ui/internal/uitest"
	"marbles/ui/internal/words"
)

// setup is that of the game on show.
func (s player) setup() solitaire.Setup {
	s.Until("a game is on show", func() bool { return s.Exports.Record != nil })
	setup, err := solitaire.ParseSetup(s.Exports.Record().Setup)
	require.NoError(s.t, err)
	return setup
}

// labelOf is on a puzzle's tile.
func labelOf(e puzzle.Entry) string {
	if label := e.Name[strings.LastIndex(e.Name, "-")+1:]; len(label) > 1 {
		return label
	}
	return strings.ToUpper(e.Name[len(e.Name)-1:])
}

func TestAReleasedFolderKeepsItsLadderProgressAndRecords(t *testing.T) {
	dir := t.TempDir()
	require.NoError(t, os.CopyFS(dir, os.DirFS("testdata/v1/ladder"))) // puzzle 1 was solved unaided, and 3 in Practice
	b := uitest.Over(t, dir)
	s := player{uitest.Solitaire{Bench: b}, t, Screens{Env: b.Env}}
	s.screens.collections()
	s.See("2 of 72 solved")
	s.Press("The ladder")
	assert.Same(t, s.Button("2"), s.Window.Canvas().Focused())
	s.Press("2")
	s.Solve(puzzle.Ladder()[1].Puzzle)
	s.Press("Back")
	s.See("3 of 72 solved")
	assert.Same(t, s.Button("4"), s.Window.Canvas().Focused())
	s.screens.Records()
	s.Press("Puzzle 1")
	s.See("Perfect finishes\n1")
}

func TestEveryCollectionLeadsOnToItsNextPuzzle(t *testing.T) {
	s := sit(t)
	require.NotEmpty(t, puzzle.Collections())
	for _, c := range puzzle.Collections() {
		name, about := words.Window().Collection(c.ID)
		require.NotEmpty(t, about, c.ID)
		for _, e := range c.Puzzles {
			require.NotEqual(t, "Own puzzle", words.Window().Puzzle(e.Puzzle), e.Name)
		}
		first := c.Puzzles[0]
		if s.screens.collections(); c.ID.Drills() {
			s.screens.Learn()
		}
		s.Press(name)
		s.Button(labelOf(first))
		s.See(words.Window().Grade(first.Grade()))
		showsPar := strings.Contains(s.Words(), labelOf(first)+"\nPar ")
		assert.LessOrEqual(t, len(uitest.Find[*kit.Picture](s.Bench)), 28, "a page of pictures, and the felt")
		s.Press(labelOf(first))
		assert.Equal(t, showsPar, s.setup().Chains, "par counts chains")
		s.Solve(first.Puzzle)
		s.Press("Next puzzle")
		assert.Equal(t, c.Puzzles[1].Name, s.setup().Name)
		s.Press("Back")
		s.See(fmt.Sprintf("1 of %d solved", len(c.Puzzles)))
	}
}

// rung starts a puzzle of the ladder from its page.
func (s player) rung(number string) {
	s.screens.collections()
	s.Press("The ladder")
	s.Press(number)
}

func TestAPuzzleIsCountedAsItsParIs(t *testing.T) {
	s := sit(t)
	s.rung("4")
	s.See("Par 2")
	s.Jump("d1-d3 d3-d5 d6-d4")
	s.See("Perfect in 2 moves.")
	assert.Equal(t, 2, s.Store.Book().Results[0].Moves)
}

func TestOnlyItsGoalSolvesAPuzzleAndUndoJustWorks(t *testing.T) {
	s := sit(t)
	s.rung("1")
	s.Jump("d1-d3 d3-d5")
	s.See("Wrong hole")
	assert.NotContains(t, s.Words(), "Solved")
	s.Press("Try again from jump 2")
	s.Press("Undo")
	assert.False(t, s.Covered())
	s.Solve(s.setup().Puzzle)
	s.See("Undo was used 2 times.")
	assert.Equal(t, map[string]score.Clearance{"ladder-1": score.WithHelp}, s.Store.Book().Cleared(s.Who("Ann")))
}

func TestAnyPuzzleIsAChallenge(t *testing.T) {
	s := sit(t)
	s.screens.calendar(s.Now())
	s.Press("2")
	s.Press("Challenge…")
	s.Press("Count moves")
	s.Press("Start")
	shortest := solver.Shortest(t.Context(), s.setup().Puzzle, nil)
	s.See(fmt.Sprintf("Par %d", len(solitaire.Chains(shortest.Jumps))))

	s.Press("Back")
	s.Press("3")
	s.Press("Challenge…")
	s.Press("Count moves")
	s.Press("Contest…")
	s.Press("Start the contest")
	s.See("Pass to Ann")
	s.Until("the contest is stored", func() bool {
		return slices.ContainsFunc(s.Store.Continue(), func(saved store.Saved) bool {
			return saved.Contest != nil && strings.Contains(saved.Contest.Setup, "daily-2026-03-03") && strings.Contains(saved.Contest.Setup, "chains=yes")
		})
	})
}

func TestTheCalendarPlaysPastDaysAndCopiesTheResult(t *testing.T) {
	s := sit(t)
	s.screens.Puzzles()
	s.Press("Daily puzzle")
	s.See("March 2026")
	assert.True(t, s.Button("›").Disabled())
	assert.False(t, slices.ContainsFunc(uitest.Find[*kit.Button](s.Bench), func(b *kit.Button) bool { return b.Label() == "15" }), "tomorrow")
	s.Press("‹")
	s.Press("2")
	require.Equal(t, "daily-2026-02-02", s.setup().Name)
	s.Solve(s.setup().Puzzle)
	s.Press("Copy result")
	s.See("Your result is on the clipboard.")
	copied := fyne.CurrentApp().Clipboard().Content()
	assert.Contains(t, copied, "Perfect on try 1")
	assert.NotRegexp(t, `[a-i][1-9]`, copied)
	s.See("Streak: 0 days")
	s.Press("Back")
	s.See("February 2026")
}

func TestAFreshPuzzleIsDealtToAWishAndAnotherLikeIt(t *testing.T) {
	s := sit(t)
	s.screens.collections()
	for _, label := range []string{"Fresh puzzle", "French board", "6", "Gentle", "Start", "Challenge…", "Timed", "Start"} {
		s.Press(label)
	}
	first := s.setup()
	assert.Equal(t, "french", first.Board.Name())
	assert.Equal(t, 6, first.Start.Count())
	s.Solve(first.Puzzle)
	s.Press("Next puzzle")
	s.Until("another is dealt", func() bool { return s.setup().Start != first.Start })
	second := s.setup()
	assert.Equal(t, []any{first.Board, 6, "fresh-gentle"}, []any{second.Board, second.Start.Count(), second.Name})
	s.See("Fresh puzzle\nTimed")
	s.Solve(second.Puzzle)
	s.Press("Challenge…")
	s.Press("Practice")
	s.Press("Start")
	s.See("Fresh puzzle\nPractice")
	assert.Equal(t, second, s.setup())
}

func TestThePuzzlePagesFitTheLeastWindow(t *testing.T) {
	for _, language := range words.Languages() {
		b := uitest.Least(t, language, app.Settings{}).As("Ann")
		s := player{uitest.Solitaire{Bench: b}, t, Screens{Env: b.Env}}
		fits := func(what string) { s.Fits(what + " in " + string(language)) }
		s.screens.collections()
		s.Press(words.L("Fresh puzzle"))
		fits("the wish")
		for _, c := range puzzle.Collections() {
			last := c.Puzzles[len(c.Puzzles)-1]
			s.screens.collection(c, last.Name)
			s.Button(labelOf(last))
			fits(string(c.ID))
			s.screens.start(solitaire.Setup{Puzzle: last.Puzzle, Chains: true}, solitaire.Timed)
			s.See(words.Window().Grade(last.Grade()))
			fits(last.Name)
		}
		s.screens.calendar(s.Now())
		s.Press(words.L("Play"))
		s.Solve(s.setup().Puzzle)
		s.See(words.L("Your first perfect finish!"))
		s.See(words.Window().Streak(0))
		fits("the daily's ending")
		s.Press(words.L("Play again"))
		for state := s.setup(); state.Result(state.Start) == solitaire.Unfinished; {
			j := state.Board.Jumps(state.Start)[0]
			s.Drag(game.Spot(j.From), game.Spot(j.To))
			state.Start = state.Start.After(j)
		}
		s.Until("the coach has looked", func() bool { return !strings.Contains(s.Words(), words.L("The coach is thinking…")) })
		fits("a lost daily")
		s.Press(words.L("Back"))
		s.Button("14")
		fits("the calendar")
		s.Press(words.L("Play"))
		s.Press(words.L("Challenge…"))
		fits("the challenge")
		s.screens.Choose()
		for _, b := range solitaire.Boards()[solitaire.Traditional:] {
			s.Press(words.Window().Board(b))
			fits(b.Name())
			s.Click(game.Spot(slices.MaxFunc(slices.Collect(b.Full().Holes()), func(x, y solitaire.Hole) int {
				return len(puzzle.Reachable(b, x)) - len(puzzle.Reachable(b, y))
			})))
			fits("the most finishes of " + b.Name())
		}
	}
}
