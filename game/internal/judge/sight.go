package judge

import (
	"math/bits"

	"marbles/game/race"
)

// Feature is one fact about a seat, and a row of the network's weights.
type Feature uint16

const (
	// nearGate is how far before its gate a marble's hole is told exactly; pastGate, how far after it.
	nearGate, pastGate = 24, 10
	stretch            = 6
	cardKinds, copies  = 12, 3
	dangers, stakes    = 4, 4
	approaches, fits   = 3, 7
)

// Each group of features begins where the last one ends.
const (
	roleFeature    Feature = 0
	seatsFeature           = roleFeature + 3*2
	ruleFeature            = seatsFeature + race.MaxSeats - 1
	endingFeature          = ruleFeature + 11
	startFeature           = endingFeature + 1<<race.MarblesEach
	nearFeature            = startFeature + race.MarblesEach + 1
	pastFeature            = nearFeature + nearGate
	stretchFeature         = pastFeature + pastGate
	dangerFeature          = stretchFeature + race.MaxSeats*race.SideLength/stretch
	fitFeature             = dangerFeature + dangers*stakes
	cardFeature            = fitFeature + approaches*fits
	releaseFeature         = cardFeature + cardKinds*copies
	eightFeature           = releaseFeature + 4*(race.MarblesEach+1)
	huntersFeature         = eightFeature + 3*(race.MarblesEach+1)
	jokerFeature           = huntersFeature + 4
	// Features is the number of features.
	Features = jokerFeature + 5
)

// Sight is what the network is told about one seat.
type Sight struct {
	features [48]Feature
	n        uint8
	// Distance adds up the holes that the marbles on the track have before their gate.
	Distance int16
}

// Features lists the facts that hold. One may hold for several marbles, and is then listed for each.
func (s *Sight) Features() []Feature { return s.features[:s.n] }

func (s *Sight) add(group Feature, i int) {
	s.features[s.n] = group + Feature(i)
	s.n++
}

// role is how a seat stands to the one that is choosing.
type role int

const (
	self role = iota
	partner
	opponent
)

// tableSight holds the facts about a seat that no play changes.
func tableSight(t *race.Table, r role, inTeam bool) Sight {
	var s Sight
	if inTeam {
		r += opponent + 1
	}
	s.add(roleFeature, int(r))
	s.add(seatsFeature, t.Board.Seats()-race.MinSeats)
	rules := &t.Rules
	for i, on := range [...]bool{
		rules.FacesRelease, rules.FacesRise, rules.Nine == race.NinePlain, rules.Nine == race.NineBack,
		rules.OwnBlocks, rules.Overshoot, rules.NoRetreat, rules.JokerFromStart, rules.Mercy,
		rules.PartnerToGate && inTeam, rules.HelpWhenFinished && inTeam,
	} {
		if on {
			s.add(ruleFeature, i)
		}
	}
	return s
}

// Marbles is one seat's marbles, as they matter to its race.
type Marbles struct {
	// Ending has a bit for each filled hole of the ending zone, E1 lowest.
	Ending  uint8
	InStart int
	// Out is how many are on the track. Holes and ToGate describe that many.
	Out    int
	Holes  [race.MarblesEach]race.Place
	ToGate [race.MarblesEach]int
}

// AllIn is Marbles.Ending for a seat that has finished.
const AllIn = 1<<race.MarblesEach - 1

// Read describes a seat's marbles.
func (m *Marbles) Read(b race.Board, l *race.Layout, seat race.Seat) {
	m.Ending, m.InStart, m.Out = 0, 0, 0
	for i := range race.MarblesEach {
		switch p := l.At(seat.Marble(i)); {
		case p.OnTrack():
			m.Holes[m.Out], m.ToGate[m.Out] = p, b.Distance(seat, p)-race.MarblesEach
			m.Out++
		case p == race.InStart:
			m.InStart++
		default:
			m.Ending |= 1 << (p - race.E1)
		}
	}
}

// Room counts the empty holes of the ending zone from the i-th, up to the first marble.
func (m *Marbles) Room(i int) int { return bits.TrailingZeros8((m.Ending | (AllIn + 1)) >> i) }

