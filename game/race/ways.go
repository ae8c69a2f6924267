package race

import (
	"slices"

	"marbles/game"
)

// Ways is a list of moves on offer: forward, then backward, each by its length, and then those that count no holes.
type Ways []Choice

func (ws Ways) sorted() Ways {
	order := func(c Choice) []int {
		return []int{bit(c.Count < 0) + 2*bit(c.Count == 0), c.Count * c.Count, bit(!c.Whole), int(c.Kind)}
	}
	slices.SortStableFunc(ws, func(a, b Choice) int { return slices.Compare(order(a), order(b)) })
	return ws
}

func (ws Ways) only(keep func(Choice) bool) Ways {
	return slices.DeleteFunc(slices.Clone(ws), func(c Choice) bool { return !keep(c) })
}

// From lists those of the marble in a spot.
func (ws Ways) From(spot game.Spot) Ways {
	return ws.only(func(c Choice) bool { return c.From == spot })
}

// Onto lists those that go to a spot.
func (ws Ways) Onto(spot game.Spot) Ways { return ws.only(func(c Choice) bool { return c.To == spot }) }

// Distinct has one marble stand for all that share its start.
func (ws Ways) Distinct() Ways {
	return ws.only(func(c Choice) bool {
		return c.Begins.Place != InStart || !slices.ContainsFunc(ws, func(other Choice) bool {
			return other.Begins.Place == InStart && Owner(other.Marble) == Owner(c.Marble) && other.Marble < c.Marble
		})
	})
}

// Harms reports whether any of them sets back the side that makes it.
func (ws Ways) Harms() bool { return slices.ContainsFunc(ws, Choice.Harms) }

// Mercy reports whether any of them is allowed only by the mercy rule.
func (ws Ways) Mercy() bool {
	return slices.ContainsFunc(ws, func(c Choice) bool { return c.Kind == MercyRelease })
}

// ByHole groups them by where they go.
func (ws Ways) ByHole() []Ways { return ws.grouped(func(c Choice) game.Spot { return c.To }) }

// ByMarble groups the Distinct ones by marble: a seat's own first, and of a colour the one that is furthest on.
func (ws Ways) ByMarble(b Board, own Seat) []Ways {
	groups := ws.Distinct().grouped(func(c Choice) game.Spot { return c.From })
	order := func(c Choice) []int {
		return []int{(int(Owner(c.Marble)-own) + b.Seats()) % b.Seats(), b.Distance(Owner(c.Marble), c.Begins.Place)}
	}
	slices.SortStableFunc(groups, func(a, b Ways) int { return slices.Compare(order(a[0]), order(b[0])) })
	return groups
}

func (ws Ways) grouped(key func(Choice) game.Spot) (groups []Ways) {
	for _, c := range ws {
		if i := slices.IndexFunc(groups, func(g Ways) bool { return key(g[0]) == key(c) }); i >= 0 {
			groups[i] = append(groups[i], c)
		} else {
			groups = append(groups, Ways{c})
		}
	}
	return groups
}
