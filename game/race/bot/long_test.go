//go:build long

package bot

import (
	"math/rand/v2"
	"slices"
	"sync"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"marbles/game/race"
	"marbles/game/race/variety"
)

func TestEachLevelMeetsItsTargets(t *testing.T) {
	for _, c := range []struct {
		level, against Level
		targets        [3]float64
	}{
		{Normal, Easy, [3]float64{0.45, 0.68, 0.65}},
		{Expert, Easy, [3]float64{0.62, 0.78, 0.78}},
		{Expert, Normal, [3]float64{0.25, 0.50, 0.57}},
	} {
		for i, m := range tables(c.level, c.against) {
			games := 2000
			if i == 0 && c.against == Easy {
				games = 10_000 // the target that is closest to the truth
			}
			share := results(t, m, games, Player{}).Shares[0]
			low, high := share.Interval()
			t.Logf("%v: %.1f%% (%.1f to %.1f)", m.Levels, 100*share.Fraction(), 100*low, 100*high)
			assert.GreaterOrEqual(t, share.Fraction(), c.targets[i], m.Levels)
		}
	}
}

func TestEasyIsWeakButNotHopelessUnderEveryPreset(t *testing.T) {
	for _, preset := range race.Presets() {
		for level, most := range map[Level]float64{Normal: 0.6, Expert: 0.75} {
			m := tables(level, Easy)[0]
			m.Rules = preset.Rules
			share := results(t, m, 2000, Player{}).Shares[0].Fraction()
			t.Logf("%s, %v: %.1f%%", preset.Name, m.Levels, 100*share)
			assert.Greater(t, share, 0.4, preset.Name)
			assert.Less(t, share, most, preset.Name)
		}
	}
}

// The tuner draws its rules from another stream, so it has all but surely met none of these.
func TestTheExpertBeatsNormalUnderRulesThatItHasNotLearnt(t *testing.T) {
	const sets = 20
	r, mean := rand.New(rand.NewPCG(9, 0)), 0.0
	for range sets {
		m := tables(Expert, Normal)[0]
		m.Rules = variety.Playable(r.IntN, len(m.Levels))
		played := results(t, m, 2000, Player{})
		share := played.Shares[0].Fraction()
		t.Logf("%.1f%%, %d turns: %v", 100*share, played.MedianTurns, m.Rules)
		assert.GreaterOrEqual(t, share, 0.28, m.Rules)
		mean += share / sets
	}
	t.Logf("the mean is %.1f%%", 100*mean)
	assert.GreaterOrEqual(t, mean, 0.33)
}

func TestPairsOfExpertsKeepTheirWinsAndGetOnWithTheGame(t *testing.T) {
	var (
		e       endings
		player  Player
		lengths []int
	)
	for seed := range uint64(2000) {
		start, err := race.NewState(race.Setup{Seats: 4, Teams: race.DefaultTeams(4)}, seed)
		require.NoError(t, err)
		end := start.PlayOut(func(v *race.View) *race.Play {
			play := player.Pick(Expert, v)
			e.watch(v, play)
			return play
		})
		lengths = append(lengths, end.Table().Played)
	}
	slices.Sort(lengths)
	median := lengths[len(lengths)/2]
	t.Logf("median %d turns, longest %d; kept %d wins of %d", median, slices.Max(lengths), e.kept, e.met)
	assert.LessOrEqual(t, median, 400)
	assert.Greater(t, e.met, 500)
	assert.GreaterOrEqual(t, 100*e.kept, 99*e.met)
}

func TestSuggestionsHoldNothingBackUnderAnyRules(t *testing.T) {
	r, counts := rand.New(rand.NewPCG(7, 0)), map[Sacrifice]int{}
	for seed := range uint64(140) {
		checkSuggestions(t, randomSetup(r, race.MinSeats+int(seed%7)), seed, counts)
	}
	t.Logf("%d suggestions gave up nothing, %d the shortcut, and %d retreated", counts[0], counts[SkipsShortcut], counts[LeavesEnding])
	assert.Positive(t, counts[LeavesEnding])
}

