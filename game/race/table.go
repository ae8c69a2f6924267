package race

import (
	"cmp"
	"slices"

	"marbles/game"
)

// Result says whether a game has ended, and how.
type Result uint8

// The results.
const (
	Unfinished Result = iota
	// Won games end with a player's or a team's marbles all in.
	Won
	// FinishedEarly games were stopped, and are ranked by distance left.
	FinishedEarly
)

// Table is everything about a game that all players can see.
type Table struct {
	Board Board
	Teams Teams
	// Rules are those in force, in which the table may have switched Mercy on or off.
	Rules   Rules
	Marbles Layout
	// Discards is each seat's current run of discards, up to 255.
	Discards [MaxSeats]uint8
	// Top is the last card played or discarded, or NoCard while the discard pile is empty.
	Top    Card
	Result Result
	// Turn is the seat to play or, once the game is won, the seat that played last.
	Turn Seat
	// Played counts the cards played or discarded so far.
	Played int
	// DrawPile and DiscardPile count cards.
	DrawPile, DiscardPile int
	// lastMercy is the mercy rule as it was when the table switched it off.
	lastMercy int8
}

// Decks is the number that the table plays with.
func (t *Table) Decks() int { return t.Rules.Decks(t.Board.Seats()) }

// MercyAfter is the run of discards that earns mercy, or that would once it is switched on.
func (t *Table) MercyAfter() int { return int(cmp.Or(t.Rules.Mercy, t.lastMercy, usualMercy)) }

// Spots says where each marble lies.
func (t Table) Spots() []game.Spot {
	spots := make([]game.Spot, t.Board.Marbles())
	for m := range game.Marble(len(spots)) {
		spots[m] = t.Board.spot(m, t.Marbles.At(m))
	}
	return spots
}

// Count is how many of a seat's marbles are in a zone.
func (t Table) Count(s Seat, z Zone) int {
	first := [...]Place{Track: 0, Start: InStart, Ending: E1}
	last := [...]Place{Track: E1 - 1, Start: InStart, Ending: E5}
	return t.Marbles.count(s, first[z], last[z])
}

// DistanceLeft adds up Board.Distance over a seat's marbles, less what five finished ones still
// count, so that it falls to 0.
func (t Table) DistanceLeft(s Seat) int {
	left := -MarblesEach * (MarblesEach - 1) / 2
	for _, p := range t.Marbles.of(s) {
		left += t.Board.Distance(s, Place(p))
	}
	return left
}

// teamIsIn reports whether every marble of a seat's team is in its ending zone.
func (t *Table) teamIsIn(s Seat) bool {
	if !t.Marbles.allIn(s) {
		return false
	}
	for other := range Seat(t.Board.Seats()) {
		if t.Teams.Together(s, other) && !t.Marbles.allIn(other) {
			return false
		}
	}
	return true
}

// Standing is how one team, or one lone player, is placed.
type Standing struct {
	// Place counts from 1. Teams that tie share one.
	Place int
	Seats []Seat
	// DistanceLeft is the sum over Seats.
	DistanceLeft int
}

// Each is the distance left for each member, by which teams are ranked.
func (s Standing) Each() float64 { return float64(s.DistanceLeft) / float64(len(s.Seats)) }

// Standings ranks the teams by distance left for each member, so that their size does not count.
func (t Table) Standings() []Standing {
	var all []Standing
	for _, seats := range t.Teams.Groups(t.Board.Seats()) {
		st := Standing{Seats: seats}
		for _, s := range seats {
			st.DistanceLeft += t.DistanceLeft(s)
		}
		all = append(all, st)
	}
	compare := func(a, b Standing) int {
		return cmp.Compare(a.DistanceLeft*len(b.Seats), b.DistanceLeft*len(a.Seats))
	}
	slices.SortStableFunc(all, compare)
	for i := range all {
		all[i].Place = i + 1
		if i > 0 && compare(all[i-1], all[i]) == 0 {
			all[i].Place = all[i-1].Place
		}
	}
	return all
}

// asDealt reports whether no marble has got anywhere.
func (t Table) asDealt() bool {
	dealt := Setup{Seats: t.Board.Seats(), Rules: t.Rules}.Table()
	for s := range Seat(t.Board.Seats()) {
		if t.DistanceLeft(s) != dealt.DistanceLeft(s) {
			return false
		}
	}
	return true
}

// Winners lists the seats in first place, once the game has ended. One that was finished before any
// marble had moved has none.
func (t Table) Winners() []Seat {
	if t.Result == Unfinished || t.Result == FinishedEarly && t.asDealt() {
		return nil
	}
	var seats []Seat
	for _, st := range t.Standings() {
		if st.Place == 1 {
			seats = append(seats, st.Seats...)
		}
	}
	slices.Sort(seats)
	return seats
}

// MercyOffer names the offer of the mercy rule in game.Decline.
const MercyOffer = "mercy"

// offerMercyAfter is the run of discards at which the table is asked about the mercy rule.
const offerMercyAfter = 5

// NeedsMercy reports whether a seat has been stuck in start long enough for the table to be offered the
// mercy rule. Whether it has been declined is in the game's record.
func (t Table) NeedsMercy(s Seat) bool {
	return t.Rules.Mercy == 0 && t.Result == Unfinished && t.Discards[s] >= offerMercyAfter && t.Stranded(s)
}

// Stranded reports whether a seat has marbles in start, and none on the track.
func (t Table) Stranded(s Seat) bool { return t.Marbles.noneOnTrack(s) && t.Count(s, Start) > 0 }
