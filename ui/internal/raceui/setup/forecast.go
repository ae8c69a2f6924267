package setup

import (
	"context"
	"fmt"
	"time"

	"marbles/game/race"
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
	// longEvening is the length, in minutes, from which the page offers a shorter game.
	longEvening = 15
	// hesitation keeps a run of clicks from starting a forecast each.
	hesitation = 150 * time.Millisecond
)

// outlook is a forecast, or why a table cannot play.
type outlook struct {
	bot.Forecast
	flaw error
}

// estimate plays out a table's games off the UI goroutine.
func estimate(ctx context.Context, env *app.Env, l lineup.Lineup, done func(outlook)) {
	app.Go(ctx, env, func(ctx context.Context) (o outlook) {
		o.Forecast, o.flaw = bot.Estimate(ctx, l.Levels(), l.Setup.Teams, l.Setup.Rules)
		return o
	}, done)
}

// whenTried goes on if a table can play under its rules, and otherwise refuses with the reason. Only cards of their own take time to try.
func whenTried(env *app.Env, setup race.Setup, then func(), refuse func(why string)) {
	verdict := func(err error) {
		if err != nil {
			refuse(words.Window().Problem(err))
		} else {
			then()
		}
	}
	if setup.Rules.HasOwnCards() {
		app.Await(env, func() error { return bot.Trial(context.Background(), setup) }, verdict)
	} else {
		verdict(setup.Check())
	}
}

// minutes is about how long a game runs.
func minutes(f bot.Forecast, players scene.Players) int {
	people, seats := len(players.Humans()), len(players)
	turn := (personsTurn*time.Duration(people) + computersTurn*time.Duration(seats-people)) / time.Duration(seats)
	return max(5, int((turn * time.Duration(f.MedianTurns)).Round(5*time.Minute).Minutes()))
}

// workOutForecast says how long the table will play under the chosen rules and how often it will discard, or why it cannot play.
func (p *rulesPage) workOutForecast() {
	p.stopForecast()
	kit.Replace(p.shorter)
	if flaw := p.flaw(); flaw != "" {
		p.sayOutlook(flaw, kit.Bad)
		return
	}
	ctx, cancel := context.WithCancel(context.Background())
	p.stopForecast = cancel
	p.sayOutlook(words.L("Working out how long a game runs…"), kit.Faint)
	p.foresee(ctx, p.setup.Rules, hesitation, func(f outlook) {
		p.sayForecast(f)
		if whole := minutes(f.Forecast, p.seated()); whole >= longEvening && f.flaw == nil {
			p.offerShorter(ctx, p.setup.Rules, whole)
		}
	})
}

// foresee gives the forecast for the table under some rules: at once if it is known, and otherwise beginning after a wait.
func (p *rulesPage) foresee(ctx context.Context, rules race.Rules, wait time.Duration, done func(outlook)) {
	if f, known := p.forecasts[rules]; known {
		done(f)
		return
	}
	l := p.lineup()
	l.Setup.Rules = rules
	work := func() {
		estimate(ctx, p.env, l, func(f outlook) {
			p.forecasts[rules] = f
			done(f)
		})
	}
	if wait == 0 {
		work()
	} else {
		p.env.After(ctx, wait, work)
	}
}

// offerShorter offers the fewest further marbles in that make the game shorter than some minutes.
func (p *rulesPage) offerShorter(ctx context.Context, rules race.Rules, than int) {
	if rules.In++; int(rules.In) == len(race.InOption.Values) {
		return
	}
	p.foresee(ctx, rules, 0, func(f outlook) {
		length := minutes(f.Forecast, p.seated())
		if length >= than || f.flaw != nil {
			p.offerShorter(ctx, rules, than)
			return
		}
		title := words.L("A shorter game")
		details := fmt.Sprintf(words.N("Start with %d marbles in: some %d minutes.", int(rules.In)), rules.In, length)
		kit.Replace(p.shorter, kit.NewFaced(kit.Pad(4, kit.Spaced(0, kit.NewText(title, kit.Style{Bold: true, Ink: kit.Accent, Lines: 1}),
			kit.NewText(details, kit.Style{Size: 12, Ink: kit.Faint, Lines: 3}))), title, func() { p.setRules(rules); p.env.Focus(p.env.Screen().Focus) }))
	})
}

func (p *rulesPage) sayForecast(f outlook) {
	text := fmt.Sprintf(words.L("About %d turns, or some %d minutes. %d in 100 turns are discards."),
		(f.MedianTurns+5)/10*10, minutes(f.Forecast, p.seated()), f.DiscardPercent)
	switch {
	case f.flaw != nil:
		p.sayOutlook(words.Window().Problem(f.flaw), kit.Bad)
	case f.DiscardPercent >= manyDiscards && p.setup.Rules == (race.Rules{}):
		p.sayOutlook(text+" "+words.L("Under Quick, far fewer are."), kit.Accent)
	default:
		p.sayOutlook(text, kit.Faint)
	}
}

// sayOutlook writes at the foot of the page, and on the sheet of a card, which covers that.
func (p *rulesPage) sayOutlook(text string, ink kit.Ink) {
	p.forecast.Say(text, ink)
	p.sheetForecast.Say(text, ink)
}
