package expert

import (
	"marbles/game/race"
)

const (
	// longestFinish is the most cards in a sequence that is searched for a win.
	longestFinish = 3
	// lastMarbles is the most marbles that one card can bring in.
	lastMarbles = 2
	// mostTried bounds the plays that are tried for a win in one turn. Only cards with many splits come near it.
	mostTried = 200_000
)

// SetsUpWin reports whether a card still in hand would win after a play, if no one else moved.
func (s *Search) SetsUpWin(v *race.View, p *race.Play) bool {
	return s.winsWithin(&v.Table, v.Hand, p, 2)
}

// winsWithin reports whether a play begins a sequence of so many cards, or fewer, that wins. Only
// sequences whose first card leaves at most lastMarbles outside the ending zones are followed.
func (s *Search) winsWithin(t *race.Table, hand race.Hand, p *race.Play, cards int) bool {
	left := Outside(t, &p.After)
	if left == 0 || cards == 1 || left > lastMarbles || s.tried > mostTried {
		return left == 0
	}
	next, plays := after(t, p), &s.finishes[cards-2]
	hand = hand.Without(hand.Slot(p.Rank))
	*plays = next.AppendChoices((*plays)[:0], hand)
	s.tried += len(*plays)
	for i := range *plays {
		if q := &(*plays)[i]; !q.IsDiscard() && s.winsWithin(&next, hand, q, cards-1) {
			return true
		}
	}
	return false
}

// Outside counts the marbles of the team to play that are not in their ending zones.
func Outside(t *race.Table, l *race.Layout) int {
	n := 0
	for seat := range race.Seat(t.Board.Seats()) {
		if !t.Teams.Together(seat, t.Turn) {
			continue
		}
		for _, p := range l.Of(seat) {
			if !p.InEnding() {
				n++
			}
		}
	}
	return n
}

// after is the table at the same seat's next turn, if no one else moves.
func after(t *race.Table, p *race.Play) race.Table {
	next := *t
	next.Marbles, next.Discards[t.Turn] = p.After, 0
	if p.IsDiscard() {
		next.Discards[t.Turn] = max(t.Discards[t.Turn], t.Discards[t.Turn]+1) // a full count stays full
	}
	return next
}

// unopposed reports whether no opponent of the seat to play has a marble on the track.
func unopposed(t *race.Table) bool {
	for seat := range race.Seat(t.Board.Seats()) {
		if !t.Teams.Together(seat, t.Turn) && t.Count(seat, race.Track) > 0 {
			return false
		}
	}
	return true
}

// quickestWins keeps the plays that begin the shortest winning sequence, if there is one to be relied on.
// With an opponent on the track, only a win at once is.
func (s *Search) quickestWins(v *race.View, plays []race.Play) []race.Play {
	if Outside(&v.Table, &v.Marbles) > 2*lastMarbles {
		return plays
	}
	longest := 1
	if unopposed(&v.Table) {
		longest = longestFinish
	}
	for cards := 1; cards <= longest; cards++ {
		kept := plays[:0]
		for i := range plays {
			if s.winsWithin(&v.Table, v.Hand, &plays[i], cards) {
				kept = append(kept, plays[i])
			}
		}
		if len(kept) > 0 {
			return kept
		}
	}
	return plays
}
