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

// GoesBack reports whether it moves a marble backward.
func (p *Play) GoesBack() bool { return p.before.count < 0 || p.last.count < 0 }

// IsSplit reports whether two marbles share the card.
func (p *Play) IsSplit() bool { return p.last.kind == shared }

// WithoutDullSplits keeps, in place, only one in so many of the splits that neither land on a marble nor end in an
// ending zone. Those are most of a hand's plays, and differ little. Each card's first split stays.
func (t *Table) WithoutDullSplits(plays []Play, oneIn int) []Play {
	dull := func(mv move) bool {
		_, taken := t.Marbles.occupant(mv.to)
		return mv.to.OnTrack() && !taken
	}
	kept, passed := plays[:0], 0
	for i := range plays {
		p := &plays[i]
		if last := len(kept) - 1; p.IsSplit() && last >= 0 && kept[last].IsSplit() && kept[last].Rank == p.Rank {
			// Nearly every split is listed in both orders.
			if p.before.marble > p.last.marble {
				continue
			}
			if dull(p.before) && dull(p.last) {
				if passed++; passed%oneIn != 0 {
					continue
				}
			}
		}
		kept = append(kept, *p)
	}
	return kept
}

// AppendDiscards appends the discard of each rank in a hand, whether or not one is allowed.
func (t *Table) AppendDiscards(plays []Play, hand Hand) []Play {
	for ranks := hand.ranks(); ranks != 0; ranks &= ranks - 1 {
		plays = append(plays, Play{})
		p := &plays[len(plays)-1]
		p.After, p.Rank = t.Marbles, Rank(bits.TrailingZeros16(ranks))
	}
	return plays
}

// plenty is the number of a card's plays beyond which a search passes over the splits that move a teammate's marble.
// Only cards with many ways to split, in a large team, have so many.
const plenty = 1200

// AppendChoices appends what a computer chooses from with a hand: its plays, up to plenty, then any discards.
func (t *Table) AppendChoices(plays []Play, hand Hand) []Play {
	plays, mayDiscard := t.appendPlays(plays, hand, plenty)
	if mayDiscard {
		return t.AppendDiscards(plays, hand)
	}
	return plays
}

// appendPlays appends the legal plays of the seat to play with a hand, and reports whether it may discard instead.
// Once a card has enough, at least 1, its splits are tried only with the seat's own marbles, which is all that it takes
// to tell. Plays of one rank lie together. Two may have the same result, as a split does in either order.
func (t *Table) appendPlays(plays []Play, hand Hand, enough int) (_ []Play, mayDiscard bool) {
	team, mercy, first := t.movers(), t.mercyDue(), len(plays)
	for ranks := hand.ranks(); ranks != 0; ranks &= ranks - 1 {
		rank := Rank(bits.TrailingZeros16(ranks))
		p := t.Rules.powers(rank)
		if team.free == 0 && !mercy && p[Releases]|p[MovesBack]|p[Jumps] == 0 {
			continue // as on most turns of the standard game
		}
		for n := range p[MovesForward].All() {
			for marbles := team.free & team.allowed; marbles != 0; marbles = marbles.rest() {
				plays = t.appendLast(plays, &t.Marbles, rank, move{}, move{marble: marbles.first(), kind: Forward, count: int8(n)})
			}
		}
		for n := range p[MovesBack].All() {
			for marbles := (team.free | team.packed) & team.allowed; marbles != 0; marbles = marbles.rest() {
				plays = t.appendLast(plays, &t.Marbles, rank, move{}, move{marble: marbles.first(), kind: Backward, count: int8(-n)})
			}
		}
		if team.free.several() && p.Shared() != 0 {
			plays = t.appendSplits(plays, rank, team, enough)
		}
		if mercy || p[Releases]|p[Swaps]|p[Jumps] != 0 {
			plays = t.appendUncounted(plays, rank, (team.free|team.waiting)&team.allowed)
		}
	}
	for i := first; i < len(plays); i++ {
		if t.compulsory(&plays[i]) {
			return plays, false
		}
	}
	return plays, true
}

func (t *Table) appendUncounted(plays []Play, rank Rank, marbles marbleSet) []Play {
	var moves [MaxSeats * MarblesEach]move
	for ; marbles != 0; marbles = marbles.rest() {
		for _, mv := range t.uncounted(moves[:0], t.Rules.powers(rank), marbles.first()) {
			plays = t.appendLast(plays, &t.Marbles, rank, move{}, mv)
		}
	}
	return plays
}

func (t *Table) appendSplits(plays []Play, rank Rank, team movers, enough int) []Play {
	p, begin := t.Rules.powers(rank), len(plays)
	forward, back := p.LongestParts()
	for marbles := team.free & team.allowed; marbles != 0; marbles = marbles.rest() {
		m, followers := marbles.first(), team.free
		if len(plays)-begin >= enough {
			if followers &= marblesOf(t.Turn); Owner(m) != t.Turn {
				continue
			}
		}
		for n := -back; n <= forward; n++ {
			if n != 0 {
				plays = t.appendRests(plays, rank, p, move{marble: m, kind: shared, count: int8(n)}, followers)
			}
		}
	}
	return plays
}

// appendRests appends the plays that begin with a part of a split, and whose rest goes to one of the followers.
func (t *Table) appendRests(plays []Play, rank Rank, p *Powers, first move, followers marbleSet) []Play {
	var why Refusal
	if first.to, why = t.reach(&t.Marbles, first); why != allowed {
		return plays
	}
	between := t.Marbles
	if t.land(&between, first, nil) != allowed {
		return plays
	}
	forward, back := p.rests(int(first.count))
	for followers &^= 1 << first.marble; followers != 0; followers = followers.rest() {
		m := followers.first()
		if t.mayFollow(&between, first.marble, m) != allowed {
			continue
		}
		for n := range forward.All() {
			plays = t.appendLast(plays, &between, rank, first, move{marble: m, kind: shared, count: int8(n)})
		}
		for n := range back.All() {
			plays = t.appendLast(plays, &between, rank, first, move{marble: m, kind: shared, count: int8(-n)})
		}
	}
	return plays
}

// appendLast appends a play if its last move can be made on l, where any move before it has been.
func (t *Table) appendLast(plays []Play, l *Layout, rank Rank, before, last move) []Play {
	var why Refusal
	if last.to, why = t.reach(l, last); why != allowed {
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
	case p.last.kind == MercyRelease, p.last.kind == Swap, p.last.kind == Jump && !t.Rules.MustJump,
		p.last.kind == Backward && t.Marbles.At(p.last.marble).InEnding():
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
