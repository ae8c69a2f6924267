package game

import "slices"

// Turn is a committed run of steps.
type Turn[S any, P Step] struct {
	Steps   []P
	Motions []Motion
	After   S
}

// Session holds a game's history, a tree with a cursor. Up to the cursor lie the committed turns, and then the
// steps that are staged on top of them. A method that returns an error has changed nothing.
type Session[S State[S, P], P Step] struct {
	start S
	history[S, P]
	held *S
}

// NewSession begins a game at start.
func NewSession[S State[S, P], P Step](start S) *Session[S, P] {
	return &Session[S, P]{start: start, history: history[S, P]{lines: make([][]*node[S, P], 1)}}
}

// State is the game as the player sees it, staged steps included.
func (s *Session[S, P]) State() S {
	if s.held != nil {
		return *s.held
	}
	return s.unheld()
}

func (s *Session[S, P]) unheld() S { return s.stateAfter(s.path()) }

func (s *Session[S, P]) stateAfter(nodes []*node[S, P]) S {
	if len(nodes) == 0 {
		return s.start
	}
	return nodes[len(nodes)-1].state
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
func (s *Session[S, P]) Staged() []P { return stepsOf(s.open()) }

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
		s.held = new(out.State)
		return out, nil
	}
	if out.NewTurn && len(s.open()) > 0 {
		if err := s.Commit(); err != nil {
			return Outcome[S]{}, err
		}
	}
	s.held = nil
	s.add(&node[S, P]{step: step, motions: out.Motions, state: out.State}, out.Effect == Final)
	return out, nil
}

// Undo drops the last staged step, a held one first, and returns the motions that reverse it.
func (s *Session[S, P]) Undo() ([]Motion, error) {
	switch {
	case s.held != nil:
		s.held = nil
		return nil, nil
	case len(s.open()) == 0:
		return nil, NothingStaged
	}
	return s.goTo(s.on, s.at-1), nil
}

// Cancel drops every staged step and returns the motions that reverse them.
func (s *Session[S, P]) Cancel() []Motion { return s.goTo(s.on, s.at-len(s.open())) }

// Commit closes the staged steps as a turn.
func (s *Session[S, P]) Commit() error {
	if len(s.open()) == 0 {
		return NothingStaged
	}
	next, err := s.unheld().EndTurn()
	if err != nil {
		return err
	}
	s.held = nil
	s.add(&node[S, P]{commit: true, state: next}, true)
	return nil
}

// TakeBack drops anything staged and the last committed turn. Whether a game allows it is the
// Controller's business.
func (s *Session[S, P]) TakeBack() ([]Motion, error) {
	if len(s.turns) == 0 {
		return nil, NothingToTakeBack
	}
	last := s.at - len(s.open()) - 1
	return s.goTo(s.on, last-len(openEnd(s.path()[:last]))), nil
}

// CanRedo reports whether the line goes on beyond the cursor.
func (s *Session[S, P]) CanRedo() bool { return s.at < len(s.lines[s.on]) }

// Redo goes on along the line, to the end of the turn that has its next step.
func (s *Session[S, P]) Redo() ([]Motion, error) {
	if !s.CanRedo() {
		return nil, NothingToRedo
	}
	line, to := s.lines[s.on], s.at+1
	for to < len(line) && (line[to-1].ends == nil || to == s.at+1 && line[s.at].commit) {
		to++
	}
	return s.goTo(s.on, to), nil
}

// Seek moves the cursor to any place. A turn that could go on from there is left open, except at a line's end.
func (s *Session[S, P]) Seek(to Place) ([]Motion, error) {
	at, ok := s.find(to)
	if !ok {
		return nil, NoSuchPlace
	}
	return s.goTo(to.Line, at), nil
}

func (s *Session[S, P]) goTo(line, at int) []Motion {
	s.held = nil
	return s.move(line, at)
}

// Lines gives the game at the end of each line, in the order that they were begun.
func (s *Session[S, P]) Lines() []S {
	ends := make([]S, len(s.lines))
	for i, line := range s.lines {
		ends[i] = s.stateAfter(line)
	}
	return ends
}
