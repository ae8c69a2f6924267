package store

import (
	"maps"

	"marbles/game"
	"marbles/game/store/internal/facts"
)

// heldKinds are few and small. The Store holds a copy of them, which is read without blocking.
var heldKinds = []facts.Kind{personKind, mergeKind, leftKind, wishesKind, stepKind, attemptKind, tryKind, rulesKind, removalKind, settingKind}

// change writes one fact.
func change[ID ~string](s *Store, kind facts.Kind, id ID, value any) {
	f := newFact(kind, id, s.now().UnixMicro(), value)
	s.mu.Lock()
	f.Stamp = max(f.Stamp, s.held[kind][f.ID].Stamp+1)
	s.mu.Unlock()
	s.hold(f)
	s.enqueue(func(t *transaction) { t.put(f) })
}

func (s *Store) hold(all ...facts.Fact) {
	s.mu.Lock()
	defer s.mu.Unlock()
	for _, f := range all {
		if s.held[f.Kind] == nil {
			s.held[f.Kind] = map[string]facts.Fact{}
		}
		if f.Beats(s.held[f.Kind][f.ID]) {
			s.held[f.Kind][f.ID], s.people = f, nil
		}
	}
}

// since lists the facts of a kind that have been written since it was last asked.
func (t *transaction) since(kind facts.Kind) []facts.Fact {
	news := t.Since(kind, t.store.read[kind])
	if len(news) > 0 {
		t.store.read[kind] = news[len(news)-1].Seq
	}
	return news
}

func (t *transaction) refreshHeld() {
	for _, kind := range heldKinds {
		t.store.hold(t.since(kind)...)
	}
}

func (s *Store) heldFacts(kind facts.Kind) map[string]facts.Fact {
	s.mu.Lock()
	defer s.mu.Unlock()
	return maps.Clone(s.held[kind])
}

// SetRemoved takes a result out of the league, gives up a series or removes a puzzle, or undoes that. It is only a mark.
func (s *Store) SetRemoved(id game.ID, removed bool) { change(s, removalKind, id, removed) }

func (s *Store) removed() map[game.ID]bool {
	removed := map[game.ID]bool{}
	for id, f := range s.heldFacts(removalKind) {
		removed[game.ID(id)] = valueOf[bool](f)
	}
	return removed
}
