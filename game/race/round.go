package race

import (
	"slices"

	"marbles/game"
)

// Round is some turns in a row, such as those since a player's last.
type Round []Entry

// Fate is something that another player has done to a seat's marbles.
type Fate struct {
	Kind FateKind
	// By is who did it, under the name that they had then.
	By string
	// Marbles counts those that it befell.
	Marbles int
}

// FateKind is what befell a marble.
type FateKind uint8

// The fates, the gravest first.
const (
	SentBack FateKind = iota
	Swapped
	Lifted
	// Moved is a partner's move of the marble.
	Moved
)

// Fates lists what the others have done to a seat's marbles, the gravest first.
func (r Round) Fates(seat Seat) (fates []Fate) {
	for _, e := range r {
		befall := func(kind FateKind, m game.Marble) {
			if Owner(m) != seat || e.Seat == seat {
				return
			}
			if i := slices.IndexFunc(fates, func(f Fate) bool { return f.Kind == kind && f.By == e.Names[e.Seat] }); i >= 0 {
				fates[i].Marbles++
			} else {
				fates = append(fates, Fate{kind, e.Names[e.Seat], 1})
			}
		}
		for _, p := range e.Parts {
			if p.Kind == Swap {
				befall(Swapped, p.With)
			}
			befall(Moved, p.Marble)
			for _, b := range p.Bumps {
				if b.ToGate {
					befall(Lifted, b.Marble)
				} else {
					befall(SentBack, b.Marble)
				}
			}
		}
	}
	slices.SortStableFunc(fates, func(a, b Fate) int { return int(a.Kind) - int(b.Kind) })
	return fates
}

// Trail is the way that a marble went.
type Trail struct {
	game.Motion
	// Fresh falls from 1, for the latest turn that moved anything, toward 0.
	Fresh float64
	// Flies says that it went through the air, and not hole by hole.
	Flies bool
}

// Trails lists the motions of the latest turns that had any, the oldest first: one turn for each seat, and
// any earlier one in which a seat's marble was hit.
func (r Round) Trails(seat Seat) (trails []Trail) {
	age := 0
	for _, e := range slices.Backward(r) {
		own, seats := e.Trails(), len(e.Names)
		hit := slices.ContainsFunc(own, func(t Trail) bool { return t.Taken && Owner(t.Marble) == seat })
		if len(own) == 0 || age >= seats && !hit {
			continue
		}
		for _, t := range slices.Backward(own) {
			t.Fresh -= float64(min(age, seats-1)) / float64(seats)
			trails = append(trails, t)
		}
		age++
	}
	slices.Reverse(trails)
	return trails
}

// Trails lists the turn's, all fresh.
func (s Summary) Trails() (trails []Trail) {
	for _, p := range s.Parts {
		for _, m := range p.motions() {
			trails = append(trails, Trail{m, 1, m.Taken || p.Kind == Jump || p.Kind == Swap})
		}
	}
	return trails
}

// Motions is how the turn moved the marbles.
func (s Summary) Motions() (motions []game.Motion) {
	for _, p := range s.Parts {
		motions = append(motions, p.motions()...)
	}
	return motions
}
