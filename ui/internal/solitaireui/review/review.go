// Package review is the screen that goes over a game of solitaire, and on which other lines are tried.
package review

import (
	"context"
	"fmt"
	"slices"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"marbles/game"
	"marbles/game/solitaire"
	"marbles/game/solitaire/notation"
	"marbles/game/solitaire/solver"
	"marbles/ui/internal/app"
	"marbles/ui/internal/kit"
	"marbles/ui/internal/replay"
	"marbles/ui/internal/solitaireui/coach"
	"marbles/ui/internal/solitaireui/movelist"
	"marbles/ui/internal/solitaireui/scene"
	"marbles/ui/internal/words"
)

// Doors are the ways out of the review.
type Doors struct {
	Back, Rules func()
	// CopyMoves and SaveMoves export the Moves of the screen on show.
	CopyMoves, SaveMoves func()
	Start                func(solitaire.Setup, game.Mode, ...solitaire.Jump)
}

// review is the screen. Its Game is a scratch one, which begins at the position last sought.
type review struct {
	scene.Live
	Doors
	record game.Record
	setup  solitaire.Setup
	lines  solitaire.Lines
	// findings is by the index of a line.
	findings map[int]coach.Findings
	// on is the line on show.
	on int
	// loaded says that the stored side lines are among lines.
	loaded   bool
	controls *replay.Controls
	coach    *coach.Coach
	// endSideReview ends the coach's work on a side line that has been left or has grown.
	endSideReview context.CancelFunc
	// explaining says that Why led to this position, so its reason comes before all else.
	explaining bool
	view
	panel panel
}

// view is what the player has chosen to see.
type view struct{ allJumps, route bool }

// Show opens a game that has come as far as end. One that has only just ended may be reviewed asEnding, with its result on top.
func Show(env *app.Env, record game.Record, end solitaire.State, asEnding bool, doors Doors) {
	show(env, record, end, asEnding, doors, end.Jumps(), view{})
}

func show(env *app.Env, record game.Record, end solitaire.State, asEnding bool, doors Doors, at []solitaire.Jump, v view) {
	env.Show(func() kit.Screen {
		setup, played := end.Setup(), end.Jumps()
		r := &review{
			Live: scene.Live{Scene: scene.New(env, setup.Board, setup.Start.Count())}, Doors: doors,
			record: record, setup: setup, lines: solitaire.Lines{played}, findings: map[int]coach.Findings{}, view: v, endSideReview: func() {},
		}
		r.controls = replay.New(r.Ctx, env, replay.Game{Last: len(played), Page: 5, Show: r.show, Play: words.L("Replay"), Stop: words.L("Stop")})
		r.coach, r.Act = coach.New(r.Ctx, env, setup, r.refresh), r.act
		r.Bind()
		r.Board.OnMiss = func() { r.Warn(words.L("Step back with the arrow keys, and move a marble to try another way.")) }
		r.buildPanel(end, asEnding)
		r.Board.Set(end.Spots())
		r.coach.Review(r.Ctx, played, setup.Chains, func(f coach.Findings) { r.findings[0] = f; r.prompt() })
		app.Go(r.Ctx, env, func(context.Context) []game.SideLine { return env.Store.SideLines(record) }, r.load)
		r.enter(at)
		r.controls.Seek(len(at))
		env.Exports = app.Exports{
			Record:   r.withSideLines,
			Moves:    func() string { return notation.Write(setup, played) },
			Position: func() string { return notation.WritePosition(setup.Puzzle, r.Game.State().Position()) },
		}
		return kit.Screen{
			Content: container.NewStack(r.controls.Wheel(), r.Beside(scene.PanelWidth, r.panel.root)),
			Focus:   r.Board, Leave: r.End, Away: r.controls.Stop, Rules: r.Rules,
			Key: r.key, Undo: r.controls.Back, Redo: r.controls.Forward, Restart: r.playAgain,
			Reopen: func() { show(env, record, end, asEnding, doors, r.Game.State().Jumps(), r.view) },
		}
	})
}

func (r *review) playAgain() { r.Start(r.setup, r.record.Mode) }

func (r *review) key(key fyne.KeyName) {
	switch {
	case key == fyne.KeyEscape:
		if choosing := r.Board.HideCursor(); r.on > 0 {
			r.backToGame()
		} else if !choosing {
			r.Back()
		}
	case key == fyne.KeyDelete && r.on > 0:
		r.deleteLine()
	case key == fyne.KeyM:
		r.nextMistake()
	case key == fyne.KeyW:
		r.why()
	case key == fyne.KeyV:
		r.toggleAllJumps()
	case key == fyne.KeyS:
		r.showMe()
	default:
		r.controls.Key(key)
	}
}

