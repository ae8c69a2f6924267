package setup

import (
	"fmt"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"marbles/game/race"
	"marbles/ui/internal/kit"
	"marbles/ui/internal/raceui/scene"
	"marbles/ui/internal/words"
)

func (p *page) rulesColumn() *fyne.Container {
	var (
		rules []race.Rules
		names = map[race.Rules]string{}
	)
	for _, preset := range race.Presets() {
		rules = append(rules, preset.Rules)
		names[preset.Rules], _ = words.Window().Preset(preset)
	}
	p.presets = kit.NewChoice(rules, p.setup.Rules, kit.Labelled(func(r race.Rules) string { return names[r] }), p.setRules)
	p.about = kit.NewText("", kit.Style{Size: 13, Lines: 2})
	p.forecast = kit.NewText("", kit.Style{Size: 13, Lines: 3})
	list := p.tableOptions()
	list.Objects = append(list.Objects, kit.Row(kit.Grow(kit.Heading(words.L("House rules"))), kit.NewButton(words.L("Saved rules…"), p.showSaved)), p.houseRules())
	return kit.Spaced(6, p.presets.Row(), p.about, kit.Rule(), kit.Grow(kit.NewScroller(list)), kit.Rule(), p.forecast)
}

func (p *page) tableOptions() *fyne.Container {
	p.first = kit.NewChoice([]race.First{race.ByHighCard, race.ByDice, race.BySeat}, p.setup.First, func(f race.First) *kit.Button {
		if f == race.BySeat {
			p.firstSeat = kit.NewButton("", nil)
			return p.firstSeat
		}
		return kit.NewButton(map[race.First]string{race.ByHighCard: words.L("High card"), race.ByDice: words.L("Dice")}[f], nil)
	}, func(f race.First) {
		if p.setup.First = f; f == race.BySeat {
			p.chooseFirst()
		}
		p.drawFirst()
	})
	series := kit.NewText("", kit.Style{Bold: true, Lines: 1})
	setGames := func(n int) {
		if series.Set(words.L("Games")); n > 1 {
			series.Set(fmt.Sprintf(words.N("The first side to win %d games takes the series.", (n+1)/2), (n+1)/2))
		}
		p.bestOf = n
	}
	setGames(p.bestOf)
	games := kit.NewChoice([]int{1, 3, 5, 7}, p.bestOf, kit.Labelled(func(n int) string {
		if n == 1 {
			return words.L("One")
		}
		return fmt.Sprintf(words.L("Best of %d"), n)
	}), setGames)
	return kit.Spaced(4,
		kit.NewText(words.L("First player"), kit.Style{Bold: true, Lines: 1}), p.first.Row(), series, games.Row(),
		scene.Explained(words.L("Suggest"), words.L("Anyone may ask what the expert would play."), 116, kit.NewSwitch(!p.noHints, func(on bool) { p.noHints = !on }).Row()),
	)
}

func (p *page) drawFirst() {
	if p.firstSeat.SetLabel(words.L("Choose…")); p.setup.First == race.BySeat {
		p.firstSeat.SetLabel(p.seated().Named()[p.setup.FirstSeat].Name)
	}
}

func (p *page) chooseFirst() {
	var buttons []fyne.CanvasObject
	for seat, player := range p.seated().Named() {
		b := kit.NewButton(player.Name, func() {
			p.setup.FirstSeat = race.Seat(seat)
			p.env.CloseSheet()
			p.drawFirst()
		})
		b.SetChosen(race.Seat(seat) == p.setup.FirstSeat)
		buttons = append(buttons, b)
	}
	p.env.OpenSheet(kit.Sheet{Title: words.L("Who goes first?"), Body: kit.Grid(2, buttons...), Focus: buttons[p.setup.FirstSeat].(*kit.Button)})
}

func (p *page) setRules(r race.Rules) {
	p.setup.Rules = r
	p.drawRules()
	p.changed()
}

// drawRules says what the chosen rules are like.
func (p *page) drawRules() {
	rules := p.setup.Rules
	p.presets.Set(rules)
	about := words.L("Your own mix of house rules.")
	kept, _ := p.env.Store.SavedRules()
	for _, saved := range kept {
		if rulesOf(saved) == rules {
			about = fmt.Sprintf(words.L("Your own house rules: %s."), saved.Name)
		}
	}
	for _, preset := range race.Presets() {
		if preset.Rules == rules {
			_, about = words.Window().Preset(preset)
		}
	}
	p.about.Set(about)
	for i, o := range race.Options() {
		p.house[i].Set(o.Get(rules))
	}
}

func (p *page) houseRules() *fyne.Container {
	list := kit.Spaced(7)
	for _, o := range race.Options() {
		name, about := words.Window().HouseRule(o)
		label := kit.Labelled(func(value string) string { return words.Window().HouseValue(o, value) })
		choice := kit.NewChoice(o.Values, o.Get(p.setup.Rules), label, func(value string) {
			rules, _ := o.Set(p.setup.Rules, value) // the value is one of the option's own
			p.setRules(rules)
		})
		p.house = append(p.house, choice)
		if len(o.Values) == 2 {
			list.Add(scene.Explained(name, about, 116, choice.Row()))
		} else {
			list.Add(kit.Spaced(3, scene.Explained(name, about, 0, container.NewStack()), choice.Grid(2)))
		}
	}
	return list
}
