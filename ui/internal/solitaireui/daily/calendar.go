package daily

import (
	"context"
	"fmt"
	"strconv"
	"strings"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"marbles/game"
	"marbles/game/score"
	"marbles/game/solitaire"
	"marbles/game/solitaire/puzzle"
	"marbles/ui/internal/app"
	"marbles/ui/internal/kit"
	"marbles/ui/internal/roster"
	"marbles/ui/internal/solitaireui/scene"
	"marbles/ui/internal/words"
)

// Doors are the ways out of the calendar.
type Doors struct {
	Back, Rules func()
	Play        func(solitaire.Puzzle)
}

// calendar is the screen.
type calendar struct {
	*app.Env
	studio *scene.Batch
	// now is when the screen was opened.
	now     time.Time
	diary   score.Diary
	cleared map[string]score.Clearance
	play    func(solitaire.Puzzle)
	// month is the first day of the one on show.
	month          time.Time
	title          *kit.Text
	days           *fyne.Container
	earlier, later *kit.Button
}

// Show shows the month of a day, beside today's puzzle.
func Show(env *app.Env, day time.Time, doors Doors) {
	env.Show(func() kit.Screen {
		ctx, leave := context.WithCancel(context.Background())
		c := &calendar{Env: env, studio: &scene.Batch{Env: env}, play: doors.Play, month: puzzle.Day(day).AddDate(0, 0, 1-day.Day())}
		body, player, now := container.NewStack(), roster.Player(env).ID, env.Now()
		type found struct {
			book  score.Book
			today puzzle.Graded
		}
		app.Go(ctx, env, func(context.Context) found { return found{env.Store.Book(), puzzle.Daily(now)} }, func(f found) {
			c.now, c.diary, c.cleared = now, f.book.Diary(player), f.book.Cleared(player)
			play := kit.NewPrimary(words.L("Play"), func() { c.play(f.today.Puzzle) })
			kit.Replace(body, kit.Row(kit.Wide(300, c.todayCard(f.today, player, play)), kit.Wide(8, container.NewStack()), kit.Grow(c.sheet())))
			if !env.Covered() {
				env.Focus(play)
			}
		})
		page := kit.Page(env, words.L("Daily puzzle"), doors.Back, body, roster.PlayingAs(env, func() { Show(env, c.month, doors) }))
		page.Leave, page.Rules = leave, doors.Rules
		page.Key = func(key fyne.KeyName) {
			if by, ok := map[fyne.KeyName]int{fyne.KeyPageUp: -1, fyne.KeyPageDown: 1}[key]; ok && c.days != nil {
				c.turn(by)
			}
			kit.EscapeTo(doors.Back)(key)
		}
		return page
	})
}

func (c *calendar) todayCard(today puzzle.Graded, player game.ID, play *kit.Button) fyne.CanvasObject {
	line := func(text string, style kit.Style) fyne.CanvasObject {
		style.Align, style.Lines = fyne.TextAlignCenter, 1
		return kit.NewText(text, style)
	}
	cleared, longest := c.cleared[today.Name], c.diary.Longest()
	copyResult := kit.NewButton(words.L("Copy result"), func() { CopyResult(c.Env, player, puzzle.Day(c.now)) })
	copyResult.SetEnabled(len(c.diary[puzzle.Day(c.now)]) > 0)
	return kit.Column(
		kit.Grow(kit.NewFaced(container.NewStack(scene.Portrait(c.Env, today.Puzzle), scene.Badge(c.studio, cleared)), words.L("Today's puzzle"), play.OnTap)),
		line(words.L("Today's puzzle"), kit.Style{Size: 21, Serif: true}),
		line(words.Window().Today(today, cleared != score.NotCleared), kit.Style{Size: 13, Ink: kit.Faint}),
		play, copyResult,
		kit.Well(8, kit.Spaced(2, line(words.Window().Streak(c.diary.Streak(c.now)), kit.Style{Size: 17, Bold: true, Ink: kit.Accent}),
			line(fmt.Sprintf(words.N("Longest: %d days", longest), longest), kit.Style{Size: 12.5, Ink: kit.Faint}))))
}

// sheet is the month. Its weeks begin on Monday, as the puzzles' rising difficulty does.
func (c *calendar) sheet() fyne.CanvasObject {
	c.title, c.days = kit.NewText("", kit.Style{Size: 21, Serif: true, Lines: 1, Align: fyne.TextAlignCenter}), container.NewStack()
	c.earlier, c.later = kit.NewButton("‹", func() { c.turn(-1) }).Stepper(), kit.NewButton("›", func() { c.turn(1) }).Stepper()
	weekdays := kit.Even()
	for name := range strings.FieldsSeq(words.L("Mon Tue Wed Thu Fri Sat Sun")) {
		weekdays.Add(kit.Grow(kit.NewText(name, kit.Style{Size: 12.5, Ink: kit.Faint, Lines: 1, Align: fyne.TextAlignCenter})))
	}
	c.turn(0)
	return kit.Column(kit.Row(kit.Wide(56, c.earlier), kit.Grow(c.title), kit.Wide(56, c.later)), weekdays, kit.Grow(c.days),
		kit.Note(words.L("Any past day can be played, but only a puzzle solved on its own day counts for the streak. Those days are framed.")))
}

// turn goes some months on, but not into the future.
func (c *calendar) turn(months int) {
	today := puzzle.Day(c.now)
	if next := c.month.AddDate(0, months, 0); !next.After(today) {
		c.month = next
	}
	var cells []fyne.CanvasObject
	for range (c.month.Weekday() + 6) % 7 {
		cells = append(cells, container.NewStack())
	}
	for day := c.month; day.Month() == c.month.Month(); day = day.AddDate(0, 0, 1) {
		cells = append(cells, c.cell(day, today))
	}
	c.title.Set(words.Window().Month(c.month))
	c.later.SetEnabled(!c.month.AddDate(0, 1, 0).After(today))
	kit.Replace(c.days, kit.Fill(kit.Grid(7, cells...)))
}

func (c *calendar) cell(day, today time.Time) fyne.CanvasObject {
	number, style := strconv.Itoa(day.Day()), kit.Style{Size: 16, Bold: true, Lines: 1}
	if day.After(today) {
		return kit.Pad(6, kit.Column(kit.NewText(number, kit.Style{Size: 16, Ink: kit.Faint, Lines: 1})))
	}
	if day.Equal(today) {
		style.Ink = kit.Accent
	}
	face := kit.Column(kit.NewText(number, style))
	b := kit.NewFaced(container.NewStack(face, scene.Badge(c.studio, c.cleared[puzzle.DailyName(day)])), number, func() {
		app.Await(c.Env, func() puzzle.Graded { return puzzle.Daily(day) }, func(p puzzle.Graded) { c.play(p.Puzzle) })
	})
	b.SetChosen(c.diary.OnTime(day))
	return b
}
