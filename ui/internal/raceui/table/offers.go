package table

import (
	"fmt"

	"fyne.io/fyne/v2"

	"marbles/game/race"
	"marbles/game/race/host"
	"marbles/ui/internal/kit"
	"marbles/ui/internal/words"
)

// tell lays a notice in the middle of the board, in place of any other. With nil it only takes that away.
func (t *table) tell(notice fyne.CanvasObject) {
	t.notice, t.answer, t.choosing = notice, nil, false
	t.scene.Tell(notice)
}

// ask puts a question in the middle of the board. Y and N answer it, and Enter does not, since that
// is pressed by habit.
func (t *table) ask(title, question, yes string, answer func(bool)) {
	t.tell(kit.Column(headline(title), centred(question, 13.5),
		kit.Even(kit.NewButton(words.L("No, thanks"), func() { answer(false) }), kit.NewButton(yes, func() { answer(true) }))))
	t.answer = answer
}

// offerDiscarding asks a person who has nothing to play whether such turns should be played for them.
// Play goes on meanwhile.
func (t *table) offerDiscarding() {
	seat := t.view.Seat
	question := words.L("Shall the table discard for you whenever you have no play at all? It keeps your best cards.")
	if t.status.Count(seat, race.Track) == 0 && t.status.Count(seat, race.Start) > 0 {
		question = words.Window().NeedToComeOut(t.status.Rules) + "\n" + question
	}
	t.ask(words.L("Nothing to play"), question, words.L("Discard for me"), func(yes bool) {
		t.tell(nil)
		t.focus(t.hand)
		t.act(host.Answer{Yes: yes})
	})
}

func (t *table) offerMercy() {
	t.redraw()
	stuck, _ := t.status.OfferMercy()
	t.ask(words.L("Show mercy?"),
		fmt.Sprintf(words.L("%s is stuck in start. With the mercy rule, anyone who has discarded three turns running with no marble on the track may bring one out with any card."), t.players()[stuck].Name),
		words.L("Switch it on"), func(yes bool) {
			t.refuse(t.game.Host.Act(t.players().First(), t.status.Moment, host.Answer{Yes: yes}))
		})
}
