package game

import (
	"slices"
	"time"
)

// Controller is a game's only writer: it takes commands and publishes what came of them.
// It belongs to one goroutine.
type Controller[S State[S, P], P Step] struct {
	session *Session[S, P]
	record  Record
	clock   stopwatch
	paused  bool
	// forgiving lets a game that is not Practice be taken back, at the price of counting it.
	forgiving bool
	bus       Bus

	queue   []Command
	sending bool
	closed  bool
}

// NewController takes charge of a session that was replayed from record. The clock runs from the
// next step.
func NewController[S State[S, P], P Step](session *Session[S, P], record Record, now func() time.Time) *Controller[S, P] {
	c := &Controller[S, P]{session: session, record: record}
	c.clock = stopwatch{now: now, banked: record.Elapsed()}
	c.record.Turns, session.kept = nil, 0
	c.writeTurns()
	return c
}

// Bus is where the game's events are published.
func (c *Controller[S, P]) Bus() *Bus { return &c.bus }

// State is the game with its staged steps.
func (c *Controller[S, P]) State() S { return c.session.State() }

// After is the game after its first n turns.
func (c *Controller[S, P]) After(n int) S { return c.session.After(n) }

// Turns lists the committed turns; see Session.Turns.
func (c *Controller[S, P]) Turns() []Turn[S, P] { return c.session.Turns() }

// Staged lists the steps of the open turn.
func (c *Controller[S, P]) Staged() []P { return c.session.Staged() }

// CanRedo reports whether the line goes on beyond the cursor.
func (c *Controller[S, P]) CanRedo() bool { return c.session.CanRedo() }

// Place is the cursor's.
func (c *Controller[S, P]) Place() Place { return c.session.Place() }

// Lines gives the game at the end of each line of the history.
func (c *Controller[S, P]) Lines() []S { return c.session.Lines() }

// Fork counts the steps that a line shares with the first.
func (c *Controller[S, P]) Fork(line int) int { return c.session.Fork(line) }

// Sides is every line but the first, as a Record keeps them.
func (c *Controller[S, P]) Sides() []SideLine { return c.session.Sides() }

// Forgive lets the game be taken back without its becoming Practice. The record counts each time.
func (c *Controller[S, P]) Forgive() { c.forgiving = true }

// Roams reports whether the cursor may pass committed turns.
func (c *Controller[S, P]) Roams() bool { return c.forgiving || c.record.Mode == Practice }

// Mode is the mode in force.
func (c *Controller[S, P]) Mode() Mode { return c.record.Mode }

// Players lists who plays each seat.
func (c *Controller[S, P]) Players() []Player { return slices.Clone(c.record.Players) }

// Paused reports whether play is paused.
func (c *Controller[S, P]) Paused() bool { return c.paused }

// Running reports whether the clock is running.
func (c *Controller[S, P]) Running() bool { return c.clock.running }

// Elapsed is the time played so far.
func (c *Controller[S, P]) Elapsed() time.Duration { return c.clock.elapsed() }

// Record is a copy of the committed game, safe to hand to another goroutine.
func (c *Controller[S, P]) Record() Record {
	r := c.record.Clone()
	r.ElapsedMS = c.Elapsed().Milliseconds()
	return r
}

// Close stops the clock, drops every subscriber and ignores later commands.
func (c *Controller[S, P]) Close() {
	c.closed = true
	c.clock.stop()
	c.bus.close()
}

// Send carries out commands in order. Sent from an event handler, they wait until every
// subscriber has seen the events before them.
func (c *Controller[S, P]) Send(commands ...Command) {
	c.queue = append(c.queue, commands...)
	if c.sending {
		return
	}
	c.sending = true
	defer func() { c.sending, c.queue = false, nil }()
	for len(c.queue) > 0 && !c.closed {
		next := c.queue[0]
		c.queue = c.queue[1:]
		for _, e := range c.run(next) {
			c.bus.publish(e)
		}
	}
}

