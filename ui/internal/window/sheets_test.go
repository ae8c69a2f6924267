//go:build window

package window

import (
	"slices"
	"syscall"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"marbles/game/store"
)

// rests waits for two seconds in which the program does next to nothing. A cursor left blinking outlasts the wait.
func (p *player) rests(when string) {
	p.t.Helper()
	p.until("the window is idle "+when, func() bool {
		before := p.hundredths()
		time.Sleep(2 * time.Second)
		return p.hundredths()-before < 8
	})
}

func TestTheWindowIsIdleOnceATextFieldHasGone(t *testing.T) {
	t.Parallel()
	p := newDesk(t, 1280, 800).open("")
	for range 3 {
		p.key("ctrl+o")
		p.see("Open a game")
		p.key("Escape")
	}
	p.rests("after the Open sheet")

	p.key("ctrl+2")
	p.see("Players")
	things := slices.DeleteFunc(p.look().Things, func(t thing) bool { return t.Label != "Juniper" })
	require.Len(t, things, 1, "the last seat's name")
	p.clickAt(things[0].At)
	p.press("2")
	p.rests("after a seat has gone")
}

func TestAClickOnADefaultNameSelectsItAndEnterStartsTheContest(t *testing.T) {
	t.Parallel()
	p := newDesk(t, 1280, 800).open("")
	p.key("ctrl+1")
	p.press("Contest…")
	p.see("Start the contest")
	p.xdo("type Ann")
	p.press("Player 2")
	p.xdo("type Bo")
	p.key("Return")
	p.see("Pass to Ann")
	p.stop(syscall.SIGTERM)
	assert.Equal(t, []string{"Ann", "Bo"}, p.inPlay()[0].Contest.Names())
}

func TestACrashRefundsNextToNothingOfATimedGame(t *testing.T) {
	t.Parallel()
	p := newDesk(t, 1280, 800).open("")
	p.key("ctrl+1")
	p.press("Timed")
	p.press("Start")
	p.drag(4, 16)
	p.until("the running clock is on disk", func() bool {
		return slices.ContainsFunc(p.inPlay(), func(s store.Saved) bool { return s.Record.Elapsed() > 5*time.Second })
	})
	p.stop(syscall.SIGKILL)
	p = p.open("")
	p.press("Continue")
	p.key("ctrl+s")
	p.see("Count this game as helped?")
}
