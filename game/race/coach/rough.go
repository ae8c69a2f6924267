package coach

import (
	"slices"

	"marbles/game/race"
)

// Rough reports whether a table's chances are only a rough guide. They have been found true under the presets,
// for players alone and for two pairs.
func Rough(t race.Table) bool {
	rules, seats := &t.Rules, t.Board.Seats()
	preset := slices.ContainsFunc(race.Presets(), func(p race.Preset) bool { return p.Rules.InPlay() == rules.InPlay() })
	usualDeal := rules.In == 0 && !rules.DrawAfter && rules.HandSize() == race.MostCards
	twoPairs := seats == 4 && len(t.Teams.Groups(seats)) == 2 && len(t.Teams.Partners(0, seats)) == 1
	return !preset || !usualDeal || !t.Teams.Alone() && !twoPairs
}
