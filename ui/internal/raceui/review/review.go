// Package review is the page after a game of Pegs & Marbles.
package review

import (
	"context"
	"fmt"
	"slices"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"marbles/game"
	"marbles/game/race"
	"marbles/game/race/coach"
	"marbles/game/race/daily"
	"marbles/game/score"
	"marbles/ui/internal/app"
	"marbles/ui/internal/board"
	"marbles/ui/internal/kit"
	"marbles/ui/internal/raceui/league"
	"marbles/ui/internal/raceui/rulesheet"
	"marbles/ui/internal/raceui/scene"
	"marbles/ui/internal/replay"
	"marbles/ui/internal/words"
)

// Doors are the ways out of the review. Without Rematch, the game is only there to be looked at.
type Doors struct {
	Home, SetUp func()
	Rematch     func(game.Record)
	// PlayOn goes on from the end of so many turns.
	PlayOn func(r game.Record, turns int)
}

// tab is one of the side panel's.
type tab uint8

const (
	coachTab tab = iota
	standingsTab
	handsTab
	notesTab
)

func (t tab) String() string {
	return [...]string{words.L("Coach"), words.L("Standings"), words.L("Hands"), words.L("Notes")}[t]
}

// review is the page after a game: its replay beside its figures.
type review struct {
	env     *app.Env
	history race.History
	log     race.Log
	setup   race.Setup
	players scene.Players

	*place
	controls *replay.Controls
	scene    *scene.Scene
	coach    *coaching
	count    *kit.Text
	noted    *kit.Text
	hands    *hands
	// playOn holds the way on from within the game, and after those from its end.
	playOn, after *fyne.Container
}

// place is what the review keeps through a change of language.
type place struct {
	// at counts the turns on show. Workers read the history, so its cursor stays at the end.
	at  int
	tab tab
	// seat is whose luck and plays are told, and compared says that the turn to come is drawn beside a better play.
	seat     race.Seat
	compared bool
	analysis coach.Analysis
}

// Show shows a finished game. Its history no longer changes, so workers may read it.
func Show(env *app.Env, r game.Record, history *race.Session, doors Doors) {
	last := len(history.Turns())
	final := history.After(last).Table()
	kept := &place{at: last, seat: firstToAsk(r.Players, final), analysis: coach.Begin(history)}
	env.Show(func() kit.Screen {
		v := &review{env: env, place: kept, history: history, log: race.NewLog(history, r), players: r.Players}
		v.setup, _ = race.ParseSetup(r.Setup) // the game has been replayed from it
		v.scene = scene.New(env, final, v.players)
		ctx, cancel := context.WithCancel(context.Background())
		onShow := func() (int, int) { return v.at, last }
		c := replay.New(ctx, env, replay.Game{Place: onShow, Page: len(r.Players), GoTo: v.show, Play: words.L("Replay"), Stop: words.L("Pause")})
		v.controls = c
		v.coach = newCoaching(ctx, v, score.EndingOf(r))
		v.count = kit.NewText("", kit.Style{Size: 12.5, Ink: kit.Faint, Lines: 1, Align: fyne.TextAlignTrailing})
		v.noted = kit.NewText("", kit.Style{Size: 13, Ink: kit.Accent, Lines: 1, Align: fyne.TextAlignCenter})
		v.noted.Hidden = len(r.Notes) == 0
		controls := kit.Pad(kit.Gap, kit.Spaced(4, v.noted, kit.Row(kit.Wide(110, c.Toggle),
			kit.Wide(38, kit.NewButton("‹", c.Back).Stepper()), kit.Wide(38, kit.NewButton("›", c.Forward).Stepper()), kit.Grow(c.Scrubber), kit.Wide(130, v.count))))
		side := kit.Panel(440, v.panel(ctx, r, final, doors))
		if v.compared {
			v.compare(v.at)
		} else {
			c.Seek(v.at)
		}
		env.Exports.Record = func() game.Record { return r }
		return kit.Screen{
			Content: container.NewStack(c.Wheel(), kit.Beside(kit.Grow(kit.Spaced(0, kit.Grow(v.scene.Content), controls)), side)),
			Focus:   c.Toggle,
			Key: func(key fyne.KeyName) {
				if key == fyne.KeyEscape {
					doors.Home()
				} else {
					c.Key(key)
				}
			},
			Leave:   cancel,
			Away:    c.Stop,
			Undo:    c.Back,
			Redo:    c.Forward,
			Restyle: v.scene.Restyle,
			Rules:   func() { rulesheet.Show(env, final) },
		}
	})
}

// firstToAsk is the first person who lost, or else the first person.
func firstToAsk(ps scene.Players, final race.Table) race.Seat {
	losers := slices.DeleteFunc(ps.Humans(), func(s race.Seat) bool { return slices.Contains(final.Winners(), s) })
	return append(losers, ps.First())[0]
}

