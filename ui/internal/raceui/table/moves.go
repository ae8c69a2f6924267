package table

import (
	"cmp"
	"errors"
	"slices"

	"marbles/game"
	"marbles/game/race"
	"marbles/game/race/host"
	"marbles/ui/internal/board"
	"marbles/ui/internal/sound"
	"marbles/ui/internal/words"
)

// leads lists the moves on offer: the picked card's or, while none is picked, the whole hand's. Whole
// plays come before the first parts of splits, short moves before long ones, and jumps last.
func (t *table) leads() []race.Lead {
	if t.phase != playing {
		return nil
	}
	var leads []race.Lead
	if slot, picked := t.view.Picked(); picked {
		for _, part := range t.view.Parts() {
			leads = append(leads, race.Lead{Slot: slot, Part: part})
		}
	} else if !t.faceDown {
		leads = t.view.Leads()
	}
	slices.SortStableFunc(leads, func(a, b race.Lead) int {
		return cmp.Or(jumps(a)-jumps(b), cmp.Compare(min(1, a.Rest*a.Rest), min(1, b.Rest*b.Rest)), cmp.Compare(a.Count, b.Count), cmp.Compare(t.rank(a), t.rank(b)))
	})
	// A 10 and a king are no choice to make.
	type effect struct {
		power  race.Power
		marble game.Marble
		to     game.Spot
		kind   race.MoveKind
	}
	seen := map[effect]bool{}
	return slices.DeleteFunc(leads, func(l race.Lead) bool {
		e := effect{t.view.Rules.Power(t.rank(l)), l.Marble, l.To, l.Kind}
		twin := seen[e]
		seen[e] = true
		return twin
	})
}

func (t *table) rank(l race.Lead) race.Rank { return t.view.Hand[l.Slot].Rank() }

func only(leads []race.Lead, keep func(race.Lead) bool) []race.Lead {
	return slices.DeleteFunc(slices.Clone(leads), func(l race.Lead) bool { return !keep(l) })
}

func from(leads []race.Lead, spot game.Spot) []race.Lead {
	return only(leads, func(l race.Lead) bool { return l.From == spot })
}

func onto(leads []race.Lead, spot game.Spot) []race.Lead {
	return only(leads, func(l race.Lead) bool { return l.To == spot })
}

// oneOfEachStart has one marble stand for all that share its start.
func oneOfEachStart(leads []race.Lead, b race.Board) []race.Lead {
	first := map[race.Seat]game.Marble{}
	return only(leads, func(l race.Lead) bool {
		if b.Hole(l.From).Zone != race.Start {
			return true
		}
		if _, seen := first[race.Owner(l.Marble)]; !seen {
			first[race.Owner(l.Marble)] = l.Marble
		}
		return first[race.Owner(l.Marble)] == l.Marble
	})
}

// wholeOrElseAll leaves out the first parts of splits, unless there is nothing else.
func wholeOrElseAll(leads []race.Lead) []race.Lead {
	if whole := only(leads, func(l race.Lead) bool { return l.Rest == 0 }); len(whole) > 0 {
		return whole
	}
	return leads
}

// pickSpot lifts a marble that can move, or moves the only one that can reach the spot.
func (t *table) pickSpot(spot game.Spot) {
	leads := t.leads()
	if len(from(leads, spot)) > 0 {
		t.lifted, t.asked = spot, nil
		t.env.Sound(sound.Lift)
		t.redraw()
		return
	}
	switch movers := origins(wholeOrElseAll(onto(oneOfEachStart(leads, t.status.Board), spot))); len(movers) {
	case 0:
		t.refuseMarble(spot)
	case 1:
		t.drop(movers[0], spot)
	default:
		t.object(words.L("More than one marble can go there. Lift the one you mean."))
	}
}

// refuseMarble says why nothing can be lifted from a spot.
func (t *table) refuseMarble(spot game.Spot) {
	why := error(race.NoSuchMarble)
	if m := slices.Index(t.status.Spots(), spot); m >= 0 {
		_, why = t.view.PartsOf(game.Marble(m))
	}
	if errors.Is(why, race.PickACard) {
		t.object(words.L("None of your cards can move that marble."))
	} else {
		t.refuse(why)
	}
}

// drop makes the move from one spot to another, with the card that does that. If several do, it asks which.
func (t *table) drop(origin, spot game.Spot) {
	_, picked := t.view.Picked()
	switch ways := onto(from(t.leads(), origin), spot); {
	case len(ways) == 1:
		t.lead(ways[0])
	case len(ways) > 1:
		t.lifted, t.asked = origin, ways
		t.redraw()
	case picked:
		_, why := t.view.Move(game.Marble(slices.Index(t.status.Spots(), origin)), spot)
		t.refuse(why)
	default:
		t.object(words.L("None of your cards takes that marble there."))
	}
}

// lead makes a move, picking its card first if need be.
func (t *table) lead(l race.Lead) {
	steps := []race.Step{l.Step}
	if _, picked := t.view.Picked(); !picked {
		steps, t.pickedByDrop = []race.Step{t.view.Pick(l.Slot), l.Step}, true
	}
	t.act(host.Stage{Steps: steps})
	t.aimFocus()
}

// putBack leaves the line as it is if it has just said why the marble could not go somewhere.
func (t *table) putBack() {
	refusal, prompt := t.scene.Line.String(), t.prompt()
	t.lifted, t.asked = board.Nowhere, nil
	t.redraw()
	if refusal != prompt.text {
		t.warn(refusal)
	}
}

// miss answers a press on the board that is not about any marble.
func (t *table) miss() {
	switch {
	case t.phase == tossing || t.phase == watching:
		t.skip()
	case !t.acting():
	case t.view.Discarded():
		t.warn(t.prompt().text)
	case t.view.Whole():
		t.refuse(race.CardSpent)
	case t.faceDown && t.hand.chosen == noPlace:
		t.object(words.L("Your cards are face down. Press F to see them."))
	default:
		t.warn(t.prompt().text)
		return
	}
	t.focus(t.hand)
}

// jumps is 1 for a move that does not travel, which is listed after those that do.
func jumps(l race.Lead) int {
	if l.Kind == race.JokerJump || l.Kind == race.Swap {
		return 1
	}
	return 0
}
