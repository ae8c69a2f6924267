package records

import (
	"fmt"
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"marbles/game"
	"marbles/game/score"
	"marbles/game/solitaire"
	"marbles/game/solitaire/course"
	"marbles/game/solitaire/puzzle"
	"marbles/ui/internal/kit"
	"marbles/ui/internal/replay"
	"marbles/ui/internal/solitaireui/rating"
	"marbles/ui/internal/words"
)

// summary is how a player stands at everything.
type summary struct {
	career                               score.Career
	pairs                                score.Pairs
	centre                               score.Records
	streak, steps, solved, puzzles, rush int
}

func summaryOf(p score.Progress, contests []score.Contest) summary {
	s := summary{
		career: p.Book.Career(p.Person), streak: p.Book.Diary(p.Person).Streak(p.Now), steps: course.Count(p.Steps),
		pairs:  score.PairsOf(contests, p.Book.People).Of(game.Player{Person: p.Person}),
		centre: p.Book.Records(p.Person, score.Challenge{Puzzle: solitaire.Classics()[0].Key()}),
	}
	s.rush, _ = p.Book.BestRush(p.Person)
	cleared := p.Book.Cleared(p.Person)
	for _, c := range puzzle.Collections() {
		s.solved, s.puzzles = s.solved+score.Solved(c, cleared), s.puzzles+len(c.Puzzles)
	}
	return s
}

func (r *recordsPage) overview() fyne.CanvasObject {
	s, w := r.summary, words.Window()
	figure := func(label, value string) fyne.CanvasObject { return kit.Well(7, face(label, value)) }
	of := func(n, all int) string { return fmt.Sprintf("%d / %d", n, all) }
	best := "–"
	if g := s.centre.BestPerfect; g != nil {
		best = w.Tenths(g.Elapsed())
	}
	figures := kit.Grid(3,
		figure(words.L("Centre game, perfect"), of(s.centre.Perfect, len(s.centre.Games))), figure(words.L("Centre game, best time"), best),
		figure(words.L("Steps of the course"), of(s.steps, len(course.Steps()))),
		figure(words.L("Collections and drills"), of(s.solved, s.puzzles)), figure(words.L("Daily streak"), strconv.Itoa(s.streak)),
		figure(words.L("Best rush"), strconv.Itoa(s.rush)))

	var chart fyne.CanvasObject = kit.Well(8, kit.Centre(300, kit.Centred(words.L("Solve a rated puzzle, and your rating is drawn here."), kit.Style{Ink: kit.Faint})))
	if len(s.career) > 0 {
		drawn := replay.NewChart(r.Env, nil)
		drawn.Set(rating.Graph(s.career, plotted))
		chart = drawn
	}
	note := w.RatingModel()
	if len(s.career) > 0 && !s.career.Rating().Settled() {
		note = words.L("The question mark goes once your rating has settled.") + " " + note
	}
	lower := kit.Row(kit.Grow(kit.Column(kit.Heading(w.Career(s.career)), kit.Grow(chart), kit.NewText(note, kit.Style{Size: 12.5, Ink: kit.Faint, Lines: 2}))))
	if len(s.pairs) > 0 {
		scores := kit.Spaced(4)
		for _, p := range s.pairs {
			scores.Add(kit.NewText(w.Pair(p), kit.Style{Size: 15, Bold: true, Lines: 1}))
		}
		lower.Add(kit.Wide(4, container.NewStack()))
		lower.Add(kit.Wide(220, kit.Column(kit.Heading(words.L("Running score")), kit.Grow(kit.NewScroller(scores)))))
	}
	return kit.Column(figures, kit.Grow(lower))
}
