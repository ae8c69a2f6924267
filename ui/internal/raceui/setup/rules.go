package setup

import (
	"context"
	"fmt"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"marbles/game/race"
	"marbles/ui/internal/app"
	"marbles/ui/internal/kit"
	"marbles/ui/internal/words"
)

// mostSaved is how many saved rules fit beside the presets. The sheet of saved rules has them all.
const mostSaved = 3

// rulesPage chooses the draft's house rules: what the cards do, the rules of the moves, and the deal.
type rulesPage struct {
	env   *app.Env
	doors Doors
	draft
	// forecasts holds those worked out so far.
	forecasts    map[race.Rules]outlook
	stopForecast context.CancelFunc

	sets   *fyne.Container
	chosen *kit.Choice[race.Rules]
	// own is the last mix without a name that a set has taken the place of.
	own *race.Rules
	// redraws has each card and each house rule's control show its value.
	redraws                        []func()
	about, forecast, sheetForecast *kit.Text
	// shorter holds the offer of a shorter game, while there is one.
	shorter *fyne.Container
}

// showRulesPage shows the rules page, and returns it. What is chosen on it waits in the draft for the set-up page.
func showRulesPage(env *app.Env, doors Doors) (p *rulesPage) {
	env.Show(func() kit.Screen {
		p = &rulesPage{env: env, doors: doors, draft: openDraft(env), forecasts: map[race.Rules]outlook{}, stopForecast: func() {}}
		return p.screen()
	})
	return p
}

func (p *rulesPage) screen() kit.Screen {
	back := func() { Show(p.env, p.doors) }
	p.sets = kit.Row()
	p.about = kit.NewText("", kit.Style{Size: 13, Lines: 1})
	p.forecast, p.sheetForecast = kit.NewText("", kit.Style{Size: 13, Lines: 1}), kit.NewText("", kit.Style{Size: 13, Lines: 2})
	p.shorter = kit.Column()
	done := kit.NewPrimary(words.L("Done"), back)
	foot := kit.Row(kit.Grow(kit.Spaced(0, p.about, p.forecast)), kit.Wide(130, kit.Tall(42, done)))
	showRules := func() { showRulesheet(p.env, p.lineup()) }
	body := kit.Spaced(6, p.sets, kit.Rule(), kit.Grow(p.parts()), kit.Rule(), foot)
	s := kit.Page(p.env, words.L("House rules"), back, body,
		kit.NewButton(words.L("Saved rules…"), p.showSaved), kit.NewButton(words.L("Share or print")+"…", p.showSharing),
		kit.NewButton(words.L("Rules"), showRules))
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
	if p.own != nil {
		sets = append(sets, *p.own)
	}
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
	}, func(rules race.Rules) {
		if p.setAside() {
			p.takeUp(rules)
		} else {
			p.setRules(rules)
		}
	})
	kit.Replace(p.sets, row...)
	p.setRules(p.setup.Rules)
}

// setAside keeps the rules on the page among the sets if they have no name, so that no click loses them. It reports whether that is new.
func (p *rulesPage) setAside() bool {
	rules := p.setup.Rules
	isPreset := slices.ContainsFunc(race.Presets(), func(preset race.Preset) bool { return preset.Rules == rules })
	if isPreset || savedName(p.env.Store, rules) != "" || p.own != nil && *p.own == rules {
		return false
	}
	p.own = &rules
	return true
}

// takeUp puts a whole set in place of the rules on the page.
func (p *rulesPage) takeUp(rules race.Rules) {
	p.setAside()
	p.setup.Rules = rules
	p.drawSets()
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

// part is one of those that the page shows at a time.
type part struct {
	name    string
	content fyne.CanvasObject
	// changes counts its rules that are not the original ones.
	changes func(race.Rules) int
}

// parts sets a button for each beside the one that is chosen.
func (p *rulesPage) parts() *fyne.Container {
	parts := []*part{
		{words.L("The cards"), p.cards(), func(r race.Rules) int {
			return len(slices.DeleteFunc(race.AllRanks(), func(rank race.Rank) bool { return !r.Changed(rank) }))
		}},
		p.options(words.L("The moves"), race.MoveOptions()), p.options(words.L("The deal"), race.DealOptions()),
	}
	side, shown := kit.Spaced(6), container.NewStack()
	show := func(chosen *part) {
		for _, one := range parts {
			kit.Reveal(one.content, one == chosen)
		}
		shown.Refresh()
	}
	kit.NewChoice(parts, parts[0], func(one *part) *kit.Button {
		count := kit.NewText("", kit.Style{Size: 12, Lines: 1})
		p.redraws = append(p.redraws, func() {
			if n := one.changes(p.setup.Rules); n > 0 {
				count.Say(fmt.Sprintf(words.N("%d changes", n), n), kit.Accent)
			} else {
				count.Say(words.L("Original rules"), kit.Faint)
			}
		})
		b := kit.NewFaced(kit.Pad(4, kit.Spaced(0, kit.NewText(one.name, kit.Style{Size: 15, Bold: true, Lines: 1}), count)), one.name, nil)
		side.Add(b)
		shown.Add(one.content)
		return b
	}, show)
	show(parts[0])
	side.Objects = append(side.Objects, kit.Spring(), p.shorter)
	return kit.Row(kit.Wide(176, side), kit.Wide(2, container.NewStack()), kit.Grow(shown))
}
