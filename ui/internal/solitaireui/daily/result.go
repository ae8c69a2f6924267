// Package daily is the calendar of daily puzzles, with a player's streak and the result that they can pass on.
package daily

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"fyne.io/fyne/v2"

	"marbles/game"
	"marbles/game/score"
	"marbles/game/solitaire"
	"marbles/game/solitaire/puzzle"
	"marbles/ui/internal/app"
	"marbles/ui/internal/words"
)

// result tells how a day's puzzle went, up to its first perfect finish. It names no hole and no jump.
// It is empty until a game has ended.
func result(d score.Diary, p puzzle.Graded) string {
	const mostShown = 20
	day, _ := puzzle.DayOf(p.Name)
	games, w := d[day], words.Window()
	if len(games) == 0 {
		return ""
	}
	outcome := fmt.Sprintf(words.N("Not perfect yet, after %d tries", len(games)), len(games))
	if i := slices.IndexFunc(games, func(r score.Result) bool { return r.Outcome == solitaire.Perfect }); i >= 0 {
		games = games[:i+1]
		how := words.L("With help")
		if games[i].Fair() {
			how = words.Seconds(games[i].Elapsed())
		}
		outcome = words.List(fmt.Sprintf(words.L("Perfect on try %d"), i+1), how)
	}
	tries := ""
	for _, r := range games[max(0, len(games)-mostShown):] {
		tries += map[solitaire.Result]string{solitaire.Lost: "⚪", solitaire.Solved: "🟡", solitaire.Perfect: "🟢"}[r.Outcome]
	}
	lines := []string{words.List("Marbles", w.Puzzle(p.Puzzle), day.Format(time.DateOnly)), w.Today(p, false), tries + " " + outcome}
	if days := d.RunTo(day); days > 0 {
		lines = append(lines, w.Streak(days))
	}
	return strings.Join(lines, "\n")
}

// CopyResult puts a player's result of a day on the clipboard.
func CopyResult(env *app.Env, player game.ID, day time.Time) {
	type found struct {
		diary  score.Diary
		puzzle puzzle.Graded
	}
	app.Await(env, func() found { return found{env.Store.Book().Diary(player), puzzle.Daily(day)} }, func(f found) {
		text := result(f.diary, f.puzzle)
		if text == "" {
			env.Explain(words.L("There is a result once you have played this puzzle to its end."))
			return
		}
		fyne.CurrentApp().Clipboard().SetContent(text)
		env.Mention("daily", words.L("Your result is on the clipboard. It gives no move away."))
	})
}
