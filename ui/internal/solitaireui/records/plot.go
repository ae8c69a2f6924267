package records

import (
	"fmt"
	"slices"
	"strconv"
	"time"

	"marbles/game/score"
	"marbles/game/solitaire"
	"marbles/ui/internal/replay"
	"marbles/ui/internal/words"
)

// measure is what the plot of progress shows. Lower is better in each.
type measure uint8

const (
	marblesLeft measure = iota
	winningTime
	winningMoves
)

// plotted is how many of the latest games the plot has room for.
const plotted = 60

func (m measure) String() string {
	return []string{words.L("Marbles left"), words.L("Time"), words.L("Moves")}[m]
}

// series is the measure of each game that has one: times and moves compare only between wins.
func (m measure) series(games []score.Result) []float64 {
	var values []float64
	for _, g := range games {
		if m == marblesLeft || g.Outcome != solitaire.Lost {
			values = append(values, []float64{float64(g.Left), g.Elapsed().Seconds(), float64(g.Moves)}[m])
		}
	}
	return values[max(0, len(values)-plotted):]
}

func (m measure) label(v float64) string {
	if m == winningTime {
		return words.Seconds(time.Duration(v) * time.Second)
	}
	return strconv.Itoa(int(v))
}

// graph shows the games as dots on a line, with a star for each new best.
func (m measure) graph(values []float64) replay.Graph {
	line := replay.Line{Values: values}
	for i, v := range values {
		if i == 0 || v < slices.Min(values[:i]) {
			line.Starred = append(line.Starred, i)
		}
	}
	return replay.Graph{Key: fmt.Sprint(m, values), Label: m.label, Lines: func(int) []replay.Line {
		if len(values) == 0 {
			return nil
		}
		return []replay.Line{line}
	}}
}
