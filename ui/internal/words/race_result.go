package words

import (
	"fmt"
	"strconv"

	"marbles/game/race"
	"marbles/game/race/host"
	"marbles/game/score"
)

// Winners says who has won a game.
func (l *Localizer) Winners(table race.Table, names []string) string {
	switch winners := table.Winners(); len(winners) {
	case 0:
		return l.L("Nobody wins.")
	case len(names):
		return l.L("A dead heat!")
	case 1:
		return fmt.Sprintf(l.L("%s wins!"), l.Seats(winners, names))
	default:
		return fmt.Sprintf(l.L("%s win!"), l.Seats(winners, names))
	}
}

// Length says how a game ended, and whether it had help.
func (l *Localizer) Length(table race.Table, helped bool) string {
	if helped {
		return l.Length(table, false) + " " + l.L("With help") + "."
	}
	if len(table.Winners()) == 0 {
		return l.L("Finished before any marble had moved, so it counts for nobody.")
	}
	if table.Result == race.FinishedEarly {
		return fmt.Sprintf(l.N("Finished early after %d turns, and ranked by distance left.", table.Played), table.Played)
	}
	return fmt.Sprintf(l.N("Every marble in after %d turns.", table.Played), table.Played)
}

// Standing gives the figure by which a side is ranked.
func (l *Localizer) Standing(s race.Standing) string {
	switch {
	case s.DistanceLeft == 0:
		return l.L("All in")
	case len(s.Seats) == 1:
		return fmt.Sprintf(l.L("Distance left: %d"), s.DistanceLeft)
	}
	tenths := int(10*s.Each() + 0.5)
	each := strconv.Itoa(tenths / 10)
	if tenths%10 != 0 {
		each = fmt.Sprintf(l.L("%s.%d"), each, tenths%10)
	}
	return fmt.Sprintf(l.L("Distance left: %s each, on average"), each)
}

// BestOf names a series by its length.
func (l *Localizer) BestOf(games int) string { return fmt.Sprintf(l.L("Best of %d"), games) }

// Series gives the score of a table's series in a line, the leaders first. For a single game it says what is special about it, if anything.
func (l *Localizer) Series(s host.Status, names []string) string {
	if s.Practice {
		return l.L("Practice: it counts for no league")
	}
	if s.OfDay {
		return l.L("Deal of the day")
	}
	if s.Series.BestOf == 0 {
		return ""
	}
	parts, sides := []string{l.BestOf(s.Series.BestOf)}, s.Teams.Groups(len(names))
	for _, side := range score.Ranking(s.Series.Wins) {
		if wins := s.Series.Wins[side]; wins > 0 || len(sides) == 2 && len(parts) > 1 {
			parts = append(parts, fmt.Sprint(l.Seats(sides[side], names), "\u00a0", wins))
		}
	}
	if len(parts) == 1 && s.Series.Wins != nil {
		parts = append(parts, l.L("No wins yet"))
	}
	return List(parts...)
}

// SeriesWinners says who has taken a table's series, once its deciding game is over. Otherwise it is empty.
func (l *Localizer) SeriesWinners(s host.Status, names []string) string {
	side, taken := s.Series.Winner()
	if !taken || s.Waiting != host.Nothing {
		return ""
	}
	winners := s.Teams.Groups(len(names))[side]
	if len(winners) == 1 {
		return fmt.Sprintf(l.L("%s wins the series!"), names[winners[0]])
	}
	return fmt.Sprintf(l.L("%s win the series!"), l.Seats(winners, names))
}

// Onward labels the way from a finished game to the next.
func (l *Localizer) Onward(s score.SeriesScore, ofDay bool) string {
	if ofDay {
		return l.L("Compare")
	}
	if s.GoesOn {
		return l.L("Next game")
	}
	return l.L("Rematch")
}
