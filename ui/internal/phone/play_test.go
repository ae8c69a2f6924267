package phone

import (
	"fmt"
	"net/http"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"marbles/game"
	"marbles/game/race"
	"marbles/game/race/host"
	"marbles/ui/internal/phone/phonetest"
)

func TestASplitIsACardAMarbleADestinationAndTheRest(t *testing.T) {
	at := seated(t, twoOut, "Ann", "Ben")
	ann, ben := at.join(0), at.join(1)
	assert.True(t, caughtUp(ben).Says("Ann is playing"))
	ben.Heard()

	ann.Tap("card-1", "lift-1")
	assert.True(t, ann.See("How far does this marble go?").Says("Captures Ben"))
	ann.Tap("undo")
	assert.True(t, ann.Load().Offers("lift-0"), "the marble is put back, and the card is kept")
	caughtUp(ben)
	assert.Len(t, ben.Heard(), 1, "nothing has been sent to another phone")

	ann.Tap("lift-1", "move-1b-25")
	ann.See("Now move another marble 2 forward.")
	ann.Tap("move-1a-12")
	ann.See("Captures Ben. End the turn, or undo.")
	ann.Tap("undo", "move-1a-12", "end")
	assert.True(t, ben.See("Your turn").Says("Ann played a 7: forward 5, forward 2. Ben was sent back to start."))
	assert.Len(t, ben.Load().Hand(), 6)
}

func TestATwoOffersBothTheCaptureAndTheSwap(t *testing.T) {
	at := seated(t, "marbles=S,S,S,S,20/S,S,S,S,22 turn=1 hand=2 two=swap", "Ann", "Ben")
	ann := at.join(0)
	ann.Tap("card-0")
	assert.True(t, ann.See("Swap with Ben").Says("Captures Ben"))
	ann.Tap("move-1a=22", "end")
	now := at.status()
	assert.Equal(t, "S,S,S,S,22/S,S,S,S,20", now.Board.Format(now.Marbles))
}

const nothingOut = "marbles=S,S,S,S,S/S,S,S,S,S turn=1 hand=3,4,5,6,8,9"

func TestATurnWithNoPlayIsOneTap(t *testing.T) {
	at := seated(t, nothingOut, "Ann", "Ben")
	ann := at.join(0)
	assert.True(t, ann.See("You need an ace").Says("Shall the table discard for you"))
	assert.Regexp(t, `^Discard the \d$`, ann.Load().Button("end")[0])
	ann.Tap("end")
	assert.Equal(t, 1, at.status().Played)
}

func TestSomeoneAlonePlaysThroughForcedDiscardsWithOneTap(t *testing.T) {
	at := seated(t, nothingOut, "Ann", "Ben:easy")
	ann := at.join(0)
	assert.Equal(t, []string{"Discard until I can play"}, ann.Load().Button("play-on"))
	ann.Tap("play-on")
	assert.True(t, at.status().PlayingOn)
}

// answer is the action of a button that answers a question about the first seat.
func answer(name string, to host.Topic) string {
	return fmt.Sprintf("%s-%d-0", name, to)
}

func TestAnotherCardCanBeDiscardedAndTheTableAskedToDoSo(t *testing.T) {
	at := seated(t, nothingOut, "Ann", "Ben")
	ann := at.join(0)
	ann.Tap("card-4", "undo")
	assert.Empty(t, at.staged())
	ann.Tap("card-4", answer("yes", host.Discards))
	assert.EqualValues(t, 8, at.status().Top.Rank())
	assert.True(t, at.status().Players[0].AutoDiscard)
	ann.Tap("auto-discard-false")
	assert.False(t, at.status().Players[0].AutoDiscard)
}

func TestAnyPhoneMayAnswerAboutMercy(t *testing.T) {
	at := seated(t, nothingOut+" discards=5,0", "Ann", "Ben")
	ann, ben := at.join(0), at.join(1)
	asked := ann.See("Ann is stuck in start.")
	assert.True(t, asked.Offers("end"), "the question holds nobody up")
	ben.Tap(answer("yes", host.Mercy))
	ann.See("Out (mercy)")
	assert.Equal(t, http.StatusConflict, ann.Post(answer("no", host.Mercy), asked).Status)
	assert.EqualValues(t, 3, at.status().Rules.Mercy)
}

