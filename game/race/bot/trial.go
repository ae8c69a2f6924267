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
	// briskRounds is a length so far within that limit that two such games are trial enough.
	briskRounds = 100
)

// ErrEndless refuses rules under which a game could end, but in trials does not.
var ErrEndless = fmt.Errorf("no game can be sure to end under these rules: a trial game was still going after %d rounds; let more cards move forward", trialRounds)

// Trial is Setup.Check for a table that is about to be dealt, and then ErrEndless if its games do not end.
// It gives the same answer every time, and plays only under rules with cards of their own.
func Trial(ctx context.Context, s race.Setup) error {
	if err := s.Check(); err != nil || !s.Rules.HasOwnCards() {
		return err
	}
	m := Match{Levels: slices.Repeat([]Level{Easy}, s.Seats), Teams: s.Teams, Rules: s.Rules, Games: 1}
	longest := 0
	for m.Seed = range trialGames {
		r, err := m.run(ctx, new(Player), trialRounds*s.Seats, func(int) bool { return true })
		switch longest = max(longest, r.MostTurns); {
		case err != nil:
			return err
		case r.Abandoned > 0:
			return ErrEndless
		case m.Seed > 0 && longest <= briskRounds*s.Seats:
			return nil
		}
	}
	return nil
}
