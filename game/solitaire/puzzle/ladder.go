package puzzle

import (
	_ "embed"
	"slices"
	"strconv"
	"strings"
	"sync"
	"time"

	"marbles/game/internal/pcg"
	"marbles/game/solitaire"
)

//go:generate go run marbles/game/solitaire/internal/cmd/ladder -o ladder.txt

// ladderText has a line for each rung: its set-up and its odds, separated by a tab.
//
//go:embed ladder.txt
var ladderText string

var ladder = sync.OnceValue(func() []Graded {
	var rungs []Graded
	for line := range dataLines(ladderText) {
		setup, odds, _ := strings.Cut(line, "\t")
		rungs = append(rungs, Graded{must(solitaire.ParseSetup(setup)).Puzzle, Odds(must(strconv.ParseUint(odds, 10, 64)))})
	}
	return rungs
})

// Ladder lists puzzles of rising difficulty, from three marbles to the centre game. They are named
// "ladder-1", "ladder-2" and so on.
func Ladder() []Graded { return slices.Clone(ladder()) }

// Daily is the puzzle for the date that t has in its own time zone, named like "daily-2026-12-25".
// It is the same on every machine, and grows harder from Monday to Sunday. Making it takes some
// hundredths of a second.
func Daily(t time.Time) Graded {
	year, month, day := t.Date()
	seed := uint64(year*10000 + int(month)*100 + day)
	sinceMonday, random := (int(t.Weekday())+6)%7, pcg.New(seed, dailyStream)
	// One board alone has too few good-looking puzzles of this size to last for years.
	names := []string{"english", "english", "english", "french", "french", "diamond", "diamond", "wiegleb"}
	b := must(solitaire.BoardNamed(names[random.Below(len(names))]))
	// The goal lies in the middle column, so that the puzzle can be its own mirror image.
	cols, rows := b.Size()
	goal, _ := b.At(solitaire.Cell{Col: cols / 2, Row: random.Below(rows)})
	g := must(Generate(Recipe{
		Board: b, Goal: goal, Seed: seed,
		Marbles: [...]int{10, 11, 12, 12, 13, 14, 15}[sinceMonday],
		Odds:    [...]Odds{60, 150, 300, 700, 1500, 4000, 10_000}[sinceMonday],
	}))
	g.Name = DailyName(t)
	return g
}
