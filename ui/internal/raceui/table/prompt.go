package table

import (
	"fmt"

	"marbles/game/race"
	"marbles/game/race/host"
	"marbles/ui/internal/board"
	"marbles/ui/internal/kit"
	"marbles/ui/internal/raceui/scene"
	"marbles/ui/internal/words"
)

// line is something to say under the board.
type line struct {
	text string
	ink  kit.Ink
}

func plain(text string) line { return line{text, kit.Ivory} }

func warning(text string, harm bool) line {
	if harm {
		return line{text, kit.Alarm}
	}
	return plain(text)
}

func (t *table) sayPrompt() {
	if p := t.prompt(); t.replaying == nil {
		t.scene.Line.Say(p.text, p.ink)
	}
}

// prompt says what the move or the card that is pointed at would do, or else what to do next. Between
// people's turns it says what has just happened.
func (t *table) prompt() line {
	l, v, meant := words.Window(), t.view, t.meant()
	card, pointing := t.pointedCard()
	// With the hand face down, the others are reading this too.
	if t.faceDown && v.Suggestion != nil && v.Suggestion.Reason.TellsOfHand() {
		v.Suggestion = nil
	}
	advice, harm := l.Advice(v, t.status)
	switch name := t.toPlay(); {
	case len(t.fates) > 0 && t.news.fates.Hidden && !v.MayUndo && meant == nil && !pointing:
		return warning(l.Fates(t.fates))
	case t.phase != playing && t.log.count > 1:
		return plain(t.entry(t.log.count - 1).text)
	case t.phase != playing:
		return line{}
	case v.Question.Topic == host.Costly:
		question, _, _ := l.Question(v.Question, t.status.Table, t.status.Names())
		return line{question, kit.Gilt}
	case t.asked != nil:
		return plain(words.L("More than one play reaches that hole. Choose one."))
	case len(meant.ByHole()) == 1 && len(meant.From(meant[0].From)) == len(meant):
		return warning(l.Choice(meant[0], words.Short(t.status.Names(), scene.NameLetters)), meant[0].Harms())
	case t.lifted != board.Nowhere:
		return plain(words.L("Put the marble on a marked hole."))
	case pointing && card.Why != nil:
		return line{l.Card(card, t.status.Rules), kit.Gilt}
	case pointing:
		return plain(l.Card(card, t.status.Rules))
	case advice != "":
		return warning(advice, harm)
	case v.MayDiscard:
		return plain(fmt.Sprintf(words.L("%s, move a ringed marble, or pick a card to play or to discard."), name))
	default:
		return plain(fmt.Sprintf(words.L("%s, move a ringed marble, or pick a card."), name))
	}
}

// pointedCard is the card under the mouse or the cursor, unless it is the picked one or lies face down.
func (t *table) pointedCard() (race.CardChoice, bool) {
	if t.phase != playing || t.replaying != nil || t.faceDown || t.hovered == noPlace || t.hovered >= len(t.view.Cards) {
		return race.CardChoice{}, false
	}
	card := t.view.Cards[t.hovered]
	return card, !card.Picked
}

func (t *table) pointAtCard(place int) {
	t.hovered = place
	t.scene.Board.Offer(t.offer())
	t.sayPrompt()
}
