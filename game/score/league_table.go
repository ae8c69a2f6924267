package score

import (
	"cmp"
	"slices"
	"strings"

	"marbles/game/race"
)

// FormLength is how many of the latest games make an Entry's Form.
const FormLength = 5

// Entry is how a player or a partnership has done.
type Entry struct {
	// Members are as they last played.
	Members Side
	// Place counts from 1. Entries with the same wins and games share one.
	Place, Games, Wins int
	// Form says which of the latest games were won, the oldest first.
	Form []bool
	// Played lists the games, the oldest first. LongestRun is the most of them that were won in a row.
	Played     []*Game
	LongestRun int

	run    int
	key    string
	rivals map[*Entry]*Rivalry
}

// Rivalry is the games that an entry has played against another.
type Rivalry struct {
	Rival *Entry
	// Wins and Losses count the games that one of the two won and the other did not.
	Games, Wins, Losses int
}

// Rivalries lists an entry's opponents, the most often met first.
func (e *Entry) Rivalries() []Rivalry {
	all := make([]Rivalry, 0, len(e.rivals))
	for _, r := range e.rivals {
		all = append(all, *r)
	}
	slices.SortFunc(all, func(a, b Rivalry) int {
		x, y := a.Rival, b.Rival
		return cmp.Or(b.Games-a.Games, cmp.Compare(x.Members[0].Name, y.Members[0].Name), cmp.Compare(x.key, y.key))
	})
	return all
}

// MostBeaten is the opponent that the entry has beaten most often, and Nemesis the one that it has lost to most often.
// Of equals, it is the one that was met less. Neither has a Rival if there is none.
func (e *Entry) MostBeaten() Rivalry { return e.most(func(r Rivalry) int { return r.Wins }) }

// Nemesis goes with MostBeaten.
func (e *Entry) Nemesis() Rivalry { return e.most(func(r Rivalry) int { return r.Losses }) }

func (e *Entry) most(count func(Rivalry) int) (best Rivalry) {
	for _, r := range e.Rivalries() {
		if count(r) > count(best) || count(r) == count(best) && r.Games < best.Games {
			best = r
		}
	}
	return best
}

// SeatsIn lists those that the members had in a game.
func (e *Entry) SeatsIn(g *Game) (seats []race.Seat) {
	for seat, s := range g.Seats {
		if slices.ContainsFunc(e.Members, s.Is) {
			seats = append(seats, race.Seat(seat))
		}
	}
	return seats
}

// Is reports whether the entry is that of exactly these players.
func (e *Entry) Is(members ...Seat) bool { return e.key == keyOf(members) }

// keyOf is the same for the same players in any order.
func keyOf(members []Seat) string {
	if len(members) == 1 {
		return members[0].key()
	}
	keys := make([]string, len(members))
	for i, m := range members {
		keys[i] = m.key()
	}
	slices.Sort(keys)
	return strings.Join(keys, "\x00")
}

// partnership is a side as a whole, if it has more than one player.
func partnership(s Side) [][]Seat {
	var members []Seat
	for _, seat := range s {
		if !slices.ContainsFunc(members, seat.Is) {
			members = append(members, seat)
		}
	}
	if len(members) < 2 {
		return nil
	}
	return [][]Seat{members}
}

// leagueTable is standings that are being added up.
type leagueTable struct {
	entries []*Entry
	byKey   map[string]*Entry
}

func (t *leagueTable) entry(members []Seat) *Entry {
	key := keyOf(members)
	e := t.byKey[key]
	if e == nil {
		if t.byKey == nil {
			t.byKey = map[string]*Entry{}
		}
		e = &Entry{key: key, rivals: map[*Entry]*Rivalry{}}
		t.byKey[key], t.entries = e, append(t.entries, e)
	}
	e.Members = members
	return e
}

// add counts a game once for each of its entrants, even one who had two seats.
func (t *leagueTable) add(g *Game, entrants func(Side) [][]Seat) {
	type entrant struct {
		*Entry
		side int
		won  bool
	}
	var all []entrant
	for side, s := range g.Sides {
		for _, members := range entrants(s) {
			if slices.ContainsFunc(members, func(m Seat) bool { return m.Name == "" }) {
				continue
			}
			e := entrant{t.entry(members), side, s.Won() && !g.DeadHeat()}
			if i := slices.IndexFunc(all, func(o entrant) bool { return o.Entry == e.Entry }); i < 0 {
				all = append(all, e)
			} else if e.won {
				all[i] = e
			}
		}
	}
	for _, e := range all {
		if e.Games, e.Played = e.Games+1, append(e.Played, g); e.won {
			e.Wins, e.run = e.Wins+1, e.run+1
		} else {
			e.run = 0
		}
		e.LongestRun = max(e.LongestRun, e.run)
		e.Form = append(e.Form[max(0, len(e.Form)-FormLength+1):], e.won)
		for _, other := range all {
			if other.side != e.side {
				e.meet(other.Entry, e.won, other.won)
			}
		}
	}
}

func (e *Entry) meet(rival *Entry, won, rivalWon bool) {
	r := e.rivals[rival]
	if r == nil {
		r = &Rivalry{Rival: rival}
		e.rivals[rival] = r
	}
	switch r.Games++; {
	case won == rivalWon:
	case won:
		r.Wins++
	default:
		r.Losses++
	}
}

func (t *leagueTable) ranked() []*Entry {
	compare := func(a, b *Entry) int {
		if a.Wins == 0 && b.Wins == 0 {
			return 0 // staying away is no way to climb
		}
		return cmp.Or(b.Wins-a.Wins, a.Games-b.Games)
	}
	slices.SortStableFunc(t.entries, compare)
	for i, e := range t.entries {
		if e.Place = i + 1; i > 0 && compare(t.entries[i-1], e) == 0 {
			e.Place = t.entries[i-1].Place
		}
	}
	return t.entries
}
