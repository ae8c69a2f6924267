package score

import (
	"slices"

	"marbles/game"
	"marbles/game/race"
)

// Seat is who is credited with a seat of Pegs & Marbles: whoever had it for most of the game.
type Seat struct {
	// Person is empty for a computer, and for a seat that nobody named.
	Person game.ID `json:"person,omitempty"`
	// Name is empty once the person is removed.
	Name string `json:"name"`
	// Computer is a computer player's level. It is never the person of the same name.
	Computer string `json:"computer,omitempty"`
	Colour   string `json:"colour,omitempty"`
	// Side numbers the teams and the lone players, from 0.
	Side int `json:"side"`
	// Won marks every seat in first place. A game that counts for nobody has none.
	Won bool `json:"won,omitempty"`
}

// key tells the league's entrants apart. Those who are not people go by their labels.
func (s Seat) key() string {
	if s.Person != "" {
		return string(s.Person)
	}
	return s.Name + "\x00" + s.Computer
}

// Is reports whether two seats are credited to the same player.
func (s Seat) Is(other Seat) bool { return s.key() == other.key() }

// Showing is what going through a finished game finds of one seat. It can always be worked out again.
type Showing struct {
	Captures int `json:"captures"`
	// Judged says that its Decisions have been counted, and their Cost added up, in points of the chance to win.
	Judged    bool    `json:"judged,omitempty"`
	Decisions int     `json:"decisions,omitempty"`
	Cost      float64 `json:"cost,omitempty"`
}

// SeatOf is how a player is credited.
func SeatOf(p game.Player) Seat {
	if p.Computer != "" {
		p.Person = ""
	}
	return Seat{Person: p.Person, Name: p.Name, Computer: p.Computer}
}

func seatsOf(end race.Table) []Seat {
	seats, winners := make([]Seat, end.Board.Seats()), end.Winners()
	for side, group := range end.Teams.Groups(len(seats)) {
		for _, seat := range group {
			seats[seat] = Seat{Side: side, Won: slices.Contains(winners, seat)}
		}
	}
	return seats
}

// holder is who had a seat for the most turns, or the later of two who had it equally long.
func holder(record game.Record, seat race.Seat) Seat {
	var (
		who   = record.Players[seat]
		best  = SeatOf(who)
		turns = map[string]int{}
		until = len(record.Turns)
	)
	since := func(from int) {
		from = max(0, min(from, until))
		s := SeatOf(who)
		if turns[s.key()] += until - from; turns[s.key()] > turns[best.key()] {
			best = s
		}
		until = from
	}
	for _, n := range slices.Backward(record.Notes) {
		switch {
		case n.Seat != int(seat):
		case n.Kind == game.HandedOver:
			since(n.After)
			who.Person, who.Name = n.From, n.Was
		case n.Kind == game.LevelChanged:
			since(n.After)
			who.Computer = n.Was
		}
	}
	since(0)
	return best
}
