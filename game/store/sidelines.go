package store

import (
	"fmt"
	"slices"
	"strings"

	"marbles/game"
	"marbles/game/solitaire"
	"marbles/game/store/internal/facts"
)

// sideLine is kept apart from its game, so that no review can alter one. It goes by the game's moves,
// since a game has a new ID each time that it is pasted.
type sideLine struct {
	game.SideLine
	Removed bool `json:"removed,omitempty"`
}

// sideFacts stamps side lines only with their order, so that one that was removed stays so.
func sideFacts(moves game.ID, sides []game.SideLine) (all []facts.Fact) {
	for i, side := range sides[:min(len(sides), solitaire.MaxSideLines)] {
		all = append(all, newFact(sideKind, moves+"/"+game.Digest(fmt.Sprint(side)), int64(i), sideLine{SideLine: side}))
	}
	return all
}

func movesOf(r game.Record) game.ID { return game.Digest(r.Line()...) }

// SideLines loads what was tried in the reviews of a game of solitaire.
func (s *Store) SideLines(r game.Record) []game.SideLine {
	var held []facts.Fact
	s.view(func(t *transaction) { held = t.Under(sideKind, string(movesOf(r))) })
	if len(held) == 0 {
		return nil
	}
	played := r
	played.SideLines = nil
	for _, f := range slices.SortedFunc(slices.Values(held), byStamp) {
		if side := valueOf[sideLine](f); !side.Removed {
			played.SideLines = append(played.SideLines, side.SideLine)
		}
	}
	session, refused, err := solitaire.Explore(played)
	if err != nil {
		return nil
	}
	for _, side := range refused {
		s.tellOnce(Notice{Kind: Refused, Name: strings.Join(side.Turns, " ")})
	}
	return session.Sides()
}

// AddSideLines keeps more of them, or one that has grown. One that was removed comes back.
func (s *Store) AddSideLines(r game.Record, sides ...game.SideLine) {
	all, now := sideFacts(movesOf(r), sides), s.now().UnixMicro()
	s.enqueue(func(t *transaction) {
		for _, f := range all {
			f.Stamp = max(now, t.Last(sideKind).Stamp+1) // after the others, however coarse the clock
			t.put(f)
		}
	})
}

// RemoveSideLine removes a side line with the shorter ones that it grew from.
func (s *Store) RemoveSideLine(r game.Record, side game.SideLine) {
	r, stamp := r.Clone(), s.now().UnixMicro()
	s.enqueue(func(t *transaction) {
		whole, _ := solitaire.SideJumps(r, side)
		for _, f := range t.Under(sideKind, string(movesOf(r))) {
			held := valueOf[sideLine](f)
			if jumps, legal := solitaire.SideJumps(r, held.SideLine); legal && !held.Removed && game.Begins(whole, jumps) {
				t.put(newFact(sideKind, f.ID, stamp, sideLine{held.SideLine, true}))
			}
		}
	})
}
