package bot

import (
	"math"
	"slices"
	"sync"

	"marbles/game/internal/pcg"
	"marbles/game/race"
	"marbles/game/race/internal/eval"
)

// firstStream keeps the players' random streams, one for each turn, clear of the deal's.
const firstStream = 1 << 62

// tie is a play among the best so far. Its key tells it from those with another card or result.
type tie struct {
	play int
	key  uint64
}

// costs gives each seat's places a number that adds up to two sums at once: the top bits count
// distance, and the others are scattered, so that equal totals mean the same holes filled.
type costs [race.MaxSeats][256]uint64

const keyBits = 48

var costsBySeats = sync.OnceValue(func() *[race.MaxSeats + 1]costs {
	all := new([race.MaxSeats + 1]costs)
	for seats := race.MinSeats; seats <= race.MaxSeats; seats++ {
		board, _ := race.NewBoard(seats) // every size in this range has one
		for s := range race.Seat(seats) {
			for p := range race.InStart + 1 {
				all[seats][s][p] = uint64(board.Distance(s, p))<<keyBits | mix(uint64(s)<<8|uint64(p))>>24
			}
		}
	}
	return all
})

func (c *costs) of(l *race.Layout, s race.Seat) uint64 {
	cost, m := &c[s], s.Marble(0)
	return cost[l.At(m)] + cost[l.At(m+1)] + cost[l.At(m+2)] + cost[l.At(m+3)] + cost[l.At(m+4)]
}

// easy takes the play that leaves its team the least distance. Among equals it keeps a card that jumps, and
// otherwise gives each distinct result the same chance.
func (p *Player) easy(v *race.View) *race.Play {
	p.deck.Read(&v.Rules)
	generous, jumps := p.deck.Generous(), p.deck.Jumps
	var seats [race.MaxSeats]race.Seat
	team := append(seats[:0], v.Turn)
	for s := race.Seat(0); !v.Teams.Alone() && int(s) < v.Board.Seats(); s++ {
		if s != v.Turn && v.Teams.Together(s, v.Turn) {
			team = append(team, s)
		}
	}
	costs, least := &costsBySeats()[v.Board.Seats()], uint64(math.MaxUint64)
	ties, n := slices.Grow(p.ties[:0], len(p.plays))[:len(p.plays)], 0
	var holes, left uint64
	for i := range p.plays {
		play := &p.plays[i]
		// The discards come last, and all leave the same holes filled.
		if i == 0 || !p.plays[i-1].IsDiscard() {
			holes = 0
			for _, s := range team {
				holes += costs.of(&play.After, s)
			}
			if left = holes >> keyBits; generous {
				left = uint64(p.workLeft(v, play, team))
			}
		}
		key, cost := holes+uint64(play.Rank), 2*left+uint64(jumps>>(play.Rank%16)&1)
		if cost < least {
			least, n = cost, 0
		}
		ties[n] = tie{i, key}
		if cost == least {
			n++
		}
	}
	p.ties = ties
	random := p.random(v)
	for {
		// A result that several plays reach counts only at the first of them.
		i := random.Below(n)
		if t := ties[i]; !slices.ContainsFunc(ties[:i], func(o tie) bool { return o.key == t.key }) {
			return &p.plays[t.play]
		}
	}
}

// workLeft stands in for the distance where marbles come out readily. Those games are decided by the shortcut and
// the ending zone, and a player who went by distance alone would hardly ever win one.
func (p *Player) workLeft(v *race.View, play *race.Play, team []race.Seat) (holes int) {
	var m eval.Marbles
	for _, s := range team {
		m.Read(v.Board, &play.After, s)
		holes += m.Work(v.Board.TrackLength(), &p.deck)
	}
	return holes
}

// random is the turn's own stream.
func (p *Player) random(v *race.View) pcg.Rand {
	return pcg.New(p.Seed^mix(uint64(v.Played)), firstStream+uint64(v.Played))
}

// mix scatters the bits of a small number.
func mix(n uint64) uint64 {
	n = (n + 1) * 0x9e3779b97f4a7c15
	return (n ^ n>>29) * 0xbf58476d1ce4e5b9
}
