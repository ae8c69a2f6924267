package host

import (
	"fmt"

	"marbles/game"
	"marbles/game/race"
	"marbles/game/race/bot"
)

// The kinds of note that the host writes.
const (
	// These have On or Off as Now. For HandsOpened, anything but Off means on.
	DiscardsSwitched game.NoteKind = "auto-discard"
	HandsOpened      game.NoteKind = "open-hands"
	HintsSwitched    game.NoteKind = "suggest"
	RemoteSwitched   game.NoteKind = "phone"
	TookBack         game.NoteKind = "take-back"
	// DeviceChanged says that a remote seat went from one device to another.
	DeviceChanged game.NoteKind = "other-phone"
	// StoodIn and PlayedAtScreen say that a Substitute was called, and Dismissed that it did not play after all.
	StoodIn        game.NoteKind = "stand-in"
	PlayedAtScreen game.NoteKind = "at-computer"
	Dismissed      game.NoteKind = "back-on-phone"
	// Explained follows a turn in which a person's partner seemed to hold back. Entry.Why has the reason.
	Explained game.NoteKind = "reason"
)

// explanation is the Now of an Explained note: a bot.Suggestion's Forgoes, Reason and Victim.
const explanation = "%d %d %d"

// The Now of a note about a switch.
const (
	On  = "on"
	Off = "off"
)

func onOff(on bool) string {
	if on {
		return On
	}
	return Off
}

func note(kind game.NoteKind, seat race.Seat, now string) game.Command {
	return game.Annotate{Note: game.Note{Kind: kind, Seat: int(seat), Now: now}}
}

// Entry is something that everyone saw happen: a turn or, if Note has a Kind, that.
type Entry struct {
	race.Summary
	Note game.Note
	// Why goes with an Explained note, and has no Steps.
	Why bot.Suggestion
	// Names says who had each seat at the time.
	Names []string
}

// Entries counts the entries of the log.
func (h *Host) Entries() int { return len(h.game.Turns()) + len(h.record.Notes) }

// Entry is the i-th entry of the log, from 0. The Seat of one that is a note is the note's, if it has one.
func (h *Host) Entry(i int) Entry {
	e := Entry{Names: make([]string, len(h.record.Players))}
	for seat, p := range h.record.Players {
		e.Names[seat] = p.Name
	}
	// The notes are walked back to the entry. A file's may be out of order, so none is placed after a later one.
	notes, turns := h.record.Notes, len(h.game.Turns())
	for ; len(notes) > 0; notes = notes[:len(notes)-1] {
		n := notes[len(notes)-1]
		turns = max(0, min(turns, n.After))
		at, seat := turns+len(notes)-1, race.Seat(n.Seat)
		if at < i {
			break
		}
		if at == i {
			if n.Kind == Explained {
				_, _ = fmt.Sscanf(n.Now, explanation, &e.Why.Forgoes, &e.Why.Reason, &e.Why.Victim) // what is unreadable stays 0
			}
			if n.Kind == "" || !h.seated(seat) || !h.seated(e.Why.Victim) {
				n, seat = game.Note{Kind: "unreadable"}, 0
			}
			e.Note, e.Seat = n, seat
			return e
		}
		if n.Kind == game.HandedOver && h.seated(seat) {
			e.Names[seat] = n.Was
		}
	}
	e.Summary = race.Summarize(h.game, i-len(notes))
	return e
}

// First is the seat that played first.
func (h *Host) First() race.Seat { return h.game.After(0).Table().Turn }
