package coach

import (
	"slices"

	"marbles/game/race"
)

// Rough reports whether a table's chances are only a rough guide.
func Rough(t race.Table) bool {
	rules := t.Rules.InPlay()
	rules.Mercy = 0
	sides := t.Teams.Groups(t.Board.Seats())
	return !slices.ContainsFunc(race.Presets(), func(p race.Preset) bool { return p.Rules.InPlay() == rules }) ||
		slices.ContainsFunc(sides, func(side []race.Seat) bool { return len(side) != len(sides[0]) })
}
