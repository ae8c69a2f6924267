package setup

import (
	"fmt"
	"slices"

	"marbles/game/race"
	"marbles/game/score"
	"marbles/game/store"
	"marbles/ui/internal/kit"
	"marbles/ui/internal/roster"
	"marbles/ui/internal/words"
)

func rulesOf(saved store.Rules) race.Rules {
	rules, _ := race.ParseRules(saved.Line) // the store has read them
	return rules
}

// saveAs keeps a line of rules as it is written, since that is part of what they are known by. It asks first if that takes the place of other rules.
func (p *rulesPage) saveAs(name, line string, then func()) {
	rules := rulesOf(store.Rules{Line: line})
	save := func() {
		p.env.Store.SaveRules(name, line)
		p.drawSets()
		then()
	}
	kept, _ := p.env.Store.SavedRules()
	if slices.ContainsFunc(kept, func(r store.Rules) bool { return score.SameName(r.Name, name) && rulesOf(r) != rules }) {
		p.env.Ask(words.L("Replace these rules?"), fmt.Sprintf(words.L("Other rules are saved as %s."), name), words.L("Replace"), save)
	} else {
		save()
	}
}

// showSaved lists the saved house rules, and saves those on the page.
func (p *rulesPage) showSaved() {
	kept, removed := p.env.Store.SavedRules()
	list := kit.Column()
	for _, saved := range kept {
		use := kit.NewListed(saved.Name, describe(rulesOf(saved)), func() {
			p.env.CloseSheet()
			p.takeUp(rulesOf(saved))
		})
		use.SetChosen(rulesOf(saved) == p.setup.Rules)
		list.Add(kit.Row(kit.Grow(use), kit.NewButton(words.L("Remove"), func() {
			p.env.Store.RemoveRules(saved.Name)
			p.drawSets()
			p.showSaved()
		})))
	}
	if len(kept) == 0 {
		list.Add(kit.Body(words.L("Give the house rules on the page a name, and they are here next time.")))
	}
	for _, saved := range removed {
		title := kit.NewText(fmt.Sprintf(words.L("%s was removed"), saved.Name), kit.Style{Ink: kit.Faint, Lines: 1})
		list.Add(kit.Row(kit.Grow(kit.Spaced(0, title, kit.Note(describe(rulesOf(saved))))),
			kit.NewButton(words.L("Put back"), func() { p.saveAs(saved.Name, saved.Line, p.showSaved) })))
	}
	entry, problem, save := roster.NameField("", words.L("A name for these rules"), func(name string) error {
		p.saveAs(name, p.setup.Rules.String(), p.env.CloseSheet)
		return nil
	})
	p.env.OpenSheet(kit.Sheet{Title: words.L("Saved rules"), Width: 600, Height: 440, Focus: entry,
		Body: kit.Column(kit.Grow(kit.NewScroller(list)), kit.Row(kit.Grow(entry), kit.NewPrimary(words.L("Save"), save)), problem)})
}
