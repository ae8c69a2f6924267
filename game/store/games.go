package store

import (
	"fmt"
	"io/fs"
	"maps"
	"slices"
	"strconv"
	"time"

	"marbles/game"
	"marbles/game/score"
	"marbles/game/store/internal/facts"
)

// Save keeps a game that is not over, as it stands. If another copy of the program or another computer has
// played the same game differently, both lines are kept.
func (s *Store) Save(r game.Record) {
	next := saveOf(r.Clone(), s.now())
	s.enqueue(func(t *transaction) { t.save(next) })
}

// Finish keeps a game that is over for review, and counts it once. A practice game that is then taken
// back goes on as before, and each ending is kept.
func (s *Store) Finish(r game.Record) {
	last := saveOf(r.Clone(), s.now())
	s.enqueue(func(t *transaction) {
		if !t.end(*last.Record, last.At) {
			t.save(last) // where the list will tell what is wrong with it
		} else if id, free := t.sittingFor(last); free {
			// The ending has it all. What is left says which saves are over and done with.
			t.put(newFact(saveKind, id, last.At.UnixMicro(), last.sitting))
		}
	})
	s.later(&s.backupTimer, s.pause, s.makeBackup)
}

// Autosave is Save or Finish, for game.Keep.
func (s *Store) Autosave(r game.Record, over bool) {
	if over {
		s.Finish(r)
	} else {
		s.Save(r)
	}
}

// SaveContest is Save for a contest and the game in progress in it, and Finish for its games that are over.
func (s *Store) SaveContest(c score.Contest) {
	c.Players, c.Games, c.GaveUp = slices.Clone(c.Players), slices.Clone(c.Games), slices.Clone(c.GaveUp)
	next := save{sitting: sitting{c.Revision}, At: s.now(), Contest: &c}
	s.enqueue(func(t *transaction) {
		for _, r := range c.Games {
			t.end(r, next.At)
		}
		t.save(next)
	})
}

// Keep lists a game that was opened or pasted to be reviewed, finished or not. It is listed once however
// often it is opened, is not offered as Continue, and is not counted.
func (s *Store) Keep(r game.Record) {
	r = r.Clone()
	r.ID, r.Imported, r.SideLines = movesOf(r), true, nil
	at := s.now()
	s.enqueue(func(t *transaction) {
		t.put(newFact(saveKind, score.EndingOf(r), at.UnixMicro(), save{At: at, Record: &r, Opened: true}))
	})
}

func (t *transaction) save(next save) {
	id, free := t.sittingFor(next)
	if !free {
		return
	}
	stamp := next.At.UnixMicro()
	t.put(newFact(saveKind, id, stamp, next))
	// No wrong clock can upset this order.
	t.put(newFact(playedKind, next.id(), max(stamp, t.Last(playedKind).Stamp+1), id))
}

// sittingFor finds the fact that this run keeps a game in. It is not free if it has all of next and more.
func (t *transaction) sittingFor(next save) (id string, free bool) {
	line := next.line()
	for n := 0; ; n++ {
		id = fmt.Sprint(next.id(), "/", game.Digest(string(t.store.run), next.Continues, strconv.Itoa(n)))
		switch held := valueOf[save](t.Get(saveKind, id)); {
		case game.Begins(line, held.line()), next.TakeBacks > held.TakeBacks:
			return id, true
		case game.Begins(held.line(), line):
			return id, false
		}
	}
}

// end keeps a game's ending and its result, unless it has them. It reports whether the game is over by the rules.
func (t *transaction) end(r game.Record, at time.Time) bool {
	if t.Get(endingKind, string(score.EndingOf(r))).Value != nil {
		return true
	}
	result, over, err := score.Of(r)
	if err != nil || !over {
		return false
	}
	for _, f := range t.Under(saveKind, string(r.ID)) {
		r.Helped = r.Helped || valueOf[save](f).helps(r)
	}
	t.put(endingFacts(r, result, at, at.UnixMicro())...)
	return true
}

// endingFacts is for a game that is over. Its result is kept too, so that standings need no replaying.
func endingFacts(r game.Record, result score.Result, at time.Time, stamp int64) []facts.Fact {
	last := save{At: at, TakeBacks: r.TakeBacks, Record: &r}
	result.Finished, result.Helped = at, r.Helped
	return []facts.Fact{newFact(endingKind, result.ID, stamp, last), newFact(resultKind, result.ID, stamp, result)}
}

// Credit gives a finished game of solitaire to another person.
func (s *Store) Credit(ending game.ID, person score.Person) {
	stamp := s.now().UnixMicro()
	s.enqueue(func(t *transaction) {
		last, result := valueOf[save](t.Get(endingKind, string(ending))), valueOf[score.Result](t.Get(resultKind, string(ending)))
		if last.Record != nil {
			last.Record.Players = []game.Player{person.Player()}
			t.put(endingFacts(*last.Record, result.CreditedAs(*last.Record), last.At, stamp)...)
		}
	})
}

// Finished loads the game of a score.Result, for its review. If it is gone, the error is fs.ErrNotExist.
func (s *Store) Finished(ending game.ID) (game.Record, error) {
	var last save
	if s.view(func(t *transaction) { last = valueOf[save](t.Get(endingKind, string(ending))) }); last.Record == nil {
		return game.Record{}, fs.ErrNotExist
	}
	return s.People().Relabel(*last.Record), nil
}

// Book loads the people and their results.
func (s *Store) Book() score.Book {
	var results []score.Result
	s.view(func(t *transaction) {
		for _, f := range t.since(resultKind) {
			s.results[game.ID(f.ID)] = valueOf[score.Result](f)
		}
		results = slices.Collect(maps.Values(s.results))
	})
	return score.NewBook(s.People(), results, s.removed())
}
