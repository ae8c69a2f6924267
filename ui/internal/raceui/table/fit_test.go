package table

import (
	"fmt"
	"math"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"marbles/game"
	"marbles/game/race"
	"marbles/game/race/bot"
	"marbles/game/race/host"
	racelesson "marbles/game/race/lesson"
	"marbles/ui/internal/app"
	"marbles/ui/internal/kit"
	"marbles/ui/internal/raceui/scene"
	"marbles/ui/internal/uitest"
	"marbles/ui/internal/words"
)

func TestNoPageIsCrampedInTheLeastWindowWithLongNamesAndLargeText(t *testing.T) {
	for seats := race.MinSeats; seats <= race.MaxSeats; seats++ {
		for _, language := range words.Languages() {
			if language == "en" || seats == 4 || seats == race.MaxSeats {
				t.Run(fmt.Sprint(seats, " seats in ", language), func(t *testing.T) { tour(t, language, seats) })
			}
		}
	}
}

func tour(t *testing.T, language words.Language, seats int) {
	setup := race.Setup{Seats: seats, Teams: race.DefaultTeams(seats), Rules: race.Presets()[2].Rules}
	b := leastBench(t, language)
	r := race.NewRecord(setup, 5, uitest.LongNames(seats), b.Now())
	r.Series = game.Series{ID: game.NewID(), BestOf: 7}
	b.resume(r)
	b.Fits("the toss")

	r.Turns = uitest.PlayOut(t, r, 40)
	b.resume(r)
	b.Fits("the curtain")
	b.lift()
	b.Fits("a turn")
	for _, sheet := range []string{words.L("Options"), words.L("Rules")} {
		b.Press(sheet)
		b.Fits(sheet)
		b.CloseSheet()
	}
	table, name := b.table(), r.Players[1].Name
	table.fates = []race.Fate{{Kind: race.SentBack, By: name, Marbles: 2}}
	for _, topic := range []host.Topic{host.Discards, host.Mercy, host.TakingBack} {
		table.status.Question = host.Question{Topic: topic}
		table.redraw()
		b.Fits("a question")
	}
	require.NoError(t, b.table().game.Host.Finish())
	b.Fits("the ending")
}

func TestEveryLineCaptionAndExerciseFitsInEveryLanguage(t *testing.T) {
	for _, language := range words.Languages() {
		t.Run(string(language), func(t *testing.T) {
			b := leastBench(t, language)
			exercises := racelesson.Exercises(race.Rules{})
			for step := range exercises {
				(&lesson{env: b.Env, exercises: exercises, step: step}).show()
				b.Fits(fmt.Sprint("step ", step+1))
				for _, name := range b.table().status.Names() {
					assert.Contains(t, strings.Split(b.Words(), "\n"), name, "the task leaves room for every name")
				}
			}
			name := uitest.LongNames(1)[0].Name
			worst := race.Choice{Part: race.Part{Kind: race.Swap}, Consequences: []race.Consequence{{Outcome: race.LosesGround, Holes: 100}}}
			lines := []string{words.Window().Choice(worst, words.Short([]string{name}, scene.NameLetters))}
			for why := race.Refusal(1); why <= race.MercyIsNeeded; why++ {
				lines = append(lines, words.Window().Refusal(why))
			}
			for reason := bot.Wins; reason < bot.Reasons; reason++ {
				why := bot.Why{Reason: reason, Card: race.Joker}
				for _, s := range []bot.Suggestion{{Why: why, Lead: 20 * bot.Point}, {Why: why, Close: true}} {
					lines = append(lines, words.Window().Suggestion(s, []string{name}))
				}
			}
			for _, reason := range []bot.Reason{bot.Captures, bot.SetsUpWin} {
				lines = append(lines, words.Window().Suggestion(bot.Suggestion{Why: bot.Why{Reason: reason}, Forgoes: bot.LeavesEnding}, []string{name}))
			}
			captions := []string{words.L("Discard"), words.L("Out (mercy)")}
			for _, line := range []string{"", "two=swap nine=either card.A=out,1,11 card.4=-4 card.J=swap", "release=faces faces=rising nine=back joker=start"} {
				rules, err := race.ParseRules(line)
				require.NoError(t, err)
				for _, rank := range race.AllRanks() {
					powers := rules.Powers(rank)
					lines, captions = append(lines, words.Window().CardRule(rules, powers)), append(captions, words.Window().Caption(powers))
				}
			}
			for text, all := range map[*kit.Text][]string{b.table().scene.Line: lines, b.table().hand.cards[0].text: captions} {
				for _, line := range all {
					text.Set(line)
					assert.False(t, text.Clipped(), line)
				}
			}
		})
	}
}

func TestHolesAreTwentyPixelsApartOnALaptopAndFifteenInTheLeastWindow(t *testing.T) {
	const menuBar = 34
	b := newBench(t, app.Settings{})
	for size, least := range map[fyne.Size]float64{{Width: 1280, Height: 800 - menuBar}: 20, kit.LeastSize: 15} {
		b.Window.Resize(size)
		for seats := race.MinSeats; seats <= race.MaxSeats; seats++ {
			table := b.open(fmt.Sprintf("seats=%d first=1", seats), uitest.LongNames(seats))
			spots, closest := table.scene.Board.Layout().Spots, math.Inf(1)
			require.Len(t, spots, table.status.Board.Spots())
			for i, at := range spots {
				for _, other := range spots[:i] {
					closest = min(closest, at.Dist(other))
				}
			}
			assert.GreaterOrEqual(t, closest, least, "%d seats in %v", seats, size)
		}
	}
}

func leastBench(t *testing.T, language words.Language) *bench {
	return &bench{Bench: uitest.Least(t, language, app.Settings{}), t: t}
}
