package solitaire

import (
	"fmt"
	"slices"
	"strings"
)

// classics holds each named board's usual game: o is a marble, . the vacancy, * a marble in the
// goal hole. Without a *, the goal is the vacancy.
var classics = []Puzzle{
	drawn("english", Square,
		"  ooo",
		"  ooo",
		"ooooooo",
		"ooo.ooo",
		"ooooooo",
		"  ooo",
		"  ooo"),
	drawn("triangle", Triangular, ".", "oo", "ooo", "oooo", "ooooo"),
	drawn("triangle6", Triangular, ".", "oo", "ooo", "oooo", "ooooo", "oooooo"),
	drawn("french", Square,
		"  .oo",
		" ooooo",
		"ooooooo",
		"ooooooo",
		"ooooooo",
		" ooooo",
		"  oo*"),
	drawn("diamond", Square,
		"    o",
		"   .o*",
		"  ooooo",
		" ooooooo",
		"ooooooooo",
		" ooooooo",
		"  ooooo",
		"   ooo",
		"    o"),
	drawn("wiegleb", Square,
		"   ooo",
		"   ooo",
		"   ooo",
		"ooooooooo",
		"oooo.oooo",
		"ooooooooo",
		"   ooo",
		"   ooo",
		"   ooo"),
	drawn("square6", Square, "oooooo", "o.oooo", "oooooo", "oooooo", "oooooo", "oooooo"),
	drawn("asymmetric", Square,
		"  ooo",
		"  ooo",
		"  ooo",
		"oooooooo",
		"ooo.oooo",
		"oooooooo",
		"  ooo",
		"  ooo"),
	drawn("hexagon", Triangular,
		"oooo",
		"ooooo",
		"oooooo",
		"oo.o*oo",
		" oooooo",
		"  ooooo",
		"   oooo"),
}

// Traditional is how many of Boards, from the first, are traditional. A move list or a Pegs game ID that names no
// board is tried on these, so one more would change what it means.
const Traditional = 6

var patterns = []struct{ name, marbles string }{
	{"cross", "d2,c3,d3,e3,d4,d5"},
	{"plus", "d2,d3,b4,c4,d4,e4,f4,d5,d6"},
	{"fireplace", "c1,d1,e1,c2,d2,e2,c3,d3,e3,c4,e4"},
	{"pyramid", "d2,c3,d3,e3,b4,c4,d4,e4,f4,a5,b5,c5,d5,e5,f5,g5"},
	{"arrow", "d1,c2,d2,e2,b3,c3,d3,e3,f3,d4,d5,c6,d6,e6,c7,d7,e7"},
	{"diamond", "d1,c2,d2,e2,b3,c3,d3,e3,f3,a4,b4,c4,e4,f4,g4,b5,c5,d5,e5,f5,c6,d6,e6,d7"},
}

func drawn(name string, grid Grid, rows ...string) Puzzle {
	b := newBoard(name, grid, rows)
	holes := strings.ReplaceAll(strings.Join(rows, ""), " ", "")
	p := b.Vacated(Hole(strings.IndexByte(holes, '.')))
	if goal := strings.IndexByte(holes, '*'); goal >= 0 {
		p.Goal = Hole(goal)
	}
	return p
}

// Classics lists the usual game of each traditional board, the English centre game first.
func Classics() []Puzzle { return slices.Clone(classics[:Traditional]) }

// English is the 33-hole cross.
func English() *Board { return classics[0].Board }

// Boards lists every named board, the traditional ones first.
func Boards() []*Board {
	boards := make([]*Board, len(classics))
	for i, p := range classics {
		boards[i] = p.Board
	}
	return boards
}

// Classic is the board's usual game. Carved boards, and those of Pegs game IDs, have none.
func (b *Board) Classic() (Puzzle, bool) {
	for _, p := range classics {
		if p.Board == b {
			return p, true
		}
	}
	return Puzzle{}, false
}

// Vacated is the game that starts with only h empty and aims to finish there.
func (b *Board) Vacated(h Hole) Puzzle { return Puzzle{Board: b, Start: b.Full().Without(h), Goal: h} }

// UsualGame is Vacated, except that the start of the board's Classic game keeps that game's goal:
// no game on the French board, the diamond or the hexagon can finish where it began.
func (b *Board) UsualGame(vacancy Hole) Puzzle {
	if classic, ok := b.Classic(); ok && classic.Vacancy() == vacancy {
		return classic
	}
	return b.Vacated(vacancy)
}

// BoardNames lists the names that BoardNamed knows, for a message.
func BoardNames() string {
	var names []string
	for _, b := range Boards() {
		names = append(names, b.name)
	}
	return strings.Join(names, ", ")
}

// BoardNamed finds a board by its Name, in any letter case.
func BoardNamed(name string) (*Board, error) {
	for _, b := range Boards() {
		if strings.EqualFold(b.name, name) {
			return b, nil
		}
	}
	if strings.Contains(name, ":") {
		return parseShape(name)
	}
	return nil, fmt.Errorf("there is no board %.24q: choose %s", name, BoardNames())
}

// Patterns lists the six patterns of the English board. Their names begin "pattern-".
func Patterns() []Puzzle {
	puzzles := make([]Puzzle, len(patterns))
	for i, pattern := range patterns {
		start, err := English().ParsePosition(pattern.marbles)
		if err != nil {
			panic(err) // the table above is wrong
		}
		puzzles[i] = Puzzle{Board: English(), Start: start, Goal: classics[0].Goal, Name: "pattern-" + pattern.name}
	}
	return puzzles
}
