// Package shelf is a page of large cards, each of which is a door.
package shelf

import (
	"context"
	"fmt"
	"image/color"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"marbles/game/score"
	"marbles/game/solitaire"
	"marbles/theme"
	"marbles/ui/internal/app"
	"marbles/ui/internal/kit"
	"marbles/ui/internal/roster"
	"marbles/ui/internal/solitaireui/scene"
)

// Card is one door, with how the player stands behind it.
type Card struct {
	Picture               solitaire.Puzzle
	Badge                 score.Clearance
	Name, About, Standing string
	// Done and All fill a gauge, unless All is 0.
	Done, All int
	Open      func()
}

// Page is a shelf. Its Title is a function, since the language may change.
type Page struct {
	Title       func() string
	Back, Rules func()
	// Rows runs off the UI goroutine.
	Rows func(score.Progress) [][]Card
}

// Show shows a page for whoever is playing.
func Show(env *app.Env, p Page) {
	env.Show(func() kit.Screen {
		ctx, leave := context.WithCancel(context.Background())
		room := container.NewStack()
		screen := kit.Page(env, p.Title(), p.Back, room, roster.PlayingAs(env, func() { Show(env, p) }))
		roster.WithProgress(ctx, env, p.Rows, func(rows [][]Card) { layOut(env, room, rows) })
		screen.Leave, screen.Rules = leave, p.Rules
		return screen
	})
}

func layOut(env *app.Env, room *fyne.Container, rows [][]Card) {
	studio, column := &scene.Batch{Env: env}, kit.Column()
	var first *kit.Button
	for _, cards := range rows {
		row := kit.Even()
		for _, c := range cards {
			b := c.button(studio, len(cards))
			if row.Add(kit.Grow(b)); first == nil {
				first = b
			}
		}
		column.Add(kit.Grow(row))
	}
	if kit.Replace(room, column); !env.Covered() {
		env.Focus(first)
	}
}

// button is the card as one of so many in its row. A wide one has its picture beside its words, and a narrow one above.
func (c Card) button(studio kit.Studio, inRow int) *kit.Button {
	sketch := container.NewStack(scene.Sketch(studio, c.Picture), scene.Badge(studio, c.Badge))
	var bar fyne.CanvasObject = container.NewStack()
	if c.All > 0 {
		bar = gauge(studio, c.Done, c.All)
	}
	text := func(name, about float32, lines int, align fyne.TextAlign) fyne.CanvasObject {
		return kit.Spaced(3, kit.NewText(c.Name, kit.Style{Size: name, Serif: true, Lines: 1, Align: align}),
			kit.NewText(c.About, kit.Style{Size: about, Ink: kit.Faint, Lines: lines, Align: align}),
			kit.NewText(c.Standing, kit.Style{Size: about, Ink: kit.Accent, Lines: 1, Align: align}), kit.Tall(6, bar))
	}
	face := kit.Spaced(4, kit.Grow(sketch), text(20, 13, 2, fyne.TextAlignCenter))
	if inRow < 3 {
		face = kit.Row(kit.Wide(190, sketch), kit.Wide(6, container.NewStack()), kit.Grow(kit.Column(kit.Spring(), text(26, 15, 3, fyne.TextAlignLeading), kit.Spring())))
	}
	return kit.NewFaced(kit.Pad(6, face), c.Name, c.Open)
}

// gauge is a thin bar, filled as far as something is done.
func gauge(studio kit.Studio, done, all int) fyne.CanvasObject {
	return kit.NewPicture(studio, fmt.Sprint("gauge ", done, all), func(p *theme.Painting, _ theme.Look) {
		size := p.Size()
		bar := func(share float64, c color.NRGBA) {
			width := max(size.Y, share*size.X)
			p.Fill(theme.Box(theme.Pt(width/2, size.Y/2), width, size.Y, size.Y/2), size.Mul(0.5), size.X, c)
		}
		if bar(1, theme.Fade(theme.Tarnish, 0.35)); done > 0 {
			bar(float64(done)/float64(all), theme.Leaf)
		}
	})
}
