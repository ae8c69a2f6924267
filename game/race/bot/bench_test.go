package bot

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"marbles/game/race"
)

// BenchmarkGames plays whole four-player games, deal included, on one core.
func BenchmarkGames(b *testing.B) {
	for _, level := range Levels() {
		b.Run(string(level), func(b *testing.B) {
			_, err := Match{Levels: slices.Repeat([]Level{level}, 4), Games: b.N}.Play(b.Context(), nil)
			require.NoError(b, err)
			b.ReportMetric(float64(b.N)/b.Elapsed().Seconds(), "games/s")
		})
	}
}

// crowded is the table with the most plays to weigh.
const crowded = "seats=8 teams=ABABABAB release=faces nine=either two=swap joker=start partner=gate"

// everyPower is a table at which each card has every power there is.
func everyPower(table string) string {
	var all race.Powers
	for kind := range race.PowerKinds {
		all[kind] = kind.Counts()
	}
	for _, rank := range race.AllRanks() {
		table += fmt.Sprintf(" card.%v=%v", rank, all)
	}
	return table
}

// BenchmarkExpertDecision times each call of Choose that has a play to weigh.
func BenchmarkExpertDecision(b *testing.B) {
	for name, line := range map[string]string{
		"alone": "seats=4", "pairs": "seats=4 teams=ABAB", "crowded": crowded,
		"every power, alone": everyPower("seats=4"), "every power, pairs": everyPower("seats=4 teams=ABAB partner=gate"),
		"every power, seven against one": everyPower("seats=8 teams=AAAAAAAB joker=start partner=gate"),
	} {
		setup, err := race.ParseSetup(line)
		require.NoError(b, err)
		b.Run(name, func(b *testing.B) {
			var times []time.Duration
			for seed := range uint64(b.N) {
				start, err := race.NewState(setup, seed)
				require.NoError(b, err)
				var player Player
				start.PlayOut(func(v *race.View) *race.Play {
					if v.Played == 1000 {
						return nil // where every card captures, a game can take very long
					}
					if !v.NoPlay() {
						began := time.Now()
						_, err := Choose(b.Context(), Expert, *v, seed)
						times = append(times, time.Since(began))
						require.NoError(b, err)
					}
					return player.Pick(Expert, v)
				})
			}
			slices.Sort(times)
			b.ReportMetric(times[len(times)/2].Seconds()*1000, "median-ms")
			b.ReportMetric(times[len(times)-1].Seconds()*1000, "worst-ms")
		})
	}
}

// BenchmarkWorstDecision has every power on every card, and all forty marbles on the track.
func BenchmarkWorstDecision(b *testing.B) {
	for _, teams := range []string{"ABCDEFGH", "ABCDABCD", "ABABABAB", "AAAAAAAB"} {
		for _, level := range Levels() {
			b.Run(fmt.Sprint(teams, "/", level), func(b *testing.B) {
				random, worst := rand.New(rand.NewPCG(1, 1)), time.Duration(0)
				for b.Loop() {
					var groups []string
					for holes := range slices.Chunk(random.Perm(race.MaxSeats * race.SideLength)[:race.MaxSeats*race.MarblesEach], race.MarblesEach) {
						groups = append(groups, strings.Trim(strings.ReplaceAll(fmt.Sprint(holes), " ", ","), "[]"))
					}
					p, err := race.ParsePosition(everyPower("turn=1 hand=A,2,3,4,5,6 partner=gate teams=" + teams + " marbles=" + strings.Join(groups, "/")))
					require.NoError(b, err)
					began := time.Now()
					_, err = Choose(b.Context(), level, p.View(), 1)
					worst = max(worst, time.Since(began))
					require.NoError(b, err)
				}
				b.ReportMetric(worst.Seconds()*1000, "worst-ms")
			})
		}
	}
}

// sampleTable is a set-up line and the levels that repeat round its seats.
type sampleTable struct {
	setup  string
	levels []Level
}

// sampleTables runs from the commonest tables to the one with the most plays to weigh.
var sampleTables = []sampleTable{
	{"seats=2", []Level{Normal, Expert}},
	{"seats=4", []Level{Easy}},
	{"seats=4", []Level{Expert}},
	{"seats=4 teams=ABAB", []Level{Normal}},
	{"seats=4 teams=ABAB", []Level{Normal, Expert}},
	{"seats=4 teams=ABAB", []Level{Expert}},
	{"seats=6 teams=ABABAB release=faces headstart=yes", []Level{Normal, Expert, Easy}},
	{"seats=8", []Level{Expert}},
	{"seats=8 teams=ABCDABCD", []Level{Expert}},
	{crowded, []Level{Expert}},
}

func (s sampleTable) match(t testing.TB) Match {
	setup, err := race.ParseSetup(s.setup)
	require.NoError(t, err)
	return Match{Levels: slices.Repeat(s.levels, setup.Seats)[:setup.Seats], Teams: setup.Teams, Rules: setup.Rules}
}

func BenchmarkEstimate(b *testing.B) {
	for _, c := range sampleTables {
		m := c.match(b)
		b.Run(fmt.Sprint(c), func(b *testing.B) {
			for b.Loop() {
				_, err := Estimate(b.Context(), m.Levels, m.Teams, m.Rules)
				require.NoError(b, err)
			}
		})
	}
}
