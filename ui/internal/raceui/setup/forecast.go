package setup

import (
	"context"
	"fmt"
	"time"

	"marbles/game/race/bot"
	"marbles/game/race/lineup"
	"marbles/ui/internal/app"
	"marbles/ui/internal/kit"
	"marbles/ui/internal/raceui/scene"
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

// estimate plays out a table's games off the UI goroutine.
func estimate(ctx context.Context, env *app.Env, l lineup.Lineup, done func(bot.Forecast)) {
	app.Go(ctx, env, func(ctx context.Context) bot.Forecast {
		f, _ := bot.Estimate(ctx, l.Levels(), l.Setup.Teams, l.Setup.Rules) // it fails only once it is no longer wanted
		return f
	}, done)
}

// minutes is about how long a game runs.
func minutes(f bot.Forecast, players scene.Players) int {
	people, seats := len(players.Humans()), len(players)
	turn := (personsTurn*time.Duration(people) + computersTurn*time.Duration(seats-people)) / time.Duration(seats)
	return max(5, int((turn * time.Duration(f.MedianTurns)).Round(5*time.Minute).Minutes()))
}

// workOutForecast says how long the table will play under the chosen rules, and how often it will discard.
func (p *rulesPage) workOutForecast() {
	p.stopForecast()
	rules := p.setup.Rules
	if f, known := p.forecasts[rules]; known {
		p.sayForecast(f)
		return
	}
	p.forecast.Say(words.L("Working out how long a game runs…"), kit.Faint)
	ctx, cancel := context.WithCancel(context.Background())
	p.stopForecast = cancel
	p.env.After(ctx, hesitation, func() {
		estimate(ctx, p.env, p.lineup(), func(f bot.Forecast) {
			p.forecasts[rules] = f
			p.sayForecast(f)
		})
	})
}

func (p *rulesPage) sayForecast(f bot.Forecast) {
	text := fmt.Sprintf(words.L("About %d turns, or some %d minutes. %d in 100 turns are discards."),
		(f.MedianTurns+5)/10*10, minutes(f, p.seated()), f.DiscardPercent)
	if f.DiscardPercent >= manyDiscards && !p.setup.Rules.FacesRelease {
		p.forecast.Say(text+" "+words.L("Under Quick, far fewer are."), kit.Accent)
	} else {
		p.forecast.Say(text, kit.Faint)
	}
}
