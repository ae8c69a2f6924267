package bot

import (
	"slices"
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

// BenchmarkExpertDecision times each call of Choose that has a play to weigh.
func BenchmarkExpertDecision(b *testing.B) {
	crowded, err := race.ParseSetup("seats=8 teams=ABABABAB release=faces nine=back joker=start partner=gate")
	require.NoError(b, err)
	for name, setup := range map[string]race.Setup{"standard": {Seats: 4}, "crowded": crowded} {
		b.Run(name, func(b *testing.B) {
			var times []time.Duration
			for seed := range uint64(b.N) {
				start, err := race.NewState(setup, seed)
				require.NoError(b, err)
				var player Player
				start.PlayOut(func(v *race.View) *race.Play {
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
