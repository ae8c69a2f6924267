package solitaire

import (
	"slices"
	"strings"

	"marbles/game"
)

// MaxSideLines is for one game.
const MaxSideLines = 100

// Lines holds a game's jumps and then its side lines, each from the start. None is the beginning of
// another, except that an unfinished game may be carried on.
type Lines [][]Jump

// LinesOf gathers a game and its SideLines, and lists those that the rules refuse. It is empty if they refuse the game.
func LinesOf(r game.Record) (lines Lines, refused []game.SideLine) {
	played, ok := SideJumps(r, game.SideLine{After: len(r.Turns)})
	if !ok {
		return nil, nil
	}
	lines = Lines{played}
	for _, side := range r.SideLines {
		if jumps, ok := SideJumps(r, side); ok {
			lines.Add(jumps)
		} else {
			refused = append(refused, side)
		}
	}
	return lines, refused
}

// SideJumps replays a side line of a game from the start, and reports whether the rules allow it.
func SideJumps(r game.Record, side game.SideLine) ([]Jump, bool) {
	if side.After < 0 || side.After > len(r.Turns) {
		return nil, false
	}
	r.Turns = slices.Concat(r.Turns[:side.After], side.Turns)
	session, err := Replay(r)
	if err != nil {
		return nil, false
	}
	return session.State().Jumps(), true
}

// Add finds the first line that begins with jumps, or else lengthens or adds a side line.
// It gives -1 if there is no room for another.
func (ls *Lines) Add(jumps []Jump) (index int, changed bool) {
	if i := slices.IndexFunc(*ls, func(l []Jump) bool { return game.Begins(l, jumps) }); i >= 0 {
		return i, false
	}
	if i := slices.IndexFunc((*ls)[1:], func(l []Jump) bool { return game.Begins(jumps, l) }); i >= 0 {
		(*ls)[i+1] = jumps
		return i + 1, true
	}
	if len(*ls) > MaxSideLines {
		return -1, false
	}
	*ls = append(*ls, jumps)
	return len(*ls) - 1, true
}

// Fork is how many of a line's jumps are also the game's.
func (ls Lines) Fork(index int) int { return game.Shared(ls[0], ls[index]) }

// Side is a side line as the record of its game keeps it: from the last whole turn that they share.
func (ls Lines) Side(r game.Record, index int) game.SideLine {
	after, jumps, fork := 0, 0, ls.Fork(index)
	for _, turn := range r.Turns {
		next := jumps + len(strings.Fields(turn))
		if next > fork {
			break
		}
		after, jumps = after+1, next
	}
	setup, _ := ParseSetup(r.Setup) // the lines were replayed from it
	return game.SideLine{After: after, Turns: NewRecord(setup, r.Mode, r.Started, ls[index][jumps:]...).Turns}
}

// Sides is every Side.
func (ls Lines) Sides(r game.Record) (sides []game.SideLine) {
	for i := 1; i < len(ls); i++ {
		sides = append(sides, ls.Side(r, i))
	}
	return sides
}
