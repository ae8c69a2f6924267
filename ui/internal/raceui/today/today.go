// Package today is the page of the deal of the day: the way in to it, and then its result beside the expert's.
package today

import (
	"context"
	"fmt"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"marbles/game"
	"marbles/game/race"
	"marbles/game/race/bot"
	"marbles/game/race/daily"
	"marbles/game/score"
	"marbles/theme"
	"marbles/ui/internal/app"
	"marbles/ui/internal/kit"
	"marbles/ui/internal/raceui/scene"
	"marbles/ui/internal/roster"
	"marbles/ui/internal/words"
)

// Doors are the ways out of the page. Review is for the player's game, and Watch for the expert's.
type Doors struct {
	Home          func()
	Play          func(game.Record)
	Review, Watch func(back func(), r game.Record, history *race.Session)
}

type page struct {
	env    *app.Env
	doors  Doors
	day    daily.Day
	player game.Player
}

// Show shows a day's deal to a player.
func Show(env *app.Env, day daily.Day, player game.Player, doors Doors) {
	(&page{env, doors, day, player}).show()
}

func (p *page) show() {
	p.env.Show(func() kit.Screen {
		ctx, leave := context.WithCancel(context.Background())
		p.player = p.env.Store.People().Reseat([]game.Player{p.player})[0]
		deal, body := p.day.Deal(p.player, p.env.Now()), container.NewStack()
		deal.Players = scene.Players(deal.Players).Named()
		who := kit.NewButton(fmt.Sprintf(words.L("Playing as %s"), deal.Players[daily.Seat].Name), p.choosePlayer)
		s := kit.Page(p.env, words.List(words.L("Deal of the day"), p.day.String()), p.doors.Home, kit.Centre(780, body), kit.Wide(240, who))
		s.Leave = leave
		app.Go(ctx, p.env, func(ctx context.Context) daily.Standing { return p.day.StandingOf(ctx, p.env.Store, deal) }, func(now daily.Standing) {
			content, next := p.content(deal, now)
			kit.Replace(body, kit.Spaced(14, content, kit.Centre(260, kit.Tall(42, next)), others(now.Others)))
			if s.Content.Refresh(); !p.env.Covered() {
				p.env.Focus(next)
			}
		})
		return s
	})
}

func (p *page) choosePlayer() {
	roster.Switch(p.env, p.player.Person, func(chosen score.Person) {
		if p.player = (game.Player{}); chosen.Name != "" {
			p.player, _ = p.env.Store.Seat(chosen.ID)
		}
		p.show()
	})
}

func centred(text string, size float32, ink kit.Ink) *kit.Text {
	return kit.Centred(text, kit.Style{Size: size, Ink: ink, Lines: 1})
}

func (p *page) card(player game.Player, name string, lines ...fyne.CanvasObject) *fyne.Container {
	head := []fyne.CanvasObject{kit.Tall(104, scene.NewPortrait(p.env, player)), kit.NewText(name, kit.Style{Size: 17, Bold: true, Lines: 1, Align: fyne.TextAlignCenter})}
	return kit.Well(12, kit.Spaced(4, append(head, lines...)...))
}

// content comes with the button of the next step.
func (p *page) content(deal game.Record, now daily.Standing) (fyne.CanvasObject, *kit.Button) {
	if now.Own != nil {
		return p.result(now)
	}
	return p.invitation(deal, now)
}

// invitation introduces the opponents, with the player's score against each.
func (p *page) invitation(deal game.Record, now daily.Standing) (fyne.CanvasObject, *kit.Button) {
	var cards []fyne.CanvasObject
	for _, rival := range deal.Players[1:] {
		met := words.L("You have not met yet")
		if i := slices.IndexFunc(now.Rivalries, func(r score.Rivalry) bool { return r.Rival.Is(score.SeatOf(rival)) }); i >= 0 {
			met = fmt.Sprintf(words.L("Your score: %d–%d"), now.Rivalries[i].Wins, now.Rivalries[i].Losses)
		}
		cards = append(cards, p.card(rival, rival.Name, centred(words.Window().Level(bot.Level(rival.Computer)), 14, kit.Accent), centred(met, 13, kit.Faint)))
	}
	play := kit.NewPrimary(words.L("Play"), func() { p.doors.Play(deal) })
	if now.Begun != nil {
		play = kit.NewPrimary(words.L("Continue"), func() { p.doors.Play(*now.Begun) })
	}
	about := words.L("Everyone gets the same cards today, under the Quick rules. You have one try. Afterwards, see how the expert did in your seat.")
	return kit.Spaced(14, kit.Centred(about, kit.Style{Size: 16}), kit.Even(cards...)), play
}

// result sets the player's game beside the expert's.
func (p *page) result(now daily.Standing) (fyne.CanvasObject, *kit.Button) {
	l, own := words.Window(), now.Own
	card := func(a *daily.Attempt, name, remark, action string, open func(func(), game.Record, *race.Session)) fyne.CanvasObject {
		r := a.Record
		r.Players = scene.Players(r.Players).Named()
		place, details := l.Placed(a.Outcome)
		return p.card(r.Players[daily.Seat], name, kit.NewText(place, kit.Style{Size: 26, Serif: true, Ink: kit.Accent, Lines: 1, Align: fyne.TextAlignCenter}),
			kit.Tall(24, p.marblesIn(a.Outcome.In, theme.Colour(r.Players[daily.Seat].Colour))), centred(details, 13.5, kit.Plain), centred(remark, 13.5, kit.Faint),
			kit.NewButton(action, func() { open(p.show, r, a.History) }))
	}
	return kit.Spaced(14, centred(l.Beside(own.Outcome, now.Expert.Outcome), 18, kit.Plain), kit.Even(
			card(own, words.L("You"), l.GivenAway(now.GivenAway), words.L("Review"), p.doors.Review),
			card(now.Expert, words.L("The expert, in your seat"), words.L("With the same cards"), words.L("Watch its game"), p.doors.Watch),
		)), kit.NewPrimary(words.L("Copy result"), func() {
			fyne.CurrentApp().Clipboard().SetContent(l.DayResult(p.day, own.Outcome, now.GivenAway))
			p.env.Mention("daily", words.L("Your result is on the clipboard. It gives no move away."))
		})
}

// marblesIn pictures an ending zone.
func (p *page) marblesIn(in int, colour theme.Colour) fyne.CanvasObject {
	faint := kit.Faint.Colour()
	return kit.NewPicture(p.env, fmt.Sprint("marbles in ", in, colour, faint), func(on *theme.Painting, _ theme.Look) {
		for i := range race.MarblesEach {
			if at := on.Size().Mul(0.5).Add(theme.Pt(26*float64(i-race.MarblesEach/2), 0)); i < in {
				scene.PaintToken(on, colour, at, 10)
			} else {
				on.Fill(theme.Circle(at, 6).Edge(1.3), at, 8, faint)
			}
		}
	})
}

// others tells how the rest of the household did.
func others(attempts []*daily.Attempt) fyne.CanvasObject {
	var told []string
	for _, a := range attempts {
		place, _ := words.Window().Placed(a.Outcome)
		told = append(told, fmt.Sprintf("%s: %s", words.Clip(daily.Starter(a.Record).Name), place))
	}
	return kit.NewText(words.List(told...), kit.Style{Size: 13.5, Ink: kit.Faint, Lines: 2, Align: fyne.TextAlignCenter})
}
