package phone

import (
	"fmt"

	"marbles/game/race"
	"marbles/game/race/host"
	"marbles/ui/internal/words"
)

// help is the sheet behind the question mark.
type help struct {
	Label, Close, HowTo string
	Wishes              []wish
	Rules               []words.Section
	// Ranks words those of a rule.
	Ranks        func([]race.Rank) string
	PlayersTitle string
	Players      []line
	Leave        button
}

type wish struct {
	button
	On bool
}

func (c *composer) offerHelp() {
	l, me := c.l, c.Players[c.seat]
	h := &help{
		Label: l.L("Rules and players"), Close: l.L("Close"), Rules: l.Rules(c.Table), Ranks: l.Ranks,
		HowTo:        l.L("On your turn, tap a card, then a move, then End turn. If you cannot play, you discard."),
		PlayersTitle: l.L("Players"), Leave: button{c.offer("leave", leave{}), l.L("Give up this seat")},
	}
	for s := range race.Seat(len(c.names)) {
		h.Players = append(h.Players, line{c.colours(s), words.List(c.names[s], c.partners(s).Text), c.marblesOf(s)})
	}
	// The action's name says which way it switches, so that a doubled tap does not switch back.
	toggle := func(name, label string, on bool, to host.Wish) {
		h.Wishes = append(h.Wishes, wish{button{c.offer(fmt.Sprint(name, !on), to), label}, on})
	}
	if c.out.Help = h; c.Waiting != host.Nothing {
		discard, end := me.AutoDiscard, me.AutoEnd
		toggle("auto-discard-", l.L("Discard for me"), discard, host.Wish{AutoDiscard: !discard, AutoEnd: end})
		toggle("auto-end-", l.L("End turns for me"), end, host.Wish{AutoDiscard: discard, AutoEnd: !end})
	}
}

// marblesOf is the board in words, for those who cannot see it.
func (c *composer) marblesOf(s race.Seat) string {
	var places []string
	for i := range race.MarblesEach {
		if w := c.Where(s.Marble(i)); w.Place != race.InStart {
			places = append(places, c.l.Where(w))
		}
	}
	if n := race.MarblesEach - len(places); n > 0 {
		places = append(places, fmt.Sprintf(c.l.L("%d in start"), n))
	}
	return words.List(places...)
}
