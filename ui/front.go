package ui

import (
	"context"
	"fmt"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"marbles/game/solitaire"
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
	// choose is where New game leads, if not to start. It is then on show even with nothing to continue.
	choose func()
	// extra, if set, ends the first row.
	extra *kit.Button
}

func (sh *shell) newGameCard(name, about string, cover func(*theme.Painting, theme.Look), start, choose func(), more ...fyne.CanvasObject) *gameCard {
	picture := kit.NewPicture(sh.Env, "cover "+name, func(p *theme.Painting, look theme.Look) {
		p.Felt(look.Felt)
		cover(p, look)
	})
	c := &gameCard{about: kit.NewText(about, kit.Style{Ink: kit.Faint, Lines: 1, Align: fyne.TextAlignCenter}), start: kit.NewPrimary(words.L("Play"), start)}
	c.first, c.leading, c.blurb, c.choose = container.NewStack(), c.start, about, choose
	c.offer()
	column := kit.Column(kit.Grow(kit.NewFaced(picture, name, start)),
		kit.Spaced(0, kit.NewText(name, kit.Style{Size: 27, Serif: true, Lines: 1, Align: fyne.TextAlignCenter}), c.about), kit.Tall(40, c.first))
	column.Objects = append(column.Objects, more...)
	c.root = kit.Card(14, column)
	return c
}

// offer fills the card's first row: the games to continue or else Play, and then New game.
func (c *gameCard) offer(continues ...fyne.CanvasObject) {
	newGame := c.choose
	if len(continues) == 0 {
		continues = append(continues, c.start)
	} else if newGame == nil {
		newGame = c.start.OnTap
	}
	if c.leading = continues[0].(*kit.Button); newGame != nil {
		continues = append(continues, kit.NewButton(words.L("New game"), newGame))
	}
	if c.extra != nil {
		continues = append(continues, c.extra)
	}
	kit.Replace(c.first, kit.Even(continues...))
}

// front shows the front page.
func (sh *shell) front() {
	sh.Show(func() kit.Screen {
		ctx, leave := context.WithCancel(context.Background())
		suggestion, records := kit.NewLink("", nil), kit.NewButton("", sh.solitaire.Records)
		alone := sh.newGameCard(words.L("Solitaire"), words.L("Jump the marbles until only one is left."), solitaireui.Cover, sh.solitaire.Classic, sh.solitaire.Choose,
			suggestion,
			kit.Even(kit.NewButton(words.L("Learn"), sh.solitaire.Learn), kit.NewButton(words.L("Puzzles"), sh.solitaire.Puzzles),
				kit.NewButton(words.L("Challenges"), sh.solitaire.Challenges)))
		next := kit.NewText("", kit.Style{Size: 13.5, Lines: 1, Align: fyne.TextAlignCenter})
		// The line is as tall as the button of an open series, which takes its place, to keep the two cards level.
		line := kit.Pad(7, next)
		upcoming := container.NewStack(line)
		together := sh.newGameCard("Pegs & Marbles", words.L("A race with cards, for two to eight players."),
			raceui.Cover, sh.race.Play, nil,
			upcoming,
			kit.Even(kit.NewButton(words.L("Set up"), sh.race.SetUp), kit.NewButton(words.L("Learn to play"), sh.race.Lesson),
				kit.NewButton(words.L("Rules"), sh.race.Rules), kit.NewButton(words.L("League"), sh.race.League)))
		together.extra = kit.NewButton(words.L("Deal of the day"), sh.race.Today)
		together.offer()
		fill := func(then func()) {
			player := sh.Store.People().Playing(sh.Settings().Solitaire.Player)
			records.SetLabel(words.List(words.Short([]string{words.Window().Person(player.Name)}, 16)[0], words.L("Records")))
			next.Set(fmt.Sprintf(words.L("New game: %s"), sh.race.DescribePlay()))
			app.Go(ctx, sh.Env, func(context.Context) []store.Saved { return sh.Store.Continue() }, func(saved []store.Saved) {
				sh.offerContinue(saved, alone, together)
				// This reads years of results, which Continue must not wait for.
				sh.race.OfferSeries(ctx, saved, func(label string, play func()) {
					if kit.Replace(upcoming, line); play != nil {
						kit.Replace(upcoming, kit.NewButton(label, play))
					}
				})
				sh.solitaire.Suggest(ctx, func(label string, take func()) {
					suggestion.OnTap = take
					suggestion.SetLabel(label + "  ›")
				})
				then()
			})
		}
		sh.refill = func() { fill(func() {}) }
		fill(func() { sh.takeIn(sh.Store.Gather) })
		sh.solitaire.PaintAhead(ctx)
		top := kit.Row(kit.Grow(kit.NewText("Marbles", kit.Style{Size: 44, Serif: true, Ink: kit.Gilt, Lines: 1})), kit.Column(kit.Spring(),
			kit.Row(records, kit.NewButton(words.L("Recent games"), sh.recent), kit.NewButton(words.L("Settings"), sh.settings)), kit.Spring()))
		page := kit.Column(top, kit.Grow(kit.Row(kit.Grow(alone.root), kit.Wide(4, container.NewStack()), kit.Grow(together.root))), kit.Tall(6, container.NewStack()))
		return kit.Screen{Content: container.NewStack(kit.NewFelt(sh.Env), kit.Pad(16, kit.Within(1120, 740, page))), Focus: alone.start,
			Leave: func() { leave(); sh.refill = nil }}
	})
}

func (sh *shell) offerContinue(saved []store.Saved, alone, together *gameCard) {
	offers := map[*gameCard][]fyne.CanvasObject{alone: nil, together: nil}
	for _, s := range saved {
		c, label := together, words.L("Continue")
		switch {
		case s.Contest != nil && s.Contest.IsRace():
			c, label = alone, words.L("Continue the race")
		case s.Contest != nil:
			c, label = alone, words.L("Continue the contest")
		case s.Record.Kind == solitaire.Kind:
			c = alone
		}
		if offers[c] == nil {
			c.about.Set(describe(s))
		}
		offers[c] = append(offers[c], kit.NewPrimary(label, func() { sh.carryOn(s) }))
	}
	focused := sh.Window.Canvas().Focused()
	for c, buttons := range offers {
		hadFocus := c.leading == focused
		if len(buttons) > 0 {
			c.offer(buttons...)
		} else if c.leading != c.start {
			c.about.Set(c.blurb)
			c.offer()
		}
		if hadFocus {
			sh.Focus(c.leading)
		}
	}
}

func describe(s store.Saved) string {
	switch {
	case s.Contest != nil:
		return solitaireui.DescribeContest(*s.Contest)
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
