package expert

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"marbles/game/race"
	"marbles/game/race/internal/eval"
)

func viewOf(t *testing.T, line string) *race.View {
	p, err := race.ParsePosition(line)
	require.NoError(t, err)
	v := p.View()
	return &v
}

func TestUnseenCardsAreThoseInNeitherTheHandNorTheDiscards(t *testing.T) {
	v := viewOf(t, "marbles=S,S,S,S,S/S,S,S,S,S turn=1 hand=A,A,K,JK,8,10")
	v.Seen[race.Ace], v.Seen[race.Queen] = 6, 1
	assert.Equal(t, [...]int{0, 0, 8, 8, 8, 8, 8, 8, 7, 8, 29, 0, 0, 0, 3}, unseen(v))
	v.Rules, _ = race.ParseRules("release=faces")
	assert.Equal(t, [...]int{0, 0, 8, 8, 8, 8, 8, 8, 7, 8, 7, 22, 0, 0, 3}, unseen(v))
	v.Rules, _ = race.ParseRules("release=faces faces=rising")
	assert.Equal(t, [...]int{0, 0, 8, 8, 8, 8, 8, 8, 7, 8, 7, 8, 7, 7, 3}, unseen(v))
	v.Rules, _ = race.ParseRules("card.JK=2 card.K=-8 decks=3 deckjokers=4")
	assert.Equal(t, [...]int{0, 4, 23, 12, 12, 12, 12, 12, 22, 12, 34, 0, 0, 0, 0}, unseen(v))
}

// These hands have too few plays for the shortlist of sequels to leave any out.
func TestTheNextTurnIsTheBestChoiceWithEachCardDrawn(t *testing.T) {
	for _, line := range []string{
		"marbles=S,S,S,S,20/S,S,S,S,30 turn=1 hand=3,3,5,5,9,K",
		"marbles=S,S,S,S,S/S,S,S,S,30 turn=1 hand=2,3,8,JK,9,K",
		"marbles=S,S,S,S,20/S,S,S,S,30 turn=1 hand=3,3,4,K draw=after deal=4 card.4=-4",
		"marbles=S,S,S,S,S/S,S,S,S,30/S,S,S,S,36/S,S,S,S,S turn=1 hand=8,K,K,9,9,4 teams=ABAB",
	} {
		v := viewOf(t, line)
		net := eval.Tuned(v.Teams)
		s := Search{next: eval.Evaluator{Net: net, Later: true}}
		for _, p := range v.AppendChoices(nil, v.Hand) {
			sum, cards := 0, 0
			for rank, copies := range unseen(v) {
				next := race.View{Table: after(&v.Table, &p), Hand: v.Hand.Without(v.Hand.Slot(p.Rank))}
				next.Hand[next.Hand.Len()] = race.Rank(rank).Card()
				plain := eval.Evaluator{Net: net, Later: true}
				plain.Begin(&next)
				_, value := plain.Best(next.AppendChoices(nil, next.Hand))
				sum, cards = sum+copies*value, cards+copies
			}
			assert.Equal(t, sum/cards, s.nextTurn(v, &p), "%v in %s", p.Rank, line)
		}
	}
}
