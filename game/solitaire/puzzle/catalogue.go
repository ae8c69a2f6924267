// Package puzzle knows which starts reach which finishes and in how few moves, and makes new puzzles.
package puzzle

import (
	_ "embed"
	"fmt"
	"slices"
	"strings"
	"sync"

	"marbles/game/internal/bitboard"
	"marbles/game/solitaire"
	"marbles/game/solitaire/solver"
)

//go:generate go run marbles/game/internal/cmd/catalogue -o catalogue.txt

// catalogueText has a line for one image of each puzzle that position class allows: its Key, what the
// search found, and the solution if there is one, separated by tabs.
//
//go:embed catalogue.txt
var catalogueText string

var catalogue = sync.OnceValue(func() map[string]string {
	lines := map[string]string{}
	for line := range dataLines(catalogueText) {
		key, rest, _ := strings.Cut(line, "\t")
		lines[key] = rest
	}
	return lines
})

// entry is what the catalogue says about a puzzle.
type entry struct {
	reason   solver.Reason
	jumps    []solitaire.Jump
	shortest bool
}

func lookUp(p solitaire.Puzzle) (entry, bool) {
	for _, s := range bitboard.Symmetries(p.Board) {
		if line, ok := catalogue()[s.Puzzle(p).Key()]; ok {
			e, back := parseEntry(s.Puzzle(p), line), s.Inverse()
			for i, j := range e.jumps {
				e.jumps[i] = back.Jump(j)
			}
			return e, true
		}
	}
	return entry{}, false
}

func parseEntry(p solitaire.Puzzle, line string) entry {
	finding, jumps, _ := strings.Cut(line, "\t")
	e := entry{shortest: finding == "par", reason: map[string]solver.Reason{
		"par": solver.Found, "solved": solver.Found, "pagoda": solver.Pagoda, "exhausted": solver.Exhausted, "unknown": solver.OverBudget,
	}[finding]}
	at := p.Start
	for name := range strings.FieldsSeq(jumps) {
		legal := p.Board.Jumps(at)
		j := legal[slices.IndexFunc(legal, func(j solitaire.Jump) bool { return p.Board.JumpName(j) == name })]
		e.jumps, at = append(e.jumps, j), at.After(j)
	}
	return e
}

// Finish is a last hole, and whether a game can end there.
type Finish struct {
	Hole solitaire.Hole
	// Reason is solver.Found if it can. If it is Impossible, there is a proof that it cannot: by
	// solver.PositionClass, or by search. Otherwise no solution was found, and no proof either.
	Reason solver.Reason
}

// Finishes judges every last hole of the game that starts with one vacancy. The result is indexed by
// hole, and is nil for a board that is not a named one.
func Finishes(b *solitaire.Board, vacancy solitaire.Hole) []Finish {
	if _, named := b.Classic(); !named {
		return nil
	}
	p := b.Vacated(vacancy)
	ends := bitboard.Ends(b, p.Start)
	var finishes []Finish
	for p.Goal = range b.Full().Holes() {
		f := Finish{Hole: p.Goal, Reason: solver.PositionClass}
		if ends.Has(p.Goal) {
			e, _ := lookUp(p)
			f.Reason = e.reason
		}
		finishes = append(finishes, f)
	}
	return finishes
}

// Reachable lists the last holes of Finishes that have a solution.
func Reachable(b *solitaire.Board, vacancy solitaire.Hole) []solitaire.Hole {
	var holes []solitaire.Hole
	for _, f := range Finishes(b, vacancy) {
		if f.Reason == solver.Found {
			holes = append(holes, f.Hole)
		}
	}
	return holes
}

// Fewest is a par: the proven fewest moves of a puzzle, counting a chain as one, and a way to make it.
type Fewest struct {
	Moves int
	Jumps []solitaire.Jump
}

// Par looks up a puzzle's par. There is one for every solvable game with one vacancy on the English
// board and the triangles, and for the patterns.
func Par(p solitaire.Puzzle) (Fewest, bool) {
	goals := solitaire.PositionOf(p.Goal)
	if p.Goal == solitaire.NoHole {
		goals = bitboard.Ends(p.Board, p.Start)
	}
	var par Fewest
	for p.Goal = range goals.Holes() {
		e, _ := lookUp(p)
		if !e.shortest && !e.reason.Impossible() {
			return Fewest{}, false
		}
		if moves := len(solitaire.Chains(e.jumps)); e.shortest && (par.Jumps == nil || moves < par.Moves) {
			par = Fewest{moves, e.jumps}
		}
	}
	return par, par.Jumps != nil
}

// dataLines yields the lines of a generated file that are not comments.
func dataLines(text string) func(func(string) bool) {
	return func(yield func(string) bool) {
		for line := range strings.Lines(text) {
			if line = strings.TrimSpace(line); line != "" && line[0] != '#' && !yield(line) {
				return
			}
		}
	}
}

// must is for generated data, which the tests have read in full.
func must[T any](value T, err error) T {
	if err != nil {
		panic(fmt.Errorf("generated puzzle data: %w", err))
	}
	return value
}
