package bot

import (
	"context"
	"fmt"
	"math/rand/v2"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"marbles/game/race"
	"marbles/game/race/variety"
)

const idle = "/S,S,S,S,S"

func viewOf(t *testing.T, line string) race.View {
	p, err := race.ParsePosition(line)
	require.NoError(t, err)
	return p.View()
}

// picked is the card that a level uses, and the marbles after it.
func picked(t *testing.T, level Level, line string, seed uint64) string {
	v, p := viewOf(t, line), Player{Seed: seed}
	play := p.Pick(level, &v)
	return fmt.Sprint(play.Rank, " ", v.Board.Format(play.After))
}

func randomSetup(r *rand.Rand, seats int) race.Setup {
	s := race.Setup{Seats: seats}
	letters := make([]byte, seats)
	for i := range letters {
		letters[i] = byte('A' + r.IntN(3))
	}
	if r.IntN(3) > 0 {
		s.Teams, _ = race.ParseTeams(string(letters), seats) // if they are not allowed, everyone plays alone
	}
	s.Rules = variety.Playable(r.IntN, seats)
	return s
}

// playThrough plays a game step by step, so that the rules check every choice.
func playThrough(t *testing.T, setup race.Setup, seed uint64, levels []Level, watch func(race.State)) *race.Session {
	s, err := race.Replay(race.NewRecord(setup, seed, nil, time.Time{}))
	require.NoError(t, err)
	for !s.State().Over() {
		require.Less(t, len(s.Turns()), 10_000, "%v with seed %d does not finish", setup, seed)
		if watch != nil {
			watch(s.State())
		}
		seat := s.State().Table().Turn
		steps, err := Choose(t.Context(), levels[int(seat)%len(levels)], s.State().View(seat), seed)
		require.NoError(t, err)
		for _, step := range steps {
			_, err := s.Stage(step)
			require.NoError(t, err, "%v with seed %d", setup, seed)
		}
		require.NoError(t, s.Commit())
	}
	return s
}

func TestGamesFinishWithNoIllegalPlayUnderAnyRulesAndTeams(t *testing.T) {
	r := rand.New(rand.NewPCG(5, 0))
	for seats := race.MinSeats; seats <= race.MaxSeats; seats++ {
		for _, levels := range [][]Level{{Easy}, {Easy}, {Normal}, {Normal}, {Expert, Easy, Expert, Normal, Easy, Normal}} {
			s := playThrough(t, randomSetup(r, seats), r.Uint64(), levels, nil)
			assert.Equal(t, race.Won, s.State().Table().Result)
		}
	}
}

func TestChangingTheHiddenCardsNeverChangesAChoice(t *testing.T) {
	turns, dealtDifferently := 0, 0
	playThrough(t, race.Setup{Seats: 4, Teams: race.DefaultTeams(4), Rules: race.Presets()[1].Rules}, 1, Levels(), func(s race.State) {
		v := s.View(s.Table().Turn)
		setup, err := race.Position{Table: v.Table, Hand: v.Hand}.Setup()
		require.NoError(t, err)
		// The same table and hand, with the other hands and the pile dealt twice over.
		a, errA := race.NewState(setup, uint64(turns))
		b, errB := race.NewState(setup, ^uint64(turns))
		require.NoError(t, errA)
		require.NoError(t, errB)
		if next := (v.Seat + 1) % 4; a.View(next).Hand != b.View(next).Hand {
			dealtDifferently++
		}
		for _, level := range Levels() {
			first, errA := Choose(t.Context(), level, a.View(v.Seat), 9)
			second, errB := Choose(t.Context(), level, b.View(v.Seat), 9)
			require.NoError(t, errA)
			require.NoError(t, errB)
			require.Equal(t, first, second)
		}
		turns++
	})
	assert.Equal(t, turns, dealtDifferently)
}

func TestASeedGivesTheSameGameOnAnyMachine(t *testing.T) {
	var ends []string
	for _, level := range Levels() {
		end := playThrough(t, race.Setup{Seats: 2}, 2026, []Level{level}, nil).State().Table()
		ends = append(ends, fmt.Sprint(end.Played, " ", end.Board.Format(end.Marbles)))
	}
	assert.Equal(t, []string{"175 S,S,S,E4,E5/E1,E2,E3,E4,E5", "157 S,S,S,S,E5/E1,E2,E3,E4,E5", "99 S,S,S,S,S/E1,E2,E3,E4,E5"}, ends)
}

