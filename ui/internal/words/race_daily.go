package words

import (
	"fmt"
	"strings"

	"marbles/game/race"
	"marbles/game/race/daily"
)

// Placed says how someone came out of the deal of the day, and then how that game went.
func (l *Localizer) Placed(o daily.Outcome) (place, details string) {
	details = fmt.Sprintf(l.N("%d turns", o.Turns), o.Turns)
	if o.DistanceLeft > 0 {
		details = List(fmt.Sprintf(l.L("Distance left: %d"), o.DistanceLeft), details)
	}
	if o.Helped {
		details = List(details, l.L("With help"))
	}
	if o.Early {
		return l.L("Finished early"), details
	}
	return [...]string{l.L("First place"), l.L("Second place"), l.L("Third place"), l.L("Fourth place")}[o.Place-1], details
}

// GivenAway tells the points that a player's plays cost.
func (l *Localizer) GivenAway(points float64) string {
	n := int(points + 0.5)
	return fmt.Sprintf(l.N("%d points given away", n), n)
}

// DayResult is one to pass on. It names no card and no move, and says nothing of luck or of the expert's game.
func (l *Localizer) DayResult(day daily.Day, o daily.Outcome, points float64) string {
	place, _ := l.Placed(o)
	verdict := l.GivenAway(points)
	if o.Helped {
		verdict = List(verdict, l.L("With help"))
	}
	marbles := strings.Repeat("🟢", o.In) + strings.Repeat("⚪", race.MarblesEach-o.In)
	return strings.Join([]string{List("Marbles", l.L("Deal of the day"), day.String()), marbles + " " + place, verdict}, "\n")
}

// Beside says how a player's deal of the day went beside the expert's.
func (l *Localizer) Beside(own, expert daily.Outcome) string {
	switch order := own.Compare(expert); {
	case own.Early:
		return ""
	case order < 0:
		return l.L("You did better than the expert!")
	case order > 0:
		return l.L("The expert did better with these cards.")
	}
	return l.L("You did as well as the expert.")
}
