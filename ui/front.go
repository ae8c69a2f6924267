package ui

import (
	"context"
	"fmt"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"marbles/game/score"
	"marbles/game/solitaire"
	"marbles/game/solitaire/puzzle"
	"marbles/game/store"
	"marbles/theme"
	"marbles/ui/internal/app"
	"marbles/ui/internal/kit"
	"marbles/ui/internal/raceui"
	"marbles/ui/internal/solitaireui"
	"marbles/ui/internal/words"
)

// gameCard is one game's half of the front page.
type gameCard struct {
	// about describes the game, or the one that Continue resumes.
	about *kit.Text
	first *fyne.Container
	root  fyne.CanvasObject
	blurb string
	// leading is start, or else the first Continue.
	start, leading *kit.Button
}

func (sh *shell) newGameCard(name, about string, cover func(*theme.Painting, theme.Look), start func(), more ...fyne.CanvasObject) *gameCard {
	picture := kit.NewPicture(sh.Env, "cover "+name, func(p *theme.Painting, look theme.Look) {
		p.Felt(look.Felt)
		cover(p, look)
	})
	c := &gameCard{about: kit.NewText(about, kit.Style{Ink: kit.Faint, Lines: 1, Align: fyne.TextAlignCenter}), start: kit.NewPrimary(words.L("Play"), start)}
	c.first, c.leading, c.blurb = kit.Even(c.start), c.start, about
	column := kit.Column(kit.Grow(kit.NewFaced(picture, name, start)),
		kit.Spaced(0, kit.NewText(name, kit.Style{Size: 27, Serif: true, Lines: 1, Align: fyne.TextAlignCenter}), c.about), kit.Tall(40, c.first))
	column.Objects = append(column.Objects, more...)
	c.root = kit.Card(14, column)
	return c
}

// front shows the front page.
func (sh *shell) front() {
	sh.Show(func() kit.Screen {
		ctx, leave := context.WithCancel(context.Background())
		today := kit.NewButton(words.L("Today's puzzle"), func() {
			now := sh.Now()
			app.Await(sh.Env, func() puzzle.Graded { return puzzle.Daily(now) }, sh.solitaire.Daily)
		})
		alone := sh.newGameCard(words.L("Solitaire"), words.L("Jump the marbles until only one is left."), solitaireui.Cover, sh.solitaire.Classic,
			kit.Row(kit.NewButton(words.L("Learn to solve"), sh.solitaire.Course), kit.Grow(kit.NewButton(words.L("Boards and challenges"), sh.solitaire.Choose)),
				kit.NewButton(words.L("Puzzles"), sh.solitaire.Puzzles)),
			kit.Row(kit.Grow(today), kit.NewButton(words.L("Records"), sh.solitaire.Records)))
		next := kit.NewText("", kit.Style{Size: 13.5, Lines: 1, Align: fyne.TextAlignCenter})
		// The line is as tall as the button of an open series, which takes its place, to keep the two cards level.
		line := kit.Pad(7, next)
		upcoming := container.NewStack(line)
		together := sh.newGameCard("Pegs & Marbles", words.L("A race with cards, for two to eight players."),
			raceui.Cover, sh.race.Play,
			upcoming,
			kit.Even(kit.NewButton(words.L("Set up"), sh.race.SetUp), kit.NewButton(words.L("Learn to play"), sh.race.Lesson),
				kit.NewButton(words.L("Rules"), sh.race.Rules), kit.NewButton(words.L("League"), sh.race.League)))
		fill := func(then func()) {
			next.Set(fmt.Sprintf(words.L("New game: %s"), sh.race.DescribePlay()))
			app.Go(ctx, sh.Env, func(context.Context) []store.Saved { return sh.Store.Continue() }, func(saved []store.Saved) {
				sh.offerContinue(saved, alone, together)
				// This reads years of results, which Continue must not wait for.
				sh.race.OfferSeries(ctx, saved, func(label string, play func()) {
					if kit.Replace(upcoming, line); play != nil {
						kit.Replace(upcoming, kit.NewButton(label, play))
					}
				})
				then()
			})
		}
		sh.refill = func() { fill(func() {}) }
		fill(func() { sh.takeIn(sh.Store.Gather) })
		sh.solitaire.PaintAhead(ctx)
		// The pictures get the processor first.
		sh.After(ctx, 300*time.Millisecond, func() {
			sh.withToday(ctx, func(p puzzle.Graded, solved bool) {
				today.SetLabel(words.List(words.L("Today's puzzle"), words.Window().Today(p, solved)))
			})
		})
		top := kit.Row(kit.Grow(kit.NewText("Marbles", kit.Style{Size: 44, Serif: true, Ink: kit.Gilt, Lines: 1})), kit.Column(kit.Spring(),
			kit.Row(kit.NewButton(words.L("Recent games"), sh.recent), kit.NewButton(words.L("Open…"), sh.open), kit.NewButton(words.L("Settings"), sh.settings)), kit.Spring()))
		page := kit.Column(top, kit.Grow(kit.Row(kit.Grow(alone.root), kit.Wide(4, container.NewStack()), kit.Grow(together.root))), kit.Tall(6, container.NewStack()))
		return kit.Screen{Content: container.NewStack(kit.NewFelt(sh.Env), kit.Pad(16, kit.Within(1120, 740, page))), Focus: alone.start,
			Leave: func() { leave(); sh.refill = nil }}
	})
}

func (sh *shell) withToday(ctx context.Context, use func(p puzzle.Graded, solved bool)) {
	now, player, solved := sh.Now(), sh.Settings().Solitaire.Player, false
	app.Go(ctx, sh.Env, func(context.Context) puzzle.Graded {
		p := puzzle.Daily(now)
		solved = sh.Store.Book().Cleared(player)[p.Name] != score.NotCleared
		return p
	}, func(p puzzle.Graded) { use(p, solved) })
}

func (sh *shell) offerContinue(saved []store.Saved, alone, together *gameCard) {
	offers := map[*gameCard][]fyne.CanvasObject{alone: nil, together: nil}
	for _, s := range saved {
		c, label := together, words.L("Continue")
		if s.Contest != nil {
			c, label = alone, words.L("Continue the contest")
		} else if s.Record.Kind == solitaire.Kind {
			c = alone
		}
		if offers[c] == nil {
			c.about.Set(describe(s))
		}
		offers[c] = append(offers[c], kit.NewPrimary(label, func() { sh.carryOn(s) }))
	}
	focused := sh.Window.Canvas().Focused()
	for c, buttons := range offers {
		hadFocus, first := c.leading == focused, c.start
		if len(buttons) > 0 {
			first = buttons[0].(*kit.Button)
			kit.Replace(c.first, kit.Grow(kit.Even(append(buttons, kit.NewButton(words.L("New game"), c.start.OnTap))...)))
		} else if c.leading != c.start {
			c.about.Set(c.blurb)
			kit.Replace(c.first, kit.Grow(c.start))
		}
		if c.leading = first; hadFocus {
			sh.Focus(first)
		}
	}
}

func describe(s store.Saved) string {
	switch {
	case s.Contest != nil:
		return words.List(words.L("Contest"), solitaireui.DescribeContest(*s.Contest))
	case s.Record.Kind == solitaire.Kind:
		return solitaireui.Describe(s.Record)
	}
	return raceui.Describe(s.Record)
}

func (sh *shell) carryOn(s store.Saved) {
	if s.Contest != nil {
		sh.solitaire.Contest(*s.Contest)
	} else {
		sh.resume(s.Record)
	}
}
