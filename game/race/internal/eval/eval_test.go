package eval

import (
	"math"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"marbles/game/internal/seeded"
	"marbles/game/race"
)

func TestTheWeightsFitTheFeatures(t *testing.T) {
	for _, data := range [][]byte{aloneWeights, teamWeights, aloneJudgeWeights, teamJudgeWeights} {
		w, err := ParseWeights(data)
		require.NoError(t, err)
		assert.Equal(t, data, w.Bytes())
	}
}

func TestFourUnitsToAWordScoreAsPlainArithmeticDoes(t *testing.T) {
	w, err := ParseWeights(aloneWeights)
	require.NoError(t, err)
	seeded.Check(t, func(t *rapid.T) {
		s := Features{Work: rapid.Int16Range(-200, 1500).Draw(t, "work")}
		for _, f := range rapid.SliceOfN(rapid.IntRange(0, int(FeatureCount)-1), 0, maxFeatures).Draw(t, "features") {
			s.add(0, f)
		}
		strength, rounds := 0, 0
		for u := range Units {
			activation := 0
			for _, f := range s.List() {
				activation += int(w.Rows[f][u])
			}
			strength += max(activation, 0) * int(w.Strength[u])
			rounds += max(activation, 0) * int(w.Rounds[u])
		}
		want := Rating{strength/One - perHole*int(s.Work), rounds*RoundsScale/One + int(s.Work)*(One/holesPerRound)}
		require.Equal(t, want, aloneNet().Rate(&s, new(Hidden)))
	})
}

func TestRivalsAddUpAsTheirOddsDo(t *testing.T) {
	for gap := -12 * One; gap <= 12*One; gap += 37 {
		assert.InDelta(t, One*math.Log(1+math.Exp(float64(gap)/One)), either(0, gap), One/100)
	}
}

func TestAChanceIsTheLogisticOfTheLead(t *testing.T) {
	for lead := -14 * One; lead <= 14*One; lead += 37 {
		assert.InDelta(t, Certain/(1+math.Exp(-float64(lead)/One)), chance(lead), Certain/4000)
	}
}

func TestALeadCountsForMoreNearTheEndAndEveryRoundCosts(t *testing.T) {
	early, late := contest(Rating{One, 60 * One}, []Rating{{0, 120 * One}}), contest(Rating{One, 6 * One}, []Rating{{0, 12 * One}})
	assert.InDelta(t, 80*One, early.Rounds, 2)
	assert.Greater(t, early.Chance, Certain/2)
	assert.Greater(t, late.Chance, early.Chance)
	for _, net := range []*Net{aloneNet(), teamNet()} {
		assert.Greater(t, net.Value(early), net.Value(Outlook{early.Chance, early.Rounds + One}))
	}
}

func TestDangerLiesWhereOpponentsCanLand(t *testing.T) {
	p, err := race.ParsePosition("marbles=S,S,S,S,60/S,S,S,10,36 turn=1 hand=2")
	require.NoError(t, err)
	var (
		threats Threats
		deck    Deck
	)
	deck.Read(&p.Rules)
	threats.Read(&p.Table, &deck, &p.Marbles)
	for hole, want := range map[race.Place]Danger{
		2: Slight, 9: Safe, 13: Slight, 20: Grave, 21: Safe, 39: Slight, 40: Safe, 44: OnComeOut, 62: Safe, 8: Safe,
	} {
		assert.Equal(t, want, threats.Danger(hole), "hole %d", hole)
	}
}

func TestNoPlayColoursTheOutlookOfTheNext(t *testing.T) {
	p, err := race.ParsePosition("marbles=S,S,S,20,30/S,S,S,23,34/S,S,S,40,50/S,S,S,S,S turn=1 hand=3,7,JK,K,2,9 teams=ABAB two=swap")
	require.NoError(t, err)
	v := p.View()
	all := Evaluator{Net: aloneNet()}
	all.Begin(&v)
	for _, play := range v.Plays() {
		alone := Evaluator{Net: aloneNet()}
		alone.Begin(&v)
		assert.Equal(t, alone.SafeValue(&play), all.SafeValue(&play))
		assert.Equal(t, alone.Outlook(&play), all.Outlook(&play))
	}
}

// Here the 4 is the joker, the jack goes back 8, and the 8 and the joker take their places.
func TestACardIsWeighedByItsPowersAndNotItsRank(t *testing.T) {
	values := func(cards string) (all []int) {
		p, err := race.ParsePosition("marbles=S,S,8,60,E5/S,S,S,23,66 turn=1 deckjokers=4 " + cards)
		require.NoError(t, err)
		v, e := p.View(), Evaluator{Net: aloneNet()}
		e.Begin(&v)
		for _, play := range v.Plays() {
			all = append(all, e.Value(&play))
		}
		return all
	}
	assert.ElementsMatch(t, values("hand=A,4,8,J,JK,7"), values("hand=A,JK,J,8,4,7 card.4=jump card.JK=4 card.J=-8 card.8=10"))
}

func TestACorrectedChanceRisesFromNoneToCertainAtEveryTable(t *testing.T) {
	own, err := race.ParseRules("card.4=-4")
	require.NoError(t, err)
	for seats := race.MinSeats; seats <= race.MaxSeats; seats++ {
		two, _ := race.ParseTeams("ABABABAB"[:seats], seats) // at a small table everyone plays alone
		for _, teams := range []race.Teams{{}, race.DefaultTeams(seats), two} {
			for _, preset := range append(race.Presets(), race.Preset{Rules: own}) {
				table, j := race.Setup{Seats: seats, Teams: teams, Rules: preset.Rules}.Table(), JudgeOf(teams)
				for _, c := range []*Calibration{&j.Seat, &j.Open} {
					require.Zero(t, c.Correct(&table, 0))
					require.Equal(t, Certain, c.Correct(&table, Certain))
					for chance := 0; chance < Certain; chance += Certain / Spans {
						require.Less(t, c.Correct(&table, chance), c.Correct(&table, chance+Certain/Spans), "%d seats, %v, %s", seats, teams, preset.Name)
					}
				}
			}
		}
	}
}
