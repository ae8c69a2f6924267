package host

import (
	"slices"

	"marbles/game"
	"marbles/game/race"
	"marbles/game/score"
)

// Nobody is the lack of a seat.
const Nobody race.Seat = -1

// Waiting is what the table is waiting for.
type Waiting uint8

// What a table can wait for.
const (
	// Dealing lasts until Deal.
	Dealing Waiting = iota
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
	Staged  []race.Trail
	Moment  Moment
	Waiting Waiting
	Players []game.Player
	// Shown is the seat whose hand the shared screen may show, or Nobody.
	Shown race.Seat
	// Remote marks the seats whose cards are held on devices of their own, and Away those that are out of touch.
	Remote, Away [race.MaxSeats]bool
	Substitute   Substitute
	OpenHands    bool
	// Hints says that Suggest is allowed, and Warns that warnings are on.
	Hints, Warns bool
	// Retractor is the seat that TakeBack is for, or Nobody.
	Retractor race.Seat
	// Peeker is the seat that Peek is for, or Nobody.
	Peeker race.Seat
	// PlayingOn lasts from PlayOn until the person has a choice.
	PlayingOn bool
	// Helped and Practice are the record's.
	Helped, Practice bool
	// OfDay says that the game is a deal of the day.
	OfDay bool
	// Question is the shared screen's.
	Question Question
	Series   score.SeriesScore
}

// Status is what everyone may know.
func (h *Host) Status() Status {
	return Status{
		Table: h.game.State().Table(), Staged: h.turnStart().Summarize(h.game.Staged()).Trails(),
		Moment: Moment{Turn: h.moment.Turn}, Waiting: h.waiting,
		Players: slices.Clone(h.record.Players), Shown: h.shown(), Remote: h.screen.remote, OpenHands: h.screen.open,
		Away: h.away, Substitute: h.substitute, Hints: !h.record.NoHints, Retractor: h.retractor(), Helped: h.record.Helped,
		PlayingOn: h.playingOn(), Peeker: h.screen.peeker, Practice: h.record.Mode == game.Practice, OfDay: h.ofDay, Warns: h.warns(),
		Question: h.question(h.atScreen(), h.shown()), Series: h.series,
	}
}

// Names lists each seat's.
func (s Status) Names() []string {
	names := make([]string, len(s.Players))
	for seat, p := range s.Players {
		names[seat] = p.Name
	}
	return names
}

// Absent reports whether the turn is that of a person whose device is away.
func (s Status) Absent() bool {
	return s.Substitute != NoSubstitute || s.Waiting == Person && s.Away[s.Turn]
}

func (h *Host) needs() Waiting {
	state := h.turnStart()
	seat := state.Table().Turn
	switch {
	case state.Over():
		return Nothing
	case !h.dealt:
		return Dealing
	case !h.person(seat) || h.substitute == ByComputer:
		return Computer
	case h.discardsFor(len(h.game.Turns())):
		return Computer
	}
	return Person
}
