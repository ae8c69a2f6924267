package raceui

import (
	"fmt"
	"testing"

	"fyne.io/fyne/v2"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"marbles/game"
	"marbles/game/race"
	"marbles/game/race/bot"
	"marbles/theme"
	"marbles/ui/internal/app"
	"marbles/ui/internal/kit"
	"marbles/ui/internal/raceui/scene"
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

func TestTheFirstPlayAsksOnceAndGivesEachAnswerItsTrueShareOfDiscards(t *testing.T) {
	b, s := screens(t)
	s.Play()
	for _, preset := range race.Presets() {
		f, err := bot.Estimate(t.Context(), []bot.Level{"", bot.Normal, bot.Normal, bot.Normal}, race.Teams{}, preset.Rules)
		require.NoError(t, err)
		b.See(fmt.Sprintf("%d in 100 turns are discards", f.DiscardPercent))
	}
	assert.Same(t, b.Button("Original rules"), b.Window.Canvas().Focused())
	b.Press("Cancel")
	s.Play()
	b.Press("Quick")
	first := b.Exports.Record()
	assert.Equal(t, "seats=4 first=card release=faces headstart=yes", first.Setup)
	assert.Equal(t, []race.Seat{0}, scene.Players(first.Players).Humans())

	s.Play()
	assert.False(t, b.Covered())
	assert.NotEqual(t, first.ID, b.Exports.Record().ID)
	assert.Equal(t, first.Setup, b.Exports.Record().Setup)
	s.Rules()
	b.See("Everyone begins with one marble on the come-out hole.")
}

func TestPlayDealsToTheLastTableAsItsPeopleAreNow(t *testing.T) {
	b, s := screens(t)
	s.SetUp()
	uitest.Find[*kit.Entry](b)[0].SetText("Ann")
	for _, label := range []string{"Pairs", "Dice", "Best of 3", "Change rules", "The moves", "Overshoot", "Done", "Deal"} {
		b.Press(label)
	}
	first := b.Exports.Record()
	ann := first.Players[0]
	ann.AutoEnd = true
	b.Store.SetWishes(ann)
	assert.Equal(t, "Ann and 3 computers · Teams · House rules · Best of 3", s.DescribePlay())

	s.Play()
	next := b.Exports.Record()
	assert.Equal(t, "seats=4 first=dice teams=ABAB gate=overshoot", next.Setup)
	assert.Equal(t, append([]game.Player{ann}, first.Players[1:]...), next.Players)
	assert.Equal(t, 3, next.Series.BestOf)
	assert.NotEqual(t, first.Series.ID, next.Series.ID)
}

func TestPlayLeadsToTheSetUpIfTwoPlayersHaveComeToShareAName(t *testing.T) {
	b, s := screens(t)
	b.Remember(func(set *app.Settings) {
		set.Table.Setup, set.Table.Players = "seats=2", append(b.Household("Blue"), game.Player{})
	})
	s.Play()
	b.See("Two players are called Blue.")
	b.Button("Deal")
}

func TestTheLessonTeachesTheRulesChosenAndLeadsBackToWhereItWasAskedFor(t *testing.T) {
	for name, ask := range map[string]func(*uitest.Bench, Screens){
		"Learn to play": func(_ *uitest.Bench, s Screens) { s.Lesson() },
		"Play":          func(b *uitest.Bench, s Screens) { s.Play(); b.Press("On") },
	} {
		b, s := screens(t)
		ask(b, s)
		b.Press("Pegs and Jokers")
		b.See("You need an ace, a jack, a queen or a king")
		b.Press("Skip the lesson")
		assert.Contains(t, b.Exports.Record().Setup, "partner=gate", name)
	}

	b, s := screens(t)
	s.SetUp()
	for _, label := range []string{"Change rules", "The deal", "Head start", "Done", "Lesson"} {
		b.Press(label)
	}
	b.See("One is out already.")
	b.Press("Skip the lesson")
	b.See("Your own mix of house rules.")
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
	b.Press("Standings")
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
	r := race.NewRecord(race.Setup{Seats: 8, Teams: race.DefaultTeams(8)}, 3, uitest.LongNames(8), b.Now())
	r.Turns = uitest.PlayOut(t, r, quickReplay+1)
	s.Open(r)
	assert.Empty(t, b.Words())
	b.See("Options")
	assert.Len(t, b.Exports.Record().Turns, quickReplay+1)
}
