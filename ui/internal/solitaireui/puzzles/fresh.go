package puzzles

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"

	"fyne.io/fyne/v2/container"

	"marbles/game/solitaire"
	"marbles/game/solitaire/puzzle"
	"marbles/ui/internal/app"
	"marbles/ui/internal/kit"
	"marbles/ui/internal/solitaireui/scene"
	"marbles/ui/internal/words"
)

// Another deals a different puzzle of the same board, size and grade.
func Another(env *app.Env, like solitaire.Puzzle, play func(solitaire.Puzzle)) {
	deal(env, like, play, func() puzzle.Wish {
		grade, known := puzzle.GradeOf(like)
		if !known {
			grade = puzzle.Expert // for one that is never won
			if odds := puzzle.Measure(like); odds > 0 {
				grade = puzzle.Graded{Odds: odds}.Grade()
			}
		}
		return puzzle.Wish{Board: like.Board, Marbles: like.Start.Count(), Grade: grade}
	})
}

// deal plays a fresh puzzle other than last, made to a wish that may be slow to work out.
func deal(env *app.Env, last solitaire.Puzzle, play func(solitaire.Puzzle), wish func() puzzle.Wish) {
	type dealt struct {
		puzzle.Graded
		asWished bool
	}
	app.Await(env, func() (d dealt) {
		// A few marbles make few puzzles, so the same one may come up.
		for w, tries := wish(), 0; tries == 0 || tries < 8 && d.Board != nil && d.Start == last.Start; tries++ {
			w.Seed = rand.Uint64()
			d.Graded, d.asWished = puzzle.Fresh(w)
		}
		return d
	}, func(d dealt) {
		if d.Board == nil {
			env.Explain(words.L("No puzzle of that size was found on this board."))
			return
		}
		d.Name = puzzle.FreshName(d.Grade())
		if play(d.Puzzle); !d.asWished {
			env.Explain(fmt.Sprintf(words.L("None of that grade was found at this size. This is the nearest: %s."), words.Window().Grade(d.Grade())))
		}
	})
}

// Wish asks for a board, a size and a grade, and deals a puzzle. It offers only the grades that there are at that size.
func Wish(env *app.Env, play func(solitaire.Puzzle)) {
	w, classics := &env.Drafts.Fresh, scene.Classics()
	if w.Board == nil {
		*w = puzzle.Wish{Board: classics[0].Board, Marbles: 10, Grade: puzzle.Medium}
	}
	chosen := classics[slices.IndexFunc(classics, func(p solitaire.Puzzle) bool { return p.Board == w.Board })]
	sizes, grades := container.NewStack(), container.NewStack()
	offerGrades := func() {
		offered := puzzle.Grades(w.Board, w.Marbles)
		w.Grade = w.Grade.Nearest(offered)
		kit.Replace(grades, kit.NewChoice(offered, w.Grade, kit.Labelled(words.Window().Grade), func(g puzzle.Grade) { w.Grade = g }).Grid(int(puzzle.Expert)+1))
	}
	offerSizes := func() {
		fitting := slices.DeleteFunc([]int{4, 6, 8, 10, 12, 16, 20, 24}, func(n int) bool { return n >= w.Board.Holes()-1 })
		w.Marbles = min(w.Marbles, slices.Max(fitting))
		kit.Replace(sizes, kit.NewChoice(fitting, w.Marbles, kit.Labelled(strconv.Itoa), func(n int) { w.Marbles = n; offerGrades() }).Row())
		offerGrades()
	}
	offerSizes()
	studio := &scene.Batch{Env: env}
	boards := kit.NewChoice(classics, chosen, func(p solitaire.Puzzle) *kit.Button { return scene.Tile(studio, p) }, func(p solitaire.Puzzle) {
		w.Board = p.Board
		offerSizes()
	})
	const width = 560
	env.OpenSheet(kit.Sheet{
		Title: words.L("Fresh puzzle"), Width: 740, Close: words.L("Cancel"),
		Body: kit.Column(kit.Tall(230, boards.Fill(5)), kit.Field(words.L("Marbles"), width, sizes), kit.Field(words.L("Grade"), width, grades)),
		Buttons: []*kit.Button{kit.NewPrimary(words.L("Start"), func() {
			wished := *w
			deal(env, solitaire.Puzzle{}, play, func() puzzle.Wish { return wished })
		})},
	})
}
