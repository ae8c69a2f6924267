package league

import (
	"context"
	"fmt"
	"math"
	"slices"
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"marbles/game/race/coach"
	"marbles/game/score"
	"marbles/ui/internal/app"
	"marbles/ui/internal/kit"
	"marbles/ui/internal/replay"
	"marbles/ui/internal/words"
)

// profile is the page of a player or a partnership. What takes a pass over their games fills in.
func (p *page) profile() fyne.CanvasObject {
	entries := slices.Concat(p.league.Players, p.league.Partnerships)
	i := slices.IndexFunc(entries, func(e *score.Entry) bool { return e.Is(p.entrant...) })
	if i < 0 {
		return p.players()
	}
	e, value := entries[i], func(text string) *kit.Text { return kit.NewText(text, kit.Style{Size: 17, Bold: true, Lines: 1}) }
	tile := func(label string, value *kit.Text) fyne.CanvasObject {
		return kit.Well(7, kit.Spaced(0, footnote(label), value))
	}
	rival := func(r score.Rivalry, count int) *kit.Text {
		if r.Rival == nil {
			return value("–")
		}
		return value(words.List(words.Short([]string{together(r.Rival.Members, 20)}, 20)[0], strconv.Itoa(count)))
	}
	beaten, nemesis := e.MostBeaten(), e.Nemesis()
	captures, given, plot := value("…"), line("", 13.5, kit.Plain), container.NewStack()
	var ctx context.Context
	ctx, p.leaveTab = context.WithCancel(p.ctx)
	chart := replay.NewChart(p.env, nil)
	p.goThrough(ctx, e, func(found coach.Profile) {
		if !found.Partial {
			captures.Set(strconv.Itoa(found.Captures))
		}
		switch {
		case len(found.GivenAway) > 0:
			given.Set(fmt.Sprintf(words.L("%s points on average. Lower is better."), words.Window().Hundredths(found.Mean)))
			if chart.Set(givenAway(found.GivenAway)); len(plot.Objects) == 0 {
				kit.Replace(plot, chart)
			}
		case !found.Partial:
			kit.Replace(plot, kit.Well(8, notice(words.L("Finish a game without help, and it is drawn here."))))
		}
	})
	record := words.List(levels(e.Members), fmt.Sprintf(words.L("Won %d of %d"), e.Wins, e.Games))
	return kit.Row(kit.Grow(kit.Spaced(6,
		kit.Tall(46, kit.Row(kit.Wide(58, marbles(p.env, e.Members)), kit.Grow(titled(together(e.Members, 44), record)))),
		kit.Grid(2, tile(words.L("Captures"), captures), tile(words.L("Longest run of wins"), value(strconv.Itoa(e.LongestRun))),
			tile(words.L("Beats most"), rival(beaten, beaten.Wins)), tile(words.L("Loses most to"), rival(nemesis, nemesis.Losses))),
		kit.Spaced(0, kit.Heading(words.L("Given away in a decision, game by game")), given), kit.Grow(plot),
	)), space(6), kit.Grow(p.rivalries(e)))
}

// goThrough shows an entry's profile each time that it has grown.
func (p *page) goThrough(ctx context.Context, e *score.Entry, show func(coach.Profile)) {
	app.Go(ctx, p.env, func(ctx context.Context) coach.Profile { return coach.ProfileOf(ctx, p.env.Store, e) }, func(found coach.Profile) {
		if show(found); found.Partial {
			p.goThrough(ctx, e, show)
		}
	})
}

func givenAway(points []float64) replay.Graph {
	// The chart's five levels then fall on twentieths.
	top := max(1, math.Ceil(4*slices.Max(points))) / 4
	return replay.Graph{Key: fmt.Sprint("given away ", points, words.Window().Hundredths(top)), Top: top, Label: words.Window().Hundredths,
		Lines: func(int) []replay.Line { return []replay.Line{{Values: points}} }}
}

func (p *page) rivalries(e *score.Entry) fyne.CanvasObject {
	all := e.Rivalries()
	head := kit.Heading(words.L("Head to head"))
	if len(all) == 0 {
		return kit.Column(head, kit.Note(words.L("No opponent is in the standings.")))
	}
	return kit.Column(head, footnote(words.L("Wins on the left, the rival's on the right.")), kit.Grow(newPager(len(all), entryHeight+4, new(int), func(i int) fyne.CanvasObject {
		r := all[i]
		count := func(n, other int) fyne.CanvasObject {
			style := kit.Style{Size: 19, Bold: true, Ink: kit.Faint}
			if n > other {
				style.Ink = kit.Plain
			}
			return kit.Wide(38, figure(strconv.Itoa(n), style))
		}
		details := words.List(levels(r.Rival.Members), fmt.Sprintf(words.N("%d games", r.Games), r.Games))
		who := titled(nameOf(r.Rival.Members[0]), details)
		if len(r.Rival.Members) > 1 {
			who = kit.Spaced(0, kit.Spring(), kit.NewText(words.List(together(r.Rival.Members, 60), details), kit.Style{Size: 12.5, Lines: 2}), kit.Spring())
		}
		return kit.Well(6, kit.Beside(count(r.Wins, r.Losses), kit.Wide(56, bar(p.env, r.Wins, r.Losses, r.Games)), count(r.Losses, r.Wins),
			kit.Wide(50, marbles(p.env, r.Rival.Members)), space(6), kit.Grow(who)))
	}, space(0)).content))
}
