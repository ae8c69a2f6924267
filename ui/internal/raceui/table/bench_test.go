package table

import (
	"slices"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"github.com/stretchr/testify/require"

	"marbles/game"
	"marbles/game/race"
	"marbles/game/race/host"
	"marbles/ui/internal/app"
	"marbles/ui/internal/kit"
	"marbles/ui/internal/raceui/scene"
	"marbles/ui/internal/uitest"
	"marbles/ui/internal/words"
)

// bench is a window with a table in it.
type bench struct {
	*uitest.Bench
	t testing.TB
	// game is that of the last table, which the screen itself does not hold.
	game *race.Session
}

func newBench(t testing.TB, settings app.Settings) *bench {
	return &bench{Bench: uitest.New(t, settings), t: t}
}

// doors lead to pages that only say what they are.
func (b *bench) doors() Doors {
	page := func(name string) func() {
		return func() { b.Show(func() kit.Screen { return kit.Screen{Content: kit.Body(name)} }) }
	}
	return Doors{Home: page("front page"), SetUp: page("set-up page"), Rematch: func(game.Record) { page("rematch")() }}
}

func (b *bench) resume(r game.Record) *table {
	b.t.Helper()
	r.Players = scene.Players(r.Players).Named()
	session, err := race.Replay(r)
	require.NoError(b.t, err)
	b.Leave()
	b.game = session
	Show(b.Env, Seat(b.Env, host.Open(session, r, b.GameClock(), b.Store)), b.doors())
	return b.table()
}

// open shows a game from a set-up or a position line.
func (b *bench) open(line string, ps scene.Players) *table {
	b.t.Helper()
	setup, err := race.ParseSetup(line)
	require.NoError(b.t, err)
	b.resume(race.NewRecord(setup, 7, ps, b.Now()))
	return b.table()
}

func (b *bench) table() *table {
	return b.Screen().Content.(*fyne.Container).Layout.(*table)
}

func (b *bench) lift() {
	b.t.Helper()
	b.Wait(kit.DoubleTime)
	b.Press(words.L("Show my cards"))
	b.Wait(kit.DoubleTime)
}

// pick clicks the first card of a rank.
func (b *bench) pick(rank string) {
	b.t.Helper()
	b.LayOut()
	h := b.table().hand
	place := slices.IndexFunc(h.cards, func(v *cardView) bool { return v.Label() == rank })
	require.GreaterOrEqual(b.t, place, 0, "the hand shows no %s", rank)
	h.MouseDown(&desktop.MouseEvent{PointEvent: fyne.PointEvent{Position: h.at(place)}, Button: desktop.MouseButtonPrimary})
}

// faces lists the cards that have a widget anywhere in the window, hidden or not.
func (b *bench) faces() []race.Card {
	var cards []race.Card
	for _, seen := range uitest.Tree(b.Window.Canvas()) {
		if v, ok := seen.Object.(*cardView); ok && v.card != race.NoCard {
			cards = append(cards, v.card)
		}
	}
	return cards
}

// marbles is the game's position, once it is known that the board shows the same.
func (b *bench) marbles() string {
	b.t.Helper()
	table := b.table().status
	require.Equal(b.t, table.Spots(), b.table().scene.Board.Spots())
	return table.Board.Format(table.Marbles)
}

// pass lets the clock run until something holds.
func (b *bench) pass(what string, done func() bool) {
	b.t.Helper()
	b.Until(what, func() bool {
		if !done() {
			b.Wait(100 * time.Millisecond)
		}
		return done()
	})
}

func (b *bench) saved() []game.Record {
	var records []game.Record
	for _, s := range b.Store.Continue() {
		records = append(records, s.Record)
	}
	return records
}

// raised lists the cards that stand out of the hand.
func (b *bench) raised() (ranks []string) {
	for _, c := range b.table().hand.cards {
		if c.raised {
			ranks = append(ranks, c.Label())
		}
	}
	return ranks
}
