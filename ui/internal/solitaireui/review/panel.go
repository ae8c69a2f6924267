package review

import (
	"fmt"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"marbles/game"
	"marbles/game/solitaire"
	"marbles/game/solitaire/solver"
	"marbles/theme"
	"marbles/ui/internal/board"
	"marbles/ui/internal/kit"
	"marbles/ui/internal/solitaireui/coach"
	"marbles/ui/internal/solitaireui/movelist"
	"marbles/ui/internal/solitaireui/result"
	"marbles/ui/internal/solitaireui/scene"
	"marbles/ui/internal/words"
)

// panel is the widgets beside the board.
type panel struct {
	root, mistakes, aside *fyne.Container
	// asEnding has ending stand in for summary, until the player leaves the last position.
	asEnding        bool
	ending, summary fyne.CanvasObject
	list            *movelist.List
	finding         *kit.Text

	why, showMe, allJumps, route, practise *kit.Button
}

func (r *review) buildPanel(end solitaire.State, asEnding bool) {
	v, c := &r.panel, r.controls
	v.list, v.finding = movelist.New(r.seek), kit.NewText("", kit.Style{Size: 13})
	v.why = kit.NewButton(words.L("Why?"), r.why)
	v.mistakes = kit.Row(kit.Grow(kit.NewButton(words.L("Show the mistake"), r.nextMistake).Stepper()), v.why)
	v.aside = kit.Row(kit.Grow(kit.NewButton(words.L("Back to the game"), r.backToGame)), kit.NewButton(words.L("Delete"), r.deleteLine))
	v.showMe = kit.NewButton(words.L("Show me"), r.showMe)
	v.allJumps = kit.NewButton(words.L("All jumps"), r.toggleAllJumps)
	v.route = kit.NewButton(words.L("Route"), func() { r.route, r.allJumps = !r.route, false; r.arrive() })
	v.practise = kit.NewPrimary(words.L("Practise from here"), func() { r.Start(r.setup, game.Practice, r.Game.State().Jumps()...) })
	v.summary = kit.NewText(words.List(words.Window().Puzzle(r.setup.Puzzle), words.Window().Outcome(r.setup.Puzzle, end.Result(), end.Position().Count()), words.Window().Moves(end.Moves())),
		kit.Style{Size: 12.5, Ink: kit.Faint, Lines: 1})
	v.ending = container.NewStack()
	tools := kit.Even(kit.NewButton(words.L("Copy moves"), r.CopyMoves), kit.NewButton(words.L("Save moves"), r.SaveMoves))
	if asEnding {
		v.ending, v.asEnding = result.Card(r.Ctx, r.Env, end, r.record, true), true
		tools = kit.Even(kit.NewButton(words.L("Play again"), r.playAgain))
	}
	v.root = kit.Column(scene.Head(words.L("Review"), r.Back), v.summary, v.ending, kit.Grow(v.list), kit.Rule(), kit.Tall(38, v.finding), v.mistakes, v.aside,
		kit.Row(v.showMe, kit.Grow(v.allJumps), v.route), c.Scrubber,
		kit.Row(kit.Wide(56, kit.NewButton("‹", c.Back).Stepper()), kit.Grow(c.Toggle), kit.Wide(56, kit.NewButton("›", c.Forward).Stepper())), v.practise, tools)
}

func (r *review) toggleAllJumps() {
	r.allJumps, r.route = !r.allJumps, false
	r.arrive()
}

// atEnd reports whether the board shows the game as it was left, where the review opens.
func (r *review) atEnd() bool {
	return r.on == 0 && !r.explaining && r.controls.At() == len(r.line().jumps)
}

// mistake is the one made in the position on show, if any. In a side line, the player is not to be warned off.
func (r *review) mistake() (solver.Mistake, bool) {
	for _, m := range r.line().findings.Mistakes() {
		if m.Index == r.controls.At() && r.on == 0 && !r.explaining {
			return m, true
		}
	}
	return solver.Mistake{}, false
}

