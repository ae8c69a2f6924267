package race

import (
	"cmp"
	"slices"
)

// Twist is what makes a turn a turning point.
type Twist uint8

// The twists. Each says what befell a TurningPoint's Seat.
const (
	// LeadForGood is the turn from which its side, the winners, stayed ahead.
	LeadForGood Twist = iota
	// Setback is a capture of one of its marbles that had come far.
	Setback
	// Leap is a shortcut for one of its marbles: a move backward, a jump, a swap or a partner's lift.
	Leap
	// DroughtEnds is its first play after the game's longest run of discards.
	DroughtEnds
)

// TurningPoint is a turn that decided much.
type TurningPoint struct {
	// Turn counts from 0, as for Summarize.
	Turn  int
	Twist Twist
	Seat  Seat
	// Size is the distance lost or gained, or the number of discards. LeadForGood has none.
	Size int
}

const (
	mostTurningPoints = 4
	// longDrought is the fewest discards running that are worth telling of.
	longDrought = 10
)

// TurningPoints picks up to four turns of a finished game, in the order that they were played.
func TurningPoints(h History) []TurningPoint {
	setbacks, leaps, droughts := twists(h)
	// One of each twist comes before a second of any.
	candidates := leadForGood(h)
	for i := range mostTurningPoints {
		for _, list := range [][]TurningPoint{setbacks, droughts, leaps} {
			if i < len(list) {
				candidates = append(candidates, list[i])
			}
		}
	}
	var points []TurningPoint
	for _, c := range candidates {
		if len(points) < mostTurningPoints && !slices.ContainsFunc(points, func(p TurningPoint) bool { return p.Turn == c.Turn }) {
			points = append(points, c)
		}
	}
	slices.SortFunc(points, func(a, b TurningPoint) int { return a.Turn - b.Turn })
	return points
}

// twists lists each kind of turn, the largest first. Of equals, the later decided more.
func twists(h History) (setbacks, leaps, droughts []TurningPoint) {
	var runs [MaxSeats]int
	for n := range h.Turns() {
		before, after := h.After(n).table, h.After(n+1).table
		if after.Played == before.Played {
			continue
		}
		if after.Discards[before.Turn] > 0 {
			runs[before.Turn]++
			continue
		}
		if run := runs[before.Turn]; run >= longDrought {
			droughts = append(droughts, TurningPoint{n, DroughtEnds, before.Turn, run})
		}
		runs[before.Turn] = 0
		board := before.Board
		for seat := range Seat(board.Seats()) {
			for i := range MarblesEach {
				from, to := before.Marbles.At(seat.Marble(i)), after.Marbles.At(seat.Marble(i))
				switch gain, half := board.Distance(seat, from)-board.Distance(seat, to), board.TrackLength()/2; {
				case to == InStart && from != InStart && board.Distance(seat, from) <= half:
					setbacks = append(setbacks, TurningPoint{n, Setback, seat, -gain})
				case from != InStart && gain >= half:
					leaps = append(leaps, TurningPoint{n, Leap, seat, gain})
				}
			}
		}
	}
	for _, list := range [][]TurningPoint{setbacks, leaps, droughts} {
		slices.SortStableFunc(list, func(a, b TurningPoint) int { return cmp.Or(b.Size-a.Size, b.Turn-a.Turn) })
	}
	return setbacks, leaps, droughts[:min(1, len(droughts))]
}

// leadForGood is empty unless one side won, and had not been ahead from the outset.
func leadForGood(h History) []TurningPoint {
	alone := func(n int) (leader Seat, ok bool) {
		standings := h.After(n).table.Standings()
		return standings[0].Seats[0], standings[1].Place > 1
	}
	last := len(h.Turns())
	winner, ok := alone(last)
	for n := last - 1; ok && n >= 0; n-- {
		if leader, ahead := alone(n); !ahead || leader != winner {
			if mover := h.After(n).table; mover.Teams.Together(mover.Turn, winner) {
				winner = mover.Turn
			}
			return []TurningPoint{{Turn: n, Twist: LeadForGood, Seat: winner}}
		}
	}
	return nil
}
