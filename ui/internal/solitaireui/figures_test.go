package solitaireui

import (
	"maps"
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"github.com/stretchr/testify/assert"

	"marbles/game"
	"marbles/game/solitaire"
	"marbles/theme"
	"marbles/ui/internal/board"
)

// pair is the cross, aimed at the two marbles that its solution leaves before the last jump.
const pair = "board=english marbles=d2,c3,d3,e3,d4,d5 figure=d2,d3 name=own-My+pair"

func TestAFigureIsMarkedAndEndsTheGameWithJumpsLeft(t *testing.T) {
	s := playing(t, pair, solitaire.Timed)
	s.See("My pair\nTimed · Figure of 2")
	assert.Equal(t, s.holes("d2 d3"), s.marked(board.FigureSquare))
	s.Jump("d3-f3")
	assert.Equal(t, s.holes("d2 d3"), s.marked(board.FigureSquare), "with or without a marble")
	s.Jump("d5-d3 c3-e3 f3-d3")
	s.See("Perfect\nThe marbles stand exactly on the figure.")
	s.Wait(5 * time.Second)
	assert.NotContains(t, s.Words(), "Next puzzle")
	s.screens.Records()
	s.See("My pair\n6 marbles · Figure of 2")
	s.Press("My pair")
	assert.NotContains(t, s.Words(), "Best time, solved")
	s.Press("Fewest moves")
	s.See("The coach finds no mistake.")
}

func TestTheCoachSpeaksOfTheFigureAndNotOfFewestMarbles(t *testing.T) {
	s := playing(t, pair, game.Practice)
	s.Press("Verdicts")
	s.See("The figure can be made.")
	s.Jump("d3-d1")
	s.See("Lost: there is no way to the figure. The ")
	s.Press("Hint")
	s.Until("the hint is refused", func() bool { return strings.HasPrefix(s.Words(), "Lost: there is no way to the figure.\n") })
	s.Jump("d4-d6")
	s.See("No jump is left, with 2 marbles too many for the figure.")
	s.See("It was lost with jump 1.\n")
	s.Press("Review")
	s.See("My pair · Lost · 2 moves")
	s.See("d3-d1 lost the game")
	s.Type(fyne.KeyHome, fyne.KeyV)
	want := map[game.Spot]theme.Symbol{s.Hole("b3"): theme.Tick, s.Hole("f3"): theme.Tick, s.Hole("d1"): theme.Cross, s.Hole("d6"): theme.Cross}
	s.Until("each jump has a tick or a cross", func() bool {
		tags := map[game.Spot]theme.Symbol{}
		for _, a := range s.Board().Offered().Arrows {
			tags[a.Path[1]] = a.Symbol
		}
		return maps.Equal(want, tags)
	})
}

func TestAFigureIsLostWhenNoMarbleIsLeftToSpare(t *testing.T) {
	s := playing(t, "board=english marbles=d2,c3,d3,e3,d4,d5 figure=d2,d4", game.Classic)
	s.Jump("d3-f3 d5-d3 c3-e3 f3-d3")
	s.See("the figure has only 1 of its 2.")
	s.See("This start could never have been won.")
}

func TestTheNewBoardsAreChosenWithTheirFinishes(t *testing.T) {
	s := sit(t)
	for label, want := range map[string]string{
		"Square board": "board=square6 vacate=b2 goal=b2", "Asymmetric": "board=asymmetric vacate=d5 goal=d5", "Hexagon": "board=hexagon vacate=c4 goal=e4",
	} {
		s.screens.Choose()
		s.Press(label)
		assert.True(t, s.Button(want[len(want)-2:]).Chosen())
		s.Press("Start")
		assert.Equal(t, want, s.Exports.Record().Setup)
	}
}
