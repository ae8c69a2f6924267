package store

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"marbles/game"
	"marbles/game/score"
)

func TestSideLinesOutliveTheProgramAndLeaveTheGameAsItWas(t *testing.T) {
	p, r := start(t, t.TempDir()), solo(game.Classic, lost...)
	p.Finish(r)
	p.AddSideLines(r, game.SideLine{After: 1, Turns: perfect[1:2]})
	p.AddSideLines(r, tried)
	p = p.restart()
	back, err := p.Finished(score.EndingOf(r))
	require.NoError(t, err)
	assert.Equal(t, r, back)

	assert.Equal(t, []game.SideLine{tried}, p.SideLines(solo(game.Practice, lost...)), "the same moves, pasted again")
	assert.Empty(t, p.SideLines(solo(game.Classic, lost[:3]...)))

	p.RemoveSideLine(r, tried)
	p = p.restart()
	assert.Empty(t, p.SideLines(r))
	p.AddSideLines(r, tried)
	assert.Equal(t, []game.SideLine{tried}, p.SideLines(r), "opening a file that has it brings it back")
}

func TestSideLinesThatTheRulesRefuseAreReportedAndTheRestShown(t *testing.T) {
	p, r := start(t, t.TempDir()), solo(game.Classic, lost...)
	p.AddSideLines(r, []game.SideLine{
		{After: -1, Turns: lost}, {After: 7, Turns: lost}, {After: 2}, {After: 1, Turns: []string{"d2-d4"}}, {Turns: []string{strings.Repeat("x", 1<<16)}}, tried,
	}...)
	assert.Equal(t, []game.SideLine{tried}, p.SideLines(r))
	assert.Contains(t, p.notices(), Notice{Kind: Refused, Path: p.dir, Name: "d2-d4"})
}
