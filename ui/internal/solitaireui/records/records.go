// Package records is the screen of one player's solitaire records.
package records

import (
	"context"
	"fmt"
	"slices"
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"marbles/game"
	"marbles/game/score"
	"marbles/game/solitaire"
	"marbles/game/solitaire/puzzle"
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
	ctx     context.Context
	summary summary
	// topics is the latest played first.
	topics []*topic
	// sealed holds the games of contests that are still going on.
	sealed []game.ID
	// chosen is the topic on show, or -1.
	chosen int
	detail *fyne.Container
}

// topic is the games of one challenge, or all those of a kind of puzzle that has no records of its own.
type topic struct {
	// records is nil for such a kind.
	records *score.Records
	// games includes those that set no records, newest first.
	games []score.Result
}

// Show shows the player's records, open at the overview.
func Show(env *app.Env, doors Doors) { screens{env, doors}.open(-1) }

type screens struct {
	*app.Env
	Doors
}

// open shows a topic, or with -1 the overview.
func (s screens) open(chosen int) {
	s.Show(func() kit.Screen {
		ctx, leave := context.WithCancel(context.Background())
		body := container.NewStack()
		page := kit.Page(s.Env, words.L("Records"), s.Home, body, roster.PlayingAs(s.Env, func() { s.open(-1) }))
		roster.WithProgress(ctx, s.Env, func(p score.Progress) *recordsPage { return s.load(ctx, p) },
			func(r *recordsPage) { kit.Replace(body, r.build(chosen)) })
		page.Leave, page.Rules = leave, s.Rules
		return page
	})
}

func (s screens) load(ctx context.Context, p score.Progress) *recordsPage {
	r := &recordsPage{screens: s, ctx: ctx, summary: summaryOf(p, s.Store.Contests()), sealed: s.Store.Sealed()}
	fair, topics := map[score.Challenge]score.Records{}, map[score.Challenge]*topic{}
	for _, records := range p.Book.AllRecords(p.Person) {
		fair[records.Challenge] = records
	}
	for _, g := range slices.Backward(p.Book.Played(p.Person)) {
		key, kind := g.Challenge, puzzle.KindOf(g.Name)
		if kind.Counted() {
			key = score.Challenge{Puzzle: string(kind)}
		}
		t := topics[key]
		if t == nil {
			if t = new(topic); !kind.Counted() {
				t.records = new(fair[key])
			}
			topics[key], r.topics = t, append(r.topics, t)
		}
		t.games = append(t.games, g)
	}
	return r
}

func (r *recordsPage) build(chosen int) fyne.CanvasObject {
	if len(r.topics) == 0 && r.summary.steps == 0 {
		return kit.Centre(420, kit.Spaced(16,
			kit.NewText(words.L("Finish a game of solitaire, and it will be kept here with your best times and fewest moves."), kit.Style{Size: 16, Align: fyne.TextAlignCenter}),
			kit.NewPrimary(words.L("Play"), r.Classic)))
	}
	r.detail, r.chosen = container.NewStack(), min(chosen, len(r.topics)-1)
	buttons := map[int]*kit.Button{}
	row := func(i int, b *kit.Button) fyne.CanvasObject {
		b.OnTap = func() {
			if was := buttons[r.chosen]; was != nil {
				was.SetChosen(false)
			}
			b.SetChosen(true)
			r.chosen = i
			r.show()
		}
		buttons[i] = b
		b.SetChosen(i == r.chosen)
		return b
	}
	list := paged(len(r.topics), max(0, r.chosen), func(i int) fyne.CanvasObject {
		title, terms := r.topics[i].describe()
		return row(i, kit.NewListed(title, terms, nil))
	})
	r.show()
	left := kit.Column(row(-1, kit.NewButton(words.L("Overview"), nil)), list)
	return kit.Row(kit.Wide(270, left), kit.Wide(8, container.NewStack()), kit.Grow(r.detail))
}

