package league

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"marbles/game"
	"marbles/game/race/bot"
	"marbles/game/score"
	"marbles/ui/internal/words"
)

// nameOf never lets a computer pass for a person.
func nameOf(s score.Seat) string {
	switch {
	case s.Name == "":
		return words.L("A former player")
	case s.Computer != "":
		return fmt.Sprintf(words.L("%s (computer)"), words.Clip(s.Name))
	}
	return words.Clip(s.Name)
}

// together lists players in about so many letters.
func together(seats []score.Seat, letters int) string {
	names := make([]string, len(seats))
	for i, s := range seats {
		names[i] = nameOf(s)
	}
	return words.Window().Some(names, letters)
}

// levels names those of the computers among some players.
func levels(seats []score.Seat) string {
	var names []string
	for _, s := range seats {
		if s.Computer != "" {
			names = append(names, words.Window().Level(bot.Level(s.Computer)))
		}
	}
	return strings.Join(slices.Compact(names), ", ")
}

// split parts those who won a game from the rest.
func split(g *score.Game) (winners, rest []score.Seat) {
	for _, side := range g.Sides {
		if side.Won() && !g.DeadHeat() {
			winners = append(winners, side...)
		} else {
			rest = append(rest, side...)
		}
	}
	return winners, rest
}

// describe gives a game's outcome, and who else played.
func describe(g *score.Game) (outcome, others string) {
	winners, rest := split(g)
	switch {
	case g.Firsts == 0:
		return words.L("Nobody wins."), together(rest, 66)
	case g.DeadHeat():
		return words.L("A dead heat!"), together(rest, 66)
	case len(winners) == 1:
		outcome = words.L("%s wins!")
	default:
		outcome = words.L("%s win!")
	}
	return fmt.Sprintf(outcome, together(winners, 44)), fmt.Sprintf(words.L("against %s"), together(rest, 66))
}

func bestOf(s game.Series) string { return words.Window().BestOf(s.BestOf) }

// whatWins holds for any number of sides, though three or more may need more games than the series is named for.
func whatWins(s game.Series) string {
	return fmt.Sprintf(words.N("The first side to win %d games takes the series.", score.Needed(s)), score.Needed(s))
}

// stateOf says who has taken a series, or what will.
func stateOf(s *score.Series) string {
	if side, decided := s.Winner(); decided {
		return fmt.Sprintf(words.L("The series goes to %s."), together(side, 44))
	}
	if s.GivenUp {
		return words.L("The series was given up.")
	}
	return whatWins(s.Series)
}

// figuresOf is a series' score, the leaders first, such as 2–1.
func figuresOf(s *score.Series) string {
	var figures []string
	for _, side := range score.Ranking(s.Wins) {
		if len(figures) < 2 || s.Wins[side] > 0 {
			figures = append(figures, strconv.Itoa(s.Wins[side]))
		}
	}
	return strings.Join(figures, "–")
}

// when is empty for a game that was copied into the folder by hand, and so has no date.
func when(g *score.Game) string {
	if g.Finished.IsZero() {
		return ""
	}
	return words.When(g.Finished)
}