func TestAnAnswerOrAWishIsTakenThoughTheGameHasMovedOn(t *testing.T) {
	at := seated(t, nothingOut+" discards=5,0", "Ann", "Ben")
	ann, ben := at.join(0), at.join(1)
	old := ben.Load()
	ann.Tap("end")
	for _, action := range []string{answer("yes", host.Mercy), "auto-end-true"} {
		assert.Equal(t, http.StatusNoContent, ben.Post(action, old).Status, action)
		assert.Equal(t, http.StatusConflict, ben.Post(action, old).Status, "%s counts once", action)
	}
	assert.EqualValues(t, 3, at.status().Rules.Mercy)
	assert.True(t, at.status().Players[1].AutoEnd)
	at.do(func() { at.start(record(t, nothingOut, 8, "Ann", "Ben")) })
	assert.Equal(t, http.StatusConflict, ben.Post("auto-end-true", old).Status, "it was meant for another game")
}

func TestAPhoneIsNotAskedTheBigScreensQuestion(t *testing.T) {
	at := seated(t, nothingOut, "Ann", "Ben")
	ben := at.join(1)
	at.do(at.host.Lift)
	require.Equal(t, host.Discards, at.status().Question.Topic)
	assert.False(t, ben.Load().Says("Shall the table"), "it would tell that Ann has no play")
}

func TestSuggestionsFollowTheTablesChoice(t *testing.T) {
	at := seated(t, twoOut, "Ann", "Ben")
	ann := at.join(0)
	ann.Tap("suggest")
	ann.Until(func(v phonetest.View) bool { return v.Offers("end") && v.Says("This ") })
	at.do(func() { at.host.AllowHints(false) })
	assert.False(t, caughtUp(ann).Offers("suggest"))
}

func TestATurnIsTakenBackFreelyUntilTheNextCardIsSeenAndThenByAgreement(t *testing.T) {
	at := seated(t, twoOut, "Ann", "Ben")
	ann := at.join(0)
	ann.Tap("card-3", "move-1b-30", "end", "take-back")
	assert.Zero(t, at.status().Played)
	ben := at.join(1)
	ann.Tap("card-3", "move-1b-30", "end", "take-back")
	assert.False(t, ann.See("Waiting for Ben.").Offers("take-back"))
	assert.Equal(t, 1, at.status().Played)
	ben.Tap("card-0", answer("yes", host.TakingBack))
	assert.Zero(t, at.status().Played)
}

func TestADoubledOrLateTapChangesNothing(t *testing.T) {
	at := seated(t, twoOut, "Ann", "Ben")
	ann := at.join(0)
	var stale [][2]string
	for _, action := range []string{"card-1", "lift-1", "undo", "lift-1", "move-1b-25", "move-1a-12", "undo", "move-1a-12", "end"} {
		on := ann.Load()
		require.Equal(t, http.StatusNoContent, ann.Post(action, on).Status, action)
		stale = append(stale, [2]string{action, string(on)})
		unharmed, shown := at.unharmed(), ann.Load()
		for _, tap := range stale {
			late := ann.Post(tap[0], phonetest.View(tap[1]))
			assert.Equal(t, http.StatusConflict, late.Status)
			assert.Equal(t, "That tap came too late: the game has moved on.\n", late.Body)
		}
		unharmed()
		assert.Equal(t, shown, ann.Load())
	}
}

func TestPhonesFollowTheirPlayersIntoARematch(t *testing.T) {
	const nearlyWon = "marbles=3,E2,E3,E4,E5/S,S,S,S,S turn=1 hand=A"
	at := seated(t, nearlyWon, "Ann", "Ben")
	ann, ben := at.join(0), at.join(1)
	first := ann.Load()
	ann.Tap("card-0")
	moves := slices.DeleteFunc(ann.Load().Actions(), func(d string) bool { return !strings.HasPrefix(d, "move-") })
	ann.Tap(moves[0], "end")
	ann.See("Ann wins!")
	over := ben.See("Ann wins!")
	at.do(func() { at.Rematch = func() { at.start(record(t, nearlyWon, 8, "Ann", "Ben")) } })
	ann.Tap("rematch")
	defer at.unharmed()()
	assert.Equal(t, http.StatusConflict, ben.Post("rematch", over).Status, "one rematch is enough")
	assert.Equal(t, http.StatusConflict, ann.Post("card-0", first).Status, "the same moment of another game")
	ann.See("Your turn")

	swapped := seated(t, twoOut, "Ann", "Ben")
	ann, ben = swapped.join(0), swapped.join(1)
	swapped.do(func() { swapped.start(record(t, twoOut, 8, "Ben", "Ann:easy")) })
	ben.See("Your turn")
	assert.Empty(t, ann.See("That seat has gone to another player.").Hand())
}

