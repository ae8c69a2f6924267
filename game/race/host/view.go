package host

import (
	"marbles/game/race"
	"marbles/game/race/bot"
)

// View is what one seat may know.
type View struct {
	Seat race.Seat
	// Moment is the one that the seat's next action must name.
	Moment Moment
	// Choices has only the Cards, unless the table waits for this person. With no play at all, the card
	// that would be missed least is marked for discarding until another is picked.
	race.Choices
	// These say which actions are of use just now.
	MayUndo, MayPlayOn, MaySuggest bool
	// Suggestion is what Suggest has staged, until the next step.
	Suggestion *bot.Suggestion
	Question   Question
}

// Look gives a seat its view, which has no cards before Deal. It changes nothing.
func (h *Host) Look(seat race.Seat) View {
	v := View{Seat: seat, Moment: Moment{Turn: h.moment.Turn}}
	if !h.seated(seat) || h.waiting == Dealing {
		return v
	}
	v.Question = h.question([]race.Seat{seat}, seat)
	start := h.turnStart().View(seat)
	// A device that is away may still be listening, and must not learn of a card that counts as unseen.
	hidden := h.unseen && h.away[seat] && seat == h.toPlay()
	if !h.waitsFor(seat) || hidden {
		if hidden {
			start, v.Question = h.game.After(len(h.game.Turns())-1).View(seat), Question{}
		}
		start.Turn = Nobody
		v.Choices = start.Choices(nil)
		return v
	}
	v.Moment, v.Suggestion, v.Choices = h.moment, h.suggestion.made, start.Choices(h.marked())
	v.MayUndo, v.MayPlayOn = len(h.game.Staged()) > 0, v.NoPlay && len(h.people()) == 1
	v.MaySuggest = !h.record.NoHints && !v.NoPlay && v.Suggestion == nil
	return v
}

// marked is the staged steps or, with none and no play, those of discarding the card that would be missed least.
func (h *Host) marked() []race.Step {
	steps := h.game.Staged()
	if v := h.turnStart().View(h.toPlay()); len(steps) == 0 && v.NoPlay() {
		steps, _ = bot.Discard(v) // with no play, a discard is allowed
	}
	return steps
}

// Log is the game's so far. It must not be kept past a Change.
func (h *Host) Log() race.Log { return race.NewLog(h.game, h.record) }

// Round is what has happened since a seat's player last made a turn, which for a person is one of their own
// choosing. The turn that ends a game is part of everyone's.
func (h *Host) Round(seat race.Seat) race.Round {
	turns := len(h.game.Turns())
	last := h.lastTurn(func(turn int) bool {
		own := h.seatAt(turn) == seat && race.UsesCard(h.game, turn) && (!h.person(seat) || h.chose(turn))
		return own && (h.waiting != Nothing || turn < turns-1)
	})
	return h.Log().Round(max(last+1, turns-lookBack), turns)
}
