package host

import (
	"fmt"
	"slices"

	"marbles/game"
	"marbles/game/race"
	"marbles/game/race/bot"
)

// Topic is what a Question is about.
type Topic uint8

// The topics, the most pressing first.
const (
	NoTopic Topic = iota
	// Costly asks whether Seat, who plays alone, means to end the turn with a mistake. No undoes it.
	Costly
	// TakingBack asks whether Seat may take their last turn back, though a card has been seen since.
	TakingBack
	// Mercy offers the mercy rule, since Seat is a person who is stuck in start.
	Mercy
	// Discards asks Seat whether their turns with no play should be made for them.
	Discards
)

// Question is put to a seat or to the shared screen. Play goes on meanwhile.
type Question struct {
	Topic Topic
	Seat  race.Seat
	// Awaited is set for those who have no more to say about TakingBack, and lists those who have.
	// They can still say no.
	Awaited []race.Seat
	// Alone says that Seat is asked about their own TakingBack, which counts as help.
	Alone bool
	// Cost is that of the mistake.
	Cost bot.Chance
}

// question is what some people, who share a screen, are asked. hand is the seat whose cards they see.
func (h *Host) question(people []race.Seat, hand race.Seat) Question {
	table := h.turnStart().Table()
	stuck := slices.DeleteFunc(h.people(), func(p race.Seat) bool { return !table.NeedsMercy(p) })
	switch p := h.proposal; {
	case h.waiting == Dealing || h.waiting == Nothing:
	case h.warning.cost > 0 && h.waitsFor(hand):
		return Question{Topic: Costly, Seat: hand, Cost: h.warning.cost}
	case p != nil && slices.ContainsFunc(people, func(s race.Seat) bool { return slices.Contains(p.awaited, s) }):
		return Question{Topic: TakingBack, Seat: p.seat, Alone: p.alone}
	case p != nil:
		return Question{Topic: TakingBack, Seat: p.seat, Awaited: slices.Clone(p.awaited)}
	case len(stuck) > 0 && !h.declined(race.MercyOffer):
		return Question{Topic: Mercy, Seat: stuck[0]}
	// Someone who is alone has PlayOn instead.
	case h.waitsFor(hand) && len(h.people()) > 1 && !h.declined(discardOffer(hand)) && h.turnStart().View(hand).NoPlay():
		return Question{Topic: Discards, Seat: hand}
	}
	return Question{}
}

// atScreen lists the people who play at the shared screen. It does not speak for a device that is only away.
func (h *Host) atScreen() []race.Seat {
	return slices.DeleteFunc(h.people(), func(p race.Seat) bool { return h.screen.remote[p] && (h.substitute != AtScreen || p != h.toPlay()) })
}

// Answer answers the Status's Question, for everyone at the shared screen.
func (h *Host) Answer(a Answer) error { return h.answer(h.atScreen(), h.shown(), a) }

func (h *Host) answer(people []race.Seat, hand race.Seat, a Answer) error {
	switch {
	case a.To == NoTopic || a.To != h.question(people, hand).Topic:
		return NoQuestion
	case a.To == Costly && a.Yes:
		return h.end()
	case a.To == Costly:
		return h.stage(Stage{Afresh: true})
	case a.To == TakingBack && a.Yes:
		return h.agreeTo(people)
	case a.To == TakingBack:
		return h.dropProposal()
	case a.To == Mercy && a.Yes:
		return h.SetMercy(true)
	case a.To == Mercy:
		return h.send(game.Decline{Offer: race.MercyOffer})
	case !a.Yes:
		return h.send(game.Decline{Offer: discardOffer(hand)})
	}
	player := h.record.Players[hand]
	player.AutoDiscard = true
	return h.end(h.wish(hand, player)...) // with the card that they have seen marked
}

// wish changes a seat's wishes. One who has switched discards is not asked about them again.
func (h *Host) wish(seat race.Seat, player game.Player) []game.Command {
	commands := []game.Command{game.Reseat{Seat: int(seat), Player: player}}
	if player.AutoDiscard != h.record.Players[seat].AutoDiscard {
		commands = append(commands, game.Decline{Offer: discardOffer(seat)})
	}
	return commands
}

func discardOffer(seat race.Seat) string { return fmt.Sprint("auto-discard-", seat+1) }
