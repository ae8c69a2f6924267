package school

import (
	"context"

	"marbles/game/solitaire/course"
	"marbles/ui/internal/kit"
	"marbles/ui/internal/solitaireui/school/card"
	"marbles/ui/internal/words"
)

// leadOn calls offer with the label and the work of a graduate's main button: at once, and again when it is known
// where that leads. A press in between is kept until then.
func (p pupil) leadOn(ctx context.Context, offer func(label string, take func())) {
	pressed := false
	offer(words.L("Next"), func() { pressed = true })
	p.doors.Onward(ctx, func(label string, take func()) {
		if ctx.Err() != nil {
			return
		}
		if offer(label, take); pressed && !p.env.Covered() {
			take()
		}
	})
}

// cardButton saves the card of the plan.
func (p pupil) cardButton() *kit.Button {
	return kit.NewButton(words.L("Card to print…"), func() {
		c := planCard() // here, since the language may change while the file is made
		p.doors.SaveFile(words.L("Save the card to print"), words.L("solitaire-plan"), ".pdf", c.PDF)
	})
}

// planCard is the guided round of the centre game, in the window's language.
func planCard() card.Card {
	chapters := course.Chapters()
	centre := chapters[len(chapters)-1]
	shown, guided := centre[0], centre[1]
	return card.New(guided.Plan(), chapterOf(guided).title, TextOf(shown).Text, TextOf(guided).Captions)
}
