package host

import (
	"slices"

	"marbles/game"
	"marbles/game/race"
)

// retractable is the last turn that a person made, which they may ask to take back, or -1.
func (h *Host) retractable() int {
	if !h.dealt || h.waiting == Nothing {
		return -1
	}
	return h.lastTurn(h.chose)
}

// retractor is that person, unless they have asked already.
func (h *Host) retractor() race.Seat {
	if turn := h.retractable(); turn >= 0 && h.proposal == nil {
		return h.seatAt(turn)
	}
	return Nobody
}

// proposal is a take-back that waits for the others to agree or, if there are none, for its own seat to be sure.
type proposal struct {
	seat    race.Seat
	turn    int
	awaited []race.Seat
	alone   bool
}

func (h *Host) takeBack(seat race.Seat) error {
	switch turn, people := h.retractable(), h.people(); {
	case turn < 0:
		return game.NothingToTakeBack
	case h.seatAt(turn) != seat:
		return NotYourLastTurn
	case h.unseen && turn == len(h.game.Turns())-1:
		return h.retract(seat, turn, "")
	case h.proposal != nil:
	case len(people) == 1:
		h.proposal = &proposal{seat, turn, people, true}
	default:
		h.proposal = &proposal{seat, turn, slices.DeleteFunc(people, func(p race.Seat) bool { return p == seat }), false}
	}
	h.settle()
	return nil
}

// agreeTo takes some seats' agreement to the proposal, and carries it out once it has everyone's.
func (h *Host) agreeTo(seats []race.Seat) error {
	p := h.proposal
	switch p.awaited = slices.DeleteFunc(p.awaited, func(s race.Seat) bool { return slices.Contains(seats, s) }); {
	case len(p.awaited) > 0:
		h.settle()
		return nil
	case p.alone:
		return h.retract(p.seat, p.turn, Helped, game.UseHelp{})
	}
	return h.retract(p.seat, p.turn, Agreed)
}

// dropProposal lets the turn stand.
func (h *Host) dropProposal() error {
	p := h.proposal
	if h.proposal = nil; p.alone {
		return h.send()
	}
	return h.send(note(TurnStood, p.seat, ""))
}

// retract goes back to the start of a turn. The mercy rule stays as the table has switched it since.
func (h *Host) retract(seat race.Seat, turn int, how string, more ...game.Command) error {
	commands := slices.Repeat([]game.Command{game.Retract{}}, len(h.game.Turns())-turn)
	if mercy := merciful(h.turnStart()); mercy != merciful(h.game.After(turn)) {
		commands = append(commands, game.Stage[race.Step]{Step: mercyStep(mercy)})
	}
	return h.send(slices.Concat(commands, more, []game.Command{note(TookBack, seat, how)})...)
}
