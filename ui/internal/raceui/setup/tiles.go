package setup

import (
	"slices"

	"fyne.io/fyne/v2"

	"marbles/game/race"
	"marbles/ui/internal/kit"
	"marbles/ui/internal/words"
)

// options is a part of the page with a tile for each of some house rules.
func (p *rulesPage) options(name string, options []race.Option) *part {
	var tiles []*kit.Button
	for _, o := range options {
		tiles = append(tiles, p.tile(o))
	}
	return &part{name, kit.Steered(2, tiles), func(r race.Rules) int {
		return len(slices.DeleteFunc(slices.Clone(options), func(o race.Option) bool { return o.Get(r) == o.Usual }))
	}}
}

// tile switches a rule with a click anywhere on it or, if it has more than two values, offers them.
func (p *rulesPage) tile(o race.Option) *kit.Button {
	l := words.Window()
	name, _ := l.HouseRule(o, p.setup.Rules)
	value := kit.NewText("", kit.Style{Bold: true, Lines: 1, Align: fyne.TextAlignTrailing})
	about := kit.NewText("", kit.Style{Size: 12.5, Ink: kit.Faint, Lines: 2})
	head := kit.Row(kit.Grow(kit.NewText(name, kit.Style{Bold: true, Lines: 1})), kit.Wide(110, value))
	margin := func() fyne.CanvasObject { return kit.Wide(8, kit.Column()) }
	tile := kit.NewFaced(kit.Beside(margin(), kit.Grow(kit.Centre(500, kit.Spaced(0, head, about))), margin()), name, func() {
		if len(o.Values) > 2 {
			p.offerValues(o)
		} else {
			p.setRules(o.Choose(p.setup.Rules, o.Values[1-slices.Index(o.Values, o.Get(p.setup.Rules))]))
		}
	})
	p.redraws = append(p.redraws, func() {
		now, ink := o.Get(p.setup.Rules), kit.Faint
		if tile.SetChosen(now != o.Usual); tile.Chosen() {
			ink = kit.Accent
		}
		_, line := l.HouseRule(o, p.setup.Rules)
		value.Say(l.HouseValue(o, now), ink)
		about.Set(line)
	})
	return tile
}

func (p *rulesPage) offerValues(o race.Option) {
	l := words.Window()
	name, line := l.HouseRule(o, p.setup.Rules)
	about, sheet := kit.NewText(line, kit.Style{Lines: 2}), kit.Sheet{Title: name, Width: 680, Close: words.L("Done")}
	row := kit.NewChoice(o.Choices(p.setup.Rules), o.Get(p.setup.Rules), func(value string) *kit.Button {
		b := kit.NewButton(l.HouseValue(o, value), nil)
		if value == o.Get(p.setup.Rules) {
			sheet.Focus = b
		}
		return b
	}, func(value string) {
		p.setRules(o.Choose(p.setup.Rules, value))
		_, line := l.HouseRule(o, p.setup.Rules)
		about.Set(line)
	}).Row()
	sheet.Body = kit.Column(row, about, p.sheetForecast)
	p.env.OpenSheet(sheet)
}
