package league

import (
	"context"
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"marbles/game"
	"marbles/game/race"
	"marbles/game/score"
	"marbles/theme"
	"marbles/ui/internal/app"
	"marbles/ui/internal/kit"
	"marbles/ui/internal/words"
)

// scoreLines is how many sides a score shows, the leaders first, where there is no room for eight.
const scoreLines = 4

func (p *page) series() fyne.CanvasObject {
	all := p.league.Series
	if len(all) == 0 {
		return p.invitation(words.L("Choose a best of 3, 5 or 7 when you set up the table. The series waits here between games, for as long as you like."))
	}
	return p.paged(len(all), 68, func(i int) fyne.CanvasObject {
		s := all[i]
		about := kit.Spaced(0, kit.Spring(), kit.NewText(words.List(bestOf(s.Series), figuresOf(s)), kit.Style{Size: 15, Bold: true, Lines: 1}),
			line(words.List(when(s.Games[0]), status(s)), 12, kit.Faint), kit.Spring())
		face := kit.Row(space(2), kit.Wide(220, about), kit.Grow(kit.Spaced(0, kit.Spring(), scoreboard(p.env, s, 2, scoreHeight(1), inOneLine), kit.Spring())))
		open := kit.NewFaced(face, bestOf(s.Series), func() {
			p.chosen, p.firsts[gamesOfSeries] = s.ID, 0
			p.turnTo(gamesOfSeries)
		})
		next := space(0)
		if s.Open() {
			next = kit.NewPrimary(words.L("Next game"), func() { p.doors.Next(s) })
		}
		return kit.Row(kit.Grow(open), kit.Wide(actionWidth, kit.Centre(actionWidth, next)))
	}, footnote(words.L("Choose a series for its games. A tie is a point for nobody.")))
}

func status(s *score.Series) string {
	if _, decided := s.Winner(); decided {
		return words.L("Decided")
	}
	if s.GivenUp {
		return words.L("Given up")
	}
	return words.L("Still open")
}

func (p *page) gamesOfSeries() fyne.CanvasObject {
	s := p.league.Find(p.chosen)
	buttons := kit.Row(kit.Spring())
	if _, decided := s.Winner(); s.Open() {
		buttons.Objects = append(buttons.Objects, kit.NewButton(words.L("Give up the series"), func() {
			p.env.Ask(words.L("Give up the series?"), words.L("Its games still count in the standings, and it can be taken up again."),
				words.L("Give up the series"), func() { p.setRemoved(s.ID, true) })
		}), kit.NewPrimary(words.L("Next game"), func() { p.doors.Next(s) }))
	} else if !decided {
		buttons.Objects = append(buttons.Objects, kit.NewButton(words.L("Take it up again"), func() { p.setRemoved(s.ID, false) }))
	}
	about := kit.Spaced(2, kit.Heading(words.List(bestOf(s.Series), figuresOf(s))), kit.NewText(stateOf(s), kit.Style{Size: 13.5, Lines: 2}), kit.Spring(), buttons)
	return kit.Column(kit.Well(12, kit.Row(kit.Wide(340, about), space(12), kit.Grow(scoreboard(p.env, s, len(s.Wins), scoreHeight(1), inOneLine)))),
		kit.Grow(p.listGames(s.Games, words.L("Remove"), p.remove, footnote(words.L("Choose a game for its review.")))))
}

// scoreboard lists a series' leading sides, each with a star for a win and a ring for one that it still needs.
func scoreboard(env *app.Env, s *score.Series, most int, height float32, name func(score.Side, kit.Style) fyne.CanvasObject) *fyne.Container {
	board, needed := kit.Spaced(0), score.Needed(s.Series)
	for _, side := range s.Ranking()[:min(most, len(s.Wins))] {
		won := make([]bool, needed)
		for i := range s.Wins[side] {
			won[i] = true
		}
		style := kit.Style{Size: 14, Lines: 1, Bold: s.Wins[side] == needed}
		board.Objects = append(board.Objects, kit.Tall(height, kit.Beside(kit.Wide(44, marbles(env, s.Sides()[side])), space(4),
			kit.Grow(name(s.Sides()[side], style)),
			kit.Wide(24, figure(strconv.Itoa(s.Wins[side]), kit.Style{Size: 14, Bold: true})), kit.Wide(float32(starWidth*needed), stars(env, won)))))
	}
	return board
}

func inOneLine(side score.Side, style kit.Style) fyne.CanvasObject {
	return kit.NewText(together(side, 44), style)
}

// scoreHeight is the room for a side whose names take so many lines.
func scoreHeight(lines float32) float32 {
	return float32(int((10 + 14*lines) * theme.Current().TextScale()))
}

// Standing shows the score of the series that a finished game belongs to, or is nil for a single game.
// While the series is open, onward offers its next game. It has its full height before the score is read.
func Standing(ctx context.Context, env *app.Env, r game.Record, onward *kit.Button) fyne.CanvasObject {
	if !score.InSeries(r) {
		return nil
	}
	setup, _ := race.ParseSetup(r.Setup) // the game has been replayed from it
	sides, height := min(scoreLines, len(setup.Teams.Groups(setup.Seats))), scoreHeight(1)
	name := inOneLine
	if !setup.Teams.Alone() {
		height, name = scoreHeight(2), sideIn
	}
	board, state := container.NewStack(), kit.NewText("", kit.Style{Size: 12.5, Ink: kit.Faint, Lines: 2, Align: fyne.TextAlignCenter})
	// A game that has just ended is handed to the store before this runs.
	env.After(ctx, 0, func() {
		With(ctx, env, func(l score.League) {
			if l.GoesOn(r) {
				onward.SetLabel(words.L("Next game"))
			}
			if s := l.Find(r.Series.ID); s != nil {
				kit.Replace(board, scoreboard(env, s, sides, height, name))
				state.Set(words.List(bestOf(s.Series), stateOf(s)))
			}
		})
	})
	return kit.Well(8, kit.Spaced(4, kit.Tall(float32(sides)*height, board), state))
}

// Offer labels the next game of a series, for the front page.
func Offer(s *score.Series) string {
	return words.List(words.L("Next game"), bestOf(s.Series), figuresOf(s))
}
