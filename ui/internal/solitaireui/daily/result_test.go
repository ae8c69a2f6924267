package daily

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"

	"marbles/game"
	"marbles/game/score"
	"marbles/game/solitaire"
	"marbles/game/solitaire/puzzle"
	"marbles/ui/internal/lang"
	"marbles/ui/internal/words"
)

// played is a game of a day in March 2026, which took 42 seconds.
func played(day int, finished time.Time, outcome solitaire.Result) score.Result {
	p := puzzle.Daily(march(day, 0, 0))
	r := score.Result{
		Kind: solitaire.Kind, Mode: game.Classic, Players: []string{"Ann"}, Name: p.Name, Challenge: score.Challenge{Puzzle: p.Key()},
		Finished: finished.UTC(), ElapsedMS: 42_000, Outcome: outcome, Left: 1,
	}
	if outcome == solitaire.Lost {
		r.Left = 3
	}
	r.Moves = p.Start.Count() - r.Left
	return r
}

// march is far enough from UTC for its evenings to be the next day there.
func march(day, hour, second int) time.Time {
	return time.Date(2026, time.March, day, hour, 0, second, 0, time.FixedZone("", -8*60*60))
}

func TestAStreakCountsPuzzlesSolvedOnTheirOwnDay(t *testing.T) {
	book := score.Book{Results: []score.Result{
		played(1, march(1, 9, 0), solitaire.Perfect),
		played(2, march(2, 23, 0), solitaire.Perfect),
		played(3, march(4, 0, 30), solitaire.Perfect), // begun before midnight
		played(4, march(4, 9, 0), solitaire.Solved),
		played(4, march(5, 8, 0), solitaire.Perfect), // a day late
		played(5, march(5, 9, 0), solitaire.Perfect),
		played(6, march(6, 9, 0), solitaire.Perfect),
	}}
	for day, want := range map[int]int{3: 3, 6: 2, 7: 2, 8: 0} {
		assert.Equal(t, want, Read(book, "Ann", march(day, 22, 0)).Streak(), "on day %d", day)
	}
	assert.Equal(t, 3, Read(book, "Ann", march(20, 9, 0)).longest())
	assert.Zero(t, Read(book, "Bo", march(6, 22, 0)).Streak())
}

func TestAResultTellsTheTriesAndNoHole(t *testing.T) {
	lang.Use(words.English)
	now := march(9, 12, 0)
	p, book := puzzle.Daily(now), score.Book{}
	result := func() string { return Read(book, "Ann", now).result(p) }
	assert.Empty(t, result())
	book.Results = []score.Result{played(9, now, solitaire.Lost), played(9, now, solitaire.Solved)}
	head := "Marbles · Daily puzzle · 2026-03-09\n10 marbles · " + lang.Words().Grade(p.Grade()) + "\n"
	assert.Equal(t, head+"⚪🟡 Not perfect yet, after 2 tries", result())
	book.Results = append(book.Results, played(9, now, solitaire.Perfect), played(9, now, solitaire.Lost))
	assert.Equal(t, head+"⚪🟡🟢 Perfect on try 3 · 0:42\nStreak: 1 day", result())
	book.Results[2].Mode = game.Practice
	assert.Contains(t, result(), "Perfect on try 3 · With help")
}
