package coach

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"marbles/game/race"
	"marbles/game/race/bot"
	"marbles/game/sweep"
)

func TestEveryChangeOfTheChartIsPutDownToTheCardsOrToAChoice(t *testing.T) {
	for _, line := range []string{"seats=3" + quick, "seats=4 teams=ABAB in=2", "seats=5 teams=ABABA draw=after in=3" + quick} {
		setup := setupOf(t, line)
		h := played(t, setup, 1, bot.MaxTurns, bot.Easy, bot.Expert)
		a, end, sides := analysed(h), h.State().Table(), setup.Teams.Groups(setup.Seats)
		for n, turn := range a.Turns {
			var all, shared bot.Chance
			for _, side := range sides {
				account := a.Account(side[0], n, n+1)
				all, shared = all+turn.After[side[0]], shared+account.Rivals
				require.Equal(t, account.To-account.From, account.Cards+account.Own+account.Bettered+account.Partners+account.Rivals)
			}
			require.InDelta(t, 100, all.Points(), 0.01, line)
			require.InDelta(t, turn.Cost.Points(), shared.Points(), 0.1, "the others get what is given away")
		}
		for seat := range race.Seat(setup.Seats) {
			whole := a.Account(seat, 0, len(a.Turns))
			assert.Equal(t, end.Teams.Together(seat, end.Turn), whole.To == bot.Certain)
			assert.Equal(t, !end.Teams.Together(seat, end.Turn), whole.To == 0)
			assert.LessOrEqual(t, whole.Own, bot.Chance(0))
			if setup.Seats%len(sides) == 0 {
				assert.InDelta(t, 100/float64(len(sides)), whole.From.Points(), 0.01, "equal sides start level")
			}
		}
	}
}

func TestAnAnalysisIsTheSameInAnyStrides(t *testing.T) {
	h := played(t, setupOf(t, "seats=2"+quick), 2, 60, bot.Easy)
	a := Begin(h)
	for turns := 0; turns < 70; turns += 7 {
		a = a.UpTo(t.Context(), h, turns)
	}
	assert.Equal(t, analysed(h), a)
}

func TestFinishingEarlyChangesNoChance(t *testing.T) {
	h := played(t, setupOf(t, "seats=2"+quick), 2, 30, bot.Normal)
	for _, step := range []race.Step{race.SwitchOnMercy(), race.FinishNow()} {
		_, err := h.Stage(step)
		require.NoError(t, err)
	}
	a := analysed(h)
	assert.Equal(t, Account{From: a.After(30)[0], To: a.After(30)[0]}, a.Account(0, 30, 32))
}

func TestEachLevelGivesAwayLessThanTheOneBelow(t *testing.T) {
	for _, preset := range race.Presets()[:sweep.Size(1, 3)] {
		var cost, decisions [3]float64
		// Each level meets the same opponents and cards, since a player who is far behind has little left to give.
		for i, level := range bot.Levels() {
			for seed := range uint64(sweep.Size(10, 200)) {
				s := Decisions(t.Context(), played(t, race.Setup{Seats: 3, Rules: preset.Rules}, seed, bot.MaxTurns, level, bot.Expert, bot.Expert), 0)
				cost[i], decisions[i] = cost[i]+s.Cost, decisions[i]+float64(s.Decisions)
			}
		}
		easy, normal, expert := cost[0]/decisions[0], cost[1]/decisions[1], cost[2]/decisions[2]
		t.Logf("%s, points in a decision: easy %.2f, normal %.2f, expert %.2f", preset.Name, easy, normal, expert)
		assert.Greater(t, easy, normal)
		assert.Greater(t, normal, expert)
	}
}

func TestMistakesAreListedBeforeCloseCalls(t *testing.T) {
	turn := func(seat race.Seat, tenths bot.Chance, mistake bool) Turn {
		return Turn{Seat: seat, Verdict: bot.Verdict{Cost: tenths * bot.Point / 10, Mistake: mistake}}
	}
	a := Analysis{Turns: []Turn{turn(0, 40, false), turn(1, 90, true), turn(0, 30, true), turn(0, 4, false), turn(0, 50, true), turn(0, 10, false)}}
	assert.Equal(t, []int{4, 2, 0}, a.Costliest(0, 3))
	assert.Equal(t, []int{4, 2, 0, 5}, a.Costliest(0, 9))
}

func TestOnlyPresetsAloneOrInTwoPairsAreMoreThanARoughGuide(t *testing.T) {
	for line, rough := range map[string]bool{
		"seats=4": false, "seats=2 release=faces decks=8": false, "seats=4 teams=AABB": false, "seats=4 mercy=yes": true, "seats=4 teams=AAAB": true,
		"seats=6 teams=ABCABC": true, "seats=4 card.4=-4": true, "seats=2 in=3": true, "seats=2 deal=4": true,
	} {
		assert.Equal(t, rough, Rough(setupOf(t, line).Table()), line)
	}
}
