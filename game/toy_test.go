package game_test

import (
	"errors"
	"fmt"
	"strconv"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
	"go.uber.org/goleak"

	"marbles/game"
)

func TestMain(m *testing.M) { goleak.VerifyTestMain(m) }

// walk is the smallest game that uses all of the engine: one marble walks from spot 0 to spot 10,
// and a turn may not end on spot 5.
type walk struct {
	at, turns int
	lifted    bool
}

type stride string

const (
	lift  stride = "lift"  // Held
	one   stride = "1"     // Open
	two   stride = "2"     // Open
	fresh stride = "fresh" // Open, goes one spot, and begins a turn
	leap  stride = "leap"  // Final, and goes five spots
)

var (
	errTooFar = errors.New("too far")
	errOnFive = errors.New("a turn cannot end on five")
)

func (s stride) String() string { return string(s) }

func parseStride(text string) (stride, error) {
	if s := stride(text); s == lift || s == fresh || s == leap {
		return s, nil
	}
	_, err := strconv.Atoi(text)
	return stride(text), err
}

func (w walk) Apply(s stride) (game.Outcome[walk], error) {
	out := game.Outcome[walk]{State: w, NewTurn: s == fresh}
	switch s {
	case lift:
		out.State.lifted, out.Effect = true, game.Held
		return out, nil
	case leap:
		out.State.at, out.State.turns, out.Effect = w.at+5, w.turns+1, game.Final
	case two:
		out.State.at += 2
	default:
		out.State.at++
	}
	if out.State.at > 10 {
		return game.Outcome[walk]{}, errTooFar
	}
	out.Motions = going(w.at, out.State.at)
	return out, nil
}

func (w walk) EndTurn() (walk, error) {
	if w.at == 5 {
		return walk{}, errOnFive
	}
	w.turns++
	return w, nil
}

func (w walk) Over() bool { return w.at == 10 }

// going is the motions of the marble from each spot to the next.
func going(spots ...int) []game.Motion {
	var motions []game.Motion
	for i := 1; i < len(spots); i++ {
		motions = append(motions, game.Motion{Path: []game.Spot{game.Spot(spots[i-1]), game.Spot(spots[i])}})
	}
	return motions
}

func staged(t *testing.T, s *game.Session[walk, stride], steps ...stride) *game.Session[walk, stride] {
	t.Helper()
	for _, step := range steps {
		_, err := s.Stage(step)
		require.NoError(t, err)
	}
	return s
}

func newWalk() *game.Session[walk, stride] { return game.NewSession(walk{}) }

func do(s stride) game.Command { return game.Stage[stride]{Step: s} }

// rig is a Controller with a clock that the test moves.
type rig struct {
	*game.Controller[walk, stride]
	now    time.Time
	events []game.Event
}

func newRig(record game.Record) *rig {
	r := &rig{now: time.Unix(1e9, 0)}
	r.Controller = game.NewController(newWalk(), record, func() time.Time { return r.now })
	r.Bus().Subscribe(func(e game.Event) { r.events = append(r.events, e) })
	return r
}

func (r *rig) wait(d time.Duration) { r.now = r.now.Add(d) }

// send returns the events that commands cause.
func (r *rig) send(commands ...game.Command) []game.Event {
	r.events = nil
	r.Send(commands...)
	return r.events
}

func name(e game.Event) string { return fmt.Sprintf("%T", e)[len("game."):] }

// on subscribes to one type of event.
func on[E game.Event](b *game.Bus, handle func(E)) {
	b.Subscribe(func(e game.Event) {
		if e, ok := e.(E); ok {
			handle(e)
		}
	})
}
