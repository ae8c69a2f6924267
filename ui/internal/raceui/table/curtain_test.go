package table

import (
	"fmt"
	"regexp"
	"slices"
	"testing"

	"fyne.io/fyne/v2"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"marbles/game"
	"marbles/game/race"
	"marbles/game/race/bot"
	"marbles/game/race/host"
	"marbles/ui/internal/app"
	"marbles/ui/internal/kit"
	"marbles/ui/internal/uitest"
	"marbles/ui/internal/words"
)

const twoOut = "marbles=S,S,S,10,20/S,S,S,S,50 turn=1 hand=5,K,7"

func TestNoHandButTheViewersIsEverInTheWindowOrTheLog(t *testing.T) {
	b := newBench(t, app.Settings{})
	table := b.open("seats=4 first=2 release=faces mercy=yes", uitest.Seat("Ann", "Ben", "Bot:normal", "Di"))
	viewer := host.Nobody
	told := regexp.MustCompile(`^(\w+) (played|discarded) `)
	check := func() {
		var allowed []race.Card
		if viewer != host.Nobody {
			allowed = b.game.State().View(viewer).Hand.Cards()
		}
		require.ElementsMatch(t, allowed, b.faces())
		// The log can tell only of cards that lie on the discard pile.
		require.Equal(t, len(b.game.Turns())+1, table.log.count)
		for i, row := range table.log.rows {
			if m := told.FindStringSubmatch(row.text.String()); i > 0 {
				require.Equal(t, table.players()[b.game.After(i-1).Table().Turn].Name, m[1])
			}
		}
		require.Equal(t, b.game.After(len(b.game.Turns())).Table().Top, table.scene.Piles.Card)
	}
	for len(b.game.Turns()) < 60 {
		b.pass("the curtain is down", func() bool { check(); return table.phase == passing })
		b.lift()
		viewer = table.status.Turn
		check()
		steps, err := bot.Choose(t.Context(), bot.Easy, b.game.Committed().View(viewer), 1)
		require.NoError(t, err)
		table.restage(steps...)
		check()
		b.Press(words.Window().EndTurn(table.view.Choices))
		viewer = host.Nobody
	}
}

func TestADoubleClickOrAHeldKeyDoesNotLiftTheCurtain(t *testing.T) {
	b := newBench(t, app.Settings{})
	b.open(twoOut, uitest.Seat("Ann", "Ben"))
	b.lift()
	b.pick("5")
	b.Click(15)
	b.Strike(fyne.KeyReturn)
	b.See("Pass to Ben")
	b.Wait(uitest.SlowDouble)
	b.Press("Show my cards")
	b.Strike(fyne.KeySpace)
	b.Hold(fyne.KeyReturn)
	assert.Empty(t, b.faces())

	b.Strike(fyne.KeyReturn)
	assert.Len(t, b.faces(), race.MostCards)
	assert.Len(t, b.game.Turns(), 1, "the key that lifts the curtain must not also end the turn")
}

func TestNothingWorksBehindTheCurtain(t *testing.T) {
	b := newBench(t, app.Settings{})
	table := b.open(twoOut, uitest.Seat("Ann", "Ben"))
	b.Screen().Undo()
	b.Type(fyne.Key1, fyne.KeyS, fyne.KeyD, fyne.KeyF, fyne.KeyBackspace, fyne.KeyEscape)
	b.Drag(10, 15)
	assert.Empty(t, b.faces())
	assert.Empty(t, b.game.Staged())
	assert.Equal(t, passing, table.phase)
}

func TestUndoAndEndTurnNeverMove(t *testing.T) {
	b := newBench(t, app.Settings{})
	table := b.open(twoOut, uitest.Seat("Ann", "Ben"))
	places := func() (at []fyne.Position) {
		b.LayOut()
		for _, seen := range uitest.Tree(b.Window.Canvas()) {
			if seen.Object == table.buttons.undo || seen.Object == table.buttons.end {
				at = append(at, seen.At)
			}
		}
		return at
	}
	behind := places()
	require.Len(t, behind, 2)
	b.lift()
	assert.Equal(t, behind, places())
}

