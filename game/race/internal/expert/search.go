// Package expert chooses the expert's plays. It narrows a turn's plays to those that hold nothing back
// and keep a win that is in hand, and then searches the best few against every card it might draw.
package expert

import (
	"context"
	"slices"

	"marbles/game/race"
	"marbles/game/race/internal/eval"
)

// The search's budget.
const (
	// breadth is the most plays that are searched, and margin how far they may be behind the best.
	breadth, margin = 4, eval.Certain * 3 / 100
	// sequels is how many plays of the cards in hand are tried again with each card that might be drawn.
	sequels = 4
	// trust is the search's weight, in tenths, beside a play's value at first sight.
	trust = 8
	// Where cards have a vast number of plays, only so many of this turn's are weighed, and of each card's in the next.
	mostNow, mostNext = 4000, 500
	// mostListed is the number of plays after which no more candidates are searched.
	mostListed = 20_000
)

// Search makes one choice at a time. It keeps scratch space, so it belongs to one goroutine.
type Search struct {
	now, next eval.Evaluator
	nextView  race.View

	candidates, sequels []candidate
	held, drawn         []race.Play
	finishes            [longestFinish - 1][]race.Play
	// tried and listed count this turn's plays, against the budgets.
	tried, listed int
}

type candidate struct {
	play  *race.Play
	value int
}

// Narrow keeps, in place, the plays of a turn that the expert will consider. There is at least one.
func (s *Search) Narrow(v *race.View, plays []race.Play) []race.Play {
	s.tried = 0
	return s.quickestWins(v, s.withoutHoldingBack(v, plays))
}

// Glance is the best of some plays of a full hand by the network alone.
func (s *Search) Glance(net *eval.Net, v *race.View, plays []race.Play) *race.Play {
	s.now.Net = net
	s.now.Begin(v)
	best, _ := s.now.Best(thinned(plays, mostNow))
	return best
}

// Best is the best of some plays of a full hand, each followed by the best play of the next turn.
// Once ctx is done it returns the best so far.
func (s *Search) Best(ctx context.Context, net *eval.Net, v *race.View, plays []race.Play) *race.Play {
	s.begin(net, v)
	s.listed = len(plays)
	s.candidates = shortlist(s.candidates[:0], &s.now, thinned(plays, mostNow), breadth)
	best, least := s.candidates[0], s.candidates[0].value-margin
	candidates := slices.DeleteFunc(s.candidates, func(c candidate) bool { return c.value < least })
	for i, c := range candidates {
		if len(candidates) == 1 || s.listed > mostListed || ctx.Err() != nil {
			break
		}
		if c.value = s.searched(v, c); i == 0 || c.value > best.value {
			best = c
		}
	}
	return best.play
}

// searched is a candidate's value with its next turn, in tenths.
func (s *Search) searched(v *race.View, c candidate) int {
	// The next turn is weighed as if no one else had moved, so the risk of capture is added to it.
	next := s.nextTurn(v, c.play) + c.value - s.now.SafeValue(c.play)
	return trust*next + (10-trust)*c.value
}

// Weigh is the value that Best would give a play.
func (s *Search) Weigh(net *eval.Net, v *race.View, p *race.Play) int {
	s.begin(net, v)
	return s.searched(v, candidate{p, s.now.Value(p)}) / 10
}

func (s *Search) begin(net *eval.Net, v *race.View) {
	s.now.Net, s.next.Net, s.next.Later = net, net, true
	s.now.Begin(v)
}

// thinned keeps, in place, no more than so many plays: the last, and others at even steps.
func thinned(plays []race.Play, most int) []race.Play {
	if len(plays) <= most {
		return plays
	}
	for i := range most {
		plays[i] = plays[(i+1)*len(plays)/most-1]
	}
	return plays[:most]
}

// shortlist appends the n best plays to an empty list, best first. Plays of equal value are nearly
// always one result reached in two ways, so only the first is kept.
func shortlist(list []candidate, e *eval.Evaluator, plays []race.Play, n int) []candidate {
	for i := range plays {
		c := candidate{&plays[i], e.Value(&plays[i])}
		at, twin := slices.BinarySearchFunc(list, c, func(a, b candidate) int { return b.value - a.value })
		if !twin && at < n {
			list = slices.Insert(list[:min(len(list), n-1)], at, c)
		}
	}
	return list
}

// nextTurn is the value of the seat's best play after p, averaged over the card that it draws.
func (s *Search) nextTurn(v *race.View, p *race.Play) int {
	next := &s.nextView
	next.Table, next.Seat, next.Hand = after(&v.Table, p), v.Seat, v.Hand.Without(v.Hand.Slot(p.Rank))
	kept := next.Hand
	s.held = next.AppendChoices(s.held[:0], kept)
	// Discards come last, and are still allowed after the draw only if the new card need not be played.
	firstDiscard := len(s.held)
	for firstDiscard > 0 && s.held[firstDiscard-1].IsDiscard() {
		firstDiscard--
	}
	s.next.Begin(next)
	left, slot := unseen(v), kept.Len()
	// The commonest card stands in for the draw.
	next.Hand[slot] = race.Rank(slices.Index(left[:], slices.Max(left[:]))).Card()
	s.listed += len(s.held)
	s.sequels = shortlist(s.sequels[:0], &s.next, thinned(s.held[:firstDiscard], mostNext), sequels)
	discards := s.held[firstDiscard:]

	sum, cards := 0, 0
	for rank, copies := range left {
		if copies == 0 {
			continue
		}
		next.Hand[slot] = race.Rank(rank).Card()
		s.drawn = next.AppendChoices(s.drawn[:0], race.Hand{next.Hand[slot]})
		if last := len(s.drawn) - 1; s.drawn[last].IsDiscard() && len(discards) == 0 {
			s.drawn = s.drawn[:last]
		} else if s.drawn[last].IsDiscard() {
			s.drawn = append(s.drawn, discards...)
		}
		for _, c := range s.sequels {
			s.drawn = append(s.drawn, *c.play)
		}
		s.listed += len(s.drawn)
		_, value := s.next.Best(thinned(s.drawn, mostNext))
		sum, cards = sum+copies*value, cards+copies
	}
	return sum / cards
}

// unseen counts the cards of each rank that are neither in the seat's hand nor on the discard pile.
// Ranks that do the same are counted with the lowest of them.
func unseen(v *race.View) (copies [race.Joker + 1]int) {
	for rank := race.Ace; rank <= race.Joker; rank++ {
		n := v.Rules.Copies(rank) * v.Decks()
		for _, c := range v.Hand {
			if c.Rank() == rank {
				n--
			}
		}
		like, powers := race.Ace, v.Rules.Powers(rank)
		for v.Rules.Powers(like) != powers {
			like++
		}
		copies[like] += max(n-int(v.Seen[rank]), 0)
	}
	return copies
}
