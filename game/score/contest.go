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

// Why NewContest refuses, beside ErrSameName.
var (
	ErrContestants = fmt.Errorf("a contest needs %d to %d named players", MinContestants, MaxContestants)
	ErrRounds      = fmt.Errorf("a contest has 1 to %d rounds", MaxRounds)
)

// Contest is several players taking one puzzle in turn or, as a race, each their own. It is a value: its methods return new Contests.
type Contest struct {
	ID game.ID `json:"id"`
	// Players is in the first round's order. Each round begins one player further on.
	Players []game.Player `json:"players"`
	// Setup is a solitaire.Setup's line. A race has its first turn's.
	Setup string `json:"setup"`
	// Deals has the puzzle of each turn of a race, and Extra the odds that each of its Players gives, in marbles.
	Deals []Deal `json:"deals,omitempty"`
	Extra []int  `json:"extra,omitempty"`
	// Mode is solitaire.Timed or solitaire.CountMoves.
	Mode   game.Mode `json:"mode"`
	Rounds int       `json:"rounds"`
	// Games is in the order played. The last may be in progress.
	Games []game.Record `json:"games"`
	// GaveUp lists the games that their players abandoned.
	GaveUp []game.ID `json:"gave_up,omitempty"`
	// Revision is as in a game.Record.
	Revision string `json:"-"`
}

// NewContest begins a contest by time (solitaire.Timed) or by moves (solitaire.CountMoves).
func NewContest(players []game.Player, setup solitaire.Setup, mode game.Mode, rounds int) (Contest, error) {
	for i, p := range players {
		if slices.ContainsFunc(players[:i], func(other game.Player) bool { return SameName(p.Name, other.Name) }) {
			return Contest{}, ErrSameName
		}
	}
	c := Contest{ID: game.NewID(), Players: slices.Clone(players), Setup: setup.String(), Mode: mode, Rounds: rounds, Games: []game.Record{}}
	return c, c.Check()
}

// Check replays every game through the rules, and refuses a contest that could not have been played.
func (c Contest) Check() error {
	switch {
	case len(c.Players) < MinContestants || len(c.Players) > MaxContestants || slices.Contains(c.Names(), ""):
		return ErrContestants
	case c.Rounds < 1 || c.Rounds > MaxRounds:
		return ErrRounds
	case c.Mode != solitaire.Timed && c.Mode != solitaire.CountMoves:
		return fmt.Errorf("a contest is by time or by moves, not %.24q", c.Mode)
	case len(c.Games) > c.Rounds*len(c.Players) || len(c.GaveUp) > len(c.Games):
		return errors.New("the contest holds more games than its rounds allow")
	case c.IsRace() && len(c.Deals) != c.Rounds*len(c.Players):
		return errors.New("the race does not have a puzzle for each turn")
	}
	for i := range max(1, len(c.Deals)) {
		if _, err := solitaire.ParseSetup(c.deal(i).Setup); err != nil {
			return fmt.Errorf("set-up: %w", err)
		}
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
	if r.Kind != solitaire.Kind || r.Setup != c.deal(i).Setup {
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
	gaveUp := slices.Contains(c.GaveUp, c.Games[i].ID)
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

// seat says who, in Players, plays game i.
func (c Contest) seat(i int) int { return (i + i/len(c.Players)) % len(c.Players) }

// Over reports whether every round has been played.
func (c Contest) Over() bool { return c.played() >= c.Rounds*len(c.Players) }

// Turn says who is playing or plays next, and in which round, from 1. Once Over, it names nobody.
func (c Contest) Turn() (player game.Player, round int) {
	if c.Over() {
		return game.Player{}, c.Rounds
	}
	i := c.played()
	return c.Players[c.seat(i)], i/len(c.Players) + 1
}

// Game is the record to play in this Turn: the one in progress, or a new one started now.
func (c Contest) Game(now time.Time) game.Record {
	if i := c.played(); i < len(c.Games) {
		return c.Games[i]
	}
	player, _ := c.Turn()
	return game.Record{
		ID: game.NewID(), Kind: solitaire.Kind, Setup: c.deal(c.played()).Setup, Mode: c.Mode,
		Players: []game.Player{player}, Started: now, Turns: []string{},
	}
}

// With notes how far this Turn's Game has come; when it ends, the turn passes. A game whose turn is
// over stands as it was, and so does a contest that is offered some other game.
func (c Contest) With(r game.Record) Contest {
	i := c.played()
	stands := slices.ContainsFunc(c.Games[:i], func(o game.Record) bool { return o.ID == r.ID })
	inProgress := i < len(c.Games) && c.Games[i].ID != r.ID && len(c.Games[i].Turns) > 0
	if !stands && !inProgress && !c.Over() && r.Kind == solitaire.Kind && r.Setup == c.deal(i).Setup {
		c.Games = append(c.Games[:i:i], r)
	}
	return c
}

// Names lists the players'.
func (c Contest) Names() (names []string) {
	for _, p := range c.Players {
		names = append(names, p.Name)
	}
	return names
}

// Line is like a game.Record's, through all the games.
func (c Contest) Line() []string {
	line := []string{fmt.Sprint(c.Mode, " ", c.Rounds, " ", c.Setup)}
	for _, r := range c.Games {
		if line = append(line, r.Turns...); slices.Contains(c.GaveUp, r.ID) {
			line = append(line, "gave up")
		}
	}
	return line
}

// Relabelled gives the players the names that they have now. One who was removed keeps theirs, since turns are called by name.
func (c Contest) Relabelled(people People) Contest {
	c.Players, c.Games = slices.Clone(c.Players), slices.Clone(c.Games)
	for i, p := range c.Players {
		if person := people.Find(p.Person); person.Name != "" {
			c.Players[i].Name = person.Name
		}
	}
	for i := range c.Games {
		c.Games[i].Players = []game.Player{c.Players[c.seat(i)]}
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
