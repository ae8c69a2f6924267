package main

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"marbles/game/race"
	"marbles/game/race/bot"
	"marbles/game/race/internal/eval"
	"marbles/game/race/variety"
)

// longestGame ends a game that drags on.
const longestGame = 1500

// sample is what a learning seat saw after one of its plays.
type sample struct {
	seat     race.Seat
	played   int
	outlook  eval.Outlook
	features [race.MaxSeats]eval.Features
}

// table draws the set-up of a game. Half are the standard game, a sixth the other presets, and a third
// random rules; for the judge, a quarter are each of those. Most are at the commonest tables.
func (l *learner) table() race.Setup {
	s := race.Setup{Seats: [...]int{2, 2, 4, 4, 4}[l.random.Below(5)], First: race.ByDice}
	if n := l.random.Below(8); n == 0 || n == 1 && l.judging() {
		s.Seats = race.MinSeats + l.random.Below(race.MaxSeats-race.MinSeats+1)
	}
	if l.plan.Teams {
		s.Seats = max(s.Seats, race.MinSeatsForTeams)
		s.Teams = variety.Teams(l.random.Below, s.Seats)
	}
	switch kind := l.random.Below(12); {
	case l.judging() && kind < 9:
		s.Rules = race.Presets()[kind/3].Rules
	case kind == 1 || kind == 2:
		s.Rules = race.Presets()[kind].Rules
	case kind > 7:
		s.Rules = variety.Playable(l.random.Below, s.Seats)
	}
	return s
}

// playAndLearn plays one game and learns from it. The network plays against itself, or holds one
// team against a lower level, so that it also meets other kinds of play.
func (l *learner) playAndLearn(rate float64) error {
	setup, against := l.table(), [...]bot.Level{bot.Easy, bot.Easy, bot.Easy, bot.Normal, bot.Expert}[l.random.Below(5)]
	if l.judging() {
		against = bot.Expert
	} else if l.plan.Teams {
		// A team's result depends so much on its opponents' level that it meets only one.
		against = bot.Normal
	}
	l.others.Seed = uint64(l.random.Uint32())<<32 | uint64(l.random.Uint32())
	start, err := race.NewState(setup, l.others.Seed)
	if err != nil {
		return err
	}
	l.samples = l.samples[:0]
	end := start.PlayOut(func(v *race.View) *race.Play {
		switch {
		case v.Played == longestGame:
			return nil
		case against != bot.Expert && !v.Teams.Together(0, v.Turn):
			return l.others.Pick(against, v)
		}
		return l.choose(v)
	}).Table()
	l.learn(end, rate)
	if against != bot.Expert && setup.Rules == (race.Rules{}) && (setup.Seats == 2 || setup.Seats == 4) {
		l.keepScore(fmt.Sprintf("%d seats against %s", setup.Seats, against), end)
	}
	return nil
}

func (l *learner) judging() bool { return l.plan.Judge != "" }

// choose plays as the expert does, but without looking at the next card, which would take too long.
func (l *learner) choose(v *race.View) *race.Play {
	// The judge is shown a weaker play once in so many turns, since it is those that it will be asked about.
	const slips = 24
	var best *race.Play
	if l.evaluator.Begin(v); l.judging() && l.random.Below(slips) == 0 {
		best = l.others.Pick(bot.Easy, v)
	} else {
		if l.judging() {
			l.player.Begin(v)
		}
		l.plays = v.AppendChoices(l.plays[:0], v.Hand)
		best, _ = l.player.Best(l.search.Narrow(v, l.plays))
	}
	l.samples = slices.Grow(l.samples, 1)[:len(l.samples)+1]
	s := &l.samples[len(l.samples)-1]
	s.seat, s.played, s.outlook = v.Turn, v.Played+1, l.evaluator.Outlook(best)
	l.evaluator.Describe(best, &s.features)
	return best
}

// score is how the first seat has done at one kind of table.
type score struct{ games, wins, turns int }

func (l *learner) keepScore(table string, end race.Table) {
	if l.scores[table] == nil {
		l.scores[table] = new(score)
	}
	s := l.scores[table]
	s.games, s.turns = s.games+1, s.turns+end.Played
	if end.Result == race.Won && end.Teams.Together(0, end.Turn) {
		s.wins++
	}
}

// report gives the wins and the mean length since the last report.
func (l *learner) report() string {
	var parts []string
	for _, table := range slices.Sorted(maps.Keys(l.scores)) {
		s := l.scores[table]
		parts = append(parts, fmt.Sprintf("%s %.1f%% in %d turns", table, 100*float64(s.wins)/float64(s.games), s.turns/s.games))
	}
	clear(l.scores)
	return strings.Join(parts, ", ")
}
