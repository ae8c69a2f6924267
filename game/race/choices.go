package race

import (
	"cmp"
	"slices"

	"marbles/game"
)

// Next is what a turn needs next.
type Next uint8

// The stages of a turn.
const (
	// Wait is for a seat whose turn it is not.
	Wait Next = iota
	// Begin takes a card, or a move that picks its card.
	Begin
	MoveMarble
	// MoveRest takes the second part of a split, and MoveRestOrEnd may.
	MoveRest
	MoveRestOrEnd
	EndPlay
	EndDiscard
)

// Choices is all that a seat may do next, and what would come of it. A screen only lays it out.
type Choices struct {
	Next Next
	// Cards is the hand, from the ace to the joker.
	Cards []CardChoice
	// Made is the moves that have been staged.
	Made Ways
	// Ways is the picked card's next moves or, while none is picked, the first moves of all the cards.
	// Of cards that do the same, such as a 10 and a king, the first stands for the others.
	Ways Ways
	// MayDiscard says that any card may be discarded this turn, and NoPlay that one must be.
	MayDiscard, NoPlay bool

	now State
}

// CardChoice is a card of the hand, as it was when the turn began.
type CardChoice struct {
	Slot int
	Card Card
	// Drawn marks the card that has come since the seat last played.
	Drawn, Picked bool
	// Why is the Refusal of a card that cannot be played on its seat's turn.
	Why error
	// Ways is its first moves.
	Ways Ways
	// Pick is the steps, from the start of the turn, that pick it or, if it has no play, mark it for
	// discarding. It is nil if neither is allowed.
	Pick []Step
	// Only is the steps of its play, if it has just one.
	Only []Step
}

// Choices follows from a seat's view as its turn began, and the legal steps that it has taken since.
func (v View) Choices(staged []Step) Choices {
	c := Choices{now: v.state(), MayDiscard: v.MayDiscard(), NoPlay: v.NoPlay()}
	for _, step := range staged {
		before := c.now.View(v.Seat)
		out, _ := c.now.Apply(step) // the steps are legal
		if c.now = out.State; step.kind == moveStep || step.kind == swapStep {
			part, _, _ := before.find(step.marble, v.Board.spot(step.marble, step.to), step.kind)
			c.Made = append(c.Made, before.choice(part))
		}
	}
	now := c.now.View(v.Seat)
	for slot := range v.Hand.Len() {
		card := v.cardChoice(slot, c.MayDiscard)
		card.Picked = now.stage != choosing && int(now.slot) == slot
		c.Cards = append(c.Cards, card)
	}
	slices.SortStableFunc(c.Cards, func(a, b CardChoice) int { return cmp.Compare(a.Card.Rank(), b.Card.Rank()) })
	if !v.ToPlay() {
		return c
	}
	c.Next = [...]Next{choosing: Begin, picked: MoveMarble, halfPlayed: MoveRest, mayGoOn: MoveRestOrEnd, played: EndPlay, discarded: EndDiscard}[now.stage]
	if c.Next == Begin {
		c.Ways = v.firstWays(c.Cards)
	} else {
		c.Ways = now.ways()
	}
	return c
}

// state is the game as far as a seat knows it, which is enough to take the steps of its turn.
func (v View) state() State {
	s := State{table: v.Table, progress: v.progress}
	s.hands[v.Seat] = v.Hand
	return s
}

func (v View) cardChoice(slot int, mayDiscard bool) CardChoice {
	c := CardChoice{Slot: slot, Card: v.Hand[slot], Drawn: v.Drew && slot == v.Hand.Len()-1}
	if !v.ToPlay() {
		return c
	}
	if c.Why = v.Playable(slot); c.Why != nil {
		if mayDiscard {
			c.Pick = []Step{v.Pick(slot), Discard()}
		}
		return c
	}
	c.Pick = []Step{v.Pick(slot)}
	c.Only, _ = v.OnlyPlay(slot)
	v.progress = progress{stage: picked, slot: int8(slot)}
	c.Ways = v.ways()
	for i := range c.Ways {
		c.Ways[i].Steps = []Step{v.Pick(slot), c.Ways[i].Step}
	}
	return c
}

func (v View) ways() (ways Ways) {
	for _, part := range v.Parts() {
		ways = append(ways, v.choice(part))
	}
	return ways.sorted()
}

func (v View) firstWays(cards []CardChoice) (ways Ways) {
	type effect struct {
		powers Powers
		step   Step
	}
	seen := map[effect]bool{}
	for _, card := range cards {
		for _, w := range card.Ways {
			e := effect{v.Rules.Powers(card.Card.Rank()), w.Step}
			if !seen[e] {
				seen[e], ways = true, append(ways, w)
			}
		}
	}
	return ways.sorted()
}

// Picked is the picked card.
func (c Choices) Picked() (CardChoice, bool) {
	if i := slices.IndexFunc(c.Cards, func(card CardChoice) bool { return card.Picked }); i >= 0 {
		return c.Cards[i], true
	}
	return CardChoice{}, false
}

// Whole reports whether the turn can be ended.
func (c Choices) Whole() bool { return c.Next >= MoveRestOrEnd }

// Discard is the steps, from the start of the turn, that mark the picked card for discarding, or why that cannot be.
func (c Choices) Discard() ([]Step, error) {
	card, picked := c.Picked()
	switch {
	case !c.MayDiscard:
		return nil, MustPlay
	case !picked:
		return nil, PickACard
	}
	return []Step{card.Pick[0], Discard()}, nil
}

// WhyNotEnd is nil once the turn is Whole.
func (c Choices) WhyNotEnd() error {
	if c.Next == Wait {
		return NotYourTurn
	}
	if c.Whole() {
		return nil
	}
	_, why := c.now.EndTurn()
	return why
}

// WhyStuck is why none of the Ways begins at a spot.
func (c Choices) WhyStuck(from game.Spot) error {
	m := slices.Index(c.now.table.Spots(), from)
	if m < 0 {
		return NoSuchMarble
	}
	v := c.now.View(c.now.table.Turn)
	if _, why := v.candidates(game.Marble(m)); why == PickACard {
		return NoCardMoves
	}
	_, why := v.PartsOf(game.Marble(m))
	return why
}

// WhyNot is why none of the Ways takes the marble in one spot to another.
func (c Choices) WhyNot(from, to game.Spot) error {
	if c.Next == Begin {
		return NoCardReaches
	}
	_, why := c.now.View(c.now.table.Turn).Move(game.Marble(slices.Index(c.now.table.Spots(), from)), to)
	return why
}
