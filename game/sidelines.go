package game

import (
	"slices"
	"strings"
)

// SideLine is another way on from a game's first turns.
type SideLine struct {
	// After counts the game's turns before it.
	After int      `json:"after"`
	Turns []string `json:"turns"`
}

// Fix makes the first line the game as it was played. Whatever else is tried, even after its end, is a side line.
func (s *Session[S, P]) Fix() { s.fixed = true }

// Side is a line as the record of the first keeps it: from the last whole turn that they share.
func (s *Session[S, P]) Side(line int) (side SideLine) {
	nodes := s.lines[line]
	shared := Shared(s.lines[0], nodes)
	for i, n := range nodes {
		switch {
		case n.ends == nil:
		case i < shared:
			side.After++
		default:
			side.Turns = append(side.Turns, n.ends.String())
		}
	}
	if open := openEnd(nodes); len(open) > 0 {
		side.Turns = append(side.Turns, Turn[S, P]{Steps: stepsOf(open)}.String())
	}
	return side
}

// Sides is the Side of every line but the first.
func (s *Session[S, P]) Sides() (sides []SideLine) {
	for line := 1; line < len(s.lines); line++ {
		sides = append(sides, s.Side(line))
	}
	return sides
}

// Graft adds a side line, unless a line already has all of it, and gives the game at its end. The cursor stays.
func (s *Session[S, P]) Graft(side SideLine, parse func(string) (P, error)) (end S, err error) {
	trial := &Session[S, P]{start: s.start, history: history[S, P]{lines: slices.Clone(s.lines), fixed: s.fixed}}
	for trial.CanRedo() && len(trial.turns) < side.After {
		trial.forward()
	}
	if len(trial.turns) != side.After {
		return end, NoSuchPlace
	}
	for i, text := range side.Turns {
		// The last turn stays open, since a longer side line may carry it on.
		if err := trial.replayTurn(text, parse, i+1 < len(side.Turns)); err != nil {
			return end, &TurnError{Turn: side.After + i + 1, Text: text, Err: err}
		}
	}
	s.lines = trial.lines
	return trial.State(), nil
}

// Prune removes a side line. If the cursor is on it, that goes back to the first line.
func (s *Session[S, P]) Prune(line int) (back []Motion, err error) {
	if line < 1 || line >= len(s.lines) {
		return nil, NoSuchPlace
	}
	if s.on == line {
		back = s.goTo(0, Shared(s.lines[0], s.path()))
	} else if s.on > line {
		s.on--
	}
	s.lines = slices.Delete(s.lines, line, line+1)
	return back, nil
}

// replayTurn takes a turn's steps, and commits them if it is to be whole.
func (s *Session[S, P]) replayTurn(text string, parse func(string) (P, error), whole bool) error {
	before := s.at
	for word := range strings.FieldsSeq(text) {
		step, err := parse(word)
		if err != nil {
			return err
		}
		if _, err := s.Stage(step); err != nil {
			return err
		}
	}
	s.held = nil
	if s.at > before && (!whole || len(s.open()) == 0) {
		return nil
	}
	return s.Commit()
}