// show puts a position of the line on the board.
func (r *review) show(_, to int) time.Duration {
	jumps := r.line().jumps[:to]
	out := game.Outcome[solitaire.State]{State: solitaire.NewState(r.setup)}
	for _, j := range jumps {
		out, _ = out.State.Apply(r.setup.Board.Place(j.From, j.To)) // every line has been through the rules
	}
	if to > 0 && r.Game != nil && slices.Equal(r.Game.State().Jumps(), jumps[:to-1]) {
		r.Board.Play(out.Motions)
	} else {
		r.Board.Glide(out.State.Spots())
	}
	state, _ := out.State.EndTurn()
	if r.Game != nil {
		r.Game.Close()
	}
	r.Game = game.NewController(game.NewSession(state), game.Record{Mode: game.Practice}, r.Now)
	r.Game.Bus().Subscribe(r.Follow)
	r.arrive()
	return coach.Pause(r.Env)
}

// arrive follows any change of position.
func (r *review) arrive() {
	r.coach.TurnTo(r.Game.State())
	r.explaining = false
	r.refresh()
	r.prompt()
}

// act carries out a gesture. A jump that leaves the line on show starts a side line, or carries one on.
func (r *review) act(commands ...game.Command) {
	r.controls.Stop()
	before := r.controls.At()
	r.prompt()
	r.Game.Send(commands...)
	switch jumps := r.Game.State().Jumps(); {
	case len(jumps) == before:
		r.refresh()
	case r.enter(jumps):
		r.controls.Reset(len(jumps), len(r.line().jumps))
		r.arrive()
	}
}

// enter turns to a line that begins with jumps, and makes one if it must. It reports whether there was room.
func (r *review) enter(jumps []solitaire.Jump) bool {
	index, changed := r.lineFor(jumps)
	if index < 0 {
		r.controls.Seek(r.controls.At())
		r.Warn(fmt.Sprintf(words.L("A game keeps up to %d side lines. Delete one to try another."), solitaire.MaxSideLines))
		return false
	}
	if changed || index != r.on {
		r.turnTo(index)
	}
	return true
}

// turnTo changes the line, and leaves the position to be sought.
func (r *review) turnTo(index int) {
	r.endSideReview()
	r.on = index
	side := r.line()
	r.controls.Reset(min(r.controls.At(), len(side.jumps)), len(side.jumps))
	if index > 0 {
		ctx, end := context.WithCancel(r.Ctx)
		r.endSideReview = end
		r.coach.Review(ctx, side.jumps, r.setup.Chains, func(f coach.Findings) { r.findings[index] = f })
	}
}

func (r *review) seek(to movelist.Place) {
	if to.Line != r.on {
		r.turnTo(to.Line)
	}
	r.controls.Seek(to.Jumps)
}

// backToGame returns to where the side line left the game.
func (r *review) backToGame() { r.seek(movelist.Place{Jumps: min(r.controls.At(), r.line().fork)}) }

// showMe plays out the best that can be done from the position, as a side line.
func (r *review) showMe() {
	state := r.Game.State()
	if state.Over() {
		r.Board.OnMiss()
		return
	}
	r.controls.Stop()
	r.coach.BestLine(func(best []solitaire.Jump) {
		if r.enter(slices.Concat(state.Jumps(), best)) {
			r.controls.Play()
		}
	}, r.Warn)
}

// why goes to where the reason shows that the game was lost or, failing that, not won perfectly.
func (r *review) why() {
	played := r.lineAt(0)
	m, lost := played.findings.Losing()
	if len(played.findings.Drops) == 0 {
		r.Warn(played.findings.Summary(r.setup.Board, played.jumps))
		return
	} else if !lost {
		m = played.findings.Drops[0]
	}
	r.controls.Stop()
	r.coach.FirstReason(played.jumps, m.Index+1, func(n int) {
		r.view = view{}
		r.seek(movelist.Place{Jumps: n})
		r.explaining = true
		r.prompt()
		if n > m.Index+1 {
			r.Say(fmt.Sprintf(words.L("It went wrong with jump %d, and this is where it shows."), m.Index+1))
		}
	})
}

// nextMistake goes to the position before the game's next mistake, and after the last to the first.
func (r *review) nextMistake() {
	all, at := r.findings[0].Mistakes(), r.controls.At()
	if len(all) == 0 {
		r.Warn(r.findings[0].Summary(r.setup.Board, r.lines[0]))
		return
	}
	next := max(0, slices.IndexFunc(all, func(m solver.Mistake) bool { return m.Index > at }))
	r.seek(movelist.Place{Jumps: all[next].Index})
}
