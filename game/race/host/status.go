package host

import (
	"fmt"
	"slices"

	"marbles/game"
	"marbles/game/race"
	"marbles/game/race/bot"
)

// Nobody is the lack of a seat.
const Nobody race.Seat = -1

// Waiting is what the table is waiting for.
type Waiting uint8

// What a table can wait for.
const (
	// Dealing lasts until Deal.
	Dealing Waiting = iota
	// Mercy is anyone's answer to the offer of the mercy rule.
	Mercy
	// Person is the turn of the person in the seat to play.
	Person
	// Computer is a turn that the host makes: a computer's, or a discard for a person.
	Computer
	// Nothing is awaited once the game is over, or the Host closed.
	Nothing
)

// Moment names a state of the table, so that an action that comes late or twice changes nothing.
// It counts afresh for each Host.
type Moment struct {
	Turn int
	// Step counts what the seat to play has tried this turn, and is 0 for anyone else.
	Step int
}

// Status is what everyone may know.
type Status struct {
	// Table has the marbles where the staged steps have put them, and Staged says how.
	race.Table
	Staged  []game.Motion
	Moment  Moment
	Waiting Waiting
	Players []game.Player
	// Shown is the seat whose hand the shared screen may show, or Nobody.
	Shown race.Seat
	// Remote marks the seats whose cards are held on devices of their own, and Away those that are out of touch.
	Remote, Away [race.MaxSeats]bool
	Substitute   Substitute
	OpenHands    bool
	// Hints says that Suggest is allowed.
	Hints bool
	// Retractor is the seat that may take back the last turn, or Nobody.
	Retractor race.Seat
}

// Status is what everyone may know.
func (h *Host) Status() Status {
	s := Status{
		Table: h.game.State().Table(), Staged: h.game.StagedMotions(), Moment: Moment{Turn: h.moment.Turn}, Waiting: h.waiting,
		Players: slices.Clone(h.record.Players), Shown: h.shown(), Remote: h.screen.remote, OpenHands: h.screen.open,
		Away: h.away, Substitute: h.substitute, Hints: !h.record.NoHints, Retractor: Nobody,
	}
	if seat, err := h.retractor(); err == nil {
		s.Retractor = seat
	}
	return s
}

// Absent reports whether the turn is that of a person whose device is away.
func (s Status) Absent() bool {
	return s.Substitute != NoSubstitute || s.Waiting == Person && s.Away[s.Turn]
}

func (h *Host) needs() Waiting {
	state := h.turnStart()
	seat := state.Table().Turn
	_, stuck := state.Table().OfferMercy()
	switch {
	case state.Over():
		return Nothing
	case !h.dealt:
		return Dealing
	case stuck && len(h.people()) > 0 && !h.declined(race.MercyOffer):
		return Mercy
	case !h.person(seat) || h.substitute == ByComputer || h.record.Players[seat].AutoDiscard && state.View(seat).NoPlay():
		return Computer
	}
	return Person
}

// View is what one seat may know.
type View struct {
	// View includes the seat's staged steps, and TurnStart is the same before them.
	race.View
	TurnStart race.View
	// Moment is the one that the seat's next action must name.
	Moment Moment

	// The rest is set only while the table waits for this person.

	// Moved is the parts that have been staged.
	Moved []race.Part
	// Spare is the steps of discarding the card that would be missed least, if there is no play at all.
	Spare []race.Step
	// OfferDiscards asks whether turns with no play should be made for this person. Play goes on meanwhile.
	OfferDiscards bool
	// Suggestion is what Suggest has staged, until the next step.
	Suggestion *bot.Suggestion
}

// Look gives a seat its view, which has no cards before Deal. Looking at the hand of the seat to play
// shows the card just drawn, so the last turn can no longer be taken back, which is a Change.
func (h *Host) Look(seat race.Seat) View {
	v := View{Moment: Moment{Turn: h.moment.Turn}}
	if !h.seated(seat) || h.waiting == Dealing {
		v.Table, v.Seat = h.game.State().Table(), seat
		v.TurnStart = v.View
		return v
	}
	v.View, v.TurnStart = h.game.State().View(seat), h.turnStart().View(seat)
	if seat != h.toPlay() {
		return v
	}
	if h.retractable {
		h.retractable = false
		h.publish()
	}
	if h.waiting != Person {
		return v
	}
	v.Moment, v.Moved, v.Suggestion = h.moment, h.turnStart().Summarize(h.game.Staged()).Parts, h.suggestion.made
	if v.TurnStart.NoPlay() {
		v.Spare, _ = bot.Discard(v.TurnStart) // with no play, a discard is allowed
		v.OfferDiscards = !h.declined(discardOffer(seat))
	}
	return v
}

func discardOffer(seat race.Seat) string { return fmt.Sprint("auto-discard-", seat+1) }
