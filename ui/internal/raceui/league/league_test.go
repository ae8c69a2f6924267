package league

import (
	"fmt"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"github.com/stretchr/testify/assert"

	"marbles/game"
	"marbles/game/race"
	"marbles/ui/internal/app"
	"marbles/ui/internal/raceui/scene"
	"marbles/ui/internal/uitest"
	"marbles/ui/internal/words"
)

// finish stores a short game of a series.
func finish(t *testing.T, b *uitest.Bench, seats int, teams race.Teams, series game.ID) {
	ps := uitest.LongNames(seats)
	ps[1].Computer = "expert"
	r := race.NewRecord(race.Setup{Seats: seats, Teams: teams, Rules: race.Rules{HeadStart: true}}, 5, scene.Players(ps).Named(), b.Now())
	r.Turns, r.Series = append(uitest.PlayOut(t, r, 5), race.FinishNow().String()), game.Series{ID: series, BestOf: 7}
	b.Store.Finish(r)
}

func TestAnEmptyLeagueSaysHowToBegin(t *testing.T) {
	b, begun := uitest.New(t, app.Settings{}), false
	Show(b.Env, Doors{SetUp: func() { begun = true }})
	b.See("Play one to begin")
	b.Press("Play")
	assert.True(t, begun)
}

func TestNoPageIsCrampedInTheLeastWindowWithLongNames(t *testing.T) {
	for _, language := range words.Languages() {
		b := uitest.Least(t, language, app.Settings{})
		fours, _ := race.ParseTeams("ABABABAB", 8)
		finish(t, b, 2, race.Teams{}, "two")
		finish(t, b, 4, race.DefaultTeams(4), "pairs")
		finish(t, b, 8, fours, "fours")
		finish(t, b, 8, race.Teams{}, "eight")
		Show(b.Env, Doors{})
		for _, label := range []string{players.String(), partnerships.String(), games.String(), series.String(), fmt.Sprintf(words.L("Best of %d"), 7)} {
			b.Press(label)
			b.Fits(fmt.Sprint(label, " in ", language))
		}
		b.Press(partnerships.String())
		b.Press(together(b.Store.Book().League().Partnerships[1].Members, 44))
		b.See(words.L("Head to head"))
		b.Until("the captures are counted", func() bool { return !strings.Contains(b.Words(), "\n…\n") })
		b.Fits(fmt.Sprint("a partnership's page in ", language))
	}
}

func TestAListShowsOnlyWhatFitsAndTurnsByKey(t *testing.T) {
	b := uitest.Least(t, words.English, app.Settings{})
	for range 9 {
		finish(t, b, 2, race.Teams{}, "")
	}
	Show(b.Env, Doors{})
	b.Press("Games")
	b.See("1–6 of 9")
	b.Type(fyne.KeyPageDown, fyne.KeyPageDown)
	b.See("7–9 of 9")
	b.Type(fyne.KeyHome)
	b.See("1–6 of 9")
}
