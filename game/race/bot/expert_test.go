package bot

import (
	"context"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"marbles/game/race"
)

func TestTheExpertLeavesItselfAWinRatherThanRetreat(t *testing.T) {
	const line = "marbles=S,S,S,S,12/26,E2,E3,E4,E5/S,S,S,S,S/E1,E2,E3,E4,E5 turn=4 hand=5,5,2,4,7,8 teams=ABAB"
	assert.Equal(t, "8 S,S,S,S,12/18,E2,E3,E4,E5/S,S,S,S,S/E1,E2,E3,E4,E5", picked(t, Expert, line, 0))
	s, err := Suggest(t.Context(), viewOf(t, line))
	require.NoError(t, err)
	assert.Equal(t, SetsUpWin, s.Reason)
	assert.Zero(t, s.Forgoes)
}

func TestTheExpertPlaysOutTheOnlySequenceOfThreeCardsThatWins(t *testing.T) {
	// E1 is 17 holes away, which only 10, 4 and 3 make, in any order.
	v := viewOf(t, "marbles=59,E2,E3,E4,E5"+idle+" turn=1 hand=JK,4,9,K,9,3")
	var player Player
	for range 3 {
		play := player.Pick(Expert, &v)
		v.Marbles, v.Hand = play.After, v.Hand.Without(v.Hand.Slot(play.Rank))
	}
	assert.Zero(t, v.DistanceLeft(0))
}

func TestASuggestionOwnsUpToWhatItForgoes(t *testing.T) {
	for line, want := range map[string]Suggestion{
		"S,S,S,8,E5/30,E2,E3,E4,E5 hand=8,5,K,K,Q,Q":                                 {Why: Why{Reason: Shortcut}},
		"S,S,S,8,33/38,E2,E3,E4,E5 hand=8,5,K,K,Q,Q":                                 {Why: Why{Reason: Captures, Rival: 1}, Forgoes: SkipsShortcut},
		"E1,E2,E3,E4,E5/S,S,S,S,S/39,E2,E3,E4,E5/68,E2,E3,E4,E5 hand=8,A teams=ABAB": {Why: Why{Reason: Wins}},
		"S,S,S,S,E1/S,S,S,S,68 hand=8":                                               {Why: Why{Reason: Captures, Rival: 1}, Forgoes: LeavesEnding},
		"S,S,S,S,E1/S,S,S,S,67 hand=8":                                               {Why: Why{Reason: StaysClear, Rival: 1}},
	} {
		s, err := Suggest(t.Context(), viewOf(t, "turn=1 marbles="+line))
		require.NoError(t, err)
		s.Steps, s.Lead, s.Close = nil, 0, false
		assert.Equal(t, want, s, line)
	}
}

// wins reports whether a layout has the whole team of the seat to play in.
func wins(t race.Table, l race.Layout) bool {
	t.Marbles = l
	for seat := range race.Seat(t.Board.Seats()) {
		if t.Teams.Together(seat, t.Turn) && t.DistanceLeft(seat) > 0 {
			return false
		}
	}
	return true
}

// leavesAWin reports whether a play wins, or one more card of the hand would.
func leavesAWin(v *race.View, p race.Play) bool {
	next := v.Table
	next.Marbles = p.After
	sequels := next.AppendChoices(nil, v.Hand.Without(v.Hand.Slot(p.Rank)))
	return wins(next, p.After) || slices.ContainsFunc(sequels, func(q race.Play) bool { return wins(next, q.After) })
}

// endings counts the turns at which an expert, with no opponent on the track, cannot win but can leave
// a win for one more card of its hand; and those at which it does.
type endings struct{ met, kept int }

func (e *endings) watch(v *race.View, chosen *race.Play) {
	outside := 0
	for seat := range race.Seat(v.Board.Seats()) {
		if v.Teams.Together(seat, v.Turn) {
			outside += race.MarblesEach - v.Count(seat, race.Ending)
		} else if v.Count(seat, race.Track) > 0 {
			return
		}
	}
	if outside > 4 { // two cards move no more marbles
		return
	}
	plays := v.Plays()
	if slices.ContainsFunc(plays, func(p race.Play) bool { return wins(v.Table, p.After) }) {
		return
	}
	if slices.ContainsFunc(plays, func(p race.Play) bool { return leavesAWin(v, p) }) {
		e.met++
		if leavesAWin(v, *chosen) {
			e.kept++
		}
	}
}

func TestTheExpertKeepsAWinThatOneMoreCardCompletes(t *testing.T) {
	var (
		e      endings
		player Player
	)
	r := rand.New(rand.NewPCG(3, 0))
	for seed := range uint64(400) {
		// A pair's last two marbles lie near their gates.
		hole := func(gate int) string { return race.Place((gate + 60 + r.IntN(21)) % 72).String() }
		v := viewOf(t, "turn=1 hand=A teams=ABAB marbles="+hole(3)+",E2,E3,E4,E5"+idle+"/"+hole(39)+",E2,E3,E4,E5"+idle)
		dealt, err := race.NewState(race.Setup{Seats: 4, First: race.BySeat}, seed)
		require.NoError(t, err)
		v.Hand = dealt.View(0).Hand
		e.watch(&v, player.Pick(Expert, &v))
	}
	assert.Greater(t, e.met, 20)
	assert.Equal(t, e.met, e.kept)
}

