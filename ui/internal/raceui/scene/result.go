package scene

import (
	"fmt"
	"unicode/utf8"

	"fyne.io/fyne/v2"

	"marbles/game/race"
	"marbles/game/score"
	"marbles/theme"
	"marbles/ui/internal/app"
	"marbles/ui/internal/kit"
	"marbles/ui/internal/words"
)

// NewVerdict sets who has won, in smaller type if it is a long list of names.
func NewVerdict(text string, align fyne.TextAlign) *kit.Text {
	style := kit.Style{Size: 22, Bold: true, Ink: kit.Accent, Align: align}
	if utf8.RuneCountInString(text) > 50 {
		style.Size = 16
	}
	return kit.NewText(text, style)
}

// Stars pictures some games, from the left: a star for each that was won, and a ring for any other.
func Stars(env *app.Env, won []bool) fyne.CanvasObject {
	palette := theme.Current().Palette()
	return kit.NewPicture(env, fmt.Sprint("stars ", won, palette.Accent), func(p *theme.Painting, _ theme.Look) {
		for i, star := range won {
			at := theme.Pt(StarWidth*(float64(i)+0.5), p.Size().Y/2)
			if star {
				p.Fill(theme.Star.Shape().At(at, 8.5), at, 11, palette.Accent)
			} else {
				p.Fill(theme.Circle(at, 4).Edge(1.3), at, 6, palette.Faint)
			}
		}
	})
}

// StarWidth is the room of each.
const StarWidth = 20

// Wins pictures a side's in a series: a star for each, and a ring for each that it still needs.
func Wins(env *app.Env, wins, needed int) fyne.CanvasObject {
	won := make([]bool, needed)
	for i := range min(wins, needed) {
		won[i] = true
	}
	return kit.Wide(float32(StarWidth*needed), Stars(env, won))
}

// Scoreboard lists a series' leading sides. It has its full height before the score has been read.
func Scoreboard(env *app.Env, ps Players, teams race.Teams, series score.SeriesScore) fyne.CanvasObject {
	const most = 4
	sides := teams.Groups(len(ps))
	wins, rows := make([]int, len(sides)), kit.Spaced(2)
	copy(wins, series.Wins)
	for _, side := range score.Ranking(wins)[:min(most, len(sides))] {
		names := words.Window().Seats(sides[side], words.Short(ps.Names(), max(6, 28/len(sides[side]))))
		rows.Add(kit.Row(kit.Wide(22, NewMarble(env, ps.Colour(sides[side][0]))),
			kit.Grow(kit.NewText(names, kit.Style{Lines: 1})), Wins(env, wins[side], score.Needed(series.Series))))
	}
	return kit.Well(8, rows)
}
