package puzzle

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"marbles/game"
	"marbles/game/solitaire"
)

func rescueOf(t *testing.T, setup, turns string) (r Rescue, saves []string, ok bool) {
	session, err := solitaire.Replay(game.Record{Kind: solitaire.Kind, Mode: game.Classic, Setup: setup, Turns: strings.Fields(turns)})
	require.NoError(t, err)
	r, ok = FindRescue(t.Context(), session.State().Setup().Puzzle, session.State().Jumps())
	for _, j := range r.Saves {
		saves = append(saves, r.Board.JumpName(j))
	}
	return r, saves, ok
}

func TestARescueIsThePositionBeforeTheLosingJump(t *testing.T) {
	const cross = "board=english marbles=d2,c3,d3,e3,d4,d5 goal=d4 name=pattern-cross"
	r, saves, ok := rescueOf(t, cross, "d3-f3 d5-d3 d3-d1")
	require.True(t, ok)
	assert.Equal(t, []string{"d2", "c3", "d3", "f3"}, r.Board.HoleNames(r.Start))
	assert.Equal(t, "d3-d1", r.Board.JumpName(r.Played))
	assert.Equal(t, []string{"c3-e3"}, saves)

	_, _, ok = rescueOf(t, cross, "d3-f3 d5-d3 c3-e3 f3-d3 d2-d4")
	assert.False(t, ok, "nothing was lost")
	_, _, ok = rescueOf(t, "board=english marbles=c1,c5,d5,f5 goal=d4", "c5-e5 f5-d5")
	assert.False(t, ok, "it could never be won")
}

func TestBoardsAndPatternsAreNoPuzzles(t *testing.T) {
	for _, p := range append(solitaire.Classics(), solitaire.Patterns()...) {
		assert.False(t, IsPuzzle(p), p.Key())
	}
	for _, c := range Collections() {
		for _, e := range c.Puzzles {
			assert.True(t, IsPuzzle(e.Puzzle), e.Name)
		}
	}
}
