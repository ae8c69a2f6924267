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
	// Seat is their place in Players.
	Seat int
	// Place counts from 1. Players who tie share a place, and the next is skipped.
	Place int
	// Rounds counts those won, which decide a race.
	Rounds                int
	Perfect, Solved, Left int
	// Moves adds up each Attempt's Over.
	Moves int
	// Time adds up the games' times in the tenths that the clock showed.
	Time time.Duration
	// Attempts holds the player's game of each round, one that does not count yet included.
	Attempts []Attempt
}

// Attempt is one turn of a contest.
type Attempt struct {
	Result
	// Player is the name of whose turn it was.
	Player string
	// Record is the game, for its review.
	Record game.Record
	GaveUp bool
	// Over is the moves beyond par, in a race that has pars. Otherwise it is all of them.
	Over int
	// Best marks the best turn of its round so far, and any that tie with it. A round that everyone gave up has none.
	Best bool
}

func (c Contest) attempt(i int) Attempt {
	r, _ := c.result(i)
	a := Attempt{r, c.Players[c.seat(i)].Name, c.Games[i], slices.Contains(c.GaveUp, c.Games[i].ID), r.Moves, false}
	if par := c.deal(i).Par; par > 0 && r.Outcome == solitaire.Perfect {
		a.Over -= par
	} else if par > 0 {
		a.Over = 0
	}
	return a
}

// Standings ranks the players by results, then marbles left, then moves (when counted), then time. In a race
// that decides each round, and rounds won come first.
func (c Contest) Standings() []Standing {
	standings, seats := make([]Standing, len(c.Players)), len(c.Players)
	for i, name := range c.Names() {
		standings[i] = Standing{Name: name, Seat: i}
	}
	for first, played := 0, c.played(); first < played; first += seats {
		round := c.attempts(first, min(first+seats, played))
		for n, a := range round {
			s := &standings[c.seat(first+n)]
			if s.Attempts = append(s.Attempts, a); len(round) < seats {
				continue
			}
			if s.add(a); c.IsRace() && a.Best {
				s.Rounds++
			}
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

// attempts lists turns of one round, from its first up to another.
func (c Contest) attempts(first, end int) (attempts []Attempt) {
	for i := first; i < end; i++ {
		attempts = append(attempts, c.attempt(i))
	}
	if slices.ContainsFunc(attempts, func(a Attempt) bool { return !a.GaveUp }) {
		best := slices.MinFunc(attempts, c.compareAttempts)
		for i, a := range attempts {
			attempts[i].Best = c.compareAttempts(a, best) == 0
		}
	}
	return attempts
}

// ToBeat is the best turn of this round so far.
func (c Contest) ToBeat() (best Attempt, ok bool) {
	played := c.played()
	round := c.attempts(played-played%len(c.Players), played)
	if len(round) == 0 {
		return Attempt{}, false
	}
	return slices.MinFunc(round, c.compareAttempts), true
}

// Leaders names those who have done best in the round of the last turn that is over, counted from 1, and says if it is decided.
func (c Contest) Leaders() (names []string, round int, decided bool) {
	played, seats := c.played(), len(c.Players)
	round = (played + seats - 1) / seats
	for _, a := range c.attempts(max(0, round-1)*seats, played) {
		if a.Best {
			names = append(names, a.Player)
		}
	}
	return names, round, played%seats == 0
}

func (s *Standing) add(a Attempt) {
	s.Left += a.Left
	s.Moves += a.Over
	s.Time += time.Duration(a.tenths()) * time.Second / 10
	switch a.Outcome {
	case solitaire.Perfect:
		s.Perfect++
	case solitaire.Solved:
		s.Solved++
	}
}

func (c Contest) compareAttempts(a, b Attempt) int {
	var x, y Standing
	x.add(a)
	y.add(b)
	return c.compare(x, y)
}

func (c Contest) compare(a, b Standing) int {
	moves := 0
	if c.Mode == solitaire.CountMoves {
		moves = a.Moves - b.Moves
	}
	// Where nobody has played a round of a race out, there is nothing to rank.
	if c.IsRace() && len(c.GaveUp) == len(c.Games) && c.Over() {
		return 0
	}
	return cmp.Or(b.Rounds-a.Rounds, b.Perfect-a.Perfect, b.Solved-a.Solved, a.Left-b.Left, moves, cmp.Compare(a.Time, b.Time))
}
