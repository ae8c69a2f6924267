package main

import (
	"math"
	"os"
	"slices"

	"marbles/game/internal/pcg"
	"marbles/game/race"
	"marbles/game/race/bot"
	"marbles/game/race/internal/eval"
	"marbles/game/race/internal/expert"
)

// learner improves a network by temporal differences: each estimate of the chance to win, and of the
// rounds to come, is moved toward the same seat's next one, and the last toward the result. It plays
// with the integer network that the expert uses, and keeps finer weights beside it for the small steps
// of learning.
type learner struct {
	rows             [eval.FeatureCount][eval.Units]float32
	strength, rounds [eval.Units]float32
	// met counts the samples with each feature, and stride lets the rarer ones take longer steps.
	met    [eval.FeatureCount]int
	stride [eval.FeatureCount]float32
	plan   options

	weights   eval.Weights
	evaluator eval.Evaluator
	// player is the evaluator itself, unless that learns to judge another's games.
	player  *eval.Evaluator
	search  expert.Search
	others  bot.Player
	random  pcg.Rand
	plays   []race.Play
	samples []sample
	scores  map[string]*score
}

func newLearner(plan options) *learner {
	l := &learner{random: pcg.New(plan.Seed, 0), plan: plan, scores: map[string]*score{}, evaluator: eval.Evaluator{Net: new(eval.Net)}}
	noise := func(size float32) float32 { return size * (float32(l.random.Below(2001))/1000 - 1) }
	// Units begin in pairs that cancel, so that the first games are played by the heuristics alone.
	for f := range l.rows {
		for u := 0; u < eval.Units; u += 2 {
			l.rows[f][u] = 0.01 + noise(0.08)
			l.rows[f][u+1] = l.rows[f][u]
		}
	}
	for u := range eval.Units {
		l.strength[u], l.rounds[u] = 0.2-0.4*float32(u%2), 0.1-0.2*float32((u+u/2)%2)
	}
	l.weights.RoundCost = int16(plan.Cost / 100 * eval.Certain)
	l.player = &l.evaluator
	l.round()
	return l
}

// watch has the games played with some stored weights, and goes on learning from those.
func (l *learner) watch(path string) error {
	data, err := os.ReadFile(path)
	if err != nil {
		return err
	}
	w, err := eval.ParseWeights(data)
	if err != nil {
		return err
	}
	l.player = &eval.Evaluator{Net: new(eval.Net)}
	l.player.Net.Load(w)
	for u := range eval.Units {
		l.strength[u], l.rounds[u] = float32(w.Strength[u])/eval.One, float32(w.Rounds[u])/eval.One
		for f := range l.rows {
			l.rows[f][u] = float32(w.Rows[f][u]) / eval.One
		}
	}
	l.round()
	return nil
}

// round brings the integer network and the strides up to date.
func (l *learner) round() {
	const few = 20_000
	commonest := slices.Max(l.met[:])
	for f := range l.rows {
		l.stride[f] = float32(math.Sqrt(math.Sqrt(float64(commonest+few) / float64(l.met[f]+few))))
		for u, w := range &l.rows[f] {
			l.weights.Rows[f][u] = whole(w)
		}
	}
	for u := range eval.Units {
		l.weights.Strength[u], l.weights.Rounds[u] = whole(l.strength[u]), whole(l.rounds[u])
	}
	l.evaluator.Net.Load(&l.weights)
}

// whole rounds to the nearest integer weight; the offset keeps the conversion from cutting toward 0.
func whole(w float32) int16 { return int16(int32(w*eval.One+(1<<15+0.5)) - 1<<15) }

// estimate is an outlook, or a change to one, as a chance from 0 to 1 and a number of rounds.
type estimate struct{ chance, rounds float64 }

func estimateOf(o eval.Outlook) estimate {
	return estimate{float64(o.Chance) / eval.Certain, float64(o.Rounds) / eval.One}
}

