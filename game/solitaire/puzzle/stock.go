package puzzle

import (
	_ "embed"
	"fmt"
	"strconv"
	"strings"
	"sync"

	"marbles/game/internal/pcg"
	"marbles/game/solitaire"
	"marbles/game/solitaire/internal/bitboard"
)

//go:generate go run marbles/game/solitaire/internal/cmd/stock -o stock.txt

// stockText has a line for each named board, size and grade of which something is known. After a tab come
// some puzzles, each written as its marbles in hexadecimal, its goal and its odds, or else noPuzzle.
//
//go:embed stock.txt
var stockText string

const (
	// noPuzzle marks a size and grade that are proven to have none.
	noPuzzle    = "none"
	stockStream = 0x73746f636b
)

var stock = sync.OnceValue(func() map[string]string {
	shelves := map[string]string{}
	for line := range dataLines(stockText) {
		label, items, _ := strings.Cut(line, "\t")
		shelves[label] = items
	}
	return shelves
})

func shelf(b *solitaire.Board, marbles int, grade Grade) string {
	return stock()[fmt.Sprint(b.Name(), " ", marbles, " ", grade)]
}

// stocked lists the stored puzzles of a size and grade.
func stocked(b *solitaire.Board, marbles int, grade Grade) []Graded {
	var all []Graded
	for item := range strings.FieldsSeq(strings.TrimPrefix(shelf(b, marbles, grade), noPuzzle)) {
		parts := strings.Split(item, ":")
		start := bitboard.Set(must(strconv.ParseUint(parts[0], 16, 64)))
		p := solitaire.Puzzle{Board: b, Start: start.Position(), Goal: must(b.ParseHole(parts[1]))}
		all = append(all, Graded{p, Odds(must(strconv.ParseUint(parts[2], 10, 64)))})
	}
	return all
}

// drawStocked picks one of some stored puzzles, and turns or mirrors it.
func drawStocked(from []Graded, seed uint64) Graded {
	random := pcg.New(seed, stockStream)
	g := from[random.Below(len(from))]
	symmetries := bitboard.Symmetries(g.Board)
	g.Puzzle = symmetries[random.Below(len(symmetries))].Puzzle(g.Puzzle)
	return g
}