func (c *Controller[S, P]) run(command Command) []Event {
	before, turns := c.session.path(), len(c.session.turns)
	event, err := c.carryOut(command)
	if err != nil {
		return []Event{Refused{err}}
	}
	var events []Event
	if event != nil {
		events = append(events, event)
	}
	shared := Shared(before, c.session.path())
	if shared == len(before) && shared == c.session.at {
		return events
	}
	if shared < len(before) && c.forgiving && c.record.Mode != Practice {
		c.record.Undos++
	}
	c.writeTurns()
	switch event.(type) {
	case Staged, nil:
		for turn := turns; turn < len(c.session.turns); turn++ {
			events = append(events, Committed{turn})
		}
	}
	if c.session.Committed().Over() {
		c.clock.stop()
		events = append(events, Ended{})
	}
	return events
}

func (c *Controller[S, P]) carryOut(command Command) (Event, error) {
	switch command := command.(type) {
	case Pause:
		c.clock.stop()
		c.paused = true
		return Paused{}, nil
	case Resume:
		if c.paused && c.Elapsed() > 0 && !c.State().Over() {
			c.clock.start()
		}
		c.paused = false
		return Resumed{}, nil
	case StartClock:
		if c.paused = false; !c.State().Over() {
			c.clock.start()
		}
		return Resumed{}, nil
	case Graft[P]:
		if _, err := c.session.Graft(command.Side, command.Parse); err != nil {
			return nil, err
		}
	case Practise:
		c.record.Mode = Practice
	case UseHelp:
		c.record.Helped = true
	case Decline:
		if !slices.Contains(c.record.Declined, command.Offer) {
			c.record.Declined = append(slices.Clip(c.record.Declined), command.Offer)
		}
	case Split:
		c.record.SplitsMS = append(slices.Clip(c.record.SplitsMS), c.Elapsed().Milliseconds())
	case AllowHints:
		c.record.NoHints = !command.Allowed
	case Annotate:
		command.Note.After = len(c.session.turns)
		c.record.Notes = withNote(c.record.Notes, command.Note)
	case Reseat:
		if command.Seat < 0 || command.Seat >= len(c.record.Players) {
			return nil, WrongGame
		}
		c.record.Players = slices.Clone(c.record.Players)
		c.record.Players[command.Seat] = command.Player
	default:
		return c.play(command)
	}
	return Amended{}, nil
}

// play carries out the commands that move marbles.
func (c *Controller[S, P]) play(command Command) (Event, error) {
	if c.paused {
		return nil, GamePaused
	}
	switch command := command.(type) {
	case Stage[P]:
		out, err := c.session.Stage(command.Step)
		if err == nil {
			c.clock.start()
		}
		return Staged{out.Motions}, err
	case Undo:
		back, err := c.session.Undo()
		return Undone{back}, err
	case Cancel:
		return Undone{c.session.Cancel()}, nil
	case Commit:
		return nil, c.session.Commit()
	case Retract:
		back, err := c.session.TakeBack()
		if err == nil {
			c.session.cut()
		}
		return TookBack{back}, err
	case TakeBack, Redo, Seek, Prune:
		return c.roam(command)
	}
	return nil, WrongGame
}

// roam carries out the commands that take the cursor past committed turns.
func (c *Controller[S, P]) roam(command Command) (Event, error) {
	if !c.Roams() {
		return nil, NoTakeBacks
	}
	var (
		motions []Motion
		err     error
		before  = c.session.path()
	)
	switch command := command.(type) {
	case TakeBack:
		motions, err = c.session.TakeBack()
	case Redo:
		motions, err = c.session.Redo()
	case Seek:
		motions, err = c.session.Seek(command.To)
	case Prune:
		motions, err = c.session.Prune(command.Line)
	}
	if Begins(c.session.path(), before) {
		return Redone{motions}, err
	}
	return TookBack{motions}, err
}

// writeTurns brings the record's text up to date with the session's turns.
func (c *Controller[S, P]) writeTurns() {
	turns, kept := c.session.turns, c.session.kept
	c.record.TakeBacks += len(c.record.Turns) - kept
	c.record.Turns, c.session.kept = c.record.Turns[:kept], len(turns)
	for _, turn := range turns[kept:] {
		c.record.Turns = append(c.record.Turns, turn.String())
	}
	// What was noted after a turn that has been taken back happened all the same.
	if n := len(c.record.Notes); n > 0 && c.record.Notes[n-1].After > len(turns) {
		c.record.Notes = slices.Clone(c.record.Notes)
		for i, note := range c.record.Notes {
			c.record.Notes[i].After = min(note.After, len(turns))
		}
	}
}
