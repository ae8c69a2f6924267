package bot

import (
	"context"
	"fmt"
	"slices"

	"marbles/game/race"
)

const (
	// A trial plays so many games, each of which must end within so many rounds.
	trialGames, trialRounds = 8, 1000
	// briskPace is the holes that an average card gains in a deck which needs no trial. The standard one gains five.
	briskPace = 3
)

// ErrEndless refuses rules under which a game could end, but in trials does not.
var ErrEndless = fmt.Errorf("no game can be sure to end under these rules: a trial game was still going after %d rounds; let more cards move forward", trialRounds)

// NeedsTrial reports whether cards carry marbles forward so little that only play can tell whether a game ends.
func NeedsTrial(r race.Rules) bool {
	holes, cards := 0, 0
	for _, rank := range race.AllRanks() {
		p := r.Powers(rank)
		gain := (p[race.MovesForward] | p[race.SplitsForward]).Most()
		if gain < 0 {
			gain = -max(0, p[race.MovesBack].Most())
		}
		holes, cards = holes+gain*r.Copies(rank), cards+r.Copies(rank)
	}
	return holes < briskPace*cards
}

// Trial is Setup.Check for a table that is about to be dealt, and then ErrEndless if its games do not end.
// It gives the same answer every time, and is slow only for rules that NeedsTrial.
func Trial(ctx context.Context, s race.Setup) error {
	if err := s.Check(); err != nil || !NeedsTrial(s.Rules) {
		return err
	}
	m := Match{Levels: slices.Repeat([]Level{Easy}, s.Seats), Teams: s.Teams, Rules: s.Rules, Games: 1}
	for m.Seed = range trialGames {
		if r, err := m.run(ctx, new(Player), trialRounds*s.Seats, func(int) bool { return true }); err != nil {
			return err
		} else if r.Abandoned > 0 {
			return ErrEndless
		}
	}
	return nil
}