func TestASeatThatChangesHandsLeavesItsPhoneEvenWithAFullLog(t *testing.T) {
	at, r := open(t, phonetest.Patience), record(t, twoOut, 7, "Ann", "Ben")
	r.Notes = slices.Repeat([]game.Note{{Kind: host.HintsSwitched, Now: host.On}}, 2000)
	at.do(func() { at.start(r) })
	ann, ben := at.join(0), at.join(1)
	at.do(func() {
		assert.NoError(t, at.host.Rename(0, "", "Annie"))
		assert.NoError(t, at.host.Reseat(1, game.Player{Name: "Cy"}))
	})
	assert.Len(t, ann.See("Ann is now called Annie.").Hand(), 6)
	assert.Empty(t, ben.See("That seat has gone to another player.").Hand())
	at.do(func() { assert.NoError(t, at.host.Reseat(0, game.Player{Name: "Annie", Computer: "easy"})) })
	assert.Empty(t, ann.See("Who are you?").Hand())
	assert.Equal(t, [race.MaxSeats]bool{}, at.status().Remote)
}

func TestSilenceCountsAsAwayAtAnyPointOfATurn(t *testing.T) {
	at := seated(t, twoOut, "Ann", "Ben")
	ann := at.join(0)
	away := func() bool { return at.status().Away[0] }
	ann.Tap("card-3")
	at.wait(silence - time.Second)
	ann.Answer()
	at.wait(silence - time.Second)
	assert.False(t, away())
	at.wait(time.Second)
	assert.True(t, away(), "an open connection is not enough")
	ann.Answer()
	assert.False(t, away())

	ann.HangUp()
	at.until(func() bool { return len(at.streams) == 0 })
	assert.False(t, away(), "it may be reloading")
	at.wait(grace)
	assert.True(t, away())
	at.do(func() { at.start(record(t, twoOut, 8, "Ann", "Ben")) })
	assert.True(t, away(), "a rematch does not wake it")
	assert.Len(t, ann.Listen().Hand(), 6)
	assert.False(t, away())
}

func TestTheGatheringEndsOnlyWithTheLastSeatOrWhenAPhoneSaysSo(t *testing.T) {
	at := seated(t, "marbles=S,S,S,10,20/S,S,S,25,50/S,S,S,S,S/S,S,S,S,S turn=1 hand=10", "Ann", "Ben", "Cy:easy", "Di")
	begun := func() int { return read(at, func() int { return at.begun }) }
	at.do(func() { at.Gather(true) })
	ann := at.join(0)
	ann.Tap("card-0", "move-1b-30", "end")
	ann.See("Not on a phone yet: Ben and Di.")
	assert.Zero(t, begun(), "playing closes no sheet")
	ann.Tap("begin")
	assert.Equal(t, 1, begun())
	at.do(func() { at.Gather(true) })
	at.join(1)
	assert.Equal(t, 1, begun())
	at.join(3)
	assert.Equal(t, 2, begun())
}

func TestAPhoneWaitsForATableAndSpeaksItsOwnLanguage(t *testing.T) {
	at := open(t, phonetest.Patience)
	german, other := at.visitor(), at.visitor()
	german.Header.Set("Accept-Language", "sv, en;q=0.5, de-AT;q=0.8")
	other.Header.Set("Accept-Language", "ja")
	assert.True(t, german.Listen().Says("Noch kein Tisch"))
	assert.Contains(t, german.Get("").Body, `<html lang="de">`)
	at.do(func() { at.start(record(t, twoOut, 7, "Ann", "Ben")) })
	german.See("Wer bist du?")
	assert.True(t, other.Load().Says("Who are you?"))
}
