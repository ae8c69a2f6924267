//go:build window

package window

import (
	"syscall"
	"testing"
	"time"

	"github.com/godbus/dbus/v5"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"marbles/game/store"
	"marbles/ui/internal/phone/phonetest"
)

// screenSaver stands in for the desktop's, and passes on whether it is held off.
type screenSaver chan bool

func (s screenSaver) Inhibit(string, string) (uint32, *dbus.Error) { s <- true; return 1, nil }
func (s screenSaver) UnInhibit(uint32) *dbus.Error                 { s <- false; return nil }

func (s screenSaver) heldOff(t *testing.T) bool {
	select {
	case held := <-s:
		return held
	case <-time.After(patience):
		require.FailNow(t, "the screen saver has heard nothing")
		return false
	}
}

func TestTheScreenSaverIsHeldOffWhilePhonesAreOn(t *testing.T) {
	t.Parallel()
	d, saver := newDesk(t, 1024, 640), make(screenSaver, 8)
	d.offer(saver, "org.freedesktop.ScreenSaver")
	p := d.openWithPhones(named(t, endgame, "Ann", "Ben"))
	assert.True(t, saver.heldOff(t))
	p.press("Switch phones off")
	assert.False(t, saver.heldOff(t))
}

func TestAnEveningOfPhonesThroughSilenceAChangeOfLanguageAndARestart(t *testing.T) {
	t.Parallel()
	d := newDesk(t, 1280, 800)
	p := d.openWithPhones(named(t, endgame, "Ann", "Ben"))
	link := d.scan()
	ann := d.browse(link).phone(smallPhone, "en")
	ann.tap("Ann")
	// This one keeps its connection and never answers, as with a flat battery.
	ben := phonetest.New(t, link)
	ben.Tap("sit-1")
	ann.tap("7")
	ann.tap("6 before the gate")
	ann.tap("Forward 4")
	ann.see("Now move another marble 3 forward.")

	p.key("ctrl+comma")
	p.press("Deutsch")
	p.press("English")
	p.press("Close")
	p.lying("the staged move stands", 0, 1)
	p.press("Options")
	p.press("Use phones")
	p.see("Joined, but away")
	time.Sleep(7 * time.Second)
	assert.Contains(t, p.look().Texts, "Joined", "her page answers by itself")
	ann.tap("Undo")
	ann.see("6 before the gate")
	p.see(link)
	p.press("Close")
	ann.tap("5")
	ann.tap("Goes in")
	ann.tap("End turn")
	p.see("The phone of Ben is away.")

	p.xdo("key ctrl+q")
	ann.see("The table has closed")
	p.stop(syscall.SIGTERM)

	saved := d.inPlay()
	require.Len(t, saved, 1)
	file, err := store.Encode(saved[0].Record)
	require.NoError(t, err)
	p = d.open(d.file(string(file)))
	ann = d.browse(d.scan()).phone(smallPhone, "en")
	ann.tap("Ann")
	ann.expect(`document.getElementById("code")`)
	p.see(evaluate[string](ann, `document.getElementById("code").textContent`))
	assert.Zero(t, evaluate[int](ann, `document.querySelectorAll(".card").length`))
	p.press("Allow")
	ann.expect(`document.querySelectorAll(".card").length === 2`)
}
