package bitboard

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"marbles/game/internal/seeded"
	"marbles/game/solitaire"
)

// drawPosition draws a named board, or one of any shape that fits, and some marbles.
func drawPosition(t *rapid.T) (*solitaire.Board, Set) {
	b := solitaire.Boards()[rapid.IntRange(0, len(solitaire.Boards())-1).Draw(t, "board")]
	if rapid.Bool().Draw(t, "shaped") {
		cols, rows := rapid.IntRange(1, 8).Draw(t, "cols"), rapid.IntRange(1, 8).Draw(t, "rows")
		letters := rapid.StringOfN(rapid.RuneFrom([]rune("HHHHHO")), cols*rows-1, cols*rows-1, -1).Draw(t, "holes")
		var err error
		b, err = solitaire.BoardNamed(fmt.Sprintf("%s%dx%d:%sH", rapid.SampledFrom([]string{"", "tri"}).Draw(t, "grid"), cols, rows, letters))
		require.NoError(t, err)
	}
	return b, Set(Set(rapid.Uint64().Draw(t, "marbles")).Hash()) & Of(b.Full())
}

func TestJumpsAreThoseOfTheRules(t *testing.T) {
	seeded.Check(t, func(t *rapid.T) {
		b, p := drawPosition(t)
		l := New(b)
		var want []Set
		for _, j := range b.Jumps(p.Position()) {
			next := Of(p.Position().After(j))
			want = append(want, next)
			require.Equal(t, j, l.Between(p, next))
			require.Contains(t, l.Previous(nil, next), p)
			require.Equal(t, ClassOf(b, p.Position()), ClassOf(b, next.Position()))
		}
		require.ElementsMatch(t, want, l.Next(nil, p))
		for _, before := range l.Previous(nil, p) {
			require.Contains(t, l.Next(nil, before), p)
		}
	})
}

func TestSymmetriesMapJumpsToJumps(t *testing.T) {
	seeded.Check(t, func(t *rapid.T) {
		b, p := drawPosition(t)
		group := Keeping(b, Of(b.Full()))
		for _, s := range Symmetries(b) {
			image := s.Position(p.Position())
			var jumps []solitaire.Jump
			for _, j := range b.Jumps(p.Position()) {
				jumps = append(jumps, s.Jump(j))
			}
			require.ElementsMatch(t, jumps, b.Jumps(image))
			require.Equal(t, p.Position(), s.Inverse().Position(image))
			require.Equal(t, group.Least(p), group.Least(Of(image)))
		}
	})
}

func TestTheNamedBoardsHaveAllTheirSymmetries(t *testing.T) {
	for i, b := range solitaire.Boards() {
		assert.Len(t, Symmetries(b), []int{8, 6, 6, 8, 8, 8, 8, 2, 12}[i], b.Name())
	}
}

func TestTheCentreGameCanEndInOnlyFiveHoles(t *testing.T) {
	p := solitaire.Classics()[0]
	assert.Equal(t, []string{"d1", "a4", "d4", "g4", "d7"}, p.Board.HoleNames(Ends(p.Board, p.Start)))
	assert.Equal(t, 4, New(p.Board).Outline(Of(p.Start)))
}