// prompt is the line under the board.
func (r *review) prompt() {
	at, b := r.controls.At(), r.setup.Board
	where := fmt.Sprintf(words.L("Jump %d of %d"), at, len(r.line().jumps))
	switch m, mistaken := r.mistake(); {
	case r.allJumps && !r.Game.State().Over() && r.setup.Figure.Count() > 0:
		r.Say(words.L("A tick keeps the figure within reach, and a cross loses it."))
	case r.allJumps && !r.Game.State().Over():
		r.Say(words.L("A tick keeps the best result. A number is the fewest marbles after that jump."))
	case mistaken:
		r.Warn(fmt.Sprintf(words.L("Here %s was played. Better is %s."), b.JumpName(r.line().jumps[at]), b.JumpName(m.Better)))
	case r.on > 0:
		r.Say(words.List(where, words.L("A side line. Escape goes back to the game.")))
	case r.Game.State().Over():
		r.Say(where)
	default:
		r.Say(words.List(where, words.L("Move a marble to try another way.")))
	}
}

func (r *review) refresh() {
	state := r.Game.State()
	if !state.Over() {
		r.coach.Judge()
		if r.allJumps || state.Lifted() != solitaire.NoHole || state.Chain() != solitaire.NoHole {
			r.coach.Weigh()
		}
	}
	r.Board.Offer(r.marked())
	r.refreshPanel()
}

// marked is the offer with one kind of advice on it, so that the board stays readable.
func (r *review) marked() board.Offer {
	o, state := r.Offer(), r.Game.State()
	o.SharesKeys = true
	r.coach.MarkTargets(&o)
	switch m, mistaken := r.mistake(); {
	case o.Holding:
	case r.allJumps:
		r.coach.DrawJumps(&o)
	case r.route:
		o.Arrows = route(r.setup.Moves(state.Jumps()))
	case mistaken:
		o.Arrows = []board.Arrow{
			{Path: scene.Arrow(r.line().jumps[m.Index]), Colour: theme.Ember, Symbol: theme.Cross},
			{Path: scene.Arrow(m.Better), Colour: theme.Leaf, Symbol: theme.Tick},
		}
	case !r.atEnd():
		r.coach.DrawWhy(&o)
	}
	if o.Arrows != nil {
		coach.Unstain(&o)
	}
	return o
}

// route draws the moves so far, fading into the past, with the last in full.
func route(moves [][]solitaire.Jump) []board.Arrow {
	var arrows []board.Arrow
	for i, move := range moves {
		a := board.Arrow{Path: []game.Spot{scene.Spot(move[0].From)}, Colour: theme.Gold}
		if age := len(moves) - 1 - i; age > 0 {
			a.Colour, a.Thin = theme.Fade(theme.Ember, max(0.5, 1-0.1*float64(age))), true
		}
		for _, j := range move {
			a.Path = append(a.Path, scene.Spot(j.To))
		}
		arrows = append(arrows, a)
	}
	return arrows
}

// finding is what the coach says of the position. It is empty while an answer is a blink away.
func (r *review) finding() (string, kit.Ink) {
	l, state := r.line(), r.Game.State()
	switch m, mistaken := r.mistake(); {
	case r.atEnd():
		return l.findings.Summary(r.setup.Board, l.jumps), kit.Plain
	case mistaken:
		return l.findings.Tell(r.setup.Board, l.jumps, m), kit.Plain
	case state.Over():
		return words.Window().Ending(state), kit.Plain
	}
	return r.coach.Says(!r.allJumps && !r.route)
}

func (r *review) refreshPanel() {
	v, at, over := &r.panel, r.controls.At(), r.Game.State().Over()
	listed := make([]movelist.Line, len(r.lines))
	for i := range r.lines {
		l := r.lineAt(i)
		listed[i] = movelist.Line{Jumps: l.jumps, Fork: l.fork, Drops: l.findings.Drops, Slips: l.findings.Slips}
	}
	v.list.Set(r.setup, listed[0], listed[1:]...)
	if at > r.line().fork {
		v.list.Point(movelist.Place{Line: r.on, Jumps: at})
	} else {
		v.list.Point(movelist.Place{Jumps: at})
	}
	if text, ink := r.finding(); text != "" {
		v.finding.Say(text, ink)
	}
	v.allJumps.SetChosen(r.allJumps)
	v.route.SetChosen(r.route)
	v.showMe.SetEnabled(!over)
	v.practise.SetEnabled(!over)
	v.asEnding = v.asEnding && r.atEnd()
	scene.Reveal(v.root, map[fyne.CanvasObject]bool{
		v.ending:   v.asEnding,
		v.summary:  !v.asEnding,
		v.practise: !v.asEnding,
		v.aside:    r.on > 0,
		v.why:      len(r.findings[0].Drops) > 0,
		v.mistakes: r.on == 0 && len(r.line().findings.Mistakes()) > 0,
	})
}
