package race

import (
	"slices"

	"marbles/game"
)

// Log is what everyone saw happen in a game: its turns, with the record's notes between them.
type Log struct {
	history History
	players []game.Player
	notes   []game.Note
	// after holds the number of turns before each note, and never falls.
	after []int
}

// Entry is one thing in a Log: a turn or, if Note has a Kind, that. The Seat of a note is the note's.
type Entry struct {
	Summary
	Note game.Note
	// Turns counts those before it.
	Turns int
	// Names says who had each seat at the time.
	Names []string
}

// NewLog reads a record beside its replayed turns.
func NewLog(h History, r game.Record) Log {
	l, turns := Log{h, r.Players, r.Notes, make([]int, len(r.Notes))}, len(h.Turns())
	for i, n := range slices.Backward(r.Notes) {
		turns = max(0, min(turns, n.After)) // a file's may be out of order
		l.after[i] = turns
	}
	return l
}

// First is the seat that played first.
func (l Log) First() Seat { return l.history.After(0).table.Turn }

// Len counts the entries.
func (l Log) Len() int { return len(l.history.Turns()) + len(l.notes) }

// Notes counts those among the entries.
func (l Log) Notes() int { return len(l.notes) }

// NotesBefore counts the notes that were made before so many turns had been played.
func (l Log) NotesBefore(turns int) int {
	n, _ := slices.BinarySearch(l.after, turns)
	return n
}

// Entry is the i-th entry, from 0.
func (l Log) Entry(i int) Entry {
	notes := len(l.notes)
	for notes > 0 && l.after[notes-1]+notes-1 > i {
		notes--
	}
	if notes > 0 && l.after[notes-1]+notes-1 == i {
		return l.Note(notes - 1)
	}
	return l.Turn(i - notes)
}

// Turn is the entry of a turn, from 0.
func (l Log) Turn(n int) Entry {
	return Entry{Summary: Summarize(l.history, n), Turns: n, Names: l.namesAfter(l.NotesBefore(n + 1))}
}

// Note is the entry of a note, from 0.
func (l Log) Note(i int) Entry {
	n := l.notes[i]
	if n.Kind == "" || !l.seated(n.Seat) {
		n = game.Note{Kind: "unreadable"}
	}
	return Entry{Summary: Summary{Seat: Seat(n.Seat)}, Note: n, Turns: l.after[i], Names: l.namesAfter(i + 1)}
}

func (l Log) seated(seat int) bool { return seat >= 0 && seat < len(l.players) }

// namesAfter is who had each seat once so many notes had been made.
func (l Log) namesAfter(notes int) []string {
	names := make([]string, len(l.players))
	for seat, p := range l.players {
		names[seat] = p.Name
	}
	for _, n := range slices.Backward(l.notes[notes:]) {
		if n.Kind == game.HandedOver && l.seated(n.Seat) {
			names[n.Seat] = n.Was
		}
	}
	return names
}

// Round is the turns from one up to another in which a card was used.
func (l Log) Round(from, to int) (r Round) {
	for n := max(0, from); n < to; n++ {
		if e := l.Turn(n); e.Card != NoCard {
			r = append(r, e)
		}
	}
	return r
}

// LastCards is the card that each seat has used last.
func (l Log) LastCards() []Card { return l.LastCardsAfter(len(l.history.Turns())) }

// LastCardsAfter is LastCards as it was after some turns.
func (l Log) LastCardsAfter(turns int) []Card {
	cards := make([]Card, len(l.players))
	for n := turns - 1; n >= 0 && slices.Contains(cards, NoCard); n-- {
		if seat := l.history.After(n).table.Turn; cards[seat] == NoCard {
			cards[seat] = l.history.Turns()[n].Steps[0].card
		}
	}
	return cards
}
