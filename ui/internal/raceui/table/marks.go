package table

import (
	"slices"
	"strconv"

	"marbles/game/race"
	"marbles/ui/internal/board"
)

// offer tells the board which marbles can move and where, and what to mark.
func (t *table) offer() (offer board.Offer) {
	ways := t.ways().Distinct()
	for _, c := range ways {
		offer.Movable, offer.Input = append(offer.Movable, c.From), board.Cycle
	}
	slices.Sort(offer.Movable)
	offer.Movable = slices.Compact(offer.Movable)
	offer.Holding, offer.Lifted = t.lifted != board.Nowhere, t.lifted
	switch card, pointing := t.pointedCard(); {
	case t.asked != nil:
		offer.Targets = targets(t.asked)
	case offer.Holding:
		offer.Targets = targets(t.ways().From(t.lifted))
	case pointing && len(t.view.Made) == 0:
		offer.Marks = slices.Concat(ready(card.Ways), targets(card.Ways.Distinct()))
	case t.view.Next == race.Begin:
		// Every hole that a whole hand can reach would crowd the board.
		offer.Marks, offer.Trails = ready(ways), t.trails()
	default:
		offer.Marks, offer.Targets, offer.Trails = ready(ways), targets(ways), t.trails()
	}
	return offer
}

// ready rings the marbles that can move.
func ready(ways race.Ways) (marks []board.Mark) {
	for _, c := range ways.Distinct() {
		if mark := (board.Mark{Spot: c.From, Sign: board.Ready}); !slices.Contains(marks, mark) {
			marks = append(marks, mark)
		}
	}
	return marks
}

// targets marks where moves go, each hole once, with the distance unless the moves differ in that.
func targets(ways race.Ways) (marks []board.Mark) {
	for _, there := range ways.ByHole() {
		mark := board.Mark{Spot: there[0].To, Sign: board.Target, Label: strconv.Itoa(there[0].Count)}
		if there[0].Count == 0 || slices.ContainsFunc(there, func(c race.Choice) bool { return c.Count != 0 && c.Count != there[0].Count }) {
			mark.Label = ""
		}
		if !slices.ContainsFunc(there, func(c race.Choice) bool { return !c.Harms() }) {
			mark.Sign = board.Warning
		} else if slices.ContainsFunc(there, func(c race.Choice) bool { return c.Has(race.Captures) }) {
			mark.Sign = board.Capture
		}
		marks = append(marks, mark)
	}
	return marks
}

// trails is the staged moves or, until a card is picked to be played, the round's.
func (t *table) trails() []board.Trail {
	if t.replaying != nil || t.view.Next == race.MoveMarble {
		return nil
	}
	if len(t.status.Staged) > 0 {
		return t.players().Trails(t.status.Staged)
	}
	return t.players().Trails(t.round.Trails(t.status.Turn))
}
