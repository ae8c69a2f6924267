// Package bot is the computer players of Pegs & Marbles. They see only a seat's view, and score in
// integers with a fixed amount of work, so one seed gives one game on any machine.
package bot

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"marbles/game/race"
	"marbles/game/race/internal/eval"
	"marbles/game/race/internal/expert"
)

// Level is how well a computer plays. It is what game.Player.Computer holds.
type Level string

// The levels.
const (
	// Easy moves its own team as far as it can, and thinks of nothing else.
	Easy Level = "easy"
	// Normal follows heuristics.
	Normal Level = "normal"
	// Expert searches sequences of its own cards, with an evaluation that was learnt by playing.
	Expert Level = "expert"
)

// Levels lists the levels, weakest first.
func Levels() []Level { return []Level{Easy, Normal, Expert} }

// ParseLevel reads the name of a level.
func ParseLevel(name string) (Level, error) {
	level := Level(strings.ToLower(strings.TrimSpace(name)))
	if !slices.Contains(Levels(), level) {
		return "", fmt.Errorf("there is no level %.16q; the levels are easy, normal and expert", name)
	}
	return level, nil
}

// Player makes the choices of one game, at any level. It keeps scratch space, so it belongs to one
// goroutine.
type Player struct {
	// Seed is the game's. With the number of cards played, it breaks the easy player's ties.
	Seed uint64

	plays  []race.Play
	ties   []tie
	deck   eval.Deck
	search expert.Search
	judge  eval.Evaluator
	// hasty leaves out the search of the next turn, for an estimate.
	hasty bool
	// work adds up what its choices have cost, in units of about equal time.
	work int
}

// Pick chooses for the seat to play, which must not have moved a marble yet. The play is valid until
// the next call. A level that is not known plays as Normal.
func (p *Player) Pick(level Level, v *race.View) *race.Play {
	return p.pick(context.Background(), level, v)
}

// patience is the run of discards after which any level chooses at random. With few decks, players could otherwise
// wait for ever, each keeping the cards that another needs.
const patience = 100

// longGame is the number of rounds after which every level just presses on, as Easy does. Where most cards go either way,
// the others can shuffle to and fro for ever in search of a better place.
const longGame = 300

// pick cuts its search short once ctx is done.
func (p *Player) pick(ctx context.Context, level Level, v *race.View) *race.Play {
	p.plays = v.AppendChoices(p.plays[:0], v.Hand)
	p.work += effort(level, v, len(p.plays))
	if v.Discards[v.Turn] >= patience {
		random := p.random(v)
		return &p.plays[random.Below(len(p.plays))]
	}
	if v.Played > longGame*v.Board.Seats() {
		level = Easy
	}
	if level == Expert {
		p.plays = p.search.Narrow(v, p.plays)
	}
	switch {
	case len(p.plays) == 1:
		return &p.plays[0]
	case level == Easy:
		return p.easy(v)
	case level != Expert || v.Hand.Len() < race.FewestCards:
		// The network has never seen the short hand that a position line can give.
		return p.normal(v)
	case p.hasty:
		return p.search.Glance(eval.Tuned(v.Teams), v, p.plays)
	}
	return p.search.Best(ctx, eval.Tuned(v.Teams), v, p.plays)
}

// ready says whether a choice is wanted, and can be made from this view.
func ready(ctx context.Context, v *race.View) error {
	switch {
	case !v.ToPlay():
		return race.NotYourTurn
	case v.Moved():
		return race.TurnBegun
	}
	return ctx.Err()
}

// Choose returns the steps of a whole turn, from the pick of its card; it remains to commit them.
// The view is that of the seat to play, and seed the game's.
func Choose(ctx context.Context, level Level, v race.View, seed uint64) ([]race.Step, error) {
	if err := ready(ctx, &v); err != nil {
		return nil, err
	}
	p := Player{Seed: seed}
	play := p.pick(ctx, level, &v)
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	return v.Steps(*play), nil
}

// TakeTurn has a computer make and commit the next turn of a game that nobody is watching.
func TakeTurn(ctx context.Context, level Level, s *race.Session, seed uint64) error {
	steps, err := Choose(ctx, level, s.State().View(s.State().Table().Turn), seed)
	if err != nil {
		return err
	}
	for _, step := range steps {
		if _, err := s.Stage(step); err != nil {
			return err
		}
	}
	return s.Commit()
}

// Discard returns the steps of discarding the card that would be missed least. It goes by the normal
// player's heuristics, which keep what a person would: cards that release, take the shortcut, jump, or fit.
func Discard(v race.View) ([]race.Step, error) {
	if err := ready(context.Background(), &v); err != nil {
		return nil, err
	}
	if !v.MayDiscard() {
		return nil, race.MustPlay
	}
	return v.Steps(*new(Player).leastMissed(&v)), nil
}

func (p *Player) leastMissed(v *race.View) *race.Play {
	p.plays = v.AppendDiscards(p.plays[:0], v.Hand)
	return p.normal(v)
}
