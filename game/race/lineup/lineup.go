// Package lineup is a table of Pegs & Marbles before its deal: who plays, under which rules, and for how many games.
package lineup

import (
	"slices"
	"time"

	"marbles/game"
	"marbles/game/race"
	"marbles/game/race/bot"
	"marbles/game/score"
)

// Lineup is all that is chosen before a deal.
type Lineup struct {
	Setup race.Setup
	// Players has one for each seat.
	Players []game.Player
	// BestOf is the length of a series, or 1 for a single game.
	BestOf  int
	NoHints bool
}

// usualSeats is the size of a table that nobody has chosen.
const usualSeats = 4

// Read makes a single game of a stored set-up and players. What is missing or unfit gives way to one person
// against three computers under the standard rules.
func Read(line string, players []game.Player) Lineup {
	setup, err := race.ParseSetup(line)
	if err != nil || setup.Position != nil || setup.Check() != nil {
		setup = race.Setup{Seats: usualSeats}
	}
	if len(players) == 0 {
		players = []game.Player{{}}
	}
	return Lineup{Setup: setup, Players: Fill(players, setup.Seats), BestOf: 1}
}

// Fill is a copy of players for some number of seats, with computers in those that were empty.
func Fill(players []game.Player, seats int) []game.Player {
	players = slices.Clone(players[:min(len(players), seats)])
	for len(players) < seats {
		players = append(players, game.Player{Computer: string(bot.Normal)})
	}
	return players
}

// Household knows people as they are now. A store.Store is one.
type Household interface {
	People() score.People
	// Seat is a person with their wishes, and whether any are known.
	Seat(person game.ID) (game.Player, bool)
}

// Current is the lineup with its people under their present names and wishes. Their colours stay, since another
// seat may have the one that they wish for.
func (l Lineup) Current(h Household) Lineup {
	l.Players = h.People().Reseat(l.Players)
	for seat := range l.Players {
		player := &l.Players[seat]
		if person, known := h.Seat(player.Person); known && player.Computer == "" {
			player.AutoDiscard, player.AutoEnd = person.AutoDiscard, person.AutoEnd
		}
	}
	return l
}

// Levels lists each seat's, which is empty for a person.
func (l Lineup) Levels() []bot.Level {
	levels := make([]bot.Level, len(l.Players))
	for seat, player := range l.Players {
		levels[seat] = bot.Level(player.Computer)
	}
	return levels
}

// Deal is the record of a new game, which begins a new series if the lineup plays one.
func (l Lineup) Deal(seed uint64, now time.Time) game.Record {
	r := race.NewRecord(l.Setup, seed, l.Players, now)
	r.NoHints = l.NoHints
	if l.BestOf > 1 {
		r.Series = game.Series{ID: game.NewID(), BestOf: l.BestOf}
	}
	return r
}
