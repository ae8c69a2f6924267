package table

import (
	"slices"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"marbles/game"
	"marbles/game/race"
	"marbles/game/race/host"
	"marbles/ui/internal/app"
	"marbles/ui/internal/sound"
	"marbles/ui/internal/uitest"
	"marbles/ui/internal/words"
)

// onPhones is a table whose people all have their phones away.
func (b *bench) onPhones(players ...string) *host.Host {
	h := b.open(twoOut, uitest.Seat(players...)).game.Host
	for seat := range race.Seat(len(players)) {
		h.SetRemote(seat, true)
		h.SetAway(seat, true)
	}
	return h
}

func TestATurnWhosePhoneIsAwayCanBePlayedHereOrByAComputer(t *testing.T) {
	b := newBench(t, app.Settings{})
	h := b.onPhones("Ann", "Ben")
	b.Press("Play this turn here")
	assert.Empty(t, b.faces())
	b.See("Ann plays this turn at the computer.")
	b.lift()
	b.Drag(20, 30)
	b.Press("End turn")
	assert.Empty(t, b.faces())
	b.DoubleClick("Let a computer stand in")
	b.See("A computer is about to play for Ben.")
	b.pass("it is Ann's turn", func() bool { return h.Status().Played == 2 })
	assert.Empty(t, b.faces())
	b.See("The phone of Ann is away.")
}

func TestTheLogSaysWhosePhoneAHandOverHasEnded(t *testing.T) {
	b := newBench(t, app.Settings{})
	require.NoError(t, b.onPhones("Ann", "Ben").Reseat(1, game.Player{Name: "Zoe"}))
	b.See("Ben no longer plays on a phone.")
}

func TestTheComputerChimesOnceForEachTurnThatWaitsForAnAbsentPhone(t *testing.T) {
	b := newBench(t, app.Settings{})
	chimes := func() int {
		return len(slices.DeleteFunc(slices.Clone(b.Heard), func(c sound.Cue) bool { return c != sound.Chime }))
	}
	h := b.open(twoOut, uitest.Seat("Ann", "Ben")).game.Host
	h.SetRemote(0, true)
	h.SetRemote(1, true)
	h.SetAway(1, true)
	assert.Zero(t, chimes(), "it is not his turn")
	h.SetAway(0, true)
	b.Wait(time.Minute)
	b.See("The phone of Ann is away.")
	assert.Equal(t, 1, chimes())
	b.Press("Let a computer stand in")
	b.pass("it is Ben's turn", func() bool { return h.Status().Played == 1 })
	assert.Equal(t, 2, chimes())
}

func TestATurnGoesBackToItsPhoneWhenCancelledOrWhenThatIsBack(t *testing.T) {
	for name, call := range map[string]func(*bench){
		"behind the curtain": func(b *bench) { b.Press("Play this turn here"); b.Wait(time.Second) },
		"with the hand up":   func(b *bench) { b.Press("Play this turn here"); b.lift(); b.pick("7") },
		"a computer":         func(b *bench) { b.Press("Let a computer stand in"); b.Wait(3 * time.Second) },
	} {
		for says, end := range map[string]func(*bench, *host.Host){
			"The phone of Ann is away.":  func(b *bench, _ *host.Host) { b.Press("Wait for the phone") },
			"Ann is playing on a phone.": func(_ *bench, h *host.Host) { h.SetAway(0, false) },
		} {
			b := newBench(t, app.Settings{Table: app.TableSettings{Computers: app.Off}})
			h := b.onPhones("Ann", "Ben")
			call(b)
			end(b, h)
			b.Wait(time.Minute)
			b.Type(fyne.KeyReturn, fyne.KeySpace)
			assert.Empty(t, b.faces(), name)
			assert.Zero(t, h.Status().Played, name)
			b.See(says)
			b.See("Ann plays this turn on the phone after all.")
		}
	}
}

func TestWhatIsSaidOfAnAbsentPhoneFitsTheSmallestWindow(t *testing.T) {
	for _, language := range words.Languages() {
		b := &bench{Bench: uitest.Least(t, language, app.Settings{}), t: t}
		h := b.onPhones("Wilhelmina Hammond A", "Ben")
		b.Fits("away")
		require.NoError(t, h.CallSubstitute(host.ByComputer))
		b.Fits("standing in")
		h.Dismiss()
		require.NoError(t, h.CallSubstitute(host.AtScreen))
		b.Fits("the curtain")
		b.lift()
		b.Fits("the hand")
	}
}

func TestATakeBackNeedsTheAgreementOfAPhoneThatHasSeenItsCard(t *testing.T) {
	b := newBench(t, app.Settings{})
	h := b.open(twoOut, uitest.Seat("Ann", "Ben")).game.Host
	h.SetRemote(1, true)
	b.lift()
	b.Drag(20, 30)
	b.Press("End turn")
	b.Press("Take back")
	b.See("Ann asks to take a turn back. Waiting for Ben.")
	require.NoError(t, h.Act(1, host.Moment{}, host.Answer{To: host.TakingBack, Yes: true}))
	b.See("Ann took a turn back, with the table's agreement.")
	b.See("Pass to Ann")
	assert.Equal(t, "S,S,S,10,20/S,S,S,S,50", b.marbles())
}

func TestTheScreenIsBuiltAgainWithItsTurnAsItStood(t *testing.T) {
	b := newBench(t, app.Settings{})
	b.open(twoOut, uitest.Seat("Ann", "Ben"))
	b.lift()
	b.Drag(20, 30)
	b.Press("Hide")
	b.Screen().Reopen()
	assert.Equal(t, "S,S,S,10,30/S,S,S,S,50", b.marbles())
	assert.Len(t, b.faces(), 1)
	b.Press("End turn")
	b.See("Pass to Ben")
	b.Press("Leave")
	assert.False(t, b.Playing())
	assert.Len(t, b.saved()[0].Turns, 1)
}
