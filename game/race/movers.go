package race

import (
	"math/bits"

	"marbles/game"
)

// marbleSet has a bit for each marble.
type marbleSet uint64

func marblesOf(s Seat) marbleSet { return (1<<MarblesEach - 1) << s.Marble(0) }

func (s marbleSet) first() game.Marble { return game.Marble(bits.TrailingZeros64(uint64(s))) }

// rest is the set without its first marble.
func (s marbleSet) rest() marbleSet { return s & (s - 1) }

func (s marbleSet) several() bool { return s.rest() != 0 }

// movers sorts the marbles of the team to play by the cards that are worth trying on them. It only
// saves work: whatever it leaves out, the rules would refuse.
type movers struct {
	// packed marbles have no empty hole deeper in their ending zone.
	packed marbleSet
	// waiting holds one marble from each start, which stands for the others there.
	waiting marbleSet
	// free marbles are the rest, which might go forward.
	free marbleSet
	// allowed marbles are those that may begin a play.
	allowed marbleSet
}

func (t *Table) movers() movers {
	if t.Teams.Alone() {
		return t.moversOf(t.Turn)
	}
	var team movers
	for s := range Seat(t.Board.Seats()) {
		if t.Teams.Together(s, t.Turn) {
			r := t.moversOf(s)
			team = movers{team.packed | r.packed, team.waiting | r.waiting, team.free | r.free, team.allowed | r.allowed}
		}
	}
	return team
}

func (t *Table) moversOf(s Seat) movers {
	const all = 1<<MarblesEach - 1
	places := t.Marbles.of(s)
	filled := endingBit[places[0]] | endingBit[places[1]] | endingBit[places[2]] | endingBit[places[3]] | endingBit[places[4]]
	shallowestPacked := E5 + 1 - Place(bits.LeadingZeros8(^filled))
	// The five places are compared at once, a byte each, since branches here are hard to predict.
	word := uint64(places[0]) | uint64(places[1])<<8 | uint64(places[2])<<16 | uint64(places[3])<<24 | uint64(places[4])<<32
	stuck, waiting := atLeast(word, shallowestPacked), atLeast(word, InStart)
	shift := s.Marble(0) % 64
	r := movers{packed: (stuck &^ waiting) << shift, waiting: (waiting &^ waiting.rest()) << shift, free: (all &^ stuck) << shift}
	if t.mayMove(&t.Marbles, s) == allowed {
		r.allowed = all << shift
	}
	return r
}

// endingBit gives the holes of an ending zone the top five bits of a byte, E5 highest.
var endingBit = [256]uint8{E1: 8, 16, 32, 64, 128}

// atLeast has a bit for each of five places, a byte each, that is p or later. p is off the track.
func atLeast(places uint64, p Place) marbleSet {
	const ones, tops = 0x01_01_01_01_01, 0x80_80_80_80_80
	// p has its top bit set, so a byte must too, and its low seven bits must not borrow from it.
	found := ((places | tops) - ones*uint64(p&0x7f)) & places & tops
	return marbleSet(found >> 7 * 0x01_02_04_08_10 >> 32 & (1<<MarblesEach - 1))
}
