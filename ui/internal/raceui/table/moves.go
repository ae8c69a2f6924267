package table

import (
	"slices"

	"marbles/game"
	"marbles/game/race"
	"marbles/game/race/host"
	"marbles/ui/internal/board"
	"marbles/ui/internal/sound"
	"marbles/ui/internal/words"
)

// grasp is what the player is doing with the mouse or the keys, short of a step.
type grasp struct {
	// lifted is the marble in the hand, and pointed the hole that it is over.
	lifted, pointed game.Spot
	// asked is the moves that fit a drop, while the player says which is meant.
	asked race.Ways
}

var noGrasp = grasp{lifted: board.Nowhere, pointed: board.Nowhere}

// ways lists the moves on offer. A hand that lies face down offers none.
func (t *table) ways() race.Ways {
	if t.phase != playing || t.replaying != nil || t.faceDown && t.view.Next == race.Begin {
		return nil
	}
	return t.view.Ways
}

// meant narrows the moves on offer down to what the player is lifting or pointing at. It is nil if that is nothing.
func (t *table) meant() race.Ways {
	ways := t.ways().Distinct()
	switch {
	case t.asked != nil:
		return t.asked
	case t.lifted != board.Nowhere:
		ways = t.ways().From(t.lifted)
	case t.pointed == board.Nowhere:
		return nil
	}
	if there := ways.Onto(t.pointed); len(there) > 0 || t.lifted == board.Nowhere {
		return there
	}
	return ways
}

// point follows the hole that the mouse or the cursor is at.
func (t *table) point(spot game.Spot) {
	t.pointed = spot
	t.drawHand()
	t.sayPrompt()
}

// pickSpot lifts a marble that can move, or moves one to the spot.
func (t *table) pickSpot(spot game.Spot) {
	there := t.ways().Distinct().Onto(spot)
	switch {
	case len(t.ways().From(spot)) > 0:
		t.grasp = grasp{lifted: spot, pointed: board.Nowhere}
		t.env.Sound(sound.Lift)
		t.redraw()
	case len(there) == 0:
		t.refuse(t.view.WhyStuck(spot))
	// Jumps from different marbles would read alike, and many moves would not fit.
	case slices.ContainsFunc(there, func(c race.Choice) bool { return c.From != there[0].From && (c.Count == 0 || len(there) > 3) }):
		t.object(words.L("More than one marble can go there. Lift the one you mean."))
	default:
		t.choose(there)
	}
}

func (t *table) drop(from, to game.Spot) {
	if ways := t.ways().From(from).Onto(to); len(ways) > 0 {
		t.choose(ways)
	} else {
		t.refuse(t.view.WhyNot(from, to))
	}
}

// choose makes the one move that reaches a hole, or asks which of several is meant.
func (t *table) choose(ways race.Ways) {
	if len(ways) > 1 {
		t.asked = ways
		t.redraw()
		return
	}
	t.act(host.Stage{Steps: ways[0].Steps})
	t.aimFocus()
}

// putBack leaves the line as it is if it has just said why the marble could not go somewhere.
func (t *table) putBack() {
	said, prompt := t.scene.Line.String(), t.prompt()
	t.grasp = noGrasp
	t.redraw()
	if said != prompt.text {
		t.warn(said)
	}
}

// miss answers a press on the board that is not about any marble.
func (t *table) miss() {
	switch {
	case t.replaying != nil || t.phase == tossing || t.phase == watching:
		t.skip()
	case !t.acting():
	case t.view.Next == race.EndPlay:
		t.refuse(race.CardSpent)
	case t.faceDown && t.view.Next == race.Begin:
		t.object(words.L("Your cards are face down. Press F to see them."))
	default:
		if t.warn(t.prompt().text); !t.view.Whole() {
			return
		}
	}
	t.focus(t.hand)
}
