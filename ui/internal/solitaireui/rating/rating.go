// Package rating draws a player's rating.
package rating

import (
	"context"
	"fmt"
	"math"
	"slices"
	"strconv"

	"fyne.io/fyne/v2"

	"marbles/game"
	"marbles/game/score"
	"marbles/ui/internal/app"
	"marbles/ui/internal/kit"
	"marbles/ui/internal/replay"
	"marbles/ui/internal/words"
)

// Graph plots the rating after each of the last so many puzzles, of which there must be one, on a scale of round numbers.
func Graph(c score.Career, most int) replay.Graph {
	var values []float64
	for _, g := range c {
		values = append(values, g.After.Points)
	}
	values = values[max(0, len(values)-most):]
	const unit, bands = 50, 5
	bottom := unit * math.Floor(slices.Min(values)/unit)
	band := unit * max(1, math.Ceil((slices.Max(values)-bottom)/(bands*unit)))
	return replay.Graph{
		Key: fmt.Sprint("rating", values), Bottom: bottom, Top: bottom + bands*band,
		Label: func(v float64) string { return strconv.Itoa(int(v)) },
		Lines: func(int) []replay.Line { return []replay.Line{{Values: values}} },
	}
}

// Change shows a person's rating, with what an ending has done to it, over its chart.
func Change(ctx context.Context, env *app.Env, person, ending game.ID) fyne.CanvasObject {
	const plotted = 20
	line, chart := kit.Centred("", kit.Style{Size: 17, Bold: true, Lines: 1}), replay.NewChart(env, nil)
	app.Go(ctx, env, func(context.Context) score.Career { return env.Store.Book().Career(person) }, func(c score.Career) {
		if len(c) == 0 {
			return
		}
		line.Set(words.Window().Career(c))
		// The first puzzle has no rating before it, and a second try changes nothing.
		if i := slices.IndexFunc(c, func(g score.RatedGame) bool { return g.Ending == ending }); i > 0 {
			ink := map[bool]kit.Ink{true: kit.Good, false: kit.Plain}[c[i].Solved]
			line.Say(fmt.Sprintf("%s (%+d)", line, c[i].After.Rounded()-c[i-1].After.Rounded()), ink)
		}
		chart.Set(Graph(c, plotted))
	})
	return kit.Spaced(4, line, kit.Tall(112, chart))
}
