package bot

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"marbles/game/race"
	"marbles/game/sweep"
)

// playOf finds a play by its card and the first seat's marbles, such as "8 S,S,S,S,0".
func playOf(t *testing.T, v *race.View, text string) *race.Play {
	plays := v.AppendChoices(nil, v.Hand)
	i := slices.IndexFunc(plays, func(p race.Play) bool {
		return strings.HasPrefix(p.Rank.String()+" "+v.Board.Format(p.After), text+"/")
	})
	require.GreaterOrEqual(t, i, 0, text)
	return &plays[i]
}

func TestEachReasonNamesWhatOnePlayGainsOverAnother(t *testing.T) {
	const rest = ",Q,Q,Q,Q"
	told := map[Reason]bool{OnlyPlay: true}
	for _, c := range []struct {
		position, better, worse string
		want                    Why
	}{
		{"2,E2,E3,E4,E5" + idle + " hand=2,8", "2 E1,E2,E3,E4,E5", "8 66,E2,E3,E4,E5", Why{Reason: Wins}},
		{"10,E2,E3,E4,E5" + idle + " hand=8,2", "8 2,E2,E3,E4,E5", "Q 20,E2,E3,E4,E5", Why{Reason: SetsUpWin}},
		{"S,S,S,S,33/38,E2,E3,E4,E5 hand=5,6", "5 S,S,S,S,38", "6 S,S,S,S,39", Why{Reason: Captures, Rival: 1}},
		{"S,S,S,S,20/S,S,S,S,26/25,E2,E3,E4,E5 hand=5,6", "5 S,S,S,S,25", "6 S,S,S,S,26", Why{Reason: CapturesLeader, Rival: 2}},
		{"20,E2,E3,E4,E5/S,S,S,S,16 hand=3,6", "3 23,E2,E3,E4,E5", "6 26,E2,E3,E4,E5", Why{Reason: RisksLess, Rival: 1}},
		{"S,S,S,S,20" + idle + " release=faces hand=A,5", "Q S,S,S,8,20", "A S,S,S,8,20", Why{Reason: KeepsSmall, Card: race.Ace}},
		{"S,S,S,S,20" + idle + " release=faces hand=A,A", "Q S,S,S,8,20", "A S,S,S,8,20", Why{Reason: KeepsUseful}},
		{"8,E2,E3,E4,E5" + idle + " hand=8,6", "8 0,E2,E3,E4,E5", "6 14,E2,E3,E4,E5", Why{Reason: Shortcut}},
		{"S,S,S,S,20" + idle + " hand=A,6", "A S,S,S,8,20", "A S,S,S,S,21", Why{Reason: Releases}},
		{"S,S,S,20,2" + idle + " hand=6,5", "6 S,S,S,20,E5", "6 S,S,S,2,26", Why{Reason: Enters}},
		{"S,S,S,20,E1" + idle + " hand=4,5", "4 S,S,S,20,E5", "4 S,S,S,24,E1", Why{Reason: Packs}},
		{"S,S,S,20,66" + idle + " hand=6,5", "Q S,S,S,30,66", "Q S,S,S,20,E1", Why{Reason: LeavesRoom}},
		{"S,S,S,20,62" + idle + " hand=6,9", "Q S,S,S,0,20", "Q S,S,S,30,62", Why{Reason: LinesUp}},
		{"S,S,S,20,44" + idle + " hand=6,5", "Q S,S,S,20,54", "Q S,S,S,30,44", Why{Reason: Escapes, Rival: 1}},
		{"S,S,S,20,34" + idle + " hand=6,5", "Q S,S,S,30,34", "Q S,S,S,20,44", Why{Reason: StaysClear, Rival: 1}},
		{"S,S,S,8,20" + idle + " hand=8,5", "Q S,S,S,8,30", "Q S,S,S,18,20", Why{Reason: AwaitsShortcut}},
		{"20,E2,E3,E4,E5" + idle + " hand=6,5", "Q 30,E2,E3,E4,E5", "6 26,E2,E3,E4,E5", Why{Reason: Advances, Holes: 4}},
		{"S,S,S,20,50" + idle + "/S,S,S,S,30" + idle + " teams=ABAB hand=6,5", "Q S,S,S,20,60", "Q S,S,S,30,50", Why{Reason: SparesOwn}},
		{"S,S,S,S,S" + idle + " hand=8,5", "Q S,S,S,S,S", "8 S,S,S,S,S", Why{Reason: KeepsShortcut, Card: 8}},
		{"S,S,S,S,S" + idle + " hand=JK,5", "Q S,S,S,S,S", "JK S,S,S,S,S", Why{Reason: KeepsJump, Card: race.Joker}},
		{"S,S,S,S,S" + idle + " hand=2,5", "Q S,S,S,S,S", "2 S,S,S,S,S", Why{Reason: KeepsSmall, Card: 2}},
		{"S,S,S,S,S" + idle + " hand=6,5", "6 S,S,S,S,S", "Q S,S,S,S,S", Why{Reason: NothingPlays}},
		{"S,S,S,8,20" + idle + " hand=A,5", "5 S,S,S,8,25", "A S,S,S,8,21", Why{Reason: KeepsRelease, Card: race.Ace}},
		{"20,2,E3,E4,E5" + idle + " hand=3,5", "5 2,25,E3,E4,E5", "3 2,23,E3,E4,E5", Why{Reason: KeepsEntry, Card: 3}},
		{"20,E2,E3,E4,E5" + idle + " hand=8,6", "8 12,E2,E3,E4,E5", "6 26,E2,E3,E4,E5", Why{Reason: Sheds, Card: 8}},
		{"S,S,S,S,20/S,S,S,S,E5/S,S,S,S,S/S,S,S,S,S teams=ABBA turn=4 hand=6,5", "Q S,S,S,S,20", "Q S,S,S,S,30", Why{Reason: Waits}},
		{"20,30,E3,E4,E5" + idle + " hand=6,5", "6 26,30,E3,E4,E5", "6 20,36,E3,E4,E5", Why{Reason: BetterPlaced}},
	} {
		line := "marbles=" + c.position + rest
		if !strings.Contains(line, "turn=") {
			line += " turn=1"
		}
		v := viewOf(t, line)
		assert.Equal(t, c.want, new(Player).why(&v, playOf(t, &v, c.better), playOf(t, &v, c.worse)), line)
		told[c.want.Reason] = true
	}
	assert.Len(t, told, int(Reasons)-1)
}

