package score

import (
	"cmp"
	"slices"
	"time"

	"marbles/game"
	"marbles/game/solitaire"
)

// Standing is one player's totals over the rounds of a contest that everyone has played.
type Standing struct {
	Name string
	// Place counts from 1. Players who tie share a place, and the next is skipped.
	Place                        int
	Perfect, Solved, Left, Moves int
	// Time adds up the games' times in the tenths that the clock showed.
	Time time.Duration
	// Attempts holds the player's game of each round, one that does not count yet included.
	Attempts []Attempt
}

// Attempt is one turn of a contest.
type Attempt struct {
	Result
	// Record is the game, for its review.
	Record game.Record
	GaveUp bool
}

// Standings ranks the players by results, then marbles left, then moves (when counted), then time.
func (c Contest) Standings() []Standing {
	standings := make([]Standing, len(c.Players))
	for i, name := range c.Names() {
		standings[i].Name = name
	}
	played := c.played()
	for i := range played {
		r, _ := c.result(i)
		s := &standings[c.seat(i)]
		s.Attempts = append(s.Attempts, Attempt{r, c.Games[i], slices.Contains(c.GaveUp, c.Games[i].ID)})
		if i < played-played%len(c.Players) {
			s.add(r)
		}
	}
	slices.SortStableFunc(standings, c.compare)
	for i := range standings {
		standings[i].Place = i + 1
		if i > 0 && c.compare(standings[i-1], standings[i]) == 0 {
			standings[i].Place = standings[i-1].Place
		}
	}
	return standings
}

func (s *Standing) add(a Result) {
	s.Left += a.Left
	s.Moves += a.Moves
	s.Time += time.Duration(a.tenths()) * time.Second / 10
	switch a.Outcome {
	case solitaire.Perfect:
		s.Perfect++
	case solitaire.Solved:
		s.Solved++
	}
}

func (c Contest) compare(a, b Standing) int {
	moves := 0
	if c.Mode == solitaire.CountMoves {
		moves = a.Moves - b.Moves
	}
	return cmp.Or(b.Perfect-a.Perfect, b.Solved-a.Solved, a.Left-b.Left, moves, cmp.Compare(a.Time, b.Time))
}
