package solitaireui

import (
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"marbles/game"
	"marbles/game/score"
	"marbles/game/solitaire"
	"marbles/ui/internal/kit"
	"marbles/ui/internal/uitest"
)

const (
	plusPattern  = "board=english marbles=d2,d3,d4,d5,d6,b4,c4,e4,f4 goal=d4"
	plusSolution = "d3-d1 d5-d3 b4-d4 d4-d2 d1-d3 f4-d4 d3-d5 d6-d4"
)

// run plays the plus with a pause, in tenths of a second, before each jump but the first.
func (s player) run(tenths ...int) {
	for i, jump := range strings.Fields(plusSolution) {
		if i > 0 {
			s.Wait(time.Duration(tenths[min(i-1, len(tenths)-1)]) * 100 * time.Millisecond)
		}
		s.Jump(jump)
	}
}

func TestATimedGameIsAheadOfOrBehindTheBestAtItsSplits(t *testing.T) {
	s := playing(t, plusPattern, solitaire.Timed)
	s.run(10)
	s.See("7 left\n0:01.0\n5 left\n0:03.0\n3 left\n0:05.0")
	s.Press("Play again")
	s.See("Best 0:07.0")
	s.run(5, 20, 20, 1)
	s.See("A new best time!")
	s.See("7 left\n−0:00.5\n5 left\n+0:01.5\n3 left\n−0:00.3")
	for _, tenths := range []int{20, 30, 40} {
		s.Press("Play again")
		s.run(tenths)
	}
	s.Press("Play again")
	s.See("Best 0:04.9")
	s.See("Average 0:14.0")
	s.screens.Records()
	s.Press("Own puzzle")
	s.See("Average of five\n0:14.0")
	s.See("8 moves · 0:04.9")
}

func TestOneClickMakesAMarblesOnlyJumpOnceItIsSwitchedOn(t *testing.T) {
	s := playing(t, crossPattern, solitaire.Timed)
	s.Press("One click")
	s.Click(s.Hole("d3"))
	assert.Empty(t, s.turns(), "it has three jumps")
	s.Click(s.Hole("f3"))
	s.Click(s.Hole("d5"))
	assert.Equal(t, []string{"d3-f3", "d5-d3"}, s.turns())
	s.Press("One click")
	s.Click(s.Hole("c3"))
	assert.Len(t, s.turns(), 2)
}

func TestAContestInMidRoundRanksOnlyWholeRoundsAndSaysByWhat(t *testing.T) {
	s := sit(t)
	setup, err := solitaire.ParseSetup(crossPattern)
	require.NoError(t, err)
	c, err := score.NewContest(s.Household("Ann", "Ben"), setup, solitaire.Timed, 2)
	require.NoError(t, err)
	play := func(jumps string, took time.Duration) game.Record {
		r := c.Game(s.Now())
		r.Turns, r.ElapsedMS = strings.Fields(jumps), took.Milliseconds()
		return r
	}
	c = c.With(play(crossSolution, 9*time.Second))
	s.screens.Contest(c)
	s.See("To beat: 0:09.0 (Ann)")
	assert.NotContains(t, s.Words(), "Ranked by")
	c = c.With(play(crossSolution, 12*time.Second))
	c = c.With(play(crossSolution, 5*time.Second))
	s.screens.Contest(c)
	s.See("1\nAnn\n1\n0\n1\n5\n0:09.0\n2\nBen\n1\n0\n1\n5\n0:12.0")
	s.See("After round 1, the last that everyone has played. Ranked by perfect finishes")
}

func TestContestantsArePickedFromTheRoster(t *testing.T) {
	s := sit(t)
	s.Store.PersonNamed("Cy")
	s.screens.Choose()
	s.Press("Contest…")
	s.Press("Cy")
	fields := uitest.Find[*kit.Entry](s.Bench)
	assert.Equal(t, []string{"Ann", "Cy", ""}, []string{fields[0].Text, fields[1].Text, fields[2].Text})
}
