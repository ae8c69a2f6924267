package host

import (
	"slices"

	"marbles/game"
	"marbles/game/race"
)

// Refusal is why the host turned an action down. The rules' own refusals are passed on as they are.
type Refusal uint8

// The refusals.
const (
	// Stale actions were meant for an earlier Moment.
	Stale Refusal = iota + 1
	NoSuchPerson
	NoQuestion
	NoHints
	NoRun
	NotYourLastTurn
	Unanswered
)

func (r Refusal) Error() string {
	return [...]string{
		0:               "refused",
		Stale:           "the game has moved on",
		NoSuchPerson:    "no person plays that seat",
		NoQuestion:      "there is no question to answer",
		NoHints:         "suggestions are switched off",
		NoRun:           "only someone who plays alone and has no play can play on",
		NotYourLastTurn: "the last turn was another seat's",
		Unanswered:      "the warning must be answered first",
	}[r]
}

// Action is something that a person does.
type Action interface{ action() }

type (
	// Stage takes steps of the turn: all of them, or none. Afresh first drops those taken so far, and End then ends the turn.
	Stage struct {
		Steps       []race.Step
		Afresh, End bool
	}
	// Undo drops the steps of the last Stage.
	Undo struct{}
	// End ends the turn as the View has it.
	End struct{}
	// PlayOn is End for a forced discard, and has any more that follow made for the seat, up to its next choice.
	PlayOn struct{}
	// Suggest has the expert's play staged, a little later.
	Suggest struct{}
	// TakeBack goes back to the seat's last turn. That is free until a new card is seen. After that it is a
	// Question: for the others or, as it then counts as help, for someone who plays alone.
	TakeBack struct{}
	// Answer answers the View's Question.
	Answer struct {
		To  Topic
		Yes bool
	}
	// Wish sets the seat's game.Player fields of those names.
	Wish struct{ AutoDiscard, AutoEnd bool }
)

func (Stage) action()    {}
func (Undo) action()     {}
func (End) action()      {}
func (PlayOn) action()   {}
func (Suggest) action()  {}
func (TakeBack) action() {}
func (Answer) action()   {}
func (Wish) action()     {}

// Act takes an action from a seat, meant for the Moment of that seat's View. TakeBack needs only the Status's,
// and an Answer or a Wish none. A refused action changes nothing.
func (h *Host) Act(seat race.Seat, at Moment, action Action) error {
	switch {
	case h.waiting == Nothing:
		return game.GameOver
	case !h.person(seat):
		return NoSuchPerson
	}
	switch action := action.(type) {
	case Answer:
		return h.answer([]race.Seat{seat}, seat, action)
	case Wish:
		player := h.record.Players[seat]
		player.AutoDiscard, player.AutoEnd = action.AutoDiscard, action.AutoEnd
		return h.send(h.wish(seat, player)...)
	}
	switch _, takesBack := action.(TakeBack); {
	case at.Turn != h.moment.Turn:
		return Stale
	case takesBack:
		return h.takeBack(seat)
	case !h.waitsFor(seat):
		return race.NotYourTurn
	case at != h.moment:
		return Stale
	}
	return h.play(seat, action)
}

// play takes an action of the turn.
func (h *Host) play(seat race.Seat, action Action) error {
	switch action := action.(type) {
	case Stage:
		action.End = action.End || h.record.Players[seat].AutoEnd && h.endsItself(action)
		return h.stageWarily(action)
	case Undo:
		return h.undo()
	case Suggest:
		return h.suggest()
	case PlayOn:
		if !h.Look(seat).MayPlayOn {
			return NoRun
		}
		_ = h.send(note(PlayedOn, seat, "")) // a note is never refused
		return h.end()
	}
	return h.stageWarily(h.ending())
}

// ending ends the turn as the View has it.
func (h *Host) ending() Stage { return Stage{Steps: h.marked()[len(h.game.Staged()):], End: true} }

func (h *Host) end(after ...game.Command) error { return h.stage(h.ending(), after...) }

// endsItself reports whether a Stage leaves a whole play that does its side no harm. Harm needs a second look,
// and so does a discard, which a click on a dimmed card marks.
func (h *Host) endsItself(a Stage) bool {
	if h.check(a) != nil {
		return false
	}
	if !a.Afresh {
		a.Steps = append(h.game.Staged(), a.Steps...)
	}
	then := h.turnStart().View(h.toPlay()).Choices(a.Steps)
	return then.Next == race.EndPlay && !then.Made.Harms()
}

func (h *Host) undo() error {
	staged := len(h.game.Staged())
	if staged == 0 {
		return game.NothingStaged
	}
	keep := staged - 1 // if the steps came some other way
	if h.actions = slices.DeleteFunc(h.actions, func(before int) bool { return before >= staged }); len(h.actions) > 0 {
		keep = h.actions[len(h.actions)-1]
	}
	return h.send(slices.Repeat([]game.Command{game.Undo{}}, staged-keep)...)
}

// check tries a Stage on a copy of the game.
func (h *Host) check(a Stage) error {
	state := h.game.State()
	if a.Afresh {
		state = h.turnStart()
	}
	for _, step := range a.Steps {
		out, err := state.Apply(step)
		if err != nil {
			return err
		}
		if out.Effect == game.Final {
			return race.PickACard // the whole table's steps are not one seat's to take
		}
		state = out.State
	}
	if a.End {
		_, err := state.EndTurn()
		return err
	}
	return nil
}

func (h *Host) stage(a Stage, after ...game.Command) error {
	if err := h.check(a); err != nil {
		return err
	}
	var commands []game.Command
	if h.actions = append(h.actions, len(h.game.Staged())); a.Afresh {
		commands, h.actions = append(commands, game.Cancel{}), []int{0}
	}
	for _, step := range a.Steps {
		commands = append(commands, game.Stage[race.Step]{Step: step})
	}
	if a.End {
		commands = append(commands, game.Commit{})
	}
	return h.send(append(commands, after...)...)
}
