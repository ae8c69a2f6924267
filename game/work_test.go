package game_test

import (
	"context"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"marbles/game"
)

// askThen asks a question, lets something happen while the answer is on its way, and reports whether
// the answer was delivered and whether the work was told to stop.
func askThen(meanwhile func(*rig)) (answered, stopped bool) {
	r := newRig(game.Record{Mode: game.Practice, Players: []game.Player{{Computer: "expert"}}})
	r.Send(do(leap))
	finish := make(chan struct{})
	game.Ask(r.Controller, func(ctx context.Context) int {
		<-finish
		stopped = ctx.Err() != nil
		return 42
	}, func(n int) { answered = n == 42 })
	meanwhile(r)
	close(finish)
	r.pump()
	return answered, stopped
}

func TestAnAnswerIsDroppedOnceTheGameHasMovedOn(t *testing.T) {
	for what, meanwhile := range map[string]func(*rig){
		"a win":                            func(r *rig) { r.Send(do(leap)) },
		"a step":                           func(r *rig) { r.Send(do(one)) },
		"a step that is undone again":      func(r *rig) { r.Send(do(one), game.Undo{}) },
		"a take-back":                      func(r *rig) { r.Send(game.TakeBack{}) },
		"a person taking over the seat":    func(r *rig) { r.Send(game.Reseat{Player: game.Player{Name: "Ann"}}) },
		"leaving the table, or a new game": func(r *rig) { r.Close() },
	} {
		answered, stopped := askThen(meanwhile)
		assert.False(t, answered, what)
		assert.True(t, stopped, what)
	}
}

func TestAnAnswerArrivesWhileTheGameStandsStill(t *testing.T) {
	answered, stopped := askThen(func(r *rig) {
		r.Send(do(lift), game.Undo{}, game.Commit{}, game.UseHelp{}, game.Pause{}, game.Resume{})
	})
	assert.True(t, answered)
	assert.False(t, stopped)
}

func TestAnAnswerIsDroppedIfTheGameMovesOnWhileItWaitsInTheQueue(t *testing.T) {
	r := newRig(game.Record{})
	answered := false
	game.Ask(r.Controller, func(context.Context) bool { return true }, func(bool) { answered = true })
	deliver := <-r.posted
	r.Send(do(leap))
	deliver()
	assert.False(t, answered)
}

func TestAPanicInBackgroundWorkIsReportedAndPlayGoesOn(t *testing.T) {
	r := newRig(game.Record{})
	game.Ask(r.Controller, func(context.Context) int { panic("out of marbles") }, func(int) { t.Error("there was an answer") })
	r.pump()
	require.Len(t, r.events, 1)
	require.IsType(t, game.Failed{}, r.events[0])
	fault := r.events[0].(game.Failed).Fault
	assert.Equal(t, "internal error: out of marbles", fault.Error())
	assert.Contains(t, string(fault.Stack), "work_test.go")
	assert.Equal(t, events{game.Staged{Motions: going(0, 1)}}, r.send(do(one)))
}
