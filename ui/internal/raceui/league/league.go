// Package league is the page of all finished games of Pegs & Marbles, and the score of a series wherever it shows.
package league

import (
	"context"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"marbles/game"
	"marbles/game/score"
	"marbles/ui/internal/app"
	"marbles/ui/internal/kit"
	"marbles/ui/internal/raceui/scene"
	"marbles/ui/internal/words"
)

// Doors are the ways out of the league.
type Doors struct {
	Home, SetUp func()
	// Review opens a game. back returns to the league as it was left.
	Review func(r score.Result, back func())
	// Next plays the next game of a series.
	Next func(*score.Series)
}

type tab uint8

const (
	players tab = iota
	partnerships
	series
	games
	// The rest have no button of their own.
	profile
	removed
	gamesOfSeries
	tabs
)

func (t tab) String() string {
	return [tabs]string{words.L("Players"), words.L("Partnerships"), words.L("Series"), words.L("Games")}[t]
}

// page is the league. It keeps its place while a review is open.
type page struct {
	env   *app.Env
	doors Doors

	tab tab
	// firsts holds the top row of each tab's list.
	firsts [tabs]int
	// entrant is whose page is on show, and chosen whose games.
	entrant score.Side
	chosen  game.ID

	ctx context.Context
	// leaveTab ends the work for the tab on show.
	leaveTab context.CancelFunc
	league   *score.League
	choice   *kit.Choice[tab]
	head     *fyne.Container
	body     *fyne.Container
	list     *pager
}

// Show shows the league.
func Show(env *app.Env, doors Doors) { (&page{env: env, doors: doors, leaveTab: func() {}}).show() }

// With reads the league off the UI goroutine.
func With(ctx context.Context, env *app.Env, use func(score.League)) {
	app.Go(ctx, env, func(context.Context) score.League { return env.Store.Book().League() }, use)
}

func (p *page) show() {
	p.env.Show(func() kit.Screen {
		ctx, leave := context.WithCancel(context.Background())
		p.ctx, p.league, p.list = ctx, nil, nil
		p.choice = kit.NewChoice([]tab{players, partnerships, series, games}, p.tab, kit.Labelled(tab.String), p.turnTo)
		p.head, p.body = kit.Wide(600, p.choice.Row()), container.NewStack()
		p.head.Hide()
		screen := kit.Page(p.env, words.L("League"), p.back, p.body, p.head)
		screen.Leave, screen.Key, screen.Restyle = leave, p.key, p.redraw
		p.env.After(ctx, patience, func() {
			if p.league == nil {
				kit.Replace(p.body, notice(words.L("One moment…")))
			}
		})
		p.read()
		return screen
	})
}

// patience is how long the page stays bare before it says that it is reading.
const patience = 300 * time.Millisecond

func (p *page) read() {
	With(p.ctx, p.env, func(l score.League) {
		p.league = &l
		if p.tab == removed && len(l.Removed) == 0 {
			p.tab = games
		} else if p.tab == gamesOfSeries && l.Find(p.chosen) == nil {
			p.tab = series
		}
		p.redraw()
	})
}

func (p *page) key(key fyne.KeyName) {
	if key == fyne.KeyEscape {
		p.back()
	} else if p.list != nil {
		p.list.key(key)
	}
}

func (p *page) back() {
	if p.tab > games {
		p.turnTo(p.parent())
	} else {
		p.doors.Home()
	}
}

// parent is the tab whose button stands for the one on show.
func (p *page) parent() tab {
	switch p.tab {
	case profile:
		if len(p.entrant) > 1 {
			return partnerships
		}
		return players
	case removed:
		return games
	case gamesOfSeries:
		return series
	}
	return p.tab
}

func (p *page) turnTo(t tab) {
	p.tab = t
	p.redraw()
}

func (p *page) redraw() {
	if p.league == nil {
		return
	}
	p.leaveTab()
	empty := len(p.league.Games)+len(p.league.Removed) == 0
	kit.Reveal(p.head, !empty)
	p.choice.Set(p.parent())
	if p.list = nil; empty {
		kit.Replace(p.body, p.invitation(words.L("Every finished game of Pegs & Marbles is kept here, with its review and the standings. Play one to begin, or choose a best of 3, 5 or 7 when you set up the table.")))
	} else {
		kit.Replace(p.body, [tabs]func() fyne.CanvasObject{p.players, p.partnerships, p.series, p.games, p.profile, p.removed, p.gamesOfSeries}[p.tab]())
	}
	p.env.Screen().Content.Refresh()
}

// paged makes the list that the keys turn.
func (p *page) paged(count int, height float32, row func(int) fyne.CanvasObject, foot fyne.CanvasObject) fyne.CanvasObject {
	p.list = newPager(count, height, &p.firsts[p.tab], row, foot)
	return p.list.content
}

func notice(text string, more ...fyne.CanvasObject) fyne.CanvasObject {
	column := kit.Spaced(16, kit.NewText(text, kit.Style{Size: 16, Align: fyne.TextAlignCenter}))
	column.Objects = append(column.Objects, more...)
	return kit.Centre(480, column)
}

// invitation stands in for a list that is empty, and says how to fill it.
func (p *page) invitation(text string) fyne.CanvasObject {
	cover := kit.NewPicture(p.env, "league cover", scene.Cover)
	return kit.Centre(480, kit.Spaced(16, kit.Centre(330, kit.Tall(220, container.NewStack(kit.Tray(p.env), cover))),
		notice(text, kit.Centre(240, kit.Tall(40, kit.NewPrimary(words.L("Play"), p.doors.SetUp))))))
}

func line(text string, size float32, ink kit.Ink) *kit.Text {
	return kit.NewText(text, kit.Style{Size: size, Ink: ink, Lines: 1})
}

// titled is a bold line with small print under it, if there is any, in the middle of its row.
func titled(title, details string) fyne.CanvasObject {
	head := kit.NewText(title, kit.Style{Size: 15, Bold: true, Lines: 1})
	if details == "" {
		return head
	}
	return kit.Spaced(0, kit.Spring(), head, line(details, 12, kit.Faint), kit.Spring())
}

func footnote(text string) fyne.CanvasObject { return line(text, 12.5, kit.Faint) }

func space(width float32) fyne.CanvasObject { return kit.Wide(width, container.NewStack()) }
