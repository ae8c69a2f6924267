package setup

import (
	"context"
	"fmt"
	"time"

	"marbles/game/race/bot"
	"marbles/ui/internal/app"
	"marbles/ui/internal/kit"
	"marbles/ui/internal/words"
)

const (
	// personsTurn and computersTurn turn a game's length into minutes. They are guesses.
	personsTurn   = 8 * time.Second
	computersTurn = 1500 * time.Millisecond
	// manyDiscards is the share of turns, in per cent, from which the page points to Quick.
	manyDiscards = 33
	// hesitation keeps a run of clicks from starting a forecast each.
	hesitation = 150 * time.Millisecond
)

// workOutForecast says how long the table will play and how often it will discard, by playing it out.
func (p *page) workOutForecast(ctx context.Context) {
	teams, _ := p.parseTeams() // half edited, they count as none
	rules, people := p.setup.Rules, len(p.seated().Humans())
	levels := make([]bot.Level, p.setup.Seats)
	for seat, player := range p.seated() {
		levels[seat] = bot.Level(player.Computer)
	}
	turn := (personsTurn*time.Duration(people) + computersTurn*time.Duration(len(levels)-people)) / time.Duration(len(levels))
	say := func(f bot.Forecast) {
		minutes := max(5, int((turn * time.Duration(f.MedianTurns)).Round(5*time.Minute).Minutes()))
		text, ink := fmt.Sprintf(words.L("About %d turns, or some %d minutes. %d in 100 turns are discards."), (f.MedianTurns+5)/10*10, minutes, f.DiscardPercent), kit.Faint
		if f.DiscardPercent >= manyDiscards && !rules.FacesRelease {
			text, ink = text+" "+words.L("Under Quick, far fewer are."), kit.Accent
		}
		p.forecast.Say(text, ink)
	}
	table := fmt.Sprint(levels, teams, rules)
	if f, known := p.forecasts[table]; known {
		say(f)
		return
	}
	p.forecast.Say(words.L("Working out how long a game runs…"), kit.Faint)
	p.env.After(ctx, hesitation, func() {
		app.Go(ctx, p.env, func(ctx context.Context) bot.Forecast {
			f, _ := bot.Estimate(ctx, levels, teams, rules) // it fails only once its answer is no longer wanted
			return f
		}, func(f bot.Forecast) {
			p.forecasts[table] = f
			say(f)
		})
	})
}
