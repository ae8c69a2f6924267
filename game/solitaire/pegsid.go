package solitaire

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// ParsePegsID reads a game ID of Simon Tatham's Pegs: "WxH:" and then, row by row, P for a marble,
// H for an empty hole and O for no hole. Any last hole is perfect. An ID in the shape of a named
// board is played on that board.
func ParsePegsID(id string) (Puzzle, error) {
	size, letters, _ := strings.Cut(strings.ToUpper(strings.Join(strings.Fields(id), "")), ":")
	width, height, _ := strings.Cut(size, "X")
	// Pegs itself may write the board's type after the size, as in 7x7cross.
	height = strings.TrimRight(height, "ABCDEFGHIJKLMNOPQRSTUVWXYZ")
	cols, errCols := strconv.Atoi(width)
	rows, errRows := strconv.Atoi(height)
	switch {
	case errCols != nil || errRows != nil || cols < 1 || rows < 1:
		return Puzzle{}, errors.New("a Pegs game ID begins with its size, such as 7x7, and a colon")
	case cols > MaxSide || rows > MaxSide:
		return Puzzle{}, fmt.Errorf("a board of %d by %d is too large: the limit is %d by %d", cols, rows, MaxSide, MaxSide)
	case strings.Trim(letters, "PHO") != "":
		return Puzzle{}, fmt.Errorf("a Pegs game ID holds only P, H and O, not %.1q", strings.Trim(letters, "PHO"))
	case len(letters) != cols*rows:
		return Puzzle{}, fmt.Errorf("a %d by %d Pegs game ID needs %d letters, and this has %d", cols, rows, cols*rows, len(letters))
	case !strings.ContainsAny(letters, "PH"):
		return Puzzle{}, errors.New("this Pegs game ID has no holes")
	}
	p := Puzzle{Board: pegsBoard(cols, rows, letters), Goal: NoHole}
	for h, letter := range strings.ReplaceAll(letters, "O", "") {
		if letter == 'P' {
			p.Start = p.Start.With(Hole(h))
		}
	}
	return p, nil
}

func pegsBoard(cols, rows int, letters string) *Board {
	picture := make([]string, rows)
	for row := range picture {
		picture[row] = strings.ReplaceAll(letters[row*cols:(row+1)*cols], "O", " ")
	}
	b := newBoard(fmt.Sprintf("%dx%d:%s", cols, rows, strings.ReplaceAll(letters, "P", "H")), Square, picture)
	for _, named := range Boards() {
		if named.grid == Square && slices.Equal(named.cells, b.cells) {
			return named
		}
	}
	return b
}
