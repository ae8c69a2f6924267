package bot

import (
	"math"

	"marbles/game/race"
	"marbles/game/race/internal/eval"
)

// normal takes the play that leaves its team the least work, by heuristics, beside the opponents'.
func (p *Player) normal(v *race.View) *race.Play {
	var (
		threats eval.Threats
		hand    eval.Hand
		best    *race.Play
	)
	p.deck.Read(&v.Rules)
	threats.Read(&v.Table, &p.deck, &v.Marbles)
	least := math.MaxInt
	for i := range p.plays {
		play := &p.plays[i]
		if i == 0 || play.Rank != p.plays[i-1].Rank {
			hand.ReadWithout(v, play.Rank)
		}
		if cost := normalCost(v, &play.After, &p.deck, &hand, &threats); cost < least {
			best, least = play, cost
		}
	}
	return best
}

func normalCost(v *race.View, l *race.Layout, deck *eval.Deck, hand *eval.Hand, threats *eval.Threats) int {
	var (
		m                     eval.Marbles
		ours, theirs, members int
	)
	track, won := v.Board.TrackLength(), true
	for s := range race.Seat(v.Board.Seats()) {
		m.Read(v.Board, l, s)
		if v.Teams.Together(s, v.Turn) {
			ours, members, won = ours+m.WorkWith(track, deck, hand, threats), members+1, won && m.Ending == eval.AllIn
		} else {
			theirs += m.Work(track, deck)
		}
	}
	if won {
		return math.MinInt
	}
	return ours*(v.Board.Seats()-members) - theirs*members
}
