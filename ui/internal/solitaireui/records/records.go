// Package records is the screen of one player's solitaire records.
package records

import (
	"context"
	"slices"
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"marbles/game"
	"marbles/game/score"
	"marbles/game/solitaire"
	"marbles/ui/internal/app"
	"marbles/ui/internal/kit"
	"marbles/ui/internal/replay"
	"marbles/ui/internal/roster"
	"marbles/ui/internal/words"
)

// Doors are the ways out of the records.
type Doors struct {
	Home, Rules, Classic func()
	Review               func(r game.Record, back func())
}

// perPage is how many puzzles, or games, are listed at a time.
const perPage = 5

// recordsPage is the screen of one player's records.
type recordsPage struct {
	screens
	ctx context.Context
	all []score.Records
	// played includes the games that set no records, newest first.
	played []score.Result
	// sealed holds the games of contests that are still going on.
	sealed []game.ID
	detail *fyne.Container
}

// Show shows the player's records.
func Show(env *app.Env, doors Doors) { screens{env, doors}.open() }

type screens struct {
	*app.Env
	Doors
}

func (s screens) open() {
	s.Show(func() kit.Screen {
		ctx, leave := context.WithCancel(context.Background())
		body, player := container.NewStack(), roster.Player(s.Env).ID
		app.Go(ctx, s.Env, func(context.Context) *recordsPage { return s.loadRecords(ctx, player) },
			func(r *recordsPage) { kit.Replace(body, r.build()) })
		page := kit.Page(s.Env, words.L("Records"), s.Home, body, roster.PlayingAs(s.Env, s.open))
		page.Leave, page.Rules = leave, s.Rules
		return page
	})
}

func (s screens) loadRecords(ctx context.Context, player game.ID) *recordsPage {
	book := s.Store.Book()
	r := &recordsPage{screens: s, ctx: ctx, all: book.AllRecords(player), played: book.Played(player), sealed: s.Store.Sealed()}
	slices.Reverse(r.played)
	listed := map[score.Challenge]bool{}
	for _, records := range r.all {
		listed[records.Challenge] = true
	}
	for _, result := range r.played {
		if !listed[result.Challenge] {
			listed[result.Challenge] = true
			r.all = append(r.all, score.Records{Challenge: result.Challenge, Name: result.Name})
		}
	}
	return r
}

func (r *recordsPage) build() fyne.CanvasObject {
	if len(r.all) == 0 {
		return kit.Centre(420, kit.Spaced(16,
			kit.NewText(words.L("Finish a game of solitaire, and it will be kept here with your best times and fewest moves."), kit.Style{Size: 16, Align: fyne.TextAlignCenter}),
			kit.NewPrimary(words.L("Play"), r.Classic)))
	}
	r.detail = container.NewStack()
	chosen, buttons := 0, map[int]*kit.Button{}
	list := paged(len(r.all), func(i int) fyne.CanvasObject {
		title, terms := describeChallenge(r.all[i])
		buttons[i] = kit.NewListed(title, terms, func() {
			buttons[chosen].SetChosen(false)
			chosen = i
			buttons[i].SetChosen(true)
			r.show(r.all[i])
		})
		buttons[i].SetChosen(i == chosen)
		return buttons[i]
	})
	r.show(r.all[0])
	return kit.Row(kit.Wide(270, list), kit.Wide(8, container.NewStack()), kit.Grow(r.detail))
}

// paged lists count rows a page at a time, so that years of games cost no more to show than a few.
func paged(count int, row func(int) fyne.CanvasObject) fyne.CanvasObject {
	rows, first := kit.Spaced(6), 0
	newer, older := kit.NewButton(words.L("Newer"), nil).Stepper(), kit.NewButton(words.L("Older"), nil).Stepper()
	turn := func(by int) {
		if first+by < 0 || first+by >= count {
			return
		}
		first += by
		var shown []fyne.CanvasObject
		for i := first; i < min(count, first+perPage); i++ {
			shown = append(shown, row(i))
		}
		kit.Replace(rows, shown...)
		newer.SetEnabled(first > 0)
		older.SetEnabled(first+perPage < count)
	}
	newer.OnTap, older.OnTap = func() { turn(-perPage) }, func() { turn(perPage) }
	turn(0)
	if count <= perPage {
		return kit.Column(rows)
	}
	return kit.Column(rows, kit.Even(newer, older))
}

// setupOf is what some records are kept for. It has no board if that cannot be read.
func setupOf(records score.Records) solitaire.Setup {
	setup, err := solitaire.ParseSetup(records.Puzzle)
	if err != nil {
		return solitaire.Setup{}
	}
	setup.Name, setup.Chains = records.Name, records.Chains
	return setup
}