// paged lists count rows a page at a time, from the page with one of them, so that years of games cost no more to show than a few.
func paged(count, shown int, row func(int) fyne.CanvasObject) fyne.CanvasObject {
	rows, first := kit.Spaced(6), shown-shown%perPage
	newer, older := kit.NewButton(words.L("Newer"), nil).Stepper(), kit.NewButton(words.L("Older"), nil).Stepper()
	turn := func(by int) {
		if first+by < 0 || first+by >= count {
			return
		}
		first += by
		var page []fyne.CanvasObject
		for i := first; i < min(count, first+perPage); i++ {
			page = append(page, row(i))
		}
		kit.Replace(rows, page...)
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

// setup is the topic's, under the latest name that it was played by.
func (t *topic) setup() solitaire.Setup {
	named := max(0, slices.IndexFunc(t.games, func(g score.Result) bool { return g.Name != "" }))
	return t.games[named].Setup()
}

func (t *topic) describe() (title, terms string) {
	setup, w := t.setup(), words.Window()
	if t.records == nil {
		return w.Puzzle(setup.Puzzle), fmt.Sprintf(words.N("%d games", len(t.games)), len(t.games))
	}
	return w.Puzzle(setup.Puzzle), w.Challenge(setup)
}

func (r *recordsPage) show() {
	if r.chosen < 0 {
		kit.Replace(r.detail, r.overview())
		return
	}
	t := r.topics[r.chosen]
	list := kit.Column(kit.Heading(words.L("Games to review")), paged(len(t.games), 0, func(i int) fyne.CanvasObject { return r.gameRow(t.games[i]) }))
	if t.records == nil {
		kit.Replace(r.detail, list)
		return
	}
	p := t.setup().Puzzle
	kit.Replace(r.detail, kit.Column(r.bests(*t.records, p), kit.Grow(kit.Row(kit.Grow(r.plot(*t.records, p)), kit.Wide(4, container.NewStack()), kit.Wide(290, list)))))
}

// face is a figure under its label.
func face(label, value string) *fyne.Container {
	return kit.Spaced(0, kit.Centred(label, kit.Style{Size: 12, Ink: kit.Faint, Lines: 1}), kit.Centred(value, kit.Style{Size: 21, Bold: true, Lines: 1}))
}

// bests is a row of figures, in which each record is a button that replays its game.
func (r *recordsPage) bests(records score.Records, p solitaire.Puzzle) fyne.CanvasObject {
	best := func(label string, g *score.Result, value func(score.Result) string) fyne.CanvasObject {
		if g == nil {
			return kit.Well(7, face(label, "–"))
		}
		shown := face(label, value(*g))
		shown.Add(kit.Centred(words.L("Replay"), kit.Style{Size: 12, Ink: kit.Accent, Lines: 1}))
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
	if !puzzle.IsPuzzle(p) { // only its goal solves a puzzle
		row.Add(kit.Grow(best(words.L("Best time, solved"), records.BestSolved, time)))
	}
	row.Add(kit.Grow(best(words.L("Fewest moves"), records.FewestMoves, func(g score.Result) string { return strconv.Itoa(g.Moves) })))
	return row
}

func (r *recordsPage) gameRow(g score.Result) fyne.CanvasObject {
	return kit.NewListed(words.List(words.Window().Outcome(g.Setup().Puzzle, g.Outcome, g.Left), words.Window().Moves(g.Moves), words.Window().Tenths(g.Elapsed())),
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
		r.Review(l.record, func() { r.open(r.chosen) })
	})
}

// plot shows a player's progress at one challenge, by the measure they choose.
func (r *recordsPage) plot(records score.Records, p solitaire.Puzzle) fyne.CanvasObject {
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
	if p.Figure.Count() > 0 {
		measures = measures[1:]
	}
	draw(measures[0])
	return kit.Column(kit.Heading(words.L("Progress")), kit.Grow(container.NewStack(chart, empty)),
		kit.NewChoice(measures, measures[0], kit.Labelled(measure.String), draw).Row())
}
