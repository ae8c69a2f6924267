package course

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"marbles/game"
	"marbles/game/solitaire"
)

func TestAWayBackThatWasNeverTaughtIsNotThePlan(t *testing.T) {
	last := Steps()[len(Steps())-1]
	session, err := solitaire.Replay(game.Record{
		Kind: solitaire.Kind, Mode: game.Classic, Setup: last.Puzzle().Key(), Turns: strings.Fields("d2-d4 b3-d3 d4-d2 f3-d3 c1-c3 c3-e3 b5-b3"),
	})
	require.NoError(t, err)
	a := Begin(last)
	a.Judge(session.State().Jumps())
	assert.Equal(t, 5, a.Strayed())
}
