// Package rescue brings back the position before a player's losing jump, to find the jump that saves it.
package rescue

import (
	"context"
	"fmt"
	"slices"
	"time"

	"fyne.io/fyne/v2"

	"marbles/game"
	"marbles/game/score"
	"marbles/game/solitaire"
	"marbles/game/solitaire/puzzle"
	"marbles/theme"
	"marbles/ui/internal/app"
	"marbles/ui/internal/board"
	"marbles/ui/internal/kit"
	"marbles/ui/internal/roster"
	"marbles/ui/internal/solitaireui/scene"
	"marbles/ui/internal/sound"
	"marbles/ui/internal/words"
)

// Doors are the ways out of a rescue.
type Doors struct {
	Back, Rules func()
	// PlayOn practises from some jumps of a game.
	PlayOn func(solitaire.Setup, ...solitaire.Jump)
}

// exercise is a lost game that is due.
type exercise struct {
	puzzle.Rescue
	lost score.Result
	// before is the game's jumps up to the position, and more says that other games are due.
	before []solitaire.Jump
	more   bool
	// missed says that a wrong jump was made or the answer shown, and found is the saving jump once it is made.
	missed, shown bool
	found         *solitaire.Jump
}

// Show shows the latest that is due for whoever is playing.
func Show(env *app.Env, doors Doors) {
	person, now := roster.Player(env).ID, env.Now()
	app.Await(env, func() *exercise { return next(env, person, now) }, func(e *exercise) {
		if e == nil {
			doors.Back()
			env.Explain(words.L("No lost game is waiting. One comes back on the day after it was played."))
			return
		}
		env.Show(func() kit.Screen { return newScreen(env, doors, person, e) })
	})
}

func next(env *app.Env, person game.ID, now time.Time) *exercise {
	const patience = 20 * time.Second
	ctx, cancel := context.WithTimeout(context.Background(), patience)
	defer cancel()
	due := env.Store.Progress(person, now).Rescues()
	for i, lost := range due {
		record, _ := env.Store.Finished(lost.ID) // if it is gone, the replay fails
		if session, err := solitaire.Replay(record); err == nil {
			p, jumps := session.State().Setup().Puzzle, session.State().Jumps()
			if r, ok := puzzle.FindRescue(ctx, p, jumps); ok {
				return &exercise{Rescue: r, lost: lost, before: jumps[:p.Start.Count()-r.Start.Count()], more: i+1 < len(due)}
			}
		}
		// A game that has no such jump is done with. One that only ran out of time waits for another day.
		env.Store.SetTry(person, score.RescueOf(lost.ID), score.Try{At: now, Done: ctx.Err() == nil})
	}
	return nil
}

type screen struct {
	scene.Live
	*exercise
	person               game.ID
	root                 *fyne.Container
	remark               *kit.Text
	show, playOn, onward *kit.Button
}

func newScreen(env *app.Env, doors Doors, person game.ID, e *exercise) kit.Screen {
	s := &screen{Live: scene.Live{Scene: scene.New(env, e.Board, e.Start.Count())}, exercise: e, person: person}
	s.Game = game.NewController(game.NewSession(solitaire.NewState(solitaire.Setup{Puzzle: e.Puzzle})), game.Record{Mode: game.Practice}, env.Now)
	s.Act = s.Game.Send
	s.Bind()
	if e.found != nil {
		s.Game.Send(scene.Stage(e.Board.Place(e.found.From, e.found.To)))
	}
	s.Game.Bus().Subscribe(s.handle)
	s.remark = kit.Centred("", kit.Style{Size: 16, Bold: true})
	s.show = kit.NewButton(words.L("Show me"), s.reveal)
	s.playOn = kit.NewButton(words.L("Play it out"), func() { doors.PlayOn(e.lost.Setup(), append(slices.Clip(e.before), *e.found)...) })
	if s.onward = kit.NewPrimary(words.L("Done"), doors.Back); e.more {
		s.onward = kit.NewPrimary(words.L("Next puzzle"), func() { Show(env, doors) })
	}
	w := words.Window()
	s.root = kit.Column(scene.Head(words.L("From your games"), doors.Back),
		kit.Note(words.List(w.Puzzle(e.lost.Setup().Puzzle), e.lost.Finished.Format(time.DateOnly), w.Goal(e.Puzzle))),
		kit.Heading(words.L("Find the jump that saves it")),
		kit.NewText(fmt.Sprintf(words.L("You went wrong here, with jump %d. The game can still be won."), len(e.before)+1), kit.Style{Size: 15}),
		kit.Spring(), s.remark, kit.Spring(), s.show, s.onward, s.playOn)
	s.Board.Set(s.Game.State().Spots())
	s.refresh()
	return kit.Screen{
		Content: s.Beside(scene.PanelWidth, s.root), Focus: s.Board, Key: kit.EscapeTo(doors.Back), Rules: doors.Rules,
		Leave: func() { s.End(); s.Game.Close() },
	}
}

func (s *screen) handle(e game.Event) {
	s.Say("")
	s.Follow(e)
	if _, made := e.(game.Committed); made {
		s.judge(s.Game.State().Jumps()[0])
	}
	s.refresh()
}

func (s *screen) judge(j solitaire.Jump) {
	const look = 1200 * time.Millisecond
	if slices.Contains(s.Saves, j) {
		s.found = &j
		s.keep()
		s.Sound(sound.Win)
		s.refresh()
		s.Focus(s.onward)
		return
	}
	s.missed = true
	s.keep()
	s.Sound(sound.Refuse)
	if s.remark.Say(words.L("That jump fails too. Try another."), kit.Accent); j == s.Played {
		s.remark.Set(words.L("That is the jump you played. Try another."))
	}
	s.After(s.Ctx, look, func() { s.Game.Send(game.TakeBack{}) })
}

func (s *screen) reveal() {
	s.missed, s.shown = true, true
	s.keep()
	s.remark.Say(words.L("A tick saves the game. Make that jump."), kit.Plain)
	s.refresh()
	s.Focus(s.Board)
}

// keep retires a game whose jump was found at the first try. Any other comes back on another day.
func (s *screen) keep() {
	s.Store.SetTry(s.person, score.RescueOf(s.lost.ID), score.Try{At: s.Now(), Done: !s.missed})
}

func (s *screen) refresh() {
	o, jumped := s.Offer(), len(s.Game.State().Jumps()) > 0
	if jumped {
		o.Input, o.Movable = board.Still, nil
	} else if s.shown {
		for _, j := range s.Saves {
			o.Arrows = append(o.Arrows, board.Arrow{Path: scene.Arrow(j), Colour: theme.Leaf, Symbol: theme.Tick})
		}
	}
	s.Board.Offer(o)
	switch {
	case s.found != nil && s.missed:
		s.remark.Say(words.L("That saves it. It will come back on another day."), kit.Good)
	case s.found != nil:
		s.remark.Say(words.L("That saves it!"), kit.Good)
	}
	scene.Reveal(s.root, map[fyne.CanvasObject]bool{s.show: s.found == nil && !s.shown, s.onward: s.found != nil, s.playOn: s.found != nil})
}
