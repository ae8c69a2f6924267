package eval

import (
	"math/bits"

	"marbles/game/race"
)

// Feature is one fact about a seat, and a row of the network's weights.
type Feature uint16

const (
	// nearGate is how far before its gate a marble's hole is told exactly; pastGate, how far after it.
	nearGate, pastGate = 24, race.MaxCount
	stretch            = 6
	copies             = 3
	stakes             = 4
	approaches, fits   = 4, 7
	// odds is the number of grades of how many cards of a deck do something.
	odds      = 4
	ruleCount = 12 + 7*odds
)

// Each group of features begins where the last one ends.
const (
	roleFeature     Feature = 0
	seatsFeature            = roleFeature + 3
	ruleFeature             = seatsFeature + race.MaxSeats - 1
	endingFeature           = ruleFeature + ruleCount
	startFeature            = endingFeature + 1<<race.MarblesEach
	nearFeature             = startFeature + race.MarblesEach + 1
	pastFeature             = nearFeature + nearGate
	stretchFeature          = pastFeature + pastGate
	entryFeature            = stretchFeature + race.MaxSeats*race.SideLength/stretch
	backFeature             = entryFeature + 2*odds
	dangerFeature           = backFeature + odds
	fitFeature              = dangerFeature + threatKinds*stakes
	cardFeature             = fitFeature + approaches*fits
	sizeFeature             = cardFeature + cardKinds*copies
	releaseFeature          = sizeFeature + race.MostCards
	shortcutFeature         = releaseFeature + 4*(race.MarblesEach+1)
	huntersFeature          = shortcutFeature + 3*(race.MarblesEach+1)
	jumpFeature             = huntersFeature + 4
	// FeatureCount is the number of features.
	FeatureCount = jumpFeature + 5
)

// maxFeatures allows for the table, the hand and the seat as a whole, and then each marble.
const maxFeatures = 20 + cardKinds + 8 + race.MarblesEach*(4+threatKinds)

// Features is what the network is told about one seat.
type Features struct {
	list [maxFeatures]Feature
	n    uint8
	// Work is what the heuristics make of the seat.
	Work int16
}

// List lists the facts that hold. One may hold for several marbles, and is then listed for each.
func (s *Features) List() []Feature { return s.list[:s.n] }

func (s *Features) add(group Feature, i int) {
	s.list[s.n] = group + Feature(i)
	s.n++
}

// role is how a seat stands to the one that is choosing.
type role int

const (
	self role = iota
	partner
	opponent
)

// ruleFeatures lists only what differs from the standard game, which keeps that quick.
func (d *Deck) ruleFeatures() (s Features) {
	r := &d.rules
	flags := [...]bool{
		r.OwnBlocks, r.Overshoot, r.NoRetreat, r.JumpFromStart, r.MustJump, r.PartnerToGate, r.Help != race.HelpAlways,
		r.Help == race.HelpLeft, r.Mercy > 0 && r.Mercy <= 2, r.Mercy > 2 && r.Mercy <= 5, r.Mercy > 5, len(d.behind) > 3,
	}
	for i, on := range flags {
		if on {
			s.add(ruleFeature, i)
		}
	}
	for i, g := range [...]struct{ grade, usual int }{
		{grade(d.releases, 4, 10, 17), 0}, {grade(d.jumps, 0, 2, 6), 1}, {grade(d.swaps, 0, 4, 8), 0}, {grade(d.splits, 0, 4, 8), 2},
		{grade(d.ones, 0, 4, 8), 1}, {grade(d.onlyBack, 0, 4, 8), 1}, {grade(d.backs[comeOutPast], 0, 4, 8), 1},
	} {
		if g.grade != g.usual {
			s.add(ruleFeature, len(flags)+i*odds+g.grade)
		}
	}
	return s
}

// tableFeatures holds the facts about a seat that no play changes.
func tableFeatures(t *race.Table, d *Deck, r role) Features {
	s := d.features
	s.add(roleFeature, int(r))
	s.add(seatsFeature, t.Board.Seats()-race.MinSeats)
	return s
}

// addMarbles adds what anyone can see of a seat, and how many cards of the deck would suit it.
func (s *Features) addMarbles(m *Marbles, track int, deck *Deck) {
	s.add(endingFeature, int(m.Ending))
	s.add(startFeature, m.InStart)
	for _, d := range m.ToGate[:m.Out] {
		if d < nearGate {
			s.add(nearFeature, d)
			if exact := d + m.Room(0); exact <= race.MaxCount && exact > d {
				s.add(entryFeature, grade(deck.forward[exact], 0, 4, 8)+odds*(1-min(m.InStart+m.Out-1, 1)))
			}
			continue
		}
		s.add(stretchFeature, d/stretch)
		if past := track - d; past <= pastGate {
			s.add(pastFeature, past-1)
			s.add(backFeature, grade(deck.backs[past], 0, 4, 8))
		}
	}
}

// addDangers adds how exposed a seat's marbles are, and how much each has to lose.
func (s *Features) addDangers(m *Marbles, track int, deck *Deck, t *Threats) {
	s.add(huntersFeature, min(t.hunters, 3))
	for i, d := range m.ToGate[:m.Out] {
		stake := 2
		switch {
		case d <= 12:
			stake = 0
		case d <= track/2:
			stake = 1
		case track-d <= deck.LongestBack:
			stake = 3
		}
		for kinds := t.kinds[m.Holes[i]]; kinds != 0; kinds &= kinds - 1 {
			s.add(dangerFeature, bits.TrailingZeros8(kinds)*stakes+stake)
		}
	}
}

func (s *Features) addCards(h *Hand) {
	if h.n != race.MostCards-1 {
		s.add(sizeFeature, max(h.n, race.FewestCards-1)) // no game has fewer, though a position line may
	}
	for kind, n := range &h.held {
		if n > 0 {
			s.add(cardFeature, kind*copies+min(int(n), copies)-1)
		}
	}
}

// addFits adds how the cards suit a seat's marbles.
func (s *Features) addFits(m *Marbles, track int, deck *Deck, h *Hand) {
	s.add(releaseFeature, min(int(h.held[releaseKind]), 3)*(race.MarblesEach+1)+m.InStart)
	couldGoBack, room := m.InStart, m.Room(0)
	for _, d := range m.ToGate[:m.Out] {
		if past := track - d; past <= deck.LongestBack {
			couldGoBack++
			if past <= h.longestBack {
				s.add(fitFeature, fits+h.fit(h.longestBack-past, room))
			}
		} else if d < nearGate {
			s.add(fitFeature, h.fit(d, room))
			if m.Ending == AllIn-1 {
				s.add(fitFeature, 3*fits+h.fit(d, room))
			}
		}
	}
	for i := range race.MarblesEach - 1 {
		if m.Ending>>i&3 == 1 {
			s.add(fitFeature, 2*fits+h.fit(0, m.Room(i+1)))
		}
	}
	s.add(shortcutFeature, min(h.shortcuts, 2)*(race.MarblesEach+1)+couldGoBack)
}