func TestNoChoiceIsMadeOutOfTurnOrAfterCancelling(t *testing.T) {
	v := viewOf(t, "marbles=S,S,S,S,20"+idle+" turn=1 hand=5")
	_, err := Discard(v)
	assert.Equal(t, race.MustPlay, err)

	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	_, err = Choose(ctx, Expert, v, 0)
	assert.Equal(t, context.Canceled, err)
	_, err = Match{Levels: []Level{Easy, Easy}, Games: 1}.Play(ctx, nil)
	assert.Equal(t, context.Canceled, err)

	v.Seat = 1
	_, err = Suggest(t.Context(), v)
	assert.Equal(t, race.NotYourTurn, err)
}

func TestEasyGoesFurthestKeepsAJokerAndOtherwiseTossesUp(t *testing.T) {
	assert.Equal(t, "8 S,S,S,S,0"+idle, picked(t, Easy, "marbles=S,S,S,S,8"+idle+" turn=1 hand=K,8,2", 0))
	assert.Equal(t, "K S,S,S,S,30/S,S,S,S,22", picked(t, Easy, "marbles=S,S,S,S,20/S,S,S,S,22 turn=1 hand=2,K,JK", 0))

	// 6 goes as far with either marble. Of the 7's eight results, most are reached in two orders.
	for line, results := range map[string]int{"S,S,S,S,S" + idle + " hand=JK,2,3,K": 3, "S,S,S,20,40" + idle + " hand=7,6": 8} {
		counts := map[string]int{}
		for seed := range uint64(300 * results) {
			counts[picked(t, Easy, "turn=1 marbles="+line, seed)]++
		}
		require.Len(t, counts, results)
		for play, n := range counts {
			assert.NotContains(t, play, "JK")
			assert.InDelta(t, 300, n, 60, play)
		}
	}
}

func TestNormalPlaysSensibly(t *testing.T) {
	for what, c := range map[string][2]string{
		"keeps 8s and jokers":    {"S,S,S,S,S" + idle + " hand=8,JK,Q", "Q S,S,S,S,S" + idle},
		"saves an ace":           {"S,S,S,8,30" + idle + " hand=A,K", "K S,S,S,8,40" + idle},
		"takes the 8 shortcut":   {"S,S,S,S,8" + idle + " hand=8,K,5", "8 S,S,S,S,0" + idle},
		"packs its ending zone":  {"S,S,S,40,E1" + idle + " hand=4,K", "4 S,S,S,40,E5" + idle},
		"enters at the far end":  {"S,S,S,S,2" + idle + " hand=2,6", "6 S,S,S,S,E5" + idle},
		"keeps off a come-out":   {"S,S,S,S,38" + idle + " hand=6,5", "5 S,S,S,S,43" + idle},
		"captures a near winner": {"S,S,S,S,33/38,E2,E3,E4,E5 hand=5,K", "5 S,S,S,S,38/S,E2,E3,E4,E5"},
	} {
		assert.Equal(t, c[1], picked(t, Normal, "turn=1 marbles="+c[0], 0), what)
	}
}

func TestAWinIsNeverPassedUp(t *testing.T) {
	for _, level := range []Level{Normal, Expert} {
		assert.Equal(t, "2 E1,E2,E3,E4,E5/38,E2,E3,E4,E5", picked(t, level, "turn=1 marbles=2,E2,E3,E4,E5/38,E2,E3,E4,E5 hand=JK,2,A,8,7,K", 0))
	}
}

func TestDiscardingForAPersonKeepsTheBestCards(t *testing.T) {
	v := viewOf(t, "marbles=S,S,S,S,S"+idle+" turn=1 hand=8,JK,7,K,K,Q")
	steps, err := Discard(v)
	require.NoError(t, err)
	assert.Contains(t, []race.Step{v.Pick(3), v.Pick(5)}, steps[0])
	assert.Equal(t, []race.Step{race.Discard()}, steps[1:])
}
