package race

import (
	"math"

	"marbles/game"
)

// progress is how far the seat to play has got with its turn.
type progress struct {
	stage stage
	slot  int8
	// first and count are the marble that took the first part of a split, and how far it went.
	first game.Marble
	count int8
}

type stage uint8

const (
	choosing stage = iota
	picked
	halfPlayed
	// mayGoOn follows a move that can be the whole of its card, or the first part of a split.
	mayGoOn
	played
	discarded
)

// View is what one seat knows. It has no room for another hand or the order of the pile.
// For the seat to play it includes the staged steps, and says what may come next.
type View struct {
	Table
	Seat Seat
	// Hand keeps the picked card until the turn ends.
	Hand Hand
	// Seen counts the cards of each rank on the discard pile, all of which were shown.
	Seen [Joker + 1]uint8
	// Drew says that the hand's last card has been drawn since the seat last played.
	Drew bool
	progress
}

// Part is one marble's share of a play.
type Part struct {
	Marble   game.Marble
	From, To game.Spot
	Kind     MoveKind
	// Count is the number of holes: negative backward, and 0 for a release, a jump or a swap.
	Count int
	// Rests lists the signed counts that a second marble can then move. Whole says that none has to.
	Rests []int
	Whole bool
	// Bumps lists the marble it lands on, and any that are displaced in turn.
	Bumps []Bump
	// Path runs hole by hole, or straight for a release, a jump or a swap.
	Path []game.Spot
	Step Step
	// With counts only for a Swap. It is the marble that goes the other way, from To to From.
	With game.Marble
}

func (p Part) motions() []game.Motion {
	motions := []game.Motion{{Marble: p.Marble, Path: p.Path}}
	if p.Kind == Swap {
		motions = append(motions, game.Motion{Marble: p.With, Path: []game.Spot{p.To, p.From}})
	}
	for _, b := range p.Bumps {
		motions = append(motions, game.Motion{Marble: b.Marble, Path: []game.Spot{b.From, b.To}, Taken: true})
	}
	return motions
}

// ToPlay reports whether it is this seat's turn.
func (v View) ToPlay() bool { return v.Seat == v.Turn && v.Result == Unfinished }

// Pick is the step of picking the card in a slot of the hand. To pick another, cancel first.
// A card that cannot be played can be picked only while it could be discarded.
func (v View) Pick(slot int) Step { return v.Hand.pick(slot) }

// Picked is the slot of the picked card.
func (v View) Picked() (slot int, ok bool) { return int(v.slot), v.stage != choosing }

// Moved reports whether the picked card has moved a marble, or been discarded.
func (v View) Moved() bool { return v.stage > picked }

// Whole reports whether the turn can be ended.
func (v View) Whole() bool { return v.stage >= mayGoOn }

// open says whether the seat may still choose what to do with its hand.
func (v *View) open() Refusal {
	switch {
	case !v.ToPlay():
		return NotYourTurn
	case v.stage == halfPlayed:
		return SplitUnfinished
	case v.Whole():
		return CardSpent
	}
	return allowed
}

// plays lists a few of each card's splits, or with math.MaxInt all of them.
func (v *View) plays(hand Hand, enough int) (plays []Play, mayDiscard bool) {
	if v.open() != allowed {
		return nil, false
	}
	return v.appendPlays(nil, hand, enough)
}

// Plays lists the distinct whole plays of the hand, until a marble has moved.
func (v View) Plays() []Play {
	plays, _ := v.plays(v.Hand, math.MaxInt)
	return Distinct(plays)
}

// MayDiscard reports whether a card may be discarded, until a marble has moved.
func (v View) MayDiscard() bool {
	_, may := v.plays(v.Hand, 1)
	return may
}

// NoPlay reports whether the seat can do nothing but discard.
func (v View) NoPlay() bool {
	plays, may := v.plays(v.Hand, 1)
	return may && len(plays) == 0
}

// Steps spells out a play of this hand from the start of the turn, beginning with the pick.
func (v View) Steps(p Play) []Step {
	steps := []Step{v.Pick(v.Hand.Slot(p.Rank))}
	if p.IsDiscard() {
		return append(steps, Discard())
	}
	for _, mv := range []move{p.before, p.last} {
		if mv.kind != 0 {
			steps = append(steps, mv.step())
		}
	}
	return steps
}

// Play is the play that some legal steps make of a whole turn, beginning with the pick.
func (v View) Play(steps []Step) Play {
	s := v.state()
	turn := s.summarize(steps)
	p := Play{After: s.table.Marbles, Rank: turn.Card.Rank()}
	for _, part := range turn.Parts {
		p.before, p.last = p.last, move{part.Marble, part.Kind, int8(part.Count), part.Step.to}
	}
	if p.before.kind != 0 {
		p.before.kind, p.last.kind = shared, shared
	}
	return p
}

// OnlyPlay spells out the play of the card in a slot, beginning with the pick, if all its plays
// have the same result.
func (v View) OnlyPlay(slot int) ([]Step, bool) {
	pick := v.Pick(slot)
	plays, _ := v.plays(Hand{pick.card}, plenty)
	if plays = Distinct(plays); len(plays) != 1 {
		return nil, false
	}
	steps := v.Steps(plays[0])
	steps[0] = pick
	return steps, true
}
