package judge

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
	weight [race.E1]uint8
	// hunters counts the opponents who have a marble on the track, for a joker to move.
	hunters int
}

// A hole's weight grows with the number of cards that reach it.
var (
	countWeight         = [...]uint8{1: 1, 2, 2, 2, 2, 2, 2, 1, 1, 5}
	eightWeight   uint8 = 2
	comeOutWeight uint8 = 128
)

// Read surveys the opponents of the seat to play.
func (t *Threats) Read(table *race.Table, l *race.Layout) {
	*t = Threats{}
	track := table.Board.TrackLength()
	var m Marbles
	for seat := range race.Seat(table.Board.Seats()) {
		if table.Teams.Together(seat, table.Turn) {
			continue
		}
		m.Read(table.Board, l, seat)
		if m.InStart > 0 {
			t.weight[table.Board.ComeOut(seat)] += comeOutWeight
		}
		t.hunters += min(m.Out, 1)
		for i, hole := range m.Holes[:m.Out] {
			t.weight[(int(hole)+track-8)%track] += eightWeight
			at := int(hole)
			for _, weight := range countWeight[1:min(m.ToGate[i]+1, len(countWeight))] {
				if at++; at == track {
					at = 0
				}
				t.weight[at] += weight
			}
		}
	}
}

// Danger is the danger on a track hole.
func (t *Threats) Danger(hole race.Place) Danger {
	weight := t.weight[hole]
	if weight >= comeOutWeight {
		return OnComeOut
	}
	return min(Danger(weight+1)/2, Grave)
}
