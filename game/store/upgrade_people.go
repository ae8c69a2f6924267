package store

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"unicode"

	"marbles/game"
	"marbles/game/race"
	"marbles/game/score"
)

// earlierPeople turns the names that the releases took for people into IDs. Both maps go by earlierID.
type earlierPeople struct {
	// listed has the names that are in use, and former those that games' files still have for someone renamed or removed.
	listed, former map[game.ID]game.Player
}

// earlierID is the same for names that strings.EqualFold takes for one, as the releases did.
func earlierID(name string) game.ID {
	return game.Digest("person", strings.Map(func(r rune) rune {
		least := r
		for other := unicode.SimpleFold(r); other != r; other = unicode.SimpleFold(other) {
			least = min(least, other)
		}
		return least
	}, score.FitName(name)))
}

// list is whoever has a name now. They are added if they must be.
func (u *upgrade) list(name string) game.Player {
	id := earlierID(name)
	if name = score.FitName(name); u.listed[id].Person != "" || name == "" {
		return u.listed[id]
	}
	for _, other := range u.listed {
		if score.SameName(other.Name, name) { // Weiß and Weiss were two people, and must stay so
			name = score.FitName(fmt.Sprintf("%.*s %d", score.MaxName-5, name, len(u.listed)+1))
		}
	}
	u.add(newFact(personKind, id, strayStamp, label{name, int64(len(u.listed))}))
	u.listed[id] = game.Player{Person: id, Name: name}
	return u.listed[id]
}

// known is whoever has or had a name, or nobody.
func (u *upgrade) known(name string) game.Player {
	return cmp.Or(u.listed[earlierID(name)], u.former[earlierID(name)])
}

// colourNames is what the releases called a seat that nobody had named, in each of their languages.
var colourNames = map[string]string{
	"red": "Red Rot Rojo Rouge", "blue": "Blue Blau Azul Bleu", "yellow": "Yellow Gelb Amarillo Jaune",
	"green": "Green Grün Verde Vert", "white": "White Weiß Blanco Blanc", "black": "Black Schwarz Negro Noir",
	"purple": "Purple Lila Morado Violet", "sky": "Sky Hellblau Celeste Ciel",
}

func colourCalled(name string) string {
	for colour, names := range colourNames {
		if slices.Contains(strings.Fields(names), name) {
			return colour
		}
	}
	return ""
}

// seated is the person in a seat, or only a label if nobody named it.
func (u *upgrade) seated(name, colour string) game.Player {
	if p := u.known(name); p.Person != "" || colour != "" && colour == colourCalled(name) {
		return game.Player{Person: p.Person, Name: cmp.Or(p.Name, name)}
	}
	return u.list(name)
}

// credited is who the score book says that a game's player is now. With no name they were removed, and can be put back.
func (u *upgrade) credited(was score.Seat, now string, renamed bool) (p game.Player) {
	id := earlierID(was.Name)
	switch {
	case now == "":
		p = game.Player{Person: game.Digest("removed", string(id)), Name: was.Name}
		u.add(newFact(personKind, p.Person, strayStamp, label{Name: p.Name}), newFact(leftKind, p.Person, strayStamp, p.Person))
	case was.Name == now && colourCalled(now) != "":
		return u.seated(now, was.Colour)
	default:
		p = u.list(now)
	}
	if p.Person != id && (renamed || now == "") {
		u.former[id] = p
	}
	return p
}

// identify gives a game's names their people. book is its result, if there is one.
func (u *upgrade) identify(r game.Record, played score.Result, book *earlierResult) game.Record {
	seats := played.Seats
	if r.Kind != race.Kind && book != nil {
		r.Players = append(r.Players, game.Player{})[:1]
		seats = []score.Seat{{Name: r.Players[0].Name}}
	}
	return r.EachPlayer(func(seat int, id *game.ID, name *string) {
		if seat < 0 || seat >= len(r.Players) {
			return
		}
		computer := r.Players[seat].Computer != ""
		tookOver := slices.ContainsFunc(r.Notes, func(n game.Note) bool { return n.Seat == seat && n.Kind == game.LevelChanged && n.Was == "" })
		var p game.Player
		switch holder := book != nil && seats[seat].Name == *name && seats[seat].Computer == ""; {
		case holder && r.Imported:
			p = u.known(book.namesFor(seats)[seat])
		case holder && *name+book.namesFor(seats)[seat] != "":
			// A game of solitaire may have been credited to someone else.
			p = u.credited(seats[seat], book.namesFor(seats)[seat], r.Kind == race.Kind || u.known(*name).Person == "")
		case computer && !tookOver:
		case computer || r.Imported || book != nil:
			p = u.known(*name)
		default:
			p = u.seated(*name, r.Players[seat].Colour)
		}
		*id, *name = p.Person, cmp.Or(p.Name, *name)
	})
}

// namesFor lists the name that each seat of a game has now, which is empty for a person who was removed.
func (r *earlierResult) namesFor(seats []score.Seat) []string {
	names, rest := make([]string, len(seats)), r.Players
	for i, s := range seats {
		if len(r.Seats) == len(seats) {
			names[i] = r.Seats[i].Name
		} else if len(rest) > 0 {
			// The first release has only a list, in the order of the seats. A renaming keeps its place in it.
			later := slices.ContainsFunc(seats[i+1:], func(o score.Seat) bool { return strings.EqualFold(o.Name, rest[0]) })
			if len(rest) == len(seats)-i || strings.EqualFold(s.Name, rest[0]) || !later && s.Won == slices.Contains(r.Winners, rest[0]) {
				names[i], rest = rest[0], rest[1:]
			}
		}
	}
	return names
}
