package solitaire

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"marbles/game/internal/seeded"
)

func jumpNames(b *Board, jumps []Jump) (names []string) {
	for _, j := range jumps {
		names = append(names, b.JumpName(j))
	}
	return names
}

// routes counts the jump sequences that lead to each position, one jump further on.
func routes(b *Board, before map[Position]int) map[Position]int {
	after := map[Position]int{}
	for p, n := range before {
		for _, j := range b.Jumps(p) {
			after[p.After(j)] += n
		}
	}
	return after
}

func total(counts map[Position]int) (sum int) {
	for _, n := range counts {
		sum += n
	}
	return sum
}

// The figures are OEIS A350561 and A335656.
func TestTheCentreGameHasThePublishedSequencesAndPositions(t *testing.T) {
	var sequences, positions []int
	level := map[Position]int{Classics()[0].Start: 1}
	for range 7 {
		sequences, positions = append(sequences, total(level)), append(positions, len(level))
		level = routes(English(), level)
	}
	assert.Equal(t, []int{1, 4, 12, 60, 400, 2960, 24600}, sequences)
	assert.Equal(t, []int{1, 4, 12, 60, 296, 1338}, positions[:6])
}

func TestNoCentreGameIsLostInFewerThanSixJumps(t *testing.T) {
	p := Classics()[0]
	level := map[Position]int{p.Start: 1}
	for range 5 {
		level = routes(p.Board, level)
		for at := range level {
			require.Equal(t, Unfinished, p.Result(at))
		}
	}
}

func triangleFinishes(t *testing.T, vacancy string) map[Position]int {
	b := board(t, "triangle")
	level := map[Position]int{b.Vacated(hole(t, b, vacancy)).Start: 1}
	for range 13 {
		level = routes(b, level)
	}
	return level
}

func TestTheTriangleHasTheKnownNumbersOfSolutions(t *testing.T) {
	for vacancy, want := range map[string]int{"a1": 29_760, "a2": 14_880, "a3": 85_258, "b3": 1_550} {
		assert.Equal(t, want, total(triangleFinishes(t, vacancy)), vacancy)
	}
	assert.Equal(t, 6_816, triangleFinishes(t, "a1")[PositionOf(0)])
}

func TestOnlyTheTrianglesInnerHolesDoNotSolveBackToThemselves(t *testing.T) {
	b := board(t, "triangle")
	var cannot []string
	for h := range b.Full().Holes() {
		if triangleFinishes(t, b.HoleName(h))[PositionOf(h)] == 0 {
			cannot = append(cannot, b.HoleName(h))
		}
	}
	assert.Equal(t, []string{"b3", "b4", "c4"}, cannot)
}

func TestAMarbleJumpsFourWaysOnASquareGrid(t *testing.T) {
	b := English()
	p := picture(t, b, `
		    . . .
		    . . .
		. . o o o . .
		. . o o o . .
		. . o o o . .
		    . . .
		    . . .`)
	assert.ElementsMatch(t, []string{"d4-d2", "d4-b4", "d4-f4", "d4-d6"}, jumpNames(b, b.JumpsFrom(p, hole(t, b, "d4"))))
}

func TestAMarbleJumpsSixWaysOnATriangularGrid(t *testing.T) {
	b := newBoard("triangle7", Triangular, []string{"o", "oo", "ooo", "oooo", "ooooo", "oooooo", "ooooooo"})
	p := picture(t, b, `
		      .
		     . .
		    . . .
		   . o o .
		  . o o o .
		 . . o o . .
		. . . . . . .`)
	assert.ElementsMatch(t, []string{"c5-a3", "c5-c3", "c5-a5", "c5-e5", "c5-c7", "c5-e7"}, jumpNames(b, b.JumpsFrom(p, hole(t, b, "c5"))))
}

func TestEachIllegalJumpIsRefusedWithItsReason(t *testing.T) {
	b := English()
	p := picture(t, b, `
		    . . .
		    . o .
		. . o o o . .
		. . . . o . .
		. . . . . . .
		    . . .
		    . . .`)
	for _, c := range []struct {
		from, to string
		want     Refusal
	}{
		{"d4", "d6", NoMarble},
		{"d4", "g5", NoMarble},
		{"c3", "e3", HoleTaken},
		{"c3", "c5", NothingToJump},
		{"d3", "f5", Diagonal},
		{"d3", "d4", NotTwoAway},
		{"c3", "f3", NotTwoAway},
		{"d2", "e4", NotTwoAway},
		{"d3", "d3", NotTwoAway},
	} {
		_, err := b.Jump(p, hole(t, b, c.from), hole(t, b, c.to))
		assert.Equal(t, c.want, err, "%s-%s", c.from, c.to)
	}
	_, err := b.Jump(p, hole(t, b, "d2"), NoHole)
	assert.Equal(t, NoSuchHole, err)
}

func TestNoMarbleJumpsAGapInTheBoard(t *testing.T) {
	p, err := ParsePegsID("3x1:POH")
	require.NoError(t, err)
	_, err = p.Board.Jump(p.Start, 0, 1)
	assert.Equal(t, NothingToJump, err)
}

func TestATrianglesOtherDiagonalIsNoLine(t *testing.T) {
	b := board(t, "triangle")
	_, err := b.Jump(b.Vacated(hole(t, b, "a5")).Start, hole(t, b, "c3"), hole(t, b, "a5"))
	assert.Equal(t, NotTwoAway, err)
}

func TestEveryRefusalHasItsOwnWords(t *testing.T) {
	seen := map[string]bool{"": true}
	for r := NoSuchHole; r <= NothingToJump; r++ {
		assert.False(t, seen[r.Error()], "refusal %d", r)
		seen[r.Error()] = true
	}
}

func TestTheJumpsListedAreExactlyThoseAllowed(t *testing.T) {
	seeded.Check(t, func(t *rapid.T) {
		b := rapid.SampledFrom(Boards()[:Traditional]).Draw(t, "board")
		p := Position{rapid.Uint64().Draw(t, "marbles") & b.Full()[0]}
		var allowed []Jump
		for from := range b.Full().Holes() {
			for to := range b.Full().Holes() {
				if j, err := b.Jump(p, from, to); err == nil {
					allowed = append(allowed, j)
					assert.Equal(t, p.Count()-1, p.After(j).Count())
				}
			}
		}
		assert.ElementsMatch(t, allowed, b.Jumps(p))
	})
}
