package raceui

import (
	"testing"

	"fyne.io/fyne/v2"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"marbles/game"
	"marbles/game/race"
	"marbles/theme"
	"marbles/ui/internal/app"
	"marbles/ui/internal/uitest"
)

func TestAGameIsDescribedInALine(t *testing.T) {
	turns := []string{"4H discard", "5S discard"}
	assert.Equal(t, "Ann, Blue · 2 turns", Describe(game.Record{Players: uitest.Seat("Ann", ""), Turns: turns}))
	assert.Equal(t, "A, B, C and 3 more · 2 turns", Describe(game.Record{Players: uitest.Seat("A", "B", "C", "D", "E", "F"), Turns: turns}))
}

func TestTheCoverPaintsTheBoardAroundItsCards(t *testing.T) {
	p := theme.NewPainting(440, 300, 1)
	Cover(p, theme.Look{})
	assert.EqualValues(t, 255, p.Image.RGBAAt(220, 150).A, "a card")
	assert.EqualValues(t, 255, p.Image.RGBAAt(220, 270).A, "wood")
	assert.Zero(t, p.Image.RGBAAt(2, 2).A, "felt")
}

func TestTheTablesOwnStepsAreNotCountedAsTurns(t *testing.T) {
	r := game.Record{Players: uitest.Seat("Ann", "Ben"), Turns: []string{"4 discard", "mercy", "5 discard", "finish"}}
	assert.Equal(t, "Ann, Ben · 2 turns", Describe(r))
}

func screens(t *testing.T) (*uitest.Bench, Screens) {
	b := uitest.New(t, app.Settings{})
	return b, Screens{Env: b.Env, Home: func() {}}
}

func TestTheLessonIsOfferedOnceAndCanBeSkipped(t *testing.T) {
	b, s := screens(t)
	s.SetUp()
	b.Press("Take the lesson")
	b.Press("Skip the lesson")
	b.Button("Deal")
	assert.False(t, b.Covered())
}

func TestAWinLeadsToTheReviewAndARematch(t *testing.T) {
	b, s := screens(t)
	start, err := race.ParseSetup("marbles=2,E2,E3,E4,E5/S,S,S,S,40 hand=2 own=block turn=1")
	require.NoError(t, err)
	s.Open(race.NewRecord(start, 7, uitest.Seat("Ann", "Bot:easy"), b.Now()))
	b.Type(fyne.Key1)
	b.Press("End turn")
	won := b.Exports.Record()

	b.Press("Review")
	b.See("Standings")
	b.See("All games")
	b.Type(fyne.KeyHome)
	b.See("The game is taken up with Ann to play.")
	assert.Contains(t, b.Board().Spots(), game.Spot(2))
	b.Press("Replay")
	b.See("Turn 1 of 1")
	assert.NotContains(t, b.Board().Spots(), game.Spot(2))

	b.Press("Rematch")
	b.See("Who goes first?")
	assert.Equal(t, won.Players, b.Exports.Record().Players)
	assert.Equal(t, "seats=2 first=card own=block", b.Exports.Record().Setup)

	s.Open(won)
	b.See("Standings")
}

func TestALongGameIsReplayedInTheBackground(t *testing.T) {
	b, s := screens(t)
	r := race.NewRecord(race.Setup{Seats: 8}, 3, uitest.LongNames(8), b.Now())
	r.Turns = uitest.PlayOut(t, r, quickReplay+1)
	s.Open(r)
	assert.Empty(t, b.Words())
	b.See("Options")
	assert.Len(t, b.Exports.Record().Turns, quickReplay+1)
}
