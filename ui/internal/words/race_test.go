package words

import (
	"fmt"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"marbles/game/race"
	"marbles/game/race/bot"
)

func TestEveryRefusalReasonAndHouseRuleOfTheRaceHasWordsOfItsOwn(t *testing.T) {
	seen := map[string]bool{"": true}
	fresh := func(text, about string) {
		assert.False(t, seen[text], "%v is worded %q", about, text)
		seen[text] = true
	}
	for why := race.Refusal(1); why <= race.MercyIsNeeded; why++ {
		text, ok := In(English).raceRefusal(fmt.Errorf("wrapped: %w", why))
		require.True(t, ok, why.Error())
		fresh(text, why.Error())
	}
	for r := bot.Wins; r < bot.Reasons; r++ {
		fresh(In(English).Gain(bot.Why{Reason: r, Card: 8}, []string{"Ann"}), fmt.Sprint("reason ", r))
	}
	for _, o := range race.Options() {
		name, line := In(English).HouseRule(o, race.Rules{})
		assert.NotEmpty(t, line, o.Name)
		fresh(name, o.Name)
	}
}

func TestATurnOfTheRaceIsToldInWords(t *testing.T) {
	const board = "marbles=S,S,S,1,10/S,S,S,S,13/S,S,S,15,30/S,S,S,S,S teams=ABAB turn=1 "
	for _, c := range []struct{ position, turn, told string }{
		{"hand=7", "1b-13 3b-34", "Ann played a 7: forward 3, forward 4 for Cy. Ben was sent back to start."},
		{"hand=5 partner=gate", "1b-15", "Ann played a 5: forward 5. Cy was sent on to the gate."},
		{"hand=4", "1a-E2", "Ann played a 4: into the ending zone."},
		{"hand=8", "1b-2", "Ann played an 8: back 8."},
		{"hand=JK", "discard", "Ann discarded a joker."},
	} {
		setup, err := race.ParseSetup(board + c.position)
		require.NoError(t, err)
		r := race.NewRecord(setup, 1, nil, time.Time{})
		r.Turns = []string{setup.Position.Hand[0].String() + " " + c.turn}
		s, err := race.Replay(r)
		require.NoError(t, err)
		assert.Equal(t, c.told, In(English).Turn(race.Summarize(s, 0), setup.Position.Board, []string{"Ann", "Ben", "Cy", "Di"}))
	}
}

func TestACardsCaptionAndRuleFollowItsPowers(t *testing.T) {
	for powers, want := range map[string][2]string{
		"5":                      {"Forward 5", "Move a marble 5 forward."},
		"-4":                     {"Back 4", "Move a marble 4 backward."},
		"swap":                   {"Swap", "Swap a marble with another colour on the track."},
		"jump":                   {"Capture", "Jump a marble from the track onto an opponent on the track."},
		"out,1,11":               {"Out, 1, 11", "Bring a marble out of start, or move a marble 1 or 11 forward."},
		"7,split7":               {"7, or split", "Move a marble 7 forward, or share 7 forward between two marbles."},
		"3,split-5":              {"3, or split −5", "Move a marble 3 forward, or share 5 backward between two marbles."},
		"9,split9,both9,split-9": {"9, or split ±", "Move a marble 9 forward, or share 9 forward between two marbles, or share 9 between one marble going forward and one backward, or share 9 backward between two marbles."},
		"both9":                  {"Split ±9", "Share 9 between one marble going forward and one backward."},
		"1,2,3,4,5,-2,-6,-7":     {"1, 2, …", "Move a marble 1–5 forward, or move a marble 2, 6 or 7 backward."},
	} {
		r, err := race.ParseRules("card.Q=" + powers)
		require.NoError(t, err)
		assert.Equal(t, want, [2]string{In(English).Caption(r.Powers(race.Queen)), In(English).CardRule(r, r.Powers(race.Queen))})
	}
}

func TestTheRulesTellOnlyWhatTheTableHas(t *testing.T) {
	told := func(line string) string {
		setup, err := race.ParseSetup("seats=4 " + line)
		require.NoError(t, err)
		return fmt.Sprint(In(English).Rules(setup.Table()))
	}
	family := told("card.8=8 card.7=7 nine=plain deckjokers=0 decks=1 draw=after deal=4 in=2 mercy=1 help=left")
	for _, text := range []string{"backward", "jump", "split", "JK", "draw one more"} {
		assert.Contains(t, told(""), text)
		assert.NotContains(t, family, text)
	}
	for _, text := range []string{"takes 1 deck.", "jokers are left out", "hold 4 cards, play one, and then draw", "with 2 marbles in the deepest", "1 discard,", "to your left"} {
		assert.Contains(t, family, text)
	}
}
