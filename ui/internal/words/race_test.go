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
	for why := race.Refusal(1); why <= race.MercyIsOff; why++ {
		text, ok := In(English).raceRefusal(fmt.Errorf("wrapped: %w", why))
		require.True(t, ok, why.Error())
		fresh(text, why.Error())
	}
	for r := bot.Wins; r <= bot.SetsUpWin; r++ {
		fresh(In(English).Reason(r, "Ann"), r.String())
	}
	for _, o := range race.Options() {
		name, line := In(English).HouseRule(o)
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
