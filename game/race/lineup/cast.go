package lineup

import (
	"slices"

	"marbles/game"
	"marbles/game/race/bot"
	"marbles/game/score"
)

// Cast is a copy of players in which each computer without a name is the first character of its level whose name
// nobody has. Once those have run out, it stays without.
func Cast(players []game.Player) []game.Player {
	players = slices.Clone(players)
	for seat, p := range players {
		if p.Name != "" {
			continue
		}
		for _, c := range bot.CastOf(bot.Level(p.Computer)) {
			if !slices.ContainsFunc(players, func(other game.Player) bool { return score.SameName(other.Name, c.Name) }) {
				players[seat].Name = c.Name
				break
			}
		}
	}
	return players
}
