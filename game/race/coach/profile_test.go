package coach

import (
	"io/fs"
	"maps"
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"marbles/game"
	"marbles/game/race"
	"marbles/game/race/bot"
	"marbles/game/score"
)

type shelf struct {
	games    map[game.ID]game.Record
	showings map[game.ID]score.Showing
	loads    int
}

func (s *shelf) Finished(id game.ID) (game.Record, error) {
	r, found := s.games[id]
	if !found {
		return r, fs.ErrNotExist
	}
	s.loads++
	return r, nil
}

func (s *shelf) Showings() map[game.ID]score.Showing { return maps.Clone(s.showings) }

func (s *shelf) SaveShowing(id game.ID, showing score.Showing) { s.showings[id] = showing }

func TestAProfileGoesThroughEachGameOnceAndJudgesOnlyAPlayersOwnUnhelpedPlay(t *testing.T) {
	const helped, handedOver, lost = 1, 2, 3
	var (
		archive   = &shelf{games: map[game.ID]game.Record{}, showings: map[game.ID]score.Showing{}}
		results   []score.Result
		captures  int
		givenAway []float64
	)
	setup := setupOf(t, "seats=2 in=2"+quick)
	for n := range 8 {
		h := played(t, setup, uint64(n), bot.MaxTurns, bot.Easy, bot.Normal)
		r := race.NewRecord(setup, uint64(n), []game.Player{{Name: "Ann"}, {Name: "Rusty", Computer: "normal"}}, time.Time{})
		for _, turn := range h.Turns() {
			r.Turns = append(r.Turns, turn.String())
		}
		if r.Helped = n == helped; n == handedOver {
			r.Notes = []game.Note{{After: 2, Kind: game.HandedOver, Was: "Bo", Now: "Ann"}}
		}
		result, _, err := score.Of(r)
		require.NoError(t, err)
		result.Finished = time.Unix(int64(n), 0)
		if results = append(results, result); n == lost {
			continue
		}
		archive.games[result.ID], captures = r, captures+race.Tallies(h)[0].Captures
		if s := Decisions(t.Context(), h, 0); n != helped && n != handedOver {
			givenAway = append(givenAway, s.Cost/float64(s.Decisions))
		}
	}
	players := score.NewBook(score.People{}, results, nil).League().Players
	ann := players[slices.IndexFunc(players, func(e *score.Entry) bool { return e.Members[0].Name == "Ann" })]

	p := ProfileOf(t.Context(), archive, ann)
	require.True(t, p.Partial)
	for p.Partial {
		p = ProfileOf(t.Context(), archive, ann)
	}
	require.Positive(t, captures)
	assert.Equal(t, captures, p.Captures)
	assert.Equal(t, givenAway, p.GivenAway)
	assert.Less(t, p.Mean, slices.Max(givenAway))
	assert.Greater(t, p.Mean, slices.Min(givenAway))
	assert.Equal(t, p, ProfileOf(t.Context(), archive, ann))
	assert.Equal(t, len(archive.games), archive.loads)
}
