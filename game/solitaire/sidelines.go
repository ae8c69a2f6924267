package solitaire

import "marbles/game"

// MaxSideLines is for one game.
const MaxSideLines = 100

// Explore replays a game for its review, with as many of its SideLines as there is room for. It lists those that the rules refuse.
func Explore(r game.Record) (s *Session, refused []game.SideLine, err error) {
	if s, err = Replay(r); err != nil {
		return nil, nil, err
	}
	s.Fix()
	for _, side := range r.SideLines {
		if _, err := s.Graft(side, parseStep); err != nil {
			refused = append(refused, side)
		}
		_, _ = s.Prune(MaxSideLines + 1) // if there is one too many
	}
	return s, refused, nil
}

// Graft is the command that adds a side line.
func Graft(side game.SideLine) game.Command { return game.Graft[Step]{Side: side, Parse: parseStep} }

// SideJumps replays a side line of a game from the start, and reports whether the rules allow it.
func SideJumps(r game.Record, side game.SideLine) ([]Jump, bool) {
	s, err := Replay(r)
	if err != nil {
		return nil, false
	}
	end, err := s.Graft(side, parseStep)
	return end.Jumps(), err == nil
}
