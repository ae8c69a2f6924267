package review

import (
	"fmt"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"marbles/game"
	"marbles/game/race"
	"marbles/game/race/coach"
	"marbles/game/race/host"
	"marbles/ui/internal/app"
	"marbles/ui/internal/raceui/scene"
	"marbles/ui/internal/uitest"
	"marbles/ui/internal/words"
)

func TestTheReviewIsNotCrampedInTheLeastWindowWithLongNames(t *testing.T) {
	for _, language := range words.Languages() {
		for _, seats := range []int{2, 4, race.MaxSeats} {
			b := uitest.Least(t, language, app.Settings{})
			r := race.NewRecord(race.Setup{Seats: seats, Teams: race.DefaultTeams(seats), Rules: race.Presets()[1].Rules}, 5, scene.Players(uitest.LongNames(seats)).Named(), b.Now())
			r.Turns = append(uitest.PlayOut(t, r, 40), race.FinishNow().String())
			r.Series = game.Series{ID: "series", BestOf: 7}
			r.Notes = []game.Note{{After: 41, Kind: game.HandedOver, Was: r.Players[1].Name, Now: r.Players[0].Name}}
			session, err := race.Replay(r)
			require.NoError(t, err)
			b.Store.Finish(r)
			Show(b.Env, r, session, Doors{Rematch: func(game.Record) {}, PlayOn: func(game.Record, int) {}})
			a := coach.Begin(session).UpTo(t.Context(), session, len(r.Turns))
			for seat := range race.Seat(seats) {
				b.Press(r.Players[seat].Name)
				totals, _ := words.Window().Totals(a.Account(seat, 0, len(r.Turns)))
				b.See(totals)
				b.Fits(fmt.Sprint("the account of ", seats, " seats in ", language))
				for _, n := range a.Costliest(seat, 1) {
					b.Press(rowLabel(a, n))
					b.See(words.L("Played"))
					b.Fits(fmt.Sprint("a comparison of ", seats, " seats in ", language))
				}
			}
			b.Press(standingsTab.String())
			b.See(words.L("All games"))
			for _, tab := range []tab{standingsTab, handsTab, notesTab} {
				b.Press(tab.String())
				b.Fits(fmt.Sprint(tab, " of ", seats, " seats in ", language))
			}
		}
	}
}

func TestTheReviewTellsHandsDiscardsAndNotes(t *testing.T) {
	b := uitest.New(t, app.Settings{})
	r := race.NewRecord(race.Setup{Seats: 2}, 5, scene.Players(uitest.Seat("Ann", "Bo")).Named(), b.Now())
	r.Turns = append(uitest.PlayOut(t, r, 120), race.FinishNow().String())
	r.Notes = []game.Note{{After: 2, Kind: game.HandedOver, Was: "Cy", Now: "Ann"}, {After: 90, Kind: host.TookBack, Seat: 1}}
	session, err := race.Replay(r)
	require.NoError(t, err)
	Show(b.Env, r, session, Doors{})
	b.Press("Standings")
	b.See(fmt.Sprintf("Ann\n%d\n%d\n%d\n60", session.State().Table().DistanceLeft(0), race.Tallies(session)[0].Captures, race.Discarded(session)[0]))

	b.Press("Notes")
	b.Press("Ann took over from Cy.")
	b.See("Turn 2 of 120")
	b.Press("Hands")
	b.See("Ann took over from Cy.")
	assert.NotContains(t, b.Words(), "Ann discarded", "those turns were Cy's")
	b.Type(fyne.KeyRight)
	assert.NotContains(t, b.Words(), "Cy")

	turn := race.Summarize(session, 7)
	held, used := handOf(session.After(7), turn.Seat, turn)
	assert.Len(t, held, race.MostCards)
	assert.Equal(t, turn.Card, held[used])
	held, used = handOf(session.After(7), 1-turn.Seat, turn)
	assert.Len(t, held, race.MostCards-1)
	assert.Negative(t, used)
	assert.Equal(t, turn.Card, race.NewLog(session, r).LastCardsAfter(8)[turn.Seat])
}

func rowLabel(a coach.Analysis, turn int) string {
	return words.List(fmt.Sprintf(words.L("Turn %d"), turn+1), words.Window().Gravity(a.Turns[turn].Verdict))
}

func TestALoserIsShownTheirCostliestPlaysAndCanPlayOnFromOne(t *testing.T) {
	b := uitest.New(t, app.Settings{})
	r := race.NewRecord(race.Setup{Seats: 2, Rules: race.Presets()[1].Rules}, 5, scene.Players(uitest.Seat("Ann", "Bo")).Named(), b.Now())
	r.Turns = uitest.PlayOut(t, r, 1000)
	session, err := race.Replay(r)
	require.NoError(t, err)
	from, loser := -1, 1-session.State().Table().Turn
	Show(b.Env, r, session, Doors{PlayOn: func(_ game.Record, turns int) { from = turns }})
	a := coach.Begin(session).UpTo(t.Context(), session, len(r.Turns))
	b.See("In " + r.Players[loser].Name + "'s seat")
	b.See("Your chance went from 50% to 0%")
	assert.NotContains(t, b.Words(), "rough guide")
	assert.NotContains(t, b.Words(), "Play on from here", "there is nothing to play at the end")

	turns := a.Costliest(loser, costliest)
	require.Len(t, turns, costliest)
	for _, n := range turns {
		b.Press(rowLabel(a, n))
		b.See(words.Window().Gain(a.Turns[n].Why, []string{"Ann", "Bo"}))
		assert.Equal(t, session.After(n).Table().Spots(), b.Board().Spots())
		made := race.Summarize(session, n).Parts
		better := session.After(n).Summarize(a.Turns[n].Better).Parts
		assert.Len(t, b.Board().Offered().Marks, len(made)+len(better))
		assert.Equal(t, a.Turns[n].Mistake, strings.Contains(b.Words(), "\nBetter\n"))
	}
	b.Press("Play on from here")
	assert.Equal(t, turns[costliest-1], from)

	b.Type(fyne.KeyRight)
	b.See("This turn:")
	assert.Empty(t, b.Board().Offered().Marks)
}

func TestOwnCardsMakeTheChancesARoughGuide(t *testing.T) {
	b := uitest.New(t, app.Settings{})
	setup, err := race.ParseSetup("seats=2 card.4=-4")
	require.NoError(t, err)
	r := race.NewRecord(setup, 5, scene.Players(uitest.Seat("Ann", "Bo")).Named(), b.Now())
	r.Turns = []string{race.FinishNow().String()}
	session, err := race.Replay(r)
	require.NoError(t, err)
	Show(b.Env, r, session, Doors{})
	b.See("a rough guide")
	b.See("No play cost as much as a point.")
}
