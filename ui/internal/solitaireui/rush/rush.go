// Package rush is the screen of a rush: growing puzzles, for three minutes or until the third miss.
// It has no pause, since its puzzles could be solved from memory.
package rush

import (
	"context"
	"time"

	"fyne.io/fyne/v2"

	"marbles/game"
	"marbles/game/score"
	"marbles/game/solitaire"
	"marbles/game/solitaire/puzzle"
	"marbles/ui/internal/app"
	"marbles/ui/internal/board"
	"marbles/ui/internal/kit"
	"marbles/ui/internal/roster"
	"marbles/ui/internal/solitaireui/scene"
	"marbles/ui/internal/solitaireui/wood"
	"marbles/ui/internal/sound"
	"marbles/ui/internal/words"
)

// Doors are the ways out of a rush.
type Doors struct{ Back, Rules func() }

// glance is how long a finished puzzle stays on the board, with the clock stopped.
const glance = 450 * time.Millisecond

// run is a rush in progress. It outlasts its screen, which a change of language builds again.
type run struct {
	score.Rush
	player game.Player
	// session and record are the puzzle in hand. There is none before the first, and between two.
	session *solitaire.Session
	record  game.Record
	begun   bool
	// best is the player's before this rush, once it is known.
	best *best
}

type best struct {
	solved int
	tried  bool
}

// screen shows a run. Its Game is nil until a puzzle has been dealt.
type screen struct {
	scene.Live
	Doors
	*run
	panel   panel
	ticking bool
	// dealt holds the puzzles that are ready, by their number, and due says that the next is wanted on the board.
	dealt map[int]solitaire.Puzzle
	due   bool
}

// Show shows a new rush, ready to start.
func Show(env *app.Env, doors Doors) {
	r := &run{Rush: score.Rush{ID: game.NewID()}, player: roster.Player(env).Player()}
	env.Show(func() kit.Screen {
		s := &screen{Live: scene.Live{Scene: scene.New(env, solitaire.English(), 0)}, Doors: doors, run: r, dealt: map[int]solitaire.Puzzle{}}
		s.Act = func(commands ...game.Command) { s.Game.Send(commands...) }
		s.Bind()
		s.BindOneClick(func() bool { return true })
		s.buildPanel()
		s.loadBest()
		if s.due = s.session == nil && s.begun; s.session != nil {
			s.play()
		}
		s.deal(s.Played())
		s.refresh()
		return kit.Screen{
			Content: s.Beside(scene.PanelWidth, s.panel.root, s.panel.ready), Focus: s.wantsKeys(), Key: s.key,
			Restart: s.again, Rules: doors.Rules, Leave: s.leave,
		}
	})
}

func (s *screen) again() { Show(s.Env, s.Doors) }

func (s *screen) leave() {
	if s.End(); s.Game != nil {
		s.Game.Close()
		s.record = s.Game.Record()
	}
}

func (s *screen) loadBest() {
	if person := s.player.Person; s.best == nil {
		app.Go(s.Ctx, s.Env, func(context.Context) (b best) {
			b.solved, b.tried = s.Store.Book().BestRush(person)
			return b
		}, func(b best) { s.best = &b; s.refresh() })
	}
}

// deal makes the nth puzzle and the one after it, so that nobody waits for them.
func (s *screen) deal(n int) {
	id := s.ID
	for _, n := range []int{n, n + 1} {
		if _, ready := s.dealt[n]; !ready {
			app.Go(s.Ctx, s.Env, func(context.Context) puzzle.Graded { return puzzle.InRush(id, n) }, func(g puzzle.Graded) {
				s.dealt[n] = g.Puzzle
				s.advance()
			})
		}
	}
}

// advance puts the next puzzle on the board, once that is both due and dealt.
func (s *screen) advance() {
	p, ready := s.dealt[s.Played()]
	if !s.due || !ready || s.over() {
		return
	}
	setup := solitaire.Setup{Puzzle: p}
	s.due, s.session, s.record = false, game.NewSession(solitaire.NewState(setup)), solitaire.NewRecord(setup, solitaire.Timed, s.Now())
	s.record.Players = []game.Player{s.player}
	s.play()
	s.deal(s.Played())
}

// play takes up the puzzle in hand.
func (s *screen) play() {
	if s.Game != nil {
		s.Game.Close()
	}
	s.Game = game.NewController(s.session, s.record, s.Now)
	s.Game.Bus().Subscribe(s.handle)
	s.Board.SetDesign(wood.Design(solitaire.English(), len(s.session.State().Spots())))
	s.Board.Set(s.Game.State().Spots())
	s.Say("")
	s.Game.Send(game.StartClock{})
}

func (s *screen) inHand() time.Duration {
	if s.session == nil || s.Game == nil {
		return 0
	}
	return s.Game.Elapsed()
}

func (s *screen) over() bool { return s.Over(s.inHand()) }

func (s *screen) start() {
	s.begun, s.due = true, true
	s.advance()
	s.refresh()
	s.Focus(s.Board)
}

func (s *screen) handle(e game.Event) {
	s.Follow(e)
	if _, ended := e.(game.Ended); ended && !s.over() {
		s.count()
	}
	s.refresh()
	s.tick()
}

// count stores the puzzle that has ended, and goes on.
func (s *screen) count() {
	state, r := s.Game.State(), s.Game.Record()
	s.Store.Finish(r)
	s.Rush, s.session = s.With(state.Result(), r.Elapsed()), nil
	if state.Result() != solitaire.Perfect {
		s.Sound(sound.Refuse)
		s.Warn(words.List(words.L("A miss"), words.Window().Outcome(state.Setup().Puzzle, state.Result(), state.Position().Count())))
	}
	if s.over() {
		s.finish()
		return
	}
	s.After(s.Ctx, glance, func() { s.due = true; s.advance() })
}

// tick keeps the clock's face moving while it runs, and ends the rush when its time is up.
func (s *screen) tick() {
	if s.ticking || !s.Game.Running() {
		return
	}
	s.ticking = true
	s.After(s.Ctx, (s.Left(s.inHand())-1)%time.Second+1, func() {
		if s.ticking = false; s.session != nil && s.over() {
			s.PutBack()
			s.Game.Close()
			s.finish()
			return
		}
		s.refreshClock()
		s.tick()
	})
}

func (s *screen) finish() {
	s.refresh()
	s.Sound(sound.Win)
	if !s.Covered() {
		s.Focus(s.wantsKeys())
	}
}

func (s *screen) refresh() {
	var o board.Offer
	if s.Game != nil {
		o = s.Offer()
	}
	if s.over() {
		o.Input, o.Movable = board.Still, nil
	}
	s.Board.Offer(o)
	s.refreshPanel()
}

func (s *screen) key(key fyne.KeyName) {
	switch {
	case key == fyne.KeyEscape && (s.over() || !s.begun):
		s.Back()
	case key == fyne.KeyR:
		s.again()
	}
}
