package store

import (
	"cmp"
	"slices"
	"time"

	"marbles/game"
	"marbles/game/score"
	"marbles/game/store/internal/facts"
)

// Nothing in this file blocks.

type label struct {
	Name  string `json:"name"`
	Added int64  `json:"added"`
}

// People is everyone in the household.
func (s *Store) People() score.People {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.people == nil {
		var identities []score.Identity
		for id := range s.held[personKind] {
			identities = append(identities, s.identity(id))
		}
		s.people = new(score.NewPeople(identities))
	}
	return *s.people
}

// identity needs mu held.
func (s *Store) identity(id string) score.Identity {
	l := valueOf[label](s.held[personKind][id])
	into, removal := valueOf[game.ID](s.held[mergeKind][id]), valueOf[game.ID](s.held[leftKind][id])
	return score.Identity{ID: game.ID(id), Name: l.Name, Added: l.Added, Into: into, Removal: removal}
}

// SavePeople keeps what a method of score.People has changed.
func (s *Store) SavePeople(changed ...score.Identity) {
	for _, now := range changed {
		s.mu.Lock()
		was := s.identity(string(now.ID))
		s.mu.Unlock()
		if now.Name != was.Name || now.Added != was.Added {
			change(s, personKind, now.ID, label{now.Name, now.Added})
		}
		if now.Into != was.Into {
			change(s, mergeKind, now.ID, now.Into)
		}
		if now.Removal != was.Removal {
			change(s, leftKind, now.ID, now.Removal)
		}
	}
}

// PersonNamed is the person of a name, who is added if there is none. It is nobody if score.CleanName refuses the name.
func (s *Store) PersonNamed(name string) score.Person {
	if added, err := s.People().Add(name, s.now()); err == nil {
		s.SavePeople(added)
	}
	return s.People().Named(name)
}

// Playing is score.People's, with the unnamed seat added if it takes that.
func (s *Store) Playing(last game.ID) score.Person {
	if !s.People().Playing(last).Present() {
		s.SavePeople(s.People().AddUnnamed(s.now()))
	}
	return s.People().Playing(last)
}

// factsOf lists what is held under any of a person's IDs, the latest last.
func (s *Store) factsOf(kind facts.Kind, person game.ID) (all []facts.Fact) {
	p := s.People().Find(person)
	ids := map[game.ID]bool{}
	for _, i := range slices.Concat(p.Own, p.Merged) {
		ids[i.ID] = true
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	for id, f := range s.held[kind] {
		if ids[game.ID(id)] || ids[parentOf(id)] {
			all = append(all, f)
		}
	}
	slices.SortFunc(all, byStamp)
	return all
}

func byStamp(a, b facts.Fact) int {
	return cmp.Or(cmp.Compare(a.Stamp, b.Stamp), cmp.Compare(a.ID, b.ID))
}

// setFor replaces the latest of a person's facts, so that the change shows however their stamps lie.
func (s *Store) setFor(kind facts.Kind, person game.ID, value any) {
	if held := s.factsOf(kind, person); len(held) > 0 {
		person = game.ID(held[len(held)-1].ID)
	}
	change(s, kind, person, value)
}

func lastValue[T any](all []facts.Fact) (value T, found bool) {
	if len(all) == 0 {
		return value, false
	}
	return valueOf[T](all[len(all)-1]), true
}

// Wishes is how a person likes to sit at the card table.
type Wishes struct {
	Colour      string `json:"colour"`
	AutoDiscard bool   `json:"auto_discard"`
	AutoEnd     bool   `json:"auto_end,omitempty"`
}

// Seat is a person with their wishes, and whether any are known.
func (s *Store) Seat(person game.ID) (game.Player, bool) {
	player := s.People().Find(person).Player()
	wishes, known := lastValue[Wishes](s.factsOf(wishesKind, person))
	player.Colour, player.AutoDiscard, player.AutoEnd = wishes.Colour, wishes.AutoDiscard, wishes.AutoEnd
	return player, known
}

// SetWishes keeps those of a person in a seat.
func (s *Store) SetWishes(p game.Player) {
	if was, _ := s.Seat(p.Person); p.Person != "" && p.Computer == "" && was != p {
		s.setFor(wishesKind, p.Person, Wishes{p.Colour, p.AutoDiscard, p.AutoEnd})
	}
}

// Attempt is where someone left a step of the course.
type Attempt struct {
	Step  string   `json:"step"`
	Jumps []string `json:"jumps,omitempty"`
	// Hinted says that a hint was shown.
	Hinted bool `json:"hinted,omitempty"`
}

// FinishedSteps names the steps of the course that a person has done, in that order.
func (s *Store) FinishedSteps(person game.ID) []string {
	steps := []string{}
	for _, f := range s.factsOf(stepKind, person) {
		if step := f.ID[len(parentOf(f.ID))+1:]; !slices.Contains(steps, step) {
			steps = append(steps, step)
		}
	}
	return steps
}

// FinishStep adds one to them.
func (s *Store) FinishStep(person game.ID, step string) {
	change(s, stepKind, string(person)+"/"+step, true)
}

// Attempt is a person's last.
func (s *Store) Attempt(person game.ID) Attempt {
	a, _ := lastValue[Attempt](s.factsOf(attemptKind, person))
	return a
}

// SetAttempt keeps a person's place within a step.
func (s *Store) SetAttempt(person game.ID, a Attempt) { s.setFor(attemptKind, person, a) }

// Progress gathers what a person has done at solitaire. Unlike the rest of this file, it blocks.
func (s *Store) Progress(person game.ID, now time.Time) score.Progress {
	return score.Progress{Book: s.Book(), Person: person, Steps: s.FinishedSteps(person), Tries: s.Tries(person), Sealed: s.Sealed(), Now: now}
}

// Tries is a person's last go at each exercise, by its name.
func (s *Store) Tries(person game.ID) map[string]score.Try {
	tries := map[string]score.Try{}
	for _, f := range s.factsOf(tryKind, person) {
		name, try := f.ID[len(parentOf(f.ID))+1:], valueOf[score.Try](f)
		try.Done = try.Done || tries[name].Done // under another of their IDs
		tries[name] = try
	}
	return tries
}

// SetTry keeps one of them. The name has no slash.
func (s *Store) SetTry(person game.ID, name string, try score.Try) {
	change(s, tryKind, string(person)+"/"+name, try)
}
