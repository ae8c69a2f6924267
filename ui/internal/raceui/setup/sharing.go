package setup

import (
	"cmp"
	"fmt"

	"fyne.io/fyne/v2"

	"marbles/game/race"
	"marbles/game/score"
	"marbles/ui/internal/app"
	"marbles/ui/internal/kit"
	"marbles/ui/internal/raceui/rulesheet"
	"marbles/ui/internal/raceui/scene"
	"marbles/ui/internal/words"
)

// showSharing offers the rules on the page as a line and on paper, and takes in a line from elsewhere.
func (p *rulesPage) showSharing() {
	rules, clipboard := p.setup.Rules, fyne.CurrentApp().Clipboard()
	title, _ := nameRules(p.env.Store, rules)
	name := savedName(p.env.Store, rules)
	title = cmp.Or(name, title) // a preset that has been saved goes by the family's name for it
	said := kit.NewText("", kit.Style{Size: 13, Lines: 2})
	// Rules that make no game are no use to anyone else.
	ifSound := func(do func()) func() {
		return func() {
			whenTried(p.env, p.lineup().Setup, do, func(why string) { said.Say(why, kit.Bad) })
		}
	}
	copyLine := kit.NewButton(words.L("Copy"), ifSound(func() {
		clipboard.SetContent(race.Share(name, rules))
		said.Say(words.L("The rules are on the clipboard."), kit.Accent)
	}))
	paste := func() {
		text := clipboard.Content()
		app.Await(p.env, func() (shared sharedRules) {
			shared.name, shared.rules, shared.err = race.ReadShared(text)
			return shared
		}, func(shared sharedRules) {
			if shared.err != nil {
				said.Say(words.Window().Cause(shared.err), kit.Bad)
			} else {
				p.env.CloseSheet()
				p.adopt(score.FitName(shared.name), shared.rules)
			}
		})
	}
	save := kit.NewButton(words.L("Save…"), ifSound(func() {
		page := rulesheet.NewPage(title, rules) // here, since the language may change while the file is made
		p.doors.SaveFile(words.L("Save the sheet to print"), words.L("house-rules"), ".pdf", page.PDF)
	}))
	const width = 150
	p.env.OpenSheet(kit.Sheet{Title: words.L("Share or print"), Width: 640, Focus: copyLine, Paste: paste, Body: kit.Spaced(12,
		kit.NewText(title, kit.Style{Size: 16, Bold: true, Ink: kit.Accent, Lines: 1}),
		scene.Explained(words.L("As one line"), words.L("To send to another computer. Saved rules take their name with them."), width, copyLine),
		scene.Explained(words.L("From another computer"), words.L("Copy the line that you were sent, and paste it here."), width, kit.NewButton(words.L("Paste"), paste)),
		scene.Explained(words.L("On paper"), words.L("One page to print, and keep with a wooden board."), width, save),
		said)})
}

type sharedRules struct {
	name  string
	rules race.Rules
	err   error
}

// ShowShared shows the rules page with rules from another computer.
func ShowShared(env *app.Env, doors Doors, name string, rules race.Rules) {
	showRulesPage(env, doors).adopt(name, rules)
}

// adopt puts rules on the page, and saves them under any name that they came with.
func (p *rulesPage) adopt(name string, rules race.Rules) {
	if p.takeUp(rules); name == "" {
		return
	}
	p.saveAs(name, rules.String(), func() { p.env.Mention("rules", fmt.Sprintf(words.L("Saved as %s"), name)) })
}