func TestAResumedGameStartsBehindTheCurtainWithTheSameHands(t *testing.T) {
	b := newBench(t, app.Settings{})
	b.open(twoOut, uitest.Seat("Ann", "Ben"))
	b.lift()
	b.pick("5")
	b.Click(15)
	b.Press("End turn")
	b.lift()
	hand := b.faces()
	b.Press("Leave")

	b.resume(b.saved()[0])
	b.See("Pass to Ben")
	b.See("Ann played a 5: forward 5.")
	assert.Empty(t, b.faces())
	b.lift()
	assert.Equal(t, hand, b.faces())
}

func TestOpenHandsNeedNoCurtain(t *testing.T) {
	b := newBench(t, app.Settings{Table: app.TableSettings{OpenHands: true}})
	b.open(twoOut, uitest.Seat("Ann", "Ben"))
	b.pick("5")
	b.Click(15)
	b.Press("End turn")
	b.See("Ben's cards")
}

func TestTheLastPersonLeftDoesNotHaveTheirHandShownToTheOneWhoStoodUp(t *testing.T) {
	b := newBench(t, app.Settings{})
	table := b.open(twoOut, uitest.Seat("Ann", "Ben"))
	b.lift()
	b.Press("Options")
	b.Press("Expert")
	b.Press("Close")
	b.pass("it is Ben's turn", func() bool {
		require.Empty(t, b.faces())
		return table.phase == passing
	})
	assert.Equal(t, "expert", b.saved()[0].Players[0].Computer)
}

func TestOneKeyTurnsTheHandFaceDownAndKeepsTheChosenCard(t *testing.T) {
	b := newBench(t, app.Settings{})
	b.open(twoOut, uitest.Seat("Ann", "Ben"))
	b.lift()
	b.pick("7")
	b.Type(fyne.KeyF, fyne.Key1)
	require.Len(t, b.faces(), 1)
	assert.Equal(t, race.Rank(7), b.faces()[0].Rank())
	assert.NotContains(t, b.Words(), "Forward")
	b.Drag(10, 17)
	assert.Equal(t, "S,S,S,17,20/S,S,S,S,50", b.marbles())
	b.Type(fyne.KeyF)
	assert.Len(t, b.faces(), 3)
}

func TestTheBoardCanTurnToWhoeverIsToPlay(t *testing.T) {
	b := newBench(t, app.Settings{Table: app.TableSettings{TurnBoard: true, OpenHands: true}})
	table := b.open(twoOut, uitest.Seat("Ann", "Ben"))
	before, names := slices.Clone(b.Board().Layout().Spots), []fyne.Position{table.scene.SeatAt(0), table.scene.SeatAt(1)}
	b.pick("5")
	b.Click(15)
	b.Press("End turn")
	comeOut := func(s race.Seat) game.Spot { return table.status.Board.ComeOut(s) }
	b.pass("the board has turned", func() bool { return b.Board().Layout().Spots[comeOut(1)] == before[comeOut(0)] })
	assert.InDelta(t, names[0].Y, table.scene.SeatAt(1).Y, 1)
	assert.InDelta(t, names[1].Y, table.scene.SeatAt(0).Y, 1)
}

func TestNoChangeOfSeatsOrOptionsLiftsTheCurtainAndEachIsInTheLog(t *testing.T) {
	b := newBench(t, app.Settings{})
	b.open(twoOut, uitest.Seat("Ann", "Bo"))
	b.Press("Options")
	for _, change := range []struct {
		label string
		nth   int
	}{{"Easy", 1}, {"Human", 1}, {"On", 0}, {"Off", 0}} {
		slices.DeleteFunc(uitest.Find[*kit.Button](b.Bench), func(button *kit.Button) bool { return button.Label() != change.label })[change.nth].Tapped(nil)
		require.Empty(t, b.table().hand.cards, change.label)
	}
	b.Press("Close")
	b.Press("Leave")
	b.resume(b.saved()[0])
	assert.Empty(t, b.faces())
	for _, told := range []string{"A computer now plays for Bo: Easy.", "A person now plays for Bo.", "The table plays with open hands.", "The table hides its hands again."} {
		b.See(told)
	}
}

