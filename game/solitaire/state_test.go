package solitaire

import (
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"marbles/game"
)

func play(t *testing.T, s *Session, jumps string) {
	t.Helper()
	for text := range strings.FieldsSeq(jumps) {
		step, err := parseStep(text)
		require.NoError(t, err)
		_, err = s.Stage(step)
		require.NoError(t, err, text)
	}
}

func centreGame() *Session { return game.NewSession(NewState(Setup{Puzzle: Classics()[0]})) }

// staircase lets d1 chain to d3, f3 and f5, while a4 has a jump of its own.
func staircase(t *testing.T, chains bool) *Session {
	start := picture(t, English(), `
		    . o .
		    . o .
		. . . . o . .
		o o . . . o .
		. . . . . . .
		    . . .
		    . . .`)
	return game.NewSession(NewState(Setup{Puzzle{Board: English(), Start: start, Goal: NoHole}, chains}))
}

func TestTheShortestLossTakesSixJumps(t *testing.T) {
	s := centreGame()
	play(t, s, "d2-d4 d5-d3 b4-d4 e4-c4 g4-e4 d7-d5")
	assert.Equal(t, picture(t, English(), `
		    o o o
		    o . o
		o o o o o o o
		o . o . o . .
		o o o o o o o
		    o . o
		    o . o`), s.State().Position())
	assert.Equal(t, Lost, s.State().Result())
	_, err := s.Stage(English().Lift(0))
	assert.Equal(t, game.GameOver, err)
}

func TestTheLastMarbleIsPerfectOnlyInTheGoal(t *testing.T) {
	p, d1, d4 := Classics()[0], hole(t, English(), "d1"), hole(t, English(), "d4")
	assert.Equal(t, Perfect, p.Result(PositionOf(d4)))
	assert.Equal(t, Solved, p.Result(PositionOf(d1)))
	assert.Equal(t, Lost, p.Result(PositionOf(d1, d4)))
	p.Goal = NoHole
	assert.Equal(t, Perfect, p.Result(PositionOf(d1)))
}

func TestALiftedMarbleCanBePutBack(t *testing.T) {
	s, b := centreGame(), English()
	before := s.State()
	_, err := s.Stage(b.Lift(hole(t, b, "d2")))
	require.NoError(t, err)
	assert.Equal(t, hole(t, b, "d2"), s.State().Lifted())
	assert.Equal(t, before.Position(), s.State().Position())
	_, err = s.Undo()
	require.NoError(t, err)
	assert.Equal(t, before, s.State())
}

func TestAPlacedMarbleStands(t *testing.T) {
	s, b := centreGame(), English()
	_, err := s.Stage(b.Lift(hole(t, b, "b4")))
	require.NoError(t, err)
	play(t, s, "d2-d4")
	_, err = s.Undo()
	assert.Equal(t, game.NothingStaged, err)
	assert.Equal(t, NoHole, s.State().Lifted())
	require.Len(t, s.Turns(), 1)
	assert.Equal(t, "d2-d4", s.Turns()[0].String())
}

func TestOnlyAMarbleWithAJumpCanBeLifted(t *testing.T) {
	b, s := English(), centreGame().State()
	for step, want := range map[Step]Refusal{
		b.Lift(hole(t, b, "d4")):         NoMarble,
		b.Lift(hole(t, b, "d3")):         Stuck,
		board(t, "triangle").Lift(0):     NoSuchHole,
		board(t, "triangle").Place(3, 0): NoSuchHole,
		b.Place(0, hole(t, b, "d4")):     NotTwoAway,
	} {
		_, err := s.Apply(step)
		assert.Equal(t, want, err, step)
	}
}

func TestJumpedMarblesGatherInTheRimInOrder(t *testing.T) {
	s := centreGame()
	play(t, s, "d2-d4 f3-d3")
	assert.Equal(t, []game.Motion{
		{Marble: 4, Path: []game.Spot{4, 16}},
		{Marble: 9, Path: []game.Spot{9, 33}, Taken: true},
	}, s.Turns()[0].Motions)
	assert.Equal(t, []game.Spot{33, 34, 9}, s.State().Spots()[9:12])
}

