package score

import (
	"cmp"
	"slices"
	"strings"

	"marbles/game"
	"marbles/game/solitaire"
	"marbles/game/solitaire/puzzle"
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
	results = withoutStandIns(results, removed)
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

// withoutStandIns drops each result of an UnknownEnding whose game has turned up since, and which takes over its removal.
func withoutStandIns(results []Result, removed map[game.ID]bool) []Result {
	endings := make(map[game.ID]game.ID, len(results))
	for _, r := range results {
		if id, turns, _ := strings.Cut(string(r.ID), "/"); turns != "" {
			unknown := UnknownEnding(game.ID(id))
			endings[unknown] = min(r.ID, cmp.Or(endings[unknown], r.ID))
		}
	}
	return slices.DeleteFunc(results, func(r Result) bool {
		ending, found := endings[r.ID]
		if _, marked := removed[ending]; found && !marked && removed[r.ID] {
			removed[ending] = true
		}
		return found
	})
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

// playedAt is the possible games among played, at the puzzles that have a kind of name.
func (b Book) playedAt(person game.ID, kind puzzle.Kind) []*Result {
	return possible(slices.DeleteFunc(b.played(person), func(r *Result) bool { return puzzle.KindOf(r.Name) != kind }))
}

// HasPlayed reports whether any result is a person's.
func (b Book) HasPlayed(person game.ID) bool {
	id := b.People.Find(person).ID
	return id != "" && slices.ContainsFunc(b.Results, func(r Result) bool {
		return r.Person == id || slices.ContainsFunc(r.Seats, func(s Seat) bool { return s.Person == id })
	})
}

// Arriving is who plays solitaire here once a household has arrived from elsewhere. If now is nobody, or a seat
// that has no name and no results, it is whoever finished a game last.
func (b Book) Arriving(now game.ID) game.ID {
	if p := b.People.Find(now); p.Present() && (p.Name != "" || b.HasPlayed(now)) {
		return now
	}
	for _, r := range slices.Backward(b.Results) {
		if b.People.Find(r.Person).Present() {
			return r.Person
		}
	}
	return now
}

func copies(results []*Result) []Result {
	all := make([]Result, len(results))
	for i, r := range results {
		all[i] = *r
	}
	return all
}
