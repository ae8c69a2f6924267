package setup

import (
	"math/rand/v2"

	"marbles/game"
	"marbles/game/race/lineup"
	"marbles/ui/internal/app"
	"marbles/ui/internal/raceui/rulesheet"
)

// Chosen reports whether there is a last table, be it only the answer to the question of the first game.
func Chosen(env *app.Env) bool { return env.Settings().Table.Setup != "" }

// Last is the last table, or else the usual one, with its people as they are now.
func Last(env *app.Env) lineup.Lineup { return env.Settings().Table.Lineup().Current(env.Store) }

// DealLast deals to the last table. Should a change of names stand in the way, the set-up page says so instead.
func DealLast(env *app.Env, doors Doors) {
	d := newDraft(Last(env))
	l, fault := d.finished()
	if fault != "" {
		env.Drafts.Table = nil
		Show(env, doors)
		env.Explain(fault)
		return
	}
	doors.Deal(deal(env, l))
}

// deal makes a lineup the last table, and is the record of its game.
func deal(env *app.Env, l lineup.Lineup) game.Record {
	env.Remember(func(s *app.Settings) { s.Table.SetLineup(l) })
	return l.Deal(rand.Uint64(), env.Now())
}

// ShowLastRules tells the rules as the last table plays them.
func ShowLastRules(env *app.Env) { showRulesheet(env, Last(env)) }

func showRulesheet(env *app.Env, l lineup.Lineup) {
	rulesheet.Show(env, l.Setup.Table())
}
