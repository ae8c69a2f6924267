// Package puzzles is the collections of puzzles, and the dealing of fresh ones.
package puzzles

import (
	"context"
	"fmt"
	"image/color"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"marbles/game/score"
	"marbles/game/solitaire/puzzle"
	"marbles/theme"
	"marbles/ui/internal/app"
	"marbles/ui/internal/kit"
	"marbles/ui/internal/roster"
	"marbles/ui/internal/solitaireui/challenge"
	"marbles/ui/internal/solitaireui/scene"
	"marbles/ui/internal/words"
)

// Doors are the ways out of the puzzles.
type Doors struct {
	Home, Rules, Calendar, MyPuzzles, Edit func()
	challenge.Doors
}

// Screens is the way into the puzzles.
type Screens struct {
	*app.Env
	Doors
}

// overview is the puzzles on offer and how far a player has got with them.
type overview struct {
	collections []puzzle.Collection
	cleared     map[string]score.Clearance
	today       puzzle.Graded
	streak      int
}

// solved counts the puzzles of a collection that are cleared.
func solved(c puzzle.Collection, cleared map[string]score.Clearance) (n int) {
	for _, e := range c.Puzzles {
		if cleared[e.Name] != score.NotCleared {
			n++
		}
	}
	return n
}

func progress(done, all int) string { return fmt.Sprintf(words.L("%d of %d solved"), done, all) }

// Shelf shows a card for the daily puzzle and for each collection.
func (s Screens) Shelf() {
	s.Show(func() kit.Screen {
		ctx, leave := context.WithCancel(context.Background())
		cards, player, now := container.NewStack(), roster.Player(s.Env).ID, s.Now()
		app.Go(ctx, s.Env, func(context.Context) overview {
			book := s.Store.Book()
			return overview{puzzle.Collections(), book.Cleared(player), puzzle.Daily(now), book.Diary(player).Streak(now)}
		}, func(found overview) { s.layOut(cards, found) })
		more := kit.Even(kit.NewButton(words.L("Deal a fresh puzzle…"), s.wish), kit.NewButton(words.L("My puzzles"), s.MyPuzzles), kit.NewButton(words.L("Make a puzzle"), s.Edit))
		page := kit.Page(s.Env, words.L("Puzzles"), s.Home, kit.Column(kit.Grow(cards), more), roster.PlayingAs(s.Env, s.Shelf))
		page.Leave, page.Rules = leave, s.Rules
		return page
	})
}

func (s Screens) layOut(room *fyne.Container, found overview) {
	studio := &scene.Batch{Env: s.Env}
	first := card(container.NewStack(scene.Sketch(studio, found.today.Puzzle), scene.Badge(studio, found.cleared[found.today.Name])),
		words.L("Daily puzzle"), words.L("A new one each day, and a calendar of those before."), s.Calendar, standing(words.Window().Streak(found.streak)))
	cards := []fyne.CanvasObject{first}
	for _, c := range found.collections {
		name, about := words.Window().Collection(c.ID)
		done, all := solved(c, found.cleared), len(c.Puzzles)
		cards = append(cards, card(scene.Sketch(studio, c.Puzzles[all/2].Puzzle), name, about, func() { s.Collection(c, "") },
			kit.Spaced(3, standing(progress(done, all)), gauge(studio, done, all))))
	}
	kit.Replace(room, kit.Fill(kit.Grid(3, cards...)))
	if !s.Covered() {
		s.Focus(first)
	}
}

func standing(text string) fyne.CanvasObject {
	return kit.NewText(text, kit.Style{Size: 12.5, Ink: kit.Accent, Lines: 1})
}

func card(picture fyne.CanvasObject, name, about string, open func(), foot fyne.CanvasObject) *kit.Button {
	text := kit.Spaced(2, kit.NewText(name, kit.Style{Size: 19, Serif: true, Lines: 1}), kit.NewText(about, kit.Style{Size: 12.5, Ink: kit.Faint, Lines: 3}), kit.Spring(), foot)
	return kit.NewFaced(kit.Row(kit.Wide(112, picture), kit.Grow(text), container.NewStack()), name, open)
}

// gauge is a thin bar, filled as far as a collection is done.
func gauge(studio kit.Studio, done, all int) fyne.CanvasObject {
	return kit.Tall(6, kit.NewPicture(studio, fmt.Sprint("gauge ", done, all), func(p *theme.Painting, _ theme.Look) {
		size := p.Size()
		bar := func(share float64, c color.NRGBA) {
			width := max(size.Y, share*size.X)
			p.Fill(theme.Box(theme.Pt(width/2, size.Y/2), width, size.Y, size.Y/2), size.Mul(0.5), size.X, c)
		}
		if bar(1, theme.Fade(theme.Tarnish, 0.35)); done > 0 {
			bar(float64(done)/float64(all), theme.Rust)
		}
	}))
}
