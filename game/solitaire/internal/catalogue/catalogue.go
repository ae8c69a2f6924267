// Package catalogue holds what long searches have found out about the usual games: which can be
// solved, in how few moves, and by what plan; and the collections. The findings and the plans list
// one image of a puzzle for all its turns and mirrors, on a line of tab-separated fields
// that begins with the puzzle.
package catalogue

import (
	_ "embed"
	"fmt"
	"iter"
	"maps"
	"strings"
	"sync"

	"marbles/game/solitaire"
	"marbles/game/solitaire/internal/bitboard"
)

//go:generate go run marbles/game/solitaire/internal/cmd/catalogue -o catalogue.txt

// findingsText has each puzzle that position class allows, its Finding, and its solution if there is one.
//
//go:embed catalogue.txt
var findingsText string

var findings = sync.OnceValue(func() map[solitaire.Puzzle]string {
	lines := map[solitaire.Puzzle]string{}
	for line := range strings.Lines(findingsText) {
		if key, rest, ok := strings.Cut(strings.TrimSpace(line), "\t"); ok {
			lines[must(solitaire.ParseSetup(key)).Puzzle] = rest
		}
	}
	return lines
})

// Finding is what the search made of a puzzle. It is empty for a puzzle that is not listed.
type Finding string

// The findings.
const (
	// Shortest puzzles are solved in the proven fewest moves, and Solved ones with no such claim.
	Shortest Finding = "par"
	Solved   Finding = "solved"
	// Pagoda and Exhausted are proofs that there is no solution.
	Pagoda    Finding = "pagoda"
	Exhausted Finding = "exhausted"
	Unknown   Finding = "unknown"
)

// Puzzles yields the images that are listed.
func Puzzles() iter.Seq[solitaire.Puzzle] { return maps.Keys(findings()) }

// LookUp gives what is known of a puzzle, and its solution if it has one.
func LookUp(p solitaire.Puzzle) (Finding, []solitaire.Jump) {
	line, back := find(p)
	finding, solution, _ := strings.Cut(line, "\t")
	return Finding(finding), replay(p.Board, p.Start, back, solution)
}

// Par is a solution of the proven fewest moves, or nil.
func Par(p solitaire.Puzzle) []solitaire.Jump {
	par := entryPar(p)
	if par != nil {
		return par
	}
	for p.Goal = range goals(p).Holes() {
		switch finding, jumps := LookUp(p); {
		case finding == Pagoda || finding == Exhausted:
		case finding != Shortest:
			return nil
		case par == nil || len(solitaire.Chains(jumps)) < len(solitaire.Chains(par)):
			par = jumps
		}
	}
	return par
}

func goals(p solitaire.Puzzle) solitaire.Position {
	switch {
	case p.Figure.Count() > 0:
		return solitaire.Position{}
	case p.Goal == solitaire.NoHole:
		return bitboard.Ends(p.Board, p.Start)
	}
	return solitaire.PositionOf(p.Goal)
}

// find gives the line of a puzzle's image, and the way back from that image.
func find(p solitaire.Puzzle) (string, bitboard.Symmetry) {
	p.Name = ""
	for _, s := range bitboard.Symmetries(p.Board) {
		if line, ok := findings()[s.Puzzle(p)]; ok {
			return line, s.Inverse()
		}
	}
	return "", nil
}

// replay puts an image's jumps through the rules.
func replay(b *solitaire.Board, at solitaire.Position, back bitboard.Symmetry, names string) []solitaire.Jump {
	var jumps []solitaire.Jump
	for name := range strings.FieldsSeq(names) {
		from, to, _ := strings.Cut(name, "-")
		j := must(b.Jump(at, back[must(b.ParseHole(from))], back[must(b.ParseHole(to))]))
		jumps, at = append(jumps, j), at.After(j)
	}
	return jumps
}

// must is for generated data, which the tests have read in full.
func must[T any](value T, err error) T {
	if err != nil {
		panic(fmt.Errorf("generated puzzle data: %w", err))
	}
	return value
}
