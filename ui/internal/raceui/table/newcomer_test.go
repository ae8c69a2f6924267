package table

import (
	"slices"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"marbles/game/race"
	"marbles/ui/internal/app"
	"marbles/ui/internal/kit"
	"marbles/ui/internal/raceui/scene"
	"marbles/ui/internal/uitest"
)

// aceless opens a game in which nobody can play for some turns.
func (b *bench) aceless(setup race.Setup, ps scene.Players) *table {
	const turns = 4
	setup.Seats, setup.First = len(ps), race.BySeat
	r := race.NewRecord(setup, 0, ps, b.Now())
	for strings.Count(strings.Join(uitest.PlayOut(b.t, r, turns), " "), "discard") < turns {
		r.Seed++
	}
	b.resume(r)
	return b.table()
}

func TestWithNothingToPlayTheLineSaysWhatIsMissingAndOnlyUsefulButtonsShow(t *testing.T) {
	for rules, need := range map[string]string{"seats=2": "You need an ace to", "seats=2 release=faces": "You need an ace, a jack, a queen or a king to"} {
		setup, err := race.ParseSetup(rules)
		require.NoError(t, err)
		b := newBench(t, app.Settings{})
		b.aceless(setup, uitest.Seat("Ann", "Bot:easy"))
		b.See(need)
		var labels []string
		for _, button := range uitest.Find[*kit.Button](b.Bench) {
			labels = append(labels, button.Label())
			assert.False(t, button.Disabled())
		}
		assert.Regexp(t, `^Leave,Rules,Options,Discard until I can play,Discard the \w+$`, strings.Join(labels, ","))
	}
}

func TestOnePressPlaysThroughTenForcedDiscards(t *testing.T) {
	b := newBench(t, app.Settings{})
	r := race.NewRecord(race.Setup{Seats: 2, First: race.BySeat}, 0, uitest.Seat("Ann", "Bot:easy"), b.Now())
	for strings.Count(strings.Join(uitest.PlayOut(t, r, 20), " "), "discard") < 20 {
		r.Seed++
	}
	table := b.resume(r)
	b.Wait(kit.DoubleTime)
	b.Press("Discard until I can play")
	b.pass("Ann has a choice", func() bool { return table.phase == playing })
	assert.GreaterOrEqual(t, table.status.Played, 20)
	assert.False(t, table.view.NoPlay)
}

func TestNoHandLiesOnTheTableBeforeTheDeal(t *testing.T) {
	b := newBench(t, app.Settings{})
	table := b.open("seats=2 first=card", uitest.Seat("Ann", "Bot:easy"))
	b.See("Who goes first?")
	assert.Empty(t, table.hand.cards)
	assert.False(t, table.scene.Piles.Visible(), "they would show around the notice in a large window")
	b.pass("the cards are dealt", func() bool { return len(table.hand.cards) > 0 })
	assert.True(t, table.scene.Piles.Visible())
}

func TestNobodyGoesFirstInAGameThatIsTakenUpFromAPosition(t *testing.T) {
	b := newBench(t, app.Settings{})
	b.open(twoOut, uitest.Seat("Ann", "Bot:easy")).askFinish()
	b.Press("Finish now")
	b.See("The game is taken up with Ann to play.")
}

func TestOnlyPeopleAreAskedAboutDiscardsAndFinishNowNeedsNoScrolling(t *testing.T) {
	b := newBench(t, app.Settings{LargeText: true})
	b.Window.Resize(fyne.NewSize(1024, 640))
	b.open("seats=8 first=1", uitest.Seat("A:easy", "B:easy", "C:easy", "D:easy", "E:easy", "F:easy", "G:easy", "Ann"))
	b.Press("Options")
	buttons := func(label string) (at []fyne.Position) {
		b.LayOut()
		for _, seen := range uitest.Tree(b.Window.Canvas()) {
			if button, ok := seen.Object.(*kit.Button); ok && seen.Shown && button.Label() == label {
				at = append(at, seen.At)
			}
		}
		return at
	}
	assert.InDelta(t, buttons("Close")[0].Y, buttons("Finish now")[0].Y, 1)
	const tableSwitches = 4
	assert.Len(t, buttons("On"), tableSwitches+1+2, "someone who plays alone can be warned")
	b.Press("Human")
	assert.Len(t, buttons("On"), tableSwitches+1+4)
}

func TestTheLetteringGrowsWithALargeWindow(t *testing.T) {
	b := newBench(t, app.Settings{})
	table := b.open(twoOut, uitest.Seat("Wilhelmina Hammond A", "Bot:easy"))
	heights := func(window fyne.Size) (all []float32) {
		b.Window.Resize(window)
		b.pass("the board is laid out", func() bool { b.LayOut(); return table.scene.Board.Painted() })
		texts := uitest.Find[*kit.Text](b.Bench)
		name := texts[slices.IndexFunc(texts, func(text *kit.Text) bool { return text.String() == "Bot" })]
		for _, text := range []*kit.Text{table.scene.Line, table.title, name, table.hand.cards[0].text, table.log.rows[0].text} {
			assert.False(t, text.Clipped())
			all = append(all, text.MinSize().Height)
		}
		return all
	}
	usual := heights(fyne.NewSize(1280, 800))
	for i, height := range heights(fyne.NewSize(1920, 1080)) {
		assert.InEpsilon(t, 1.25*usual[i], height, 0.06)
	}
	assert.Equal(t, usual, heights(fyne.NewSize(1280, 800)))
	b.See("Wilhelmina Hammond A, move a ringed marble, or pick a card.")
}
