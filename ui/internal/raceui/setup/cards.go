package setup

import (
	"fmt"
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"marbles/game/race"
	"marbles/ui/internal/kit"
	"marbles/ui/internal/raceui/scene"
	"marbles/ui/internal/words"
)

// cards lays out the fourteen, each with its caption. A click on one changes what it does.
func (p *rulesPage) cards() *fyne.Container {
	var all []*kit.Button
	for _, rank := range race.AllRanks() {
		picture, caption := kit.NewPicture(p.env, "", nil), kit.Centred("", kit.Style{Size: 13, Lines: 2})
		b := kit.NewFaced(kit.Spaced(0, kit.Grow(picture), caption), words.Window().Rank(rank), func() { p.editCard(rank) })
		p.redraws = append(p.redraws, func() {
			rules, face, ink := &p.setup.Rules, scene.FaceOfRank(rank), kit.Plain
			if b.SetChosen(rules.Changed(rank)); b.Chosen() {
				ink = kit.Accent
			}
			face.Dim = rules.Copies(rank) == 0
			picture.Set(scene.CardKey(face), scene.CardPainter(face))
			if caption.Say(words.Window().Caption(rules.Powers(rank)), ink); face.Dim {
				caption.Say(words.L("Left out"), kit.Faint)
			}
		})
		all = append(all, b)
	}
	return kit.Spaced(4, kit.Note(words.L("Click a card to change what it does.")), kit.Grow(kit.Steered(len(all)/2, all)))
}

var powerStyle = kit.Style{Size: 13.5, Bold: true, Lines: 1}

// cardSheet chooses what one rank does.
type cardSheet struct {
	page *rulesPage
	rank race.Rank
	// powers may be none for a while, and the page then has those that the card had.
	powers, had race.Powers
	// redraws has each button show whether the card has its power.
	redraws       []func()
	caption, rule *kit.Text
	usual         *kit.Button
	// rows holds the buttons as they are laid out.
	rows [][]*kit.Button
}

func (p *rulesPage) editCard(rank race.Rank) {
	s := &cardSheet{page: p, rank: rank, had: p.setup.Rules.Powers(rank)}
	s.caption, s.rule = kit.NewText("", kit.Style{Size: 17, Bold: true, Ink: kit.Accent, Lines: 1}), kit.NewText("", kit.Style{Lines: 3})
	s.usual = kit.NewButton(words.L("As in the original rules"), func() { s.set(new(race.Rules).Powers(rank)) })
	face := scene.FaceOfRank(rank)
	card := kit.NewPicture(p.env, scene.CardKey(face), scene.CardPainter(face))
	body := kit.Spaced(5, kit.Row(kit.Wide(72, kit.Tall(92, card)), kit.Grow(kit.Spaced(0, s.caption, s.rule))))
	uncounted, last := kit.Even(), []*kit.Button{}
	for kind := range race.PowerKinds {
		if !kind.Counts().Has(0) {
			body.Add(s.counts(kind))
			continue
		}
		name := kit.NewText(words.Window().PowerKind(kind), powerStyle)
		b := s.button(race.Power{Kind: kind}, name.String(), name, s.heading(kind, name))
		uncounted.Add(kit.Grow(b))
		last = append(last, b)
	}
	kit.Steer(append(s.rows, last)...)
	body.Objects = append(body.Objects, uncounted, p.sheetForecast)
	s.set(s.had)
	p.env.OpenSheet(kit.Sheet{Title: fmt.Sprintf(words.L("What the card does: %s"), words.Window().Rank(rank)), Width: 900, Body: body,
		Buttons: []*kit.Button{s.usual}, Close: words.L("Done")})
}

// heading shows a kind of power, in a picture beside its name.
func (s *cardSheet) heading(kind race.PowerKind, name *kit.Text) *fyne.Container {
	picture := kit.NewPicture(s.page.env, fmt.Sprint("power ", kind), paintPower(kind))
	return kit.Row(kit.Wide(112, kit.Tall(38, picture)), kit.Grow(kit.Centre(400, name)))
}

// counts has a button for each count that a kind can have.
func (s *cardSheet) counts(kind race.PowerKind) *fyne.Container {
	name := words.Window().PowerKind(kind)
	row := kit.Beside(kit.Wide(6, container.NewStack()), kit.Wide(290, s.heading(kind, kit.NewText(name, powerStyle))))
	var buttons []*kit.Button
	for n := 1; n <= race.MaxCount; n++ {
		place := container.NewStack()
		if kind.Counts().Has(n) {
			number := kit.Centred(strconv.Itoa(n), powerStyle)
			b := s.button(race.Power{Kind: kind, Count: n}, fmt.Sprint(name, " ", n), number, kit.Centre(40, number))
			place.Add(b)
			buttons = append(buttons, b)
		}
		row.Objects = append(row.Objects, kit.Wide(3, container.NewStack()), kit.Grow(place))
	}
	s.rows = append(s.rows, buttons)
	return row
}

// button gives the card a power or takes it away. The text on its face is gilt while the card has it.
func (s *cardSheet) button(one race.Power, label string, text *kit.Text, face fyne.CanvasObject) *kit.Button {
	b := kit.NewFaced(face, label, func() { s.set(s.powers.Toggle(one)) })
	s.redraws = append(s.redraws, func() {
		ink := kit.Plain
		if b.SetChosen(s.powers.Holds(one)); b.Chosen() {
			ink = kit.Accent
		}
		text.Say(text.String(), ink)
	})
	return b
}

func (s *cardSheet) set(powers race.Powers) {
	s.powers = powers
	for _, redraw := range s.redraws {
		redraw()
	}
	rules := s.page.setup.Rules
	if powers == (race.Powers{}) {
		s.caption.Set("…")
		s.rule.Set(words.L("Choose at least one thing below, or the card stays as it was."))
		powers = s.had
	} else {
		s.caption.Set(words.Window().Caption(powers))
		s.rule.Set(words.Window().CardRule(rules, powers))
	}
	s.page.setRules(rules.WithCard(s.rank, powers))
	s.usual.SetEnabled(s.powers != new(race.Rules).Powers(s.rank))
}
