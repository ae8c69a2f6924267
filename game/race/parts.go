package race

import (
	"slices"

	"marbles/game"
)

// Parts lists every move that the picked card can make next. None leads to a dead end.
func (v View) Parts() []Part {
	var parts []Part
	for m := range game.Marble(v.Board.Marbles()) {
		more, _ := v.PartsOf(m)
		parts = append(parts, more...)
	}
	return parts
}

// PartsOf lists the moves that the picked card can make next with one marble, or gives the Refusal that says
// why there are none. Two have the same To only if the card can both land on a marble and swap with it.
func (v View) PartsOf(m game.Marble) ([]Part, error) {
	moves, why := v.candidates(m)
	parts, _, refused := v.tryAll(moves)
	if len(parts) == 0 {
		return nil, telling(why, refused)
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
	there := slices.DeleteFunc(slices.Clone(moves), func(mv move) bool {
		end, _ := v.reach(&v.Marbles, mv)
		return end == InStart || v.Board.spot(m, end) != to || mv.step().kind != kind
	})
	if parts, after, why := v.tryAll(there); len(parts) > 0 {
		return parts[0], after, allowed
	} else if len(there) > 0 {
		return Part{}, Layout{}, why
	}
	switch parts, _, stuck := v.tryAll(moves); {
	case len(parts) == 0:
		return Part{}, Layout{}, stuck
	case v.powers().Only(Jumps):
		return Part{}, Layout{}, JumpNeedsTarget
	}
	return Part{}, Layout{}, OutOfReach
}

func (v *View) powers() Powers { return v.Rules.Powers(v.Hand[v.slot].Rank()) }

// candidates lists the moves that m might make next, whether or not their way is clear.
func (v *View) candidates(m game.Marble) ([]move, Refusal) {
	switch {
	case !v.ToPlay():
		return nil, NotYourTurn
	case int(m) >= v.Board.Marbles():
		return nil, NoSuchMarble
	case v.stage >= played:
		return nil, CardSpent
	}
	if why := v.mayMove(&v.Marbles, Owner(m)); why != allowed {
		return nil, why
	}
	if v.stage == choosing {
		return nil, PickACard
	}
	p := v.powers()
	if v.stage != picked {
		if why := v.mayFollow(&v.Marbles, v.first, m); why != allowed {
			return nil, why
		}
		forward, back := p.rests(int(v.count))
		return appendCounted(nil, m, forward, back, true), allowed
	}
	switch moves, at := v.openings(&p, m), v.Marbles.At(m); {
	case len(moves) > 0:
		return moves, allowed
	case p.Has(Jumps) && v.mayJump(at):
		return nil, NoOpponentOnTrack
	case at == InStart && !p.Only(Jumps):
		return nil, NeedsRelease
	}
	return nil, whyIdle(p)
}

// whyIdle is why a card has nothing to try, if that is not for want of a marble to jump on.
func whyIdle(p Powers) Refusal {
	switch {
	case p.Whole()|p.Shared() != 0:
		return NothingOut
	case p.Has(Swaps):
		return NothingToSwap
	case p.Has(Jumps):
		return JumpNeedsTrack
	}
	return OnlyReleases
}

// tryAll lists the moves that can be made, with the layout that the last leaves and the most telling reason against
// the others. Powers that take a marble to the same hole make one Part, which leaves open all that any of them does.
func (v *View) tryAll(moves []move) (parts []Part, after Layout, why Refusal) {
	for _, mv := range moves {
		part, then, refused := v.try(mv)
		if refused != allowed {
			why = telling(why, refused)
			continue
		}
		if i := slices.IndexFunc(parts, func(p Part) bool { return p.Step == part.Step }); i >= 0 {
			parts[i].Rests, parts[i].Whole = append(parts[i].Rests, part.Rests...), parts[i].Whole || part.Whole
		} else {
			parts, after = append(parts, part), then
		}
	}
	return parts, after, why
}

// try makes a candidate move, and returns it with the layout that it leaves.
func (v *View) try(mv move) (part Part, after Layout, why Refusal) {
	after = v.Marbles
	if mv.to, why = v.reach(&after, mv); why == allowed {
		why = v.land(&after, mv, &part.Bumps)
	}
	if why != allowed {
		return Part{}, after, why
	}
	if part.Whole = mv.kind != shared || v.stage != picked; !part.Whole {
		powers := v.powers()
		for _, play := range v.appendRests(nil, v.Hand[v.slot].Rank(), &powers, mv, v.movers().free) {
			part.Rests = append(part.Rests, int(play.last.count))
		}
		if part.Rests = slices.Compact(slices.Sorted(slices.Values(part.Rests))); part.Rests == nil {
			return Part{}, after, NoSecondPart
		}
	}
	part.Marble, part.Kind, part.Count, part.Step = mv.marble, mv.kind, int(mv.count), mv.step()
	switch {
	case mv.count > 0:
		part.Kind = Forward
	case mv.count < 0:
		part.Kind = Backward
	case mv.kind == Swap:
		part.With, _ = v.Marbles.occupant(mv.to)
	}
	part.Path = v.Board.path(v.Marbles.At(mv.marble), mv)
	part.From, part.To = part.Path[0], part.Path[len(part.Path)-1]
	return part, after, allowed
}

// telling chooses which of two reasons against one marble's moves to give: the first, which is about
// a whole count if the card has one, unless a part of a split could be made but for its second.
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
	if plays, _ := v.plays(Hand{v.Hand[slot]}, 1); len(plays) > 0 {
		return nil
	}
	v.progress = progress{stage: picked, slot: int8(slot)}
	return v.whyNoPlay()
}

// whyNoPlay sums up why no marble can use the picked card.
func (v *View) whyNoPlay() Refusal {
	p, team := v.powers(), v.movers()
	var firsts []move
	reasons := map[Refusal]bool{}
	marbles := team.free | team.waiting
	if p.Has(MovesBack) {
		marbles |= team.packed // they would explain nothing about any other move
	}
	for marbles &= team.allowed; marbles != 0; marbles = marbles.rest() {
		moves, why := v.candidates(marbles.first())
		if len(moves) > 0 {
			_, _, why = v.tryAll(moves)
			firsts = append(firsts, moves[0])
		}
		reasons[why] = true
	}
	switch {
	case len(firsts) == 0 && reasons[NoOpponentOnTrack]:
		return NoOpponentOnTrack
	case len(firsts) == 0:
		return whyIdle(p)
	case len(firsts) == 1 && firsts[0].kind == shared:
		return NeedsTwoMarbles
	case len(firsts) == 1:
		_, _, why := v.try(firsts[0])
		return why
	}
	delete(reasons, NeedsRelease)
	delete(reasons, whyIdle(p))
	if len(reasons) == 1 {
		for why := range reasons {
			return why
		}
	}
	if p.Only(Jumps) {
		return NoOpponentOnTrack
	}
	return NoMarbleFits
}
