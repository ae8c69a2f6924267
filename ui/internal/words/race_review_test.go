package words

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"marbles/game/race/bot"
	"marbles/game/race/coach"
)

func TestTotalsAreToldInWholePointsThatAddUp(t *testing.T) {
	tenths := func(n bot.Chance) bot.Chance { return n * bot.Point / 10 }
	for want, a := range map[string]coach.Account{
		"The cards cost you 31 points, and your plays 4. Your chance went from 25% to 0%.\nOpponents' plays +10":                                 {From: tenths(250), Own: tenths(-44), Rivals: tenths(96)},
		"The cards gave you 1 point, and your plays cost 0. Your chance went from 50% to 51%.":                                                   {From: tenths(500), To: tenths(506), Own: tenths(-4)},
		"The cards cost you 46 points, and your plays 3. Your chance went from 50% to 0%.\nPartners' plays −3 · Plays that beat the expert's +2": {From: tenths(500), Own: tenths(-30), Bettered: tenths(20), Partners: tenths(-30)},
	} {
		sentence, rest := In(English).Totals(a)
		assert.Equal(t, want, sentence+" "+rest)
	}
}

func TestHundredthsAreWrittenAsEachLanguageDoes(t *testing.T) {
	assert.Equal(t, "0.05", In(English).Hundredths(0.049))
	assert.Equal(t, "1,20", In("de").Hundredths(1.2))
}
