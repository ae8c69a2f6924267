package host

import (
	"slices"

	"marbles/game"
	"marbles/game/race"
)

// sharedScreen is what is known of who is looking at the screen that everyone shares. A hand is shown
// there only after its owner has lifted the curtain, so no change of seats or options can show one.
type sharedScreen struct {
	// lifted is the person who has lifted the curtain and has not had to pass the machine on since.
	lifted race.Seat
	// peeker is the person who has drawn a card at the end of their turn, until some hand is shown.
	peeker race.Seat
	open   bool
	// agreed marks those who have lifted the curtain since hands were opened, and need it no more.
	agreed [race.MaxSeats]bool
	remote [race.MaxSeats]bool
}

// dealtOpen is the Now of the note that a game began with open hands.
const dealtOpen = "dealt"

// openScreen works out from the notes who needs no curtain as play begins, and returns the notes to add.
func (h *Host) openScreen(openHands bool) []game.Command {
	var last game.Note
	changedHands, begun := false, len(h.game.Turns()) > 0
	for _, n := range h.record.Notes {
		changedHands = changedHands || n.Reseats()
		begun = begun || n.Kind != RemoteSwitched
		if n.Kind == HandsOpened {
			last = n
		}
	}
	people, turns := h.people(), len(h.game.Turns())
	if len(people) == 1 && !changedHands && !h.screen.remote[people[0]] {
		h.screen.lifted = people[0]
	}
	h.screen.open = openHands
	var notes []game.Command
	if wasOpen := last.Now == On || last.Now == dealtOpen; wasOpen != openHands {
		last = game.Note{Kind: HandsOpened, After: turns, Now: onOff(openHands)}
		if openHands && !begun {
			last.Now = dealtOpen
		}
		notes = append(notes, game.Annotate{Note: last})
	}
	// After a whole round, everyone has had the chance to object.
	if last.Now == dealtOpen || last.Now == On && turns-last.After > len(h.record.Players) {
		for _, seat := range people {
			h.screen.agreed[seat] = true
		}
	}
	return notes
}

// shown is the seat whose hand the shared screen may show.
func (h *Host) shown() race.Seat {
	s, people, seat := &h.screen, h.people(), h.toPlay()
	holdsOut := func(p race.Seat) bool { return !s.agreed[p] }
	switch {
	case h.waiting == Dealing || h.waiting == Nothing:
		return Nobody
	case h.waiting == Person && s.lifted == seat:
		return seat
	case len(people) == 1 && s.lifted == people[0] && !s.remote[s.lifted] && h.waiting != Person:
		return s.lifted
	case !s.open || s.remote[seat]:
		return Nobody
	case h.person(seat) && !holdsOut(seat), !h.person(seat) && len(people) != 1 && !slices.ContainsFunc(people, holdsOut):
		return seat
	}
	return Nobody
}

// pass drops the curtain as the play moves on, unless there is nobody to hide from.
func (h *Host) pass() {
	if len(h.people()) > 1 || h.screen.lifted != Nobody && h.screen.remote[h.screen.lifted] {
		h.screen.lifted = Nobody
	}
}

// vacate forgets where a seat was played: at the screen, or on a device.
func (h *Host) vacate(seat race.Seat) {
	h.screen.agreed[seat], h.screen.remote[seat], h.away[seat] = false, false, false
	if h.screen.lifted == seat {
		h.screen.lifted = Nobody
	}
	if h.screen.peeker == seat {
		h.screen.peeker, h.unseen = Nobody, false // the new card goes wherever the hand does
	}
	if seat == h.toPlay() {
		h.substitute = NoSubstitute
	}
}

// Lift lifts the curtain for the person to play. A remote seat has none, unless its turn is played AtScreen.
func (h *Host) Lift() {
	if seat := h.toPlay(); h.waiting == Person && (!h.screen.remote[seat] || h.substitute == AtScreen) {
		h.screen.lifted, h.screen.agreed[seat] = seat, h.screen.open
		h.settle()
	}
}

// OpenHands does without the curtain, or brings it back. Each person still lifts it once more.
func (h *Host) OpenHands(on bool) {
	if on == h.screen.open {
		return
	}
	// A hand that is in its owner's view stays there.
	seat := h.toPlay()
	looking := h.waiting == Person && h.shown() == seat
	h.screen.open, h.screen.agreed = on, [race.MaxSeats]bool{}
	if looking {
		h.screen.lifted, h.screen.agreed[seat] = seat, on
	}
	h.Note(HandsOpened, onOff(on))
}

// drew follows a person's turn, which may have ended with a draw. A device has that card at once, and the shared screen on request.
func (h *Host) drew(seat race.Seat) {
	switch v := h.turnStart().View(seat); {
	case !v.Rules.DrawAfter || !v.Drew:
	case h.screen.remote[seat]:
		h.unseen = false
	default:
		h.screen.peeker = seat
	}
}

// Peek gives the Status's Peeker their new card, before they pass the machine on. Their turn is then no longer free to take back.
func (h *Host) Peek() race.Card {
	seat := h.screen.peeker
	if seat == Nobody {
		return race.NoCard
	}
	cards := h.turnStart().View(seat).Hand.Cards()
	h.unseen, h.screen.peeker = false, Nobody
	h.settle()
	return cards[len(cards)-1]
}
