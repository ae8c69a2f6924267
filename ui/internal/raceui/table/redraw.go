package table

import (
	"fmt"
	"slices"

	"marbles/game/race"
	"marbles/game/race/host"
	"marbles/ui/internal/kit"
	"marbles/ui/internal/raceui/scene"
	"marbles/ui/internal/words"
)

// redraw brings everything but the marbles up to date with the game and the phase.
func (t *table) redraw() {
	table, leads := t.status.Table, t.leads()
	if t.phase == tossing || t.phase == over {
		table.Turn = host.Nobody // no name is lit, which would give the toss away
	}
	t.scene.Show(table, t.players())
	t.scene.ShowCards(t.lastCards())
	t.scene.Board.Offer(t.offer(leads))
	t.drawChoices(leads)
	if t.phase == elsewhere {
		t.drawRemote()
	}
	t.drawHand()
	t.drawButtons()
	t.sayPrompt()
	fresh := t.entries
	if t.phase == playing || t.phase == passing {
		fresh += 1 - len(t.news())
	}
	if t.phase != tossing {
		t.log.set(t.entries+1, fresh)
	}
	if t.lesson != nil && t.phase == playing {
		t.lesson.follow(t)
	}
}

func (t *table) drawHand() {
	chosen, heading := noPlace, scene.Title
	var cards []shownCard
	switch seat := t.status.Shown; {
	case seat != host.Nobody:
		heading = fmt.Sprintf(words.L("%s's cards"), t.players()[seat].Name)
		cards, chosen = t.cards()
	case t.phase == watching:
		heading, cards = fmt.Sprintf(words.L("%s is playing"), t.toPlay()), make([]shownCard, race.HandSize)
	}
	resized := (len(cards) == 0) != (len(t.hand.cards) == 0) || len(cards) == 0
	t.title.Set(heading)
	t.title.Hidden = len(cards) == 0
	kit.Reveal(t.tray, len(cards) > 0 || len(t.curtain.Objects) > 0)
	t.hand.show(cards, chosen, t.phase == playing)
	if resized {
		t.side.Refresh()
	}
}

// slots lists a hand's slots in the order in which its cards are shown: by rank, from the ace to the joker.
func slots(h race.Hand) []int {
	order := make([]int, h.Len())
	for slot := range order {
		order[slot] = slot
	}
	slices.SortStableFunc(order, func(a, b int) int { return int(h[a].Rank()) - int(h[b].Rank()) })
	return order
}

// cards is the hand on show, and the place of its chosen card.
func (t *table) cards() (cards []shownCard, chosen int) {
	v, hiding := t.view.TurnStart, t.hiding()
	pickedSlot, picked := t.view.Picked()
	chosen = noPlace
	merciful := only(v.Leads(), func(l race.Lead) bool { return l.Kind == race.MercyRelease })
	for place, slot := range slots(v.Hand) {
		card := v.Hand[slot]
		c := shownCard{card: card, caption: words.Window().Caption(v.Rules.Power(card.Rank())), drawn: slot == race.HandSize-1}
		if picked && slot == pickedSlot {
			chosen = place
		}
		switch {
		case place == chosen && t.view.Discarded():
			c.caption, c.crossed = words.L("Discard"), true
		case place != chosen && hiding:
			c = shownCard{}
		case t.phase != playing:
		case slices.ContainsFunc(merciful, func(l race.Lead) bool { return t.rank(l) == card.Rank() }):
			c.caption = words.L("Out (mercy)")
		default:
			c.dim = v.Playable(slot) != nil
		}
		// Onlookers need not know whether the chosen card was just drawn.
		c.drawn = c.drawn && !hiding
		cards = append(cards, c)
	}
	return cards, chosen
}

func (t *table) drawButtons() {
	v, acting := t.view, t.phase == playing
	_, picked := v.Picked()
	skipping := t.phase == watching || t.phase == tossing
	if t.suggest.SetLabel(words.L("Suggest")); skipping {
		t.suggest.SetLabel(words.L("Skip"))
	}
	t.suggest.SetEnabled(acting && t.status.Hints || skipping)
	t.discard.SetEnabled(acting && picked && !v.Discarded() && v.TurnStart.MayDiscard())
	t.hide.SetEnabled(acting)
	t.hide.SetChosen(t.faceDown || t.keepsHiding())
	retractor := t.status.Retractor
	retracting := retractor != host.Nobody && !t.inTouch(retractor)
	if t.undo.SetLabel(words.L("Undo")); retracting {
		t.undo.SetLabel(words.L("Take back"))
	}
	t.undo.SetEnabled(acting && picked || retracting)
	t.end.SetEnabled(acting && v.Whole())
}
