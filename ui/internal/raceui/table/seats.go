package table

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"marbles/game"
	"marbles/game/race"
	"marbles/game/race/bot"
	"marbles/game/score"
	"marbles/ui/internal/app"
	"marbles/ui/internal/kit"
	"marbles/ui/internal/raceui/scene"
	"marbles/ui/internal/roster"
	"marbles/ui/internal/words"
)

// seatOptions is a seat's row on the sheet of options.
func (t *table) seatOptions(seat race.Seat) *fyne.Container {
	player := t.players()[seat]
	reseat := func(change func(*game.Player)) {
		p := t.players()[seat]
		change(&p)
		t.refuse(t.game.Host.Reseat(seat, p))
	}
	wish := func(on bool, set func(*game.Player, bool)) fyne.CanvasObject {
		return kit.Centre(116, kit.NewSwitch(on, func(on bool) { reseat(func(p *game.Player) { set(p, on) }) }).Row())
	}
	wishes := kit.Even(
		wish(player.AutoDiscard, func(p *game.Player, on bool) { p.AutoDiscard = on }),
		wish(player.AutoEnd, func(p *game.Player, on bool) { p.AutoEnd = on }))
	wishes.Hidden = player.Computer != ""
	who := kit.NewButton(player.Name+"…", func() { t.changeWho(seat) })
	return kit.Row(
		kit.Wide(26, scene.NewMarble(t.env, t.players().Colour(seat))),
		kit.Grow(who),
		kit.Wide(levelWidth, newLevelChoice(player, func(l bot.Level) {
			t.refuse(t.game.Host.Reseat(seat, t.players().AtLevel(seat, l)))
			who.SetLabel(t.players()[seat].Name + "…")
			kit.Reveal(wishes, l == "")
		})),
		kit.Wide(wishesWidth, container.NewStack(wishes)),
	)
}

// changeWho corrects the name in a seat, or hands the seat to someone else.
func (t *table) changeWho(seat race.Seat) {
	was := t.players()[seat]
	entry, problem, correct := roster.NameField(was.Name, "", func(name string) error {
		if other, taken := t.seatOf(name); taken && other != seat {
			return score.ErrSameName
		}
		rename := func(p score.Person) {
			t.refuse(t.game.Host.Rename(seat, p.ID, p.Name))
			t.showOptions()
		}
		if was.Computer != "" && was.Person == "" {
			rename(score.Person{Name: name}) // a computer's name is only a label
		} else {
			roster.Correct(t.env, was.Person, name, rename)
		}
		return nil
	})
	handOver := kit.NewButton(words.L("Hand the seat to someone else…"), roster.Sheet{
		Env: t.env, Title: words.L("Who sits here?"), Changed: t.followNames,
		Choose: func(chosen score.Person) {
			if other, taken := t.seatOf(chosen.Name); taken {
				if other != seat {
					t.object(words.Window().Problem(score.ErrSameName))
				}
				return
			}
			person, _ := t.env.Store.Seat(chosen.ID)
			person.Colour = was.Colour // the marbles are on the board
			t.refuse(t.game.Host.Reseat(seat, person))
		},
	}.Open)
	t.env.OpenSheet(kit.Sheet{Title: words.L("Who sits here?"), Close: words.L("Cancel"), Focus: entry,
		Body: kit.Column(kit.Row(kit.Grow(entry), kit.NewPrimary(words.L("Correct the name"), correct)), problem, handOver)})
}

// followNames gives the people at the table the names that they have now.
func (t *table) followNames() {
	for seat, p := range t.players() {
		if now := t.env.Store.People().Find(p.Person); now.Present() && now.Name != p.Name {
			t.refuse(t.game.Host.Rename(race.Seat(seat), p.Person, now.Name))
		}
	}
}

func (t *table) seatOf(name string) (race.Seat, bool) {
	i := slices.IndexFunc(t.players(), func(p game.Player) bool { return score.SameName(p.Name, name) })
	return race.Seat(i), i >= 0
}

// rememberWishes keeps those of someone who goes by their colour, and so is known only as a seat of the last table.
func (t *table) rememberWishes(before scene.Players) {
	last := scene.Players(slices.Clone(t.settings().Players))
	for seat, now := range t.players()[:min(len(last), len(before))] {
		if before[seat] != now && before[seat].Name == now.Name && last[seat].Name == "" && last.Named()[seat].Name == now.Name {
			last[seat].AutoDiscard, last[seat].AutoEnd = now.AutoDiscard, now.AutoEnd
			t.env.Remember(func(s *app.Settings) { s.Table.Players = last })
		}
	}
}

// newLevelChoice chooses between a person and each level of computer.
func newLevelChoice(p game.Player, choose func(bot.Level)) *fyne.Container {
	// The buttons stand closer than in a Choice's own row, which leaves room for a long name.
	row := kit.Beside()
	kit.NewChoice(append([]bot.Level{""}, bot.Levels()...), bot.Level(p.Computer), func(l bot.Level) *kit.Button {
		button := kit.NewButton(words.Window().Level(l), nil)
		if l != "" {
			row.Objects = append(row.Objects, kit.Wide(3, container.NewStack()))
		}
		row.Objects = append(row.Objects, kit.Grow(button))
		return button
	}, choose)
	return row
}
