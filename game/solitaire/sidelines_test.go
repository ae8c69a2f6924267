package solitaire

import (
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"marbles/game"
)

// withSides is a game of the cross.
func withSides(turns string, sides ...game.SideLine) game.Record {
	return game.Record{Kind: Kind, Mode: game.Classic, Setup: "board=english marbles=d2,c3,d3,e3,d4,d5 goal=d4", Turns: strings.Fields(turns), SideLines: sides}
}

func side(after int, turns string) game.SideLine {
	return game.SideLine{After: after, Turns: strings.Fields(turns)}
}

func explore(t *testing.T, r game.Record) (*Session, []game.SideLine) {
	s, refused, err := Explore(r)
	require.NoError(t, err)
	return s, refused
}

func TestSideLinesAreKeptOnceAndAtTheirLongest(t *testing.T) {
	r := withSides("d3-f3 d5-d3 d3-d1",
		side(2, "c3-e3"), side(0, "d4-d6"), side(0, "d3-f3 d5-d3 c3-e3 f3-d3"), side(1, "d5-d3 c3-e3"), side(1, "d5-d3"))
	lines, refused := explore(t, r)
	assert.Empty(t, refused)
	assert.Equal(t, []game.SideLine{side(2, "c3-e3 f3-d3"), side(0, "d4-d6")}, lines.Sides())
	assert.Equal(t, []int{3, 2, 0}, []int{lines.Fork(0), lines.Fork(1), lines.Fork(2)})
}

func TestASideLineMayCarryOnAnUnfinishedGameWithoutChangingIt(t *testing.T) {
	r := withSides("d3-f3", side(1, "d5-d3"))
	lines, _ := explore(t, r)
	assert.Len(t, lines.Lines()[0].Jumps(), 1)
	assert.Equal(t, r.SideLines, lines.Sides())
}

func TestASideLineThatBreaksTheRulesCostsNoOther(t *testing.T) {
	bad := []game.SideLine{side(1, "c1-c7"), side(-1, "d4-d6"), side(2, "d4-d6")}
	r := withSides("d3-f3", append(bad, side(0, "d4-d6"))...)
	lines, refused := explore(t, r)
	assert.Equal(t, bad, refused)
	assert.Equal(t, []game.SideLine{side(0, "d4-d6")}, lines.Sides())

	r.Turns = []string{"c1-c7"}
	_, _, err := Explore(r)
	assert.Error(t, err)
}

func TestASideLineThatLeavesInAChainBeginsWithTheWholeTurn(t *testing.T) {
	r := game.Record{Kind: Kind, Mode: game.Classic, Setup: "board=english marbles=a3,b3,d3,a5,b5 goal=any chains=yes",
		Turns: []string{"a3-c3 c3-e3"}, SideLines: []game.SideLine{side(0, "a3-c3 a5-c5")}}
	lines, _ := explore(t, r)
	assert.Equal(t, 1, lines.Fork(1))
	assert.Equal(t, r.SideLines, lines.Sides())
}

func TestASideLineThatEndedInAChainIsCarriedOnByALongerOne(t *testing.T) {
	r := game.Record{Kind: Kind, Mode: game.Classic, Setup: "board=english marbles=a3,b3,d3,a5,b5 goal=any chains=yes", Turns: []string{"a5-c5"}}
	short, long := side(0, "a3-c3"), game.SideLine{Turns: []string{"a3-c3 c3-e3"}}
	for _, r.SideLines = range [][]game.SideLine{{short, long}, {long, short}} {
		lines, _ := explore(t, r)
		assert.Equal(t, []game.SideLine{long}, lines.Sides())
	}
}

func TestAGameThatIsFullOfSideLinesStillLetsOneGrow(t *testing.T) {
	setup := Setup{Puzzle: Classics()[0]}
	r := NewRecord(setup, game.Classic, time.Time{})
	var grow func(jumps []Jump)
	grow = func(jumps []Jump) {
		if len(jumps) == 4 {
			r.SideLines = append(r.SideLines, game.SideLine{Turns: NewRecord(setup, r.Mode, r.Started, jumps...).Turns})
			return
		}
		for _, j := range setup.Board.Jumps(setup.Start.After(jumps...)) {
			grow(append(slices.Clip(jumps), j))
		}
	}
	grow(nil)
	want := slices.Clone(r.SideLines[:MaxSideLines])
	jumps, _ := SideJumps(r, want[7])
	want[7].Turns = append(slices.Clip(want[7].Turns), setup.Board.JumpName(setup.Board.Jumps(setup.Start.After(jumps...))[0]))
	r.SideLines = append(r.SideLines, want[7])
	lines, refused := explore(t, r)
	assert.Empty(t, refused)
	assert.Equal(t, want, lines.Sides())
}