// An estimate's experts do not search, and its sample is small. These are other games, by the real levels.
func TestEstimatesAreNearTheTruth(t *testing.T) {
	for _, c := range sampleTables {
		m := c.match(t)
		f, err := Estimate(t.Context(), m.Levels, m.Teams, m.Rules)
		require.NoError(t, err)
		m.Games, m.Seed = 480/len(m.Levels), 2
		r, err := m.Play(t.Context(), nil)
		require.NoError(t, err)
		discards := 100 * float64(r.Discards) / float64(r.Turns)
		t.Logf("%v: %v against %d turns and %.0f%%", c, f, r.MedianTurns, discards)
		assert.InEpsilon(t, r.MedianTurns, f.MedianTurns, 0.15, c)
		assert.InDelta(t, discards, f.DiscardPercent, 4, c)
	}
}

func TestThousandsOfGamesUnderRandomRulesAllFinish(t *testing.T) {
	r, longest := rand.New(rand.NewPCG(8, 0)), 0
	for n := range 2100 {
		setup := randomSetup(r, race.MinSeats+n%7)
		m := Match{Levels: make([]Level, setup.Seats), Teams: setup.Teams, Rules: setup.Rules, Games: 1, Seed: r.Uint64()}
		for seat := range m.Levels {
			m.Levels[seat] = Levels()[[]int{0, 1, 2, r.IntN(3)}[n%4]]
		}
		played, err := m.Play(t.Context(), nil)
		require.NoError(t, err)
		assert.Zero(t, played.Abandoned, "%v, %v, seed %d", m.Levels, setup, m.Seed)
		longest = max(longest, played.MostTurns)
	}
	t.Logf("the longest took %d turns", longest)
}

// Each game gives the first mistake from some turn on. Both plays are played out to the end, under other deals than
// the judge tried, by experts who do not look at the next card.
func TestPlayedOutGamesAgreeWithNineMistakesInTen(t *testing.T) {
	const mistakes, games = 60, 2000
	var (
		mu                  sync.Mutex
		working             sync.WaitGroup
		agreed              int
		calledSum, foundSum float64
	)
	for seed, found := uint64(0), 0; found < mistakes; seed++ {
		start, err := race.NewState(race.Setup{Seats: 4, Rules: race.Presets()[seed%3].Rules, Teams: race.DefaultTeams(4 * int(seed%2))}, seed)
		require.NoError(t, err)
		from, player, judge := rand.New(rand.NewPCG(12, seed)).IntN(250), Player{Seed: seed}, Player{}
		start.PlayOut(func(v *race.View) *race.Play {
			play := *player.Pick([]Level{Easy, Normal, Normal, Easy}[v.Turn], v)
			if v.Played < from {
				return &play
			}
			verdict, view := judge.Judge(t.Context(), *v, v.Steps(play)), *v
			if !verdict.Mistake {
				return &play
			}
			found++
			working.Go(func() {
				gap := 100 * float64(gamesWon(view, view.Play(verdict.Better), games)-gamesWon(view, play, games)) / games
				mu.Lock()
				defer mu.Unlock()
				if calledSum, foundSum = calledSum+verdict.Cost.Points(), foundSum+gap; gap > 0 {
					agreed++
				}
			})
			return nil
		})
	}
	working.Wait()
	t.Logf("%d of %d agree; they were said to cost %.1f points on average, and cost %.1f", agreed, mistakes, calledSum/mistakes, foundSum/mistakes)
	assert.GreaterOrEqual(t, 10*agreed, 9*mistakes)
}

func gamesWon(v race.View, play race.Play, games int) (won int) {
	var p Player
	for n := range games {
		end := v.Imagine(uint64(1000 + n)).PlayOut(func(now *race.View) *race.Play {
			if now.Played == v.Played {
				return &play
			}
			return p.skim(now)
		}).Table()
		if end.Teams.Together(end.Turn, v.Turn) {
			won++
		}
	}
	return won
}
