package setup

import (
	"fmt"
	"image/color"
	"math/rand/v2"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"marbles/game"
	"marbles/game/race"
	"marbles/game/race/bot"
	"marbles/game/score"
	"marbles/theme"
	"marbles/ui/internal/kit"
	"marbles/ui/internal/raceui/scene"
	"marbles/ui/internal/roster"
	"marbles/ui/internal/words"
)

// The widths of a seat's controls.
const (
	moveWidth    = 30
	whoWidth     = 104
	discardWidth = 84
	teamWidth    = 78
)

// seatRow is the widgets of one seat that change while a name is typed.
type seatRow struct {
	name                       *kit.Entry
	marble, choices            *fyne.Container
	move, colour, who, discard *kit.Button
}

func small(text string, align fyne.TextAlign) *kit.Text {
	return kit.NewText(text, kit.Style{Size: 12, Ink: kit.Faint, Lines: 1, Align: align})
}

func (p *page) drawSeats() {
	var teams fyne.CanvasObject = small(words.L("Four or more players can form teams."), fyne.TextAlignLeading)
	if p.setup.Seats >= race.MinSeatsForTeams {
		label := func(g grouping) string {
			return map[grouping]string{alone: words.L("Each alone"), pairs: words.L("Pairs"), twoTeams: words.L("Two teams")}[g]
		}
		p.groups = kit.NewChoice(groupings(p.setup.Seats), p.grouping(), kit.Labelled(label), func(g grouping) {
			p.letters = g.letters(p.setup.Seats)
			p.drawRows()
		})
		teams = kit.Row(kit.Grow(p.groups.Fill(len(groupings(p.setup.Seats)))), kit.NewButton(words.L("Draw partners"), func() {
			p.drawPartners(rand.Shuffle)
			p.drawRows()
		}))
	}
	kit.Replace(p.teams, kit.Tall(34, teams))
	p.drawRows()
}

func (p *page) drawRows() {
	head := kit.Row(kit.Grow(small(words.L("Seats go clockwise."), fyne.TextAlignLeading)), kit.Wide(discardWidth+40, small(words.L("Discard for me"), fyne.TextAlignTrailing)))
	if len(p.letters) > 0 {
		head.Add(kit.Wide(teamWidth, container.NewStack()))
	}
	rows := []fyne.CanvasObject{head}
	p.rows = nil
	for seat := range race.Seat(p.setup.Seats) {
		rows = append(rows, p.row(seat))
	}
	kit.Replace(p.seats, rows...)
	p.refreshRows()
}

func (p *page) row(seat race.Seat) *fyne.Container {
	typed := p.players[seat].Name
	if _, cast := bot.CharacterOf(p.players[seat]); cast {
		typed = "" // it shows as the placeholder, so that typing seats a person
	}
	r := &seatRow{name: kit.NewEntry(typed, ""), marble: container.NewStack()}
	p.rows = append(p.rows, r)
	r.name.OnChanged = func(text string) { p.typed(seat, text) }
	r.name.OnSubmitted = func(string) { p.env.Focus(p.rows[(int(seat)+1)%len(p.rows)].name) }
	r.move = kit.NewFaced(kit.NewPicture(p.env, fmt.Sprint("up ", theme.Current()), paintUp(kit.Plain.Colour())), words.L("Move up"), func() {
		above := (seat + race.Seat(p.setup.Seats) - 1) % race.Seat(p.setup.Seats)
		p.swap(seat, above)
		p.drawRows()
		p.env.Focus(p.rows[above].move)
	}).Stepper()
	r.colour = kit.NewFaced(r.marble, "", func() { p.chooseColour(seat) })
	r.who = kit.NewButton("", func() { p.chooseWho(seat) })
	r.discard = kit.NewButton("", func() {
		p.players[seat].AutoDiscard = !p.players[seat].AutoDiscard
		p.refreshRows()
	})
	r.choices = kit.Row(kit.Grow(r.who), kit.Wide(discardWidth, r.discard))
	row := kit.Row(kit.Wide(moveWidth, r.move), kit.Wide(38, r.colour), kit.Grow(r.name), kit.Wide(whoWidth+kit.Gap+discardWidth, r.choices))
	if len(p.letters) > 0 {
		label := func() string { return fmt.Sprintf(words.L("Team %d"), p.letters[seat]-'A'+1) }
		team := kit.NewButton(label(), nil).Stepper()
		team.OnTap = func() {
			// One team fewer than seats is enough for any grouping.
			p.letters[seat] = 'A' + (p.letters[seat]-'A'+1)%byte(p.setup.Seats-1)
			team.SetLabel(label())
			p.refreshRows()
		}
		row.Add(kit.Wide(teamWidth, team))
	}
	return row
}

func paintUp(ink color.NRGBA) func(*theme.Painting, theme.Look) {
	return func(p *theme.Painting, _ theme.Look) {
		middle := p.Size().Mul(0.5)
		p.Stroke(1.8, ink, middle.Add(theme.Pt(-5, -1)), middle.Add(theme.Pt(0, -6)), middle.Add(theme.Pt(5, -1)))
		p.Stroke(1.8, ink, middle.Add(theme.Pt(0, -6)), middle.Add(theme.Pt(0, 6)))
	}
}

