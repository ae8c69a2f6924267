package course

import "marbles/game/solitaire/solver"

// Chapters is the whole course.
func Chapters() []Chapter { return []Chapter{line(), block(), ell(), centre()} }

// The centre game's purges. The drills use them too, so that the player meets old friends in it.
var (
	openingEll  = run{solver.Ell, "d2-d4 b3-d3 d4-d2 f3-d3 c5-c3 d3-b3"}
	topBlock    = run{solver.Block, "e1-e3 c1-e1 e4-e2 e1-e3 c2-e2 e2-e4"}
	leftBlock   = run{solver.Block, "a5-c5 a3-a5 d5-b5 a5-c5 b3-b5 b5-d5"}
	bottomBlock = run{solver.Block, "c7-c5 e7-c7 d5-b5 e6-c6 c7-c5 b5-d5"}
	closingEll  = run{solver.Ell, "e4-e6 g5-e5 d5-f5 g3-g5 g5-e5 e6-e4"}
)

func purge(marbles string, r run) drill { return drill{marbles, []run{r}} }

func line() Chapter {
	first := purge("c4,d4,e4,c3", run{solver.Line, "c3-c5 e4-c4 c5-c3"})
	return Chapter{
		{"line-shown", Shown, first},
		{"line-guided", Guided, first},
		{"line-alone", Tinted, purge("d2,d3,d4,e4", run{solver.Line, "e4-c4 d2-d4 c4-e4"})},
		{"line-crowd", Tinted, purge("c5,d5,e5,d6,e6,c7,d7,e7", run{solver.Line, "e6-e4 c5-e5 e4-e6"})},
	}
}

func block() Chapter {
	first := purge("c1,d1,e1,c2,d2,e2,e4", topBlock)
	return Chapter{
		{"block-shown", Shown, first},
		{"block-guided", Guided, first},
		{"block-alone", Tinted, purge("a3,b3,a4,b4,a5,b5,d5", leftBlock)},
		{"block-crowd", Tinted, purge("f3,g3,f4,g4,f5,g5,d5,c4,c5,c6,d6", run{solver.Block, "g5-e5 g3-g5 d5-f5 g5-e5 f3-f5 f5-d5"})},
		{"block-side", Guided, purge("c6,d6,e6,c7,d7,e7,d5", bottomBlock)},
		{"block-side-alone", Tinted, purge("a3,b3,a4,b4,a5,b5,c4", run{solver.Block, "a3-c3 a5-a3 c4-c2 b5-b3 a3-c3 c2-c4"})},
	}
}

func ell() Chapter {
	first := purge("d5,e5,f5,g5,g4,g3,e4", closingEll)
	return Chapter{
		{"ell-shown", Shown, first},
		{"ell-guided", Guided, first},
		{"ell-alone", Tinted, purge("c1,d1,e1,c2,c3,c4,d3", run{solver.Ell, "d3-b3 c1-c3 c4-c2 e1-c1 c1-c3 b3-d3"})},
		{"ell-crowd", Tinted, purge("a3,a4,a5,b5,c5,d5,c6,d6,c7,d7,e7", run{solver.Ell, "c6-c4 a5-c5 d5-b5 a3-a5 a5-c5 c4-c6"})},
		{"ell-opening", Guided, purge("", openingEll)},
		{"ell-opening-alone", Tinted, purge("", run{solver.Ell, "f4-d4 e2-e4 d4-f4 e6-e4 c3-e3 e4-e2"})},
	}
}

func centre() Chapter {
	game := drill{runs: []run{openingEll, topBlock, leftBlock, bottomBlock, closingEll, {solver.SingleJump, "f4-d4"}}}
	return Chapter{
		{"centre-shown", Shown, game},
		{"centre-guided", Guided, game},
		{"centre-faded", Faded, game},
		{"centre-unmarked", Unmarked, game},
	}
}
