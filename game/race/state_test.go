package race

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"marbles/game"
)

func deal(t *testing.T, line string, seed uint64) State {
	setup, err := ParseSetup(line)
	require.NoError(t, err)
	s, err := NewState(setup, seed)
	require.NoError(t, err)
	return s
}

// session plays turns from a set-up, through its record.
func session(t *testing.T, line string, turns ...string) *Session {
	setup, err := ParseSetup(line)
	require.NoError(t, err)
	record := NewRecord(setup, 7, nil, time.Time{})
	record.Turns = turns
	s, err := Replay(record)
	require.NoError(t, err)
	return s
}

func playFirstChoice(t *testing.T, s *Session) {
	v := s.State().mover()
	for _, step := range v.Steps(v.AppendChoices(nil, v.Hand)[0]) {
		_, err := s.Stage(step)
		require.NoError(t, err)
	}
	require.NoError(t, s.Commit())
}

// Saved games hold only a seed, so these cards must never change.
func TestTheDealTheTossAndTheReshuffleArePinned(t *testing.T) {
	s := deal(t, "seats=3", 2026)
	assert.Equal(t, "2 [6S 10D KD 5D 7H] [QC 2D 3S JC 8S] [10C 6D QH KH 6C 3D]", fmt.Sprintf("%v %v %v %v", s.table.Turn, s.hands[0].Cards(), s.hands[1].Cards(), s.hands[2].Cards()))
	s.shuffle()
	assert.Equal(t, "[8S 4C AC JH 4D AD]", fmt.Sprintf("%v", s.pile[:6]))
	rounds, _ := Setup{Seats: 2, First: ByDice}.Toss(2026)
	assert.Equal(t, "[5 6] [1 3]", fmt.Sprint(rounds[0][0].Dice, rounds[0][1].Dice))
	s = deal(t, "marbles=S,S,S,S,8/S,S,S,S,S turn=2 hand=7,7,JK", 2026)
	assert.Equal(t, "[6S 10D KD 5H 7H] [7C 7S JK]", fmt.Sprintf("%v %v", s.hands[0].Cards(), s.hands[1].Cards()))
}

func TestTheHighestThrowGoesFirstAndTiesGoAgain(t *testing.T) {
	order := []Rank{2, 3, 4, 5, 6, 7, 8, 9, 10, Jack, Queen, King, Ace, Joker}
	worth := func(th Throw) int { return slices.Index(order, th.Card.Rank()) + th.Dice[0] + th.Dice[1] }
	for _, first := range []First{ByHighCard, ByDice} {
		ties, winners := 0, map[Seat]bool{}
		for seed := range uint64(100) {
			setup := Setup{Seats: 5, First: first}
			rounds, winner := setup.Toss(seed)
			left := []Seat{0, 1, 2, 3, 4}
			for _, round := range rounds {
				require.Greater(t, len(left), 1)
				best := worth(slices.MaxFunc(round, func(a, b Throw) int { return worth(a) - worth(b) }))
				var threw, again []Seat
				for _, th := range round {
					require.Equal(t, worth(th) == best, th.Best)
					if threw = append(threw, th.Seat); th.Best {
						again = append(again, th.Seat)
					}
				}
				require.Equal(t, left, threw)
				left = again
			}
			require.Equal(t, []Seat{winner}, left)
			require.Equal(t, winner, deal(t, setup.String(), seed).table.Turn)
			ties, winners[winner] = ties+len(rounds)-1, true
		}
		assert.Positive(t, ties)
		assert.Len(t, winners, 5)
	}
}

func TestAHeadStartPutsAMarbleOnEachComeOut(t *testing.T) {
	table := deal(t, "seats=3 first=2 headstart=yes", 1).Table()
	assert.Equal(t, "S,S,S,S,8/S,S,S,S,26/S,S,S,S,44", table.Board.Format(table.Marbles))
	assert.Equal(t, Seat(1), table.Turn)
}

