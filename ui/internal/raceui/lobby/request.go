package lobby

import (
	"context"
	"fmt"

	"fyne.io/fyne/v2"

	"marbles/ui/internal/kit"
	"marbles/ui/internal/phone"
	"marbles/ui/internal/sound"
	"marbles/ui/internal/words"
)

// question is a request as it stands on screen: on the sheet if that is up, and otherwise along the top.
type question struct {
	*phone.Request
	on *sheet
	// asks names the seat, and held and replaces are what should give pause.
	asks, held, replaces string
}

// question is about the request that has waited longest, if there is one.
func (p *Lobby) question() question {
	if p.server == nil || p.at == nil || len(p.server.Requests()) == 0 {
		return question{}
	}
	r, now := p.server.Requests()[0], p.at.host.Status()
	q := question{Request: r, on: p.sheet, asks: fmt.Sprintf(words.L("A phone asks for the cards of %s."), now.Players[r.Seat].Name)}
	if len(r.Held) > 0 {
		var names []string
		for _, seat := range r.Held {
			names = append(names, now.Players[seat].Name)
		}
		q.held = fmt.Sprintf(words.L("It has held the cards of %s in this deal."), words.Window().Some(names, 44))
	}
	if now.Remote[r.Seat] && !now.Away[r.Seat] {
		q.replaces = words.L("Another phone is playing that seat now.")
	}
	return q
}

// ask shows the question that is due, in place of the last.
func (p *Lobby) ask() {
	q, was := p.question(), p.asked
	if q == was {
		return
	}
	p.asked = q
	if q.Request != nil && was.Request == nil {
		p.env.Sound(sound.Chime)
	}
	var along, within fyne.CanvasObject
	switch {
	case q.on != nil:
		within = p.card(q)
	case q.Request != nil:
		along = p.card(q)
	}
	p.env.Pin("phone asks", along)
	if p.sheet != nil {
		p.sheet.showQuestion(within)
	}
}

// card cannot be answered at once, since it may have come under a click that was meant for something else.
func (p *Lobby) card(q question) fyne.CanvasObject {
	server := p.server
	refuse := kit.NewButton(words.L("Refuse"), func() { server.Refuse(q.Request) })
	allow := kit.NewButton(words.L("Allow"), func() { server.Allow(q.Request) })
	for _, b := range []*kit.Button{refuse, allow} {
		b.Disable()
		p.env.After(context.Background(), kit.DoubleTime, b.Enable)
	}
	question := kit.Spaced(2, kit.NewText(q.asks, kit.Style{Bold: true}), kit.Note(words.L("Allow it only if that person's phone shows this code.")))
	for _, warning := range []string{q.held, q.replaces} {
		if warning != "" {
			question.Add(kit.NewText(warning, kit.Style{Size: 13, Bold: true, Ink: kit.Bad}))
		}
	}
	code := kit.NewText(q.Code, kit.Style{Size: 34, Bold: true, Ink: kit.Accent, Lines: 1, Align: fyne.TextAlignCenter})
	return kit.Spaced(6, question, kit.Row(kit.Wide(120, code), kit.Grow(kit.Pad(4, kit.Even(refuse, allow)))))
}
