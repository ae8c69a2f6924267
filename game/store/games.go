package store

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"time"

	"marbles/game"
	"marbles/game/score"
)

// How many unfinished games of each kind are kept: the newest, and the longest of the rest.
const (
	keepNewest  = 8
	keepLongest = 3
)

// Save keeps a game as it stands. Call it after each commit and take-back, on a pause, and on leaving.
// If another copy of the program has played the same game differently, both lines are kept.
func (s *Store) Save(r game.Record) {
	s.enqueue(autosave{Saved{Record: cloned(r), At: s.now()}}, string(r.ID))
}

// Finish keeps a game that is over for replay, counts it once, and clears its autosave. A practice
// game that is then taken back goes on as before, and each ending is kept.
func (s *Store) Finish(r game.Record) {
	s.enqueue(step(autosave{Saved{Record: cloned(r), At: s.now()}}.apply), string(r.ID), bookFile)
}

// SaveContest is Save for a contest and the game in progress in it, and Finish for its games that are over.
func (s *Store) SaveContest(c score.Contest) {
	c.Names, c.GaveUp, c.Games = slices.Clone(c.Names), slices.Clone(c.GaveUp), slices.Clone(c.Games)
	for i, r := range c.Games {
		c.Games[i] = cloned(r)
	}
	s.enqueue(autosave{Saved{Contest: &c, At: s.now()}}, string(c.ID))
}

// Unfinished lists the games and contests that can be continued, newest first.
func (s *Store) Unfinished() (list []Saved) {
	s.look(func(v *visit) {
		list, _ = worthKeeping(v.inPlay())
		list = slices.DeleteFunc(list, func(saved Saved) bool { return saved.over })
		listed := map[game.Kind]bool{}
		for i, saved := range list {
			list[i].Newest, listed[saved.kind()] = !listed[saved.kind()], true
			if _, known := s.lines.ours[saved.name()]; !known {
				s.lines.ours[saved.name()] = claim{at: saved.At}
			}
		}
	})
	return list
}

// Decided lists the latest contests that are over, newest first, for their standings.
func (s *Store) Decided() (list []Saved) {
	s.look(func(v *visit) {
		list, _ = worthKeeping(v.inPlay())
		list = slices.DeleteFunc(list, func(saved Saved) bool { return !saved.over || saved.Contest == nil })
	})
	return list
}

// Finished loads the game of a score.Result, for its review. If it is gone, the error is fs.ErrNotExist.
func (s *Store) Finished(id game.ID) (r game.Record, err error) {
	err = errors.New("the game could not be read")
	s.look(func(v *visit) {
		var saved Saved
		saved, err = v.take(finished, id)
		r = saved.Record
	})
	return r, err
}

type autosave struct{ Saved }

func (a autosave) absorb(next change) change {
	if b, ok := next.(autosave); ok {
		if line := a.line(); b.practice() && a.practice() || shared(line, b.line()) == len(line) {
			return b
		}
	}
	return nil
}

func (a autosave) apply(v *visit) error {
	s, err := a.checked()
	if err == nil {
		_, err = s.encode()
	}
	if err != nil {
		// Trying again cannot help, and the last save that was sound must stay.
		v.faults = append(v.faults, &game.Fault{Message: fmt.Sprintf("a game could not be saved: %v", err)})
		return nil
	}
	if s.Contest != nil {
		// The games go first: a contest that is over is never saved again.
		if err := v.keepGamesOf(*s.Contest, s.At); err != nil {
			return err
		}
	}
	if err := v.keep(s); err != nil || !s.over || s.Contest != nil {
		return err
	}
	return v.count()
}

func (v *visit) keepGamesOf(c score.Contest, at time.Time) error {
	for _, r := range c.Games {
		played, err := checked(r, at)
		if err != nil || !played.over {
			continue
		}
		if p, err := v.placeFor(played); err == nil && p.covered {
			continue
		}
		if err := v.keep(played); err != nil {
			return err
		}
		if err := v.count(); err != nil {
			return err
		}
	}
	return nil
}

// keep writes a game or a contest to its place.
func (v *visit) keep(s Saved) error {
	p, err := v.placeFor(s)
	if err != nil {
		return err
	}
	if delete(v.lines.moved, s.id()); p.id != s.id() {
		v.lines.moved[s.id()] = p.id
	}
	if s = s.as(p.id); !p.covered {
		ours := claim{at: s.At}
		if !p.empty {
			s, ours.theirs = s.refundingNothing(p.held), v.lines.claimOn(p.held).theirs
		}
		if err := v.put(s); err != nil {
			return err
		}
		v.lines.ours[s.name()] = ours
	}
	switch {
	case s.over && s.Contest == nil:
		return v.remove(unfinished.name(p.id))
	case p.empty:
		v.prune(p.id)
	}
	return nil
}

func (v *visit) put(s Saved) error {
	data, err := s.encode()
	if err != nil {
		return err
	}
	return v.write(s.name(), data)
}

// inPlay loads the contests and the games that have no ending, newest first.
func (v *visit) inPlay() []Saved {
	var all []Saved
	for _, id := range v.ids(contests) {
		if s, err := v.take(contests, id); err == nil {
			all = append(all, s)
		}
	}
	for _, id := range v.ids(unfinished) {
		s, err := v.take(unfinished, id)
		if err != nil {
			continue
		}
		if _, err := v.take(finished, id); err != nil {
			all = append(all, s)
			continue
		}
		// The program died between keeping the ending and clearing the autosave.
		v.repairLater(unfinished.name(id), func(v *visit) error {
			if _, err := v.take(finished, id); err != nil {
				return unlessAbsent(err)
			}
			return v.remove(unfinished.name(id))
		})
	}
	slices.SortStableFunc(all, func(a, b Saved) int { return b.At.Compare(a.At) })
	return all
}

// worthKeeping splits a list that is newest first. Each kind has room of its own, and a game in which
// nothing was played lasts only while it is the newest.
func worthKeeping(all []Saved) (kept, dropped []Saved) {
	type group struct {
		kind game.Kind
		over bool
	}
	seen, recent, long := map[group]bool{}, map[group]int{}, map[group]int{}
	var older []Saved
	for _, s := range all {
		g := group{s.kind(), s.over}
		switch played := len(s.line()) > 1; {
		case !played && seen[g]:
			dropped = append(dropped, s)
		case !played:
			kept = append(kept, s)
		case recent[g] < keepNewest:
			recent[g]++
			kept = append(kept, s)
		default:
			older = append(older, s)
		}
		seen[g] = true
	}
	slices.SortStableFunc(older, func(a, b Saved) int { return cmp.Compare(len(b.line()), len(a.line())) })
	for _, s := range older {
		if g := (group{s.kind(), s.over}); long[g] < keepLongest {
			long[g]++
			kept = append(kept, s)
		} else {
			dropped = append(dropped, s)
		}
	}
	slices.SortStableFunc(kept, func(a, b Saved) int { return b.At.Compare(a.At) })
	return kept, dropped
}

// prune makes room after a new game, which it spares whatever the clock says.
func (v *visit) prune(spare game.ID) {
	if v.trial != nil {
		return
	}
	_, dropped := worthKeeping(v.inPlay())
	for _, s := range dropped {
		if s.id() != spare {
			_ = v.remove(s.name()) // it will be tried again with the next new game
		}
	}
}
