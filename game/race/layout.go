package race

import (
	"bytes"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"marbles/game"
)

// Place is where a marble is, as its own colour sees it: a track number, E1 to E5, or InStart.
type Place uint8

// The places off the track.
const (
	E1      Place = MaxSeats * SideLength
	E5            = E1 + MarblesEach - 1
	InStart       = E5 + 1
)

// OnTrack reports whether p is a track hole.
func (p Place) OnTrack() bool { return p < E1 }

// InEnding reports whether p is in the ending zone.
func (p Place) InEnding() bool { return p >= E1 && p <= E5 }

func (p Place) String() string {
	switch {
	case p.OnTrack():
		return strconv.Itoa(int(p))
	case p == InStart:
		return "S"
	}
	return "E" + strconv.Itoa(int(p-E1)+1)
}

func parsePlace(text string) (Place, error) {
	upper := strings.ToUpper(text)
	if upper == "S" {
		return InStart, nil
	}
	digits, ending := strings.CutPrefix(upper, "E")
	n, err := strconv.ParseUint(digits, 10, 8)
	switch {
	case err == nil && ending && n >= 1 && n <= MarblesEach:
		return E1 + Place(n-1), nil
	case err == nil && !ending && Place(n).OnTrack():
		return Place(n), nil
	}
	return 0, fmt.Errorf("there is no hole %.12q; a marble is S, a track number, or E1 to E5", text)
}

// Layout is where every marble is. It is small and flat, since a search copies one for each play.
type Layout struct {
	at [MaxSeats * MarblesEach]byte
}

func allInStart() Layout {
	var l Layout
	for m := range l.at {
		l.at[m] = byte(InStart)
	}
	return l
}

// At is the place of a marble.
func (l *Layout) At(m game.Marble) Place { return Place(l.at[m]) }

func (l *Layout) put(m game.Marble, p Place) { l.at[m] = byte(p) }

// Of lists the places of a seat's marbles.
func (l *Layout) Of(s Seat) [MarblesEach]Place {
	p := l.of(s)
	return [...]Place{Place(p[0]), Place(p[1]), Place(p[2]), Place(p[3]), Place(p[4])}
}

func (l *Layout) of(s Seat) *[MarblesEach]byte { return (*[MarblesEach]byte)(l.at[s.Marble(0):]) }

// occupant is the marble on a track hole.
func (l *Layout) occupant(p Place) (game.Marble, bool) {
	i := bytes.IndexByte(l.at[:], byte(p))
	return game.Marble(i), i >= 0
}

// count is how many of a seat's marbles are at places from first to last.
func (l *Layout) count(s Seat, first, last Place) int {
	n := 0
	for _, p := range l.of(s) {
		if Place(p)-first <= last-first {
			n++
		}
	}
	return n
}

func (l *Layout) allIn(s Seat) bool { return l.count(s, E1, E5) == MarblesEach }

func (l *Layout) noneOnTrack(s Seat) bool { return l.count(s, 0, E1-1) == 0 }

// sorted forgets which marble of a colour is which.
func (l *Layout) sorted() Layout {
	out := *l
	for s := range Seat(MaxSeats) {
		slices.Sort(out.of(s)[:])
	}
	return out
}

// Alike reports whether two layouts have the same holes filled by the same colours.
func (l *Layout) Alike(other *Layout) bool { return *l == *other || l.sorted() == other.sorted() }

// Format writes a layout as the marbles field of a position.
func (b Board) Format(l Layout) string {
	l = l.sorted()
	groups := make([]string, b.Seats())
	for s := range groups {
		var waiting, out []string
		for _, p := range l.of(Seat(s)) {
			if Place(p) == InStart {
				waiting = append(waiting, InStart.String())
			} else {
				out = append(out, Place(p).String())
			}
		}
		groups[s] = strings.Join(append(waiting, out...), ",")
	}
	return strings.Join(groups, "/")
}

func parseLayout(text string) (Board, Layout, error) {
	l := allInStart()
	b, err := NewBoard(strings.Count(text, "/") + 1)
	if err != nil {
		return b, l, fmt.Errorf("%w; give one group for each, with / between", err)
	}
	for s, group := range strings.Split(text, "/") {
		if n := strings.Count(group, ",") + 1; n != MarblesEach {
			return b, l, fmt.Errorf("seat %d needs %d marbles, not %d", s+1, MarblesEach, n)
		}
		for i, word := range strings.Split(group, ",") {
			if err := l.set(b, Seat(s).Marble(i), word); err != nil {
				return b, l, err
			}
		}
	}
	// Sorted, so that marbles are the same ones however a line lists them.
	return b, l.sorted(), nil
}

func (l *Layout) set(b Board, m game.Marble, word string) error {
	p, err := parsePlace(word)
	if err != nil {
		return err
	}
	_, taken := l.occupant(p)
	switch {
	case p.OnTrack() && int(p) >= b.TrackLength():
		return fmt.Errorf("there is no hole %v; this track runs from 0 to %d", p, b.TrackLength()-1)
	case p.OnTrack() && taken, p.InEnding() && l.count(Owner(m), p, p) > 0:
		return fmt.Errorf("two marbles share hole %v", p)
	}
	l.put(m, p)
	return nil
}
