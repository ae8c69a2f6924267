package solitaire

import (
	"errors"
	"fmt"
	"strconv"
	"strings"
)

// ParsePegsID reads a game ID of Simon Tatham's Pegs: "WxH:" and then, row by row, P for a marble,
// H for an empty hole and O for no hole. Any last hole is perfect. An ID in the shape of one of
// Boards is played on that board. The ID may end a web link, after its #.
func ParsePegsID(id string) (Puzzle, error) {
	if page, after, ok := strings.Cut(id, "#"); ok && strings.Contains(page, "/") {
		id = strings.NewReplacer("%3A", ":", "%3a", ":").Replace(after)
	}
	cols, letters, err := splitPegsID(id)
	if err != nil {
		return Puzzle{}, err
	}
	p := Puzzle{Board: pegsBoard(cols, letters), Goal: NoHole}
	for h, letter := range strings.ReplaceAll(letters, "O", "") {
		if letter == 'P' {
			p.Start = p.Start.With(Hole(h))
		}
	}
	return p, nil
}

// pegsBoard leaves the later named boards out, because records are kept under the IDs of their shapes.
func pegsBoard(cols int, letters string) *Board {
	return shaped(Square, cols, letters, Boards()[:Traditional])
}

func splitPegsID(id string) (cols int, letters string, err error) {
	size, letters, _ := strings.Cut(strings.ToUpper(strings.Join(strings.Fields(id), "")), ":")
	width, height, _ := strings.Cut(size, "X")
	// Pegs itself may write the board's type after the size, as in 7x7cross.
	height = strings.TrimRight(height, "ABCDEFGHIJKLMNOPQRSTUVWXYZ")
	cols, errCols := strconv.Atoi(width)
	rows, errRows := strconv.Atoi(height)
	switch tooLarge := checkSize(cols, rows); {
	case errCols != nil || errRows != nil || cols < 1 || rows < 1:
		err = errors.New("a Pegs game ID begins with its size, such as 7x7, and a colon")
	case tooLarge != nil:
		err = tooLarge
	case strings.Trim(letters, "PHO") != "":
		err = fmt.Errorf("a Pegs game ID holds only P, H and O, not %.1q", strings.Trim(letters, "PHO"))
	case len(letters) != cols*rows:
		err = fmt.Errorf("a %d by %d Pegs game ID needs %d letters, and this has %d", cols, rows, cols*rows, len(letters))
	case !strings.ContainsAny(letters, "PH"):
		err = errors.New("this Pegs game ID has no holes")
	}
	return cols, letters, err
}
