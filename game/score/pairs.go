package score

import (
	"slices"

	"marbles/game"
)

// Pair is the running score of two players: the races and contests in which each came before the other.
type Pair struct {
	Players [2]game.Player
	Wins    [2]int
}

// Pairs is the score of each pair that has met.
type Pairs []Pair

// PairsOf counts the contests that are over, each once even if it ended two ways. Pairs are listed as they are first met with.
func PairsOf(contests []Contest, people People) (all Pairs) {
	counted := map[game.ID]bool{}
	for _, c := range contests {
		if counted[c.ID] || !c.Over() {
			continue
		}
		counted[c.ID] = true
		standings := c.Standings()
		for i, ahead := range standings {
			for _, behind := range standings[i+1:] {
				all = all.with(today(c.Players[ahead.Seat], people), today(c.Players[behind.Seat], people), ahead.Place < behind.Place)
			}
		}
	}
	return all
}

func (ps Pairs) with(first, second game.Player, won bool) Pairs {
	if same(first, second) {
		return ps // they have been merged since
	}
	i := slices.IndexFunc(ps, func(pair Pair) bool { return pair.has(first) && pair.has(second) })
	if i < 0 {
		i, ps = len(ps), append(ps, Pair{Players: [2]game.Player{first, second}})
	}
	if won {
		ps[i] = ps[i].from(first)
		ps[i].Wins[0]++
	}
	return ps
}

// same goes by name for a seat that is nobody's.
func same(a, b game.Player) bool { return a.Person == b.Person && (a.Person != "" || a.Name == b.Name) }

func (pair Pair) has(p game.Player) bool { return same(pair.Players[0], p) || same(pair.Players[1], p) }

// from puts one of the two first.
func (pair Pair) from(p game.Player) Pair {
	if !same(pair.Players[0], p) {
		slices.Reverse(pair.Players[:])
		slices.Reverse(pair.Wins[:])
	}
	return pair
}

// Of lists a player's pairs, with that player first in each.
func (ps Pairs) Of(p game.Player) (own Pairs) {
	for _, pair := range ps {
		if pair.has(p) {
			own = append(own, pair.from(p))
		}
	}
	return own
}

// Among lists the pairs among some players, in their order.
func (ps Pairs) Among(players []game.Player, people People) (some Pairs) {
	for i, p := range players {
		for _, pair := range ps.Of(today(p, people)) {
			if slices.ContainsFunc(players[i+1:], func(other game.Player) bool { return same(today(other, people), pair.Players[1]) }) {
				some = append(some, pair)
			}
		}
	}
	return some
}

// today is a player under the ID that their person has now.
func today(p game.Player, people People) game.Player {
	return game.Player{Person: people.Find(p.Person).ID, Name: p.Name}
}
