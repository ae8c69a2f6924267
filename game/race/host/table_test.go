package host

import (
	"context"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"marbles/game"
	"marbles/game/race"
	"marbles/game/race/bot"
)

// table is a Host with a clock and a queue that the test controls.
type table struct {
	*Host
	t       require.TestingT
	posted  chan func()
	timers  []timer
	changes []Change
	faults  int
}

type timer struct {
	ctx  context.Context
	wait time.Duration
	f    func()
}

// seats makes players of names; "Bob:easy" is a computer.
func seats(names ...string) []game.Player {
	players := make([]game.Player, len(names))
	for i, name := range names {
		players[i].Name, players[i].Computer, _ = strings.Cut(name, ":")
	}
	return players
}

func record(t require.TestingT, line string, seed uint64, names ...string) game.Record {
	setup, err := race.ParseSetup(line)
	require.NoError(t, err)
	return race.NewRecord(setup, seed, seats(names...), time.Time{})
}

// undealt hosts a record.
func undealt(t require.TestingT, r game.Record) *table {
	session, err := race.Replay(r)
	require.NoError(t, err)
	at := &table{t: t, posted: make(chan func(), 1000)}
	post := func(f func()) { at.posted <- f }
	at.Host = New(game.NewController(session, r, func() time.Time { return time.Time{} }), game.Clock{
		Post:  post,
		After: func(ctx context.Context, d time.Duration, f func()) { at.timers = append(at.timers, timer{ctx, d, f}) },
	})
	at.report = func(*game.Fault) { at.faults++ }
	at.Subscribe(func(c Change) { at.changes = append(at.changes, c) })
	return at
}

func sit(t *testing.T, line string, names ...string) *table {
	at := undealt(t, record(t, line, 7, names...))
	t.Cleanup(at.Close)
	at.Deal(false)
	return at
}

// reopen is the same game after leaving and continuing.
func (at *table) reopen(openHands bool) *table {
	at.Close()
	again := undealt(at.t, at.game.Record())
	again.Deal(openHands)
	return again
}

// until runs timers, and then what workers post, until something holds.
func (at *table) until(done func() bool) {
	for !done() {
		if len(at.timers) == 0 {
			at.takePost()
			continue
		}
		next := at.timers[0]
		if at.timers = at.timers[1:]; next.ctx.Err() == nil {
			next.f()
		}
	}
}

func (at *table) takePost() {
	select {
	case f := <-at.posted:
		f()
	case <-time.After(time.Minute):
		require.Fail(at.t, "the table has stalled")
	}
}

func (at *table) untilAPersonIsNeeded() { at.until(func() bool { return at.waiting != Computer }) }

func (at *table) act(seat race.Seat, a Action) error { return at.Act(seat, at.Look(seat).Moment, a) }

// play has the person to play make a whole turn as the easy player would.
func (at *table) play() {
	v := at.Look(at.toPlay())
	steps, err := bot.Choose(context.Background(), bot.Easy, at.turnStart().View(v.Seat), 1)
	require.NoError(at.t, err)
	require.NoError(at.t, at.Act(v.Seat, v.Moment, Stage{Steps: steps, Afresh: true, End: true}))
}

// kinds lists the log, with "turn" for each turn.
func (at *table) kinds() []game.NoteKind {
	var kinds []game.NoteKind
	for i := range at.Log().Len() {
		kinds = append(kinds, at.Log().Entry(i).Note.Kind)
		if kinds[i] == "" {
			kinds[i] = "turn"
		}
	}
	return kinds
}
