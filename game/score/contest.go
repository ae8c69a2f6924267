package score

import (
	"errors"
	"fmt"
	"slices"
	"time"

	"marbles/game"
	"marbles/game/solitaire"
)

// A contest's limits.
const (
	MinContestants = 2
	MaxContestants = 8
	MaxRounds      = 20
)

// Why NewContest refuses.
var (
	ErrContestants = fmt.Errorf("a contest needs %d to %d named players", MinContestants, MaxContestants)
	ErrSameName    = errors.New("two players have the same name")
	ErrRounds      = fmt.Errorf("a contest has 1 to %d rounds", MaxRounds)
)

// Contest is several players taking one puzzle in turn. It is a value: its methods return new Contests.
type Contest struct {
	ID game.ID `json:"id"`
	// Names is in the first round's order. Each round begins one player further on.
	Names []string `json:"players"`
	// Setup is a solitaire.Setup's line.
	Setup string `json:"setup"`
	// Mode is solitaire.Timed or solitaire.CountMoves.
	Mode   game.Mode `json:"mode"`
	Rounds int       `json:"rounds"`
	// Games is in the order played. The last may be in progress.
	Games []game.Record `json:"games"`
	// GaveUp lists the games that their players abandoned.
	GaveUp []game.ID `json:"gave_up,omitempty"`
}

// NewContest begins a contest by time (solitaire.Timed) or by moves (solitaire.CountMoves).
func NewContest(names []string, setup solitaire.Setup, mode game.Mode, rounds int) (Contest, error) {
	c := Contest{ID: game.NewID(), Names: slices.Clone(names), Setup: setup.String(), Mode: mode, Rounds: rounds, Games: []game.Record{}}
	return c, c.Check()
}

// Check replays every game through the rules, and refuses a contest that could not have been played.
func (c Contest) Check() error {
	var distinct []string
	for _, name := range c.Names[:min(len(c.Names), MaxContestants)] {
		distinct = including(distinct, name)
	}
	switch {
	case len(c.Names) < MinContestants || len(c.Names) > MaxContestants || slices.Contains(c.Names, ""):
		return ErrContestants
	case len(distinct) < len(c.Names):
		return ErrSameName
	case c.Rounds < 1 || c.Rounds > MaxRounds:
		return ErrRounds
	case c.Mode != solitaire.Timed && c.Mode != solitaire.CountMoves:
		return fmt.Errorf("a contest is by time or by moves, not %.24q", c.Mode)
	case len(c.Games) > c.Rounds*len(c.Names) || len(c.GaveUp) > len(c.Games):
		return errors.New("the contest holds more games than its rounds allow")
	}
	if _, err := solitaire.ParseSetup(c.Setup); err != nil {
		return fmt.Errorf("set-up: %w", err)
	}
	for i := range c.Games {
		if err := c.checkGame(i); err != nil {
			return fmt.Errorf("game %d: %w", i+1, err)
		}
	}
	return nil
}

func (c Contest) checkGame(i int) error {
	r := c.Games[i]
	if r.Kind != solitaire.Kind || r.Setup != c.Setup {
		return errors.New("it is not the contest's puzzle")
	}
	if slices.ContainsFunc(c.Games[:i], func(o game.Record) bool { return o.ID == r.ID }) {
		return errors.New("it is listed twice")
	}
	_, over, err := Of(r)
	if err == nil && !over && !slices.Contains(c.GaveUp, r.ID) && i < len(c.Games)-1 {
		return errors.New("it was never finished")
	}
	return err
}

// result is how game i ranks, and whether its player's turn is over.
func (c Contest) result(i int) (Result, bool) {
	r, over, _ := Of(c.Games[i])
	gaveUp := slices.Contains(c.GaveUp, r.ID)
	if gaveUp || !r.Fair() {
		r.Outcome = solitaire.Lost
	}
	return r, over || gaveUp
}

// played counts the turns that are over.
func (c Contest) played() int {
	n := len(c.Games)
	if n > 0 {
		if _, over := c.result(n - 1); !over {
			return n - 1
		}
	}
	return n
}

// seat says who, in Names, plays game i.
func (c Contest) seat(i int) int { return (i + i/len(c.Names)) % len(c.Names) }

// Over reports whether every round has been played.
func (c Contest) Over() bool { return c.played() >= c.Rounds*len(c.Names) }

// Turn says who is playing or plays next, and in which round, from 1. Once Over, it names nobody.
func (c Contest) Turn() (name string, round int) {
	if c.Over() {
		return "", c.Rounds
	}
	i := c.played()
	return c.Names[c.seat(i)], i/len(c.Names) + 1
}

// Game is the record to play in this Turn: the one in progress, or a new one started now.
func (c Contest) Game(now time.Time) game.Record {
	if i := c.played(); i < len(c.Games) {
		return c.Games[i]
	}
	name, _ := c.Turn()
	return game.Record{
		ID: game.NewID(), Kind: solitaire.Kind, Setup: c.Setup, Mode: c.Mode,
		Players: []game.Player{{Name: name}}, Started: now, Turns: []string{},
	}
}

// With notes how far this Turn's Game has come; when it ends, the turn passes. A game whose turn is
// over stands as it was, and so does a contest that is offered some other game.
func (c Contest) With(r game.Record) Contest {
	i := c.played()
	stands := slices.ContainsFunc(c.Games[:i], func(o game.Record) bool { return o.ID == r.ID })
	inProgress := i < len(c.Games) && c.Games[i].ID != r.ID && len(c.Games[i].Turns) > 0
	if !stands && !inProgress && !c.Over() && r.Kind == solitaire.Kind && r.Setup == c.Setup {
		c.Games = append(c.Games[:i:i], r)
	}
	return c
}

// Renamed changes a player's name, unless the new one is another contestant's.
func (c Contest) Renamed(from, to string) Contest {
	seat, taken := slices.IndexFunc(c.Names, named(from)), slices.IndexFunc(c.Names, named(to))
	if seat < 0 || taken >= 0 && taken != seat {
		return c
	}
	c.Names, c.Games = slices.Clone(c.Names), slices.Clone(c.Games)
	c.Names[seat] = to
	for i := range c.Games {
		if c.seat(i) == seat {
			c.Games[i].Players = []game.Player{{Name: to}}
		}
	}
	return c
}

// GiveUp ends this Turn's Game where it stands. It ranks as lost, by the marbles left.
func (c Contest) GiveUp(r game.Record) Contest {
	c = c.With(r)
	if i := c.played(); i < len(c.Games) && c.Games[i].ID == r.ID {
		c.GaveUp = append(slices.Clip(c.GaveUp), r.ID)
	}
	return c
}
