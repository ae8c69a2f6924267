package game

import "slices"

// Turn is a committed run of steps.
type Turn[S any, P Step] struct {
	Steps   []P
	Motions []Motion
	After   S
}

type staged[S any, P Step] struct {
	step P
	Outcome[S]
}

// Session holds a game's committed turns and the steps staged on top of them.
// A method that returns an error has changed nothing.
type Session[S State[S, P], P Step] struct {
	start     S
	turns     []Turn[S, P]
	takenBack []Turn[S, P]
	staged    []staged[S, P]
	held      *staged[S, P]
}

// NewSession begins a game at start.
func NewSession[S State[S, P], P Step](start S) *Session[S, P] {
	return &Session[S, P]{start: start}
}

// State is the game as the player sees it, staged steps included.
func (s *Session[S, P]) State() S {
	if s.held != nil {
		return s.held.State
	}
	return s.unheld()
}

func (s *Session[S, P]) unheld() S {
	if n := len(s.staged); n > 0 {
		return s.staged[n-1].State
	}
	return s.Committed()
}

// Committed is the game after its last committed turn.
func (s *Session[S, P]) Committed() S { return s.After(len(s.turns)) }

// After is the game after its first n turns.
func (s *Session[S, P]) After(n int) S {
	if n == 0 {
		return s.start
	}
	return s.turns[n-1].After
}

// Turns lists the committed turns. The caller must not change them or keep them past a take-back.
func (s *Session[S, P]) Turns() []Turn[S, P] { return slices.Clip(s.turns) }

// Staged lists the steps of the open turn, without a held one.
func (s *Session[S, P]) Staged() []P {
	steps := make([]P, len(s.staged))
	for i, st := range s.staged {
		steps[i] = st.step
	}
	return steps
}

// StagedMotions lists what the open turn has moved so far.
func (s *Session[S, P]) StagedMotions() []Motion {
	var motions []Motion
	for _, st := range s.staged {
		motions = append(motions, st.Motions...)
	}
	return motions
}

// CanRedo reports whether a taken-back turn is waiting.
func (s *Session[S, P]) CanRedo() bool { return len(s.takenBack) > 0 }

// Stage takes a step. The rules may have it commit the turn before it, or its own.
func (s *Session[S, P]) Stage(step P) (Outcome[S], error) {
	if s.Committed().Over() {
		return Outcome[S]{}, GameOver
	}
	out, err := s.unheld().Apply(step)
	if err != nil {
		return Outcome[S]{}, err
	}
	if out.Effect == Held {
		s.held = &staged[S, P]{step, out}
		return out, nil
	}
	if out.NewTurn && len(s.staged) > 0 {
		if err := s.Commit(); err != nil {
			return Outcome[S]{}, err
		}
	}
	s.held = nil
	s.staged = append(s.staged, staged[S, P]{step, out})
	if out.Effect == Final {
		s.close(out.State)
	}
	return out, nil
}

// Undo drops the last staged step, a held one first, and returns the motions that reverse it.
func (s *Session[S, P]) Undo() ([]Motion, error) {
	if s.held != nil {
		s.held = nil
		return nil, nil
	}
	n := len(s.staged)
	if n == 0 {
		return nil, NothingStaged
	}
	back := reversed(s.staged[n-1].Motions)
	s.staged = s.staged[:n-1]
	return back, nil
}

// Cancel drops every staged step and returns the motions that reverse them.
func (s *Session[S, P]) Cancel() []Motion {
	back := reversed(s.StagedMotions())
	s.staged, s.held = nil, nil
	return back
}

// Commit closes the staged steps as a turn.
func (s *Session[S, P]) Commit() error {
	if len(s.staged) == 0 {
		return NothingStaged
	}
	next, err := s.unheld().EndTurn()
	if err != nil {
		return err
	}
	s.close(next)
	return nil
}

func (s *Session[S, P]) close(next S) {
	s.turns = append(s.turns, Turn[S, P]{s.Staged(), s.StagedMotions(), next})
	s.staged, s.held, s.takenBack = nil, nil, nil
}

// TakeBack drops anything staged and the last committed turn. Whether a game allows it is the
// Controller's business.
func (s *Session[S, P]) TakeBack() ([]Motion, error) {
	n := len(s.turns)
	if n == 0 {
		return nil, NothingToTakeBack
	}
	last := s.turns[n-1]
	back := append(s.Cancel(), reversed(last.Motions)...)
	s.turns, s.takenBack = s.turns[:n-1], append(s.takenBack, last)
	return back, nil
}

// Redo drops anything staged and plays the turn last taken back.
func (s *Session[S, P]) Redo() ([]Motion, error) {
	n := len(s.takenBack)
	if n == 0 {
		return nil, NothingToRedo
	}
	next := s.takenBack[n-1]
	motions := append(s.Cancel(), next.Motions...)
	s.turns, s.takenBack = append(s.turns, next), s.takenBack[:n-1]
	return motions, nil
}

// reversed returns the motions that put the marbles back where they were before.
func reversed(motions []Motion) []Motion {
	back := make([]Motion, len(motions))
	for i, m := range motions {
		m.Path = slices.Clone(m.Path)
		slices.Reverse(m.Path)
		back[len(motions)-1-i] = m
	}
	return back
}
