package store

import (
	"database/sql"
	"fmt"
	"slices"
	"strings"
	"time"

	"marbles/game"
	"marbles/game/race"
	"marbles/game/score"
	"marbles/game/solitaire"
)

// Saved is a stored game or contest, under the names that its people have now.
type Saved struct {
	// Record is the game, unless there is a Contest.
	Record  game.Record
	Contest *score.Contest
	// At is when it was last saved, by a clock that may have been wrong.
	At time.Time
	// Opened marks a game that was given to Keep.
	Opened bool

	save, revision string
}

// ID is the game's or the contest's.
func (s Saved) ID() game.ID {
	if s.Contest != nil {
		return s.Contest.ID
	}
	return s.Record.ID
}

// saved holds a branch to the rules, and tells of one that they refuse.
func (s *Store) saved(b branch) (saved Saved, ok bool) {
	saved = Saved{At: b.At, Opened: b.Opened, save: b.facts[0].ID, revision: revision(b.facts...)}
	var (
		err   error
		names []string
	)
	if b.Contest != nil {
		if err, names = b.Contest.Check(), b.Contest.Names(); err == nil {
			saved.Contest = new(b.Contest.Relabelled(s.People()))
			saved.Contest.Revision = saved.revision
		}
	} else {
		saved.Record = s.People().Relabel(*b.Record)
		saved.Record.Revision, saved.Record.TakeBacks = saved.revision, b.TakeBacks
		_, _, err = score.Of(saved.Record)
		for _, p := range saved.Record.Players {
			names = append(names, p.Name)
		}
	}
	if err != nil {
		names = slices.DeleteFunc(append(names, b.At.Format(time.DateOnly)), func(name string) bool { return name == "" })
		s.tellOnce(Notice{Kind: Refused, Name: strings.Join(names, ", "), Err: err})
	}
	return saved, err == nil
}

// byDate puts the latest first. A date that has yet to come is wrong, and goes last.
const byDate = `at > :soon, at DESC, save`

// list loads up to count of the games that a query names.
func (t *transaction) list(count int, query string, args ...any) (list []Saved) {
	// Another computer's clock may run a little ahead.
	args = append(args, sql.Named("soon", t.store.now().Add(time.Minute).UnixMicro()))
	for _, id := range t.Texts(query, args...) {
		if len(list) == count {
			break
		}
		for _, b := range t.branches(parentOf(id)) {
			if b.facts[0].ID != id {
				continue
			}
			if saved, ok := t.store.saved(b); ok {
				list = append(list, saved)
			}
		}
	}
	return list
}

// refusable is how many more rows a query asks for than are wanted, in case the rules refuse some.
const refusable = 20

// Continue lists the contest, the solitaire and the card game that were last played on this computer,
// whatever the dates say. Where there is none it takes the latest from elsewhere.
func (s *Store) Continue() (list []Saved) {
	s.view(func(t *transaction) {
		list = nil
		for _, kind := range []game.Kind{solitaire.Kind, contestKind, race.Kind} {
			list = append(list, t.list(1, `SELECT save FROM listed LEFT JOIN facts ON facts.kind = :played AND id = game
				WHERE open = 1 AND listed.kind = :kind ORDER BY stamp DESC NULLS LAST, value = '"' || save || '"' DESC, `+byDate+` LIMIT :most`,
				sql.Named("played", playedKind), sql.Named("kind", kind), sql.Named("most", refusable))...)
		}
	})
	return list
}

// Recent lists the first count, by date, of the games that can be continued, the contests and the games
// given to Keep. It leaves out those in which nothing was played.
func (s *Store) Recent(count int) (list []Saved, more bool) {
	s.view(func(t *transaction) {
		list = t.list(count+1, `SELECT save FROM listed WHERE NOT blank ORDER BY `+byDate+` LIMIT :most`, sql.Named("most", count+refusable))
	})
	return list[:min(count, len(list))], len(list) > count
}

// Begun is the unfinished game of a series, if it has one.
func (s *Store) Begun(series game.ID) (r game.Record, found bool) {
	s.view(func(t *transaction) {
		for _, saved := range t.list(1, `SELECT save FROM listed WHERE open = 1 AND series = :series ORDER BY blank, `+byDate, sql.Named("series", series)) {
			r, found = saved.Record, true
		}
	})
	return r, found
}

// Sealed names the endings of the games in contests that are still going on.
func (s *Store) Sealed() (endings []game.ID) {
	s.view(func(t *transaction) {
		for _, saved := range t.list(-1, `SELECT save FROM listed WHERE open = 1 AND kind = :kind ORDER BY `+byDate, sql.Named("kind", contestKind)) {
			for _, r := range saved.Contest.Games {
				endings = append(endings, score.EndingOf(r))
			}
		}
	})
	return endings
}

// Contests lists those that are over, the latest first.
func (s *Store) Contests() (all []score.Contest) {
	s.view(func(t *transaction) {
		all = nil
		for _, saved := range t.list(-1, `SELECT save FROM listed WHERE open = 0 AND kind = :kind ORDER BY `+byDate, sql.Named("kind", contestKind)) {
			all = append(all, *saved.Contest)
		}
	})
	return all
}

// Unfinished is a person's latest game of solitaire on a set-up, if they have left one.
func (s *Store) Unfinished(person game.ID, setup solitaire.Setup) (game.Record, bool) {
	for _, r := range s.openWith(solitaire.Kind, setup.String()) {
		theirs := len(r.Players) > 0 && s.People().Find(r.Players[0].Person).ID == person
		if theirs && !r.Imported && r.Setup == setup.String() {
			return r, true
		}
	}
	return game.Record{}, false
}

// Dealt lists the unfinished games of Pegs & Marbles that have a seed.
func (s *Store) Dealt(seed uint64) []game.Record {
	return s.openWith(race.Kind, fmt.Sprintf(`"seed":"%d"`, seed))
}

// openWith lists the unfinished games whose saves hold some text, so that no others are replayed. The latest come
// first, and those in which nothing was played last.
func (s *Store) openWith(kind game.Kind, text string) (records []game.Record) {
	s.view(func(t *transaction) {
		records = nil
		query := `SELECT save FROM listed JOIN facts ON facts.kind = :save AND id = save
			WHERE open = 1 AND listed.kind = :kind AND instr(value, :text) ORDER BY blank, ` + byDate
		for _, saved := range t.list(-1, query, sql.Named("save", saveKind), sql.Named("kind", kind), sql.Named("text", text)) {
			records = append(records, saved.Record)
		}
	})
	return records
}

// Reload is a listed game as it is now, since it may have been played on.
func (s *Store) Reload(was Saved) Saved {
	now := was
	s.view(func(t *transaction) {
		branches := t.branches(was.ID())
		i := slices.IndexFunc(branches, func(b branch) bool { return b.facts[0].ID == was.save })
		if i < 0 && was.revision != "" {
			i = slices.IndexFunc(branches, func(b branch) bool { return b.Continues == was.revision })
		}
		if i >= 0 {
			if saved, ok := s.saved(branches[i]); ok {
				now = saved
			}
		}
	})
	return now
}
