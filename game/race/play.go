package race

import "marbles/game"

// Play is a whole use of one card, or its discard. It is the unit that computer players think in;
// people build the same thing step by step.
type Play struct {
	// After is where it leaves the marbles.
	After Layout
	Rank  Rank
	moves [2]move
}

// IsDiscard reports whether the card is thrown away unplayed.
func (p *Play) IsDiscard() bool { return p.moves[0].kind == 0 }

// AppendDiscards appends the discard of each rank in a hand, whether or not one is allowed.
func (t *Table) AppendDiscards(plays []Play, hand Hand) []Play {
	done := uint16(1) // the rank of NoCard
	for _, card := range hand {
		if rank := card.Rank(); done&(1<<rank) == 0 {
			done |= 1 << rank
			plays = append(plays, Play{After: t.Marbles, Rank: rank})
		}
	}
	return plays
}

// AppendChoices appends all that the seat to play may do with a hand: its plays, then any discards.
func (t *Table) AppendChoices(plays []Play, hand Hand) []Play {
	plays, mayDiscard := t.appendPlays(plays, hand)
	if mayDiscard {
		return t.AppendDiscards(plays, hand)
	}
	return plays
}

// appendPlays appends every legal play of the seat to play with a hand, and reports whether it may
// discard instead. Plays of one rank lie together. Two may have the same result, as a split does in
// either order. It allocates only to grow plays.
func (t *Table) appendPlays(plays []Play, hand Hand) (_ []Play, mayDiscard bool) {
	var (
		marbles [MaxSeats * MarblesEach]game.Marble
		moves   [maxOpenings]move
		done    uint16
	)
	movers, first := t.movers(marbles[:0]), len(plays)
	// Most turns of the standard game find every marble in start and no card to release one.
	idle := len(movers) == 1 && t.Marbles.At(movers[0]) == InStart && !t.mercyDue()
	for _, card := range hand {
		rank := card.Rank()
		if card == NoCard || done&(1<<rank) != 0 {
			continue
		}
		done |= 1 << rank
		power := t.Rules.Power(rank)
		if idle && !power.Releases && rank != Joker {
			continue
		}
		for _, m := range movers {
			for _, mv := range t.openings(moves[:0], power, m) {
				plays = t.appendOpening(plays, rank, power, mv)
			}
		}
	}
	for i := first; i < len(plays); i++ {
		if t.compulsory(&plays[i]) {
			return plays, false
		}
	}
	return plays, true
}

// movers appends the marbles that the seat to play may move. One stands for all that share a start.
func (t *Table) movers(marbles []game.Marble) []game.Marble {
	for s := range Seat(t.Board.Seats()) {
		if !t.Teams.Together(s, t.Turn) || t.mayMove(&t.Marbles, s) != allowed {
			continue
		}
		waiting := false
		for i, p := range t.Marbles.of(s) {
			if Place(p) != InStart || !waiting {
				marbles = append(marbles, s.Marble(i))
			}
			waiting = waiting || Place(p) == InStart
		}
	}
	return marbles
}

// appendOpening appends the plays that begin with a move.
func (t *Table) appendOpening(plays []Play, rank Rank, power Power, first move) []Play {
	after := t.Marbles
	if t.make(&after, power, &first, nil) != allowed {
		return plays
	}
	rest := power.rest(first)
	if rest == 0 {
		return append(plays, Play{After: after, Rank: rank, moves: [2]move{first}})
	}
	for s := range Seat(t.Board.Seats()) {
		if !t.Teams.Together(s, t.Turn) {
			continue
		}
		for i := range MarblesEach {
			if t.mayFollow(&after, first.marble, s.Marble(i)) != allowed {
				continue
			}
			plays = append(plays, Play{After: after, Rank: rank, moves: [2]move{first, counted(s.Marble(i), rest)}})
			if p := &plays[len(plays)-1]; t.make(&p.After, power, &p.moves[1], nil) != allowed {
				plays = plays[:len(plays)-1]
			}
		}
	}
	return plays
}

// compulsory reports whether having this play forbids a discard.
func (t *Table) compulsory(p *Play) bool {
	first, second := p.moves[0], p.moves[1]
	if p.Rank == Joker || first.kind == MercyRelease || first.kind == Backward && t.Marbles.At(first.marble).InEnding() {
		return false
	}
	helps := Owner(first.marble) != t.Turn || second.kind != 0 && Owner(second.marble) != t.Turn
	return !helps || t.Marbles.allIn(t.Turn)
}

// Distinct keeps the first of the plays that have the same rank and leave the same holes filled.
func Distinct(plays []Play) []Play {
	seen := map[Play]bool{}
	var kept []Play
	for _, p := range plays {
		if key := (Play{After: p.After.sorted(), Rank: p.Rank}); !seen[key] {
			seen[key] = true
			kept = append(kept, p)
		}
	}
	return kept
}
