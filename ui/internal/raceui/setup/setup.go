// Package setup is the page on which a table of Pegs & Marbles is chosen.
package setup

import (
	"context"
	"fmt"
	"math/rand/v2"
	"reflect"
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"marbles/game"
	"marbles/game/race"
	"marbles/game/race/bot"
	"marbles/theme"
	"marbles/ui/internal/app"
	"marbles/ui/internal/kit"
	"marbles/ui/internal/raceui/outline"
	"marbles/ui/internal/raceui/rulesheet"
	"marbles/ui/internal/raceui/scene"
	"marbles/ui/internal/words"
)

// Doors are the ways out of the page. Without DealWithPhones, phones are not offered.
type Doors struct {
	Home, Lesson         func()
	Deal, DealWithPhones func(game.Record)
}

// page chooses the players and the rules.
type page struct {
	env   *app.Env
	doors Doors
	draft
	// settled is the draft as it was opened or dealt. Only one that differs from it is kept.
	settled *app.TableDraft
	// forecasts holds those worked out so far, by table.
	forecasts map[string]bot.Forecast

	seats, teams    *fyne.Container
	rows            []*seatRow
	groups          *kit.Choice[grouping]
	preview         *kit.Picture
	presets         *kit.Choice[race.Rules]
	house           []*kit.Choice[string]
	first           *kit.Choice[race.First]
	firstSeat       *kit.Button
	about, forecast *kit.Text
	fault           *kit.Text
	// stopWork ends the work in the background on the forecast and the board.
	stopWork context.CancelFunc
}

// Show shows the set-up page, and offers the lesson the first time.
func Show(env *app.Env, doors Doors) {
	env.Show(func() kit.Screen {
		p := &page{env: env, doors: doors, draft: openDraft(env), forecasts: map[string]bot.Forecast{}, stopWork: func() {}}
		p.settled = p.kept()
		return p.screen()
	})
	if !env.Settings().Table.Taught {
		offerLesson(env, doors)
	}
}

func (p *page) screen() kit.Screen {
	var counts []int
	for n := race.MinSeats; n <= race.MaxSeats; n++ {
		counts = append(counts, n)
	}
	p.seats, p.teams = kit.Spaced(4), container.NewStack()
	p.fault = kit.NewText("", kit.Style{Ink: kit.Bad, Lines: 1, Align: fyne.TextAlignTrailing})
	p.preview = kit.NewPicture(p.env, "", nil)
	left := kit.Spaced(6,
		kit.Row(kit.Grow(kit.Heading(words.L("Players"))),
			kit.Wide(322, kit.NewChoice(counts, p.setup.Seats, kit.Labelled(strconv.Itoa), func(n int) { p.setSeats(n); p.drawSeats() }).Row())),
		p.teams, p.seats, kit.Grow(p.preview), p.fault,
	)
	deal := kit.NewPrimary(words.L("Deal"), func() { p.deal(p.doors.Deal) })
	foot := kit.Even(deal)
	if p.doors.DealWithPhones != nil {
		foot = kit.Even(kit.NewButton(words.L("Use phones"), func() { p.deal(p.doors.DealWithPhones) }), deal)
	}
	right := p.rulesColumn()
	right.Add(kit.Tall(42, foot))
	s := kit.Page(p.env, scene.Title, p.doors.Home, kit.Row(kit.Grow(left), kit.Wide(2, container.NewStack()), kit.Wide(384, right)),
		kit.NewButton(words.L("Lesson"), p.doors.Lesson), kit.NewButton(words.L("Rules"), p.showRules))
	p.drawSeats()
	p.drawRules()
	s.Focus, s.Rules, s.Leave = deal, p.showRules, p.leave
	return s
}

func (p *page) leave() {
	p.stopWork()
	if now := p.kept(); !reflect.DeepEqual(now, p.settled) {
		p.env.Drafts.Table = now
	}
}

func (p *page) showRules() {
	teams, _ := p.parseTeams() // half edited, they count as none
	rulesheet.Show(p.env, race.Table{Board: p.board(), Rules: p.setup.Rules, Teams: teams})
}

// changed brings all that follows from the table up to date, and begins the slow work on it afresh.
func (p *page) changed() {
	p.fault.Set("")
	p.drawFirst()
	p.drawPreview()
	p.stopWork()
	ctx, cancel := context.WithCancel(context.Background())
	p.stopWork = cancel
	p.workOutForecast(ctx)
	scene.PaintAhead(ctx, p.env, p.board(), p.seated())
}

func (p *page) drawPreview() {
	setup, colours := race.Setup{Seats: p.setup.Seats, Rules: race.Rules{HeadStart: p.setup.Rules.HeadStart}}, p.seated().Colours()
	p.preview.Set(fmt.Sprint("preview ", setup, colours), func(on *theme.Painting, look theme.Look) {
		state, _ := race.NewState(setup, 0) // only counts that have a board are offered
		middle := on.Size().Mul(0.5)
		if middle.Y < 60 {
			return // a full table of names leaves no room for it
		}
		on.Fill(theme.Box(middle, 2*middle.X, 2*middle.Y, 10), middle, max(middle.X, middle.Y), look.Felt.Colour())
		scene.PaintTable(on, outline.New(state.Table().Board, 0, on.Size()), state.Table(), look, colours)
	})
}

// deal remembers the table and its people and begins the game, or says what stands in the way.
func (p *page) deal(begin func(game.Record)) {
	setup, ps, fault := p.finished()
	if p.fault.Set(fault); fault != "" {
		return
	}
	for seat := range ps {
		if player := &ps[seat]; player.Computer == "" {
			person := p.env.Store.PersonNamed(player.Name)
			player.Person, player.Name = person.ID, person.Name
			p.env.Store.SetWishes(*player)
		}
	}
	p.env.Drafts.Table, p.settled = nil, p.kept()
	noHints := p.noHints
	p.env.Remember(func(s *app.Settings) { s.Table.Setup, s.Table.Players, s.Table.NoHints = setup.String(), ps, noHints })
	r := race.NewRecord(setup, rand.Uint64(), ps, p.env.Now())
	if r.NoHints = noHints; p.bestOf > 1 {
		r.Series = game.Series{ID: game.NewID(), BestOf: p.bestOf}
	}
	begin(r)
}

func offerLesson(env *app.Env, doors Doors) {
	env.Remember(func(s *app.Settings) { s.Table.Taught = true })
	env.OpenSheet(kit.Sheet{
		Title: words.L("New to the game?"), Close: words.L("No, thanks"),
		Body:    kit.Body(words.L("Six turns on the board show you all you need. They take about two minutes.")),
		Buttons: []*kit.Button{kit.NewPrimary(words.L("Take the lesson"), doors.Lesson)},
	})
}
