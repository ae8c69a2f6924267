package phone

import (
	"context"
	"fmt"
	"image"
	"math"
	"net/netip"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
	"golang.org/x/time/rate"

	"marbles/game"
	"marbles/game/race"
	"marbles/game/race/host"
	"marbles/ui/internal/phone/phonetest"
)

var loopback = netip.MustParseAddrPort("127.0.0.1:0")

// sketch stands in for the window's painters. It lays every spot out on a ring.
type sketch struct{}

func dot() image.Image                    { return image.NewGray(image.Rect(0, 0, 1, 1)) }
func (sketch) Palette() Palette           { return Palette{"felt": {R: 0x16, G: 0x48, B: 0x2f}} }
func (sketch) Colours() []string          { return []string{"red", "blue"} }
func (sketch) Marbles() image.Image       { return dot() }
func (sketch) Card(race.Card) image.Image { return dot() }

func (sketch) Plan(board race.Board, _ race.Seat, _ []string) Plan {
	p := Plan{Middle: Point{200, 150}, Radius: 4, Plates: make([]Point, board.Seats()), Paint: dot}
	for spot := range board.Spots() {
		sin, cos := math.Sincos(2 * math.Pi * float64(spot) / float64(board.Spots()))
		p.Spots = append(p.Spots, Point{200 + 180*cos, 150 + 130*sin})
	}
	return p
}

// table is a Server and its game, on a goroutine that stands for the window's. Its timers ring when the test says.
type table struct {
	*Server
	t      testing.TB
	posted chan func()
	game   *race.Controller
	now    time.Duration
	timers []timer
	// begun counts the calls of Begin.
	begun int
}

type timer struct {
	due time.Duration
	ctx context.Context
	f   func()
}

// record is a game of some names; "Bob:easy" is a computer.
func record(t testing.TB, line string, seed uint64, names ...string) game.Record {
	setup, err := race.ParseSetup(line)
	require.NoError(t, err)
	players := make([]game.Player, len(names))
	for i, name := range names {
		players[i].Name, players[i].Computer, _ = strings.Cut(name, ":")
		players[i].Colour = fmt.Sprint("colour", i)
	}
	return race.NewRecord(setup, seed, players, time.Time{})
}

// open serves no game yet. Requests are not rationed, since a test is quicker than any thumb.
func open(t testing.TB, patience time.Duration) *table {
	at := &table{t: t, posted: make(chan func(), 4096)}
	ended := make(chan struct{})
	go func() {
		for {
			select {
			case f := <-at.posted:
				f()
			case <-ended:
				return
			}
		}
	}()
	listener, err := Listen(loopback)
	require.NoError(t, err)
	at.Server = serve(listener, Config{
		Clock: game.Clock{Post: func(f func()) { at.posted <- f }, After: func(ctx context.Context, d time.Duration, f func()) {
			at.timers = append(at.timers, timer{at.now + d, ctx, f})
		}},
		Art: sketch{}, Changed: func() {}, Begin: func() { at.begun++ },
		Fault: func(f *game.Fault) { t.Errorf("%s\n%s", f.Message, f.Stack) },
	}, patience)
	at.ration(rate.Inf)
	t.Cleanup(func() {
		at.do(func() {
			h := at.host
			if at.Close(); h != nil {
				h.Close()
			}
		})
		close(ended)
	})
	return at
}

func (at *table) ration(r rate.Limit) {
	at.gate.mu.Lock()
	defer at.gate.mu.Unlock()
	at.gate.rate = r
	clear(at.gate.visitors)
}

const twoOut = "marbles=S,S,S,10,20/S,S,S,25,50 turn=1 hand=A,7,9,10,K,JK"

func seated(t testing.TB, line string, names ...string) *table {
	at := open(t, phonetest.Patience)
	at.do(func() { at.start(record(t, line, 7, names...)) })
	return at
}

// start deals a game in place of the last, on the host's goroutine.
func (at *table) start(r game.Record) {
	at.attach(r)
	at.host.Deal(false)
}

// attach is start without the deal.
func (at *table) attach(r game.Record) {
	session, err := race.Replay(r)
	if err != nil {
		panic(err)
	}
	if old := at.host; old != nil {
		at.Detach()
		old.Close()
	}
	at.game = game.NewController(session, r, func() time.Time { return time.Time{} })
	at.Attach(host.New(at.game, at.Clock))
}

// do runs f on the host's goroutine, and waits for it.
func (at *table) do(f func()) {
	done := make(chan struct{})
	at.posted <- func() { defer close(done); f() }
	<-done
}

func read[T any](at *table, f func() T) (value T) {
	at.do(func() { value = f() })
	return value
}

func (at *table) status() host.Status {
	return read(at, func() host.Status { return at.host.Status() })
}

// saved is what a save would hold, and staged the turn in hand.
func (at *table) saved() game.Record { return read(at, func() game.Record { return at.game.Record() }) }
func (at *table) staged() []race.Step {
	return read(at, func() []race.Step { return at.game.Staged() })
}

// wait moves the clock on.
func (at *table) wait(d time.Duration) {
	at.do(func() {
		timers := at.timers
		at.now, at.timers = at.now+d, nil
		for _, one := range timers {
			if one.due > at.now {
				at.timers = append(at.timers, one)
			} else if one.ctx.Err() == nil {
				one.f()
			}
		}
	})
}

// until waits for something to hold on the host's goroutine.
func (at *table) until(holds func() bool) {
	at.t.Helper()
	for deadline := time.Now().Add(phonetest.Patience); !read(at, holds); time.Sleep(time.Millisecond) {
		require.True(at.t, time.Now().Before(deadline), "still waiting")
	}
}

func (at *table) visitor() *phonetest.Phone { return phonetest.New(at.t, at.Link()) }

// join has a new phone ask for a seat, and lets it in.
func (at *table) join(seat race.Seat) *phonetest.Phone { return at.letIn(at.visitor(), seat) }

func (at *table) letIn(p *phonetest.Phone, seat race.Seat) *phonetest.Phone {
	p.Tap(fmt.Sprint("ask-", seat))
	at.do(func() { at.Allow(at.requests[len(at.requests)-1]) })
	p.Until(func(v phonetest.View) bool { return v.Code() == "" })
	p.Heard()
	return p
}

// handOf is a seat's cards as View.Hand names them, sorted.
func handOf(state race.State, seat race.Seat) []string {
	var hand []string
	for _, c := range state.View(seat).Hand.Cards() {
		hand = append(hand, fmt.Sprintf("%d", c))
	}
	return slices.Sorted(slices.Values(hand))
}

// caughtUp waits until a phone's stream has brought the view as it now stands.
func caughtUp(p *phonetest.Phone) phonetest.View {
	now := p.Load()
	return p.Until(func(v phonetest.View) bool { return v == now })
}

// unharmed returns a check that the game and its save are still as they are now.
func (at *table) unharmed() (check func()) {
	saved, staged := at.saved(), at.staged()
	return func() {
		at.t.Helper()
		require.Equal(at.t, saved, at.saved())
		require.Equal(at.t, staged, at.staged())
	}
}
