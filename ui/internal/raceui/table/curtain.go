package table

import (
	"fmt"

	"fyne.io/fyne/v2"

	"marbles/game/race"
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
	t.setCurtain(t.behindFan(fmt.Sprintf(words.L("Pass to %s"), t.toPlay()), buttons...))
	t.redraw()
}

// peek lets someone who has drawn after playing see that card. It lies face down under their name at first,
// since a press by the next player must not show it.
func (t *table) peek() {
	rules := t.status.Rules
	picture := kit.NewPicture(t.env, scene.CardKey(theme.Card{}), scene.CardPainter(theme.Card{}))
	text := kit.Centred(fmt.Sprintf(words.L("This is for %s alone."), t.players()[t.status.Peeker].Name), kit.Style{Size: 16, Lines: 3})
	turn := kit.NewButton(words.L("Turn it over"), nil)
	turn.OnTap = func() {
		if card := t.game.Host.Peek(); card != race.NoCard {
			picture.Set(scene.CardKey(scene.FaceOf(card)), scene.CardPainter(scene.FaceOf(card)))
			text.Set(words.Window().CardRule(rules, rules.Powers(card.Rank())))
		}
		turn.Disable()
	}
	t.env.OpenSheet(kit.Sheet{Title: words.L("The new card"), Width: 420, Body: kit.Column(kit.Tall(190, picture), text), Buttons: []*kit.Button{turn}})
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
	colour, cards := t.players().Colour(t.status.Turn), t.status.Rules.HandSize()
	fan := kit.NewPicture(t.env, fmt.Sprint("curtain ", colour, cards), func(p *theme.Painting, _ theme.Look) { paintFan(p, colour, cards) })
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
func paintFan(p *theme.Painting, colour theme.Colour, cards int) {
	size := p.Size()
	width := size.Y * 0.56
	for i := range cards {
		lean := float64(i) - float64(cards-1)/2
		p.Card(theme.Card{}, theme.Pt(size.X/2+lean*width*0.52, size.Y*(0.43+0.013*lean*lean)), width, lean*0.11)
	}
	scene.PaintToken(p, colour, theme.Pt(size.X/2, size.Y*0.72), size.Y*0.2)
}
