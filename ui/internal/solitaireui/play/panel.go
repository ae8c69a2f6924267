package play

import (
	"context"
	"fmt"
	"strconv"

	"fyne.io/fyne/v2"

	"marbles/game"
	"marbles/game/solitaire"
	"marbles/game/solitaire/puzzle"
	"marbles/ui/internal/app"
	"marbles/ui/internal/kit"
	"marbles/ui/internal/solitaireui/movelist"
	"marbles/ui/internal/solitaireui/puzzles"
	"marbles/ui/internal/solitaireui/scene"
	"marbles/ui/internal/words"
)

// panel is the widgets beside the board.
type panel struct {
	root, playing, ending, paused *fyne.Container
	// Each group shows in some modes only.
	terms, offer, coach, takeBacks, asking, chain, speed *fyne.Container

	rules, grade, left, moves, clock, bests, verdict *kit.Text
	list                                             *movelist.List

	player, undo, redo, pause, oneClick, verdicts, plan, showMe, winnable *kit.Button
}

func figure(label string, value **kit.Text) fyne.CanvasObject {
	*value = kit.NewText("", kit.Style{Size: 21, Bold: true, Lines: 1, Align: fyne.TextAlignCenter})
	return kit.Well(5, kit.Spaced(0, kit.NewText(label, kit.Style{Size: 11.5, Ink: kit.Faint, Lines: 1, Align: fyne.TextAlignCenter}), *value))
}

func (p *play) buildPanel() {
	v := &p.panel
	v.rules = kit.NewText("", kit.Style{Size: 13, Ink: kit.Faint, Lines: 1})
	v.grade = kit.NewText("", kit.Style{Size: 13, Ink: kit.Faint, Lines: 1})
	v.bests = kit.NewText("", kit.Style{Size: 13, Ink: kit.Accent, Lines: 1, Align: fyne.TextAlignCenter})
	v.verdict = kit.NewText("", kit.Style{Size: 13})
	v.list = movelist.New(func(to movelist.Place) { p.inPractice(func() { p.goTo(to.Jumps) }) })
	v.player = kit.NewButton("", p.switchPlayer)
	v.undo, v.redo = kit.NewButton(words.L("Undo"), p.undo).Stepper(), kit.NewButton(words.L("Redo"), p.redo).Stepper()
	v.pause = kit.NewButton(words.L("Pause"), p.pause)
	v.oneClick = kit.NewButton(words.L("One click"), p.toggleOneClick)
	v.speed, p.splits = kit.Even(v.pause, v.oneClick), newSplits(p.setup.Puzzle)
	v.verdicts = kit.NewButton(words.L("Verdicts"), p.toggleVerdicts)
	v.plan = kit.NewButton(words.L("Plan"), p.togglePlan)
	v.showMe = kit.NewButton("", p.showMe)
	v.winnable = kit.NewButton(words.L("Back to winnable"), p.backToWinnable)

	v.offer = kit.Well(10, kit.Column(kit.Body(words.L("New to solitaire? The lesson takes two minutes.")),
		kit.Even(kit.NewButton(words.L("Lesson"), p.Lesson), kit.NewButton(words.L("No, thanks"), func() { p.declineLesson(); p.refreshPanel() }))))
	v.coach = kit.Column(kit.Rule(), kit.Tall(38, v.verdict), kit.Even(v.verdicts, v.plan, kit.NewButton(words.L("Hint"), p.hint)),
		kit.Row(kit.Wide(84, v.showMe), kit.Grow(v.winnable)))
	v.takeBacks = kit.Even(v.undo, v.redo)
	v.asking = kit.Even(kit.NewButton(words.L("Undo"), p.undo), kit.NewButton(words.L("Hint"), p.hint))
	v.chain = kit.Even(kit.NewButton(words.L("Step back"), p.undo).Stepper(), kit.NewButton(words.L("End move"), p.endChain))
	origin := p.Origin(p.setup.Puzzle)
	last := kit.Even(kit.NewButton(words.L("Restart"), p.restart), kit.NewButton(origin.Label, origin.Open))
	if p.contest != nil {
		last = kit.Even(kit.NewButton(words.L("Give up"), p.giveUp))
	}
	v.playing = kit.Grow(kit.Column(v.player, v.offer, kit.Grow(v.list), v.chain, v.coach, v.takeBacks, v.asking, v.speed, last))
	v.ending = kit.Grow(kit.Column())
	v.terms = kit.Spaced(0, v.rules, v.grade)
	v.root = kit.Column(scene.Head(words.Window().Puzzle(p.setup.Puzzle), p.back), v.terms,
		kit.Even(figure(words.L("Marbles"), &v.left), figure(words.L("Moves"), &v.moves), figure(words.L("Time"), &v.clock)),
		v.bests, p.splits.row, v.playing, v.ending)
	v.paused = kit.Centre(320, kit.Card(20, kit.Spaced(12, kit.Title(words.L("Paused")),
		kit.Body(words.L("The clock is stopped, and the marbles are hidden until you go on.")), kit.NewPrimary(words.L("Resume"), p.resume))))
}

