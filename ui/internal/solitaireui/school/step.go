package school

import (
	"slices"

	"fyne.io/fyne/v2"

	"marbles/game"
	"marbles/game/solitaire"
	"marbles/game/solitaire/course"
	"marbles/ui/internal/board"
	"marbles/ui/internal/kit"
	"marbles/ui/internal/solitaireui/coach"
	"marbles/ui/internal/solitaireui/scene"
	"marbles/ui/internal/sound"
	"marbles/ui/internal/words"
)

// step is the screen on which one step of the course is played.
type step struct {
	scene.Live
	pupil   pupil
	number  int
	attempt *course.Attempt
	panel   panel
	// again says that the last round has been asked for again.
	again bool
	// coach finds hints on a player's own way, and starts afresh with each jump or take-back.
	coach *coach.Coach
	// hinting says that a hint is on show, and playing that a purge is playing itself.
	hinting, playing bool
	// slips counts those made in each position.
	slips map[solitaire.Position]int
	// recoloured counts the purges that the ending has coloured in again.
	recoloured int
	// beyond is where the ending leads.
	beyond struct {
		label string
		take  func()
	}
}

// open shows a step, counted from 0. The one that the player has reached is as they left it.
func (p pupil) open(number int) {
	left, taught := p.left(), course.Steps()[number]
	again := taught.Aid == course.Unmarked && p.due()
	if again && left.Step == course.Recall || number == p.place() && left.Step == taught.ID {
		p.resume(number, again, left.Jumps, left.Hinted)
	} else {
		p.resume(number, again, nil, false)
	}
}

func (p pupil) resume(number int, again bool, jumps []string, hinted bool) {
	p.env.Show(func() kit.Screen {
		taught := course.Steps()[number]
		setup := solitaire.Setup{Puzzle: taught.Puzzle()}
		s := &step{Live: scene.Live{Scene: scene.New(p.env, setup.Board, setup.Start.Count())}, pupil: p, number: number, again: again}
		s.coach = coach.New(s.Ctx, p.env, setup, s.hear)
		s.Act = func(commands ...game.Command) { s.Game.Send(commands...) }
		s.Bind()
		miss := s.Board.OnMiss
		s.Board.OnMiss = func() { miss(); s.nudge() }
		s.buildPanel(taught)
		s.begin(taught, jumps, hinted)
		s.Board.Set(s.Game.State().Spots())
		return kit.Screen{
			Content: s.Beside(panelWidth, s.panel.root), Focus: s.wantsKeys(), Key: s.key,
			Undo: s.undo, Restart: s.restart, Rules: p.doors.Rules, Restyle: s.redraw,
			Reopen: func() { p.resume(number, again, s.Game.Record().Turns, s.attempt.Hinted) },
			Leave:  func() { s.End(); s.Game.Close() },
		}
	})
}

func (s *step) begin(taught course.Step, jumps []string, hinted bool) {
	setup := solitaire.Setup{Puzzle: taught.Puzzle()}
	r := solitaire.NewRecord(setup, game.Practice, s.Now())
	r.Turns = jumps
	session, err := solitaire.Replay(r)
	if err != nil { // an earlier release's settings may have been edited by hand
		session, r.Turns = game.NewSession(solitaire.NewState(setup)), nil
	}
	s.Game = game.NewController(session, r, s.Now)
	s.Game.Bus().Subscribe(s.handle)
	s.attempt, s.slips = course.Begin(taught), map[solitaire.Position]int{}
	s.attempt.Hinted = hinted
	s.coach.TurnTo(s.Game.State())
	s.judge()
	s.leadOn()
	s.redraw()
}

func (s *step) restart() {
	s.Game.Close()
	s.coach.Forget()
	s.playing = false
	s.begin(s.attempt.Step, nil, false)
	s.Board.Glide(s.Game.State().Spots())
	s.save()
	s.Focus(s.wantsKeys())
}

func (s *step) handle(e game.Event) {
	s.Follow(e)
	if _, refused := e.(game.Refused); refused {
		return
	}
	moved := s.coach.TurnTo(s.Game.State())
	if moved {
		s.judge()
		s.save()
		s.leadOn()
	}
	s.redraw()
	if moved {
		s.react()
	}
}

func (s *step) judge() {
	state := s.Game.State()
	s.attempt.Judge(state.Jumps())
	// Someone who has slipped twice in one place is shown the way.
	s.hinting, s.recoloured = s.slips[state.Position()] >= 2, 0
}

// hear takes the coach's answer to a hint.
func (s *step) hear() {
	before := s.attempt.Standing
	if s.coach.Outlook != nil {
		s.attempt.Hear(s.coach.Outlook.Verdict)
	}
	if s.attempt.Standing == before {
		s.redraw()
		return
	}
	s.PutBack()
	s.redraw()
	s.react()
}

// react answers a change of standing.
func (s *step) react() {
	switch state := s.Game.State(); {
	case s.attempt.Standing.Slip():
		jumps := state.Jumps()
		s.slips[state.Setup().Start.After(jumps[:len(jumps)-1]...)]++
		s.Sound(sound.Refuse)
	case s.attempt.Standing == course.Lost && state.Over():
		s.coach.After(s.Pace(scene.LastRoll), func() { s.Sound(sound.Lose) })
	case s.attempt.Standing == course.Done && s.attempt.Aid != course.Shown:
		s.coach.After(s.Pace(scene.LastRoll), s.celebrate)
	}
	if !s.Covered() {
		s.Focus(s.wantsKeys())
	}
}

