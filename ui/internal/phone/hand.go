package phone

import (
	"cmp"
	"fmt"
	"slices"

	"marbles/game/race"
	"marbles/game/race/host"
)

// card is one of the hand. Its Label is its name, for screen readers.
type card struct {
	button
	Slot    int
	Picture race.Card
	Caption string
	// Drawn marks the card that came this turn, and Crossed the one that is to be discarded.
	Chosen, Dim, Crossed, Drawn bool
}

// showHand lays the cards out by rank, as the window does.
func (c *composer) showHand() {
	if c.Waiting == host.Nothing {
		return
	}
	start := c.view.TurnStart
	chosen, discarding := c.chosen()
	leads := start.Leads()
	for slot, face := range start.Hand.Cards() {
		rank := face.Rank()
		shown := card{Slot: slot, Picture: face, Caption: c.l.Caption(c.Rules.Power(rank)), Drawn: slot == race.HandSize-1}
		shown.Label, shown.Tell = c.rankName(rank), c.l.CardRule(c.Rules, rank)
		if c.toPlay() {
			c.offerCard(&shown)
			if slices.ContainsFunc(leads, func(l race.Lead) bool { return l.Kind == race.MercyRelease && start.Hand[l.Slot].Rank() == rank }) {
				shown.Caption = c.l.L("Out (mercy)")
			}
			if shown.Chosen = slot == chosen; shown.Chosen && discarding {
				shown.Crossed, shown.Dim = true, false
			}
		}
		c.out.Hand = append(c.out.Hand, shown)
	}
	slices.SortStableFunc(c.out.Hand, func(a, b card) int { return cmp.Compare(a.Picture.Rank(), b.Picture.Rank()) })
}

// offerCard has a tap pick a card, or mark one that cannot be played for discarding, or say why it does neither.
func (c *composer) offerCard(shown *card) {
	start := c.view.TurnStart
	steps := []race.Step{start.Pick(shown.Slot)}
	if why := start.Playable(shown.Slot); why != nil {
		shown.Dim, shown.Tell = true, c.l.Refusal(why)
		if !start.MayDiscard() {
			return
		}
		steps = append(steps, race.Discard())
	}
	shown.Do, shown.Tell = c.offer(fmt.Sprint("card-", shown.Slot), act{host.Stage{Steps: steps, Afresh: true}}), ""
}

// chosen is the slot of the picked card, or -1. With nothing to play, the card that would be missed
// least is marked for discarding already.
func (c *composer) chosen() (slot int, discarding bool) {
	if slot, picked := c.view.Picked(); picked {
		return slot, c.view.Discarded()
	}
	for slot := range c.view.Hand.Len() {
		if len(c.view.Spare) > 0 && c.view.Pick(slot) == c.view.Spare[0] {
			return slot, true
		}
	}
	return -1, false
}

func (c *composer) rankName(r race.Rank) string {
	switch r {
	case race.Ace:
		return c.l.L("Ace")
	case race.Jack:
		return c.l.L("Jack")
	case race.Queen:
		return c.l.L("Queen")
	case race.King:
		return c.l.L("King")
	case race.Joker:
		return c.l.L("Joker")
	}
	return r.String()
}
