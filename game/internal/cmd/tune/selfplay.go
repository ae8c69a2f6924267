package main

import (
	"fmt"

	"marbles/game/internal/judge"
	"marbles/game/race"
	"marbles/game/race/bot"
)

// longestGame ends the games of an untaught network, which may wander for ever.
const longestGame = 2000

// sample is what a learning seat saw after one of its plays.
type sample struct {
	seat   race.Seat
	score  int
	sights [race.MaxSeats]judge.Sight
}

// table draws the set-up of a game. Most are the standard game at the commonest tables, and the
// rest cover every size and house rule.
func (l *learner) table() race.Setup {
	s := race.Setup{Seats: [...]int{2, 2, 4, 4, 4}[l.random.Below(5)], First: race.ByDice}
	if l.random.Below(8) == 0 {
		s.Seats = race.MinSeats + l.random.Below(race.MaxSeats-race.MinSeats+1)
	}
	if l.random.Below(2) == 0 {
		s.Teams = race.DefaultTeams(s.Seats)
	}
	switch kind := l.random.Below(16); kind {
	case 1, 2:
		s.Rules = race.Presets()[kind].Rules
	case 3, 4:
		for _, o := range race.Options() {
			s.Rules, _ = o.Set(s.Rules, o.Values[l.random.Below(len(o.Values))]) // its own values are valid
		}
	}
	return s
}

// playAndLearn plays one game and learns from it. In half the games the network holds every seat; in
// the others it holds one team against easy players, so that it also meets weak play.
func (l *learner) playAndLearn(rate float32) error {
	setup, againstEasy := l.table(), l.random.Below(2) == 0
	l.easy.Seed = uint64(l.random.Uint32())<<32 | uint64(l.random.Uint32())
	start, err := race.NewState(setup, l.easy.Seed)
	if err != nil {
		return err
	}
	l.samples = l.samples[:0]
	end := start.PlayOut(func(v *race.View) *race.Play {
		switch {
		case v.Played == longestGame:
			return nil
		case againstEasy && !v.Teams.Together(0, v.Turn):
			return l.easy.Pick(bot.Easy, v)
		}
		return l.choose(v)
	}).Table()
	winner := end.Standings()[0].Seats[0]
	l.learn(end, winner, rate)
	if againstEasy && setup.Rules == (race.Rules{}) {
		l.keepScore(setup, winner == 0)
	}
	return nil
}

func (l *learner) choose(v *race.View) *race.Play {
	l.plays = v.AppendChoices(l.plays[:0], v.Hand)
	l.judge.Look(v)
	best, score := l.judge.Best(l.plays)
	l.samples = append(l.samples, sample{seat: v.Turn, score: score})
	l.judge.Sights(best, &l.samples[len(l.samples)-1].sights)
	return best
}

func (l *learner) keepScore(setup race.Setup, won bool) {
	var share *bot.Share
	switch {
	case setup.Seats == 2:
		share = &l.shares[0]
	case setup.Seats != 4:
		return
	case setup.Teams.Alone():
		share = &l.shares[1]
	default:
		share = &l.shares[2]
	}
	share.Games++
	if won {
		share.Wins++
	}
}

// report gives the wins against easy players since the last report.
func (l *learner) report() string {
	s := l.shares
	l.shares = [3]bot.Share{}
	return fmt.Sprintf("against easy, one on one %.1f%%, one on three %.1f%%, two on two %.1f%%",
		100*s[0].Fraction(), 100*s[1].Fraction(), 100*s[2].Fraction())
}
