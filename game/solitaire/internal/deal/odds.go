package deal

import (
	"cmp"
	"math"
	"math/bits"

	"marbles/game/solitaire"
	"marbles/game/solitaire/internal/bitboard"
)

const (
	// Sure is a chance of one. It leaves room to add up the chances after every jump of a position and its images.
	Sure = 1 << 52
	// Remote is the odds of a chance too small to be seen.
	Remote = math.MaxUint64
)

// Odds is the number of games in which one is won.
func Odds(chance uint64) uint64 {
	if chance == 0 {
		return Remote
	}
	return max((Sure+chance/2)/chance, 1)
}

// Apart is the factor between two odds, in hundredths, rounded up.
func Apart(a, b uint64) uint64 {
	low, high := min(max(min(a, b), 1), Sure), min(max(a, b, 1), Sure)
	return (100*high + low - 1) / low
}

// octave is the pitch of a doubling.
const octave = 4

// pitch is roughly the logarithm of a number, in quarters of a doubling.
func pitch(n uint64) int {
	zeros := bits.LeadingZeros64(n | 1)
	return octave*(63-zeros) + int(n<<zeros>>61&3)
}

// Puzzle is a solvable puzzle and its odds.
type Puzzle struct {
	Start bitboard.Set
	Goal  solitaire.Hole
	Odds  uint64
	// Exact is false if the odds come from a sample.
	Exact bool
	// atMost, unless it is 0, is a proven limit to the odds.
	atMost uint64
}

// Capped corrects sampled odds by a proven limit.
func (p Puzzle) Capped(atMost uint64) Puzzle {
	if !p.Exact {
		p.Odds, p.atMost = min(p.Odds, atMost), atMost
	}
	return p
}

// Range is the odds from Low to High, both included.
type Range struct{ Low, High uint64 }

// doubt is the factor by which sampled odds near Low may be too long. The rarer wins are, the more a sample misses.
func (r Range) doubt() uint64 { return 1 << max((bits.Len64(r.Low)-10)*2/3, 0) }

// Holds reports whether a puzzle's odds are in the range. Sampled odds must be well inside it.
func (r Range) Holds(p Puzzle) bool {
	if p.Exact {
		return r.Low <= p.Odds && p.Odds <= r.High
	}
	shortEnough := cmp.Or(p.atMost, Remote) <= r.High || p.Odds <= r.High/3
	return shortEnough && p.Odds/r.doubt() >= r.Low+r.Low/4
}
