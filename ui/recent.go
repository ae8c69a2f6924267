package ui

import (
	"context"
	"fmt"
	"slices"

	"fyne.io/fyne/v2"

	"marbles/game"
	"marbles/game/race"
	"marbles/game/score"
	"marbles/game/solitaire"
	"marbles/game/store"
	"marbles/ui/internal/app"
	"marbles/ui/internal/kit"
	"marbles/ui/internal/words"
)

// section is a part of the list of games.
type section uint8

const (
	recentGames section = iota
	// finishedRaces has only Pegs & Marbles, since the records page has solitaire's.
	finishedRaces
	sections
)

// listing is the first games of a section, and whether it has more.
type listing struct {
	games []store.Saved
	more  bool
}

// recent lists the games that can be continued or reviewed, those that a new game or a restart replaced included.
func (sh *shell) recent() {
	const step = 20
	list := kit.Spaced(6)
	scroller := kit.NewScroller(list)
	open := sh.OpenSheet(kit.Sheet{Title: words.L("Recent games"), Width: 680, Height: 560, Focus: scroller,
		Body: kit.Column(kit.Note(words.L("A new game never destroys the one before it. Choose any of these to carry on.")), kit.Grow(scroller))})
	var fill func(wanted [sections]int, then func(rows [sections][]*kit.Button))
	fill = func(wanted [sections]int, then func([sections][]*kit.Button)) {
		app.Go(open, sh.Env, func(context.Context) [sections]listing { return readSections(sh.Store, wanted) }, func(all [sections]listing) {
			var rows [sections][]*kit.Button
			var objects []fyne.CanvasObject
			listed := slices.Concat(all[recentGames].games, all[finishedRaces].games)
			for on := range sections {
				if on != recentGames && len(all[on].games) > 0 {
					objects = append(objects, kit.Heading(words.L("Finished games")))
				}
				for _, s := range all[on].games {
					row := kit.NewListed(describe(s), details(s, listed), func() { sh.reopen(s) })
					rows[on], objects = append(rows[on], row), append(objects, row)
				}
				if shown, further := len(all[on].games), wanted; all[on].more {
					further[on] += step
					objects = append(objects, kit.NewButton(words.L("Show more"), func() {
						fill(further, func(rows [sections][]*kit.Button) {
							if added := rows[on]; len(added) > shown {
								sh.Focus(added[shown])
							}
						})
					}))
				}
			}
			if len(objects) == 0 {
				objects = append(objects, kit.Body(words.L("There are no unfinished games.")))
			}
			kit.Replace(list, objects...)
			scroller.Refresh()
			then(rows)
		})
	}
	fill([sections]int{recentGames: 12, finishedRaces: 3}, func([sections][]*kit.Button) {})
}

// readSections reads as many games as are wanted of each.
func readSections(files *store.Store, wanted [sections]int) (all [sections]listing) {
	all[recentGames].games, all[recentGames].more = files.Recent(wanted[recentGames])
	results := slices.DeleteFunc(slices.Clone(files.Book().Results), func(r score.Result) bool { return r.Kind != race.Kind })
	slices.Reverse(results)
	all[finishedRaces].more = len(results) > wanted[finishedRaces]
	for _, result := range results[:min(len(results), wanted[finishedRaces])] {
		if r, err := files.Finished(result.ID); err == nil {
			all[finishedRaces].games = append(all[finishedRaces].games, store.Saved{Record: r, At: result.Finished})
		}
	}
	return all
}

// details is the small print of a listed game. It tells apart the lines of one that was played in two places.
func details(s store.Saved, listed []store.Saved) string {
	r, name := s.Record, words.L("Solitaire")
	if r.Kind == race.Kind {
		name = "Pegs & Marbles"
	}
	branch := -1
	for _, other := range listed {
		if o := other.Record; !slices.Equal(o.Turns, r.Turns) && o.Started.Equal(r.Started) && o.Setup == r.Setup && o.Seed == r.Seed {
			branch = max(branch, game.Shared(r.Turns, o.Turns))
		}
	}
	line := ""
	if branch >= 0 && branch < len(r.Turns) {
		line = fmt.Sprintf(words.L("Differs from turn %d: %s"), branch+1, words.Clip(r.Turns[branch]))
	}
	return words.List(name, words.When(s.At), line)
}

// reopen reads a listed game again before it opens it, since it may be the one on screen, which saves as it is left.
func (sh *shell) reopen(s store.Saved) {
	if sh.Playing() {
		sh.front()
	}
	app.Await(sh.Env, func() store.Saved { return sh.Store.Reload(s) }, func(s store.Saved) {
		if s.Opened && s.Record.Kind == solitaire.Kind {
			sh.solitaire.Review(s.Record, sh.front)
		} else {
			sh.carryOn(s)
		}
	})
}
