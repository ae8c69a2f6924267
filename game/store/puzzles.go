package store

import (
	"cmp"
	"maps"
	"slices"
	"time"

	"marbles/game"
	"marbles/game/score"
	"marbles/game/solitaire/puzzle"
	"marbles/game/store/internal/facts"
)

// Puzzle is one of the household's own. It need not be playable yet.
type Puzzle struct {
	ID    game.ID
	Title string
	puzzle.Layout
	// Earlier holds the layouts that Undo goes back to, the latest last.
	Earlier []puzzle.Layout
	Rating
	// Changed is zero until the puzzle is stored.
	Changed time.Time

	revision string
}

// Rating is a layout's. Each part is 0 until it is known.
type Rating struct {
	Odds uint64 `json:"odds,omitempty,string"`
	Par  int    `json:"par,omitempty"`
}

// edit is a puzzle's layout as one sitting left it.
type edit struct {
	sitting
	puzzle.Layout
	Earlier []puzzle.Layout `json:"earlier,omitempty"`
}

func layoutID(l puzzle.Layout) game.ID { return game.Digest(l.Board, l.Marbles, l.Finish) }

// Puzzles loads them, the one changed last first. Where one was edited twice the later edit shows, and
// Undo leads to the other.
func (s *Store) Puzzles() (kept, removed []Puzzle) {
	var all []Puzzle
	s.view(func(t *transaction) {
		sittings := map[game.ID][]facts.Fact{}
		for _, f := range t.Since(layoutKind, 0) {
			sittings[parentOf(f.ID)] = append(sittings[parentOf(f.ID)], f)
		}
		all = nil
		for _, id := range slices.Sorted(maps.Keys(sittings)) {
			all = append(all, t.puzzle(id, slices.SortedFunc(slices.Values(latest(sittings[id])), byStamp)))
		}
	})
	slices.SortStableFunc(all, func(a, b Puzzle) int { return b.Changed.Compare(a.Changed) })
	marks := s.removed()
	for _, p := range all {
		switch _, err := p.Puzzle(); {
		case err != nil:
			s.tellOnce(Notice{Kind: Refused, Name: cmp.Or(p.Title, p.Marbles), Err: err})
		case marks[p.ID]:
			removed = append(removed, p)
		default:
			kept = append(kept, p)
		}
	}
	return kept, removed
}

func (t *transaction) puzzle(id game.ID, edits []facts.Fact) Puzzle {
	last, title := edits[len(edits)-1], t.Get(titleKind, string(id))
	shown := valueOf[edit](last)
	for _, f := range edits[:len(edits)-1] {
		other := valueOf[edit](f)
		steps := append(slices.Clip(other.Earlier), other.Layout)
		shown.Earlier = append(shown.Earlier, steps[game.Shared(steps, append(slices.Clip(shown.Earlier), shown.Layout)):]...)
	}
	return Puzzle{
		ID: id, Title: valueOf[string](title), Layout: shown.Layout, Earlier: shown.Earlier, revision: revision(edits...),
		Rating: valueOf[Rating](t.Get(ratingKind, string(layoutID(shown.Layout)))), Changed: time.UnixMicro(max(last.Stamp, title.Stamp)),
	}
}

// SaveLayout adds a puzzle, or keeps a change to its Layout and Earlier.
func (s *Store) SaveLayout(p Puzzle) {
	f := newFact(layoutKind, p.ID+"/"+game.Digest(string(s.run), p.revision), s.now().UnixMicro(), edit{sitting{p.revision}, p.Layout, p.Earlier})
	s.enqueue(func(t *transaction) {
		for _, other := range t.Under(layoutKind, string(p.ID)) {
			f.Stamp = max(f.Stamp, other.Stamp+1)
		}
		t.put(f)
	})
}

// SaveTitle keeps a change to a puzzle's title.
func (s *Store) SaveTitle(p Puzzle) { change(s, titleKind, p.ID, score.FitName(p.Title)) }

// SaveRating keeps that of a puzzle's layout, if it is known.
func (s *Store) SaveRating(p Puzzle) {
	if p.Odds != 0 {
		change(s, ratingKind, layoutID(p.Layout), p.Rating)
	}
}
