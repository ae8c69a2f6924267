package race

import (
	"slices"

	"marbles/game"
)

// progress is how far the seat to play has got with its turn.
type progress struct {
	stage stage
	slot  int8
	// first and rest are the marble that took the first part of a split, and the count it left.
	first game.Marble
	rest  int8
}

type stage uint8

const (
	choosing stage = iota
	picked
	halfPlayed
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
	progress
}

// Part is one marble's share of a play.
type Part struct {
	Marble   game.Marble
	From, To game.Spot
	Kind     MoveKind
	// Count is the number of holes: negative backward, and 0 for a release, a joker or a swap.
	Count int
	// Rest is the signed count that it leaves for a second marble, or 0.
	Rest int
	// Bumps lists the marble it lands on, and any that are displaced in turn.
	Bumps []Bump
	// Path runs hole by hole, or straight for a release, a joker or a swap.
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

// Rest is the signed count that is left of a half-played split, or 0.
func (v View) Rest() int { return int(v.rest) }

// Whole reports whether the turn can be ended.
func (v View) Whole() bool { return v.stage >= played }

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

func (v *View) plays(hand Hand) (plays []Play, mayDiscard bool) {
	if v.open() != allowed {
		return nil, false
	}
	return v.appendPlays(nil, hand)
}

// Plays lists the distinct whole plays of the hand, until a marble has moved.
func (v View) Plays() []Play {
	plays, _ := v.plays(v.Hand)
	return Distinct(plays)
}

// MayDiscard reports whether a card may be discarded, until a marble has moved.
func (v View) MayDiscard() bool {
	_, may := v.plays(v.Hand)
	return may
}

// NoPlay reports whether the seat can do nothing but discard.
func (v View) NoPlay() bool {
	plays, may := v.plays(v.Hand)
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

// OnlyPlay spells out the play of the card in a slot, beginning with the pick, if all its plays
// have the same result.
func (v View) OnlyPlay(slot int) ([]Step, bool) {
	pick := v.Pick(slot)
	plays, _ := v.plays(Hand{pick.card})
	if plays = Distinct(plays); len(plays) != 1 {
		return nil, false
	}
	steps := v.Steps(plays[0])
	steps[0] = pick
	return steps, true
}

// Parts lists every move that the picked card can make next. None leads to a dead end.
func (v View) Parts() []Part {
	var parts []Part
	for m := range game.Marble(v.Board.Marbles()) {
		more, _ := v.PartsOf(m)
		parts = append(parts, more...)
	}
	return parts
}

// PartsOf lists the moves that the picked card can make next with one marble, or gives the Refusal
// that says why there are none. Two have the same To only if a 2 can both land on a marble and swap with it.
func (v View) PartsOf(m game.Marble) ([]Part, error) {
	moves, why := v.candidates(m)
	var parts []Part
	for _, mv := range moves {
		part, _, refused := v.try(&mv)
		switch {
		case refused != allowed:
			why = telling(why, refused)
		case !slices.ContainsFunc(parts, func(p Part) bool { return p.Step == part.Step }):
			parts = append(parts, part)
		}
	}
	if len(parts) == 0 {
		return nil, why
	}
	return parts, nil
}

// Move is the move of a marble to a spot with the picked card, or the Refusal that says why not.
// It is a swap only if the marble cannot get there otherwise.
func (v View) Move(m game.Marble, to game.Spot) (Part, error) {
	part, _, why := v.find(m, to, moveStep)
	if why != allowed {
		if swap, _, refused := v.find(m, to, swapStep); refused == allowed {
			return swap, nil
		}
	}
	return part, why.err()
}

func (v *View) find(m game.Marble, to game.Spot, kind stepKind) (Part, Layout, Refusal) {
	moves, why := v.candidates(m)
	if why != allowed {
		return Part{}, Layout{}, why
	}
	why = OutOfReach
	if v.power().Count == 0 {
		why = JokerNeedsTarget
	}
	movable, stuck := false, allowed
	for _, mv := range moves {
		part, after, refused := v.try(&mv)
		if mv.to != InStart && v.Board.spot(m, mv.to) == to && mv.step().kind == kind {
			return part, after, refused
		}
		movable, stuck = movable || refused == allowed, telling(stuck, refused)
	}
	if !movable {
		why = stuck
	}
	return Part{}, Layout{}, why
}

func (v *View) power() Power { return v.Rules.Power(v.Hand[v.slot].Rank()) }

// candidates lists the moves that m might make next, whether or not their way is clear.
func (v *View) candidates(m game.Marble) ([]move, Refusal) {
	switch {
	case !v.ToPlay():
		return nil, NotYourTurn
	case int(m) >= v.Board.Marbles():
		return nil, NoSuchMarble
	case v.Whole():
		return nil, CardSpent
	}
	if why := v.mayMove(&v.Marbles, Owner(m)); why != allowed {
		return nil, why
	}
	switch v.stage {
	case choosing:
		return nil, PickACard
	case halfPlayed:
		if why := v.mayFollow(&v.Marbles, v.first, m); why != allowed {
			return nil, why
		}
		return []move{counted(m, v.Rest())}, allowed
	}
	moves := v.openings(nil, v.power(), m)
	switch {
	case len(moves) > 0:
		return moves, allowed
	case v.power().Count != 0:
		return nil, NeedsRelease
	case v.jokerMoves(v.Marbles.At(m)):
		return nil, NoOpponentOnTrack
	}
	return nil, JokerNeedsTrack
}

// try makes a candidate move, and returns it with the layout that it leaves.
func (v *View) try(mv *move) (Part, Layout, Refusal) {
	var (
		part Part
		why  Refusal
	)
	after, from, power := v.Marbles, v.Marbles.At(mv.marble), v.power()
	if mv.to, why = v.reach(&after, power, *mv); why == allowed {
		why = v.land(&after, *mv, &part.Bumps)
	}
	if why != allowed {
		return Part{}, after, why
	}
	if v.stage == picked {
		if len(v.appendPlaysFrom(nil, v.Hand[v.slot].Rank(), power, *mv, v.movers().free)) == 0 {
			return Part{}, after, NoSecondPart
		}
		part.Rest = power.rest(*mv)
	}
	part.Marble, part.Kind, part.Count, part.Step = mv.marble, mv.kind, int(mv.count), mv.step()
	if mv.kind == Swap {
		part.With, _ = v.Marbles.occupant(mv.to)
	}
	part.Path = v.Board.path(from, *mv)
	part.From, part.To = part.Path[0], part.Path[len(part.Path)-1]
	return part, after, allowed
}

// telling chooses which of two reasons against one marble's moves to give: the first, which for a 7
// is about the whole count, unless a part of a split could be made but for its second.
func telling(first, next Refusal) Refusal {
	if first == allowed || next == NoSecondPart {
		return next
	}
	return first
}

// Playable is nil if the card in a slot has a play, and otherwise the Refusal that says why not.
func (v View) Playable(slot int) error {
	if why := v.open(); why != allowed {
		return why
	}
	if slot < 0 || slot >= v.Hand.Len() {
		return NoSuchCard
	}
	if plays, _ := v.plays(Hand{v.Hand[slot]}); len(plays) > 0 {
		return nil
	}
	v.progress = progress{stage: picked, slot: int8(slot)}
	return v.whyNoPlay()
}

// whyNoPlay sums up why no marble can use the picked card.
func (v *View) whyNoPlay() Refusal {
	power, team := v.power(), v.movers()
	marbles := team.free | team.waiting
	if power.Count <= 0 {
		marbles |= team.packed // they would explain nothing about a forward move
	}
	var free []move
	reasons := map[Refusal]bool{}
	for marbles &= team.allowed; marbles != 0; marbles = marbles.rest() {
		moves, why := v.candidates(marbles.first())
		for _, mv := range moves {
			_, _, refused := v.try(&mv)
			why = telling(why, refused)
		}
		if len(moves) > 0 {
			free = append(free, moves[0])
		}
		reasons[why] = true
	}
	switch {
	case len(free) == 0 && reasons[NoOpponentOnTrack]:
		return NoOpponentOnTrack
	case len(free) == 0 && power.Count == 0:
		return JokerNeedsTrack
	case len(free) == 0:
		return NothingOut
	case len(free) == 1 && power.Split.must():
		return NeedsTwoMarbles
	case len(free) == 1 && power.Split.may():
		_, _, why := v.try(&free[0])
		return why
	}
	delete(reasons, NeedsRelease)
	delete(reasons, JokerNeedsTrack)
	if len(reasons) == 1 {
		for why := range reasons {
			return why
		}
	}
	if power.Count == 0 {
		return NoOpponentOnTrack
	}
	return NoMarbleFits
}
