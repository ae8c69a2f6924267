package notation

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"marbles/game/solitaire"
)

func TestFiguresAndEveryKindOfBoardAreReadAsWritten(t *testing.T) {
	for _, line := range []string{
		"board=english vacate=d4 figure=c3,d3,e3 name=own-A+%22b%22",
		"board=square6 vacate=b2 goal=b2",
		"board=hexagon vacate=c4 figure=a1,g7 chains=yes",
		"board=tri3x3:HHHOHHOHH marbles=a1,b2,b3 goal=any",
	} {
		s, err := solitaire.ParseSetup(line)
		require.NoError(t, err)
		jumps := s.Board.Jumps(s.Start)[:1]
		l, err := Read([]byte(Write(s, jumps)), Given{})
		require.NoError(t, err, line)
		assert.Equal(t, List{Setup: s, Jumps: jumps, Form: Coordinates}, l)
	}
}

func TestALaterBoardIsTriedOnlyWhenItIsNamed(t *testing.T) {
	const list = "e5-g7, g5-e5"
	_, err := Read([]byte(list), Given{})
	require.Error(t, err)
	for _, title := range []string{"board=hexagon\n", "My hexagon game\n"} {
		l, err := Read([]byte(title+list), Given{})
		require.NoError(t, err)
		assert.Equal(t, "hexagon", l.Setup.Board.Name())
	}
}
