// Calibrate measures by how much the judge's chances miss in games between experts, and writes the correction.
package main

import (
	"encoding/binary"
	"os"

	"github.com/alecthomas/kong"

	"marbles/game/internal/pcg"
	"marbles/game/race"
	"marbles/game/race/internal/eval"
	"marbles/game/race/internal/expert"
	"marbles/game/race/variety"
)

func main() {
	var o options
	command := kong.Parse(&o)
	command.FatalIfErrorf(o.calibrate())
}

type options struct {
	Out   string `required:"" help:"The file to write."`
	Teams bool   `help:"Measure games in teams, not alone."`
	Games int    `required:"" help:"How many games to play."`
	Seed  uint64 `default:"2"`
}

func (o options) calibrate() error {
	w, random := new(watcher), pcg.New(o.Seed, 0)
	for range o.Games {
		start, err := race.NewState(o.table(&random), uint64(random.Uint32())<<32|uint64(random.Uint32()))
		if err != nil {
			return err
		}
		w.watch(start)
	}
	data, err := binary.Append(nil, binary.LittleEndian, eval.Calibrations{Seat: w.seat.fit(), Open: w.open.fit()})
	if err != nil {
		return err
	}
	return os.WriteFile(o.Out, data, 0o644)
}

// table draws a set-up. Most have four seats and a preset.
func (o options) table(random *pcg.Rand) race.Setup {
	s := race.Setup{Seats: [...]int{2, 2, 2, 3, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 5, 6, 6, 7, 8}[random.Below(21)], First: race.ByDice}
	if o.Teams {
		s.Seats = max(s.Seats, race.MinSeatsForTeams)
		s.Teams = variety.Teams(random.Below, s.Seats)
	}
	if kind := random.Below(7); kind < 6 {
		s.Rules = race.Presets()[kind/2].Rules
	} else {
		s.Rules = variety.Playable(random.Below, s.Seats)
	}
	return s
}

// watcher has experts play without looking at the next card, which would take ten times as long.
type watcher struct {
	seat, open calibrator
	search     expert.Search
	evaluator  eval.Evaluator
	plays      []race.Play
}

func (w *watcher) watch(start race.State) {
	// All hands are opened only once in so many turns, which is prime to every number of seats.
	const every, longest = 11, 1500
	type guess struct {
		of     *calibrator
		seat   race.Seat
		chance int
	}
	var (
		guesses []guess
		hands   [race.MaxSeats]race.Hand
		judge   = eval.Judge{Net: eval.JudgeOf(start.Table().Teams).Net}
	)
	end := start.PlayOut(func(v *race.View) *race.Play {
		if v.Played == longest {
			return nil
		}
		w.plays = w.search.Narrow(v, v.AppendChoices(w.plays[:0], v.Hand))
		play := &w.plays[0]
		if len(w.plays) > 1 {
			play = w.search.Glance(eval.Tuned(v.Teams), v, w.plays)
		}
		if v.Played%every == every-1 {
			for seat, chance := range new(judge.Chances(&w.evaluator, v.Table, &hands))[:v.Board.Seats()] {
				guesses = append(guesses, guess{&w.open, race.Seat(seat), chance})
			}
		}
		hands[v.Turn] = v.Hand.Without(v.Hand.Slot(play.Rank))
		w.evaluator.Net = judge.Net
		w.evaluator.Begin(v)
		guesses = append(guesses, guess{&w.seat, v.Turn, w.evaluator.Outlook(play).Chance})
		return play
	}).Table()
	if end.Result != race.Won {
		return
	}
	curves := eval.CurvesOf(&end)
	for _, g := range guesses {
		g.of.add(curves, g.chance, end.Teams.Together(g.seat, end.Turn))
	}
}
