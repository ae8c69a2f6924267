package raceui

import (
	"context"

	"marbles/game"
	"marbles/game/race"
	"marbles/game/race/host"
	"marbles/ui/internal/app"
	"marbles/ui/internal/kit"
	"marbles/ui/internal/raceui/scene"
	"marbles/ui/internal/raceui/table"
	"marbles/ui/internal/words"
)

// quickReplay is the most turns that are replayed on the UI goroutine. They take a few milliseconds.
const quickReplay = 600

// Open continues a saved game, or shows the review of a finished one.
func (s Screens) Open(r game.Record) {
	r.Players = scene.Players(r.Players).Named()
	type replayed struct {
		session *race.Session
		err     error
	}
	replay := func(context.Context) (done replayed) {
		done.session, done.err = race.Replay(r)
		return done
	}
	show := func(done replayed) {
		switch {
		case done.err != nil:
			s.Home()
			s.Tell(words.L("This game cannot be opened"), words.Window().Problem(done.err))
		case done.session.State().Over():
			s.review(r, done.session)
		default:
			s.sit(r, done.session)
		}
	}
	if len(r.Turns) <= quickReplay {
		show(replay(context.Background()))
		return
	}
	ctx, cancel := context.WithCancel(context.Background())
	s.Show(func() kit.Screen { return kit.Screen{Content: kit.NewFelt(s.Env), Leave: cancel} })
	app.Go(ctx, s.Env, replay, show)
}

// playOn opens the table at a place in a finished game.
func (s Screens) playOn(played game.Record, turns int) {
	now := s.Now()
	s.await(func() (game.Record, *race.Session, error) { return host.Practise(played, turns, now) }, s.sit)
}

// await loads a game off the UI goroutine, or says why it cannot.
func (s Screens) await(load func() (game.Record, *race.Session, error), use func(game.Record, *race.Session)) {
	var (
		r       game.Record
		session *race.Session
	)
	app.Await(s.Env, func() (err error) {
		r, session, err = load()
		return err
	}, func(err error) {
		if err != nil {
			s.Tell(words.L("This game cannot be opened"), words.Window().Problem(err))
			return
		}
		r.Players = scene.Players(r.Players).Named()
		use(r, session)
	})
}

// sit gives a game its host, and shows the table.
func (s Screens) sit(r game.Record, session *race.Session) {
	s.Leave() // the game may be the one on screen, which saves as it is left
	g := table.Seat(s.Env, host.Open(session, r, s.GameClock(), s.Store))
	if s.Phones == nil {
		table.Show(s.Env, g, s.tableDoors())
	} else {
		s.Phones.Show(g, s.tableDoors())
	}
}

func (s Screens) tableDoors() table.Doors {
	return table.Doors{Home: s.Home, SetUp: s.SetUp, Rematch: s.rematch, Review: s.Open}
}
