package workshop

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"marbles/game/solitaire"
	"marbles/game/store"
	"marbles/ui/internal/app"
	"marbles/ui/internal/kit"
	"marbles/ui/internal/solitaireui/scene"
	"marbles/ui/internal/words"
)

// The puzzles on a page of My puzzles.
const shelfColumns, shelfRows = 5, 2

// Mine shows My puzzles.
func (s Screens) Mine() {
	s.Show(func() kit.Screen {
		ctx, leave := context.WithCancel(context.Background())
		body, begin := container.NewStack(), kit.NewPrimary(words.L("New puzzle"), s.begin)
		var works []work
		var removed []store.Puzzle
		back := kit.NewButton("", func() { s.showRemoved(removed) })
		back.Hide()
		app.Go(ctx, s.Env, func(context.Context) (gone []store.Puzzle) {
			kept, gone := s.Store.Puzzles()
			for _, p := range kept {
				works = append(works, workOn(p))
			}
			return gone
		}, func(gone []store.Puzzle) {
			removed = gone
			back.SetLabel(fmt.Sprintf(words.L("Removed: %d"), len(gone)))
			kit.Reveal(back, len(gone) > 0)
			s.shelve(body, works, 0)
			s.Screen().Content.Refresh()
		})
		page := kit.Page(s.Env, words.L("My puzzles"), s.Back, body, back, begin)
		page.Focus, page.Leave, page.Rules = begin, leave, s.Rules
		return page
	})
}

func (s Screens) kept() []store.Puzzle {
	kept, _ := s.Store.Puzzles()
	return kept
}

func (s Screens) showRemoved(removed []store.Puzzle) {
	list := kit.Column()
	for _, p := range removed {
		w := workOn(p)
		about := kit.NewText(words.List(w.name(), words.Window().Marbles(w.now.Start.Count())), kit.Style{Lines: 1})
		list.Objects = append(list.Objects, kit.Row(kit.Grow(about), kit.NewButton(words.L("Put back"), func() {
			s.Store.SetRemoved(p.ID, false)
			s.Mine()
		})))
	}
	s.OpenSheet(kit.Sheet{Title: words.L("Removed puzzles"), Width: 600, Height: min(520, 170+42*float32(len(removed))), Body: kit.NewScroller(list)})
}

// shelve shows a page of puzzles, from the first given.
func (s Screens) shelve(body *fyne.Container, works []work, first int) {
	if len(works) == 0 {
		kit.Replace(body, kit.Centre(460, kit.NewText(words.L("The puzzles that you make are kept here, with any that others share with you."), kit.Style{Size: 16, Align: fyne.TextAlignCenter})))
		return
	}
	const perPage = shelfColumns * shelfRows
	tiles := make([]fyne.CanvasObject, perPage)
	for i := range tiles {
		tiles[i] = container.NewStack()
		if first+i < len(works) {
			tiles[i] = s.tile(works[first+i])
		}
	}
	page := kit.Column(kit.Grow(kit.Fill(kit.Grid(shelfColumns, tiles...))))
	var turn []*kit.Button
	if len(works) > perPage {
		turn = []*kit.Button{
			kit.NewButton(words.L("Newer"), func() { s.shelve(body, works, first-perPage) }).Stepper(),
			kit.NewButton(words.L("Older"), func() { s.shelve(body, works, first+perPage) }).Stepper(),
		}
		turn[0].SetEnabled(first > 0)
		turn[1].SetEnabled(first+perPage < len(works))
		page.Add(kit.Row(kit.Spring(), turn[0], turn[1]))
	}
	kit.Replace(body, page)
}

func (s Screens) tile(w work) *kit.Button {
	line := func(text string, style kit.Style) *kit.Text {
		style.Lines, style.Align = 1, fyne.TextAlignCenter
		return kit.NewText(text, style)
	}
	details := cmp.Or(w.rating(), words.Window().Marbles(w.now.Start.Count()))
	face := kit.Spaced(0, kit.Grow(scene.Portrait(s.Env, w.now)), line(w.name(), kit.Style{Bold: true}), line(details, kit.Style{Size: 12.5, Ink: kit.Faint}))
	return kit.NewFaced(face, w.name(), func() { s.present(w, true) })
}

// Shared shows a puzzle that someone has shared, to play or keep.
func (s Screens) Shared(p solitaire.Puzzle) {
	w := newWork(p)
	app.Await(s.Env, s.kept, func(kept []store.Puzzle) {
		i := slices.IndexFunc(kept, func(k store.Puzzle) bool { return k.Layout == w.Layout && k.Title == w.Title })
		if i >= 0 {
			w.Puzzle = kept[i]
		}
		s.present(w, i >= 0)
	})
}

// present shows one puzzle, with all that can be done with it.
func (s Screens) present(w work, kept bool) {
	s.Show(func() kit.Screen {
		ctx, leave := context.WithCancel(context.Background())
		again := func() { s.present(w, kept) }
		verdict, grade := kit.NewText("", kit.Style{Lines: 2}), kit.NewText(w.rating(), kit.Style{Size: 17, Bold: true, Ink: kit.Accent, Lines: 1})
		s.rate(ctx, &w, verdict.Say, func() { grade.Set(w.rating()) })
		play := kit.NewPrimary(words.L("Play"), func() { s.Play(w.setup(), again) })
		share := kit.NewButton(words.L("Share…"), func() { s.share(&w) })
		for _, b := range []*kit.Button{play, share} {
			b.SetEnabled(w.obstacle() == "")
		}
		own := kit.Even(kit.NewButton(words.L("Edit the puzzle"), func() { s.edit(w) }), kit.NewButton(words.L("Remove"), func() { s.remove(w) }))
		if !kept {
			own = kit.Even(kit.NewButton(words.L("Keep in My puzzles"), func() {
				s.keep(&w, s.Store.SaveLayout)
				s.present(w, true)
				s.Mention("file", words.L("The puzzle is in My puzzles."))
			}))
		}
		about := kit.Spaced(10, kit.NewText(w.name(), kit.Style{Size: 26, Bold: true}),
			kit.Note(words.List(words.Window().Marbles(w.now.Start.Count()), words.Window().Goal(w.now))), grade, verdict,
			kit.Tall(42, play), share, own)
		title := words.L("My puzzles")
		if !kept {
			title = words.L("A shared puzzle")
		}
		page := kit.Page(s.Env, title, s.Mine, kit.Row(kit.Grow(scene.Portrait(s.Env, w.now)), kit.Wide(400, kit.Centre(380, about))))
		page.Focus, page.Leave, page.Rules = play, leave, s.Rules
		return page
	})
}

func (s Screens) remove(w work) {
	s.Ask(words.L("Remove this puzzle?"), fmt.Sprintf(words.L("“%s” leaves My puzzles, and can be put back. The games that were played of it stay."), w.name()), words.L("Remove"), func() {
		s.Store.SetRemoved(w.ID, true)
		s.Mine()
	})
}
