package rulesheet

import (
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"marbles/game/race"
	"marbles/game/race/variety"
	"marbles/ui/internal/uitest"
	"marbles/ui/internal/words"
)

func TestTheSheetIsOnePageWithAllTheRulesInEveryLanguage(t *testing.T) {
	defer words.Use(words.English)
	random := rand.New(rand.NewPCG(1, 2))
	for _, language := range words.Languages() {
		words.Use(language)
		for _, rules := range []race.Rules{{}, variety.Playable(random.IntN, 4), variety.Playable(random.IntN, 4)} {
			pdf, err := NewPage("Zoë (and Gran)", rules).PDF()
			require.NoError(t, err)
			printed := strings.Join(strings.Fields(strings.Join(uitest.Printed(t, pdf), " ")), " ")
			wanted := []string{"Zoë (and Gran)"}
			for _, section := range words.Window().RulesForAnyTable(rules) {
				wanted = append(wanted, section.Paragraphs...)
				for _, rule := range section.Cards {
					wanted = append(wanted, rule.Text)
				}
			}
			for _, text := range wanted {
				assert.Contains(t, printed, strings.Join(strings.Fields(text), " "))
			}
		}
	}
}

func TestANameThatTheTypefaceLacksSpoilsNoSheet(t *testing.T) {
	for name, want := range map[string]string{"Gran 🎲": "Gran", "おばあちゃん": "House rules"} {
		pdf, err := NewPage(name, race.Rules{}).PDF()
		require.NoError(t, err)
		assert.Equal(t, want, uitest.Printed(t, pdf)[0])
	}
}
