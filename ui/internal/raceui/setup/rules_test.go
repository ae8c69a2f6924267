package setup

import (
	"fmt"
	"math"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"marbles/game/race"
	"marbles/game/race/bot"
	"marbles/game/store"
	"marbles/ui/internal/app"
	"marbles/ui/internal/kit"
	"marbles/ui/internal/uitest"
	"marbles/ui/internal/words"
)

func TestEveryHouseRuleFitsTheLeastWindowAndCanBeChanged(t *testing.T) {
	for _, language := range words.Languages() {
		b := uitest.Least(t, language, app.Settings{})
		for i, p := range uitest.LongNames(mostSaved) {
			b.Store.SaveRules(p.Name, fmt.Sprint("decks=", i+1))
		}
		dealt := open(b)
		b.Press(words.L("Change rules"))
		assert.Empty(t, uitest.Find[*kit.Scroller](b))
		b.Wait(hesitation)
		b.See(words.L("Under Quick, far fewer are."))
		b.Fits(string(language))
		var want race.Rules
		for _, o := range race.Options() {
			if o.Name == race.MoveOptions()[0].Name {
				b.Press(words.L("The moves"))
			} else if o.Name == race.DealOptions()[0].Name {
				b.Fits(string(language))
				b.Press(words.L("The deal"))
			}
			label, _ := words.Window().HouseRule(o, want)
			b.Press(label)
			value := o.Values[1]
			if len(o.Values) > 2 {
				b.Press(words.Window().HouseValue(o, value))
				b.Fits(label)
				b.Press(words.L("Done"))
			}
			assert.True(t, b.Button(label).Chosen(), label)
			want = o.Choose(want, value)
		}
		b.Fits(string(language))
		press(b, words.L("Done"), words.L("Deal"))
		assert.Equal(t, "seats=4 first=card "+want.String(), dealt.Setup)
	}
}

func TestSavedRulesInForceStandBesideThePresetsHoweverManyThereAre(t *testing.T) {
	b := uitest.New(t, app.Settings{})
	for i, line := range []string{"own=block", "mercy=yes", "two=swap", "nine=back", "jokers=play"} {
		b.Store.SaveRules(fmt.Sprint("Rules ", i), line)
	}
	open(b)
	b.Press("Change rules")
	for i := range 5 {
		name := fmt.Sprint("Rules ", i)
		press(b, "Saved rules…", name)
		assert.True(t, b.Button(name).Chosen(), name)
	}
}

func TestTheForecastFollowsTheTableAndPointsToQuickWhenMostTurnsAreDiscards(t *testing.T) {
	b := uitest.New(t, app.Settings{})
	open(b)
	forecast := func(rules race.Rules) {
		f, err := bot.Estimate(t.Context(), []bot.Level{"", bot.Normal}, race.Teams{}, rules)
		require.NoError(t, err)
		b.Wait(hesitation)
		b.See(fmt.Sprintf("%d in 100 turns are discards.", f.DiscardPercent))
		b.See(fmt.Sprintf("About %.0f0 turns", math.Round(float64(f.MedianTurns)/10)))
	}
	press(b, "2", "Change rules")
	forecast(race.Rules{})
	assert.Contains(t, b.Words(), "Under Quick")
	b.Press("Quick")
	forecast(race.Presets()[1].Rules)
	assert.NotContains(t, b.Words(), "Under Quick")
}

func TestHouseRulesAreSavedUnderANameRemovedAndPutBack(t *testing.T) {
	b := uitest.New(t, app.Settings{})
	saved := func() map[string]string {
		lines := map[string]string{}
		kept, _ := b.Store.SavedRules()
		for _, r := range kept {
			lines[r.Name] = r.Line
		}
		return lines
	}
	var refused []string
	b.OnNotice = func(n store.Notice) { refused = append(refused, n.Name) }
	b.Store.SaveRules("Later", "eleven=wild") // a rule that this version does not know
	open(b)
	press(b, "Change rules", "9", "Move forward 9", "Split, one each way 9", "Split, both forward 9", "Done", "Saved rules…")
	name(b, "Sunday")
	b.Press("Save")
	b.See("Your own house rules: Sunday.")

	press(b, "Quick", "Done")
	dealt := open(b)
	press(b, "Change rules", "Sunday", "Done")
	b.See("Your own house rules: Sunday.")
	b.Press("Deal")
	assert.Equal(t, "seats=4 first=card nine=either", dealt.Setup)

	press(b, "Change rules", "Quick", "Saved rules…")
	name(b, "Sunday")
	press(b, "Save", "Cancel")
	assert.Equal(t, map[string]string{"Sunday": "nine=either"}, saved())
	press(b, "Saved rules…", "Remove")
	assert.Empty(t, saved())
	b.See("Sunday was removed")
	b.Press("Put back")
	assert.Equal(t, map[string]string{"Sunday": "nine=either"}, saved())
	assert.Equal(t, []string{"Later"}, refused)
}

func TestSavedAndRemovedRulesFitTheLeastWindow(t *testing.T) {
	for _, language := range words.Languages() {
		b := uitest.Least(t, language, app.Settings{})
		for _, p := range uitest.LongNames(2) {
			b.Store.SaveRules(p.Name, "nine=either")
		}
		open(b)
		press(b, words.L("Change rules"), words.L("Saved rules…"), words.L("Remove"))
		b.Button(words.L("Put back"))
		b.Fits(string(language))
	}
}

func TestRulesThatWereSavedInAnotherOrderArePutBackWithoutATrace(t *testing.T) {
	b := uitest.New(t, app.Settings{})
	b.Store.SaveRules("Gran", "own=block two=swap")
	open(b)
	press(b, "Change rules", "Saved rules…", "Remove", "Put back")
	kept, removed := b.Store.SavedRules()
	assert.Equal(t, []int{1, 0}, []int{len(kept), len(removed)})
}
