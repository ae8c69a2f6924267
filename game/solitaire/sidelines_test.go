package solitaire

import (
	"strings"
	"testing"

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

func TestSideLinesAreKeptOnceAndAtTheirLongest(t *testing.T) {
	r := withSides("d3-f3 d5-d3 d3-d1",
		side(2, "c3-e3"), side(0, "d4-d6"), side(0, "d3-f3 d5-d3 c3-e3 f3-d3"), side(1, "d5-d3 c3-e3"), side(1, "d5-d3"))
	lines, refused := LinesOf(r)
	assert.Empty(t, refused)
	assert.Equal(t, []game.SideLine{side(2, "c3-e3 f3-d3"), side(0, "d4-d6")}, lines.Sides(r))
	assert.Equal(t, []int{3, 2, 0}, []int{lines.Fork(0), lines.Fork(1), lines.Fork(2)})
}

func TestASideLineMayCarryOnAnUnfinishedGameWithoutChangingIt(t *testing.T) {
	r := withSides("d3-f3", side(1, "d5-d3"))
	lines, _ := LinesOf(r)
	assert.Len(t, lines[0], 1)
	assert.Equal(t, r.SideLines, lines.Sides(r))
}

func TestASideLineThatBreaksTheRulesCostsNoOther(t *testing.T) {
	bad := []game.SideLine{side(1, "c1-c7"), side(-1, "d4-d6"), side(2, "d4-d6")}
	r := withSides("d3-f3", append(bad, side(0, "d4-d6"))...)
	lines, refused := LinesOf(r)
	assert.Equal(t, bad, refused)
	assert.Equal(t, []game.SideLine{side(0, "d4-d6")}, lines.Sides(r))

	r.Turns = []string{"c1-c7"}
	lines, _ = LinesOf(r)
	assert.Empty(t, lines.Sides(r))
}

func TestASideLineThatLeavesInAChainBeginsWithTheWholeTurn(t *testing.T) {
	r := game.Record{Kind: Kind, Mode: game.Classic, Setup: "board=english marbles=a3,b3,d3,a5,b5 goal=any chains=yes",
		Turns: []string{"a3-c3 c3-e3"}, SideLines: []game.SideLine{side(0, "a3-c3 a5-c5")}}
	lines, _ := LinesOf(r)
	assert.Equal(t, 1, lines.Fork(1))
	assert.Equal(t, r.SideLines, lines.Sides(r))
}

func TestAGameThatIsFullOfSideLinesStillLetsOneGrow(t *testing.T) {
	lines := Lines{nil}
	for i := range MaxSideLines {
		index, changed := lines.Add([]Jump{{From: Hole(i)}})
		require.Equal(t, []any{i + 1, true}, []any{index, changed})
	}
	index, changed := lines.Add([]Jump{{To: 1}})
	assert.Equal(t, []any{-1, false}, []any{index, changed})
	index, changed = lines.Add([]Jump{{From: 7}, {}})
	assert.Equal(t, []any{8, true}, []any{index, changed})
	index, changed = lines.Add([]Jump{{From: 7}})
	assert.Equal(t, []any{8, false}, []any{index, changed})
}
