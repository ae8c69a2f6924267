package table

import (
	"fmt"
	"time"

	"fyne.io/fyne/v2"

	"marbles/game/race"
	"marbles/theme"
	"marbles/ui/internal/app"
	"marbles/ui/internal/kit"
	"marbles/ui/internal/raceui/scene"
	"marbles/ui/internal/sound"
	"marbles/ui/internal/words"
)

// tossTime is how long each round of the toss stays on the table.
const tossTime = 2400 * time.Millisecond

// toss shows the first of some rounds of drawing or rolling for the first turn, then the rest, and deals.
func (t *table) toss(rounds [][]race.Throw) {
	if len(rounds) == 0 {
		t.deal()
		return
	}
	t.enter(tossing)
	t.redraw()
	ps, verdict := t.players(), words.L("A tie: they go again.")
	throws := kit.Column()
	for i, throw := range rounds[0] {
		// Five or more make two rows.
		if i == 0 || len(rounds[0]) > 4 && i == (len(rounds[0])+1)/2 {
			throws.Add(kit.Even())
		}
		row := throws.Objects[len(throws.Objects)-1].(*fyne.Container)
		row.Add(kit.Grow(newThrow(t.env, throw, ps[throw.Seat].Name)))
		if throw.Best && len(rounds) == 1 {
			verdict = fmt.Sprintf(words.L("%s goes first."), ps[throw.Seat].Name)
		}
	}
	t.env.Sound(sound.Card)
	t.scene.Tell(kit.Column(headline(words.L("Who goes first?")), throws, centred(verdict, 15)))
	whenSeen(t.moment, t.env, tossTime, func() { t.toss(rounds[1:]) })
}

func newThrow(env *app.Env, throw race.Throw, name string) fyne.CanvasObject {
	style := kit.Style{Size: 12.5, Ink: kit.Faint, Lines: 2, Align: fyne.TextAlignCenter}
	if throw.Best {
		style.Ink, style.Bold = kit.Accent, true
	}
	picture := kit.NewPicture(env, fmt.Sprint("throw ", throw), func(p *theme.Painting, _ theme.Look) {
		middle, room := p.Size().Mul(0.5), theme.Pt(58, 80)
		if throw.Card != race.NoCard {
			p.Card(scene.FaceOf(throw.Card), middle, 52, 0)
		} else {
			room.X = 72
			p.Die(throw.Dice[0], middle.Add(theme.Pt(-14, -17)), 29, -0.2+0.1*float64(throw.Seat))
			p.Die(throw.Dice[1], middle.Add(theme.Pt(13, 16)), 29, 0.3-0.2*float64(throw.Dice[0]))
		}
		if throw.Best {
			p.Fill(theme.Box(middle, room.X, room.Y, 7).Edge(2.5), middle, room.Y, theme.Gold)
		}
	})
	return kit.Spaced(2, kit.Tall(84, picture), kit.NewText(name, style))
}

// headline heads a notice. It is set in Serif, so it is not for names.
func headline(text string) *kit.Text {
	return kit.NewText(text, kit.Style{Size: 21, Serif: true, Ink: kit.Accent, Lines: 1, Align: fyne.TextAlignCenter})
}

func centred(text string, size float32) *kit.Text {
	return kit.NewText(text, kit.Style{Size: size, Align: fyne.TextAlignCenter})
}
