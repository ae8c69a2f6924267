package game

import (
	"crypto/rand"
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"slices"
	"strings"
	"time"
)

// ID names a game, a person or anything else that is stored, on every computer.
type ID string

// NewID returns a fresh, random ID.
func NewID() ID {
	var b [8]byte
	_, _ = rand.Read(b[:]) // never fails, by its documentation
	return ID(hex.EncodeToString(b[:]))
}

// Digest is an ID that follows from some texts.
func Digest(parts ...string) ID {
	sum := sha256.Sum256([]byte(strings.Join(parts, "\n")))
	return ID(hex.EncodeToString(sum[:8]))
}

// Kind says which game a Record holds.
type Kind string

// Mode says how strictly a game is played. A game may add modes of its own.
type Mode string

const (
	// Classic games stand as played.
	Classic Mode = "classic"
	// Practice lets the cursor go anywhere in the history.
	Practice Mode = "practice"
)

// Player is who sits in a seat.
type Player struct {
	// Person is empty for a seat that nobody named. Name is what they were last seen to be called.
	Person ID     `json:"person,omitempty"`
	Name   string `json:"name"`
	// Colour is the name of the seat's marbles, such as "red".
	Colour string `json:"colour,omitempty"`
	// Computer is the level of the computer player in the seat, or empty for a person.
	Computer string `json:"computer,omitempty"`
	// AutoDiscard asks the table to discard for a person who has no play at all.
	AutoDiscard bool `json:"auto_discard,omitempty"`
	// AutoEnd asks it to end a person's turn as soon as their play is whole, unless that harms their side.
	AutoEnd bool `json:"auto_end,omitempty"`
}

// Record is a whole game: enough to save, continue, replay and score it.
type Record struct {
	ID   ID   `json:"id"`
	Kind Kind `json:"game"`
	// Setup is one line of NAME=VALUE fields, which the game defines.
	Setup string `json:"setup"`
	// Seed is a string in JSON, since many readers round numbers past 2^53.
	Seed    uint64    `json:"seed,string"`
	Mode    Mode      `json:"mode"`
	Players []Player  `json:"players,omitempty"`
	Started time.Time `json:"started"`
	// ElapsedMS is the time played, in milliseconds.
	ElapsedMS int64 `json:"elapsed_ms"`
	// SplitsMS is the time played at each Split.
	SplitsMS []int64 `json:"splits_ms,omitempty"`
	Helped   bool    `json:"helped,omitempty"`
	// Undos counts the times that play was taken back in a game that allows it outside Practice.
	Undos int `json:"undos,omitempty"`
	// Imported marks a game that came from a file or the clipboard, which sets no records.
	Imported bool `json:"imported,omitempty"`
	// Declined lists the offers that the players have turned down, so that each is made once.
	Declined []string `json:"declined,omitempty"`
	// Turns holds each committed turn as its steps, separated by spaces.
	Turns []string `json:"turns"`
	// NoHints says that the players have agreed to do without suggestions.
	NoHints bool `json:"no_hints,omitempty"`
	// Notes tells, in order, what happened between the turns.
	Notes []Note `json:"notes,omitempty"`
	// SideLines holds what was tried in the review. They are no part of the game.
	SideLines []SideLine `json:"side_lines,omitempty"`
	// Series is the one that the game is played for, if any.
	Series Series `json:"series,omitzero"`

	// TakeBacks counts the turns that were taken back, so that a shorter save is known to be the later one.
	TakeBacks int `json:"-"`
	// Revision is the store's mark of the save that this game goes on from.
	Revision string `json:"-"`
}

// Line is the set-up and then the turns, so that play only ever adds to its end.
func (r Record) Line() []string {
	return append([]string{fmt.Sprint(r.Kind, " ", r.Seed, " ", r.Setup)}, r.Turns...)
}

// Clone shares no list with r.
func (r Record) Clone() Record {
	r.Players, r.Declined, r.Turns = slices.Clone(r.Players), slices.Clone(r.Declined), append([]string{}, r.Turns...)
	r.Notes, r.SideLines, r.SplitsMS = slices.Clone(r.Notes), slices.Clone(r.SideLines), slices.Clone(r.SplitsMS)
	return r
}

