package course

import (
	"slices"

	"marbles/game/solitaire"
	"marbles/game/solitaire/solver"
)

// Standing is how an Attempt is going.
type Standing uint8

// The standings.
const (
	OnPlan Standing = iota
	// OwnWay is off the plan in an Unmarked step, and not known to be lost.
	OwnWay
	// Lost is an own way that has ended badly, or that a hint has shown to have no perfect finish.
	Lost
	// Meddled is a slip that took or moved a marble which is no part of the purge, and Tangled any other slip in one.
	Meddled
	Tangled
	// Spoilt is a slip after which the game has no perfect finish.
	Spoilt
	Done
)

// Slip reports whether the last jump has to be taken back.
func (s Standing) Slip() bool { return s == Meddled || s == Tangled || s == Spoilt }

// Attempt follows a player through a step.
type Attempt struct {
	Step
	Standing Standing
	// Plan is the one being followed, or last followed.
	Plan solver.Plan
	// Purge is the step of the Plan that is in hand, and Rest the plainest way to finish it, if OnPlan.
	Purge int
	Rest  []solitaire.Jump
	// Detour counts the jumps since the player was last on the plan.
	Detour int
	// Hinted says that a hint has been shown.
	Hinted bool

	// plans are all that count: with nothing marked, there is no telling which way round the board lies.
	plans []solver.Plan
	jumps []solitaire.Jump
}

// Begin starts an attempt at a step.
func Begin(s Step) *Attempt {
	a := &Attempt{Step: s, Plan: s.Plan()}
	if s.Aid == Unmarked {
		for symmetry := range symmetries {
			a.plans = append(a.plans, s.turned(symmetry))
		}
	}
	a.Judge(nil)
	return a
}

// Judge takes in all the jumps that have been made.
func (a *Attempt) Judge(jumps []solitaire.Jump) {
	// Whoever has left the plan is on it again only between two of its steps. Elsewhere some way may lead back, but none that was taught.
	last := 0
	for n := 1; n <= len(jumps); n++ {
		if a.follow(jumps[:n]) && (last == n-1 || a.Plan.Start.After(jumps[:n]...) == a.beforePurge()) {
			last = n
		}
	}
	a.follow(jumps[:last])
	a.jumps, a.Detour = jumps, len(jumps)-last
	at := a.Plan.Start.After(jumps...)
	switch {
	case a.Detour == 0 && a.Purge == len(a.Plan.Steps):
		a.Standing = Done
	case a.Detour == 0:
		a.Standing = OnPlan
	case a.Aid == Unmarked && a.Puzzle().Result(at) == solitaire.Unfinished:
		a.Standing = OwnWay
	case a.Aid == Unmarked:
		a.Standing = Lost
	case len(a.Rest) == 0 || a.Plan.Steps[a.Purge].Kind == solver.SingleJump:
		a.Standing = Spoilt
	case a.meddles(jumps[len(jumps)-a.Detour]):
		a.Standing = Meddled
	default:
		a.Standing = Tangled
	}
}

// follow reports whether some jumps end on a plan, and keeps to the present one if it can.
func (a *Attempt) follow(jumps []solitaire.Jump) bool {
	at := a.Plan.Start.After(jumps...)
	for _, plan := range append([]solver.Plan{a.Plan}, a.plans...) {
		if purge, ways, ok := plan.Follow(at); ok {
			if a.Plan, a.Purge, a.Rest = plan, purge, nil; len(ways) > 0 {
				a.Rest = ways[0]
			}
			return true
		}
	}
	return false
}

func (a *Attempt) beforePurge() solitaire.Position {
	return a.Plan.Start.After(solver.Plan{Steps: a.Plan.Steps[:a.Purge]}.Jumps()...)
}

func (a *Attempt) meddles(j solitaire.Jump) bool {
	purge, before := a.Plan.Steps[a.Purge], a.beforePurge()
	outside := func(h solitaire.Hole) bool { return before.Has(h) && !purge.Clears.Has(h) && !purge.Helpers.Has(h) }
	return outside(j.From) || outside(j.Over)
}

// Hear takes in the solver's verdict on a player's own way, which is only asked for with a hint.
func (a *Attempt) Hear(v solver.Verdict) {
	if a.Standing == OwnWay && (v == solver.Lost || v == solver.Imperfect) {
		a.Standing = Lost
	}
}

// Passed reports whether the step has been done in a way that counts.
func (a *Attempt) Passed() bool { return a.Standing == Done && (a.Aid != Unmarked || !a.Hinted) }

// Settled reports whether it is known if the player could do the step unaided.
func (a *Attempt) Settled() bool { return a.Hinted || a.Standing == Lost || a.Standing == Done }

// Strayed is the number, from 1, of the jump that began the Detour.
func (a *Attempt) Strayed() int { return len(a.jumps) - a.Detour + 1 }

// Cleared is the kind of purge that the last jump finished, if it did.
func (a *Attempt) Cleared() (kind solver.StepKind, ok bool) {
	if a.Standing != OnPlan || a.Purge == 0 || len(a.Rest) < len(a.Plan.Steps[a.Purge].Jumps) {
		return "", false
	}
	return a.Plan.Steps[a.Purge-1].Kind, true
}

// Coming numbers what comes next on the plan: a purge of the whole game, or else a jump.
// There is no such number for jumps in an order of the player's own.
func (a *Attempt) Coming() (n int, ok bool) {
	switch {
	case a.Standing != OnPlan:
		return 0, false
	case a.WholeGame():
		return a.Purge, true
	}
	return len(a.jumps), slices.Equal(a.Rest, a.Plan.Jumps()[len(a.jumps):])
}

// Faithful reports whether every jump so far has kept to the Plan.
func (a *Attempt) Faithful() bool {
	at := a.Plan.Start
	for _, j := range a.jumps {
		at = at.After(j)
		if _, _, ok := a.Plan.Follow(at); !ok {
			return false
		}
	}
	return true
}