func TestSavedGamesKeepTheNumbersOfTheirReasons(t *testing.T) {
	assert.Equal(t, []Reason{1, 5, 14}, []Reason{Wins, Captures, SetsUpWin})
}

func TestASuggestionSaysWhatItGainsOverTheNextBest(t *testing.T) {
	suggested := func(line string) Suggestion {
		v := viewOf(t, "turn=1 marbles="+line)
		s, err := Suggest(t.Context(), v)
		require.NoError(t, err)
		expert, err := Choose(t.Context(), Expert, v, 0)
		require.NoError(t, err)
		assert.Equal(t, expert, s.Steps)
		s.Steps = nil
		return s
	}
	assert.Equal(t, Suggestion{Why: Why{Reason: OnlyPlay}}, suggested("S,S,S,S,20"+idle+" hand=K,Q,9,9,J,10"))
	capture := suggested("33,E2,E3,E4,E5/38,E2,E3,E4,E5 hand=5,K,K,Q,Q,J")
	assert.Equal(t, Why{Reason: Captures, Rival: 1}, capture.Why)
	assert.Greater(t, capture.Lead, 30*Point)
	assert.False(t, capture.Close)
	either := suggested("S,S,S,20,22" + idle + " hand=K,Q,Q,J,J,10")
	assert.True(t, either.Close)
	assert.Zero(t, either.Lead)
}

func TestAVerdictTellsAMistakeFromACloseCallAndFromNoChoice(t *testing.T) {
	judged := func(line, play string) (race.View, Verdict) {
		v := viewOf(t, "turn=1 marbles="+line)
		return v, new(Player).Judge(t.Context(), v, v.Steps(*playOf(t, &v, play)))
	}
	const lastChance = "33,E2,E3,E4,E5/38,E2,E3,E4,E5 hand=5,K,K,Q,Q,J"
	v, missed := judged(lastChance, "K 43,E2,E3,E4,E5")
	assert.True(t, missed.Mistake)
	assert.Greater(t, missed.Cost, 30*Point)
	assert.Equal(t, v.Steps(*playOf(t, &v, "5 38,E2,E3,E4,E5")), missed.Better)

	_, taken := judged(lastChance, "5 38,E2,E3,E4,E5")
	assert.Equal(t, Verdict{Decided: true}, taken)
	_, forced := judged("S,S,S,S,20"+idle+" hand=K,Q,9,9,J,10", "J S,S,S,S,30")
	assert.Zero(t, forced)
	for _, play := range []string{"K S,S,S,22,30", "K S,S,S,20,32"} {
		_, either := judged("S,S,S,20,22"+idle+" hand=K,Q,Q,J,J,10", play)
		assert.False(t, either.Mistake)
		assert.InDelta(t, 0, either.Cost.Points(), 1)
	}
}

// The table's own advice is never held against a player.
func TestNeitherASuggestionNorTheMarkedDiscardCostsAnything(t *testing.T) {
	r, discards := rand.New(rand.NewPCG(13, 0)), 0
	for seed := range uint64(sweep.Size(3, 60)) {
		playThrough(t, randomSetup(r, 2+int(seed%3)), seed, []Level{Normal}, func(s race.State) {
			v := s.View(s.Table().Turn)
			steps, err := Choose(t.Context(), Expert, v, 0)
			require.NoError(t, err)
			require.Zero(t, new(Player).Judge(t.Context(), v, steps).Cost)
			if v.NoPlay() {
				steps, _ = Discard(v)
				require.Zero(t, new(Player).Judge(t.Context(), v, steps))
				discards++
			}
		})
	}
	assert.Positive(t, discards)
}

// Two games that differ in every card that a seat has not seen, and a judge that has been at other work, give one verdict.
func TestAJudgementNeverDependsOnUnseenCards(t *testing.T) {
	var used Player
	costly := 0
	for seed := range uint64(sweep.Size(2, 20)) {
		setup := race.Setup{Seats: 4, Teams: race.DefaultTeams(4 * int(seed%2)), Rules: race.Presets()[1].Rules}
		playThrough(t, setup, seed, []Level{Easy}, func(s race.State) {
			seat := s.Table().Turn
			if s.Table().Played%9 != 0 {
				return
			}
			other := s.View(seat).Imagine(seed + 99)
			require.NotEqual(t, s.View((seat+1)%4).Hand, other.View((seat+1)%4).Hand)
			steps, err := Choose(t.Context(), Easy, s.View(seat), seed)
			require.NoError(t, err)
			verdict := used.Judge(t.Context(), s.View(seat), steps)
			require.Equal(t, verdict, new(Player).Judge(t.Context(), other.View(seat), steps))
			if verdict.Cost > slight {
				costly++
			}
		})
	}
	assert.Positive(t, costly)
}
