package review

import (
	"fmt"
	"image/color"
	"slices"

	"fyne.io/fyne/v2"

	"marbles/game/race"
	"marbles/theme"
	"marbles/ui/internal/board"
	"marbles/ui/internal/kit"
	"marbles/ui/internal/raceui/scene"
	"marbles/ui/internal/words"
)

// mint shows on felt as well as on wood.
var mint = color.NRGBA{R: 0x62, G: 0xe0, B: 0x90, A: 0xff}

// option is one of two plays that are compared.
type option struct {
	title  string
	colour color.NRGBA
	sign   board.Sign
	race.Choices
}

// compare shows the board as a costly turn began, with its play beside the expert's.
func (v *review) compare(turn int) {
	v.controls.Seek(turn)
	v.compared = true
	verdict, before, entry := v.analysis.Turns[turn], v.history.After(turn), v.log.Turn(turn)
	view, names := before.View(verdict.Seat), words.Short(entry.Names, scene.NameLetters)
	played := option{words.L("Played"), theme.Azure, board.Hint, view.Choices(v.history.Turns()[turn].Steps)}
	better := option{words.L("The expert's choice"), mint, board.Keeps, view.Choices(verdict.Better)}
	if verdict.Mistake {
		played.colour, played.sign, better.title = theme.Ember, board.Loses, words.L("Better")
	}
	v.scene.Board.Set(view.Spots())
	v.scene.Board.Offer(offerOf(played, better))
	v.scene.Line.Set(fmt.Sprintf(words.L("%s to play. The tick marks what the expert would do."), names[verdict.Seat]))
	v.showCount(turn + 1)
	v.hands.show(before, entry.Summary)
	v.coach.buttons[turn].SetChosen(true)
	why := kit.NewText(words.Window().Gain(verdict.Why, names), kit.Style{Size: 13.5, Bold: true, Ink: kit.Good, Lines: 2})
	held, _ := handOf(before, verdict.Seat, entry.Summary)
	kit.Replace(v.coach.detail, kit.Spaced(4, kit.Grow(kit.Even(v.picture(played, entry.Names), v.picture(better, entry.Names))),
		kit.Row(kit.Wide(indexWidth*race.MostCards, v.indices(held)), kit.Grow(why))))
}

// offerOf draws the moves of some plays, and marks where they end. Where two run together, the shorter lies on top.
func offerOf(options ...option) (offer board.Offer) {
	for _, o := range options {
		for _, c := range o.Made {
			offer.Trails = append(offer.Trails, board.Trail{Path: c.Path, Colour: o.colour, Fresh: 1, Thin: c.Count == 0})
			offer.Marks = append(offer.Marks, board.Mark{Spot: c.To, Sign: o.sign})
		}
	}
	slices.SortStableFunc(offer.Trails, func(a, b board.Trail) int { return len(b.Path) - len(a.Path) })
	return offer
}

// picture shows a play's card and moves, under the sign that it has on the board.
func (v *review) picture(o option, names []string) fyne.CanvasObject {
	picked, _ := o.Picked()
	face := scene.FaceOf(picked.Card)
	face.Crossed = o.Next == race.EndDiscard
	mark := kit.NewPicture(v.env, fmt.Sprint("sign ", o.sign), func(p *theme.Painting, _ theme.Look) { o.sign.Paint(p, 8) })
	return kit.Well(4, kit.Row(kit.Wide(46, kit.NewPicture(v.env, scene.CardKey(face), scene.CardPainter(face))), kit.Grow(kit.Spaced(0,
		kit.Beside(kit.Wide(24, mark), kit.Grow(kit.NewText(o.title, kit.Style{Size: 13, Bold: true, Lines: 1}))),
		kit.NewText(words.Window().Play(o.Made, words.Short(names, 8)), kit.Style{Size: 12, Lines: 3})))))
}

const indexWidth = 21

// indices pictures a hand by its ranks.
func (v *review) indices(held []race.Card) fyne.CanvasObject {
	return kit.NewPicture(v.env, fmt.Sprintf("indices %v", held), func(p *theme.Painting, _ theme.Look) {
		pitch := p.Size().X / race.MostCards
		for i, c := range held {
			scene.PaintIndex(p, c, theme.Pt(pitch*(float64(i)+0.5), p.Size().Y/2), pitch-3)
		}
	})
}
