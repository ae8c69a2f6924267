package scene

import (
	"marbles/game"
	"marbles/game/solitaire"
	"marbles/ui/internal/board"
	"marbles/ui/internal/sound"
	"marbles/ui/internal/words"
)

// Live is a Scene joined to a game: gestures become commands, and events become moving marbles.
type Live struct {
	Scene
	Game *solitaire.Controller
	// Act sends the commands that come from the board.
	Act func(...game.Command)
	// refused says that the last event was a refusal.
	refused bool
}

// Bind has the board's gestures sent to Act.
func (l *Live) Bind() {
	b := l.Board
	holes := func() *solitaire.Board { return l.Game.State().Setup().Board }
	b.OnPick = func(s game.Spot) {
		state, hole := l.Game.State(), solitaire.Hole(s)
		// A click on a marble that cannot jump, with another in hand, is an attempt to land there.
		if state.Lifted() != solitaire.NoHole && len(holes().JumpsFrom(state.Position(), hole)) == 0 {
			b.OnDrop(Spot(state.Lifted()), s)
			return
		}
		// The ringed marble of an open chain is as good as in hand.
		if state.Chain() != solitaire.NoHole && !state.Position().Has(hole) {
			b.OnDrop(Spot(state.Chain()), s)
			return
		}
		l.Act(Stage(holes().Lift(hole)))
	}
	b.OnDrop = func(from, to game.Spot) { l.Act(Stage(holes().Place(solitaire.Hole(from), solitaire.Hole(to)))) }
	b.OnPutBack = func() {
		// An illegal drop is followed by this, and its reason must stay on show.
		why, refused := l.line.String(), l.refused
		l.Act(game.Undo{})
		if refused {
			l.Warn(why)
		}
	}
	b.OnMiss = func() {
		if b.Offered().Input != board.Still {
			l.Warn(words.L("Jump a marble over its neighbour, into the empty hole beyond."))
		}
	}
	b.OnLand = l.Clink
}

// BindOneClick has a click make a marble's only jump, while the player has that switched on and the clock counts.
func (l *Live) BindOneClick(clockCounts func() bool) {
	lift := l.Board.OnPick
	l.Board.OnPick = func(spot game.Spot) {
		state := l.Game.State()
		jumps := state.Setup().Board.JumpsFrom(state.Position(), solitaire.Hole(spot))
		if len(jumps) == 1 && l.Settings().Solitaire.OneClick && clockCounts() {
			l.Board.OnDrop(spot, Spot(jumps[0].To))
		} else {
			lift(spot)
		}
	}
}

// Stage is the command that takes a step.
func Stage(s solitaire.Step) game.Command { return game.Stage[solitaire.Step]{Step: s} }

// Follow moves the marbles after an event.
func (l *Live) Follow(e game.Event) {
	_, l.refused = e.(game.Refused)
	switch e := e.(type) {
	case game.Staged:
		if len(e.Motions) == 0 {
			l.Sound(sound.Lift)
		}
		l.Board.Play(e.Motions)
	case game.Redone:
		// One jump moves two marbles. More would take too long to watch.
		if len(e.Motions) == 2 {
			l.Board.Play(e.Motions)
		} else {
			l.Board.Glide(l.Game.State().Spots())
		}
	case game.Undone, game.TookBack:
		l.Board.Glide(l.Game.State().Spots())
	case game.Refused:
		l.Sound(sound.Refuse)
		l.Warn(words.Window().Refusal(e.Why))
	}
}

// Offer is what the rules allow now.
func (l *Live) Offer() board.Offer { return Offer(l.Game.State()) }

// Offer is what the rules allow in a state. With no marble in hand, Lifted and Targets are those of an open chain.
func Offer(state solitaire.State) board.Offer {
	setup, lifted := state.Setup(), state.Lifted()
	mover := lifted
	if mover == solitaire.NoHole {
		mover = state.Chain()
	}
	o := board.Offer{Holding: lifted != solitaire.NoHole, Lifted: Spot(mover)}
	if !state.Over() {
		o.Input = board.Roam
	}
	for _, j := range setup.Board.Jumps(state.Position()) {
		o.Movable = append(o.Movable, Spot(j.From))
		if j.From != mover {
			continue
		}
		o.Targets = append(o.Targets, board.Mark{Spot: Spot(j.To)})
		if setup.Chains && len(setup.Board.JumpsFrom(state.Position().After(j), j.To)) > 0 {
			o.Through = append(o.Through, Spot(j.To))
		}
	}
	if jumps := state.Jumps(); len(jumps) > 0 {
		for _, s := range Arrow(jumps[len(jumps)-1]) {
			o.Marks = append(o.Marks, board.Mark{Spot: s, Sign: board.Last})
		}
	}
	if chain := state.Chain(); chain != solitaire.NoHole && chain != lifted {
		o.Marks = append(o.Marks, board.Mark{Spot: Spot(chain), Sign: board.Ready})
	}
	o.Marks = append(o.Marks, GoalMarks(setup.Puzzle, state.Position())...)
	return o
}

// PutBack returns a lifted marble to its hole.
func (l *Live) PutBack() {
	if l.Game.State().Lifted() != solitaire.NoHole {
		l.Game.Send(game.Undo{})
	}
}