func (s *step) celebrate() {
	if !s.attempt.WholeGame() {
		s.Sound(sound.Win)
		return
	}
	s.Celebrate(s.Game.State())
	if s.graduated() && s.attempt.Faithful() {
		s.recolour()
	}
}

// recolour brings the colours back one by one: the shapes that the player saw with nothing marked.
func (s *step) recolour() {
	s.recoloured++
	if s.redraw(); s.recoloured < len(s.attempt.Plan.Steps)-1 {
		s.coach.After(s.Pace(scene.LastRoll/2), s.recolour)
	}
}

func (s *step) graduated() bool { return s.attempt.Aid == course.Unmarked && s.attempt.Passed() }

func (s *step) save() { s.pupil.save(s.number, s.attempt, s.Game.Record().Turns) }

// leadOn finds out where the ending leads, once it has been reached and saved.
func (s *step) leadOn() {
	if s.graduated() {
		s.pupil.leadOn(s.Ctx, func(label string, take func()) {
			s.beyond.label, s.beyond.take = label, take
			s.refreshPanel()
		})
	}
}

// onward is the label and the work of the main button. It has no work while the player has a jump to make.
func (s *step) onward() (label string, do func()) {
	switch a := s.attempt; {
	case s.graduated():
		return s.beyond.label, s.beyond.take
	case a.Passed():
		return words.L("Next"), func() { s.pupil.open(s.number + 1) }
	case a.Standing == course.Done:
		return words.L("Once more, without hints"), s.restart
	case a.Standing == course.Lost:
		return words.L("Back to the plan"), func() { s.takeBack(a.Detour) }
	case a.Standing.Slip():
		return words.L("Take it back"), s.undo
	case a.Aid == course.Shown && a.WholeGame():
		return words.L("Show this part"), s.show
	case a.Aid == course.Shown:
		return words.L("Show this jump"), s.show
	}
	return words.L("Next"), nil
}

func (s *step) wantsKeys() fyne.Focusable {
	if _, do := s.onward(); do != nil {
		return s.panel.onward
	}
	return s.Board
}

// show plays the next jump or, in the whole game, the next purge. Asked again, it hurries to that one's end.
func (s *step) show() {
	switch {
	case !s.attempt.WholeGame():
		s.jump(s.attempt.Rest[0])
	case s.playing:
		s.playing = false
		s.jump(s.attempt.Rest...)
	default:
		s.playOn()
	}
}

func (s *step) playOn() {
	s.playing = len(s.attempt.Rest) > 1
	if s.jump(s.attempt.Rest[0]); s.playing {
		s.coach.After(coach.Pause(s.Env), s.playOn)
	}
}

func (s *step) jump(jumps ...solitaire.Jump) {
	for _, j := range jumps {
		s.Game.Send(scene.Stage(s.attempt.Plan.Board.Place(j.From, j.To)))
	}
}

func (s *step) canUndo() bool {
	return len(s.Game.State().Jumps()) > 0 && (s.attempt.Standing != course.Done || s.attempt.Aid == course.Shown)
}

func (s *step) undo() {
	if s.canUndo() {
		s.takeBack(1)
	} else {
		s.PutBack()
		s.Warn(words.L("There is nothing to undo here."))
	}
}

func (s *step) takeBack(jumps int) {
	s.playing = false
	s.PutBack()
	s.Game.Send(slices.Repeat([]game.Command{game.TakeBack{}}, jumps)...)
}

func (s *step) canHint() bool {
	return s.attempt.Aid > course.Guided && s.attempt.Standing != course.Done && s.attempt.Standing != course.Lost
}

// hint shows the next jump, after taking back a slip.
func (s *step) hint() {
	if !s.canHint() {
		return
	}
	if s.attempt.Standing.Slip() {
		s.takeBack(1)
	}
	s.hinting, s.attempt.Hinted = true, true
	if s.attempt.Standing == course.OwnWay {
		s.coach.Judge()
	}
	s.save()
	s.redraw()
	s.Focus(s.wantsKeys())
}

// nudge answers a click on the board while it is not the player's move.
func (s *step) nudge() {
	switch {
	case s.Board.Offered().Input != board.Still:
	case s.attempt.Standing.Slip():
		s.Warn(words.L("Take that jump back first."))
	case s.attempt.Standing == course.Lost:
		s.Warn(words.L("Go back to the plan, or restart."))
	case s.attempt.Standing == course.Done:
		s.Warn(words.L("This step is over. Go on with the large button."))
	default:
		s.show()
	}
}

func (s *step) key(key fyne.KeyName) {
	switch _, onward := s.onward(); {
	case key == fyne.KeyH:
		s.hint()
	case key == fyne.KeyU || key == fyne.KeyBackspace:
		s.undo()
	case key == fyne.KeyR:
		s.restart()
	case key == fyne.KeyEscape:
		s.pupil.contents()
	case onward != nil && (key == fyne.KeySpace || kit.IsEnter(key)):
		onward()
	}
}

func (s *step) redraw() {
	s.Board.Offer(s.offer())
	s.refreshPanel()
}
