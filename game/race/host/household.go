package host

import (
	"cmp"
	"context"
	"time"

	"marbles/game"
	"marbles/game/race"
	"marbles/game/score"
)

// Store is where a household keeps its games and people. A store.Store is one.
type Store interface {
	Autosave(r game.Record, over bool)
	Book() score.Book
	Begun(series game.ID) (game.Record, bool)
	People() score.People
	Seat(person game.ID) (game.Player, bool)
	SetWishes(game.Player)
	LogFault(*game.Fault)
}

// Open is New for a game that a household keeps: it is saved as it goes, its players' wishes are remembered,
// and the Status has the score of its series.
func Open(session *race.Session, r game.Record, clock game.Clock, s Store) *Host {
	c := game.NewController(session, r, clock.Now)
	autosave := game.Keep(c, clock, "", s.Autosave) // first, so that the store has an ending before the score is read
	h := New(c, clock)
	h.store, h.autosave, h.report = s, autosave, s.LogFault
	h.readSeries()
	return h
}

// Record is the whole game, to hand on to a file, a review or a rematch.
func (h *Host) Record() game.Record { return h.game.Record() }

// SaveClock saves the game now, if it is kept and its clock is running.
func (h *Host) SaveClock() {
	if h.store != nil {
		h.autosave.SaveClock()
	}
}

func (h *Host) readSeries() {
	if h.store == nil || !score.InSeries(h.record) {
		return
	}
	h.stopReading()
	ctx, stop := context.WithCancel(context.Background())
	r, s, sides := h.record, h.store, len(h.turnStart().Table().Teams.Groups(len(h.record.Players)))
	h.stopReading, h.series = stop, score.SeriesScore{Series: r.Series}
	game.Go(ctx, h.clock.Post, func(context.Context) score.SeriesScore { return s.Book().League().ScoreOf(r, sides) },
		func(now score.SeriesScore) { h.series = now; h.publish() }, h.report)
}

// rememberWishes keeps those that a person has changed in their seat.
func (h *Host) rememberWishes(now game.Player) {
	if h.store != nil {
		person, _ := h.store.Seat(now.Person)
		person.Colour, person.AutoDiscard, person.AutoEnd = cmp.Or(person.Colour, now.Colour), now.AutoDiscard, now.AutoEnd
		h.store.SetWishes(person)
	}
}

// Rematch is the next game of a finished one's players, under the rules that it began with. It carries their
// series on, with the game of it that was begun if there is one. After a series that is over, it begins
// another as long. It waits for the store.
func Rematch(s Store, r game.Record, seed uint64, now time.Time) game.Record {
	setup, _ := race.ParseSetup(r.Setup) // the game has been replayed from it
	if setup.Position != nil {
		setup.Position, setup.First = nil, race.ByHighCard
	}
	next := race.NewRecord(setup, seed, s.People().Reseat(r.Players), now)
	if next.NoHints = r.NoHints; !score.InSeries(r) {
		return next
	}
	if next.Series = r.Series; !s.Book().League().GoesOn(r) {
		next.Series.ID = game.NewID()
	}
	if begun, found := s.Begun(next.Series.ID); found {
		return begun
	}
	return next
}
