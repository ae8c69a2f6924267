package score_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"marbles/game"
	"marbles/game/score"
	"marbles/game/solitaire"
)

func contest(t *testing.T, names string, rounds int) score.Contest {
	c, err := score.NewContest(seated(strings.Fields(names)...), small, solitaire.Timed, rounds)
	require.NoError(t, err)
	return c
}

func attempt(c score.Contest, ms int64, jumps []solitaire.Jump) game.Record {
	r := c.Game(time.Time{})
	r.Turns, r.ElapsedMS = record("", c.Mode, 0, jumps).Turns, ms
	return r
}

func play(c score.Contest, ms int64, jumps []solitaire.Jump) score.Contest {
	return c.With(attempt(c, ms, jumps))
}

func places(c score.Contest) string {
	var all []string
	for _, s := range c.Standings() {
		all = append(all, fmt.Sprint(s.Place, s.Name))
	}
	return strings.Join(all, " ")
}

func TestAContestNeedsTwoToEightDifferentNames(t *testing.T) {
	for names, want := range map[string]error{
		"Ann": score.ErrContestants, "a,b,c,d,e,f,g,h,i": score.ErrContestants, "Ann,": score.ErrContestants, "Ann,ANN": score.ErrSameName,
	} {
		_, err := score.NewContest(seated(strings.Split(names, ",")...), small, solitaire.Timed, 1)
		require.ErrorIs(t, err, want, names)
	}
	_, err := score.NewContest(seated("a", "b"), small, solitaire.Timed, score.MaxRounds+1)
	require.ErrorIs(t, err, score.ErrRounds)
	_, err = score.NewContest(seated("a", "b"), small, game.Practice, 1)
	require.Error(t, err)
}

func TestEachRoundBeginsOnePlayerFurtherOn(t *testing.T) {
	var order []string
	c := contest(t, "A B C", 3)
	for !c.Over() {
		c = play(c, 0, perfect[:1])
		player, round := c.Turn()
		assert.Equal(t, player, c.Game(time.Time{}).Players[0])
		order = append(order, fmt.Sprint(player.Name, round))
		c = play(c, 0, perfect)
		require.NoError(t, c.Check())
	}
	assert.Equal(t, "A1 B1 C1 B2 C2 A2 C3 A3 B3", strings.Join(order, " "))
	assert.Equal(t, c, play(c, 0, perfect))
}

func TestStandingsGoByResultThenMarblesLeftThenTime(t *testing.T) {
	c := contest(t, "A B C D E F G H", 1)
	c = play(play(play(c, 100, badLoss), 900, nearMiss), 200, solved)
	assert.Equal(t, "1A 1B 1C 1D 1E 1F 1G 1H", places(c), "the round counts once everyone has played it")
	c = play(play(play(c, 9000, perfect), 5090, perfect), 5010, perfect)
	c = c.GiveUp(attempt(c, 50, nil))
	c = c.GiveUp(attempt(c, 50, perfect[:3]))
	assert.True(t, c.Over())
	assert.Equal(t, "1E 1F 3D 4C 5B 6H 7A 8G", places(c))
	last := c.Standings()[7].Attempts[0]
	assert.True(t, last.GaveUp)
	assert.Equal(t, solitaire.Lost, last.Outcome)
	assert.Equal(t, 6, last.Left)
}

func TestMovesComeBeforeTimeOnlyWhenCounted(t *testing.T) {
	setup, err := solitaire.ParseSetup("board=english marbles=a3,b3,d3,a5,b5 goal=any chains=yes")
	require.NoError(t, err)
	twoMoves, threeMoves := []string{"a3-c3 c3-e3", "a5-c5"}, []string{"a3-c3", "a5-c5", "c3-e3"}
	for mode, want := range map[game.Mode]string{solitaire.Timed: "1Quick 2Short", solitaire.CountMoves: "1Short 2Quick"} {
		c, err := score.NewContest(seated("Quick", "Short"), setup, mode, 1)
		require.NoError(t, err)
		for i, turns := range [][]string{threeMoves, twoMoves} {
			r := c.Game(time.Time{})
			r.Turns, r.ElapsedMS = turns, int64(1000*(i+1))
			c = c.With(r)
		}
		require.True(t, c.Over())
		assert.Equal(t, want, places(c))
	}
}

func TestRoundsAddUp(t *testing.T) {
	c := contest(t, "A B C", 2)
	c = play(play(play(c, 1000, perfect), 100, solved), 3000, perfect)
	c = play(play(play(c, 100, solved), 1000, nearMiss), 1000, badLoss)
	assert.Equal(t, "1C 2A 3B", places(c))
	first := c.Standings()[0]
	assert.Equal(t, []int{1, 0, 3}, []int{first.Perfect, first.Solved, first.Left})
	assert.Equal(t, 4*time.Second, first.Time)
}

func TestATurnThatIsOverStands(t *testing.T) {
	c := contest(t, "A B", 1)
	r := attempt(c, 100, badLoss)
	c = c.With(r)
	r.ElapsedMS = 1
	assert.Equal(t, c, c.With(r).GiveUp(r))
	c = play(c, 100, perfect[:2])
	assert.Equal(t, c, c.With(record("B", solitaire.Timed, 0, nil)), "a restart")
}

func TestAHelpedGameRanksAsLost(t *testing.T) {
	c := contest(t, "A B", 1)
	r := attempt(c, 100, perfect)
	r.Helped = true
	assert.Equal(t, "1B 2A", places(play(c.With(r), 900, solved)))
}

func TestAContestFollowsARenamingAndStillCallsSomeoneWhoWasRemoved(t *testing.T) {
	h, c := family("Ann", "Bo"), play(contest(t, "Ann Bo", 1), 100, perfect)
	h.rename(t, "Ann", "Anna")
	h.save(h.people().Remove("Bo")...)
	now := c.Relabelled(h.people())
	assert.Equal(t, []string{"Anna", "Bo"}, now.Names())
	assert.Equal(t, []game.Player{{Person: "Ann", Name: "Anna"}}, now.Games[0].Players)
	require.NoError(t, now.Check())
	assert.Equal(t, "Ann", c.Games[0].Players[0].Name)
}
