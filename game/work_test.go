package game_test

import (
	"context"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"marbles/game"
)

func TestAResultIsDroppedIfItsContextEndsWhileItWaitsInTheQueue(t *testing.T) {
	for ends, want := range map[bool]int{false: 42, true: 0} {
		ctx, cancel := context.WithCancel(t.Context())
		posted, got := make(chan func()), 0
		game.Go(ctx, func(f func()) { posted <- f }, func(context.Context) int { return 42 }, func(n int) { got = n }, nil)
		deliver := <-posted
		if ends {
			cancel()
		}
		deliver()
		cancel()
		assert.Equal(t, want, got)
	}
}

func TestAPanicInBackgroundWorkIsReported(t *testing.T) {
	var fault *game.Fault
	posted := make(chan func())
	game.Go(t.Context(), func(f func()) { posted <- f }, func(context.Context) int { panic("out of marbles") },
		func(int) { t.Error("there was a result") }, func(f *game.Fault) { fault = f })
	(<-posted)()
	require.EqualError(t, fault, "internal error: out of marbles")
	assert.Contains(t, string(fault.Stack), "work_test.go")
}
