// Package workshop is where players make, keep and share puzzles of their own.
package workshop

import (
	"cmp"
	"context"
	"slices"
	"time"

	"fyne.io/fyne/v2"

	"marbles/game"
	"marbles/game/score"
	"marbles/game/solitaire"
	"marbles/game/solitaire/puzzle"
	"marbles/game/solitaire/solver"
	"marbles/game/store"
	"marbles/ui/internal/app"
	"marbles/ui/internal/kit"
	"marbles/ui/internal/solitaireui/coach"
	"marbles/ui/internal/words"
)

// Doors are the ways out of the workshop. Each game comes back by back.
type Doors struct {
	Back, Rules func()
	Play        func(setup solitaire.Setup, back func())
	// SaveText asks where to save a text file.
	SaveText func(title, text string)
}

// Screens is the way into the workshop.
type Screens struct {
	*app.Env
	Doors
}

// mostUndone bounds the layouts that are kept with a puzzle for Undo.
const mostUndone = 100

// work is a puzzle as it is kept, with the puzzle that its layout stands for.
type work struct {
	store.Puzzle
	now solitaire.Puzzle
	// undone holds the layouts that Redo goes on to, the next last.
	undone []puzzle.Layout
}

func newWork(p solitaire.Puzzle) work {
	w := work{Puzzle: store.Puzzle{ID: game.NewID(), Title: puzzle.Title(p.Name), Layout: puzzle.LayoutOf(p)}, now: p}
	w.now.Name = ""
	return w
}

func workOn(kept store.Puzzle) work {
	p, _ := kept.Puzzle() // the store has laid it out
	return work{Puzzle: kept, now: p}
}

// keep stores a change to the layout or the title, and both if the puzzle is new.
func (s Screens) keep(w *work, save func(store.Puzzle)) {
	if w.Changed.IsZero() {
		s.Store.SaveLayout(w.Puzzle)
		s.Store.SaveTitle(w.Puzzle)
		s.Store.SaveRating(w.Puzzle)
	} else {
		save(w.Puzzle)
	}
	w.Changed = s.Now()
}

// change lays the puzzle out anew, as one step for Undo.
func (w *work) change(p solitaire.Puzzle) {
	if l := puzzle.LayoutOf(p); l != w.Layout {
		w.Earlier, w.undone = append(w.Earlier[max(0, len(w.Earlier)+1-mostUndone):], w.Layout), nil
		w.Layout, w.now, w.Odds, w.Par = l, p, 0, 0
	}
}

func (w *work) undo() bool { return w.step(&w.Earlier, &w.undone) }

func (w *work) redo() bool { return w.step(&w.undone, &w.Earlier) }

// step takes the last layout of one list, and puts the present one on the other.
func (w *work) step(from, to *[]puzzle.Layout) bool {
	if len(*from) == 0 {
		return false
	}
	l := (*from)[len(*from)-1]
	p, err := l.Puzzle()
	if *from = slices.Clip((*from)[:len(*from)-1]); err != nil {
		return w.step(from, to) // an earlier release's file was edited
	}
	*to = append(*to, w.Layout)
	w.Layout, w.now, w.Odds, w.Par = l, p, 0, 0
	return true
}

// titled is the puzzle under its title, as it is played and shared.
func (w *work) titled() solitaire.Puzzle {
	title, _ := score.CleanName(w.Title) // one that is refused leaves the puzzle without
	p, _ := puzzle.Titled(w.now, title)
	return p
}

// setup has chains if a par is shown, since that counts a chain as one move.
func (w *work) setup() solitaire.Setup { return solitaire.Setup{Puzzle: w.titled(), Chains: w.Par > 0} }

func (w *work) name() string { return cmp.Or(puzzle.Title(w.titled().Name), words.L("Untitled")) }

// obstacle says why the puzzle cannot be played yet, or is empty.
func (w *work) obstacle() string {
	switch p := w.now; {
	case p.Figure.Count() > 0 && p.Figure.Count() >= p.Start.Count():
		return words.L("A figure needs more marbles at the start than it has holes.")
	case p.Result(p.Start) != solitaire.Unfinished:
		return words.L("There is no jump to make yet.")
	}
	return ""
}

// rating is the grade and the par, as far as they are known.
func (w *work) rating() string {
	return words.Window().Rating(puzzle.Graded{Puzzle: w.now, Odds: puzzle.Odds(w.Odds)}, w.Par)
}

// ratingTime is how long the search for a grade and a par may take.
const ratingTime = 8 * time.Second

// rate judges a puzzle and, if it can be solved, goes on to grade it. Unless ctx ends, say hears of each
// answer, and rated is called once w has its grade.
func (s Screens) rate(ctx context.Context, w *work, say func(string, kit.Ink), rated func()) {
	if obstacle := w.obstacle(); obstacle != "" {
		say(obstacle, kit.Faint)
		return
	}
	if w.Odds != 0 {
		say(words.Window().VerdictOn(w.now, solver.Perfect), coach.Ink(solver.Perfect))
		return
	}
	say(words.L("The coach is thinking…"), kit.Faint)
	// Nearly every edit changes the position class, which makes one coach's tables useless to the next.
	p := w.now
	c := solver.New(p)
	app.Go(ctx, s.Env, coach.Within(c, func(ctx context.Context) solver.Verdict {
		defer c.Close()
		return c.Judge(ctx, p.Start).Verdict
	}), func(v solver.Verdict) {
		if say(words.Window().VerdictOn(p, v), coach.Ink(v)); v != solver.Perfect {
			return
		}
		app.Go(ctx, s.Env, func(ctx context.Context) puzzle.Rating {
			ctx, cancel := context.WithTimeout(ctx, ratingTime)
			defer cancel()
			return puzzle.Rate(ctx, p)
		}, func(r puzzle.Rating) {
			w.Odds, w.Par = uint64(r.Odds), r.Par
			if !w.Changed.IsZero() {
				s.Store.SaveRating(w.Puzzle)
			}
			rated()
		})
	})
}

// share offers a puzzle as one line, to copy or save.
func (s Screens) share(w *work) {
	line := puzzle.Share(w.titled())
	s.OpenSheet(kit.Sheet{Title: words.L("Share"), Width: 600,
		Body: kit.Column(kit.Body(words.L("The whole puzzle is this one line. Whoever gets it can paste it into Marbles, or open the file.")), kit.Well(10, kit.Note(line))),
		Buttons: []*kit.Button{
			kit.NewButton(words.L("Save a file…"), func() { s.SaveText(words.L("Share"), line+"\n") }),
			kit.NewPrimary(words.L("Copy the line"), func() {
				fyne.CurrentApp().Clipboard().SetContent(line)
				s.CloseSheet()
				s.Mention("file", words.L("The puzzle is on the clipboard."))
			}),
		}})
}
