package league

import (
	"strconv"

	"fyne.io/fyne/v2"

	"marbles/game/score"
	"marbles/theme"
	"marbles/ui/internal/app"
	"marbles/ui/internal/kit"
	"marbles/ui/internal/raceui/scene"
	"marbles/ui/internal/words"
)

func (p *page) series() fyne.CanvasObject {
	all := p.league.Series
	if len(all) == 0 {
		return p.invitation(words.L("Choose a best of 3, 5 or 7 when you set up the table. The series waits here between games, for as long as you like."))
	}
	return p.paged(len(all), 68, func(i int) fyne.CanvasObject {
		s := all[i]
		about := kit.Spaced(0, kit.Spring(), kit.NewText(words.List(bestOf(s.Series), figuresOf(s)), kit.Style{Size: 15, Bold: true, Lines: 1}),
			line(words.List(when(s.Games[0]), status(s)), 12, kit.Faint), kit.Spring())
		face := kit.Row(space(2), kit.Wide(220, about), kit.Grow(kit.Spaced(0, kit.Spring(), scoreboard(p.env, s, 2), kit.Spring())))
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
	return kit.Column(kit.Well(12, kit.Row(kit.Wide(340, about), space(12), kit.Grow(scoreboard(p.env, s, len(s.Wins))))),
		kit.Grow(p.listGames(s.Games, words.L("Remove"), p.remove, footnote(words.L("Choose a game for its review.")))))
}

// scoreboard lists a series' leading sides, each with a star for a win and a ring for one that it still needs.
func scoreboard(env *app.Env, s *score.Series, most int) *fyne.Container {
	board, needed := kit.Spaced(0), score.Needed(s.Series)
	for _, side := range score.Ranking(s.Wins)[:min(most, len(s.Wins))] {
		style := kit.Style{Size: 14, Lines: 1, Bold: s.Wins[side] == needed}
		board.Objects = append(board.Objects, kit.Tall(float32(int(24*theme.Current().TextScale())), kit.Beside(kit.Wide(44, marbles(env, s.Sides()[side])), space(4),
			kit.Grow(kit.NewText(together(s.Sides()[side], 44), style)),
			kit.Wide(24, figure(strconv.Itoa(s.Wins[side]), kit.Style{Size: 14, Bold: true})), scene.Wins(env, s.Wins[side], needed))))
	}
	return board
}

// Offer labels the next game of a series, for the front page.
func Offer(s *score.Series) string {
	return words.List(words.L("Next game"), bestOf(s.Series), figuresOf(s))
}
