package host

import (
	"slices"

	"marbles/game"
	"marbles/game/race"
)

// This file reads from the record whose doing a turn was, so that it is the same after a game is continued.

// lookBack bounds the search for a seat's last turn, and so the length of a Round.
const lookBack = 400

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

// seatAt is the seat whose turn one was, or is.
func (h *Host) seatAt(turn int) race.Seat { return h.game.After(turn).Table().Turn }

// chose reports whether a turn was a person's own doing, and not made for them.
func (h *Host) chose(turn int) bool {
	return h.person(h.seatAt(turn)) && race.UsesCard(h.game, turn) && h.begunWith(turn) != StoodIn && !h.discardsFor(turn)
}

// discardsFor reports whether a person's turn is a forced discard that is made for them: by their wish, or
// because it continues a run that they have played on through.
func (h *Host) discardsFor(turn int) bool {
	seat := h.seatAt(turn)
	forced := func(turn int) bool { return h.game.After(turn).View(seat).NoPlay() }
	if auto := h.record.Players[seat].AutoDiscard; auto || len(h.people()) > 1 || !forced(turn) {
		return auto && forced(turn)
	}
	if h.begunWith(turn) != "" {
		return false
	}
	for earlier := turn - 1; earlier >= 0; earlier-- {
		if h.seatAt(earlier) != seat || !race.UsesCard(h.game, earlier) {
			continue
		}
		if how := h.begunWith(earlier); how != "" || !forced(earlier) {
			return how == PlayedOn
		}
	}
	return false
}

// playingOn reports whether the one person's last turn was part of a run that they have played on through.
func (h *Host) playingOn() bool {
	if h.waiting != Computer {
		return false
	}
	turn := h.lastTurn(h.chose)
	return turn >= 0 && h.begunWith(turn) == PlayedOn
}

// begunWith is the kind of the last note before a turn that says how it is to be made, if there is one.
func (h *Host) begunWith(turn int) game.NoteKind {
	for _, n := range slices.Backward(h.record.Notes) {
		if n.After < turn {
			break
		}
		if n.After == turn && slices.Contains([]game.NoteKind{StoodIn, PlayedAtScreen, Dismissed, PlayedOn, TookBack}, n.Kind) {
			return n.Kind
		}
	}
	return ""
}
