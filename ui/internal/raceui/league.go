package raceui

import (
	"context"
	"math/rand/v2"
	"slices"

	"marbles/game"
	"marbles/game/race"
	"marbles/game/race/daily"
	"marbles/game/race/host"
	"marbles/game/score"
	"marbles/game/store"
	"marbles/ui/internal/app"
	"marbles/ui/internal/raceui/league"
)

// League shows every finished game, and what they add up to.
func (s Screens) League() {
	league.Show(s.Env, league.Doors{Home: s.Home, SetUp: s.Play, Review: s.reviewResult, Next: s.nextOfSeries})
}

// OfferSeries calls offer with the series played last of those that wait for their next game, or with no play if there is none.
// One whose next game is the one to Continue is not offered twice.
func (s Screens) OfferSeries(ctx context.Context, inPlay []store.Saved, offer func(label string, play func())) {
	app.Go(ctx, s.Env, func(context.Context) *score.Series {
		for _, series := range s.Store.Book().League().Series {
			if series.Open() && !slices.ContainsFunc(inPlay, func(g store.Saved) bool { return g.Record.Series == series.Series }) {
				return series
			}
		}
		return nil
	}, func(series *score.Series) {
		if series == nil {
			offer("", nil)
		} else {
			offer(league.Offer(series), func() { s.nextOfSeries(series) })
		}
	})
}

// withGame loads the game of a result, under the names that its players have now.
func (s Screens) withGame(result score.Result, use func(game.Record, *race.Session)) {
	s.await(func() (game.Record, *race.Session, error) {
		r, err := s.Store.Finished(result.ID)
		if err != nil {
			return r, nil, err
		}
		session, err := race.Replay(r)
		return r, session, err
	}, use)
}

func (s Screens) reviewResult(result score.Result, back func()) {
	s.withGame(result, func(r game.Record, session *race.Session) { s.reviewFrom(back, r, session) })
}

func (s Screens) nextOfSeries(series *score.Series) {
	s.withGame(*series.Games[0].Result, func(r game.Record, _ *race.Session) { s.rematch(r) })
}

// rematch leads on from a finished game. The deal of the day has none, and leads to its page.
func (s Screens) rematch(r game.Record) {
	if day, ofDay := daily.DayOf(r); ofDay {
		s.showDay(day, daily.Starter(r))
		return
	}
	now := s.Now()
	app.Await(s.Env, func() game.Record { return host.Rematch(s.Store, r, rand.Uint64(), now) }, s.Open)
}
