package bot

import (
	"context"

	"marbles/game/race"
)

// Forecast is how a game at some table tends to go.
type Forecast struct {
	MedianTurns int
	// DiscardPercent is the share of all turns that are discards.
	DiscardPercent int
}

// An estimate stops at mostGames, or earlier once it has done its work, which it stretches to play fewestGames.
const (
	fewestGames, mostGames = 7, 501
	estimateWork           = 4_200_000
)

// Estimate plays a sample of games at a table, with a level for each seat; a person's seat, which has
// none, plays as Normal, and an expert leaves out its search of the next turn. It gives the same answer
// every time, and takes up to about half a second. It fails as Trial does.
func Estimate(ctx context.Context, levels []Level, teams race.Teams, rules race.Rules) (Forecast, error) {
	m := Match{Levels: levels, Teams: teams, Rules: rules}
	if err := Trial(ctx, m.setup()); err != nil {
		return Forecast{}, err
	}
	return estimate(ctx, m, estimateWork)
}

func estimate(ctx context.Context, m Match, work int) (Forecast, error) {
	player := Player{hasty: true}
	m.Games, m.Seed = mostGames, 1
	r, err := m.run(ctx, &player, trialRounds*len(m.Levels), func(games int) bool {
		return player.work < work || games < fewestGames && player.work < 4*work
	})
	if err != nil {
		return Forecast{}, err
	}
	return Forecast{MedianTurns: r.MedianTurns, DiscardPercent: int((200*r.Discards + r.Turns) / (2 * r.Turns))}, nil
}

// effort is the work of a hasty player's choice among some plays. A unit took about 0.1 µs when measured.
func effort(level Level, v *race.View, plays int) int {
	switch level {
	case Easy:
		return plays * 3 / 2
	case Expert:
		return 25 + plays*6
	}
	return 3 + plays*(4+v.Board.Seats())/3
}
