package solitaire

import (
	"math"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"marbles/game/internal/seeded"
)

var (
	grids     = rapid.SampledFrom([]Grid{Square, Triangular})
	someCells = rapid.SliceOfN(rapid.Custom(func(t *rapid.T) Cell {
		return Cell{rapid.IntRange(-7, 7).Draw(t, "col"), rapid.IntRange(3, 17).Draw(t, "row")}
	}), 1, -1)
	carvedBoards = rapid.Custom(func(t *rapid.T) *Board {
		b, _, err := Carve(grids.Draw(t, "grid"), someCells.Draw(t, "cells"))
		require.NoError(t, err)
		return b
	})
)

func TestACarvedBoardHasItsCellsAndNoOthers(t *testing.T) {
	seeded.Check(t, func(t *rapid.T) {
		grid, cells := grids.Draw(t, "grid"), someCells.Draw(t, "cells")
		b, origin, err := Carve(grid, cells)
		require.NoError(t, err)
		var holes Position
		for _, c := range cells {
			h, ok := b.At(Cell{c.Col - origin.Col, c.Row - origin.Row})
			require.True(t, ok)
			holes = holes.With(h)
		}
		assert.Equal(t, b.Full(), holes)
		assert.Equal(t, grid, b.Grid())
	})
}

func TestCarvingANamedBoardsShapeGivesThatBoard(t *testing.T) {
	for _, named := range Boards() {
		b, _, err := Carve(named.Grid(), named.cells)
		require.NoError(t, err)
		assert.Same(t, named, b)
	}
}

func TestAPegsIDInTheShapeOfALaterBoardKeepsItsOwnName(t *testing.T) {
	id := "6x6:" + strings.Repeat("H", 36)
	assert.Equal(t, id, board(t, id).Name())
}

func TestACarvedBoardHasTheJumpsOfItsGrid(t *testing.T) {
	diagonal := []Cell{{0, 0}, {1, 1}, {2, 2}}
	for grid, want := range map[Grid]string{Square: "3x3:HOOOHOOOH", Triangular: "tri3x3:HOOOHOOOH"} {
		b, _, err := Carve(grid, diagonal)
		require.NoError(t, err)
		assert.Equal(t, want, b.Name())
		assert.Equal(t, grid == Triangular, len(b.Jumps(PositionOf(0, 1))) == 1)
	}
}

func TestCarvingHasLimits(t *testing.T) {
	_, _, err := Carve(Square, nil)
	require.ErrorContains(t, err, "at least one hole")
	for _, far := range []Cell{{MaxSide, 0}, {0, -MaxSide}, {math.MaxInt, 0}, {0, math.MinInt}} {
		_, _, err = Carve(Triangular, []Cell{{}, far})
		assert.ErrorContains(t, err, "the limit is 15 by 15")
	}
}