func TestWithoutChainsEveryJumpIsAMove(t *testing.T) {
	s := staircase(t, false)
	play(t, s, "d1-d3 d3-f3")
	assert.Len(t, s.Turns(), 2)
	assert.Equal(t, 2, s.State().Moves())
	assert.Equal(t, NoHole, s.State().Chain())
}

func TestAnOpenChainCanBeSteppedBack(t *testing.T) {
	s := staircase(t, true)
	play(t, s, "d1-d3")
	afterOne := s.State()
	play(t, s, "d3-f3")
	assert.Empty(t, s.Turns())
	assert.Equal(t, hole(t, English(), "f3"), s.State().Chain())
	_, err := s.Undo()
	require.NoError(t, err)
	assert.Equal(t, afterOne, s.State())
}

func TestAChainEndsWhenItHasNoJumpLeft(t *testing.T) {
	s := staircase(t, true)
	play(t, s, "d1-d3 d3-f3 f3-f5")
	require.Len(t, s.Turns(), 1)
	assert.Equal(t, 1, s.State().Moves())
	assert.Equal(t, "d1-d3-f3-f5", English().ChainName(Chains(s.State().Jumps())[0]))
}

func TestAChainEndsWhenAnotherMarbleLandsButNotWhenItIsLifted(t *testing.T) {
	s, b := staircase(t, true), English()
	play(t, s, "d1-d3")
	_, err := s.Stage(b.Lift(hole(t, b, "a4")))
	require.NoError(t, err)
	assert.Empty(t, s.Turns())
	play(t, s, "a4-c4")
	assert.Len(t, s.Turns(), 2)
	play(t, s, "d3-f3")
	assert.Equal(t, 3, s.State().Moves())
}

func TestAChainEndedByThePlayerStillCountsOnceIfItGoesOn(t *testing.T) {
	s := staircase(t, true)
	play(t, s, "d1-d3")
	require.NoError(t, s.Commit())
	assert.Len(t, s.Turns(), 1)
	assert.Equal(t, NoHole, s.State().Chain())
	play(t, s, "d3-f3")
	assert.Equal(t, 1, s.State().Moves())
}

func TestARecordReplaysToTheSameGame(t *testing.T) {
	for chains, turns := range map[bool][]string{true: {"a4-c4", "d1-d3 d3-f3"}, false: {"a4-c4", "d1-d3", "d3-f3"}} {
		s := staircase(t, chains)
		play(t, s, "a4-c4 d1-d3 d3-f3")
		r := NewRecord(s.State().Setup(), CountMoves, time.Time{}, s.State().Jumps()...)
		assert.Equal(t, turns, r.Turns)
		again, err := Replay(r)
		require.NoError(t, err)
		assert.Equal(t, s.State().Jumps(), again.Committed().Jumps())
		assert.Equal(t, s.State().Spots(), again.Committed().Spots())
	}
}

func TestABadRecordIsRefused(t *testing.T) {
	for want, spoil := range map[string]func(*game.Record){
		"not a game of solitaire": func(r *game.Record) { r.Kind = "chess" },
		`no mode "blitz"`:         func(r *game.Record) { r.Mode = "blitz" },
		"set-up":                  func(r *game.Record) { r.Setup = "" },
		`"d2" is not a jump`:      func(r *game.Record) { r.Turns = []string{"d2"} },
		`turn 2 ("d2-d4"): there is no marble to move`: func(r *game.Record) { r.Turns = []string{"d2-d4", "d2-d4"} },
	} {
		r := NewRecord(Setup{Puzzle: Classics()[0]}, game.Classic, time.Time{})
		spoil(&r)
		_, err := Replay(r)
		assert.ErrorContains(t, err, want)
	}
}
