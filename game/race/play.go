package race

import (
	"math/bits"
	"slices"
)

// Play is a whole use of one card, or its discard. It is the unit that computer players think in;
// people build the same thing step by step.
type Play struct {
	// After is where it leaves the marbles.
	After Layout
	Rank  Rank
	// before is the first part of a split, and last the only move of any other play.
	before, last move
}

// IsDiscard reports whether the card is thrown away unplayed.
func (p *Play) IsDiscard() bool { return p.last.kind == 0 }

// AppendDiscards appends the discard of each rank in a hand, whether or not one is allowed.
func (t *Table) AppendDiscards(plays []Play, hand Hand) []Play {
	for ranks := hand.ranks(); ranks != 0; ranks &= ranks - 1 {
		plays = append(plays, Play{})
		p := &plays[len(plays)-1]
		p.After, p.Rank = t.Marbles, Rank(bits.TrailingZeros16(ranks))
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
	team, powers, mercy := t.movers(), t.Rules.powers(), t.mercyDue()
	first, ranks := len(plays), hand.ranks()
	if team.free == 0 && !mercy {
		ranks &= powers.notOnlyForward // as on most turns of the standard game
	}
	var moves [maxOpenings]move
	for ; ranks != 0; ranks &= ranks - 1 {
		rank := Rank(bits.TrailingZeros16(ranks))
		power, marbles := powers.of[rank], team.free
		if power.Split.may() && !team.free.several() {
			power.Split = NoSplit
		}
		switch {
		case mercy || powers.notOnlyForward>>rank&1 != 0:
			marbles |= team.packed | team.waiting
		case power.Split == NoSplit:
			for marbles &= team.allowed; marbles != 0; marbles = marbles.rest() {
				plays = t.appendLast(plays, &t.Marbles, rank, power, move{}, counted(marbles.first(), power.Count))
			}
		case !team.free.several():
			continue
		}
		for marbles &= team.allowed; marbles != 0; marbles = marbles.rest() {
			for _, mv := range t.openings(moves[:0], power, marbles.first()) {
				plays = t.appendPlaysFrom(plays, rank, power, mv, team.free)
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

// appendPlaysFrom appends the plays that begin with a move. The rest of a split is offered to followers.
func (t *Table) appendPlaysFrom(plays []Play, rank Rank, power Power, first move, followers marbleSet) []Play {
	rest := power.rest(first)
	if rest == 0 {
		return t.appendLast(plays, &t.Marbles, rank, power, move{}, first)
	}
	var why Refusal
	if first.to, why = t.reach(&t.Marbles, power, first); why != allowed {
		return plays
	}
	between := t.Marbles
	if t.land(&between, first, nil) != allowed {
		return plays
	}
	for followers &^= 1 << first.marble; followers != 0; followers = followers.rest() {
		if m := followers.first(); t.mayFollow(&between, first.marble, m) == allowed {
			plays = t.appendLast(plays, &between, rank, power, first, counted(m, rest))
		}
	}
	return plays
}

// appendLast appends a play if its last move can be made on l, where any move before it has been.
func (t *Table) appendLast(plays []Play, l *Layout, rank Rank, power Power, before, last move) []Play {
	var why Refusal
	if last.to, why = t.reach(l, power, last); why != allowed {
		return plays
	}
	n := len(plays)
	plays = slices.Grow(plays, 1)[:n+1]
	p := &plays[n] // filled in place, since this is the hottest spot of a search
	p.After, p.Rank, p.before, p.last = *l, rank, before, last
	if t.land(&p.After, last, nil) != allowed {
		return plays[:n]
	}
	return plays
}

// compulsory reports whether having this play forbids a discard.
func (t *Table) compulsory(p *Play) bool {
	switch {
	case p.last.kind == MercyRelease, p.last.kind == Swap, p.Rank == Joker && !t.Rules.JokersPlay,
		p.Rank == 8 && t.Marbles.At(p.last.marble).InEnding():
		return false
	}
	helps := Owner(p.last.marble) != t.Turn || p.before.kind != 0 && Owner(p.before.marble) != t.Turn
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
