package bot

import (
	"math"
	"slices"

	"marbles/game/internal/pcg"
	"marbles/game/race"
)

// firstStream keeps the players' random streams, one for each turn, clear of the deal's.
const firstStream = 1 << 62

// tie is a play among the best so far. Its key tells it from those with another card or result.
type tie struct {
	play int
	key  uint64
}

// easy takes the play that leaves its team the least distance. Among equals it keeps a joker, and
// otherwise gives each distinct result the same chance.
func (p *Player) easy(v *race.View) *race.Play {
	var seats [race.MaxSeats]race.Seat
	team := seats[:0]
	for s := range race.Seat(v.Board.Seats()) {
		if v.Teams.Together(s, v.Turn) {
			team = append(team, s)
		}
	}
	best := math.MaxInt
	for i := range p.plays {
		play := &p.plays[i]
		cost, key := 0, uint64(play.Rank)
		if !play.IsDiscard() {
			cost, key = gain(v, play, team)
		}
		if cost *= 2; play.Rank == race.Joker {
			cost++
		}
		if cost < best {
			best, p.ties = cost, p.ties[:0]
		}
		if cost == best {
			p.ties = append(p.ties, tie{i, key})
		}
	}
	if len(p.ties) == 1 {
		return &p.plays[p.ties[0].play]
	}
	random := pcg.New(p.Seed^mix(uint64(v.Played)), firstStream+uint64(v.Played))
	for {
		// A result that several plays reach counts only at the first of them.
		i := random.Below(len(p.ties))
		if t := p.ties[i]; !slices.ContainsFunc(p.ties[:i], func(o tie) bool { return o.key == t.key }) {
			return &p.plays[t.play]
		}
	}
}

// gain is the change in a team's distance, and a key for the card and the holes filled.
func gain(v *race.View, play *race.Play, team []race.Seat) (change int, key uint64) {
	key = uint64(play.Rank)
	for _, s := range team {
		for i := range race.MarblesEach {
			if from, to := v.Marbles.At(s.Marble(i)), play.After.At(s.Marble(i)); from != to {
				change += v.Board.Distance(s, to) - v.Board.Distance(s, from)
				key += mix(uint64(s)<<8|uint64(to)) - mix(uint64(s)<<8|uint64(from))
			}
		}
	}
	return change, key
}

// mix scatters the bits of a small number.
func mix(n uint64) uint64 {
	n = (n + 1) * 0x9e3779b97f4a7c15
	return (n ^ n>>29) * 0xbf58476d1ce4e5b9
}
