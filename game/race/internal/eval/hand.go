package eval

import "marbles/game/race"

// Hand is the cards of the seat to play, as they matter to the race.
type Hand struct {
	n int
	// held counts the cards with each sort of power.
	held [cardKinds]uint8
	// shortcuts counts the cards that take a marble from its come-out back to its gate, and longestBack is how far any goes.
	shortcuts, longestBack int
	worth                  int
	// ways has a bit for each count that can be moved exactly: by one card, by part of a split,
	// by two cards, by a card and such a part, and by three cards.
	ways [5]uint64
}

// The sorts of power that the network tells apart. Those below backKind move so many holes forward, less one.
const (
	backKind = race.MaxCount + iota
	_
	_
	splitKind
	_
	bothKind
	splitBackKind
	releaseKind
	swapKind
	jumpKind
	cardKinds
)

// ReadWithout describes what a view's hand will be once a card of one rank has left it.
func (h *Hand) ReadWithout(v *race.View, played race.Rank) {
	h.read(&v.Rules, v.Hand.Without(v.Hand.Slot(played)))
}

func (h *Hand) read(rules *race.Rules, cards race.Hand) {
	*h = Hand{}
	var (
		one, two, three uint64
		longestPart     int
	)
	for _, card := range cards {
		if card == race.NoCard {
			break
		}
		p := rules.Powers(card.Rank())
		byOne, byTwo := one, two
		for n := range p[race.MovesForward].All() {
			one, two, three = one|1<<n, two|byOne<<n, three|byTwo<<n
			h.held[n-1]++
		}
		if p.Shared() != 0 {
			part, _ := p.LongestParts()
			longestPart = max(longestPart, part)
		}
		h.add(&p)
	}
	h.ways = [...]uint64{one, 0, two, 0, three}
	for part := 1; part <= longestPart; part++ {
		h.ways[1] |= 1 << part
		h.ways[3] |= one << part
	}
}

// add counts a card, but for its moves forward.
func (h *Hand) add(p *race.Powers) {
	h.n++
	h.worth += worth(p)
	if back := p[race.MovesBack].Most(); back > 0 {
		h.held[backKind+grade(back, comeOutPast-1, 9)]++
		if h.longestBack = max(h.longestBack, back); back >= comeOutPast {
			h.shortcuts++
		}
	}
	if split := p[race.SplitsForward].Most(); split > 0 {
		h.held[splitKind+grade(split, 7)]++
	}
	h.held[bothKind] += uint8(min(p[race.SplitsBoth], 1))
	h.held[splitBackKind] += uint8(min(p[race.SplitsBack], 1))
	h.held[releaseKind] += uint8(p[race.Releases])
	h.held[swapKind] += uint8(p[race.Swaps])
	h.held[jumpKind] += uint8(p[race.Jumps])
}

// fit grades how readily the hand brings a marble to the last of room free holes, the first of
// which lies just beyond toGate steps. Lower is better.
func (h *Hand) fit(toGate, room int) int {
	if room == 0 {
		return fits - 1
	}
	for i, counts := range h.ways {
		if counts>>(toGate+room)&1 != 0 {
			return i
		}
	}
	if h.Enters(toGate, room) {
		return len(h.ways)
	}
	return fits - 1
}

// Enters reports whether one card brings a marble to any of those holes.
func (h *Hand) Enters(toGate, room int) bool { return h.ways[0]>>(toGate+1)&(1<<room-1) != 0 }
