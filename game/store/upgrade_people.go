package store

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"marbles/game"
	"marbles/game/race"
	"marbles/game/score"
	"marbles/game/store/internal/facts"
)

// earlierNames turns the names that the releases took for people into IDs.
type earlierNames struct {
	// present lists people in the order met, and removed those who are only in the games' own files.
	present, removed []game.Player
	// renamed has the people whom a game's file still calls by an old name.
	renamed map[game.ID]game.Player
}

func newEarlierNames() earlierNames { return earlierNames{renamed: map[game.ID]game.Player{}} }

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

func find(list []game.Player, id game.ID) game.Player {
	for _, p := range list {
		if p.Person == id {
			return p
		}
	}
	return game.Player{}
}

// add lists someone under the name that they have now.
func (n *earlierNames) add(name string) game.Player {
	p := find(n.present, earlierID(name))
	if name = score.FitName(name); p.Person == "" && name != "" {
		p = game.Player{Person: earlierID(name), Name: name}
		n.present = append(n.present, p)
	}
	return p
}

func removedID(name string) game.ID { return game.Digest("removed", string(earlierID(name))) }

// addRemoved is for someone whose games are credited to nobody. They can be put back.
func (n *earlierNames) addRemoved(name string) game.Player {
	p := game.Player{Person: removedID(name), Name: name}
	if find(n.removed, p.Person).Person == "" {
		n.removed = append(n.removed, p)
	}
	return p
}

// known is whoever has or had a name, or nobody.
func (n *earlierNames) known(name string) game.Player {
	id := earlierID(name)
	return cmp.Or(find(n.present, id), n.renamed[id], find(n.removed, removedID(name)))
}

// colourNames is what the releases called a seat that nobody had named, in each of their languages.
var colourNames = map[string]string{
	"red": "Red Rot Rojo Rouge", "blue": "Blue Blau Azul Bleu", "yellow": "Yellow Gelb Amarillo Jaune",
	"green": "Green Grün Verde Vert", "white": "White Weiß Blanco Blanc", "black": "Black Schwarz Negro Noir",
	"purple": "Purple Lila Morado Violet", "sky": "Sky Hellblau Celeste Ciel",
}

// seated is the person in a seat, or only a label if nobody named it.
func (n *earlierNames) seated(name, colour string, lookUp func(string) game.Player) game.Player {
	if p := lookUp(name); p.Person != "" {
		return p
	}
	if slices.Contains(strings.Fields(colourNames[colour]), name) {
		return game.Player{Name: name}
	}
	return n.add(name)
}

func (n *earlierNames) listed(name string) game.Player { return find(n.present, earlierID(name)) }

// identify gives a game's names their people. credited has those whom the score book names for each seat.
func (n *earlierNames) identify(r game.Record, credited map[int][2]game.Player) game.Record {
	return r.EachPlayer(func(seat int, id *game.ID, name *string) {
		if seat < 0 || seat >= len(r.Players) {
			return
		}
		tookOver := slices.ContainsFunc(r.Notes, func(n game.Note) bool { return n.Seat == seat && n.Kind == game.LevelChanged && n.Was == "" })
		var p game.Player
		switch pair, booked := credited[seat]; {
		case booked && pair[0].Name == *name:
			p = pair[1]
		case r.Players[seat].Computer != "" && !tookOver:
		case r.Imported || booked || r.Players[seat].Computer != "":
			p = n.known(*name)
		default:
			p = n.seated(*name, r.Players[seat].Colour, n.known)
		}
		*id, *name = p.Person, cmp.Or(p.Name, *name)
	})
}

// credit pairs whoever played each seat of a game with who the score book says that they are now.
func (n *earlierNames) credit(r game.Record, played score.Result, book earlierResult) map[int][2]game.Player {
	seats, now := played.Seats, book.namesFor(played)
	if played.Kind != race.Kind {
		seats = []score.Seat{{Name: append(r.Players, game.Player{})[0].Name}}
	}
	credited := map[int][2]game.Player{}
	for i, s := range seats {
		var p game.Player
		switch {
		case s.Computer != "" || s.Name == "" && now[i] == "":
			continue
		case r.Imported:
			p = n.listed(now[i])
		case now[i] == "":
			p = n.addRemoved(s.Name)
		default:
			if p = n.seated(now[i], s.Colour, n.listed); played.Kind == race.Kind {
				n.renamed[earlierID(s.Name)] = p
			}
		}
		credited[i] = [2]game.Player{{Name: s.Name}, p}
	}
	return credited
}

// namesFor lists the name that each seat of a game has now, which is empty for a person who was removed.
func (r earlierResult) namesFor(played score.Result) []string {
	if played.Kind != race.Kind {
		return append(r.Players, "")
	}
	names := make([]string, len(played.Seats))
	if len(r.Seats) == len(names) {
		for i, s := range r.Seats {
			names[i] = s.Name
		}
		return names
	}
	// The first release has only a list, in the order of the seats. A renaming keeps its place in it.
	rest := r.Players
	for i, s := range played.Seats {
		if len(rest) == 0 {
			break
		}
		later := slices.ContainsFunc(played.Seats[i+1:], func(o score.Seat) bool { return strings.EqualFold(o.Name, rest[0]) })
		fits := !later && s.Won == slices.Contains(r.Winners, rest[0])
		if len(rest) == len(names)-i || strings.EqualFold(s.Name, rest[0]) || fits {
			names[i], rest = rest[0], rest[1:]
		}
	}
	return names
}

func (n *earlierNames) facts() (all []facts.Fact) {
	taken := map[string]int{}
	for i, p := range n.present {
		// Weiß and Weiss were two people, and must stay so.
		key := score.NameKey(p.Name)
		if taken[key]++; taken[key] > 1 {
			p.Name = fmt.Sprint(string([]rune(p.Name)[:min(utf8.RuneCountInString(p.Name), score.MaxName-2)]), " ", taken[key])
		}
		all = append(all, newFact(personKind, p.Person, guessed, label{p.Name, int64(i)}))
	}
	for _, p := range n.removed {
		all = append(all, newFact(personKind, p.Person, guessed, label{Name: p.Name}), newFact(removalKind, p.Person, guessed, true))
	}
	return all
}
