package table

import (
	"testing"

	"fyne.io/fyne/v2"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"marbles/game"
	"marbles/game/race"
	"marbles/ui/internal/app"
	"marbles/ui/internal/uitest"
)

func TestWhatBefellAPlayerIsToldToThemAndTheRoundCanBeReplayed(t *testing.T) {
	b := newBench(t, app.Settings{})
	table := b.open("marbles=S,S,S,10,20/S,S,S,S,15 turn=1 hand=5", uitest.Seat("Ann", "Ben"))
	b.lift()
	b.Drag(10, 15)
	b.Press("End turn")
	b.See("Ann sent you back.")
	b.lift()
	b.See("Ann sent you back.")
	trails := b.Board().Offered().Trails
	require.Len(t, trails, 2)
	assert.Equal(t, []game.Spot{10, 11, 12, 13, 14, 15}, trails[0].Path)

	now := table.status.Spots()
	b.Press("Replay the round")
	assert.Contains(t, b.Board().Spots(), game.Spot(10))
	b.pass("the replay is over", func() bool { return table.replaying == nil })
	assert.Equal(t, now, b.Board().Spots())
	b.Type(fyne.KeyR)
	b.pick("A")
	assert.Equal(t, "S,S,S,15,20/S,S,S,S,44", b.marbles(), "play ends a replay")
	b.Press("End turn")
	assert.NotContains(t, b.Words(), "sent you back")
}

func TestAloneATurnIsTakenBackAfterTheComputersHavePlayed(t *testing.T) {
	b, table := alone(t, "marbles=S,S,S,10,20/S,S,S,S,50 hand=5")
	b.Drag(10, 15)
	b.Press("End turn")
	b.pass("it is Ann's turn", func() bool { return table.phase == playing })
	b.pick(table.view.Ways[0].Card.Rank().String())
	b.Type(fyne.KeyBackspace, fyne.KeyBackspace, fyne.KeyBackspace)
	require.Equal(t, 2, table.status.Played, "a stroke too many takes no turn back")
	b.Press("No")
	b.Press("Take back")
	b.See("The game then counts as helped.")
	b.Press("Take back")
	b.See("Ann took a turn back, so the game counts as helped.")
	assert.Equal(t, "S,S,S,10,20/S,S,S,S,50", b.marbles())
	assert.True(t, b.saved()[0].Helped)
	assert.Empty(t, b.saved()[0].Turns)
}

func TestTheScoreOfASeriesIsInViewAndItsWinnerGetsTheCup(t *testing.T) {
	b, series := newBench(t, app.Settings{}), game.Series{ID: game.NewID(), BestOf: 3}
	setup, err := race.ParseSetup("marbles=2,E2,E3,E4,E5/S,S,S,S,40 turn=1 hand=2")
	require.NoError(t, err)
	for _, told := range [][3]string{{"No wins yet", "Ann wins!", "Next game"}, {"Ann\u00a01 · Bot\u00a00", "Ann wins the series!", "Rematch"}} {
		r := race.NewRecord(setup, 1, uitest.Seat("Ann", "Bot:easy"), b.Now())
		r.Series = series
		b.resume(r)
		b.See("Best of 3 · " + told[0])
		b.pick("2")
		b.Press("End turn")
		b.See(told[1])
		b.Button(told[2])
	}
}
