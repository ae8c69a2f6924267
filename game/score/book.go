package score

import (
	"cmp"
	"slices"

	"marbles/game"
	"marbles/game/solitaire"
)

// Book is the people and their finished games. Its lists are shared, so they must not be changed.
type Book struct {
	People People
	// Results goes by when they were played, oldest first.
	Results []Result
	// Removed marks the results that count for nobody, and the series that were given up.
	Removed map[game.ID]bool
}

// NewBook takes over a list of results, in any order, and puts them under the IDs and names that their people have now.
func NewBook(people People, results []Result, removed map[game.ID]bool) Book {
	for i := range results {
		r := &results[i]
		people.relabel(&r.Person, new(string))
		r.Seats = slices.Clone(r.Seats)
		for seat := range r.Seats {
			people.relabel(&r.Seats[seat].Person, &r.Seats[seat].Name)
		}
	}
	slices.SortFunc(results, func(a, b Result) int { return cmp.Or(a.Finished.Compare(b.Finished), cmp.Compare(a.ID, b.ID)) })
	return Book{people, results, removed}
}

// Played lists a person's games of solitaire, oldest first, whether they were Fair or not.
// Like the records, it leaves out results that no game could have had.
func (b Book) Played(person game.ID) []Result { return copies(possible(b.played(person))) }

// played points into the book, since years of results are slow to copy.
func (b Book) played(person game.ID) (played []*Result) {
	who := b.People.Find(person)
	if !who.Present() {
		return nil
	}
	for i := range b.Results {
		if r := &b.Results[i]; r.Kind == solitaire.Kind && r.Person == who.ID {
			played = append(played, r)
		}
	}
	return played
}

// HasPlayed reports whether any result is a person's.
func (b Book) HasPlayed(person game.ID) bool {
	id := b.People.Find(person).ID
	return id != "" && slices.ContainsFunc(b.Results, func(r Result) bool {
		return r.Person == id || slices.ContainsFunc(r.Seats, func(s Seat) bool { return s.Person == id })
	})
}

// LastAtSolitaire is the Present person who last finished a game of it, or nobody.
func (b Book) LastAtSolitaire() Person {
	for _, r := range slices.Backward(b.Results) {
		if p := b.People.Find(r.Person); p.Present() {
			return p
		}
	}
	return Person{}
}

func copies(results []*Result) []Result {
	all := make([]Result, len(results))
	for i, r := range results {
		all[i] = *r
	}
	return all
}
