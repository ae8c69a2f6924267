package store

import (
	"marbles/game"
	"marbles/game/score"
)

// Showings loads all that have been worked out, by the IDs that they were saved under.
func (s *Store) Showings() map[game.ID]score.Showing {
	all := map[game.ID]score.Showing{}
	s.view(func(t *transaction) {
		for _, f := range t.Since(showingKind, 0) {
			all[game.ID(f.ID)] = valueOf[score.Showing](f)
		}
	})
	return all
}

// SaveShowing keeps one, so that its game need not be gone through again.
func (s *Store) SaveShowing(id game.ID, showing score.Showing) {
	f := newFact(showingKind, id, s.now().UnixMicro(), showing)
	s.enqueue(func(t *transaction) { t.put(f) })
}