func TestNothingHiddenChangesBeforeTheTurnEnds(t *testing.T) {
	s := deal(t, "marbles=S,S,S,S,20/S,S,S,S,25 turn=1 hand=5,K", 1)
	staged := apply(t, s, steps("5H 1a-25")...)
	assert.Equal(t, s.hands, staged.hands)
	assert.Equal(t, s.table.DrawPile, staged.table.DrawPile)
	assert.Equal(t, NoCard, staged.table.Top)

	next, err := staged.EndTurn()
	require.NoError(t, err)
	assert.Equal(t, "5H", next.table.Top.String())
	assert.Equal(t, []int{1, 6, 1}, []int{next.hands[0].Len(), next.hands[1].Len(), int(next.View(1).Seen[5])})
}

func TestAShortHandIsFilledOnItsNextTurn(t *testing.T) {
	s := session(t, "marbles=S,S,S,S,20/S,S,S,S,S turn=1 hand=5", "5H 1a-25")
	playFirstChoice(t, s)
	assert.Equal(t, MostCards, s.State().hands[0].Len())
}

func TestStepsOutOfOrderAreRefused(t *testing.T) {
	s := at(t, "marbles=S,S,S,20,30/S,S,S,S,S turn=1 hand=7,JK mercy=yes")
	for text, want := range map[string]Refusal{
		"1a-27": PickACard, "2H": NoSuchCard, "7C#2": NoSuchCard, "JK": NoOpponentOnTrack, "mercy": MercyIsOn,
		"7C 7C": CardPicked, "7C discard": MustPlay, "7C finish": TurnBegun, "7C 8a-3": NoSuchMarble, "7C 1a-72": OutOfReach,
		"7C 1a-21 discard": SplitUnfinished, "7C 1a-27 1b-31": CardSpent,
	} {
		all := steps(text)
		_, err := apply(t, s, all[:len(all)-1]...).Apply(all[len(all)-1])
		assert.Equal(t, want, err, text)
	}
	_, err := apply(t, s, steps("7C")...).EndTurn()
	assert.Equal(t, PlayOrDiscard, err)
}

func TestEqualCardsInAHandAreToldApart(t *testing.T) {
	s := at(t, "marbles=S,S,S,S,S/S,S,S,S,S turn=1 hand=JK,2,JK")
	step := s.mover().Pick(2)
	assert.Equal(t, "JK#2", step.String())
	slot, _ := apply(t, s, steps(step.String())...).mover().Picked()
	assert.Equal(t, 2, slot)
}

func TestTheWinComesWhenTheTurnEnds(t *testing.T) {
	s := apply(t, deal(t, "marbles=3,E2,E3,E4,E5/S,S,S,S,S turn=1 hand=A", 1), steps("AH 1a-E1")...)
	assert.False(t, s.Over())
	assert.Empty(t, s.table.Winners())
	won, err := s.EndTurn()
	require.NoError(t, err)
	assert.Equal(t, Won, won.table.Result)
	assert.Equal(t, []Seat{0}, won.table.Winners())
	assert.Zero(t, won.table.DistanceLeft(0))
	assert.Equal(t, s.table.DrawPile, won.table.DrawPile)
	_, err = won.Apply(FinishNow())
	assert.Equal(t, game.GameOver, err)
}

func TestATeamWinsOnlyWhenEveryMemberIsIn(t *testing.T) {
	const others = " turn=1 hand=A teams=ABAB"
	assert.False(t, session(t, "marbles=3,E2,E3,E4,E5"+idle+"/39,E2,E3,E4,E5"+idle+others, "AH 1a-E1").State().Over())
	s := session(t, "marbles=E1,E2,E3,E4,E5"+idle+"/39,E2,E3,E4,E5"+idle+others, "AH 3a-E1")
	assert.Equal(t, []Seat{0, 2}, s.State().table.Winners())
	assert.Equal(t, Won, s.After(1).Table().Result)
}

func TestFinishingNowRanksByDistanceLeftForEachMember(t *testing.T) {
	s := session(t, "marbles=0,E2,E3,E4,E5/18,E2,E3,E4,E5/36,E2,E3,E4,E5/S,E2,E3,E4,E5 turn=1 hand=A teams=AABC", "finish")
	table := s.State().Table()
	assert.Equal(t, FinishedEarly, table.Result)
	assert.Equal(t, []Standing{{1, []Seat{0, 1}, 8}, {1, []Seat{2}, 4}, {3, []Seat{3}, 98}}, table.Standings())
	assert.Equal(t, []Seat{0, 1, 2}, table.Winners())
	assert.Equal(t, Summary{Action: FinishedNow}, Summarize(s, 0))
}

