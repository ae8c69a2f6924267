package score

import (
	"cmp"
	"slices"

	"marbles/game"
)

// Identity is what is stored under a person's ID. Someone who was added on two computers has two.
type Identity struct {
	ID game.ID
	// Name is empty for the seat at solitaire that nobody has named, whose records wait for someone to claim them.
	Name string
	// Added orders the list of people.
	Added int64
	// Removal is the ID of the person that this one was removed as, so that two of one name who left stay two.
	Removal game.ID
	// Into is whom a player has said that this one really is.
	Into game.ID
}

// Person is someone who plays. The zero Person is nobody.
type Person struct {
	ID      game.ID
	Name    string
	Removed bool
	// Own lists the identities that bear the name, and Merged those that were joined to them on purpose.
	Own, Merged []Identity
}

// Player seats the person.
func (p Person) Player() game.Player { return game.Player{Person: p.ID, Name: p.Name} }

// Present reports whether games can be credited here: to somebody who has not been removed, or to the Unnamed seat.
func (p Person) Present() bool { return p.ID != "" && !p.Removed }

// People is a household's. It follows from the identities alone, in whatever order they were met.
type People struct {
	all  []*Person
	byID map[game.ID]*Person
}

// NewPeople makes one person of identities that have the same name, or were merged.
func NewPeople(identities []Identity) People {
	identities = slices.SortedFunc(slices.Values(identities), func(a, b Identity) int {
		return cmp.Or(cmp.Compare(a.Added, b.Added), cmp.Compare(a.ID, b.ID))
	})
	stored := map[game.ID]Identity{}
	for _, i := range identities {
		stored[i.ID] = i
	}
	type label struct {
		name    string
		removal game.ID
	}
	people, byLabel := People{byID: map[game.ID]*Person{}}, map[label]*Person{}
	for _, i := range identities {
		if mergedInto(i.ID, stored) != i.ID {
			continue
		}
		key := label{NameKey(i.Name), i.Removal}
		if byLabel[key] == nil {
			byLabel[key] = &Person{ID: i.ID, Name: i.Name, Removed: i.Removal != ""}
			people.all = append(people.all, byLabel[key])
		}
		p := byLabel[key]
		p.Own, people.byID[i.ID] = append(p.Own, i), p
	}
	for _, i := range identities {
		if people.byID[i.ID] == nil {
			p := people.byID[mergedInto(i.ID, stored)]
			p.Merged, people.byID[i.ID] = append(p.Merged, i), p
		}
	}
	return people
}

// mergedInto follows Into to its end. Two computers can have merged people in a circle, which ends at its least ID.
func mergedInto(id game.ID, stored map[game.ID]Identity) game.ID {
	for path := []game.ID{id}; ; path = append(path, id) {
		next, merged := stored[stored[id].Into]
		if !merged {
			return id
		}
		if again := slices.Index(path, next.ID); again >= 0 {
			return slices.Min(path[again:])
		}
		id = next.ID
	}
}

// Find is the person with any of their IDs, or nobody.
func (ps People) Find(id game.ID) Person {
	if p := ps.byID[id]; p != nil {
		return *p
	}
	return Person{}
}

// Named is the Present person of a name, or nobody.
func (ps People) Named(name string) Person {
	if key := NameKey(name); key != "" {
		return ps.withKey(key)
	}
	return Person{}
}

// Unnamed is the seat at solitaire that nobody has named, if it has been sat in. It is on no list of people.
func (ps People) Unnamed() Person { return ps.withKey("") }

// Playing is who plays solitaire at a computer where last did: the same, or if they have left the first on the
// list, or else the Unnamed seat.
func (ps People) Playing(last game.ID) Person {
	if p := ps.Find(last); p.Present() {
		return p
	}
	if others := ps.Present(); last != "" && len(others) > 0 {
		return others[0]
	}
	return ps.Unnamed()
}

func (ps People) withKey(key string) Person {
	for _, p := range ps.all {
		if !p.Removed && NameKey(p.Name) == key {
			return *p
		}
	}
	return Person{}
}

// Present lists those who have not been removed, in the order they were added.
func (ps People) Present() []Person { return ps.list(false) }

// Removed lists the others.
func (ps People) Removed() []Person { return ps.list(true) }

func (ps People) list(removed bool) (list []Person) {
	for _, p := range ps.all {
		if p.Removed == removed && p.Name != "" {
			list = append(list, *p)
		}
	}
	return list
}

// relabel gives someone the ID and the name that they go by now. One who was removed has no name.
func (ps People) relabel(id *game.ID, name *string) {
	if p := ps.byID[*id]; p != nil {
		if *id, *name = p.ID, p.Name; p.Removed {
			*name = ""
		}
	}
}

// Relabel gives a game's people the names that they have now. Their IDs stay, so that they can be separated again.
func (ps People) Relabel(r game.Record) game.Record {
	return r.EachPlayer(func(_ int, id *game.ID, name *string) { ps.relabel(new(*id), name) })
}

// Reseat is the players of an earlier table for a new one, under the names that they have now.
// The seat of someone who has been removed, or who has another, is nobody's.
func (ps People) Reseat(players []game.Player) []game.Player {
	players = slices.Clone(players)
	for i := range players {
		p := &players[i]
		ps.relabel(&p.Person, &p.Name)
		twice := slices.ContainsFunc(players[:i], func(other game.Player) bool { return other.Person == p.Person })
		if p.Person != "" && (twice || !ps.Find(p.Person).Present()) {
			*p = game.Player{Colour: p.Colour, Computer: p.Computer}
		}
	}
	return players
}

// Recognise finds this household's people in a game from elsewhere, which has only their names.
func (ps People) Recognise(r game.Record) game.Record {
	return r.EachPlayer(func(seat int, id *game.ID, name *string) {
		if seat >= 0 && seat < len(r.Players) && r.Players[seat].Computer == "" {
			*id = ps.Named(*name).ID
		}
	})
}
