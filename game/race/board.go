// Package race is the rules of Pegs & Marbles: the board, the cards, the house rules, every legal
// play, and what each seat may see.
package race

import (
	"fmt"

	"marbles/game"
)

// The sizes of the game.
const (
	MinSeats = 2
	MaxSeats = 8
	// MarblesEach is also the number of holes in a start and in an ending zone.
	MarblesEach = 5
	// SideLength is the number of track holes along one side of the board.
	SideLength = 18

	gateHole    = 3
	comeOutHole = 8
)

// Seat is a place at the table, counted clockwise from 0.
type Seat int

// Marble is the seat's i-th marble, from 0.
func (s Seat) Marble(i int) game.Marble { return game.Marble(int(s)*MarblesEach + i) }

// Owner is the seat whose colour a marble has.
func Owner(m game.Marble) Seat { return Seat(m / MarblesEach) }

// Board is the board for some number of seats. Its spots are the track holes, clockwise from 0,
// then each marble's own start hole, then each seat's ending zone.
type Board struct{ seats, track, stride uint8 }

// NewBoard returns the board for 2 to 8 seats.
func NewBoard(seats int) (Board, error) {
	if seats < MinSeats || seats > MaxSeats {
		return Board{}, fmt.Errorf("the game is for %d to %d players, not %d", MinSeats, MaxSeats, seats)
	}
	stride := SideLength
	if seats == 2 {
		stride *= 2 // two players face each other across a four-sided board
	}
	return Board{seats: uint8(seats), track: uint8(seats * stride), stride: uint8(stride)}, nil
}

// Seats is the number of players.
func (b Board) Seats() int { return int(b.seats) }

// Marbles is the number of marbles of all colours.
func (b Board) Marbles() int { return b.Seats() * MarblesEach }

// Sides is the number of sides.
func (b Board) Sides() int { return b.TrackLength() / SideLength }

// TrackLength is the number of track holes. A track hole's number is its spot.
func (b Board) TrackLength() int { return int(b.track) }

// Spots is the number of holes of every kind.
func (b Board) Spots() int { return b.TrackLength() + 2*b.Marbles() }

// Side is the side of the board that a seat faces.
func (b Board) Side(s Seat) int { return int(s) * int(b.stride) / SideLength }

// Gate is the track hole where a seat's marbles turn in.
func (b Board) Gate(s Seat) game.Spot { return game.Spot(int(s)*int(b.stride) + gateHole) }

// ComeOut is the track hole that a seat's marbles are released to.
func (b Board) ComeOut(s Seat) game.Spot { return game.Spot(int(s)*int(b.stride) + comeOutHole) }

// Start is a marble's own hole in its start.
func (b Board) Start(m game.Marble) game.Spot { return game.Spot(b.TrackLength() + int(m)) }

// Ending is the i-th hole of a seat's ending zone, from 0 beside the gate.
func (b Board) Ending(s Seat, i int) game.Spot {
	return game.Spot(b.TrackLength() + b.Marbles() + int(s.Marble(i)))
}

// Zone is a kind of hole.
type Zone uint8

// The zones.
const (
	Track Zone = iota
	Start
	Ending
)

// Hole says what a spot is.
type Hole struct {
	Zone Zone
	// Seat owns a hole in a start or an ending zone.
	Seat Seat
	// Index is the track number, or 0 to 4 within a start or an ending zone.
	Index int
}

// Hole describes one of the board's spots.
func (b Board) Hole(spot game.Spot) Hole {
	i, zone := int(spot)-b.TrackLength(), Start
	if i < 0 {
		return Hole{Zone: Track, Index: int(spot)}
	}
	if i >= b.Marbles() {
		i, zone = i-b.Marbles(), Ending
	}
	return Hole{Zone: zone, Seat: Seat(i / MarblesEach), Index: i % MarblesEach}
}

// spot is the hole that a place means for marble m.
func (b Board) spot(m game.Marble, p Place) game.Spot {
	switch {
	case p.OnTrack():
		return game.Spot(p)
	case p == InStart:
		return b.Start(m)
	}
	return b.Ending(Owner(m), int(p-E1))
}

// ahead counts the forward steps from one track hole to another.
func (b Board) ahead(from, to Place) int {
	d := int(to) - int(from)
	if d < 0 {
		d += b.TrackLength()
	}
	return d
}

// along is the track hole that lies steps from p; backward if steps is negative.
func (b Board) along(p Place, steps int) Place {
	n := int(p) + steps
	if n < 0 {
		n += b.TrackLength()
	} else if n >= b.TrackLength() {
		n -= b.TrackLength()
	}
	return Place(n)
}

// startPenalty is what waiting for a release is worth, in holes.
const startPenalty = 30

// Distance is how far a marble of seat s at p has to go to E5. One in start counts as a lap and
// thirty holes more.
func (b Board) Distance(s Seat, p Place) int {
	switch {
	case p.OnTrack():
		return b.ahead(p, Place(b.Gate(s))) + MarblesEach
	case p == InStart:
		return b.TrackLength() + startPenalty
	}
	return int(E5 - p)
}
