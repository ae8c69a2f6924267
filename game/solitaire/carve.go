package solitaire

import (
	"bytes"
	"errors"
	"fmt"
	"slices"
	"strings"
)

// triangularMark comes before the Pegs game ID that names a carved board on the triangular grid.
const triangularMark = "tri"

// Carve makes a board with a hole in each of the cells, which may lie anywhere. The board is moved to
// the top left, so that origin becomes its a1. The shape of a named board gives that board.
func Carve(grid Grid, cells []Cell) (b *Board, origin Cell, err error) {
	if len(cells) == 0 {
		return nil, Cell{}, errors.New("a board needs at least one hole")
	}
	origin, last := cells[0], cells[0]
	for _, c := range cells {
		origin, last = Cell{min(origin.Col, c.Col), min(origin.Row, c.Row)}, Cell{max(last.Col, c.Col), max(last.Row, c.Row)}
	}
	cols, rows := last.Col-origin.Col+1, last.Row-origin.Row+1
	if err := checkSize(cols, rows); err != nil {
		return nil, Cell{}, err
	}
	letters := bytes.Repeat([]byte("O"), cols*rows)
	for _, c := range cells {
		letters[(c.Row-origin.Row)*cols+c.Col-origin.Col] = 'H'
	}
	return shaped(grid, cols, string(letters), Boards()), origin, nil
}

func checkSize(cols, rows int) error {
	if min(cols, rows) < 1 || max(cols, rows) > MaxSide {
		return fmt.Errorf("a board of %d by %d is too large: the limit is %d by %d", cols, rows, MaxSide, MaxSide)
	}
	return nil
}

// shaped is the board that the letters of a Pegs game ID draw, or the one of named that has its shape.
func shaped(grid Grid, cols int, letters string, named []*Board) *Board {
	picture := make([]string, len(letters)/cols)
	for row := range picture {
		picture[row] = strings.ReplaceAll(letters[row*cols:(row+1)*cols], "O", " ")
	}
	name := fmt.Sprintf("%dx%d:%s", cols, len(picture), strings.ReplaceAll(letters, "P", "H"))
	if grid == Triangular {
		name = triangularMark + name
	}
	b := newBoard(name, grid, picture)
	for _, n := range named {
		if n.grid == grid && slices.Equal(n.cells, b.cells) {
			return n
		}
	}
	return b
}

// parseShape reads the name of a carved board.
func parseShape(name string) (*Board, error) {
	id, triangular := strings.CutPrefix(strings.ToLower(name), triangularMark)
	cols, letters, err := splitPegsID(id)
	switch {
	case err != nil:
		return nil, err
	case triangular:
		return shaped(Triangular, cols, letters, Boards()), nil
	}
	return pegsBoard(cols, letters), nil
}
