package review

import (
	"context"
	"slices"
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"marbles/game"
	"marbles/game/race"
	"marbles/game/score"
	"marbles/ui/internal/app"
	"marbles/ui/internal/kit"
	"marbles/ui/internal/raceui/league"
	"marbles/ui/internal/raceui/scene"
	"marbles/ui/internal/words"
)

// figureRow is a row of a table: something wide, then up to four figures in columns.
func figureRow(head fyne.CanvasObject, style kit.Style, figures ...string) *fyne.Container {
	style.Lines, style.Align = 1, fyne.TextAlignTrailing
	row := kit.Beside(kit.Grow(head))
	widths := []float32{34, 52, 52, 42}
	for i, f := range figures {
		row.Objects = append(row.Objects, kit.Wide(5, container.NewStack()), kit.Wide(widths[len(widths)-len(figures)+i], kit.NewText(f, style)))
	}
	return row
}

var columnStyle = kit.Style{Size: 11.5, Ink: kit.Faint}

// figures is what takes a pass over the whole game.
type figures struct {
	tallies   []race.Tally
	discarded []int
}

func figuresOf(history race.History) figures {
	return figures{race.Tallies(history), race.Discarded(history)}
}

// standings ranks the players, with what each did.
func standings(env *app.Env, final race.Table, ps scene.Players, f figures) []fyne.CanvasObject {
	rows := []fyne.CanvasObject{figureRow(container.NewStack(), columnStyle, words.L("To go"), words.L("Captures"), words.L("Discards"), words.L("Turns"))}
	counts := len(final.Winners()) > 0
	for _, standing := range final.Standings() {
		place := "–"
		if counts {
			place = strconv.Itoa(standing.Place)
		}
		for _, seat := range standing.Seats {
			style := kit.Style{Size: 13.5, Lines: 1, Bold: counts && standing.Place == 1}
			who := kit.Beside(kit.Wide(14, kit.NewText(place, style)),
				kit.Wide(24, scene.NewMarble(env, ps.Colour(seat))), kit.Wide(3, container.NewStack()), kit.Grow(kit.NewText(ps[seat].Name, style)))
			rows = append(rows, figureRow(who, style, strconv.Itoa(final.DistanceLeft(seat)),
				strconv.Itoa(f.tallies[seat].Captures), strconv.Itoa(f.discarded[seat]), strconv.Itoa(f.tallies[seat].Turns)))
		}
	}
	return rows
}

// allGames shows how the players have done in the league, once that has been read from the disk.
func allGames(ctx context.Context, env *app.Env, ps scene.Players) *fyne.Container {
	list := kit.Spaced(3)
	league.With(ctx, env, func(l score.League) {
		rows := []fyne.CanvasObject{figureRow(kit.Heading(words.L("All games")), columnStyle, words.L("Wins"), words.L("Games"))}
		style := kit.Style{Size: 13.5, Lines: 1}
		for _, e := range l.Players {
			if seat := slices.IndexFunc(ps, func(p game.Player) bool { return e.Is(score.SeatOf(p)) }); seat >= 0 {
				who := kit.Beside(kit.Wide(24, scene.NewMarble(env, ps.Colour(race.Seat(seat)))), kit.Wide(3, container.NewStack()), kit.Grow(kit.NewText(ps[seat].Name, style)))
				rows = append(rows, figureRow(who, style, strconv.Itoa(e.Wins), strconv.Itoa(e.Games)))
			}
		}
		if len(rows) > 1 {
			kit.Replace(list, rows...)
		}
	})
	return list
}
