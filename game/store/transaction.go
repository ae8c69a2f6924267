package store

import (
	"marbles/game"
	"marbles/game/store/internal/facts"
)

// transaction is one turn at the database. Its work is run again, in memory, if the disk fails.
type transaction struct {
	*facts.Tx
	store *Store
	// touched holds the games that must be listed afresh.
	touched map[game.ID]bool
}

// put writes a change that is made here.
func (t *transaction) put(all ...facts.Fact) {
	for _, f := range all {
		t.merge(t.Following(f))
	}
}

// merge takes in facts, and reports whether any was news.
func (t *transaction) merge(all ...facts.Fact) (news bool) {
	for _, f := range all {
		if !t.Merge(f) {
			continue
		}
		news = true
		if f.Kind == saveKind || f.Kind == endingKind {
			t.touched[parentOf(f.ID)] = true
		}
	}
	return news
}

// attempt runs work on one database, or fails.
func (s *Store) attempt(db *facts.DB, mode facts.Mode, work func(*transaction)) error {
	return db.Do(mode, func(tx *facts.Tx) {
		t := &transaction{tx, s, map[game.ID]bool{}}
		if mode == facts.Read {
			t.refreshHeld()
		}
		work(t)
		for id := range t.touched {
			t.relist(id)
		}
		if s.beforeCommit != nil && mode == facts.Write && !db.InMemory {
			s.beforeCommit(tx)
		}
	})
}

// view reads.
func (s *Store) view(work func(*transaction)) { s.transact(facts.Read, work) }

// update writes, and waits for that.
func (s *Store) update(work func(*transaction)) { s.transact(facts.Write, work) }

// refresh writes what is waiting, and brings held up to date.
func (s *Store) refresh() { s.view(func(*transaction) {}) }

// transact makes the changes that are waiting, in one transaction, and then runs work.
func (s *Store) transact(mode facts.Mode, work func(*transaction)) {
	s.working.Lock()
	defer s.working.Unlock()
	s.mu.Lock()
	changes := s.queue
	s.queue = nil
	s.mu.Unlock()
	if len(changes) > 0 {
		s.runOrFallBack(facts.Write, func(t *transaction) {
			for _, change := range changes {
				if fault := game.Guard(func() { change(t) }); fault != nil {
					s.LogFault(fault)
				}
			}
		})
	}
	if work != nil {
		s.runOrFallBack(mode, work)
	}
}

// enqueue hands a change to the writer. It is kept as an intention, so that it lands on whatever another
// copy of the program has written meanwhile.
func (s *Store) enqueue(change func(*transaction)) {
	s.mu.Lock()
	s.queue = append(s.queue, change)
	s.mu.Unlock()
	s.later(&s.writeTimer, 0, func() { s.update(nil) })
}

// Flush returns once every change made so far is on disk, or says why one is not.
func (s *Store) Flush() error {
	s.update(nil)
	s.working.Lock()
	defer s.working.Unlock()
	if s.failing != nil && s.db != nil {
		s.resume()
	}
	return s.failing
}
