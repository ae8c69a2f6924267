package setup

import (
	"context"
	"slices"

	"fyne.io/fyne/v2"

	"marbles/game/race"
	"marbles/game/race/bot"
	"marbles/ui/internal/app"
	"marbles/ui/internal/kit"
	"marbles/ui/internal/raceui/scene"
	"marbles/ui/internal/words"
)

// mostSaved is how many saved rules fit beside the presets. The sheet of saved rules has them all.
const mostSaved = 3

// rulesPage chooses the draft's house rules, all of which are in view at once.
type rulesPage struct {
	env *app.Env
	draft
	// forecasts holds those worked out so far.
	forecasts    map[race.Rules]bot.Forecast
	stopForecast context.CancelFunc

	sets   *fyne.Container
	chosen *kit.Choice[race.Rules]
	// redraws has each house rule's control show its value.
	redraws         []func()
	about, forecast *kit.Text
}

// showRulesPage shows the rules page. What is chosen on it waits in the draft for the page that back shows.
func showRulesPage(env *app.Env, back func()) {
	env.Show(func() kit.Screen {
		p := &rulesPage{env: env, draft: openDraft(env), forecasts: map[race.Rules]bot.Forecast{}, stopForecast: func() {}}
		return p.screen(back)
	})
}

func (p *rulesPage) screen(back func()) kit.Screen {
	p.sets = kit.Row()
	p.about = kit.NewText("", kit.Style{Size: 13, Lines: 1})
	p.forecast = kit.NewText("", kit.Style{Size: 13, Lines: 1})
	done := kit.NewPrimary(words.L("Done"), back)
	foot := kit.Row(kit.Grow(kit.Spaced(0, p.about, p.forecast)), kit.Wide(130, kit.Tall(42, done)))
	showRules := func() { showRulesheet(p.env, p.lineup()) }
	body := kit.Spaced(6, p.sets, kit.Grow(p.houseRules()), kit.Rule(), foot)
	s := kit.Page(p.env, words.L("House rules"), back, body,
		kit.NewButton(words.L("Saved rules…"), p.showSaved), kit.NewButton(words.L("Rules"), showRules))
	p.drawSets()
	opened := p.kept()
	s.Focus, s.Rules = done, showRules
	s.Leave = func() {
		p.stopForecast()
		p.keep(p.env, opened)
	}
	return s
}

// drawSets offers the presets and, beside them, saved rules. Those in force are always among them.
func (p *rulesPage) drawSets() {
	var sets []race.Rules
	for _, preset := range race.Presets() {
		sets = append(sets, preset.Rules)
	}
	most := len(sets) + mostSaved
	kept, _ := p.env.Store.SavedRules()
	for _, saved := range kept {
		switch rules := rulesOf(saved); {
		case slices.Contains(sets, rules):
		case len(sets) < most:
			sets = append(sets, rules)
		case rules == p.setup.Rules:
			sets[most-1] = rules
		}
	}
	var row []fyne.CanvasObject
	p.chosen = kit.NewChoice(sets, p.setup.Rules, func(r race.Rules) *kit.Button {
		name, _ := nameRules(p.env.Store, r)
		b := kit.NewButton(name, nil)
		// In a full row the presets make room for longer names.
		if len(sets) == most && len(row) < most-mostSaved {
			row = append(row, kit.Wide(130, b))
		} else {
			row = append(row, kit.Grow(b))
		}
		return b
	}, p.setRules)
	kit.Replace(p.sets, row...)
	p.setRules(p.setup.Rules)
}

func (p *rulesPage) setRules(rules race.Rules) {
	p.setup.Rules = rules
	p.chosen.Set(rules)
	_, about := nameRules(p.env.Store, rules)
	p.about.Set(about)
	for _, redraw := range p.redraws {
		redraw()
	}
	p.workOutForecast()
}

func (p *rulesPage) setRule(o race.Option, value string) {
	rules, _ := o.Set(p.setup.Rules, value) // the value is one of the option's own
	p.setRules(rules)
}

// houseRules has a tile for each rule that is off or on, and under them a row for any other.
func (p *rulesPage) houseRules() *fyne.Container {
	var tiles, rows []fyne.CanvasObject
	for _, o := range race.Options() {
		if len(o.Values) == 2 {
			tiles = append(tiles, p.tile(o))
		} else {
			rows = append(rows, p.row(o))
		}
	}
	return kit.Spaced(6, append(kit.Fill(kit.Grid(3, tiles...)).Objects, rows...)...)
}

// tile switches a rule with a click anywhere on it.
func (p *rulesPage) tile(o race.Option) *kit.Button {
	name, about := words.Window().HouseRule(o)
	value := kit.NewText("", kit.Style{Size: 13, Bold: true, Lines: 1, Align: fyne.TextAlignTrailing})
	head := kit.Row(kit.Grow(kit.NewText(name, kit.Style{Size: 13, Bold: true, Lines: 1})), kit.Wide(40, value))
	face := kit.Spaced(0, head, kit.NewText(about, kit.Style{Size: 12, Ink: kit.Faint, Lines: 2}))
	margin := func() fyne.CanvasObject { return kit.Wide(4, kit.Column()) }
	tile := kit.NewFaced(kit.Beside(margin(), kit.Grow(kit.Centre(400, face)), margin()), name, nil)
	tile.OnTap = func() { p.setRule(o, o.Values[1-slices.Index(o.Values, o.Get(p.setup.Rules))]) }
	p.redraws = append(p.redraws, func() {
		now, ink := o.Get(p.setup.Rules), kit.Faint
		if tile.SetChosen(now != o.Values[0]); tile.Chosen() {
			ink = kit.Accent
		}
		value.Say(words.Window().HouseValue(o, now), ink)
	})
	return tile
}

func (p *rulesPage) row(o race.Option) *fyne.Container {
	name, about := words.Window().HouseRule(o)
	label := kit.Labelled(func(value string) string { return words.Window().HouseValue(o, value) })
	choice := kit.NewChoice(o.Values, o.Get(p.setup.Rules), label, func(value string) { p.setRule(o, value) })
	p.redraws = append(p.redraws, func() { choice.Set(o.Get(p.setup.Rules)) })
	return scene.Explained(name, about, 480, choice.Row())
}
