package eval

import "marbles/game/race"

// Danger is how likely a marble is to be landed on before its owner plays again.
type Danger uint8

// The dangers, in rising order.
const (
	Safe Danger = iota
	Slight
	Real
	Grave
	// OnComeOut is the come-out hole of an opponent who has a marble in start.
	OnComeOut
)

// Threats is where one team's opponents can land. It is a rough guide to risk, not a rule.
type Threats struct {
	weight, kinds [race.E1]uint8
	// hunters counts the opponents who have a marble on the track, to jump or swap with.
	hunters int
}

// The kinds of threat to a hole, a bit each.
const (
	byRareCard uint8 = 1 << iota
	byCommonCard
	byBackward
	// byShortcut is a move backward that its player would want to make.
	byShortcut
	byRelease
	// byTwoCards is not a threat until the turn after next.
	byTwoCards
	threatKinds = iota
)

// threat's weight grows with the cards that make it. Only one from behind has holes.
type threat struct{ kind, weight, holes uint8 }

// weigh is the threat of some cards that reach a hole whole, and some that do with a part of a split.
func weigh(kind uint8, whole, parts int) threat {
	const heaviest = 5
	if whole+parts == 0 {
		return threat{}
	}
	return threat{kind: kind, weight: uint8(min((3*whole+parts+9)/10, heaviest))}
}

func threatsAhead(whole, parts *[race.MaxCount + 1]int) []threat {
	const common = 12
	threats := make([]threat, reach+1)
	for n := 1; n <= reach; n++ {
		switch {
		case n > race.MaxCount || whole[n]+parts[n] == 0:
			threats[n].kind = byTwoCards
		case whole[n] >= common:
			threats[n] = weigh(byCommonCard, whole[n], parts[n])
		default:
			threats[n] = weigh(byRareCard, whole[n], parts[n])
		}
	}
	return threats
}

func threatsBehind(whole, parts *[race.MaxCount + 1]int) (threats []threat) {
	for n := range whole {
		if th := weigh(byBackward, whole[n], parts[n]); th.kind != 0 {
			th.holes = uint8(n)
			threats = append(threats, th)
		}
	}
	return threats
}

func (t *Threats) add(hole int, th threat) {
	t.kinds[hole] |= th.kind
	t.weight[hole] += th.weight
}

// Read surveys the opponents of the seat to play.
func (t *Threats) Read(table *race.Table, d *Deck, l *race.Layout) {
	*t = Threats{}
	for seat := range race.Seat(table.Board.Seats()) {
		if !table.Teams.Together(seat, table.Turn) {
			t.Add(table.Board, d, l, seat)
		}
	}
}

// Add surveys one more.
func (t *Threats) Add(b race.Board, d *Deck, l *race.Layout, seat race.Seat) {
	var m Marbles
	m.Read(b, l, seat)
	if m.InStart > 0 {
		t.add(int(b.ComeOut(seat)), threat{kind: byRelease})
	}
	t.hunters += min(m.Out, 1)
	for i, hole := range m.Holes[:m.Out] {
		t.addMarble(d, int(hole), m.ToGate[i], b.TrackLength())
	}
}

func (t *Threats) addMarble(d *Deck, hole, toGate, track int) {
	for _, th := range d.behind {
		if track-toGate <= int(th.holes) {
			th.kind = byShortcut
		}
		t.add((hole+track-int(th.holes))%track, th)
	}
	for _, th := range d.ahead[1:min(toGate+1, len(d.ahead))] {
		if hole++; hole == track {
			hole = 0
		}
		t.add(hole, th)
	}
}

func (t *Threats) keepComeOuts() {
	for hole := range t.kinds {
		t.kinds[hole] &= byRelease
	}
	clear(t.weight[:])
}

// Danger is the danger on a track hole.
func (t *Threats) Danger(hole race.Place) Danger {
	if t.kinds[hole]&byRelease != 0 {
		return OnComeOut
	}
	return min(Danger(t.weight[hole]+1)/2, Grave)
}
