package cli

import (
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"

	"marbles/game/race"
	"marbles/game/race/bot"
)

func TestAMatchReportsSharesLengthAndSpeed(t *testing.T) {
	m := bot.Match{Levels: []bot.Level{bot.Expert, bot.Easy, bot.Normal, bot.Easy}, Rules: race.Rules{Mercy: 3}, Games: 100, Seed: 5}
	r := bot.Results{
		Shares: []bot.Share{{Seats: []race.Seat{0, 2}, Wins: 80, Games: 100}, {Seats: []race.Seat{1, 3}, Wins: 20, Games: 100}},
		Turns:  30000, Discards: 12000, MedianTurns: 290, MostTurns: 512,
	}
	assert.Equal(t, `Games: 100, seed 5, first player rotated
Rules: mercy=yes

Seats  Level          Wins  Share  95% interval
1+3    expert+normal  80    80.0%  71.1% to 86.7%
2+4    easy+easy      20    20.0%  13.3% to 28.9%

Length: median 290 turns, longest 512; 40% of turns were discards
Speed: 200 games a second on one core
`, matchReport(m, r, time.Second/2))
}

func TestTheSameSeedGivesTheSameMatch(t *testing.T) {
	play := func(seed string) string {
		o := callProgram("", "match", "--seats", "expert,easy,Normal,easy", "--teams", "abab", "--games", "8", "--seed", seed, "release=faces", "NINE=plain")
		assert.Equal(t, outcome{stdout: o.stdout}, o)
		assert.Contains(t, o.stdout, "Rules: release=faces nine=plain\n")
		return o.stdout[strings.Index(o.stdout, "Seats"):strings.Index(o.stdout, "Speed")]
	}
	first := play("1")
	assert.Contains(t, first, "1+3    expert+normal")
	assert.Equal(t, first, play("1"))
	assert.NotEqual(t, first, play("2"))
}

func TestABadMatchNamesItsFault(t *testing.T) {
	for args, want := range map[string]string{
		"":                                    "missing flags: --seats",
		"--seats easy":                        "2 to 8 players, not 1",
		"--seats easy,hard":                   `no level "hard"`,
		"--seats easy,easy --teams AB":        "4 or more players",
		"--seats easy,easy --games 0":         "--games must be from 1",
		"--seats easy,easy --games 999999999": "--games must be from 1",
		"--seats easy,easy nine=ten":          "nine must be",
		"--seats easy,easy card.A=1":          "nothing releases",
		"--seats easy,easy deal=6":            "would choose from 7 cards",
		"--seats easy,easy quick":             "name=value",
	} {
		o := callProgram("", strings.Fields("match "+args)...)
		assert.Contains(t, o.stderr, want)
		assert.Equal(t, outcome{status: statusBadInput, stderr: o.stderr}, o)
	}
}
