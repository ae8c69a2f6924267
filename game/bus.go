package game

import "slices"

// Event is something that happened in a game. Events carry public facts only: a view asks the
// Controller for whatever its player may see.
type Event interface{ event() }

type (
	// Staged follows a step.
	Staged struct{ Motions []Motion }
	// Undone follows Undo and Cancel.
	Undone struct{ Motions []Motion }
	// Committed follows each turn's end. Turn counts from 0 in Controller.Turns.
	Committed struct{ Turn int }
	// TookBack follows a move of the cursor that undoes anything, other than Undo and Cancel.
	TookBack struct{ Motions []Motion }
	// Redone follows one that only goes on.
	Redone struct{ Motions []Motion }
	// Ended follows the turn that ends the game.
	Ended struct{}
	// Paused follows Pause.
	Paused struct{}
	// Resumed follows Resume and StartClock.
	Resumed struct{}
	// Amended follows a change to the record's mode, players, help, offers, notes, splits or side lines.
	Amended struct{}
	// Refused follows a command that changed nothing. Why is a Refusal or a game's own error.
	Refused struct{ Why error }
)

func (Staged) event()    {}
func (Undone) event()    {}
func (Committed) event() {}
func (TookBack) event()  {}
func (Redone) event()    {}
func (Ended) event()     {}
func (Paused) event()    {}
func (Resumed) event()   {}
func (Amended) event()   {}
func (Refused) event()   {}

// Bus hands events to its subscribers, synchronously and in the order they subscribed.
// It belongs to one goroutine.
type Bus struct {
	subscribers []*subscriber
}

type subscriber struct {
	handle func(Event)
	gone   bool
}

// Subscribe calls handle with every event until the returned function is called.
func (b *Bus) Subscribe(handle func(Event)) (unsubscribe func()) {
	s := &subscriber{handle: handle}
	b.subscribers = append(b.subscribers, s)
	return func() {
		s.gone = true
		// A copy, since publish may be walking the old list.
		b.subscribers = slices.DeleteFunc(slices.Clone(b.subscribers), func(o *subscriber) bool { return o == s })
	}
}

func (b *Bus) publish(e Event) {
	for _, s := range b.subscribers {
		if !s.gone {
			s.handle(e)
		}
	}
}

func (b *Bus) close() {
	for _, s := range b.subscribers {
		s.gone = true
	}
	b.subscribers = nil
}
