package race

import (
	"fmt"
	"iter"
	"math/bits"
	"strconv"
	"strings"
)

// PowerKind is one sort of thing that a card can do.
type PowerKind uint8

// The kinds of power.
const (
	Releases PowerKind = iota
	MovesForward
	MovesBack
	// These share a count between two marbles. SplitsBoth moves one each way, in either order.
	SplitsForward
	SplitsBoth
	SplitsBack
	// Swaps exchanges two marbles of different colours.
	Swaps
	// Jumps puts a marble straight onto another.
	Jumps
	// PowerKinds counts them.
	PowerKinds
)

// MaxCount is the most holes that a card can move.
const MaxCount = 13

// powerWords are written before the count, if there is one.
var powerWords = [PowerKinds]string{"out", "", "-", "split", "both", "split-", "swap", "jump"}

// Counts is those that a kind can have. A kind that counts no holes has only 0.
func (k PowerKind) Counts() Counts {
	const all = 1<<(MaxCount+1) - 1
	switch k {
	case MovesForward, MovesBack:
		return all &^ 1
	case SplitsForward, SplitsBoth, SplitsBack:
		return all &^ 3
	}
	return 1
}

// Counts is a set of numbers of holes, a bit each.
type Counts uint16

// Has reports whether n is among them.
func (c Counts) Has(n int) bool { return c>>n&1 != 0 }

// Most is the highest, or -1.
func (c Counts) Most() int { return bits.Len16(uint16(c)) - 1 }

// All lists them, the lowest first.
func (c Counts) All() iter.Seq[int] {
	return func(yield func(int) bool) {
		for c != 0 && yield(bits.TrailingZeros16(uint16(c))) {
			c &= c - 1
		}
	}
}

// Power is one thing that a card can do.
type Power struct {
	Kind  PowerKind
	Count int
}

func (p Power) String() string {
	if p.Count == 0 {
		return powerWords[p.Kind]
	}
	return powerWords[p.Kind] + strconv.Itoa(p.Count)
}

// Powers is all that a card can do, of which a play uses one.
type Powers [PowerKinds]Counts

// Has reports whether any is of a kind.
func (p Powers) Has(k PowerKind) bool { return p[k] != 0 }

// Holds reports whether a power is among them.
func (p Powers) Holds(one Power) bool { return p[one.Kind].Has(one.Count) }

// Toggle adds a power, or takes it away.
func (p Powers) Toggle(one Power) Powers {
	p[one.Kind] ^= 1 << one.Count
	return p
}

// List lists them by kind, and then by count.
func (p Powers) List() (all []Power) {
	for kind, counts := range p {
		for n := range counts.All() {
			all = append(all, Power{PowerKind(kind), n})
		}
	}
	return all
}

// Only reports whether none is of another kind.
func (p Powers) Only(k PowerKind) bool {
	p[k] = 0
	return p == Powers{}
}

// ByNumber reports whether all that they do is move forward by the number on a rank's card.
func (p Powers) ByNumber(r Rank) bool {
	return r > Ace && r < Jack && p == Powers{MovesForward: 1 << r}
}

// Whole is the counts that one marble can move, either way.
func (p Powers) Whole() Counts { return p[MovesForward] | p[MovesBack] }

// Shared is the counts that two marbles can share, either way.
func (p Powers) Shared() Counts { return p[SplitsForward] | p[SplitsBoth] | p[SplitsBack] }

// rests is what a first part of so many holes, negative backward, can leave for a second marble to go each way.
func (p *Powers) rests(first int) (forward, back Counts) {
	if first > 0 {
		return p[SplitsForward] >> first &^ 1, p[SplitsBoth] >> first &^ 1
	}
	return p[SplitsBoth] >> -first &^ 1, p[SplitsBack] >> -first &^ 1
}

// LongestParts is how far a part of a split can go each way. Any shorter part can be played too.
func (p Powers) LongestParts() (forward, back int) {
	return max(0, (p[SplitsForward]|p[SplitsBoth]).Most()-1), max(0, (p[SplitsBack]|p[SplitsBoth]).Most()-1)
}

// String is as a card's field gives them, such as out,1,11.
func (p Powers) String() string {
	var words []string
	for _, one := range p.List() {
		words = append(words, one.String())
	}
	return strings.Join(words, ",")
}

var powersByName = func() map[string]Power {
	all := map[string]Power{}
	for kind := range PowerKinds {
		for n := range kind.Counts().All() {
			all[Power{kind, n}.String()] = Power{kind, n}
		}
	}
	return all
}()

func parsePowers(text string) (p Powers, _ error) {
	for word := range strings.SplitSeq(text, ",") {
		one, known := powersByName[strings.ToLower(word)]
		if !known {
			return p, fmt.Errorf("%.12q is not a power; there are out, swap, jump, N and -N (1 to %d), and splitN, split-N and bothN (2 to %[2]d)", word, MaxCount)
		}
		p[one.Kind] |= 1 << one.Count
	}
	return p, nil
}
