package raceui

import (
	"fmt"
	"slices"
	"testing"

	"fyne.io/fyne/v2"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"marbles/game"
	"marbles/game/race"
	"marbles/game/race/daily"
	"marbles/ui/internal/app"
	"marbles/ui/internal/kit"
	"marbles/ui/internal/uitest"
	"marbles/ui/internal/words"
)

func TestTheDealOfTheDayIsPlayedComparedAndCopied(t *testing.T) {
	b, s := screens(t)
	b.Remember(func(set *app.Settings) { set.Table.Setup, set.Table.Players = "seats=2", b.Household("Ann") })
	s.Today()
	b.See("You have not met yet")
	b.Press("Play")
	r := b.Exports.Record()
	require.Equal(t, "Ann", r.Players[daily.Seat].Name)
	s.Leave()
	r.Turns = uitest.PlayOut(t, r, 1000)
	b.Store.Finish(r)

	s.Open(r)
	b.Press("Compare")
	b.Press("Copy result")
	assert.Regexp(t, `^Marbles · Deal of the day · [\d-]{10}\n[🟢⚪]{5} \w+ place\n\d+ points? given away$`, fyne.CurrentApp().Clipboard().Content())
	b.Press("Watch its game")
	b.See("your plays")
	assert.NotContains(t, b.Words(), "Rematch")
	b.Press("Leave")
	b.See("The expert, in your seat")

	b.Household("Bo")
	b.Press("Playing as Ann")
	b.Press("Bo")
	b.See("You have one try")
	b.See("Ann: ")

	s.League()
	b.Press("Ann")
	b.See("points on average")
	b.See(r.Players[1].Name + " (computer)")
}

func TestTheDealOfTheDayFitsTheLeastWindow(t *testing.T) {
	for _, language := range words.Languages() {
		b := uitest.Least(t, language, app.Settings{})
		s, day := Screens{Env: b.Env}, daily.DayAt(b.Now())
		player := b.Household(uitest.LongNames(1)[0].Name)[0]
		s.showDay(day, player)
		b.Button(words.L("Play"))
		b.Fits(fmt.Sprint("the invitation in ", language))
		r := day.Deal(player, b.Now())
		r.Helped, r.Turns = true, append(uitest.PlayOut(t, r, 20), race.FinishNow().String())
		b.Store.Finish(r)
		s.showDay(day, player)
		b.See(words.L("Finished early"))
		b.Fits(fmt.Sprint("the result in ", language))
	}
}

func TestAWarningAndThenPlayingOnFromTheReviewWhichCountsForNoLeague(t *testing.T) {
	b, s := screens(t)
	start, err := race.ParseSetup("marbles=33,E2,E3,E4,E5/38,E2,E3,E4,E5 turn=1 hand=5,K,K,Q,Q,J")
	require.NoError(t, err)
	s.Open(race.NewRecord(start, 7, append(b.Household("Ann"), game.Player{Computer: "easy"}), b.Now()))
	b.Press("Options")
	b.See("Warn me")
	const warnMe = 4 // of the switches
	slices.DeleteFunc(uitest.Find[*kit.Button](b), func(button *kit.Button) bool { return button.Label() != "On" })[warnMe].Tapped(nil)
	b.CloseSheet()
	b.Type(fyne.Key2, fyne.KeyReturn)
	b.See("Another play is better by about")
	b.Press("Think again")
	b.Type(fyne.KeyS)
	b.See("This sends Pip back to start. It is best by")
	b.Type(fyne.Key3, fyne.KeyEscape, fyne.Key2, fyne.KeyReturn)
	b.Press("Play it")
	b.Press("Options")
	b.Press("Finish now")
	b.Press("Finish now")
	b.See("With help")

	b.Press("Review")
	b.See("A mistake")
	b.Type(fyne.KeyHome)
	b.Press("Play on from here")
	b.See("Practice: it counts for no league")
	assert.Empty(t, b.Exports.Record().Turns)
	b.Type(fyne.Key1, fyne.KeyReturn)
	b.See("Pip was sent back to start.")
	b.Press("Options")
	b.Press("Finish now")
	b.Press("Finish now")
	b.See("Ann wins!")
	league := b.Store.Book().League()
	assert.Len(t, league.Games, 2)
	for _, e := range league.Players {
		assert.Equal(t, 1, e.Games)
	}
}
