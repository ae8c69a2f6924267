// Package eval weighs up positions of Pegs & Marbles, a seat at a time: by heuristics, and by a
// small network that corrects them. The network's weights come from the tuner.
// All its arithmetic is in integers, so that it scores alike on every machine.
package eval

import (
	"bytes"
	_ "embed"
	"encoding/binary"
	"sync"

	"marbles/game/race"
)

const (
	// Units is the width of the network's one hidden layer.
	Units = 32
	// One is the number 1 in weights, activations and scores.
	One = 1 << 10

	// perHole is what one hole of work by the heuristics takes from a strength.
	perHole = 5
	// holesPerRound turns that work into a first guess at the rounds that a seat needs.
	holesPerRound = 12
	// RoundsScale is the number of rounds for which the network's second output is 1.
	RoundsScale = 16

	lanes = 4
)

// Weights is what the tuner learns.
type Weights struct {
	Rows [FeatureCount][Units]int16
	// Strength and Rounds lead from the hidden layer to the two parts of a Rating.
	Strength, Rounds [Units]int16
	// RoundCost is the chance of winning, out of Certain, that it would give up to end the game a
	// round sooner. It is not learnt but chosen, and the rest is learnt to suit it.
	RoundCost int16
}

// Bytes is the form in which weights are kept.
func (w *Weights) Bytes() []byte {
	data, _ := binary.Append(nil, binary.LittleEndian, w) // fails only for types of no fixed size
	return data
}

// ParseWeights reads what Weights.Bytes writes.
func ParseWeights(data []byte) (*Weights, error) {
	w := new(Weights)
	return w, binary.Read(bytes.NewReader(data), binary.LittleEndian, w)
}

//go:generate go run ../cmd/tune --out alone.bin
//go:generate go run ../cmd/tune --out teams.bin --teams --games 160000 --rate 0.02 --cost 0.46
//go:generate go run ../cmd/tune --out judge-alone.bin --judge alone.bin --games 240000 --rate 0.003 --cost 0 --lambda 0.7
//go:generate go run ../cmd/tune --out judge-teams.bin --judge teams.bin --teams --games 110000 --rate 0.004 --cost 0 --lambda 0.7
//go:generate go run ../cmd/calibrate --out calibration-alone.bin --games 130000
//go:generate go run ../cmd/calibrate --out calibration-teams.bin --teams --games 60000

var (
	//go:embed alone.bin
	aloneWeights []byte
	//go:embed teams.bin
	teamWeights []byte

	aloneNet, teamNet = loadOnce(aloneWeights), loadOnce(teamWeights)
)

func loadOnce(data []byte) func() *Net { return sync.OnceValue(func() *Net { return load(data) }) }

func load(data []byte) *Net {
	w, err := ParseWeights(data)
	if err != nil {
		panic("the weights do not fit the features; run go generate: " + err.Error())
	}
	net := new(Net)
	net.Load(w)
	return net
}

// Tuned is the network that the expert plays with. Teams have their own, since a partner changes
// what every card is worth.
func Tuned(teams race.Teams) *Net {
	if teams.Alone() {
		return aloneNet()
	}
	return teamNet()
}

// Net is weights made ready for use. Four units share each word of a row, and both outputs each word
// of out, so that one addition serves them all.
type Net struct {
	rows      [FeatureCount][Units / lanes]uint64
	out       [Units]int64
	roundCost int
}

// Load gives the net new weights.
func (n *Net) Load(w *Weights) {
	for f := range w.Rows {
		for i := range n.rows[f] {
			r := w.Rows[f][i*lanes:]
			n.rows[f][i] = uint64(int64(r[0]) + int64(r[1])<<16 + int64(r[2])<<32 + int64(r[3])<<48)
		}
	}
	for u := range n.out {
		n.out[u] = int64(w.Strength[u]) + int64(w.Rounds[u])<<32
	}
	n.roundCost = int(w.RoundCost)
}

// Rating is what the network makes of a seat, in units of One.
type Rating struct {
	// Strength is such that the difference between two teams' is the log of the odds between them.
	Strength int
	// Rounds is roughly how many the seat still needs.
	Rounds int
}

// Hidden holds the activations of the hidden layer.
type Hidden [Units]int32

// Rate rates a seat, and leaves the activations in hidden.
func (n *Net) Rate(s *Features, hidden *Hidden) Rating {
	// Each lane starts at half its range, so that a negative sum borrows nothing from the next.
	const half = 0x8000_8000_8000_8000
	var a, b, c, d, e, f, g, h uint64 = half, half, half, half, half, half, half, half
	for _, feature := range s.List() {
		r := &n.rows[feature]
		a, b, c, d, e, f, g, h = a+r[0], b+r[1], c+r[2], d+r[3], e+r[4], f+r[5], g+r[6], h+r[7]
	}
	var sum int64
	for i, word := range [Units / lanes]uint64{a, b, c, d, e, f, g, h} {
		// A lane's top bit is set if its sum is not negative; the others are cleared.
		tops := word & half
		word &= tops - tops>>15
		units, out := (*[lanes]int32)(hidden[i*lanes:]), (*[lanes]int64)(n.out[i*lanes:])
		units[0], units[1], units[2], units[3] = int32(uint16(word)), int32(uint16(word>>16)), int32(uint16(word>>32)), int32(word>>48)
		sum += int64(units[0])*out[0] + int64(units[1])*out[1] + int64(units[2])*out[2] + int64(units[3])*out[3]
	}
	strength := int32(sum)
	rounds := (sum - int64(strength)) >> 32
	return Rating{
		Strength: int(strength/One) - perHole*int(s.Work),
		Rounds:   int(rounds/(One/RoundsScale)) + int(s.Work)*(One/holesPerRound),
	}
}
