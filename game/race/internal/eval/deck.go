package eval

import "marbles/game/race"

// reach is the most holes before a marble that are watched for threats.
const reach = 20

// comeOutPast is how far past its gate a marble comes out.
const comeOutPast = 5

// Deck is what some rules' cards can do, as it matters to the race. Cards are counted in one deck.
type Deck struct {
	rules race.Rules
	read  bool

	// forward counts the cards that move one marble each number of holes, and backs those that go at least so far back.
	forward, backs [race.MaxCount + 1]int
	// LongestBack is how far past its gate a marble can be, and still be one card away from it.
	LongestBack int
	// Jumps has a bit for each rank that can.
	Jumps uint16
	// releases includes jumps from start.
	releases, jumps, swaps, splits, ones, onlyBack int
	// wait is what it costs, in holes, to be in start.
	wait int
	// ahead and behind give the threat so many holes from a marble.
	ahead, behind []threat
	// features holds the ways in which the rules differ from the standard game.
	features Features
}

// Read describes some rules' cards, unless it does so already.
func (d *Deck) Read(r *race.Rules) {
	if d.read && d.rules == *r {
		return
	}
	*d = Deck{rules: *r, read: true}
	var back, forwardParts, backParts [race.MaxCount + 1]int
	for _, rank := range race.AllRanks() {
		p, copies := r.Powers(rank), r.Copies(rank)
		count := func(total *int, holds bool) {
			if holds {
				*total += copies
			}
		}
		longestForward, longestBack := p.LongestParts()
		for n := 1; n <= race.MaxCount; n++ {
			count(&d.forward[n], p[race.MovesForward].Has(n))
			count(&back[n], p[race.MovesBack].Has(n))
			count(&d.backs[n], n <= p[race.MovesBack].Most())
			count(&forwardParts[n], n <= longestForward)
			count(&backParts[n], n <= longestBack)
		}
		count(&d.releases, p.Has(race.Releases) || p.Has(race.Jumps) && r.JumpFromStart)
		count(&d.jumps, p.Has(race.Jumps))
		d.Jumps |= uint16(p[race.Jumps]) << rank
		count(&d.swaps, p.Has(race.Swaps))
		count(&d.splits, p.Shared() != 0)
		count(&d.ones, p[race.MovesForward].Has(1))
		count(&d.onlyBack, p.Only(race.MovesBack))
	}
	if d.wait = waitInStart * 4 / max(d.releases, 2); r.Mercy != 0 {
		d.wait = min(d.wait, waitForMercy*(2+int(r.Mercy)))
	}
	d.LongestBack = max(0, r.Deck()[race.MovesBack].Most())
	d.ahead, d.behind = threatsAhead(&d.forward, &forwardParts), threatsBehind(&back, &backParts)
	d.features = d.ruleFeatures()
}

// Generous reports whether marbles come out more readily than in the standard game.
func (d *Deck) Generous() bool { return d.wait < waitInStart }

// grade places a number of cards among some limits.
func grade(cards int, limits ...int) int {
	for i, limit := range limits {
		if cards <= limit {
			return i
		}
	}
	return len(limits)
}
