package bot

import (
	"math"

	"marbles/game/internal/judge"
	"marbles/game/race"
)

// The normal player's rules of thumb, each worth so many holes of travel.
const (
	waitInStart = 115
	// A marble on the track still has to find its exact count; one that leaves a gap behind it in the
	// ending zone needs small cards to close it.
	findEntry, gapInEnding = 20, 20
	// A marble just past its gate is an 8 away from it.
	shortcutInHand, shortcutHoped = 20, 12
	// inReach is for each degree of judge.Danger.
	inReach, onComeOut            = 7, 20
	keepAce, keepEight, keepJoker = 18, 30, 20
	keepSplit, keepSmall          = 2, 5
	cardFits                      = 9
)

func normal(v *race.View, plays []race.Play) *race.Play {
	var threats judge.Threats
	threats.Read(&v.Table, &v.Marbles)
	var best *race.Play
	least := math.MaxInt
	for i := range plays {
		if cost := normalCost(v, &plays[i], &threats); cost < least {
			best, least = &plays[i], cost
		}
	}
	return best
}

// normalCost is the work that a play leaves the team, less the opponents' work and the cards kept.
func normalCost(v *race.View, p *race.Play, threats *judge.Threats) int {
	kept := keep(&v.Rules, v.Hand.Without(v.Hand.Slot(p.Rank)))
	var (
		m                                  judge.Marbles
		ours, theirs, members, waiting, in int
	)
	track := v.Board.TrackLength()
	for s := range race.Seat(v.Board.Seats()) {
		m.Read(v.Board, &p.After, s)
		if !v.Teams.Together(s, v.Turn) {
			theirs += work(&m, track, &cards{})
			continue
		}
		ours += work(&m, track, &kept)
		for _, hole := range m.Holes[:m.Out] {
			if danger := threats.Danger(hole); danger == judge.OnComeOut {
				ours += onComeOut
			} else {
				ours += inReach * int(danger)
			}
		}
		members, waiting = members+1, waiting+m.InStart
		if m.Ending == judge.AllIn {
			in++
		}
	}
	if in == members {
		return math.MinInt
	}
	ours -= kept.worth + min(kept.releasers, waiting)*keepAce + min(kept.eights, waiting, 2)*keepEight
	return ours*(v.Board.Seats()-members) - theirs*members
}

// cards is what a hand is good for.
type cards struct {
	releasers, eights, worth int
	// counts has a bit for each forward count that one card moves.
	counts uint64
}

func keep(rules *race.Rules, hand race.Hand) cards {
	var c cards
	for _, card := range hand.Cards() {
		power := rules.Power(card.Rank())
		switch {
		case card.Rank() == race.Joker:
			c.worth += keepJoker
		case power.Count < 0:
			c.eights++
		case power.Split != race.NoSplit:
			c.worth += keepSplit
		case power.Count < race.MarblesEach:
			c.worth += keepSmall
		}
		if power.Releases {
			c.releasers++
		}
		if power.Count > 0 && power.Split <= race.MaySplit {
			c.counts |= 1 << power.Count
		}
	}
	return c
}

// work is roughly what a seat has left to do, in holes. It uses up the 8s that it counts on.
func work(m *judge.Marbles, track int, c *cards) int {
	total := m.InStart * (track + findEntry + waitInStart - shortcutHoped)
	for _, toGate := range m.ToGate[:m.Out] {
		switch past := track - toGate; {
		case past <= 8 && c.eights > 0:
			c.eights--
			toGate = shortcutInHand - past
		case past <= 8:
			toGate -= shortcutHoped
		case m.Room(0) > 0 && c.counts>>(toGate+m.Room(0))&1 != 0:
			toGate -= cardFits
		}
		total += toGate + findEntry
	}
	gaps := 0
	for i := race.MarblesEach - 1; i >= 0; i-- {
		if m.Ending>>i&1 == 0 {
			gaps++
		} else if gaps > 0 {
			total += gapInEnding * (1 + gaps)
		}
	}
	return total
}
