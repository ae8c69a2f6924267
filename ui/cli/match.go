package cli

import (
	"context"
	"fmt"
	"strconv"
	"strings"
	"sync/atomic"
	"text/tabwriter"
	"time"

	"marbles/game/race"
	"marbles/game/race/bot"
)

const maxMatchGames = 10_000_000

type matchCommand struct {
	Seats []string `required:"" placeholder:"LEVEL" help:"The level in each of 2 to 8 seats: easy, normal or expert."`
	Teams string   `placeholder:"ABAB" help:"A team letter for each seat."`
	Games int      `default:"1000" placeholder:"N" help:"How many games to play (1000)."`
	Seed  uint64   `default:"1" placeholder:"N" help:"The same seed gives the same games (1)."`
	Rules []string `arg:"" optional:"" name:"rule=value" help:"House rules, such as release=faces."`
}

func (matchCommand) Help() string {
	return "The house rules, with the default first:\n\n  " + strings.Join(race.RulesHelp(), "\n  ") + "\n"
}

func (c matchCommand) match() (bot.Match, error) {
	m := bot.Match{Games: c.Games, Seed: c.Seed}
	if c.Games < 1 || c.Games > maxMatchGames {
		return m, fmt.Errorf("--games must be from 1 to %d, not %d", maxMatchGames, c.Games)
	}
	_, err := race.NewBoard(len(c.Seats))
	if err != nil {
		return m, fmt.Errorf("--seats: %w", err)
	}
	m.Levels = make([]bot.Level, len(c.Seats))
	for i, name := range c.Seats {
		if m.Levels[i], err = bot.ParseLevel(name); err != nil {
			return m, err
		}
	}
	if m.Teams, err = race.ParseTeams(c.Teams, len(c.Seats)); err != nil {
		return m, err
	}
	if m.Rules, err = race.ParseRules(strings.Join(c.Rules, " ")); err != nil {
		return m, fmt.Errorf("%w (see marbles match --help)", err)
	}
	return m, nil
}

func (c matchCommand) Run(p Program) error {
	m, err := c.match()
	if err != nil {
		return err
	}
	began := time.Now()
	var played atomic.Int64
	wipe := showProgress(p.Stderr, func(time.Duration) string { return fmt.Sprintf("%d of %d games", played.Load(), m.Games) })
	results, err := m.Play(context.Background(), func(games int) { played.Store(int64(games)) })
	wipe()
	if err != nil {
		return err
	}
	_, err = fmt.Fprint(p.Stdout, matchReport(m, results, time.Since(began)))
	return err
}

func matchReport(m bot.Match, r bot.Results, took time.Duration) string {
	var text strings.Builder
	rules := m.Rules.String()
	if rules == "" {
		rules = "standard"
	}
	fmt.Fprintf(&text, "Games: %d, seed %d, first player rotated\nRules: %s\n\n", m.Games, m.Seed, rules)
	table := tabwriter.NewWriter(&text, 0, 0, 2, ' ', 0)
	_, _ = fmt.Fprintln(table, "Seats\tLevel\tWins\tShare\t95% interval")
	for _, share := range r.Shares {
		var seats, levels []string
		for _, s := range share.Seats {
			seats, levels = append(seats, strconv.Itoa(int(s)+1)), append(levels, string(m.Levels[s]))
		}
		low, high := share.Interval()
		_, _ = fmt.Fprintf(table, "%s\t%s\t%d\t%.1f%%\t%.1f%% to %.1f%%\n",
			strings.Join(seats, "+"), strings.Join(levels, "+"), share.Wins, 100*share.Fraction(), 100*low, 100*high)
	}
	_ = table.Flush() // into a strings.Builder, which cannot fail
	fmt.Fprintf(&text, "\nLength: median %d turns, longest %d; %.0f%% of turns were discards\n",
		r.MedianTurns, r.MostTurns, 100*float64(r.Discards)/float64(r.Turns))
	if r.Abandoned > 0 {
		fmt.Fprintf(&text, "Stopped at %d turns and ranked by distance left: %d\n", bot.MaxTurns, r.Abandoned)
	}
	fmt.Fprintf(&text, "Speed: %.0f games a second on one core\n", float64(m.Games)/max(took, time.Microsecond).Seconds())
	return text.String()
}
