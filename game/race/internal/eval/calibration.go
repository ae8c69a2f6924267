package eval

import (
	"marbles/game/race"
)

const (
	// Spans is how many straight pieces a curve has, from no chance to a certain one.
	Spans = 16
	// ruleClasses counts the presets, and one for any other rules.
	ruleClasses = 4
	tableSizes  = race.MaxSeats - race.MinSeats + 1
	// Curves is the number in a Calibration.
	Curves = (ruleClasses + 1) * tableSizes
)

// Calibration is by how much the games that were won differ from the network's chances, out of Certain. It has a
// curve for each class of rules at each number of seats, and one for each number of sides. A table's two add up.
type Calibration [Curves][Spans + 1]int32

// CurvesOf names a table's curves.
func CurvesOf(t *race.Table) [2]int {
	class, seats := 1+t.Rules.PlaysAs(), t.Board.Seats()
	return [...]int{class*tableSizes + seats - race.MinSeats, ruleClasses*tableSizes + len(t.Teams.Groups(seats)) - race.MinSeats}
}

// Span is the piece of a curve that a chance lies on, and how far along, out of Certain.
func Span(chance int) (span, along int) {
	span = min(chance*Spans/Certain, Spans-1)
	return span, chance*Spans - span*Certain
}

// Correct turns a chance by the network into a true one.
func (c *Calibration) Correct(t *race.Table, chance int) int {
	chance = max(0, min(chance, Certain))
	span, along := Span(chance)
	for _, curve := range CurvesOf(t) {
		from, to := int64(c[curve][span]), int64(c[curve][span+1])
		chance += int(from + (to-from)*int64(along)/Certain)
	}
	return chance
}