// refreshRows shows the draft in the rows that there are, leaving the names as typed.
func (p *page) refreshRows() {
	named := p.seated().Named()
	for seat, r := range p.rows {
		player := p.players[seat]
		if colour := words.Window().Colour(player.Colour); colour != r.colour.Label() {
			r.colour.SetLabel(colour)
			kit.Replace(r.marble, scene.NewMarble(p.env, theme.Colour(player.Colour)))
		}
		placeholder := r.colour.Label()
		if c, cast := bot.CharacterOf(named[seat]); cast {
			placeholder = c.Name
		}
		if placeholder != r.name.PlaceHolder {
			r.name.SetPlaceHolder(placeholder)
		}
		who := words.Window().Level(bot.Level(player.Computer))
		if player.Computer != "" {
			who = words.List(words.L("Computer"), who)
		}
		r.who.SetLabel(who + "…")
		if r.discard.SetLabel(words.L("Off")); player.AutoDiscard {
			r.discard.SetLabel(words.L("On"))
		}
		r.discard.SetChosen(player.AutoDiscard)
		kit.Reveal(r.choices.Objects[1], player.Computer == "")
		r.choices.Refresh()
	}
	if p.groups != nil {
		p.groups.Set(p.grouping())
	}
	p.changed()
}

// typed follows a name as it is typed. Wishes belong to the person, so they come and go with it.
func (p *page) typed(seat race.Seat, text string) {
	player := &p.players[seat]
	if _, cast := bot.CharacterOf(*player); player.Computer != "" && player.Name != "" && !cast {
		player.Person, player.Name = "", text // a computer that has a name of its own
	} else {
		person, _ := p.env.Store.Seat(p.env.Store.People().Named(text).ID)
		person.Name = text
		p.sit(seat, person)
	}
	p.refreshRows()
}

// chooseWho offers the computers and everyone on the roster.
func (p *page) chooseWho(seat race.Seat) {
	seated := func() {
		p.drawRows()
		p.env.Focus(p.rows[seat].who)
	}
	sheet := roster.Sheet{Env: p.env, Title: words.L("Who sits here?"), Changed: func() {
		copy(p.players, p.env.Store.People().Reseat(p.players))
		p.drawRows()
	}}
	sheet.Above = func() fyne.CanvasObject {
		return p.castButtons(p.seated().Named()[seat], func(chosen bot.Character) {
			p.cast(seat, chosen)
			p.env.CloseSheet()
			seated()
		})
	}
	sheet.Choose = func(chosen score.Person) {
		if other, ok := p.seatOf(chosen.ID); ok {
			p.swap(seat, other)
		} else {
			person, _ := p.env.Store.Seat(chosen.ID)
			p.sit(seat, person)
		}
		seated()
	}
	sheet.Open()
}

// chooseColour offers every colour.
func (p *page) chooseColour(seat race.Seat) {
	var (
		tiles []fyne.CanvasObject
		focus fyne.Focusable
	)
	for _, c := range theme.Colours() {
		tile := kit.NewTile(kit.Tall(56, scene.NewMarble(p.env, c)), words.Window().Colour(string(c)), func() {
			p.setColour(seat, c)
			p.env.CloseSheet()
			p.refreshRows()
			p.env.Focus(p.rows[seat].colour)
		})
		if tiles = append(tiles, tile); c == p.players.Colour(seat) {
			tile.SetChosen(true)
			focus = tile
		}
	}
	p.env.OpenSheet(kit.Sheet{Title: words.L("Colour"), Body: kit.Grid(4, tiles...), Focus: focus})
}

// castButtons chooses between a person, each level of computer and each character. Unlike a Choice's, its arrow keys choose nothing.
func (p *page) castButtons(now game.Player, choose func(bot.Character)) fyne.CanvasObject {
	const levelWidth = 84
	level := func(level bot.Level) *kit.Button {
		b := kit.NewButton(words.Window().Level(level), func() { choose(bot.Character{Level: level}) })
		b.SetChosen(level == bot.Level(now.Computer))
		return b
	}
	rows := kit.Spaced(4)
	current, _ := bot.CharacterOf(now)
	for _, l := range bot.Levels() {
		row := kit.Beside(kit.Wide(levelWidth, level(l)))
		for _, c := range bot.CastOf(l) {
			face := kit.Beside(kit.Wide(26, kit.Tall(26, scene.NewPortrait(p.env, c.Player()))), kit.Wide(4, container.NewStack()),
				kit.Grow(kit.NewText(c.Name, kit.Style{Size: 13, Lines: 1})))
			b := kit.NewFaced(face, c.Name, func() { choose(c) })
			b.SetChosen(c == current)
			row.Objects = append(row.Objects, kit.Wide(4, container.NewStack()), kit.Grow(b))
		}
		rows.Add(row)
	}
	return kit.Spaced(4, kit.Row(kit.Wide(levelWidth, level("")), kit.Grow(small(words.L("Or a computer. Those of one level play alike."), fyne.TextAlignLeading))), rows)
}
