package host

import (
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
	AnswerFirst
	NoQuestion
	NoHints
	// CardSeen and NotYourLastTurn are why a turn cannot be taken back.
	CardSeen
	NotYourLastTurn
)

func (r Refusal) Error() string {
	return [...]string{
		0:               "refused",
		Stale:           "the game has moved on",
		NoSuchPerson:    "no person plays that seat",
		AnswerFirst:     "the table has a question to answer first",
		NoQuestion:      "there is no question to answer",
		NoHints:         "suggestions are switched off",
		CardSeen:        "a new card has been seen since that turn",
		NotYourLastTurn: "the last turn was another seat's",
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
	// Undo drops the last step.
	Undo struct{}
	// Suggest has the expert's play staged, a little later.
	Suggest struct{}
	// Answer answers the offer of mercy, or else the View's offer of discards.
	Answer struct{ Yes bool }
	// TakeBack takes back the seat's ended turn, as long as nobody has seen a new card.
	TakeBack struct{}
	// SetDiscards has the seat's turns with no play made for it, or no longer. It may come out of turn.
	SetDiscards struct{ On bool }
)

func (Stage) action()       {}
func (Undo) action()        {}
func (Suggest) action()     {}
func (Answer) action()      {}
func (TakeBack) action()    {}
func (SetDiscards) action() {}

// Act takes an action from a seat, meant for the Moment of that seat's View. Answering about mercy,
// taking back and SetDiscards need only the Status's. A refused action changes nothing.
func (h *Host) Act(seat race.Seat, at Moment, action Action) error {
	answer, answers := action.(Answer)
	_, takesBack := action.(TakeBack)
	wish, wishes := action.(SetDiscards)
	switch {
	case h.waiting == Nothing:
		return game.GameOver
	case !h.person(seat):
		return NoSuchPerson
	case at.Turn != h.moment.Turn:
		return Stale
	case takesBack:
		return h.takeBack(seat)
	case wishes:
		return h.send(h.wishDiscards(seat, wish.On)...)
	case h.waiting == Mercy && answers:
		return h.answerMercy(answer.Yes)
	case h.waiting == Mercy:
		return AnswerFirst
	case h.waiting != Person || seat != h.toPlay():
		return race.NotYourTurn
	case at != h.moment:
		return Stale
	}
	switch action := action.(type) {
	case Stage:
		return h.stage(action)
	case Undo:
		if len(h.game.Staged()) == 0 {
			return game.NothingStaged
		}
		return h.send(game.Undo{})
	case Suggest:
		return h.suggest()
	}
	return h.answerDiscards(answer.Yes)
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
	if a.Afresh {
		commands = append(commands, game.Cancel{})
	}
	for _, step := range a.Steps {
		commands = append(commands, game.Stage[race.Step]{Step: step})
	}
	if a.End {
		commands = append(commands, game.Commit{})
	}
	return h.send(append(commands, after...)...)
}

func (h *Host) answerMercy(yes bool) error {
	if yes {
		return h.SetMercy(true)
	}
	h.moment.Turn++
	return h.send(game.Decline{Offer: race.MercyOffer})
}

func (h *Host) answerDiscards(yes bool) error {
	seat := h.toPlay()
	v := h.Look(seat)
	if !v.OfferDiscards {
		return NoQuestion
	}
	h.moment.Step++
	commands := h.wishDiscards(seat, yes)
	if yes && v.Discarded() {
		commands = append(commands, game.Commit{}) // they have chosen this card themselves
	}
	return h.send(commands...)
}

// wishDiscards settles whether the table discards for a seat, which is then not asked again.
func (h *Host) wishDiscards(seat race.Seat, on bool) []game.Command {
	player := h.record.Players[seat]
	player.AutoDiscard = on
	return []game.Command{game.Decline{Offer: discardOffer(seat)}, game.Reseat{Seat: int(seat), Player: player}}
}

// retractor is the seat that may take back the last turn.
func (h *Host) retractor() (race.Seat, error) {
	turns := len(h.game.Turns())
	switch {
	case h.waiting == Nothing:
		return Nobody, game.GameOver
	case h.turnStart().Table().Played == 0:
		return Nobody, game.NothingToTakeBack
	case !h.retractable:
		return Nobody, CardSeen
	}
	return h.game.After(turns - 1).Table().Turn, nil
}

func (h *Host) takeBack(seat race.Seat) error {
	last, err := h.retractor()
	if err != nil {
		return err
	}
	if last != seat {
		return NotYourLastTurn
	}
	return h.send(game.Retract{}, note(TookBack, seat, ""))
}
