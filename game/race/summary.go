package race

import (
	"slices"

	"marbles/game"
)

// History is a game's committed turns. A Session is one, and so is a Controller.
type History interface {
	After(n int) State
	Turns() []game.Turn[State, Step]
}

// UsesCard reports whether a turn, from 0, used a card, unlike those of the whole table.
func UsesCard(h History, turn int) bool {
	return h.After(turn+1).table.Played > h.After(turn).table.Played
}

// Action is what a committed turn was.
type Action uint8

// The actions. The last three are the whole table's, and use no card.
const (
	PlayedCard Action = iota
	DiscardedCard
	SwitchedOnMercy
	FinishedNow
	SwitchedOffMercy
)

// Summary is what everyone saw of a committed turn.
type Summary struct {
	Action Action
	// Seat is the one whose turn it was.
	Seat  Seat
	Card  Card
	Parts []Part
	// Reshuffled says that the discards became a new pile for the next draw.
	Reshuffled bool
}

// Summarize describes turn n of a game, counted from 0 as in game.Committed.
func Summarize(h History, n int) Summary {
	s, turn := h.After(n), h.Turns()[n]
	sum := s.Summarize(turn.Steps)
	sum.Reshuffled = turn.After.shuffles > s.shuffles
	return sum
}

// Summarize describes legal steps from the start of a turn. They need not be the whole of it.
func (s State) Summarize(steps []Step) Summary { return s.summarize(steps) }

// summarize also makes their moves.
func (s *State) summarize(steps []Step) Summary {
	sum := Summary{Seat: s.table.Turn}
	for _, step := range steps {
		switch step.kind {
		case pickStep:
			slot, _ := s.hands[sum.Seat].slotOf(step)
			sum.Card, s.progress = step.card, progress{stage: picked, slot: int8(slot)}
		case moveStep, swapStep:
			part, _ := s.move(step) // the steps are legal
			sum.Parts = append(sum.Parts, part)
		case discardStep:
			sum.Action = DiscardedCard
		case mercyStep:
			sum.Action = SwitchedOnMercy
		case mercyOffStep:
			sum.Action = SwitchedOffMercy
		case finishStep:
			sum.Action = FinishedNow
		}
	}
	return sum
}

// Tally is what one seat did in a game.
type Tally struct {
	// Turns counts the cards it played or discarded.
	Turns int
	// Captures counts the opponents' marbles that it sent to start.
	Captures int
	// Captured counts its own marbles that were sent to start, by anyone.
	Captured int
}

// Tallies counts up a game for each seat.
func Tallies(h History) []Tally {
	tallies := make([]Tally, h.After(0).table.Board.Seats())
	for n := range h.Turns() {
		sum := Summarize(h, n)
		tally := &tallies[sum.Seat]
		if sum.Card != NoCard {
			tally.Turns++
		}
		for _, part := range sum.Parts {
			for _, b := range part.Bumps {
				if !b.ToGate {
					tallies[Owner(b.Marble)].Captured++
				}
				if !b.Partner {
					tally.Captures++
				}
			}
		}
	}
	return tallies
}

// Discarded counts the turns in which each seat discarded.
func Discarded(h History) []int {
	counts := make([]int, h.After(0).table.Board.Seats())
	for n, turn := range h.Turns() {
		if slices.ContainsFunc(turn.Steps, func(s Step) bool { return s.kind == discardStep }) {
			counts[h.After(n).table.Turn]++
		}
	}
	return counts
}