// learn goes back through a game. The expert looks only one turn ahead, since the luck of any more drowns the
// small differences between plays. The judge looks further, or small errors would add up over a game.
func (l *learner) learn(end race.Table, rate float64) {
	seats := race.Seat(end.Board.Seats())
	var (
		later [race.MaxSeats]estimate
		// at is the turn to which each seat's later estimate belongs.
		at [race.MaxSeats]int
	)
	for seat := range seats {
		at[seat] = end.Played
		if end.Teams.Together(seat, end.Turn) {
			later[seat].chance = 1
		}
	}
	for i := range slices.Backward(l.samples) {
		s := &l.samples[i]
		guess, target := estimateOf(s.outlook), later[s.seat]
		target.rounds += float64(at[s.seat]-s.played) / float64(seats)
		// A game that was cut short has no result to learn from.
		if end.Result == race.Won || at[s.seat] != end.Played {
			l.correct(s, seats, estimate{target.chance - guess.chance, target.rounds - guess.rounds}, rate)
			guess.chance += l.plan.Lambda * (target.chance - guess.chance)
		}
		later[s.seat], at[s.seat] = guess, s.played
	}
	l.round()
}

// correct shares out a sample's miss among the seats, by what each does to the outlook.
func (l *learner) correct(s *sample, seats race.Seat, miss estimate, rate float64) {
	var (
		hidden       [race.MaxSeats]eval.Hidden
		sums         [race.MaxSeats]eval.Rating
		odds, speed  [race.MaxSeats]float64
		rivals, pace float64
		teams        float64
	)
	weight := float64(eval.Weight(s.outlook.Rounds)) / eval.One
	ours, _ := l.evaluator.Team(s.seat)
	for seat := range seats {
		team, _ := l.evaluator.Team(seat)
		sums[team].Add(l.evaluator.Net.Rate(&s.features[seat], &hidden[seat]))
	}
	for seat := range seats {
		if team, members := l.evaluator.Team(seat); team == seat {
			rating := eval.TeamRating(sums[team], members)
			speed[team] = eval.One / float64(rating.Rounds)
			teams, pace = teams+1, pace+speed[team]
			if team != ours {
				odds[team] = math.Exp(weight * float64(rating.Strength) / eval.One)
				rivals += odds[team]
			}
		}
	}
	late := roundsPace * max(-2, min(2, miss.rounds/eval.RoundsScale))
	for seat := range seats {
		team, members := l.evaluator.Team(seat)
		strength, share := miss.chance*weight*2/float64(max(members, 2)), speed[team]/pace
		if team != ours {
			strength *= -odds[team] / rivals
		}
		l.nudge(&s.features[seat], &hidden[seat], float32(strength), float32(late*teams*share*share/float64(members)), float32(rate))
	}
}

const (
	// The output weights take part in every sample, so they learn in smaller steps.
	outPace = 0.1
	// roundsPace keeps the game's length from taking the hidden layer away from the chance of winning.
	roundsPace = 0.07
)

// nudge takes one step along the gradient of a seat's rating, weighted for each of its two parts.
func (l *learner) nudge(features *eval.Features, hidden *eval.Hidden, strength, rounds, rate float32) {
	var change [eval.Units]float32
	for u, h := range hidden {
		change[u] = rate * (strength*l.strength[u] + rounds*l.rounds[u]) * float32(min(h, 1))
		step := rate * float32(h) * (outPace / eval.One)
		l.strength[u] += step * strength
		l.rounds[u] += step * rounds
	}
	for _, f := range features.List() {
		row, k := &l.rows[f], l.stride[f]
		l.met[f]++
		for u := 0; u <= eval.Units-4; u += 4 {
			row[u] += k * change[u]
			row[u+1] += k * change[u+1]
			row[u+2] += k * change[u+2]
			row[u+3] += k * change[u+3]
		}
	}
}
