package table

import (
	"fmt"
	"slices"

	"fyne.io/fyne/v2"

	"marbles/game"
	"marbles/game/race"
	"marbles/game/race/host"
	"marbles/ui/internal/app"
	"marbles/ui/internal/board"
	"marbles/ui/internal/kit"
	"marbles/ui/internal/sound"
	"marbles/ui/internal/words"
)

// act asks the host for something in the name of the person whose hand is on show.
func (t *table) act(a host.Action) { t.refuse(t.game.Host.Act(t.view.Seat, t.view.Moment, a)) }

// restage takes steps in place of whatever is staged.
func (t *table) restage(steps ...race.Step) { t.act(host.Stage{Steps: steps, Afresh: true}) }

func (t *table) say(text string) { t.scene.Line.Say(text, kit.Ivory) }

func (t *table) warn(text string) { t.scene.Line.Say(text, kit.Gilt) }

func (t *table) refuse(why error) {
	if why != nil {
		t.object(words.Window().Refusal(why))
	}
}

// object says why a click or a key did nothing.
func (t *table) object(text string) {
	t.env.Sound(sound.Refuse)
	t.warn(text)
}

// focus moves the keyboard, unless a sheet has it.
func (t *table) focus(target fyne.Focusable) {
	if !t.env.Covered() && t.env.Screen().Focus == fyne.Focusable(t.hand) {
		t.env.Focus(target)
	}
}

// acting reports whether a person may act now, and otherwise says why not.
func (t *table) acting() bool {
	switch t.phase {
	case playing:
		return true
	case passing:
		t.warn(fmt.Sprintf(words.L("Pass to %s, who then presses “Show my cards”."), t.toPlay()))
	case elsewhere:
		t.warn(fmt.Sprintf(words.L("%s is playing on a phone."), t.toPlay()))
	case watching:
		t.warn(fmt.Sprintf(words.L("%s is playing. Space skips ahead."), t.toPlay()))
	}
	return false
}

// pickCard picks the card in a place of the hand. One that has a single play makes it, and one that has
// none is marked for discarding, if that is allowed.
func (t *table) pickCard(place int) {
	if !t.acting() {
		return
	}
	if place >= len(t.view.Cards) {
		t.refuse(race.NoSuchCard)
		return
	}
	card := t.view.Cards[place]
	answers := slices.DeleteFunc(slices.Clone(t.asked), func(way race.Choice) bool { return way.Slot != card.Slot })
	switch {
	case len(answers) > 0 && !card.Picked:
		t.choose(answers)
	case card.Picked && t.view.Next == race.EndDiscard:
		t.endTurn()
	case card.Picked && t.view.Whole():
		t.refuse(race.CardSpent)
	case t.faceDown:
		t.object(words.L("Your cards are face down. Press F to see them."))
	case card.Picked:
		t.restage()
	case card.Pick == nil:
		t.refuse(card.Why)
	case card.Only != nil:
		t.env.Sound(sound.Card)
		t.restage(card.Only...)
	default:
		t.env.Sound(sound.Card)
		t.restage(card.Pick...)
	}
	t.aimKeys()
}

// aimFocus gives the keyboard to the board while a picked card has a marble to move, and otherwise to the hand.
func (t *table) aimFocus() (onBoard bool) {
	if onBoard = t.view.Next == race.MoveMarble || t.view.Next == race.MoveRest; onBoard {
		t.focus(t.scene.Board)
	} else {
		t.focus(t.hand)
	}
	return onBoard
}

// aimKeys is aimFocus, and saves someone who is using the keys a step.
func (t *table) aimKeys() {
	if t.aimFocus() && t.hand.keyed {
		if offer := t.scene.Board.Offered(); len(offer.Movable) == 1 && !offer.Holding {
			t.pickSpot(offer.Movable[0])
		}
		t.scene.Board.ShowCursor()
	}
}

// press takes an Enter or a Space while nobody here is playing. It answers no question.
func (t *table) press() {
	switch t.phase {
	case passing:
		t.liftCurtain()
	case over:
		if t.onward != nil {
			t.focus(t.onward)
		}
	case tossing:
		t.skip()
	case elsewhere:
		t.acting()
	}
}

// undoStep undoes the last thing that the player did, be it the ending of their turn.
func (t *table) undoStep() {
	switch {
	case t.lifted != board.Nowhere || t.asked != nil:
		t.putBack()
	case t.phase == playing && t.view.MayUndo:
		t.act(host.Undo{})
		t.aimFocus()
	case t.status.Question.Topic != host.TakingBack:
		t.takeBack()
	}
}

// inTouch reports whether a seat has a phone that can act for it.
func (t *table) inTouch(seat race.Seat) bool { return t.status.Remote[seat] && !t.status.Away[seat] }

func (t *table) takeBack() {
	switch seat := t.status.Retractor; {
	case t.phase == over:
		t.refuse(game.GameOver)
	case seat == host.Nobody:
		t.refuse(game.NothingToTakeBack)
	case t.inTouch(seat):
		t.object(fmt.Sprintf(words.L("%s can take that turn back on their phone."), t.players()[seat].Name))
	default:
		t.faceDown = t.faceDown || t.inCompany() && !t.status.OpenHands // the others must look here to agree
		t.refuse(t.game.Host.Act(seat, t.status.Moment, host.TakeBack{}))
	}
}

func (t *table) endTurn() {
	if t.phase == playing {
		t.act(host.End{})
	}
}

func (t *table) playOn() {
	if t.acting() && t.lesson == nil {
		t.act(host.PlayOn{})
	}
}

func (t *table) discardPicked() {
	if !t.acting() {
		return
	}
	steps, why := t.view.Discard()
	if t.refuse(why); why == nil {
		t.restage(steps...)
		t.aimKeys()
	}
}

// flip turns the hand face down, all but the chosen card, or up again. In company Hide then stays on, and turns
// each later hand down as its card is chosen. Looking again before choosing does not switch that off.
func (t *table) flip() {
	if !t.acting() {
		return
	}
	if t.faceDown, t.grasp = !t.faceDown, noGrasp; t.inCompany() && (t.faceDown || t.view.MayUndo) {
		t.env.Remember(func(s *app.Settings) { s.Table.Hide = t.faceDown })
	}
	t.redraw()
}

func (t *table) inCompany() bool { return len(t.players().Humans()) > 1 }

func (t *table) keepsHiding() bool { return t.settings().Hide && t.inCompany() }

func (t *table) suggestPlay() {
	if t.acting() {
		t.act(host.Suggest{})
	}
}
