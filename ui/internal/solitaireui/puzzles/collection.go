// Package puzzles is the page of a collection, and the dealing of fresh puzzles.
package puzzles

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"marbles/game/score"
	"marbles/game/solitaire"
	"marbles/game/solitaire/puzzle"
	"marbles/ui/internal/app"
	"marbles/ui/internal/kit"
	"marbles/ui/internal/roster"
	"marbles/ui/internal/solitaireui/scene"
	"marbles/ui/internal/words"
)

// Doors are the ways out of a collection.
type Doors struct {
	Back, Rules func()
	Play        func(solitaire.Setup)
}

// Only one page of a collection is built and painted at a time.
const (
	columns = 9
	rows    = 3
	perPage = columns * rows
)

// collectionPage is the screen of one collection.
type collectionPage struct {
	*app.Env
	Doors
	puzzle.Collection
	cleared map[string]score.Clearance
	studio  *scene.Batch
	page    int
	pages   *kit.Choice[int]
	tiles   *fyne.Container
}

// Collection shows a collection, open at the first puzzle that is not yet solved, counting from a named one if there is one.
func Collection(env *app.Env, c puzzle.Collection, from string, doors Doors) {
	env.Show(func() kit.Screen {
		ctx, leave := context.WithCancel(context.Background())
		a := &collectionPage{Env: env, Doors: doors, Collection: c, studio: &scene.Batch{Env: env}, tiles: container.NewStack()}
		name, about := words.Window().Collection(c.ID)
		player, done := roster.Player(env).ID, kit.NewText("", kit.Style{Bold: true, Ink: kit.Accent, Lines: 1, Align: fyne.TextAlignTrailing})
		app.Go(ctx, env, func(context.Context) map[string]score.Clearance { return env.Store.Book().Cleared(player) }, func(cleared map[string]score.Clearance) {
			a.cleared = cleared
			done.Set(words.Window().Solved(score.Solved(c, cleared), len(c.Puzzles)))
			a.focus(a.unsolvedFrom(from))
		})
		key := words.L("A star is a puzzle solved unaided, a tick one solved with Undo or help.")
		if !c.ID.Drills() {
			key += " " + words.L("Par is the fewest moves, with chained jumps.")
		}
		body := kit.Column(kit.Row(kit.Grow(kit.NewText(about, kit.Style{Lines: 1})), kit.Wide(200, done)), kit.Grow(a.tiles),
			kit.Row(kit.Grow(kit.NewText(key, kit.Style{Size: 12.5, Ink: kit.Faint, Lines: 2})), a.pager()))
		page := kit.Page(env, name, doors.Back, body, roster.PlayingAs(env, func() { Collection(env, c, from, doors) }))
		page.Leave, page.Rules, page.Key = leave, doors.Rules, a.key
		return page
	})
}

func (a *collectionPage) unsolvedFrom(name string) int {
	from := max(0, slices.IndexFunc(a.Puzzles, func(e puzzle.Entry) bool { return e.Name == name }))
	return from + max(0, slices.IndexFunc(a.Puzzles[from:], func(e puzzle.Entry) bool { return a.cleared[e.Name] == score.NotCleared }))
}

func (a *collectionPage) pager() fyne.CanvasObject {
	var pages []int
	for first := 0; first < len(a.Puzzles); first += perPage {
		pages = append(pages, first/perPage)
	}
	a.pages = kit.NewChoice(pages, 0, kit.Labelled(func(page int) string {
		return fmt.Sprintf("%d–%d", page*perPage+1, min((page+1)*perPage, len(a.Puzzles)))
	}), func(page int) { a.turnTo(page) })
	if len(pages) == 1 {
		return container.NewStack()
	}
	return kit.Wide(min(390, 84*float32(len(pages))), a.pages.Row())
}

func (a *collectionPage) key(key fyne.KeyName) {
	switch {
	case key == fyne.KeyEscape:
		a.Back()
	case key == fyne.KeyPageUp && a.page > 0:
		a.focus((a.page - 1) * perPage)
	case key == fyne.KeyPageDown && (a.page+1)*perPage < len(a.Puzzles):
		a.focus((a.page + 1) * perPage)
	}
}

// focus turns to a puzzle, and gives it the keyboard.
func (a *collectionPage) focus(index int) {
	if tiles := a.turnTo(index / perPage); !a.Covered() {
		a.Focus(tiles[index%perPage])
	}
}

func (a *collectionPage) turnTo(page int) (tiles []*kit.Button) {
	a.page = page
	a.pages.Set(page)
	cells := make([]fyne.CanvasObject, perPage)
	for i := range cells {
		cells[i] = container.NewStack()
		if index := page*perPage + i; index < len(a.Puzzles) {
			tiles = append(tiles, a.tile(index))
			cells[i] = tiles[i]
		}
	}
	kit.Replace(a.tiles, kit.Fill(kit.Grid(columns, cells...)))
	return tiles
}

func (a *collectionPage) tile(index int) *kit.Button {
	e, setup, par := a.Puzzles[index], a.Setup(index), ""
	if setup.Chains {
		par = words.Window().Par(e.Par)
	}
	// A name ends in what tells the puzzle from its fellows: a number, a letter or a hole.
	label := e.Name[strings.LastIndex(e.Name, "-")+1:]
	if len(label) == 1 {
		label = strings.ToUpper(label)
	}
	face := kit.Spaced(0, kit.Grow(container.NewStack(scene.Sketch(a.studio, e.Puzzle), scene.Badge(a.studio, a.cleared[e.Name]))),
		kit.Row(kit.Wide(26, kit.NewText(label, kit.Style{Size: 13, Bold: true, Lines: 1})),
			kit.Grow(kit.NewText(par, kit.Style{Size: 13, Lines: 1, Align: fyne.TextAlignTrailing}))),
		kit.NewText(words.Window().Grade(e.Grade()), kit.Style{Size: 11.5, Ink: kit.Faint, Lines: 1}))
	return kit.NewFaced(face, label, func() { a.Play(setup) })
}
