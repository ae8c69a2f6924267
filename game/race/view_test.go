package race

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"marbles/game"
	"marbles/game/internal/seeded"
)

const (
	idle  = "/S,S,S,S,S"
	pairs = " teams=ABAB "
)

// holding is the view of seat 1 after it has picked its first card, even one that it could not.
func holding(t *testing.T, marbles, rest string) (State, View) {
	s := at(t, "turn=1 marbles="+marbles+" hand="+rest)
	s.stage = picked
	return s, s.mover()
}

func TestAnUnplayableCardSaysWhy(t *testing.T) {
	for _, c := range []struct {
		marbles, hand string
		want          Refusal
	}{
		{"S,S,S,S,S" + idle, "5", NothingOut},
		{"S,S,S,S,S" + idle, "8", NothingOut},
		{"S,S,S,E4,E5" + idle, "K", NothingOut},
		{"S,S,S,S,S" + idle + "/S,S,S,S,50" + idle, "4" + pairs + "help=finished", NothingOut},
		{"S,S,S,20,E5" + idle, "9", NeedsTwoMarbles},
		{"S,S,S,S,2" + idle, "10", Overshoots},
		{"S,S,S,S,3" + idle, "7", Overshoots},
		{"S,S,S,S,3" + idle, "9 nine=either", Overshoots},
		{"S,S,S,S,S/S,S,S,S,20", "2 two=swap", NothingOut},
		{"S,S,S,2,E5" + idle, "6", BlockedInEnding},
		{"S,S,S,3,E1" + idle, "5", NoMarbleFits},
		{"S,S,S,3,E4" + idle, "9", NoSecondPart},
		{"S,S,S,S,E2" + idle, "8 retreat=no", NoRetreat},
		{"S,S,S,S,E2/S,S,S,S,20", "JK", JumpNeedsTrack},
		{"S,S,S,S,20/S,S,S,S,E1", "JK", NoOpponentOnTrack},
		{"S,S,S,S,20" + idle, "J card.J=swap", NothingToSwap},
		{"8,20,30,40,E5" + idle, "A card.A=out", OnlyReleases},
		{"S,S,S,8,20" + idle, "A card.A=out", ComeOutTaken},
		{"S,S,S,S,20" + idle, "3 card.3=split-3", NeedsTwoMarbles},
		{"S,S,S,E3,E4" + idle, "2 card.2=-1 retreat=no", NoRetreat},
		{"S,S,S,S,36" + idle + "/S,S,S,S,39" + idle, "3" + pairs + "partner=gate help=finished", PartnerOnGate},
	} {
		assert.Equal(t, c.want, at(t, "turn=1 marbles="+c.marbles+" hand="+c.hand).mover().Playable(0), "%s with %s", c.marbles, c.hand)
	}
}

func TestAMarbleThatCannotMoveSaysWhy(t *testing.T) {
	for _, c := range []struct {
		marbles, hand string
		seat          int
		place         string
		want          Refusal
	}{
		{"S,S,S,S,20/S,S,S,S,30", "5", 2, "30", NotYours},
		{"S,S,S,S,20" + idle + "/S,S,S,S,50" + idle, "5" + pairs + "help=finished", 3, "50", OwnFiveFirst},
		{"S,S,S,S,20" + idle, "5", 1, "S", NeedsRelease},
		{"E1,E2,E3,E4,E5" + idle + "/S,S,S,S,50/S,S,S,S,60", "5 teams=ABAA help=left", 4, "60", NextPartnerFirst},
		{"S,S,S,E2,E4" + idle, "3 card.3=-3", 1, "E4", BlockedInEnding},
		{"S,S,S,S,8" + idle, "A", 1, "S", ComeOutTaken},
		{"S,S,S,20,25" + idle, "5", 1, "20", OwnColour},
		{"S,S,S,20,22" + idle, "5 own=block", 1, "20", OwnInTheWay},
		{"S,S,S,3,E1" + idle, "8 own=block", 1, "E1", OwnInTheWay},
		{"S,S,S,E1,E3" + idle, "8", 1, "E3", BlockedInEnding},
		{"S,S,S,S,20" + idle, "9", 1, "20", NoSecondPart},
		{"S,S,S,20,E1/S,S,S,S,30", "JK", 1, "E1", JumpNeedsTrack},
		{"S,S,S,S,20" + idle + "/S,S,S,23,39" + idle, "3" + pairs + "partner=gate", 1, "20", PartnerGateBlocked},
	} {
		_, v := holding(t, c.marbles, c.hand)
		m := v.marbleAt(c.seat, c.place)
		_, err := v.PartsOf(m)
		assert.Equal(t, c.want, err, "%s with %s", c.marbles, c.hand)
		_, err = v.Move(m, 60)
		assert.Equal(t, c.want, err, "%s with %s, dropped anywhere", c.marbles, c.hand)
	}
}

