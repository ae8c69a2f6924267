package store

import (
	"maps"

	"marbles/game"
	"marbles/game/store/internal/facts"
)

// transaction is one turn at the database. Its work may be run again, on another, after a failure.
type transaction struct {
	*facts.Tx
	store *Store
	// touched holds the games that must be listed afresh.
	touched map[game.ID]bool
	// changed says that the household has changed, and not only this computer's own facts.
	changed bool
}

func (t *transaction) set(f facts.Fact) {
	t.Set(f)
	t.wrote(f)
}

func (t *transaction) merge(f facts.Fact) (news bool) {
	if news = t.Merge(f); news {
		t.wrote(f)
	}
	return news
}

func (t *transaction) wrote(f facts.Fact) {
	if t.changed = t.changed || !isLocal(f.Kind); f.Kind == saveKind || f.Kind == endingKind {
		t.touched[parentOf(f.ID)] = true
	}
}

type access bool

const (
	reading access = false
	writing access = true
)

// try runs work on one database.
func (s *Store) try(db *facts.DB, a access, work func(*transaction)) error {
	t := &transaction{store: s, touched: map[game.ID]bool{}}
	if a == reading {
		return db.View(func(tx *facts.Tx) {
			t.Tx = tx
			t.refreshHeld()
			work(t)
		})
	}
	err := db.Update(func(tx *facts.Tx) {
		t.Tx = tx
		work(t)
		for id := range t.touched {
			t.relist(id)
		}
		if s.beforeCommit != nil && !db.InMemory {
			s.beforeCommit(tx)
		}
	})
	s.changed = s.changed || err == nil && t.changed
	return err
}

// transact runs work on the disk or, if that fails, in memory. The caller holds working.
func (s *Store) transact(a access, work func(*transaction)) {
	if s.db == nil {
		return
	}
	err := s.checkFile()
	if err == nil {
		err = s.try(s.db, a, work)
	}
	if err != nil {
		s.fallBack(err)
		_ = s.try(s.db, a, work) // memory does not fail
		s.resumeOrWarn()
	}
}

// view reads, once the changes that were made before it are in.
func (s *Store) view(work func(*transaction)) { s.do(reading, work) }

func (s *Store) do(a access, work func(*transaction)) {
	s.working.Lock()
	defer s.working.Unlock()
	s.drain()
	s.transact(a, work)
}

// enqueue hands a change to the writer. It is kept as an intention, so that it lands on whatever another
// copy of the program has written meanwhile.
func (s *Store) enqueue(change func(*transaction)) {
	s.mu.Lock()
	s.queue = append(s.queue, change)
	s.mu.Unlock()
	s.later(&s.writer, 0, s.write)
}

func (s *Store) write() {
	s.working.Lock()
	defer s.working.Unlock()
	s.drain()
}

// drain makes all the waiting changes in one transaction.
func (s *Store) drain() {
	s.mu.Lock()
	changes, faults := s.queue, s.faults
	s.queue, s.faults = nil, nil
	s.mu.Unlock()
	if len(changes) > 0 {
		s.transact(writing, func(t *transaction) {
			for _, change := range changes {
				if fault := game.Guard(func() { change(t) }); fault != nil {
					s.LogFault(fault)
				}
			}
		})
	}
	if s.db != nil {
		s.writeLog(faults)
	}
}

// Flush returns once every change made so far is on disk, or says why one is not.
func (s *Store) Flush() error {
	s.working.Lock()
	defer s.working.Unlock()
	if s.drain(); s.failing != nil && s.db != nil {
		s.resumeOrWarn()
	}
	return s.failing
}

// change sets a fact of one of the heldKinds.
func change[ID ~string](s *Store, kind facts.Kind, id ID, value any) {
	f := newFact(kind, id, s.now().UnixMicro(), value)
	s.mu.Lock()
	f.Stamp = max(f.Stamp, s.held[kind][f.ID].Stamp+1)
	s.hold(f)
	s.mu.Unlock()
	s.enqueue(func(t *transaction) { t.set(f) })
}

// hold takes a fact into the copy. The caller holds mu.
func (s *Store) hold(f facts.Fact) {
	if s.held[f.Kind] == nil {
		s.held[f.Kind] = map[string]facts.Fact{}
	}
	if f.Beats(s.held[f.Kind][f.ID]) {
		s.held[f.Kind][f.ID], s.people = f, nil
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
		news := t.since(kind)
		t.store.mu.Lock()
		for _, f := range news {
			t.store.hold(f)
		}
		t.store.mu.Unlock()
	}
}

// heldFacts lists those of a kind, in no order.
func (s *Store) heldFacts(kind facts.Kind) map[string]facts.Fact {
	s.mu.Lock()
	defer s.mu.Unlock()
	return maps.Clone(s.held[kind])
}

// SetRemoved takes a result out of the league, gives up a series or removes a puzzle or saved rules, or
// undoes that. It is only a mark.
func (s *Store) SetRemoved(id game.ID, removed bool) { change(s, removalKind, id, removed) }

func (s *Store) removed() map[game.ID]bool {
	removed := map[game.ID]bool{}
	for id, f := range s.heldFacts(removalKind) {
		if valueOf[bool](f) {
			removed[game.ID(id)] = true
		}
	}
	return removed
}
