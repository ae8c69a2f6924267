// Package variety draws house rules at random, as unlike one another as families' are. The expert learns
// under them, and the tests play them.
package variety

import "marbles/game/race"

// Below is a source of random numbers from 0 up to n.
type Below func(n int) int

// Any draws rules, which need not make a game. Each option differs from the standard game's at times, and up to
// four cards have one to three powers of any kind.
func Any(below Below) race.Rules {
	line := "nine=" + [...]string{"split", "plain", "back", "either"}[below(4)]
	for _, field := range []string{" release=faces", " faces=rising", " two=swap"} {
		if below(2) == 0 {
			line += field
		}
	}
	r, _ := race.ParseRules(line) // it has only fields that are known
	for _, o := range race.Options() {
		if below(3) > 0 {
			r = o.Choose(r, o.Values[below(len(o.Values))])
		}
	}
	for range below(5) {
		r = r.WithCard(race.AllRanks()[below(int(race.Joker))], powers(below))
	}
	return r
}

func powers(below Below) (p race.Powers) {
	// Most cards of most families only move.
	kinds := [...]race.PowerKind{
		race.MovesForward, race.MovesForward, race.MovesForward, race.MovesForward, race.MovesBack, race.MovesBack,
		race.Releases, race.Releases, race.SplitsForward, race.SplitsBoth, race.SplitsBack, race.Swaps, race.Jumps,
	}
	for range 1 + below(3) {
		kind := kinds[below(len(kinds))]
		for one := (race.Counts(0)); one == 0; p[kind] |= one {
			one = kind.Counts() & (1 << below(race.MaxCount+1))
		}
	}
	return p
}

// Playable draws rules under which some number of seats, from 2 to 8, can play.
func Playable(below Below, seats int) race.Rules {
	for {
		if r := Any(below); (race.Setup{Seats: seats, Rules: r}).Check() == nil {
			return r
		}
	}
}

// Teams draws some for four or more seats: mostly pairs, and otherwise two teams.
func Teams(below Below, seats int) race.Teams {
	if below(3) > 0 {
		return race.DefaultTeams(seats)
	}
	two, _ := race.ParseTeams("ABABABAB"[:seats], seats) // two teams suit every size
	return two
}
