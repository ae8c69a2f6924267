package coach

import (
	"testing"

	"marbles/game/race/bot"
)

// Easy players make the most work, since they differ most often from the expert.
func BenchmarkAnalysing400Turns(b *testing.B) {
	for name, line := range map[string]string{
		"alone": "seats=4", "pairs": "seats=4 teams=ABAB", "quick-pairs": "seats=4 teams=ABAB" + quick,
		"quick-eight": "seats=8" + quick, "quick-two-teams": "seats=8 teams=ABABABAB" + quick,
	} {
		for _, level := range []bot.Level{bot.Normal, bot.Easy} {
			b.Run(name+"/"+string(level), func(b *testing.B) {
				seed, turns := uint64(0), 0
				for b.Loop() {
					b.StopTimer()
					h := played(b, setupOf(b, line), seed, 400, level)
					b.StartTimer()
					seed, turns = seed+1, turns+len(analysed(h).Turns)
				}
				b.ReportMetric(400*b.Elapsed().Seconds()/float64(turns), "s/400turns")
			})
		}
	}
}
