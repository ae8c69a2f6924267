// Package daily is the deal of the day: one game of Pegs & Marbles for each date, the same for everyone.
package daily

import (
	"strconv"
	"time"

	"marbles/game"
	"marbles/game/race"
	"marbles/game/race/bot"
	"marbles/game/race/lineup"
	"marbles/game/score"
)

// Seat is the player's.
const Seat race.Seat = 0

// setupLine is the Quick rules, with so many decks that the pile outlasts nearly any game. So each seat draws the
// same cards however it plays.
const setupLine = "seats=4 first=card release=faces headstart=yes decks=8"

// dayBits of a seed count the days, so that a game knows its own.
const dayBits, secondsPerDay = 20, 24 * 60 * 60

// Day is a date, as the days since 1970 began.
type Day uint32

// DayAt is the date that a moment has in its own time zone.
func DayAt(t time.Time) Day {
	_, offset := t.Zone()
	return Day(max(0, t.Unix()+int64(offset)) / secondsPerDay % (1 << dayBits))
}

// String is the date, as in 2027-01-31.
func (d Day) String() string { return time.Unix(int64(d)*secondsPerDay, 0).UTC().Format(time.DateOnly) }

// Seed is that of the day's game.
func (d Day) Seed() uint64 {
	scattered, _ := strconv.ParseUint(string(game.Digest("deal of the day", d.String())), 16, 64) // a digest is 16 such digits
	return scattered<<dayBits | uint64(d)
}

func setup() race.Setup {
	s, _ := race.ParseSetup(setupLine) // a test reads it
	return s
}

// DayOf is the day whose deal a game is a true attempt at.
func DayOf(r game.Record) (Day, bool) {
	day := Day(r.Seed % (1 << dayBits))
	return day, r.Kind == race.Kind && r.Seed == day.Seed() && r.Setup == setup().String() && r.Mode == game.Classic && !r.Imported
}

// Deal is the day's game for a player, against one character of each level. It begins without suggestions.
func (d Day) Deal(player game.Player, now time.Time) game.Record {
	players, levels := []game.Player{player}, bot.Levels()
	for i := range levels {
		cast := bot.CastOf(levels[(int(d)+i)%len(levels)])
		c := cast[(int(d)+2*i)%len(cast)]
		if score.SameName(c.Name, player.Name) {
			c.Name = "" // another of its level stands in, and plays the same
		}
		players = append(players, c.Player())
	}
	return lineup.Lineup{Setup: setup(), Players: lineup.Cast(players), NoHints: true}.Deal(d.Seed(), now)
}
