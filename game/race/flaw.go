package race

// Flaw is why no game can be played under some rules.
type Flaw uint8

// The flaws.
const (
	NothingReleases Flaw = iota + 1
	// NothingFillsLastHole leaves a fifth marble somewhere from which no run of cards brings it in.
	NothingFillsLastHole
	// NothingMovesOne leaves a marble one hole short of its place in the ending zone, for good.
	NothingMovesOne
	// TooFewCards leaves less than a card for each seat in the pile.
	TooFewCards
)

func (f Flaw) Error() string {
	return [...]string{
		0:                    "the rules are sound",
		NothingReleases:      "no game can be played under these rules: nothing releases a marble; give a card the power out",
		NothingFillsLastHole: "no game can be sure to end under these rules: the cards cannot bring a last marble into the last hole from every part of the track; let a card move 1",
		NothingMovesOne:      "no game can be sure to end under these rules: nothing can fill the last hole of an ending zone for a marble that stops one short; let a card move 1, or split",
		TooFewCards:          "there are too few cards: the deal must leave one in the pile for each player; use more decks, or deal fewer",
	}[f]
}

// check refuses rules under which a game cannot start, or can come to where it cannot end. It counts on no help from
// a partner or an opponent, nor on backing out of the ending zone, which nobody need ever do.
func (r *Rules) check(b Board) error {
	deck := r.Deck()
	part, _ := deck.LongestParts()
	switch {
	case !deck.Has(Releases) && r.Mercy == 0:
		return NothingReleases
	case r.Decks(b.Seats())*r.deckSize() < b.Seats()*(r.Dealt()+1):
		return TooFewCards
	case deck[MovesForward].Has(1):
		return nil // a marble can go anywhere, a hole at a time
	case !r.fillsLastHole(b, deck):
		return NothingFillsLastHole
	case part == 0:
		return NothingMovesOne
	}
	return nil
}

// fillsLastHole reports whether a marble whose fellows are all in, so that it can share no split, can follow
// them from any hole of the track.
func (r *Rules) fillsLastHole(b Board, deck Powers) bool {
	t := Table{Board: b, Rules: *r, Marbles: allInStart()}
	for i := 1; i < MarblesEach; i++ {
		t.Marbles.put(Seat(0).Marble(i), E1+Place(i))
	}
	getsIn, left := [InStart + 1]bool{E1: true}, b.TrackLength()
	for before := 0; left != before; {
		before = left
		for hole := range Place(b.TrackLength()) {
			t.Marbles.put(0, hole)
			for _, mv := range appendCounted(nil, 0, deck[MovesForward], deck[MovesBack], false) {
				if to, why := t.reach(&t.Marbles, mv); why == allowed && getsIn[to] && !getsIn[hole] {
					getsIn[hole], left = true, left-1
				}
			}
		}
	}
	return left == 0
}
