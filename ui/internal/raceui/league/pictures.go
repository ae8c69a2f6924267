package league

import (
	"fmt"
	"image/color"
	"math"

	"fyne.io/fyne/v2"

	"marbles/game"
	"marbles/game/score"
	"marbles/theme"
	"marbles/ui/internal/app"
	"marbles/ui/internal/kit"
	"marbles/ui/internal/raceui/scene"
)

// marbles pictures some players, each by the marble that they played with. A character has its emblem instead,
// and any other computer a cog.
func marbles(env *app.Env, seats []score.Seat) fyne.CanvasObject {
	var key []string
	emblems := make([]theme.Emblem, len(seats))
	for i, s := range seats {
		emblems[i] = scene.EmblemOf(game.Player{Name: s.Name, Computer: s.Computer})
		key = append(key, fmt.Sprint(s.Colour, s.Computer != "", emblems[i]))
	}
	return kit.NewPicture(env, fmt.Sprint("marbles ", key), func(p *theme.Painting, _ theme.Look) {
		size, n := p.Size(), float64(len(seats))
		radius := min(12, size.Y*0.36)
		step := min(2.3*radius, (size.X-2.7*radius)/max(1, n-1))
		for i, s := range seats {
			at := size.Mul(0.5).Add(theme.Pt((float64(i)-(n-1)/2)*step, 0))
			if emblems[i] != theme.NoEmblem {
				p.Emblem(emblems[i], at, 1.33*radius)
				continue
			}
			for tooth := 0; tooth < 10 && s.Computer != ""; tooth++ {
				centre := at.Add(theme.Polar(1.11*radius, float64(tooth)*math.Pi/5))
				p.Fill(theme.Circle(centre, 0.22*radius), centre, radius/4, theme.Brass)
			}
			scene.PaintToken(p, theme.Colour(s.Colour), at, radius)
		}
	})
}

// bar pictures a share of some games from the left, and another from the right.
func bar(env *app.Env, left, right, whole int) fyne.CanvasObject {
	palette := theme.Current().Palette()
	return kit.NewPicture(env, fmt.Sprint("bar ", left, right, whole, palette.Accent), func(p *theme.Painting, _ theme.Look) {
		const thick = 8
		width, y := p.Size().X, p.Size().Y/2
		fill := func(from, to float64, c color.NRGBA) {
			if from < to {
				at := theme.Pt((from+to)/2*width, y)
				p.Fill(theme.Box(at, max(thick, (to-from)*width-2), thick, thick/2), at, width, c)
			}
		}
		fill(0, 1, theme.Fade(palette.Faint, 0.22))
		fill(0, float64(left)/float64(whole), palette.Accent)
		fill(1-float64(right)/float64(whole), 1, palette.Faint)
	})
}
