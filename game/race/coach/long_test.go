//go:build long

package coach

import (
	"fmt"
	"math"
	"math/rand/v2"
	"sync"
	"testing"

	"github.com/stretchr/testify/assert"

	"marbles/game/race"
	"marbles/game/race/bot"
	"marbles/game/race/variety"
)

// bands sorts chances by their tens.
type bands [10]struct {
	count float64
	// games holds what each game adds to the miss. The plays of one game are no independent samples.
	games map[int]float64
}

func (b *bands) add(game int, points float64, won bool) {
	band := &b[min(9, int(points/10))]
	if band.games == nil {
		band.games = map[int]float64{}
	}
	if band.count, band.games[game] = band.count+1, band.games[game]-points; won {
		band.games[game] += 100
	}
}

// expertsPlay notes the chance after every play of 2,000 games, and how each turned out.
func expertsPlay(t *testing.T, setupOf func(game int) race.Setup) (b bands) {
	var mu sync.Mutex
	shareOut(t.Context(), 0, 2000, func(p *bot.Player, n int) {
		start, err := race.NewState(setupOf(n), uint64(n))
		if err != nil {
			panic(err) // shareOut passes it on
		}
		var said [race.MaxSeats][]float64
		end := start.PlayOut(func(v *race.View) *race.Play {
			play := p.Pick(bot.Expert, v)
			said[v.Turn] = append(said[v.Turn], p.Chance(v, play).Points())
			return play
		}).Table()
		mu.Lock()
		defer mu.Unlock()
		for seat, chances := range said {
			for _, chance := range chances {
				b.add(n, chance, end.Teams.Together(race.Seat(seat), end.Turn))
			}
		}
	})
	return b
}

// misses gives the worst band's in points, less two standard errors, since few games reach some bands. It logs them all.
func (b bands) misses(t *testing.T, name string) (beyondChance float64) {
	each, worst, all, plays := "", 0.0, 0.0, 0.0
	for _, band := range b {
		var sum, squares float64
		for _, miss := range band.games {
			sum, squares = sum+miss, squares+miss*miss
		}
		miss, doubt := sum/max(1, band.count), math.Sqrt(squares)/max(1, band.count)
		each += fmt.Sprintf(" %+.1f±%.1f (%d)", miss, doubt, len(band.games))
		worst, beyondChance = max(worst, math.Abs(miss)), max(beyondChance, math.Abs(miss)-2*doubt)
		all, plays = all+math.Abs(sum), plays+band.count
	}
	t.Logf("%s: worst %.1f, mean %.1f; by band (games)%s", name, worst, all/plays, each)
	return beyondChance
}

func TestChancesAreTrueUnderEachPreset(t *testing.T) {
	for _, preset := range race.Presets() {
		for _, teams := range []race.Teams{{}, race.DefaultTeams(4)} {
			setup := race.Setup{Seats: 4, Teams: teams, Rules: preset.Rules}
			worst := expertsPlay(t, func(int) race.Setup { return setup }).misses(t, setup.String())
			assert.LessOrEqual(t, worst, 3.0, setup)
		}
	}
}

// It takes every side's chance at every third turn of 1,000 games.
func TestTheChartsChancesAreNearTheTruthUnderEachPreset(t *testing.T) {
	for _, preset := range race.Presets() {
		for _, teams := range []race.Teams{{}, race.DefaultTeams(4)} {
			var (
				b  bands
				mu sync.Mutex
			)
			setup := race.Setup{Seats: 4, Teams: teams, Rules: preset.Rules}
			shareOut(t.Context(), 0, 1000, func(p *bot.Player, n int) {
				h := played(t, setup, uint64(n), bot.MaxTurns, bot.Expert)
				mu.Lock()
				defer mu.Unlock()
				for turn := 1; turn < len(h.Turns()); turn += 3 {
					for seat, chance := range new(chancesOf(p, h.After(turn)))[:setup.Seats] {
						b.add(n, chance.Points(), teams.Together(race.Seat(seat), h.State().Table().Turn))
					}
				}
			})
			assert.LessOrEqual(t, b.misses(t, setup.String()), 3.0, setup)
		}
	}
}

func TestOtherTablesChancesAreTrueOrCalledRough(t *testing.T) {
	for _, line := range []string{"seats=2", "seats=6", "seats=8", "seats=6 teams=ABCABC", "seats=4 mercy=yes"} {
		setup := setupOf(t, line)
		worst := expertsPlay(t, func(int) race.Setup { return setup }).misses(t, line)
		assert.True(t, worst <= 6 || Rough(setup.Table()), line)
	}
	random := func(seed int) race.Setup {
		return race.Setup{Seats: 4, Rules: variety.Playable(rand.New(rand.NewPCG(11, uint64(seed))).IntN, 4)}
	}
	assert.LessOrEqual(t, expertsPlay(t, random).misses(t, "other random rules in each game"), 6.0)
	for seed := range 2 {
		worst := expertsPlay(t, func(int) race.Setup { return random(seed) }).misses(t, random(seed).String())
		assert.True(t, worst <= 6 || Rough(random(seed).Table()), random(seed))
	}
}

// sample adds up some figures.
type sample struct{ n, sum, squares float64 }

func (s *sample) add(x float64) { s.n, s.sum, s.squares = s.n+1, s.sum+x, s.squares+x*x }

func (s sample) mean() float64 { return s.sum / s.n }

// doubt is the mean's standard error.
func (s sample) doubt() float64 { return math.Sqrt((s.squares/s.n - s.mean()*s.mean()) / s.n) }

// Were a weak player's plays judged too kindly or too harshly, the difference would show as luck.
func TestLuckAveragesZeroAtEveryLevel(t *testing.T) {
	levels := []bot.Level{bot.Easy, bot.Expert, bot.Normal, bot.Expert}
	for _, line := range []string{"seats=4", "seats=4 teams=ABAB"} {
		luck, own := map[bot.Level]*sample{}, map[bot.Level]*sample{}
		for _, level := range levels {
			luck[level], own[level] = new(sample), new(sample)
		}
		for seed := range uint64(500) {
			a := analysed(played(t, setupOf(t, line), seed, bot.MaxTurns, levels...))
			// The two experts give one figure, since their luck is bound together.
			for level, seats := range map[bot.Level][2]race.Seat{bot.Easy: {0, 0}, bot.Normal: {2, 2}, bot.Expert: {1, 3}} {
				x, y := a.Account(seats[0], 0, len(a.Turns)), a.Account(seats[1], 0, len(a.Turns))
				luck[level].add((x.Cards + y.Cards).Points() / 2)
				own[level].add((x.Own + x.Bettered + y.Own + y.Bettered).Points() / 2)
			}
		}
		for _, level := range bot.Levels() {
			t.Logf("%s, %s: the cards %+.1f ± %.1f, its plays %+.1f ± %.1f", line, level, luck[level].mean(), luck[level].doubt(), own[level].mean(), own[level].doubt())
			assert.InDelta(t, 0, luck[level].mean(), 3*luck[level].doubt(), level)
		}
	}
}