func (v *review) panel(ctx context.Context, r game.Record, final race.Table, doors Doors) fyne.CanvasObject {
	_, ofDay := daily.DayOf(r)
	again := kit.NewPrimary(words.Window().Onward(score.SeriesScore{}, ofDay), func() { doors.Rematch(r) })
	ranks := kit.Spaced(3)
	results := kit.Column(ranks, allGames(ctx, v.env, v.players))
	if score.InSeries(r) {
		board := container.NewStack(scene.Scoreboard(v.env, v.players, final.Teams, score.SeriesScore{Series: r.Series}))
		results.Objects = slices.Insert(results.Objects, 1, fyne.CanvasObject(kit.Spaced(2, kit.Heading(words.Window().BestOf(r.Series.BestOf)), board)))
		league.With(ctx, v.env, func(l score.League) {
			series := l.ScoreOf(r, len(final.Standings()))
			kit.Replace(board, scene.Scoreboard(v.env, v.players, final.Teams, series))
			again.SetLabel(words.Window().Onward(series, ofDay))
		})
	}
	v.hands = newHands(v.env, v.players)
	pages, tabs := []fyne.CanvasObject{v.coach.content, kit.NewScroller(results), kit.NewScroller(v.hands.content)}, []tab{coachTab, standingsTab, handsTab}
	if len(r.Notes) > 0 {
		pages, tabs = append(pages, kit.NewScroller(v.notes())), append(tabs, notesTab)
	}
	turnTo := func(t tab) {
		v.tab = t
		for i, page := range pages {
			kit.Reveal(page, tab(i) == t)
		}
	}
	turnTo(v.tab)
	v.playOn, v.after = kit.Even(), kit.Even()
	if doors.Rematch != nil {
		v.after = kit.Even(kit.NewButton(words.L("New table"), doors.SetUp), again)
	}
	if doors.PlayOn != nil && len(v.players.Humans()) > 0 {
		v.playOn = kit.Even(kit.NewPrimary(words.L("Play on from here"), func() { doors.PlayOn(r, v.at) }))
	}
	ways := kit.Row(kit.Wide(132, kit.NewButton(words.L("Leave"), doors.Home)), kit.Grow(container.NewStack(v.playOn, v.after)))
	panel := kit.Spaced(6, kit.Spaced(0, scene.NewVerdict(words.Window().Winners(final, v.players.Names()), fyne.TextAlignLeading),
		kit.Note(words.Window().Length(final, r.Helped))),
		kit.NewChoice(tabs, v.tab, kit.Labelled(tab.String), turnTo).Row(), kit.Grow(container.NewStack(pages...)), kit.Tall(38, ways))
	app.Go(ctx, v.env, func(context.Context) figures { return figuresOf(v.history) }, func(f figures) {
		kit.Replace(ranks, standings(v.env, final, v.players, f)...)
		panel.Refresh()
	})
	return panel
}

// show shows the game after some turns. Auto-play lingers only over those that move a marble.
func (v *review) show(to int) time.Duration {
	from := v.at
	v.at, v.compared = to, false
	turns, table := v.history.Turns(), v.history.After(to).Table()
	linger := 140 * time.Millisecond
	if to == from+1 {
		linger += v.scene.Board.Play(turns[from].Motions)
	} else {
		v.scene.Board.Glide(table.Spots())
	}
	if to > 0 && len(turns[to-1].Motions) > 0 {
		linger = max(linger, 500*time.Millisecond)
	}
	var turn race.Entry
	seated := slices.Clone(v.players)
	if v.scene.Line.Set(words.Window().Opening(v.players[v.log.First()].Name, v.setup.Position != nil)); to > 0 {
		turn = v.log.Turn(to - 1)
		v.scene.Line.Set(inALine(turn, table.Board))
		for seat, name := range turn.Names {
			seated[seat].Name = words.Clip(name)
		}
	}
	v.scene.Show(table, seated)
	v.scene.ShowCards(v.log.LastCardsAfter(to))
	v.scene.Board.Offer(board.Offer{Trails: seated.Trails(turn.Trails())})
	v.hands.show(v.history.After(max(0, to-1)), turn.Summary)
	v.noted.Set(v.notesAt(to))
	within := to < len(turns) && len(v.playOn.Objects) > 0
	kit.Reveal(v.playOn, within)
	kit.Reveal(v.after, !within)
	v.showCount(to)
	v.coach.follow()
	return linger
}

// showCount counts only the turns that used a card.
func (v *review) showCount(turns int) {
	v.count.Set(fmt.Sprintf(words.L("Turn %d of %d"), v.history.After(turns).Table().Played, v.history.After(len(v.history.Turns())).Table().Played))
}
