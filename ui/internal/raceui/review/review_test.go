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
	"marbles/game/race/host"
	"marbles/ui/internal/app"
	"marbles/ui/internal/kit"
	"marbles/ui/internal/raceui/scene"
	"marbles/ui/internal/uitest"
	"marbles/ui/internal/words"
)

func TestTheReviewIsNotCrampedInTheLeastWindowWithLongNames(t *testing.T) {
	for _, language := range words.Languages() {
		for _, seats := range []int{2, 4, race.MaxSeats} {
			b := uitest.Least(t, language, app.Settings{})
			r := race.NewRecord(race.Setup{Seats: seats, Teams: race.DefaultTeams(seats)}, 5, scene.Players(uitest.LongNames(seats)).Named(), b.Now())
			r.Turns = append(uitest.PlayOut(t, r, 40), race.FinishNow().String())
			r.Series = game.Series{ID: "series", BestOf: 7}
			r.Notes = []game.Note{{After: 41, Kind: game.HandedOver, Was: r.Players[1].Name, Now: r.Players[0].Name}}
			session, err := race.Replay(r)
			require.NoError(t, err)
			b.Store.Finish(r)
			Show(b.Env, r, session, Doors{})
			b.See(words.L("All games"))
			b.See(words.L("Turning points"))
			for _, tab := range []tab{standingsTab, handsTab, notesTab} {
				b.Press(tab.String())
				b.Fits(fmt.Sprint(tab, " of ", seats, " seats in ", language))
			}
		}
	}
}

func TestTheReviewTellsHandsDiscardsTurningPointsAndNotes(t *testing.T) {
	b := uitest.New(t, app.Settings{})
	r := race.NewRecord(race.Setup{Seats: 2}, 5, scene.Players(uitest.Seat("Ann", "Bo")).Named(), b.Now())
	r.Turns = append(uitest.PlayOut(t, r, 120), race.FinishNow().String())
	r.Notes = []game.Note{{After: 2, Kind: game.HandedOver, Was: "Cy", Now: "Ann"}, {After: 90, Kind: host.TookBack, Seat: 1}}
	session, err := race.Replay(r)
	require.NoError(t, err)
	Show(b.Env, r, session, Doors{})
	b.See(fmt.Sprintf("Ann\n%d\n%d\n%d\n60", session.State().Table().DistanceLeft(0), race.Tallies(session)[0].Captures, race.Discarded(session)[0]))

	points := race.TurningPoints(session)
	require.NotEmpty(t, points)
	for _, p := range points {
		for _, button := range uitest.Find[*kit.Button](b) {
			if button.Label() == words.Window().TurningPoint(p, r.Players[p.Seat].Name) && !strings.Contains(b.Words(), fmt.Sprintf("Turn %d of", p.Turn+1)) {
				button.Tapped(nil)
			}
		}
		b.See(fmt.Sprintf("Turn %d of 120", p.Turn+1))
		assert.Equal(t, session.After(p.Turn+1).Table().Spots(), b.Board().Spots())
	}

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
