package coach

import (
	"context"
	"testing"

	"github.com/stretchr/testify/require"

	"marbles/game"
	"marbles/game/race"
	"marbles/game/race/bot"
)

func setupOf(t testing.TB, line string) race.Setup {
	setup, err := race.ParseSetup(line)
	require.NoError(t, err)
	return setup
}

const quick = " release=faces headstart=yes"

// played is a game between computers, up to its end or so many turns. The levels go round the table.
func played(t testing.TB, setup race.Setup, seed uint64, turns int, levels ...bot.Level) *race.Session {
	start, err := race.NewState(setup, seed)
	require.NoError(t, err)
	s := game.NewSession(start)
	for !s.State().Over() && len(s.Turns()) < turns {
		seat := s.State().Table().Turn
		require.NoError(t, bot.TakeTurn(context.Background(), levels[int(seat)%len(levels)], s, seed))
	}
	return s
}

func analysed(h race.History) Analysis { return Begin(h).UpTo(context.Background(), h, len(h.Turns())) }
