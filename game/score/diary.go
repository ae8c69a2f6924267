package score

import (
	"cmp"
	"slices"
	"time"

	"marbles/game"
	"marbles/game/solitaire"
	"marbles/game/solitaire/puzzle"
)

// Diary is one person's games of the daily puzzles, oldest first, by puzzle.Day.
type Diary map[time.Time][]Result

// Diary gathers a person's.
func (b Book) Diary(person game.ID) Diary {
	d := Diary{}
	for _, r := range b.playedAt(person, puzzle.DailyKind) {
		if day, daily := puzzle.DayOf(r.Name); daily && !r.Imported {
			d[day] = append(d[day], *r)
		}
	}
	return d
}

// OnTime reports whether a day's puzzle was solved on that day, where it was played. A game that the
// clock shows to have run past midnight counts.
func (d Diary) OnTime(day time.Time) bool {
	return slices.ContainsFunc(d[day], func(r Result) bool {
		return r.Outcome == solitaire.Perfect && !puzzle.Day(r.Finished.Add(-r.Elapsed())).After(day)
	})
}

// RunTo counts the days in a row, up to one, whose puzzles were solved on time.
func (d Diary) RunTo(day time.Time) (days int) {
	for d.OnTime(day.AddDate(0, 0, -days)) {
		days++
	}
	return days
}

// Streak is the run up to today or, since today is not over, up to yesterday.
func (d Diary) Streak(now time.Time) int {
	today := puzzle.Day(now)
	return cmp.Or(d.RunTo(today), d.RunTo(today.AddDate(0, 0, -1)))
}

// Longest is the longest streak there has been.
func (d Diary) Longest() (days int) {
	for day := range d {
		if !d.OnTime(day.AddDate(0, 0, 1)) {
			days = max(days, d.RunTo(day))
		}
	}
	return days
}
