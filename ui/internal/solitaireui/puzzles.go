package solitaireui

import (
	"time"

	"marbles/game"
	"marbles/game/solitaire"
	"marbles/game/solitaire/puzzle"
	"marbles/ui/internal/app"
	"marbles/ui/internal/roster"
	"marbles/ui/internal/solitaireui/daily"
	"marbles/ui/internal/solitaireui/play"
	"marbles/ui/internal/solitaireui/puzzles"
	"marbles/ui/internal/solitaireui/rescue"
	"marbles/ui/internal/solitaireui/workshop"
)

// solve starts a puzzle that shows no par.
func (s Screens) solve(p solitaire.Puzzle) { s.start(solitaire.Setup{Puzzle: p}, game.Classic) }

func (s Screens) collection(c puzzle.Collection, from string) {
	puzzles.Collection(s.Env, c, from, puzzles.Doors{Back: s.Home, Rules: s.Rules, Play: func(setup solitaire.Setup) {
		s.comingBackTo(func() { s.collection(c, setup.Name) }).start(setup, game.Classic)
	}})
}

func (s Screens) calendar(day time.Time) {
	daily.Show(s.Env, day, daily.Doors{Back: s.Home, Rules: s.Rules, Play: func(p solitaire.Puzzle) {
		day, _ := puzzle.DayOf(p.Name)
		s.comingBackTo(func() { s.calendar(day) }).solve(p)
	}})
}

func (s Screens) today() {
	now := s.Now()
	app.Await(s.Env, func() solitaire.Puzzle { return puzzle.Daily(now).Puzzle }, s.solve)
}

// Rated deals the player's next rated puzzle, or goes on with it if they have begun it.
func (s Screens) Rated() {
	person := roster.Player(s.Env).ID
	type dealt struct {
		setup solitaire.Setup
		begun game.Record
		found bool
	}
	app.Await(s.Env, func() (d dealt) {
		d.setup.Puzzle = s.Store.Book().Career(person).Next(person).Puzzle
		d.begun, d.found = s.Store.Unfinished(person, d.setup)
		return d
	}, func(d dealt) {
		if !d.found {
			d.begun = play.NewRecord(s.Env, d.setup, game.Classic)
		}
		s.Open(d.begun)
	})
}

func (s Screens) rescue() {
	rescue.Show(s.Env, rescue.Doors{Back: s.Home, Rules: s.Rules, PlayOn: func(setup solitaire.Setup, jumps ...solitaire.Jump) {
		s.start(setup, game.Practice, jumps...)
	}})
}

// next is the way to the puzzle after one, or nil. A challenge keeps its terms.
func (s Screens) next(played solitaire.Setup, mode game.Mode) func() {
	switch c, i, listed := puzzle.Find(played.Puzzle); {
	case listed && i+1 < len(c.Puzzles):
		setup := c.Setup(i + 1)
		if mode == solitaire.Timed || mode == solitaire.CountMoves {
			setup.Chains = played.Chains
		}
		return func() { s.start(setup, mode) }
	case puzzle.KindOf(played.Name) == puzzle.RatedKind:
		return s.Rated
	case puzzle.KindOf(played.Name) == puzzle.FreshKind:
		return func() {
			puzzles.Another(s.Env, played.Puzzle, func(p solitaire.Puzzle) { s.start(solitaire.Setup{Puzzle: p, Chains: played.Chains}, mode) })
		}
	}
	return nil
}

// Shared shows a puzzle that someone has shared.
func (s Screens) Shared(p solitaire.Puzzle) { s.workshop().Shared(p) }

func (s Screens) workshop() workshop.Screens {
	return workshop.Screens{Env: s.Env, Doors: workshop.Doors{
		Back: s.Home, Rules: s.Rules,
		SaveText: func(title, text string) {
			s.SaveFile(title, "puzzle", ".txt", func() ([]byte, error) { return []byte(text), nil })
		},
		Play: func(setup solitaire.Setup, back func()) { s.comingBackTo(back).start(setup, game.Classic) },
	}}
}
