package bot

import (
	"slices"

	"marbles/game/race"
	"marbles/game/race/internal/eval"
	"marbles/game/race/internal/expert"
)

// standing adds up how the team to play stands.
type standing struct {
	in, waiting, linedUp int
	// distance covers all its marbles, and rivals all its opponents'.
	distance, rivals int
	// gaps counts, for each marble in an ending zone, the empty holes beyond it.
	gaps int
	// pastGate counts the marbles that a card could take back to their gates.
	pastGate int
	// exposed counts its marbles in each seat's reach, and danger weighs them.
	exposed, danger [race.MaxSeats]int
}

// survey leaves the card that is played out of the hand.
func (p *Player) survey(v *race.View, l *race.Layout, played race.Rank) (s standing) {
	var (
		m       eval.Marbles
		hand    eval.Hand
		threats [race.MaxSeats]eval.Threats
	)
	hand.ReadWithout(v, played)
	table := v.Table
	table.Marbles = *l
	for seat := range race.Seat(v.Board.Seats()) {
		if !v.Teams.Together(seat, v.Turn) {
			threats[seat].Add(v.Board, &p.deck, l, seat)
			s.rivals += table.DistanceLeft(seat)
		}
	}
	for seat := range race.Seat(v.Board.Seats()) {
		if !v.Teams.Together(seat, v.Turn) {
			continue
		}
		m.Read(v.Board, l, seat)
		s.waiting, s.distance = s.waiting+m.InStart, s.distance+table.DistanceLeft(seat)
		in := 0
		for _, place := range l.Of(seat) {
			if place.InEnding() {
				in, s.gaps = in+1, s.gaps+int(race.E5-place)-in
			}
		}
		s.in += in
		for i, toGate := range m.ToGate[:m.Out] {
			for rival := range threats {
				danger := int(threats[rival].Danger(m.Holes[i]))
				s.exposed[rival], s.danger[rival] = s.exposed[rival]+min(danger, 1), s.danger[rival]+danger
			}
			if hand.Enters(toGate, m.Room(0)) {
				s.linedUp++
			}
			if v.Board.TrackLength()-toGate <= p.deck.LongestBack {
				s.pastGate++
			}
		}
	}
	return s
}

// comparison is of a better play with a worse. Each of its methods gives a Reason that holds, or none.
type comparison struct {
	view          *race.View
	better, worse *race.Play
	// now is how the team stands, a how it would after the better play, and b after the worse.
	now, a, b standing
}

func (c comparison) ofMarbles() Why {
	now, a, b := c.now, c.a, c.b
	effect, other := expert.EffectOf(&c.view.Table, c.better), expert.EffectOf(&c.view.Table, c.worse)
	switch {
	case effect.Captures && other.Captures && c.view.DistanceLeft(effect.Victim) < c.view.DistanceLeft(other.Victim):
		return Why{Reason: CapturesLeader, Rival: effect.Victim}
	case effect.Captures && a.rivals > b.rivals && (!other.Captures || other.Victim != effect.Victim):
		return Why{Reason: Captures, Rival: effect.Victim}
	}
	near := b.distance-a.distance < race.SideLength
	for _, gain := range []struct {
		reason Reason
		holds  bool
	}{
		{SparesOwn, b.waiting > now.waiting && a.waiting <= now.waiting},
		{Shortcut, effect.Shortcut && !other.Shortcut},
		{Releases, a.waiting < min(now.waiting, b.waiting)},
		{Enters, a.in > max(now.in, b.in)},
		{Packs, a.gaps < min(now.gaps, b.gaps)},
		{LeavesRoom, a.gaps < b.gaps},
		{AwaitsShortcut, near && a.pastGate > b.pastGate && !other.Shortcut && b.waiting == a.waiting},
		{LinesUp, near && a.linedUp > b.linedUp && a.in >= b.in},
	} {
		if gain.holds {
			return Why{Reason: gain.reason}
		}
	}
	if a.distance < b.distance {
		return Why{Reason: Advances, Holes: b.distance - a.distance}
	}
	return Why{}
}

func (c comparison) ofSafety() (why Why) {
	most := 0
	for rival, danger := range c.a.danger {
		if less := c.b.danger[rival] - danger; less > most {
			switch most, why.Rival = less, race.Seat(rival); {
			case c.a.exposed[rival] < min(c.now.exposed[rival], c.b.exposed[rival]):
				why.Reason = Escapes
			case danger == 0:
				why.Reason = StaysClear
			default:
				why.Reason = RisksLess
			}
		}
	}
	return why
}

func (c comparison) ofCard() Why {
	const shortcut, small = 5, 1<<race.MarblesEach - 1
	rank := c.worse.Rank
	kept, spent := c.view.Rules.Powers(rank), c.view.Rules.Powers(c.better.Rank)
	only := func(has func(race.Powers) bool) bool { return has(kept) && !has(spent) }
	left := c.view.Hand.Without(c.view.Hand.Slot(rank))
	switch {
	case kept == spent:
	case c.a.waiting > 0 && only(func(p race.Powers) bool { return p.Has(race.Releases) }):
		return Why{Reason: KeepsRelease, Card: rank}
	case spent.Only(race.MovesBack) && !c.better.IsDiscard() && c.a.distance > c.now.distance:
		return Why{Reason: Sheds, Card: c.better.Rank}
	case left.Slot(rank) >= 0: // the other play keeps one too
	case c.a.waiting+c.a.pastGate > 0 && only(func(p race.Powers) bool { return p[race.MovesBack].Most() >= shortcut }):
		return Why{Reason: KeepsShortcut, Card: rank}
	case only(func(p race.Powers) bool { return p.Has(race.Jumps) || p.Has(race.Swaps) }):
		return Why{Reason: KeepsJump, Card: rank}
	case c.keptCardEnters():
		return Why{Reason: KeepsEntry, Card: rank}
	case only(func(p race.Powers) bool { return p[race.MovesForward]&small != 0 || p.Shared() != 0 }):
		return Why{Reason: KeepsSmall, Card: rank}
	}
	return Why{}
}

// keptCardEnters reports whether the worse play's card would take a marble in after the better.
func (c comparison) keptCardEnters() bool {
	table := c.view.Table
	table.Marbles = c.better.After
	return slices.ContainsFunc(table.AppendChoices(nil, race.Hand{c.worse.Rank.Card()}), func(next race.Play) bool {
		return expert.Outside(&table, &next.After) < expert.Outside(&table, &table.Marbles)
	})
}