// savesALap reads the shortcut off a part of a play that goes backward, as a player would.
func savesALap(before race.Table, p race.Part) bool {
	b, spots := before.Board, before.Spots()
	backsPastGate := p.Kind == race.Backward && b.Hole(p.From).Zone == race.Track && slices.Contains(p.Path[1:], b.Gate(race.Owner(p.Marble)))
	sendsBackToGate := slices.ContainsFunc(p.Bumps, func(b race.Bump) bool {
		return b.Partner && b.ToGate && spots[b.Marble] > b.To && spots[b.Marble]-b.To <= race.MaxCount
	})
	return (backsPastGate || sendsBackToGate) && !slices.ContainsFunc(p.Bumps, func(b race.Bump) bool { return b.Partner && !b.ToGate })
}

// sacrificeOf stages a turn's steps, and says what they give up and whether they capture.
func sacrificeOf(t *testing.T, s race.State, steps []race.Step) (forgone Sacrifice, captures bool, after race.Layout) {
	v := s.View(s.Table().Turn)
	for _, card := range v.Choices(nil).Cards {
		if slices.ContainsFunc(card.Ways, func(c race.Choice) bool {
			return c.Whole && c.Kind == race.Backward && c.Begins.Place.OnTrack() && savesALap(v.Table, c.Part)
		}) {
			forgone = SkipsShortcut
		}
	}
	made := v.Choices(steps).Made
	goesBack := slices.ContainsFunc(made, func(c race.Choice) bool { return c.Kind == race.Backward })
	for _, c := range made {
		captures = captures || c.Has(race.Captures)
		if c.Has(race.LeavesEnding) {
			forgone = LeavesEnding
		} else if goesBack && savesALap(v.Table, c.Part) && !slices.ContainsFunc(made, func(c race.Choice) bool { return c.Has(race.SendsPartnerBack) }) {
			forgone = 0
		}
	}
	for _, step := range steps {
		out, err := s.Apply(step)
		require.NoError(t, err)
		s = out.State
	}
	return forgone, captures, s.Table().Marbles
}

// checkSuggestions asks for a suggestion whenever a marble can go backward in a game of normal players, and counts
// the sacrifices. Each must be owned up to, with a reason that is true.
func checkSuggestions(t *testing.T, setup race.Setup, seed uint64, counts map[Sacrifice]int) {
	playThrough(t, setup, seed, []Level{Normal}, func(s race.State) {
		v := s.View(s.Table().Turn)
		if !slices.ContainsFunc(v.Plays(), func(p race.Play) bool { return p.GoesBack() }) {
			return
		}
		suggested, err := Suggest(t.Context(), v)
		require.NoError(t, err)
		line := race.Position{Table: v.Table, Hand: v.Hand}.String()
		forgone, captures, after := sacrificeOf(t, s, suggested.Steps)
		require.Equal(t, forgone, suggested.Forgoes, line)
		if counts[forgone]++; forgone == 0 {
			return
		}
		play := race.Play{After: after}
		for slot, card := range v.Hand {
			if v.Pick(slot) == suggested.Steps[0] {
				play.Rank = card.Rank()
			}
		}
		holds := map[Reason]bool{Wins: wins(v.Table, after), SetsUpWin: leavesAWin(&v, play), Captures: captures}
		require.True(t, holds[suggested.Reason], "%v in %s", suggested.Reason, line)
	})
}

func TestASuggestionNeverHoldsBackWithoutAReason(t *testing.T) {
	r, counts := rand.New(rand.NewPCG(6, 0)), map[Sacrifice]int{}
	for seed := range uint64(4) {
		checkSuggestions(t, race.Setup{Seats: 4, Teams: race.DefaultTeams(4)}, seed, counts)
		checkSuggestions(t, randomSetup(r, 2+int(seed)), seed, counts)
	}
	assert.Greater(t, counts[0], 300)
	assert.Positive(t, counts[SkipsShortcut])
}

// fuse is a context that is cancelled once it has been asked so many times.
type fuse struct {
	context.Context
	left int
}

func (f *fuse) Err() error {
	if f.left--; f.left < 0 {
		return context.Canceled
	}
	return nil
}

func TestASearchIsCancelledMidway(t *testing.T) {
	v := viewOf(t, "marbles=S,S,20,30,50"+idle+" turn=1 hand=7,9,K,5,6,Q")
	whole := &fuse{t.Context(), 100}
	_, err := Choose(whole, Expert, v, 0)
	require.NoError(t, err)
	require.Greater(t, 100-whole.left, 3, "it is asked before, during and after the search")

	cut := &fuse{t.Context(), 1}
	_, err = Suggest(cut, v)
	assert.Equal(t, context.Canceled, err)
	assert.Equal(t, -2, cut.left, "the search stops at the first refusal")
}