func TestAMarbleDroppedOnTheWrongHoleSaysWhy(t *testing.T) {
	_, v := holding(t, "S,S,S,20,23"+idle, "7")
	for to, want := range map[game.Spot]error{21: nil, 27: nil, 23: OwnColour, 28: OutOfReach, 20: OutOfReach, -1: OutOfReach, v.Board.Ending(1, 0): OutOfReach} {
		_, err := v.Move(v.marbleAt(1, "20"), to)
		assert.Equal(t, want, err, "to %d", to)
	}
	_, v = holding(t, "S,S,S,S,20/S,S,S,S,30", "JK")
	_, err := v.Move(0, 31)
	assert.Equal(t, JumpNeedsTarget, err)
	_, err = v.Move(10, 30)
	assert.Equal(t, NoSuchMarble, err)

	_, v = holding(t, "S,S,S,20,E3"+idle, "9 nine=back")
	_, err = v.Move(v.marbleAt(1, "E3"), 3)
	assert.Equal(t, BackwardNeedsTrack, err)
}

func TestASplitOffersItsRestToTheOtherMarbles(t *testing.T) {
	s, v := holding(t, "S,S,S,20,E3/S,S,S,S,27", "9")
	parts, err := v.PartsOf(0)
	require.NoError(t, err)
	require.Len(t, parts, 2, "only 7 and 8 leave a count that the marble on E3 can take")
	assert.Equal(t, Part{
		Marble: 0, From: 20, To: 27, Kind: Forward, Count: 7, Rests: []int{2}, Path: []game.Spot{20, 21, 22, 23, 24, 25, 26, 27},
		Bumps: []Bump{{Marble: 5, From: 27, To: v.Board.Start(5)}}, Step: steps("1a-27")[0],
	}, parts[0])

	s = apply(t, s, parts[0].Step)
	v = s.mover()
	assert.False(t, v.Whole())
	_, err = v.PartsOf(0)
	assert.Equal(t, AlreadyMoved, err)
	_, err = s.EndTurn()
	assert.Equal(t, SplitUnfinished, err)
	require.Len(t, v.Parts(), 1)
	assert.True(t, apply(t, s, v.Parts()[0].Step).mover().Whole())
}

func TestPathsGoHoleByHoleThroughTheGate(t *testing.T) {
	_, v := holding(t, "S,S,S,S,71"+idle, "6")
	e1, e2 := v.Board.Ending(0, 0), v.Board.Ending(0, 1)
	assert.Equal(t, []game.Spot{71, 0, 1, 2, 3, e1, e2}, v.Parts()[0].Path)
	_, v = holding(t, "S,S,S,S,E2"+idle, "8")
	assert.Equal(t, []game.Spot{e2, e1, 3, 2, 1, 0, 71, 70, 69}, v.Parts()[0].Path)
	assert.Equal(t, -8, v.Parts()[0].Count)
}

func TestAnyMarbleInStartCanBeTheOneReleased(t *testing.T) {
	_, v := holding(t, "S,S,S,E4,E5"+idle, "A")
	require.Len(t, v.Parts(), 3)
	for _, part := range v.Parts() {
		assert.Equal(t, Release, part.Kind)
		assert.Equal(t, []game.Spot{v.Board.Start(part.Marble), 8}, part.Path)
	}
}

func TestAChainOfPartnersIsShownMarbleByMarble(t *testing.T) {
	s, _ := holding(t, "S,S,S,S,55/S,S,S,S,57"+idle+"/S,S,S,S,21", "2 teams=AABA partner=gate")
	out, err := s.Apply(steps("1a-57")[0])
	require.NoError(t, err)
	assert.Equal(t, []game.Motion{
		{Marble: 0, Path: []game.Spot{55, 56, 57}},
		{Marble: 5, Path: []game.Spot{57, 21}, Taken: true},
		{Marble: 15, Path: []game.Spot{21, 57}, Taken: true},
		{Marble: 0, Path: []game.Spot{57, 3}, Taken: true},
	}, out.Motions)
}

func TestASwapMovesBothMarblesAndTakesNeither(t *testing.T) {
	s, v := holding(t, "S,S,S,S,20/S,S,S,S,70", "2 two=swap")
	part, err := v.Move(0, 70)
	require.NoError(t, err)
	assert.Equal(t, Part{Marble: 0, With: 5, From: 20, To: 70, Kind: Swap, Whole: true, Path: []game.Spot{20, 70}, Step: steps("1a=70")[0]}, part)
	out, err := s.Apply(part.Step)
	require.NoError(t, err)
	assert.Equal(t, []game.Motion{{Marble: 0, Path: []game.Spot{20, 70}}, {Marble: 5, Path: []game.Spot{70, 20}}}, out.Motions)

	for _, step := range steps("1a-70 1a=22 1a=E1") {
		_, err = s.Apply(step)
		assert.Equal(t, OutOfReach, err, step)
	}
}

