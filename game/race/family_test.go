package race

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func handSizes(s State) (sizes []int) {
	for _, h := range s.hands[:s.table.Board.Seats()] {
		sizes = append(sizes, h.Len())
	}
	return sizes
}

func TestTheDealFollowsTheRules(t *testing.T) {
	for rules, want := range map[string]struct {
		hands []int
		pile  int
	}{
		"":                     {[]int{6, 5}, 97},
		"deal=3 decks=1":       {[]int{4, 3}, 47},
		"draw=after":           {[]int{5, 5}, 98},
		"draw=after deal=6":    {[]int{6, 6}, 96},
		"decks=8 deckjokers=4": {[]int{6, 5}, 437},
		"deckjokers=0":         {[]int{6, 5}, 93},
	} {
		s := deal(t, "seats=2 first=1 "+rules, 1)
		assert.Equal(t, []any{want.hands, want.pile}, []any{handSizes(s), s.table.DrawPile}, rules)
	}
	table := deal(t, "seats=2 in=3 headstart=yes", 1).table
	assert.Equal(t, "S,8,E3,E4,E5/S,44,E3,E4,E5", table.Board.Format(table.Marbles))
}

func TestWhoeverDrawsAfterPlayingGetsTheCardWithTheEndOfTheTurn(t *testing.T) {
	drawn := func(s State, seat Seat) (cards []Card) {
		for _, c := range s.View(seat).Choices(nil).Cards {
			if c.Drawn {
				cards = append(cards, c.Card)
			}
		}
		return cards
	}
	s := session(t, "seats=2 first=1 draw=after deal=4")
	start := s.State()
	assert.Empty(t, drawn(start, 0))
	playFirstChoice(t, s)
	next := s.State()
	assert.Equal(t, []int{4, 4}, handSizes(next))
	assert.Equal(t, []Card{start.pile[start.table.DrawPile-1]}, drawn(next, 0))
	assert.Equal(t, start.hands[1], next.hands[1])
	assert.Empty(t, drawn(next, 1))
	playFirstChoice(t, s)
	assert.Equal(t, drawn(next, 0), drawn(s.State(), 0), "it is new until its owner has played again")
}

func TestMercyComesBackOnAsItWasAndStaysOnWhereNothingElseReleases(t *testing.T) {
	s := session(t, "seats=2 mercy=5", "mercy-off", "mercy")
	assert.Equal(t, []int8{0, 5}, []int8{s.After(1).table.Rules.Mercy, s.After(2).table.Rules.Mercy})
	_, err := deal(t, "seats=2 mercy=1 card.A=1", 1).Apply(SwitchOffMercy())
	assert.Equal(t, MercyIsNeeded, err)
}

func TestAMoveThatFitsSeveralPowersLeavesThemAllOpen(t *testing.T) {
	const line = "marbles=S,S,S,20,40/S,S,S,S,S turn=1 hand=3 card.3=3,split5,both7"
	c := at(t, line).mover().Choices(steps("3C 1a-23"))
	assert.Equal(t, MoveRestOrEnd, c.Next)
	assert.Equal(t, []int{-4, 2}, c.Made[0].Rests)
	assert.Len(t, c.Ways, 2)
	for _, turn := range []string{"3C 1a-23", "3C 1a-23 1b-42", "3C 1a-23 1b-36"} {
		assert.Equal(t, turn, session(t, line, turn).Turns()[0].String())
	}
	c = at(t, line).mover().Choices(steps("3C 1a-25"))
	assert.Equal(t, []any{MoveRest, []int{-2}, SplitUnfinished}, []any{c.Next, c.Made[0].Rests, c.WhyNotEnd()})
}

func TestGoingBackwardWithinTheEndingZoneIsOptionalAndWarnedOf(t *testing.T) {
	v := at(t, "marbles=S,S,S,S,E4/S,S,S,S,S turn=1 hand=2 card.2=-2").mover()
	c := v.Choices(nil)
	require.Len(t, c.Ways, 1)
	assert.Equal(t, v.Board.Ending(0, 1), c.Ways[0].To)
	assert.Equal(t, []Consequence{{Outcome: LosesGround, Own: true, Holes: 2}}, c.Ways[0].Consequences)
	assert.True(t, c.MayDiscard)
}

func TestAComputerIsOfferedOnlyPlentyOfAVastNumberOfSplitsButAllOfItsOwn(t *testing.T) {
	v := at(t, "marbles=S,S,S,100,120/10,12,14,16,18/30,32,34,36,38/50,52,54,56,58/80,82,84,86,88/S,S,S,S,S/S,S,S,S,S turn=1 teams=AAAAABB "+
		"hand=9 card.9=both13,both12,split13,split-13").mover()
	v.Turn, v.Seat = 4, 4
	own := func(plays []Play) (n int) {
		for _, p := range plays {
			n += bit(Owner(p.before.marble) == 4 && Owner(p.last.marble) == 4)
		}
		return n
	}
	some, all := v.AppendChoices(nil, v.Hand), everyPlay(v)
	assert.Less(t, len(some), len(all)/3)
	assert.Equal(t, own(all), own(some))
	assert.False(t, some[len(some)-1].IsDiscard())
	assert.Len(t, v.Plays(), len(Distinct(all)))
}
