package race

import (
	"slices"

	"marbles/game"
)

// Choice is one move that a seat may make, with all that comes of it.
type Choice struct {
	Part
	// Seat makes it, with the Card in a Slot.
	Seat Seat
	Slot int
	Card Card
	// Steps makes it from where the turn stands, picking the card if none is.
	Steps []Step
	// Begins and Ends say where its marble is before and after. A chain of lifts can put it on past To.
	Begins, Ends Whereabouts
	// Consequences lists any harm first.
	Consequences []Consequence
}

// Harms reports whether the move sets back the side that makes it.
func (c Choice) Harms() bool { return slices.ContainsFunc(c.Consequences, Consequence.Harms) }

// Has reports whether the move has some outcome.
func (c Choice) Has(o Outcome) bool {
	return slices.ContainsFunc(c.Consequences, func(k Consequence) bool { return k.Outcome == o })
}

// Outcome is a kind of Consequence.
type Outcome uint8

// The outcomes. Those up to LeavesEnding are harm.
const (
	// SendsPartnerBack captures a marble of the side that is playing.
	SendsPartnerBack Outcome = iota
	// LosesLap goes forward past the gate.
	LosesLap
	// LosesGround leaves one of the side's marbles further from its gate, by a jump or a swap, or less deep in its ending zone.
	LosesGround
	LeavesEnding
	Captures
	// LiftsPartner sends a marble of the landing one's team on to its gate.
	LiftsPartner
	GoesIn
	// SavesLap goes backward to the gate or past it.
	SavesLap
)

// Consequence is something that a move does, beyond taking its marble to a hole.
type Consequence struct {
	Outcome Outcome
	// Marble is the one that it befalls. Own says that this is of the seat that is playing.
	Marble game.Marble
	Own    bool
	// Holes is what LosesGround loses.
	Holes int
}

// Harms reports whether it sets back the side that is playing.
func (c Consequence) Harms() bool { return c.Outcome <= LeavesEnding }

// Whereabouts is where a marble lies, as its own colour sees it.
type Whereabouts struct {
	Place Place
	// ToGate counts the holes up to its gate, if it is on the track.
	ToGate int
}

// Where is a marble's whereabouts.
func (t Table) Where(m game.Marble) Whereabouts {
	w := Whereabouts{Place: t.Marbles.At(m)}
	if w.Place.OnTrack() {
		w.ToGate = t.Board.ahead(w.Place, Place(t.Board.Gate(Owner(m))))
	}
	return w
}

// choice weighs a legal part of the picked card.
func (v View) choice(p Part) Choice {
	after := v.Table
	_ = after.land(&after.Marbles, move{marble: p.Marble, kind: p.Kind, to: p.Step.to}, nil) // it is legal
	c := Choice{Part: p, Seat: v.Seat, Slot: int(v.slot), Card: v.Hand[v.slot], Steps: []Step{p.Step}}
	c.Begins, c.Ends = v.Where(p.Marble), after.Where(p.Marble)
	add := func(o Outcome, m game.Marble, holes int) {
		c.Consequences = append(c.Consequences, Consequence{o, m, Owner(m) == v.Turn, holes})
	}
	for _, b := range p.Bumps {
		switch {
		case b.ToGate:
			add(LiftsPartner, b.Marble, 0)
		case b.Partner:
			add(SendsPartnerBack, b.Marble, 0)
		default:
			add(Captures, b.Marble, 0)
		}
	}
	switch from, to, lost := c.Begins.Place, c.Ends.Place, c.Ends.ToGate-c.Begins.ToGate; {
	case from.OnTrack() && to.InEnding():
		add(GoesIn, p.Marble, 0)
	case from.InEnding() && to.OnTrack():
		add(LeavesEnding, p.Marble, 0)
	case from.InEnding() && to < from:
		add(LosesGround, p.Marble, int(from-to))
	case !from.OnTrack() || !to.OnTrack():
	case p.Kind == Forward && lost > 0:
		add(LosesLap, p.Marble, 0)
	case p.Kind == Backward && lost < 0:
		add(SavesLap, p.Marble, 0)
	case p.Count == 0 && lost > 0:
		add(LosesGround, p.Marble, lost)
	}
	if p.Kind == Swap && v.Teams.Together(v.Turn, Owner(p.With)) {
		if lost := after.Where(p.With).ToGate - v.Where(p.With).ToGate; lost > 0 {
			add(LosesGround, p.With, lost)
		}
	}
	slices.SortStableFunc(c.Consequences, func(a, b Consequence) int { return int(a.Outcome) - int(b.Outcome) })
	return c
}
