package setup

import (
	"fmt"
	"slices"
	"unicode/utf8"

	"marbles/game/race"
	"marbles/game/store"
	"marbles/ui/internal/app"
	"marbles/ui/internal/raceui/scene"
	"marbles/ui/internal/words"
)

// nameRules is what some rules are called, as a preset or else as they were saved, and a line about them.
func nameRules(files *store.Store, rules race.Rules) (name, about string) {
	for _, preset := range race.Presets() {
		if preset.Rules == rules {
			return words.Window().Preset(preset)
		}
	}
	if name := savedName(files, rules); name != "" {
		return name, fmt.Sprintf(words.L("Your own house rules: %s."), name)
	}
	return words.L("House rules"), words.L("Your own mix of house rules.")
}

// savedName is what some rules have been saved as, if they have.
func savedName(files *store.Store, rules race.Rules) string {
	kept, _ := files.SavedRules()
	if i := slices.IndexFunc(kept, func(saved store.Rules) bool { return rulesOf(saved) == rules }); i >= 0 {
		return kept[i].Name
	}
	return ""
}

// describe names the house rules that differ from the standard game.
func describe(rules race.Rules) string {
	names := words.Window().Changes(rules)
	if names == nil {
		return words.L("Original rules")
	}
	return words.List(names...)
}

// DescribeLast says in a line who plays at the last table, and what.
func DescribeLast(env *app.Env) string {
	const mostLetters = 30
	l := Last(env)
	players := scene.Players(l.Players).Named()
	var names []string
	for _, seat := range players.Humans() {
		names = append(names, players[seat].Name)
	}
	if len(names) == 1 && l.Players[players.First()].Name == "" {
		names[0] = words.L("You")
	}
	if n := len(players) - len(names); n > 0 {
		names = append(names, fmt.Sprintf(words.N("%d computers", n), n))
	}
	who := words.Window().Together(names)
	if utf8.RuneCountInString(who) > mostLetters {
		who = fmt.Sprintf(words.N("%d players", len(players)), len(players))
	}
	var teams, rules, series string
	if !l.Setup.Teams.Alone() {
		teams = words.L("Teams")
	}
	if Chosen(env) {
		rules, _ = nameRules(env.Store, l.Setup.Rules)
	}
	if l.BestOf > 1 {
		series = fmt.Sprintf(words.L("Best of %d"), l.BestOf)
	}
	return words.List(who, teams, rules, series)
}
