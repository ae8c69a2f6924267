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
	// Nothing but the player's own hand turns the cards up again, since the others are watching by now.
	if t.keepsHiding() && t.view.MayUndo && t.view.Next != race.EndDiscard {
		t.faceDown = true
	}
	table := t.status.Table
	if t.phase == tossing || t.phase == over {
		table.Turn = host.Nobody // no name is lit, which would give the toss away
	}
	t.scene.Show(table, t.players())
	t.scene.Board.Offer(t.offer())
	if t.phase == elsewhere {
		t.drawRemote()
	}
	t.drawHand()
	t.drawNews()
	t.drawButtons()
	t.drawLog()
	t.sayPrompt()
	if t.lesson != nil && t.phase == playing {
		t.lesson.follow(t)
	}
}

func (t *table) drawLog() {
	log := t.game.Host.Log()
	t.scene.ShowCards(log.LastCards())
	fresh := log.Len()
	if len(t.round) > 0 && (t.phase == playing || t.phase == passing) {
		fresh = 1 + t.round[0].Turns + log.NotesBefore(t.round[0].Turns+1)
	}
	if t.phase != tossing {
		t.log.set(log.Len()+1, fresh)
	}
}

// entry is the log's line about the start of the game, with 0, or else about the entry before i.
func (t *table) entry(i int) entry {
	ps, log := t.players(), t.game.Host.Log()
	if i == 0 {
		return entry{words.Window().Opening(ps[log.First()].Name, t.game.Host.Opening().FromPosition), ps.Colour(log.First())}
	}
	e := log.Entry(i - 1)
	line := entry{text: words.Window().Entry(e, t.status.Board)}
	if e.Card != race.NoCard {
		line.colour = ps.Colour(e.Seat)
	}
	return line
}

func (t *table) drawHand() {
	chosen, heading := noPlace, scene.Title
	var cards []shownCard
	switch seat := t.status.Shown; {
	case seat != host.Nobody:
		heading = fmt.Sprintf(words.L("%s's cards"), t.players()[seat].Name)
		cards, chosen = t.cards(), slices.IndexFunc(t.view.Cards, func(c race.CardChoice) bool { return c.Picked })
	case t.phase == watching:
		heading, cards = fmt.Sprintf(words.L("%s is playing"), t.toPlay()), make([]shownCard, t.status.Rules.HandSize())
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

// cards is the hand on show. Those stand out that are picked, or that make the moves which are meant.
func (t *table) cards() (cards []shownCard) {
	hiding, meant := t.faceDown, t.meant()
	for _, card := range t.view.Cards {
		// Onlookers need not know whether the chosen card was just drawn.
		c := shownCard{card: card.Card, caption: words.Window().CardCaption(card, t.status.Rules), dim: card.Why != nil, drawn: card.Drawn && !hiding}
		c.raised = card.Picked || slices.ContainsFunc(meant, func(way race.Choice) bool { return way.Slot == card.Slot })
		switch {
		case card.Picked && t.view.Next == race.EndDiscard:
			c.caption, c.crossed, c.dim = words.L("Discard"), true, false
		case !card.Picked && hiding:
			c = shownCard{}
		}
		cards = append(cards, c)
	}
	return cards
}
