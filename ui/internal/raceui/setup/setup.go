// Package setup is where a table of Pegs & Marbles is chosen: the question of the first game, the page of who
// plays, the page of house rules, and the deal to the last table.
package setup

import (
	"context"
	"fmt"
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"marbles/game"
	"marbles/game/race"
	"marbles/game/race/lineup"
	"marbles/theme"
	"marbles/ui/internal/app"
	"marbles/ui/internal/kit"
	"marbles/ui/internal/raceui/outline"
	"marbles/ui/internal/raceui/scene"
	"marbles/ui/internal/words"
)

// Doors are the ways out of the page. Without DealWithPhones, phones are not offered.
type Doors struct {
	Home                 func()
	Lesson               func(race.Rules)
	Deal, DealWithPhones func(game.Record)
	// SaveFile asks where to save a file, whose content is worked out off the UI goroutine.
	SaveFile func(title, stem, extension string, content func() ([]byte, error))
}

// page chooses who plays.
type page struct {
	env   *app.Env
	doors Doors
	draft
	// settled is the draft as it was opened or dealt. Only one that differs from it is kept.
	settled *app.TableDraft

	seats, teams *fyne.Container
	rows         []*seatRow
	groups       *kit.Choice[grouping]
	preview      *kit.Picture
	firstSeat    *kit.Button
	fault, about *kit.Text
	right        *fyne.Container
	// stopPainting ends the work in the background on the board.
	stopPainting context.CancelFunc
}

// Show shows the set-up page.
func Show(env *app.Env, doors Doors) {
	env.Show(func() kit.Screen {
		p := &page{env: env, doors: doors, draft: openDraft(env), stopPainting: func() {}}
		p.settled = p.kept()
		return p.screen()
	})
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
	p.right = kit.Spaced(16, p.rulesInForce(), p.tableOptions(), kit.Spring(), kit.Tall(42, foot))
	body := kit.Row(kit.Grow(left), kit.Wide(6, container.NewStack()), kit.Wide(376, p.right))
	showRules := func() { showRulesheet(p.env, p.lineup()) }
	s := kit.Page(p.env, scene.Title, p.doors.Home, body,
		kit.NewButton(words.L("Lesson"), func() { p.ifSound(func() { p.doors.Lesson(p.setup.Rules) }) }), kit.NewButton(words.L("Rules"), showRules))
	p.drawSeats()
	s.Focus, s.Rules, s.Leave = deal, showRules, p.leave
	return s
}

// rulesInForce names the rules, and leads to the page that changes them.
func (p *page) rulesInForce() *fyne.Container {
	name, _ := nameRules(p.env.Store, p.setup.Rules)
	p.about = kit.Note("")
	change := kit.NewButton(words.L("Change rules"), func() { showRulesPage(p.env, p.doors) })
	return kit.Well(10, kit.Spaced(4, kit.Row(kit.Grow(kit.Heading(name)), change), p.about))
}

// drawRules says what the rules are like, or why this table cannot play under them.
func (p *page) drawRules() {
	if flaw := p.flaw(); flaw != "" {
		p.about.Say(flaw, kit.Bad)
	} else {
		_, about := nameRules(p.env.Store, p.setup.Rules)
		p.about.Say(about, kit.Faint)
	}
	p.right.Refresh()
}

// ifSound goes on if the table can play under its rules, and otherwise says why not.
func (p *page) ifSound(then func()) {
	whenTried(p.env, p.lineup().Setup, then, func(why string) { p.env.Tell(words.L("These rules make no game"), why) })
}

func (p *page) leave() {
	p.stopPainting()
	p.keep(p.env, p.settled)
}

// changed brings all that follows from the table up to date, and begins to paint its board afresh.
func (p *page) changed() {
	p.fault.Set("")
	p.drawRules()
	p.drawFirst()
	p.drawPreview()
	p.stopPainting()
	ctx, cancel := context.WithCancel(context.Background())
	p.stopPainting = cancel
	scene.PaintAhead(ctx, p.env, p.board(), p.seated())
}

func (p *page) drawPreview() {
	setup, colours := race.Setup{Seats: p.setup.Seats, Rules: race.Rules{HeadStart: p.setup.Rules.HeadStart, In: p.setup.Rules.In}}, p.seated().Colours()
	p.preview.Set(fmt.Sprint("preview ", setup, colours), func(on *theme.Painting, look theme.Look) {
		table, middle := setup.Table(), on.Size().Mul(0.5)
		if middle.Y < 60 {
			return // a full table of names leaves no room for it
		}
		on.Fill(theme.Box(middle, 2*middle.X, 2*middle.Y, 10), middle, max(middle.X, middle.Y), look.Felt.Colour())
		scene.PaintTable(on, outline.New(table.Board, 0, on.Size()), table, look, colours)
	})
}

// deal begins the game, or says what stands in the way.
func (p *page) deal(begin func(game.Record)) {
	l, fault := p.finished()
	if p.fault.Set(fault); fault != "" {
		return
	}
	p.ifSound(func() { p.begin(l, begin) })
}

// begin remembers the table and its people, and hands its game on.
func (p *page) begin(l lineup.Lineup, begin func(game.Record)) {
	for seat := range l.Players {
		if player := &l.Players[seat]; player.Computer == "" {
			person := p.env.Store.PersonNamed(player.Name)
			player.Person, player.Name = person.ID, person.Name
			p.env.Store.SetWishes(*player)
		}
	}
	p.env.Drafts.Table, p.settled = nil, p.kept()
	begin(deal(p.env, l))
}
