package host

import (
	"slices"

	"marbles/game"
	"marbles/game/race"
)

// lookBack bounds the search for a seat's last turn, and so the length of a Round.
const lookBack = 400

// chose reports whether a turn was a person's own doing, and not made for them.
func (h *Host) chose(turn int) bool {
	before := h.game.After(turn)
	seat := before.Table().Turn
	return h.person(seat) && h.played(turn) && !h.madeByHost[turn] && (!h.record.Players[seat].AutoDiscard || !before.View(seat).NoPlay())
}

// played reports whether a turn used a card, unlike those of the whole table.
func (h *Host) played(turn int) bool {
	return h.game.After(turn+1).Table().Played > h.game.After(turn).Table().Played
}

// lastTurn is the latest that fits, or -1.
func (h *Host) lastTurn(fits func(turn int) bool) int {
	turns := len(h.game.Turns())
	for turn := turns - 1; turn >= max(0, turns-lookBack); turn-- {
		if fits(turn) {
			return turn
		}
	}
	return -1
}

// retractor is the person who last made a turn, which they may ask to take back.
func (h *Host) retractor() race.Seat {
	if turn := h.lastTurn(h.chose); turn >= 0 && h.dealt && h.waiting != Nothing {
		return h.game.After(turn).Table().Turn
	}
	return Nobody
}

// proposal is a take-back that waits for the others to agree.
type proposal struct {
	seat    race.Seat
	awaited []race.Seat
}

func (h *Host) takeBack(seat race.Seat) error {
	others := slices.DeleteFunc(h.people(), func(p race.Seat) bool { return p == seat })
	switch last := h.retractor(); {
	case last == Nobody:
		return game.NothingToTakeBack
	case last != seat:
		return NotYourLastTurn
	case h.unseen && h.chose(len(h.game.Turns())-1):
		return h.retract(seat, "")
	case len(others) == 0:
		return h.retract(seat, Helped, game.UseHelp{})
	case h.proposal == nil:
		h.proposal = &proposal{seat, others}
		h.settle()
	}
	return nil
}

// agreeTo takes some seats' agreement to the proposal, and carries it out once it has everyone's.
func (h *Host) agreeTo(seats []race.Seat) error {
	p := h.proposal
	if p.awaited = slices.DeleteFunc(p.awaited, func(s race.Seat) bool { return slices.Contains(seats, s) }); len(p.awaited) > 0 {
		h.settle()
		return nil
	}
	return h.retract(p.seat, Agreed)
}

// retract goes back to the last turn that a person made. The mercy rule stays as the table has switched it since.
func (h *Host) retract(seat race.Seat, how string, more ...game.Command) error {
	turn := h.lastTurn(h.chose)
	commands := slices.Repeat([]game.Command{game.Retract{}}, len(h.game.Turns())-turn)
	if mercy := h.turnStart().Table().Rules.Mercy; mercy != h.game.After(turn).Table().Rules.Mercy {
		commands = append(commands, game.Stage[race.Step]{Step: mercyStep(mercy)})
	}
	return h.send(slices.Concat(commands, more, []game.Command{note(TookBack, seat, how)})...)
}
