package daily

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"

	"marbles/game"
	"marbles/game/score"
	"marbles/game/solitaire"
	"marbles/game/solitaire/puzzle"
	"marbles/ui/internal/words"
)

// played is a game of a day's puzzle, which took 42 seconds.
func played(finished time.Time, outcome solitaire.Result) score.Result {
	p := puzzle.Daily(finished)
	r := score.Result{
		Kind: solitaire.Kind, Mode: game.Classic, Person: "Ann", Name: p.Name, Challenge: score.Challenge{Puzzle: p.Key()},
		Finished: finished, ElapsedMS: 42_000, Outcome: outcome, Left: 1,
	}
	if outcome == solitaire.Lost {
		r.Left = 3
	}
	r.Moves = p.Start.Count() - r.Left
	return r
}

func TestAResultTellsTheTriesAndNoHole(t *testing.T) {
	words.Use(words.English)
	now := time.Date(2026, time.March, 9, 12, 0, 0, 0, time.UTC)
	p, book := puzzle.Daily(now), score.Book{People: score.NewPeople([]score.Identity{{ID: "Ann", Name: "Ann"}})}
	told := func() string { return result(book.Diary("Ann"), p) }
	assert.Empty(t, told())
	book.Results = []score.Result{played(now, solitaire.Lost), played(now, solitaire.Solved)}
	head := "Marbles · Daily puzzle · 2026-03-09\n10 marbles · " + words.Window().Grade(p.Grade()) + "\n"
	assert.Equal(t, head+"⚪🟡 Not perfect yet, after 2 tries", told())
	book.Results = append(book.Results, played(now, solitaire.Perfect), played(now, solitaire.Lost))
	assert.Equal(t, head+"⚪🟡🟢 Perfect on try 3 · 0:42\nStreak: 1 day", told())
	book.Results[2].Mode = game.Practice
	assert.Contains(t, told(), "Perfect on try 3 · With help")
}
