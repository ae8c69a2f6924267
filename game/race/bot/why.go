package bot

import (
	"slices"

	"marbles/game/race"
	"marbles/game/race/internal/eval"
	"marbles/game/race/internal/expert"
)

// Why is the main thing that one play gains over another.
type Why struct {
	Reason Reason
	// Rival is the opponent that the Reason speaks of, and Card the card, if it speaks of any.
	Rival race.Seat
	Card  race.Rank
	// Holes is what Advances gains.
	Holes int
}

// Reason is a kind of gain.
type Reason uint8

// The reasons. A game's notes store Wins, Captures and SetsUpWin by their numbers.
const (
	Wins Reason = iota + 1
	// NothingPlays discards the card that would be missed least.
	NothingPlays
	// Waits discards, since the plays on offer are worth less than their cards.
	Waits
	// OnlyPlay is compulsory, with nothing else to choose.
	OnlyPlay
	// Captures sends a marble of the Rival to its start.
	Captures
	// Shortcut goes backward past the gate, which saves a lap.
	Shortcut
	Releases
	// Enters brings a marble into the ending zone.
	Enters
	// Packs moves a marble deeper into the ending zone, making room for others.
	Packs
	// LinesUp leaves a marble where a card still in hand takes it in.
	LinesUp
	// Escapes takes a marble out of the Rival's reach.
	Escapes
	Advances
	// BetterPlaced is for a gain that has no name.
	BetterPlaced
	// SetsUpWin leaves a win for a card still in hand.
	SetsUpWin
	// StaysClear does not move into the Rival's reach.
	StaysClear
	// RisksLess is in the Rival's reach, but of fewer cards or with fewer marbles.
	RisksLess
	// CapturesLeader captures the Rival rather than one who has further to go.
	CapturesLeader
	// SparesOwn does not send a marble of its own side back.
	SparesOwn
	// LeavesRoom does not block the ending zone.
	LeavesRoom
	// AwaitsShortcut has a marble just past its gate.
	AwaitsShortcut
	// Sheds plays a Card that only goes backward, before it has to be.
	Sheds
	// KeepsUseful is for a gain in the cards that has no name.
	KeepsUseful
	// These keep the Card: to take a marble in, to bring one out, for the shortcut, for a jump or a swap, and for an exact count.
	KeepsEntry
	KeepsRelease
	KeepsShortcut
	KeepsJump
	KeepsSmall
	// Reasons is one more than the last.
	Reasons
)

// TellsOfHand reports whether the reason gives away something of the cards that are left.
func (r Reason) TellsOfHand() bool { return r >= KeepsEntry || r == LinesUp || r == SetsUpWin }

// why finds what play a gains over play b. The judge's network says how much of that is owed to the marbles, how much to
// their safety and how much to the card that is kept. Of the largest part, it names something that anyone could check.
func (p *Player) why(v *race.View, a, b *race.Play) Why {
	switch {
	case expert.EffectOf(&v.Table, a).Wins:
		return Why{Reason: Wins}
	case p.search.SetsUpWin(v, a) && !p.search.SetsUpWin(v, b):
		return Why{Reason: SetsUpWin}
	}
	p.judgeOf(v)
	p.deck.Read(&v.Rules)
	c := comparison{v, a, b, p.survey(v, &v.Marbles, a.Rank), p.survey(v, &a.After, a.Rank), p.survey(v, &b.After, b.Rank)}
	// The marbles of each play are also weighed with the card of the other.
	value, aWithB, bWithA := p.judge.Value, race.Play{After: a.After, Rank: b.Rank}, race.Play{After: b.After, Rank: a.Rank}
	card := (value(a) - value(&aWithB) + value(&bWithA) - value(b)) / 2
	safety := value(a) - p.judge.SafeValue(a) - value(b) + p.judge.SafeValue(b)
	type part struct {
		gain int
		why  Why
	}
	marbles := part{value(a) - value(b) - card - safety, c.ofMarbles()}
	switch {
	case a.IsDiscard():
		marbles.why = Why{}
	case marbles.gain+safety > 0 && slices.Contains([]Reason{Captures, CapturesLeader, SparesOwn, Shortcut, Releases, Enters}, marbles.why.Reason):
		return marbles.why // it would be strange to speak of anything else
	}
	parts := []part{marbles, {safety, c.ofSafety()}, {card, c.ofCard()}}
	slices.SortStableFunc(parts, func(x, y part) int { return y.gain - x.gain })
	if i := slices.IndexFunc(parts, func(x part) bool { return x.why.Reason != 0 }); i >= 0 {
		return parts[i].why
	}
	switch {
	case a.IsDiscard() && b.IsDiscard():
		return Why{Reason: NothingPlays}
	case a.IsDiscard():
		return Why{Reason: Waits}
	case a.After.Alike(&b.After) || card > max(0, marbles.gain):
		return Why{Reason: KeepsUseful}
	}
	return Why{Reason: BetterPlaced}
}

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
		{AwaitsShortcut, a.pastGate > b.pastGate && !other.Shortcut && b.waiting == a.waiting},
		{LinesUp, a.linedUp > b.linedUp && a.in >= b.in},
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
