package roster

import (
	"context"
	"maps"
	"slices"
	"strings"

	"marbles/game"
	"marbles/game/score"
	"marbles/ui/internal/app"
)

// Person is someone as they like to sit at the card table, and whether anything is known of that.
func Person(env *app.Env, name string) (game.Player, bool) {
	if wishes, known := env.Settings().People[strings.ToLower(name)]; known {
		return game.Player{Name: name, Colour: wishes.Colour, AutoDiscard: wishes.AutoDiscard}, true
	}
	// The first release kept wishes only with the last table.
	for _, p := range env.Settings().Table.Players {
		if name != "" && p.Computer == "" && strings.EqualFold(p.Name, name) {
			return p, true
		}
	}
	return game.Player{Name: name}, false
}

// Remember lists a person who has sat down at the card table, and keeps their wishes.
func Remember(env *app.Env, p game.Player) {
	if p.Name != "" && p.Computer == "" {
		env.Store.AddPlayer(p.Name)
		keep(env, p.Name, &app.Wishes{Colour: p.Colour, AutoDiscard: p.AutoDiscard})
	}
}

// keep stores someone's wishes, or with nil forgets them.
func keep(env *app.Env, name string, wishes *app.Wishes) {
	env.Remember(func(s *app.Settings) {
		people := map[string]app.Wishes{}
		maps.Copy(people, s.People)
		if delete(people, strings.ToLower(name)); wishes != nil {
			people[strings.ToLower(name)] = *wishes
		}
		s.People = people
	})
}

// handOn gives a person's wishes, their place in the course and their seat at the last table to a new name, or with none forgets them.
func handOn(env *app.Env, from, to string) {
	p, known := Person(env, from)
	env.Drafts.Rename(from, to)
	env.Remember(func(s *app.Settings) { s.Course = s.Course.Renamed(from, to) })
	keep(env, from, nil)
	if known && to != "" {
		keep(env, to, &app.Wishes{Colour: p.Colour, AutoDiscard: p.AutoDiscard})
	}
	if last := slices.Clone(env.Settings().Table.Players); app.RenameSeated(last, from, to) {
		env.Remember(func(s *app.Settings) { s.Table.Players = last })
	}
}

// Correct lists a name that has been corrected during a game. The old one goes, unless it has results of its
// own: it may then be someone else's.
func Correct(env *app.Env, from, to string) {
	WithBook(context.Background(), env, func(book score.Book) {
		played := slices.ContainsFunc(book.Results, func(r score.Result) bool {
			return slices.ContainsFunc(r.Players, func(name string) bool { return strings.EqualFold(name, from) })
		})
		if played || book.HasPlayer(to) || !book.HasPlayer(from) {
			env.Store.AddPlayer(to)
			return
		}
		env.Store.RenamePlayer(from, to)
		handOn(env, from, to)
		if strings.EqualFold(from, env.Settings().Solitaire.Player) {
			playAs(env, to)
		}
	})
}
