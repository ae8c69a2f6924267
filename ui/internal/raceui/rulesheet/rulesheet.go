// Package rulesheet tells the rules of Pegs & Marbles as a table plays them.
package rulesheet

import (
	"fmt"

	"fyne.io/fyne/v2"

	"marbles/game/race"
	"marbles/theme"
	"marbles/ui/internal/app"
	"marbles/ui/internal/kit"
	"marbles/ui/internal/raceui/scene"
	"marbles/ui/internal/words"
)

// Show tells the game as it is played at a table: with its seats, teams and house rules.
func Show(env *app.Env, table race.Table) {
	page := kit.Column()
	for _, section := range words.Window().Rules(table) {
		page.Add(kit.Heading(section.Title))
		for _, text := range section.Paragraphs {
			page.Add(kit.Body(text))
		}
		if section.Cards != nil {
			page.Add(cardRules(env, section.Cards))
		}
	}
	scroller := kit.NewScroller(page)
	env.OpenSheet(kit.Sheet{Title: scene.Title, Body: scroller, Focus: scroller, Width: 760, Height: 720})
}

// cardRules shows each kind of card beside what it does.
func cardRules(env *app.Env, rules []words.CardsRule) *fyne.Container {
	var cells []fyne.CanvasObject
	for _, rule := range rules {
		picture := kit.NewPicture(env, fmt.Sprintf("ranks %d", rule.Ranks), func(p *theme.Painting, _ theme.Look) {
			for i, rank := range rule.Ranks {
				lean := float64(i) - float64(len(rule.Ranks)-1)/2
				p.Card(scene.FaceOfRank(rank), p.Size().Mul(0.5).Add(theme.Pt(lean*12, 0)), 46, lean*0.03)
			}
		})
		cells = append(cells, kit.Row(kit.Wide(126, kit.Tall(74, picture)), kit.Grow(kit.Centre(400, kit.Body(rule.Text)))))
	}
	return kit.Grid(2, cells...)
}