func (p *play) refreshPanel() {
	v, state, mode := &p.panel, p.Game.State(), p.Game.Mode()
	practice, chained := mode == game.Practice, len(p.Game.Staged()) > 0
	v.rules.Set(words.Window().Terms(p.setup, mode))
	v.left.Set(strconv.Itoa(state.Position().Count()))
	v.moves.Set(strconv.Itoa(state.Moves()))
	p.refreshClock()
	v.bests.Set(p.bestsLine())
	v.player.SetLabel(fmt.Sprintf(words.L("Playing as %s"), words.Window().Person(p.Game.Players()[0].Name)))
	v.player.OnTap = p.switchPlayer
	if p.contest != nil {
		v.player.OnTap = func() { p.Warn(words.L("In a contest, each turn belongs to its player.")) }
	}
	if p.hidden() {
		v.list.Set(p.setup, movelist.Line{})
	} else {
		v.list.Set(p.setup, movelist.Line{Jumps: p.line})
		v.list.Point(movelist.Place{Jumps: len(state.Jumps())})
	}
	v.undo.SetEnabled(len(state.Jumps()) > 0)
	v.redo.SetEnabled(p.ahead())
	v.pause.SetEnabled(p.Game.Running())
	v.oneClick.SetChosen(p.oneClick())
	p.splits.show(p.Game.Record().SplitsMS)
	p.refreshCoach()
	scene.Reveal(v.root, map[fyne.CanvasObject]bool{
		v.offer: !p.Settings().Solitaire.Taught && mode == game.Classic && len(state.Jumps()) == 0,
		// The ending needs the room, and the bests would be out of date.
		v.terms: !state.Over(),
		v.grade: v.grade.String() != "" && !practice,
		v.bests: !state.Over() && (!practice || p.setup.Chains),
		// Practice credits nobody with anything, and the coach needs the room.
		v.player:     !practice,
		v.chain:      chained && !p.hidden(),
		v.coach:      practice,
		v.takeBacks:  practice,
		v.asking:     mode == game.Classic,
		p.splits.row: mode == solitaire.Timed && len(p.splits.times) > 0,
		v.speed:      p.againstTheClock(),
		v.playing:    !state.Over(),
		v.ending:     state.Over(),
		v.paused:     p.hidden(),
	})
}

func (p *play) refreshClock() {
	if p.againstTheClock() {
		p.panel.clock.Set(words.Window().Tenths(p.Game.Elapsed()))
	} else {
		p.panel.clock.Set(words.Seconds(p.Game.Elapsed()))
	}
}

// bestsLine is what this game is measured against.
func (p *play) bestsLine() string {
	var parts []string
	switch mode := p.Game.Mode(); {
	case mode == solitaire.Timed:
		if r := p.best.BestPerfect; r != nil {
			parts = append(parts, fmt.Sprintf(words.L("Best %s"), words.Window().Tenths(r.Elapsed())))
		}
		if average, ok := p.best.AverageOfFive(); ok {
			parts = append(parts, fmt.Sprintf(words.L("Average %s"), words.Window().Tenths(average)))
		} else if r := p.best.BestSolved; r != nil {
			parts = append(parts, fmt.Sprintf(words.L("Solved in %s"), words.Window().Tenths(r.Elapsed())))
		}
		if parts == nil {
			return words.L("No best time yet")
		}
	case p.setup.Chains || mode == solitaire.CountMoves:
		if p.setup.Chains && p.par > 0 {
			parts = append(parts, fmt.Sprintf(words.L("Par %d"), p.par))
		}
		if r := p.best.FewestMoves; r != nil {
			parts = append(parts, fmt.Sprintf(words.L("Best %s"), words.Window().Moves(r.Moves)))
		} else {
			parts = append(parts, words.L("No perfect finish yet"))
		}
	case len(p.best.Games) > 0:
		return fmt.Sprintf(words.L("Perfect finishes: %d of %d"), p.best.Perfect, len(p.best.Games))
	}
	return words.List(parts...)
}

func (p *play) declineLesson() { p.Remember(func(set *app.Settings) { set.Solitaire.Taught = true }) }

// loadGrade names the puzzle's grade, if it has one, and a long sweep's length.
func (p *play) loadGrade() {
	played := p.setup.Puzzle
	type rating struct {
		grade  puzzle.Grade
		graded bool
		sweep  int
	}
	app.Go(p.Ctx, p.Env, func(context.Context) (r rating) {
		if c, i, ok := puzzles.Find(played); ok {
			r.sweep = c.Puzzles[i].Sweep
		}
		r.grade, r.graded = puzzles.GradeOf(played)
		return r
	}, func(r rating) {
		if !r.graded {
			return
		}
		line := words.Window().Grade(r.grade)
		if r.sweep > 0 {
			line = words.List(line, fmt.Sprintf(words.L("Last move takes %d"), r.sweep))
		}
		p.panel.grade.Set(line)
		p.refreshPanel()
	})
}