// addMarbles adds what anyone can see of a seat.
func (s *Sight) addMarbles(m *Marbles, track int) {
	s.add(endingFeature, int(m.Ending))
	s.add(startFeature, m.InStart)
	for _, d := range m.ToGate[:m.Out] {
		s.Distance += int16(d)
		if d < nearGate {
			s.add(nearFeature, d)
			continue
		}
		s.add(stretchFeature, d/stretch)
		if past := track - d; past <= pastGate {
			s.add(pastFeature, past-1)
		}
	}
}

// addDangers adds how exposed a seat's marbles are, and how much each has to lose.
func (s *Sight) addDangers(m *Marbles, track int, t *Threats) {
	s.add(huntersFeature, min(t.hunters, 3))
	for i, d := range m.ToGate[:m.Out] {
		danger := t.Danger(m.Holes[i])
		if danger == Safe {
			continue
		}
		stake := 2
		switch {
		case d <= 12:
			stake = 0
		case d <= track/2:
			stake = 1
		case track-d <= 8:
			stake = 3
		}
		s.add(dangerFeature, int(danger-1)*stakes+stake)
	}
}

// addHand adds the cards, and how they suit the seat's marbles.
func (s *Sight) addHand(m *Marbles, track int, h *holding) {
	for _, card := range h.cards[:h.n] {
		s.add(cardFeature, int(card))
	}
	s.add(releaseFeature, min(h.releasers, 3)*(race.MarblesEach+1)+m.InStart)
	couldUseEight, room := m.InStart, m.Room(0)
	for _, d := range m.ToGate[:m.Out] {
		if past := track - d; past <= 8 {
			couldUseEight++
			if h.eights > 0 {
				s.add(fitFeature, fits+h.fit(8-past, room))
			}
		} else if d < nearGate {
			s.add(fitFeature, h.fit(d, room))
		}
	}
	for i := range race.MarblesEach - 1 {
		if m.Ending>>i&3 == 1 {
			s.add(fitFeature, 2*fits+h.fit(0, m.Room(i+1)))
		}
	}
	s.add(eightFeature, min(h.eights, 2)*(race.MarblesEach+1)+couldUseEight)
}

// holding is a hand, as it matters to the race.
type holding struct {
	cards             [race.HandSize]uint8
	n                 int
	releasers, eights int
	joker             bool
	// ways has a bit for each count that can be moved exactly: by one card, by part of a split,
	// by two cards, by a card and such a part, and by three cards.
	ways [5]uint64
}

func (h *holding) read(rules *race.Rules, hand race.Hand) {
	*h = holding{}
	var (
		held            [cardKinds]uint8
		one, two, three uint64
		longestPart     int
	)
	for _, card := range hand {
		if card == race.NoCard {
			break
		}
		power := rules.Power(card.Rank())
		kind := uint8(min(card.Rank(), 10) - 1)
		switch {
		case card.Rank() == race.Joker:
			kind, h.joker = 10, true
		case card.Rank() != race.Ace && power.Releases:
			kind = 11
		case power.Count < 0:
			h.eights++
		}
		if power.Releases {
			h.releasers++
		}
		if power.Split != race.NoSplit {
			longestPart = max(longestPart, power.Count-1)
		}
		if power.Count > 0 && power.Split <= race.MaySplit {
			one, two, three = one|1<<power.Count, two|one<<power.Count, three|two<<power.Count
		}
		h.cards[h.n] = kind*copies + min(held[kind], copies-1)
		h.n++
		held[kind]++
	}
	h.ways = [...]uint64{one, 0, two, 0, three}
	for part := 1; part <= longestPart; part++ {
		h.ways[1] |= 1 << part
		h.ways[3] |= one << part
	}
}

// fit grades how readily the hand brings a marble to the last of room free holes, the first of
// which lies just beyond toGate steps. Lower is better.
func (h *holding) fit(toGate, room int) int {
	if room == 0 {
		return fits - 1
	}
	for i, counts := range h.ways {
		if counts>>(toGate+room)&1 != 0 {
			return i
		}
	}
	if h.ways[0]>>(toGate+1)&(1<<room-1) != 0 {
		return len(h.ways)
	}
	return fits - 1
}
