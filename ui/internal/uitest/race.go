package uitest

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"marbles/game"
	"marbles/game/race"
	"marbles/game/race/bot"
)

// Seat makes players of names; "Bob:easy" is a computer.
func Seat(names ...string) []game.Player {
	ps := make([]game.Player, len(names))
	for i, name := range names {
		ps[i].Name, ps[i].Computer, _ = strings.Cut(name, ":")
	}
	return ps
}

// LongNames is people with names of twenty letters.
func LongNames(seats int) []game.Player {
	ps := make([]game.Player, seats)
	for i := range ps {
		ps[i].Name = fmt.Sprintf("Wilhelmina Hammond %c", 'A'+i)
	}
	return ps
}

// PlayOut has easy players play up to some turns of a game.
func PlayOut(t testing.TB, r game.Record, most int) (turns []string) {
	s, err := race.Replay(r)
	require.NoError(t, err)
	for len(turns) < most && !s.State().Over() {
		require.NoError(t, bot.TakeTurn(t.Context(), bot.Easy, s, r.Seed))
		turns = append(turns, s.Turns()[len(turns)].String())
	}
	return turns
}