func TestAMarbleTwoAheadCanBeCapturedOrSwappedWith(t *testing.T) {
	_, v := holding(t, "S,S,S,S,20/S,S,S,S,22", "2 two=swap")
	parts := v.Parts()
	require.Len(t, parts, 2)
	assert.Equal(t, []string{"1a-22", "1a=22"}, []string{parts[0].Step.String(), parts[1].Step.String()})
	part, err := v.Move(0, 22)
	require.NoError(t, err)
	assert.Equal(t, parts[0], part)

	_, v = holding(t, "S,S,S,20,21/S,S,S,S,22", "2 two=swap own=block")
	part, err = v.Move(0, 22)
	require.NoError(t, err)
	assert.Equal(t, Swap, part.Kind)

	const line = "marbles=S,S,S,S,20/S,S,S,S,22 turn=1 hand=2 two=swap"
	assert.Equal(t, []Tally{{Turns: 1}, {}}, Tallies(session(t, line, "2D 1a=22")))
	assert.Equal(t, []Tally{{Turns: 1, Captures: 1}, {Captured: 1}}, Tallies(session(t, line, "2D 1a-22")))
}

func TestLandingOnAPartnerIsMarked(t *testing.T) {
	_, v := holding(t, "S,S,S,S,20"+idle+"/S,S,S,S,23"+idle, "3"+pairs)
	part, err := v.Move(0, 23)
	require.NoError(t, err)
	assert.Equal(t, []Bump{{Marble: 10, From: 23, To: v.Board.Start(10), Partner: true}}, part.Bumps)
}

func TestACardWithOneResultHasAnOnlyPlay(t *testing.T) {
	s := at(t, "marbles=S,S,S,3,E1"+idle+" turn=1 hand=A,7,K,7")
	v := s.mover()
	for slot, want := range []bool{false, true, false, true} {
		only, ok := v.OnlyPlay(slot)
		require.Equal(t, want, ok, "slot %d", slot)
		if ok {
			after := apply(t, s, only...).mover()
			picked, _ := after.Picked()
			assert.Equal(t, slot, picked)
			assert.Equal(t, "S,S,S,E3,E5"+idle, v.Board.Format(after.Marbles))
		}
	}
}

func TestOnlyTheSeatToPlayIsOfferedAnything(t *testing.T) {
	s, _ := holding(t, "S,S,S,S,20/S,S,S,S,30", "5")
	v := s.View(1)
	_, picked := v.Picked()
	assert.False(t, picked || v.ToPlay() || v.MayDiscard())
	assert.Empty(t, v.Parts())
	assert.Equal(t, NotYourTurn, v.Playable(0))
	assert.Zero(t, v.Hand)
}

func TestEveryRefusalHasWords(t *testing.T) {
	require.Len(t, refusalText, int(MercyIsNeeded)+1, "the tests of wording count up to MercyIsNeeded")
	for r := Refusal(1); r <= MercyIsNeeded; r++ {
		assert.NotEmpty(t, r.Error(), int(r))
	}
}

// everyPlay tries every marble on every card, with none of the search's short cuts.
func everyPlay(v View) []Play {
	var plays []Play
	for _, card := range v.Hand.Cards() {
		powers := v.Rules.Powers(card.Rank())
		for m := range game.Marble(v.Board.Marbles()) {
			for _, mv := range v.openings(&powers, m) {
				switch {
				case v.mayMove(&v.Marbles, Owner(m)) != allowed:
				case mv.kind == shared:
					plays = v.appendRests(plays, card.Rank(), &powers, mv, 1<<v.Board.Marbles()-1)
				default:
					plays = v.appendLast(plays, &v.Marbles, card.Rank(), move{}, mv)
				}
			}
		}
	}
	return plays
}

func TestTheSearchTheStepsAndTryingEverythingFindTheSamePlays(t *testing.T) {
	seeded.Check(t, func(t *rapid.T) {
		line := drawPosition(t).String()
		s := at(t, line)
		want, mustPlay := map[outcome]bool{}, false
		for _, p := range everyPlay(s.mover()) {
			want[outcome{p.Rank.String(), s.table.Board.Format(p.After)}] = true
			mustPlay = mustPlay || s.table.compulsory(&p)
		}
		require.Equal(t, !mustPlay, s.mover().MayDiscard(), line)
		for _, got := range [][]outcome{listed(s.mover()), stepped(t, s)} {
			require.Len(t, got, len(want), line)
			for _, o := range got {
				require.True(t, want[o], "%v in %s", o, line)
			}
		}
	})
}

func TestFindingPlaysAllocatesNothing(t *testing.T) {
	v := at(t, "marbles=S,8,20,30,E2/S,S,S,25,44 turn=1 hand=A,7,8,9,K,JK").mover()
	plays := v.AppendChoices(nil, v.Hand)
	assert.Zero(t, testing.AllocsPerRun(10, func() { v.AppendChoices(plays[:0], v.Hand) }))
}
