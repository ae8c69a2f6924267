package solitaireui

import (
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"marbles/game"
	"marbles/game/solitaire"
	"marbles/ui/internal/kit"
	"marbles/ui/internal/solitaireui/scene"
	"marbles/ui/internal/uitest"
)

func TestAStartIsChosenOnThePictureWhichSaysWhatCanComeOfIt(t *testing.T) {
	s := sit(t)
	french, err := solitaire.BoardNamed("french")
	require.NoError(t, err)
	click := func(name string) {
		h, err := french.ParseHole(name)
		require.NoError(t, err)
		s.Click(scene.Spot(h))
	}
	s.screens.Choose()
	s.Press("French board")
	s.See("This start cannot finish in c1")
	click("d4")
	s.See("With d4 empty the board cannot be cleared.")
	click("c1")
	s.Press("Goal hole")
	click("d4")
	s.See("Not d4: jumps keep a balance")
	click("b4")
	s.Press("Count moves")
	s.Press("Start")
	assert.Equal(t, "board=french vacate=c1 goal=b4 chains=yes", s.Exports.Record().Setup)

	s.screens.Choose()
	assert.True(t, s.Button("b4").Chosen(), "the choice is remembered")
}

func TestAClickOnAPatternKeepsIt(t *testing.T) {
	s := sit(t)
	s.screens.Choose()
	s.Press("Cross")
	s.Click(s.Hole("c1"))
	s.See("A pattern has its own start and goal.")
	s.Press("Start")
	assert.Equal(t, crossPattern, s.Exports.Record().Setup)
}

func TestAContestRotatesRanksAndOpensReviewsOnlyAtTheEnd(t *testing.T) {
	s := sit(t)
	s.screens.Choose()
	s.Press("Cross")
	s.Press("Contest…")
	names := uitest.Find[*kit.Entry](s.Bench)
	names[1].SetText("ann")
	s.Press("Start the contest")
	s.See("cannot have the same name")
	names[1].SetText("Bo")
	s.Press("2")
	s.Press("Start the contest")
	for turn, name := range []string{"Ann", "Bo", "Bo", "Ann"} {
		s.See("Pass to " + name)
		s.Press("I am ready")
		s.Jump("d3-f3")
		s.Wait(time.Duration(len(name)) * time.Second)
		if turn == 1 {
			s.Press("Back")
			s.screens.Records()
			s.Press("Cross")
			s.Press("Best time, perfect")
			s.See("Its review opens after the standings.")
			s.screens.Contest(*s.Store.Continue()[0].Contest)
			s.Press("I am ready")
			s.Press("Resume")
		}
		s.Jump(strings.TrimPrefix(crossSolution, "d3-f3"))
		s.Store.Book() // any news of records would have come by now
		s.Wait(time.Second)
		assert.NotRegexp(t, "Review|best time|first perfect", s.Words())
		s.Press("Continue")
	}
	s.See("Bo wins the contest")
	s.See("0:04.0")
	s.Press("2")
	s.See("Jump 5 of 5")
}

func TestEachRecordReplays(t *testing.T) {
	s := playing(t, crossPattern, solitaire.Timed)
	s.Jump(crossSolution)
	s.screens.Records()
	s.See("Collections and drills\n0 / 378")
	s.Press("Cross")
	s.Press("Fewest moves")
	s.See("Cross · Perfect · 5 moves")
	s.Type(fyne.KeyEscape)
	s.Press("Playing as Ann")
	s.Press("Remove")
	s.Press("Remove")
	s.Press("Close")
	s.See("Finish a game of solitaire")
}

func TestTheLessonIsOfferedUntilItIsTaken(t *testing.T) {
	s := playing(t, centre, game.Classic)
	s.Press("Lesson")
	s.Press("Skip the lesson")
	s.See("English board")
	assert.NotContains(t, s.Words(), "New to solitaire?")
}
