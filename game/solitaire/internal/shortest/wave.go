package shortest

import (
	"context"
	"sync/atomic"

	"marbles/game/internal/cores"
	"marbles/game/solitaire/internal/bitboard"
	"marbles/game/solitaire/internal/pages"
	"marbles/game/solitaire/internal/tiles"
)

const (
	// whole is the waste of a level that lacks nothing. No other waste brings it down to Endless.
	whole = 1000
	// wasteRank is added to a waste, which may be negative, to make a rank.
	wasteRank = bitboard.MaxHoles
)

// wave goes one way, a jump at a time, and keeps as many nodes of each level as it is wide.
type wave struct {
	*Search
	*way
	mirrors mirrors
	// taste ranks the nodes of a wave for a line. One for a proof has none, and ranks them by waste.
	taste  *taste
	levels []level
	// rest is the waste of the levels after those.
	rest int
}

// begin makes a wave that has dropped everything after its origin.
func (s *Search) begin(w *way, t *taste) *wave {
	begun := &wave{Search: s, way: w, taste: t, mirrors: s.proofMirrors, levels: []level{{waste: whole}}, rest: whole}
	if t != nil {
		begun.mirrors = s.lineMirrors
	}
	for _, n := range w.origin {
		begun.levels[0].entries = append(begun.levels[0].entries, n.entry())
		begun.rest = min(begun.rest, w.waste(0, s.tally.of(n.at&^n.chains), false))
	}
	return begun
}

func (s *wave) level(depth int) *level {
	if depth < len(s.levels) {
		return &s.levels[depth]
	}
	return &level{waste: s.rest}
}

func (s *wave) close() {
	for _, l := range s.levels[1:] {
		s.free += len(l.entries) * entrySize
		l.release()
	}
	s.levels = s.levels[:1]
}

// run makes the levels, within some bytes. It meets a wave from the other end, and leaves out whatever that one shows
// to be no better than the best line. A line that it has neither found nor ruled out was dropped by both waves, so
// it has at least the moves that run gives.
func (s *wave) run(ctx context.Context, width, bytes int, other *wave) (missed int) {
	if s.Settled() {
		return s.best
	}
	slots, releaseSlots := pages.New[node](slotsFor(max(1, width)))
	defer releaseSlots()
	words, releaseWords := pages.New[uint64](filterWords(other.widest()))
	defer releaseWords()
	bytes, missed = bytes-len(slots)*nodeSize-len(words)*8, Endless
	for depth := 1; depth <= s.jumps; depth++ {
		last, opposite := s.levels[depth-1], other.level(s.jumps-depth)
		if len(last.entries) == 0 {
			break
		}
		// A small level needs no large sieve, and a large one may not starve those after it.
		room := max(1, min(width, 64+len(last.entries)*len(s.steps)/4, bytes/entrySize/3))
		e := expansion{wave: s, other: other, depth: depth, opposite: opposite}
		e.filter, e.sieve = newFilter(words, opposite.entries), newSieve(slots[:slotsFor(room)])
		next, done := e.run(ctx, last)
		if !done {
			s.close()
			return 0
		}
		s.levels, missed = append(s.levels, next), min(missed, next.waste+opposite.waste)
		s.free, bytes = s.free-len(next.entries)*entrySize, bytes-len(next.entries)*entrySize
	}
	s.rest = s.levels[len(s.levels)-1].waste
	return missed
}

func (s *wave) widest() (n int) {
	for _, l := range s.levels {
		n = max(n, len(l.entries))
	}
	return n
}

// expansion is the making of one level.
type expansion struct {
	*wave
	other *wave
	depth int
	// opposite is the other wave's level of as many marbles.
	opposite *level
	filter   filter
	sieve    *sieve
	lostBy   *tiles.Pack
}

// run is not done if ctx ends, or a line settles the search.
func (e *expansion) run(ctx context.Context, last level) (next level, done bool) {
	if e.backward || e.Wins == nil {
		e.lostBy = e.pagodas.study(ctx, e.layout, last.entries, e.flip)
	}
	if e.taste == nil {
		e.sieve.lower(uint32(last.waste + wasteRank))
	}
	const share = 256
	var taken atomic.Int64
	workers := e.workers[:min(len(e.workers), 1+len(last.entries)/(2*share))]
	cores.Each(workers, true, func(w *worker) {
		w.start(e)
		for end := int(taken.Add(share)); end-share < len(last.entries) && ctx.Err() == nil; end = int(taken.Add(share)) {
			for i := end - share; i < min(end, len(last.entries)); i++ {
				w.expand(last.entries[i].node())
			}
		}
		w.finish()
	})
	for _, w := range workers {
		if w.fewest < e.best {
			e.Offer(e.line(w.meeting))
		}
	}
	if ctx.Err() != nil || e.Settled() {
		return level{}, false
	}
	switch cutoff := int(e.sieve.cutoff.Load()); {
	case e.taste == nil:
		next.waste = cutoff - wasteRank
	case cutoff == keepsAll:
		next.waste = last.waste
	default:
		next.waste = e.rest // a taste may drop what has wasted nothing
	}
	next.entries, next.release = e.sieve.collect()
	return next, true
}
