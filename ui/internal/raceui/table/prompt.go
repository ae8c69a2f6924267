package table

import (
	"fmt"

	"marbles/game/race"
	"marbles/ui/internal/board"
	"marbles/ui/internal/kit"
	"marbles/ui/internal/words"
)

// line is something to say under the board.
type line struct {
	text string
	ink  kit.Ink
}

func (t *table) sayPrompt() {
	p := t.prompt()
	t.scene.Line.Say(p.text, p.ink)
}

// prompt says what to do next, or between people's turns what has just happened.
func (t *table) prompt() line {
	switch s := t.view.Suggestion; {
	case t.phase != playing && t.entries > 0:
		return line{t.entry(t.entries).text, kit.Ivory}
	case t.phase != playing:
		return line{}
	case s != nil:
		return line{words.Window().Suggestion(*s, t.players().Names()), kit.Ivory}
	}
	if threat, ok := t.threat(); ok {
		return threat
	}
	return line{t.advice(t.view.View), kit.Ivory}
}

func (t *table) advice(v race.View) string {
	name := t.players()[v.Seat].Name
	slot, picked := v.Picked()
	switch rest := v.Rest(); {
	case v.Discarded() && t.view.TurnStart.NoPlay():
		return words.L("Nothing to play. End the turn to discard the marked card, or pick another.")
	case v.Discarded():
		return words.L("End the turn to discard this card.")
	case v.Whole():
		return words.L("End the turn, or undo.")
	case t.asked != nil:
		return words.L("More than one play reaches that hole. Choose one.")
	case t.lifted != board.Nowhere && !picked:
		return words.L("Put the marble on a marked hole. Each shows the card that takes it there.")
	case t.lifted != board.Nowhere:
		return words.L("Put the marble on a marked hole.")
	case rest > 0:
		return fmt.Sprintf(words.L("Now move another marble %d forward."), rest)
	case rest < 0:
		return fmt.Sprintf(words.L("Now move another marble %d backward."), -rest)
	case picked:
		return words.Window().CardRule(v.Rules, v.Hand[slot].Rank())
	case v.NoPlay():
		return fmt.Sprintf(words.L("%s, pick a card to discard."), name)
	case v.MayDiscard():
		return fmt.Sprintf(words.L("%s, move a ringed marble, or pick a card to play or to discard."), name)
	}
	return fmt.Sprintf(words.L("%s, move a ringed marble, or pick a card."), name)
}

// explain says what the card under the pointer does, or why it is dimmed.
func (t *table) explain(place int) {
	if t.phase != playing || t.hiding() {
		return
	}
	v := t.view.TurnStart
	if place == noPlace || place == t.hand.chosen {
		t.sayPrompt()
		return
	}
	if slot := slots(v.Hand)[place]; v.Playable(slot) != nil {
		t.warn(words.Window().Refusal(v.Playable(slot)))
	} else {
		t.say(words.Window().CardRule(v.Rules, v.Hand[slot].Rank()))
	}
}
