package table

import (
	"fmt"

	"fyne.io/fyne/v2"

	"marbles/game/race"
	"marbles/game/race/host"
	"marbles/theme"
	"marbles/ui/internal/kit"
	"marbles/ui/internal/raceui/scene"
	"marbles/ui/internal/words"
)

// dropCurtain hides every hand until the person to play asks for theirs.
func (t *table) dropCurtain() {
	t.lift = kit.NewPrimary(words.L("Show my cards"), t.liftCurtain)
	t.lift.Disable()
	t.env.After(t.moment, kit.DoubleTime, t.lift.Enable)
	buttons := append([]fyne.CanvasObject{kit.Tall(38, t.lift)}, t.dismissal()...)
	if seat := t.status.Peeker; seat != host.Nobody && seat != t.status.Turn {
		buttons = append(buttons, t.peekButton(words.Short(t.status.Names(), nameLetters)[seat]))
	}
	t.setCurtain(t.behindFan(fmt.Sprintf(words.L("Pass to %s"), t.toPlay()), buttons...))
	t.redraw()
}

// peekButton lets someone who draws after playing see that card before they pass the machine on.
func (t *table) peekButton(name string) *kit.Button {
	b := kit.NewButton(fmt.Sprintf(words.L("%s's new card"), name), nil)
	b.OnTap = func() {
		card, rules := t.game.Host.Peek(), t.status.Rules
		if b.Disable(); card == race.NoCard {
			return
		}
		face := scene.FaceOf(card)
		t.env.OpenSheet(kit.Sheet{Title: words.L("Your new card"), Width: 380, Body: kit.Column(
			kit.Tall(190, kit.NewPicture(t.env, scene.CardKey(face), scene.CardPainter(face))),
			kit.Centred(words.Window().CardRule(rules, rules.Powers(card.Rank())), kit.Style{}))})
	}
	b.Disable()
	t.env.After(t.moment, kit.DoubleTime, b.Enable)
	return b
}

// setCurtain puts something where the hand would be, or with nil takes it away.
func (t *table) setCurtain(content fyne.CanvasObject) {
	if content != nil {
		kit.Replace(t.curtain, content)
	} else if len(t.curtain.Objects) > 0 {
		kit.Replace(t.curtain)
	}
}

// behindFan shows the backs of the cards of the seat to play, over a line and anything more.
func (t *table) behindFan(text string, more ...fyne.CanvasObject) fyne.CanvasObject {
	colour := t.players().Colour(t.status.Turn)
	fan := kit.NewPicture(t.env, "curtain "+string(colour), func(p *theme.Painting, _ theme.Look) { paintFan(p, colour) })
	column := kit.Spaced(6, kit.Tall(t.hand.tallest*0.62, fan), kit.NewText(text, kit.Style{Size: 18, Bold: true, Ink: kit.Ivory, Align: fyne.TextAlignCenter}))
	column.Objects = append(column.Objects, more...)
	return kit.Pad(6, column)
}

func (t *table) liftCurtain() {
	if t.phase == passing && !t.lift.Disabled() {
		t.game.Host.Lift()
	}
}

// paintFan paints a hand of cards face down, behind its owner's marble.
func paintFan(p *theme.Painting, colour theme.Colour) {
	size := p.Size()
	width := size.Y * 0.56
	for i := range 6 {
		lean := float64(i) - 2.5
		p.Card(theme.Card{}, theme.Pt(size.X/2+lean*width*0.52, size.Y*(0.43+0.013*lean*lean)), width, lean*0.11)
	}
	scene.PaintToken(p, colour, theme.Pt(size.X/2, size.Y*0.72), size.Y*0.2)
}
