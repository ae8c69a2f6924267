package coach

import (
	"marbles/game/race"
)

// Rough reports whether a table's chances are only a rough guide. They have been found true under the presets,
// for players alone and for two pairs.
func Rough(t race.Table) bool {
	rules, seats := &t.Rules, t.Board.Seats()
	usualDeal := rules.In == 0 && !rules.DrawAfter && rules.HandSize() == race.MostCards
	twoPairs := seats == 4 && len(t.Teams.Groups(seats)) == 2 && len(t.Teams.Partners(0, seats)) == 1
	return rules.PlaysAs() < 0 || !usualDeal || !t.Teams.Alone() && !twoPairs
}
