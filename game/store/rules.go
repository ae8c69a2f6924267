package store

import (
	"cmp"
	"maps"
	"slices"

	"marbles/game"
	"marbles/game/race"
	"marbles/game/score"
)

// Rules is house rules that were saved under a name.
type Rules struct {
	ID   game.ID `json:"-"`
	Name string  `json:"name"`
	// Line is as race.Rules writes them, and race.ParseRules reads it.
	Line string `json:"line"`
}

func (r Rules) id() game.ID { return game.Digest(r.Name, r.Line) }

// SavedRules lists them by name, and does not block. Of two with one name, the earlier is among the removed.
func (s *Store) SavedRules() (kept, removed []Rules) {
	marks := s.removed()
	for _, f := range slices.Backward(slices.SortedFunc(maps.Values(s.heldFacts(rulesKind)), byStamp)) {
		r := valueOf[Rules](f)
		r.ID = game.ID(f.ID)
		switch _, err := race.ParseRules(r.Line); {
		case err != nil:
			s.tellOnce(Notice{Kind: Refused, Name: r.Name, Err: err})
		case marks[r.ID] || slices.ContainsFunc(kept, func(k Rules) bool { return score.SameName(k.Name, r.Name) }):
			removed = append(removed, r)
		default:
			kept = append(kept, r)
		}
	}
	slices.SortFunc(kept, func(a, b Rules) int { return cmp.Compare(a.Name, b.Name) })
	return kept, removed
}

// SaveRules keeps house rules under a name, in place of any that have it. It also puts removed ones back.
func (s *Store) SaveRules(name, line string) {
	s.RemoveRules(name)
	r := Rules{Name: name, Line: line}
	change(s, rulesKind, r.id(), r)
	s.SetRemoved(r.id(), false)
}

// RemoveRules removes those of a name.
func (s *Store) RemoveRules(name string) {
	for id, f := range s.heldFacts(rulesKind) {
		if score.SameName(valueOf[Rules](f).Name, name) {
			s.SetRemoved(game.ID(id), true)
		}
	}
}
