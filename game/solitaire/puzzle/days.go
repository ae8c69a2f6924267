package puzzle

import (
	"strings"
	"time"
)

const dailyMark = string(DailyKind) + "-"

// Day is the date that a moment has in its own time zone, as midnight UTC.
func Day(t time.Time) time.Time { return time.Date(t.Year(), t.Month(), t.Day(), 0, 0, 0, 0, time.UTC) }

// DailyName is the name of a day's puzzle.
func DailyName(day time.Time) string { return dailyMark + day.Format(time.DateOnly) }

// DayOf is the Day of the daily puzzle that has a name.
func DayOf(name string) (time.Time, bool) {
	date, named := strings.CutPrefix(name, dailyMark)
	if !named {
		return time.Time{}, false
	}
	day, err := time.Parse(time.DateOnly, date)
	return day, err == nil
}
