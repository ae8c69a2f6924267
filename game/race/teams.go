package race

import (
	"errors"
	"fmt"
	"strings"
)

// MinSeatsForTeams is the smallest table that can play in teams.
const MinSeatsForTeams = 4

// Teams says who plays with whom. In the zero value everyone plays alone.
type Teams struct{ letters [MaxSeats]byte }

// ParseTeams reads a letter for each seat, such as ABAB. With no letters, or all different,
// everyone plays alone.
func ParseTeams(text string, seats int) (Teams, error) {
	if text == "" {
		return Teams{}, nil
	}
	if seats < MinSeatsForTeams {
		return Teams{}, fmt.Errorf("teams need %d or more players", MinSeatsForTeams)
	}
	upper := strings.ToUpper(text)
	if len(text) != seats || len(upper) != seats || seats > MaxSeats || strings.Trim(upper, "ABCDEFGHIJKLMNOPQRSTUVWXYZ") != "" {
		return Teams{}, fmt.Errorf("teams needs one letter for each of the %d seats, not %.12q", seats, text)
	}
	var t Teams
	copy(t.letters[:], upper)
	switch len(t.Groups(seats)) {
	case 1:
		return Teams{}, errors.New("there must be two or more teams")
	case seats:
		return Teams{}, nil
	}
	return t, nil
}

// DefaultTeams pairs players who sit opposite; an odd one out joins the first team.
// At a table too small for teams everyone plays alone.
func DefaultTeams(seats int) Teams {
	var t Teams
	if seats >= MinSeatsForTeams {
		for s := range min(seats, MaxSeats) {
			t.letters[s] = 'A' + byte(s%(seats/2))
		}
	}
	return t
}

// String is a letter for each seat, or empty if everyone plays alone.
func (t Teams) String() string { return strings.TrimRight(string(t.letters[:]), "\x00") }

// Alone reports whether everyone plays alone.
func (t Teams) Alone() bool { return t.letters[0] == 0 }

// Together reports whether two seats win together, as a seat does with itself.
func (t Teams) Together(a, b Seat) bool {
	return a == b || !t.Alone() && t.letters[a] == t.letters[b]
}

// Partners lists the other members of a seat's team.
func (t Teams) Partners(of Seat, seats int) (partners []Seat) {
	for s := range Seat(seats) {
		if s != of && t.Together(s, of) {
			partners = append(partners, s)
		}
	}
	return partners
}

// Groups lists the members of each team, a lone player being a team of one.
func (t Teams) Groups(seats int) [][]Seat {
	var groups [][]Seat
next:
	for s := range Seat(seats) {
		for i, g := range groups {
			if t.Together(g[0], s) {
				groups[i] = append(g, s)
				continue next
			}
		}
		groups = append(groups, []Seat{s})
	}
	return groups
}