func TestHideStaysOnAndTurnsEachHandDownAsItsCardIsChosen(t *testing.T) {
	b := newBench(t, app.Settings{})
	b.open(twoOut, uitest.Seat("Ann", "Ben"))
	b.lift()
	b.pick("5")
	b.Press("Hide")
	b.Click(15)
	b.Press("End turn")
	b.lift()
	require.Len(t, b.faces(), race.MostCards)
	b.pick(b.table().view.Ways[0].Card.Rank().String())
	assert.Len(t, b.faces(), 1)
	b.Type(fyne.KeyEscape)
	assert.Empty(t, b.faces(), "the others are watching")
	b.Type(fyne.KeyF)
	assert.Len(t, b.faces(), race.MostCards)
	assert.True(t, b.Settings().Table.Hide)
}

func TestHidePressedInCompanyDoesNotHideTheHandOfSomeoneAlone(t *testing.T) {
	b := newBench(t, app.Settings{Table: app.TableSettings{Hide: true}})
	b.open(twoOut, uitest.Seat("Ann", "Bot:easy"))
	b.pick("7")
	assert.Len(t, b.faces(), 3)
	assert.NotContains(t, b.Words(), "Hide")
	b.Type(fyne.KeyF)
	assert.Len(t, b.faces(), 1)
	b.Press("Hide")
	assert.Len(t, b.faces(), 3)
	assert.True(t, b.Settings().Table.Hide, "it is still on for the next game in company")
}

func TestATurnIsTakenBackFreelyWhileTheNextCurtainIsDownAndThenOnlyByAgreement(t *testing.T) {
	b := newBench(t, app.Settings{})
	b.open(twoOut, uitest.Seat("Ann", "Ben"))
	b.Screen().Undo()
	b.See("There is no move to take back.")
	b.lift()
	b.Drag(20, 30)
	b.Press("End turn")
	b.Press("Take back")
	assert.Equal(t, "S,S,S,10,20/S,S,S,S,50", b.marbles())
	assert.Empty(t, b.faces())
	b.See("Pass to Ann")
	assert.Contains(t, b.Words(), "Ann took a turn back.")
	assert.NotContains(t, b.Words(), "Ann played")

	b.lift()
	b.Drag(10, 17)
	b.Press("End turn")
	b.lift()
	b.Screen().Undo()
	b.See("Ann asks to take a turn back")
	assert.Empty(t, b.faces(), "Ben's hand is not for those who answer")
	b.Press("No")
	b.See("Ann asked to take a turn back, but it stands.")
	assert.Equal(t, "S,S,S,17,20/S,S,S,S,50", b.marbles())
	require.Len(t, b.saved(), 1)
	assert.Len(t, b.saved()[0].Turns, 1)
}

func TestACardDrawnAfterPlayingIsShownToItsOwnerBeforeTheMachineIsPassed(t *testing.T) {
	for _, language := range words.Languages() {
		b := leastBench(t, language)
		b.open(twoOut+" draw=after deal=4", uitest.LongNames(2))
		b.lift()
		b.pick("5")
		b.Click(15)
		b.Strike(fyne.KeyReturn)
		b.Wait(kit.DoubleTime)
		b.Fits(string(language))
		b.Press(words.L("The new card"))
		b.See(fmt.Sprintf(words.L("This is for %s alone."), b.table().players()[0].Name))
		assert.EqualValues(t, 0, b.table().status.Peeker, "it lies face down")
		b.Press(words.L("Turn it over"))
		b.Fits(string(language))
		v := b.game.State().View(0)
		b.See(words.Window().CardRule(v.Rules, v.Rules.Powers(v.Hand[3].Rank())))
		b.Press(words.L("Close"))
		b.Press(words.L("Take back"))
		assert.Empty(t, b.faces())
		assert.Equal(t, host.TakingBack, b.table().status.Question.Topic)
	}
}