func describeChallenge(records score.Records) (title, terms string) {
	setup := setupOf(records)
	if setup.Board == nil {
		return words.L("Solitaire"), ""
	}
	return words.Window().Puzzle(setup.Puzzle), words.Window().Challenge(setup)
}

func (r *recordsPage) show(records score.Records) {
	games := slices.DeleteFunc(slices.Clone(r.played), func(g score.Result) bool { return g.Challenge != records.Challenge })
	list := kit.Column(kit.Heading(words.L("Games to review")), paged(len(games), func(i int) fyne.CanvasObject { return r.gameRow(setupOf(records).Puzzle, games[i]) }))
	kit.Replace(r.detail, kit.Column(r.bests(records), kit.Grow(kit.Row(kit.Grow(r.plot(records)), kit.Wide(4, container.NewStack()), kit.Wide(290, list)))))
}

// bests is a row of figures, in which each record is a button that replays its game.
func (r *recordsPage) bests(records score.Records) fyne.CanvasObject {
	line := func(text string, style kit.Style) fyne.CanvasObject {
		style.Lines, style.Align = 1, fyne.TextAlignCenter
		return kit.NewText(text, style)
	}
	face := func(label, value string) *fyne.Container {
		return kit.Spaced(0, line(label, kit.Style{Size: 12, Ink: kit.Faint}), line(value, kit.Style{Size: 21, Bold: true}))
	}
	best := func(label string, g *score.Result, value func(score.Result) string) fyne.CanvasObject {
		if g == nil {
			return kit.Well(7, face(label, "–"))
		}
		shown := face(label, value(*g))
		shown.Add(line(words.L("Replay"), kit.Style{Size: 12, Ink: kit.Accent}))
		return kit.NewFaced(shown, label, func() { r.replayGame(g.ID) })
	}
	time := func(g score.Result) string { return words.Window().Tenths(g.Elapsed()) }
	average := "–"
	if d, ok := records.AverageOfFive(); ok {
		average = words.Window().Tenths(d)
	}
	row := kit.Even(
		kit.Well(7, face(words.L("Games"), strconv.Itoa(len(records.Games)))),
		kit.Well(7, face(words.L("Perfect finishes"), strconv.Itoa(records.Perfect))),
		kit.Well(7, face(words.L("Average of five"), average)),
		best(words.L("Best time, perfect"), records.BestPerfect, time),
	)
	if setupOf(records).Figure.Count() == 0 { // a figure is made or lost
		row.Add(kit.Grow(best(words.L("Best time, solved"), records.BestSolved, time)))
	}
	row.Add(kit.Grow(best(words.L("Fewest moves"), records.FewestMoves, func(g score.Result) string { return strconv.Itoa(g.Moves) })))
	return row
}

func (r *recordsPage) gameRow(p solitaire.Puzzle, g score.Result) fyne.CanvasObject {
	return kit.NewListed(words.List(words.Window().Outcome(p, g.Outcome, g.Left), words.Window().Moves(g.Moves), words.Window().Tenths(g.Elapsed())),
		words.List(words.When(g.Finished), words.Window().Mode(g.Mode)), func() { r.replayGame(g.ID) })
}

func (r *recordsPage) replayGame(id game.ID) {
	if slices.Contains(r.sealed, id) {
		r.Tell(words.L("Not yet"), words.L("This game is part of a contest. Its review opens after the standings."))
		return
	}
	type loaded struct {
		record game.Record
		err    error
	}
	app.Go(r.ctx, r.Env, func(context.Context) (l loaded) {
		l.record, l.err = r.Store.Finished(id)
		return l
	}, func(l loaded) {
		if l.err != nil {
			r.Tell(words.L("That cannot be opened"), words.Window().Problem(l.err))
			return
		}
		r.Review(l.record, r.open)
	})
}

// plot shows a player's progress at one challenge, by the measure they choose.
func (r *recordsPage) plot(records score.Records) fyne.CanvasObject {
	chart := replay.NewChart(r.Env, nil)
	empty := kit.NewText("", kit.Style{Ink: kit.Faint, Lines: 1, Align: fyne.TextAlignCenter})
	draw := func(m measure) {
		values := m.series(records.Games)
		empty.Set("")
		if len(values) == 0 {
			empty.Set(words.L("No games to plot yet"))
		}
		chart.Set(m.graph(values))
	}
	measures := []measure{marblesLeft, winningTime, winningMoves}
	if setupOf(records).Figure.Count() > 0 {
		measures = measures[1:]
	}
	draw(measures[0])
	return kit.Column(kit.Heading(words.L("Progress")), kit.Grow(container.NewStack(chart, empty)),
		kit.NewChoice(measures, measures[0], kit.Labelled(measure.String), draw).Row())
}