func TestMercyIsOfferedAfterFiveDiscardsWithNothingOut(t *testing.T) {
	const line = "marbles=S,S,S,S,E5/S,S,S,S,30 turn=1 hand=2 discards="
	assert.False(t, at(t, line+"4,9").table.NeedsMercy(0))
	table := session(t, line+"4,9", "2D discard").State().table
	assert.True(t, table.NeedsMercy(0))
	assert.False(t, table.NeedsMercy(1), "a marble is out")

	s := session(t, line+"5,0", "mercy")
	assert.False(t, s.State().table.NeedsMercy(0))
	assert.Equal(t, SwitchedOnMercy, Summarize(s, 0).Action)

	s = session(t, line+"5,0", "mercy", "2D 1c-8")
	assert.Equal(t, MercyRelease, Summarize(s, 1).Parts[0].Kind)
	assert.Zero(t, s.State().table.Discards[0])
	assert.Equal(t, []Tally{{Turns: 1}, {}}, Tallies(s))
}

func TestMercyCanBeSwitchedOnAndOffBetweenTurns(t *testing.T) {
	s := session(t, "marbles=S,S,S,S,E5/S,S,S,S,30 turn=1 hand=2 discards=5,0 mercy=yes", "mercy-off", "mercy", "mercy-off")
	for n, want := range []Action{SwitchedOffMercy, SwitchedOnMercy, SwitchedOffMercy} {
		assert.Equal(t, Summary{Action: want}, Summarize(s, n))
		assert.Equal(t, want == SwitchedOffMercy, s.After(n+1).mover().NoPlay())
	}
	assert.Equal(t, "mercy-off", s.Turns()[0].String())
	_, err := s.State().Apply(SwitchOffMercy())
	assert.Equal(t, MercyIsOff, err)
	_, err = apply(t, s.After(0), steps("2D")...).Apply(SwitchOffMercy())
	assert.Equal(t, TurnBegun, err)
}

func TestTheDiscardsBecomeANewPileAndNoCardIsLost(t *testing.T) {
	s := session(t, "seats=2 first=1")
	all := slices.Sorted(slices.Values(new(s.State().table).cardsOutside(nil)))
	var discards []Card
	reshuffles := 0
	for n := 0; reshuffles < 1; n++ {
		emptied := s.State().table.DrawPile == 0
		playFirstChoice(t, s)
		sum, now := Summarize(s, n), s.State()
		require.Equal(t, emptied, sum.Reshuffled)
		if discards = append(discards, sum.Card); sum.Reshuffled {
			discards, reshuffles = nil, reshuffles+1
		}
		require.Len(t, discards, now.table.DiscardPile)
		cards := slices.Concat(discards, now.pile[:now.table.DrawPile], now.hands[0].Cards(), now.hands[1].Cards())
		require.Equal(t, all, slices.Sorted(slices.Values(cards)))
	}
}

func TestTalliesCountCapturesOfOpponentsOnly(t *testing.T) {
	s := session(t, "marbles=S,S,S,20,30/S,S,S,S,23/S,S,S,S,34"+idle+" turn=1 hand=7 teams=ABAB", "7C 1a-23 1b-34")
	assert.Equal(t, []Tally{{Turns: 1, Captures: 1}, {Captured: 1}, {Captured: 1}, {}}, Tallies(s))
	sum := Summarize(s, 0)
	assert.Equal(t, []int{3, 4}, []int{sum.Parts[0].Count, sum.Parts[1].Count})
}

func TestPlayingOutGivesTheSameGameAsTheSteps(t *testing.T) {
	s := session(t, "seats=4 teams=ABAB release=faces")
	for range 400 {
		if !s.State().Over() {
			playFirstChoice(t, s)
		}
	}
	assert.Equal(t, s.State(), s.After(0).PlayOut(func(v *View) *Play {
		if v.Played == len(s.Turns()) {
			return nil
		}
		return &v.AppendChoices(nil, v.Hand)[0]
	}))
}