// EachPlayer is a copy in which change has seen everyone who has had a seat, be it only in the notes.
func (r Record) EachPlayer(change func(seat int, person *ID, name *string)) Record {
	r = r.Clone()
	for seat := range r.Players {
		change(seat, &r.Players[seat].Person, &r.Players[seat].Name)
	}
	for i := range r.Notes {
		if n := &r.Notes[i]; n.Kind == HandedOver {
			change(n.Seat, &n.From, &n.Was)
			change(n.Seat, &n.To, &n.Now)
		}
	}
	return r
}

// Shared counts how far two lines of play agree.
func Shared[T comparable](a, b []T) int {
	n := 0
	for n < min(len(a), len(b)) && a[n] == b[n] {
		n++
	}
	return n
}

// Begins reports whether whole begins with all of start.
func Begins[T comparable](whole, start []T) bool { return Shared(whole, start) == len(start) }

// Series is a run of games at one table, until a side has won more than half of BestOf. Each of them carries it.
type Series struct {
	ID     ID  `json:"id"`
	BestOf int `json:"best_of"`
}

// Note is something that happened beside the turns, such as a change of seats.
type Note struct {
	// After counts the turns before it.
	After int      `json:"after"`
	Kind  NoteKind `json:"kind"`
	Seat  int      `json:"seat,omitempty"`
	Was   string   `json:"was,omitempty"`
	Now   string   `json:"now,omitempty"`
	// From and To are the people of a HandedOver note.
	From ID `json:"from,omitempty"`
	To   ID `json:"to,omitempty"`
}

// Reseats reports whether it tells of another player in its seat.
func (n Note) Reseats() bool { return n.Kind == HandedOver || n.Kind == LevelChanged }

// NoteKind says what a Note is about. A game may add its own.
type NoteKind string

// The notes about who has a seat. Renamed and HandedOver have names as Was and Now, and LevelChanged
// has levels, empty for a person.
const (
	Renamed      NoteKind = "renamed"
	HandedOver   NoteKind = "handed-over"
	LevelChanged NoteKind = "level"
)

// mostNotes keeps a game within the size of a file, however often an option is switched.
const mostNotes = 2000

// withNote is a copy of notes with one more. To make room the oldest of the commonest kind gives way, so that
// no flood of switchings pushes out a change of seats, by which hands are hidden and wins credited.
func withNote(notes []Note, n Note) []Note {
	notes = slices.Clone(notes[max(0, len(notes)-mostNotes):])
	if len(notes) == mostNotes {
		counts, commonest := map[NoteKind]int{}, notes[0].Kind
		for _, old := range notes {
			if counts[old.Kind]++; counts[old.Kind] > counts[commonest] {
				commonest = old.Kind
			}
		}
		oldest := slices.IndexFunc(notes, func(old Note) bool { return old.Kind == commonest })
		notes = slices.Delete(notes, oldest, oldest+1)
	}
	return append(notes, n)
}

// Elapsed is the time played.
func (r Record) Elapsed() time.Duration { return time.Duration(r.ElapsedMS) * time.Millisecond }

// TurnError names the turn of a Record that its rules refuse.
type TurnError struct {
	// Turn counts from 1.
	Turn int
	Text string
	Err  error
}

func (e *TurnError) Error() string { return fmt.Sprintf("turn %d (%.40q): %v", e.Turn, e.Text, e.Err) }

func (e *TurnError) Unwrap() error { return e.Err }

// Replay plays a Record's turns through the rules, from start. parse reads the text of one step.
func Replay[S State[S, P], P Step](start S, turns []string, parse func(string) (P, error)) (*Session[S, P], error) {
	s := NewSession(start)
	s.turns = make([]Turn[S, P], 0, len(turns))
	for i, text := range turns {
		if err := s.replayTurn(text, parse, true); err != nil {
			return nil, &TurnError{Turn: i + 1, Text: text, Err: err}
		}
	}
	return s, nil
}

// String is the turn as a Record stores it.
func (t Turn[S, P]) String() string {
	words := make([]string, len(t.Steps))
	for i, step := range t.Steps {
		words[i] = step.String()
	}
	return strings.Join(words, " ")
}
