package race

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"marbles/game"
)

type stepKind uint8

const (
	pickStep stepKind = iota + 1
	moveStep
	discardStep
	mercyStep
	finishStep
	mercyOffStep
	swapStep
)

// Step picks a card, moves a marble or discards; or, between turns, changes the game for the whole
// table. A View makes the steps that pick and move.
type Step struct {
	kind stepKind
	card Card
	// twin counts the equal cards before this one in the hand.
	twin   uint8
	marble game.Marble
	to     Place
}

// Discard is the step of throwing away the picked card.
func Discard() Step { return Step{kind: discardStep} }

// SwitchOnMercy is the step of adopting the mercy rule. It is a turn of its own, and needs nothing staged.
func SwitchOnMercy() Step { return Step{kind: mercyStep} }

// SwitchOffMercy is the step of dropping the mercy rule. It too is a turn of its own.
func SwitchOffMercy() Step { return Step{kind: mercyOffStep} }

// FinishNow is the step of ending the game as it stands. It is a turn of its own, and needs nothing staged.
func FinishNow() Step { return Step{kind: finishStep} }

// step tells a swap from a move, since one card can reach a marble in both ways.
func (mv move) step() Step {
	if mv.kind == Swap {
		return Step{kind: swapStep, marble: mv.marble, to: mv.to}
	}
	return Step{kind: moveStep, marble: mv.marble, to: mv.to}
}

var stepWords = [...]string{discardStep: "discard", mercyStep: "mercy", finishStep: "finish", mercyOffStep: "mercy-off"}

// stepSigns stand between a marble and its hole.
var stepSigns = [...]string{moveStep: "-", swapStep: "="}

// String is 7H for a card, or 7H#2 for the second one in the hand; 2c-44 for the third marble of the
// second seat going to hole 44, or 2c=44 for its swap with the marble there; or one of discard,
// mercy, mercy-off and finish.
func (s Step) String() string {
	switch {
	case s.kind == moveStep || s.kind == swapStep:
		return fmt.Sprintf("%d%c%s%v", Owner(s.marble)+1, 'a'+rune(s.marble%MarblesEach), stepSigns[s.kind], s.to)
	case s.kind != pickStep:
		return stepWords[s.kind]
	case s.twin > 0:
		return fmt.Sprintf("%v#%d", s.card, s.twin+1)
	}
	return s.card.String()
}

func parseStep(text string) (Step, error) {
	lower := strings.ToLower(text)
	if i := slices.Index(stepWords[:], lower); i > 0 {
		return Step{kind: stepKind(i)}, nil
	}
	for _, kind := range []stepKind{moveStep, swapStep} {
		marble, hole, ok := strings.Cut(lower, stepSigns[kind])
		if !ok {
			continue
		}
		if len(marble) != 2 || marble[0]-'1' >= MaxSeats || marble[1]-'a' >= MarblesEach {
			return Step{}, fmt.Errorf("%.12q is not a move such as 1a-24", text)
		}
		to, err := parsePlace(hole)
		return Step{kind: kind, marble: Seat(marble[0] - '1').Marble(int(marble[1] - 'a')), to: to}, err
	}
	name, nth, numbered := strings.Cut(strings.ToUpper(text), "#")
	if !numbered {
		nth = "1"
	}
	card, known := cardsByName[name]
	n, err := strconv.ParseUint(nth, 10, 8)
	if !known || err != nil || n == 0 {
		return Step{}, fmt.Errorf("%.12q is not a card such as 7H, nor a move such as 1a-24", text)
	}
	return Step{kind: pickStep, card: card, twin: uint8(n - 1)}, nil
}

var cardsByName = func() map[string]Card {
	cards := map[string]Card{}
	for _, c := range fullDeck {
		cards[c.String()] = c
	}
	return cards
}()

// pick is the step of picking the card in a slot.
func (h Hand) pick(slot int) Step {
	step := Step{kind: pickStep}
	if slot < 0 || slot >= MostCards {
		return step
	}
	step.card = h[slot]
	for _, c := range h[:slot] {
		if c == step.card {
			step.twin++
		}
	}
	return step
}

// slotOf is the slot that a step picks.
func (h Hand) slotOf(step Step) (int, bool) {
	for slot := range h.Len() {
		if h.pick(slot) == step {
			return slot, true
		}
	}
	return 0, false
}
