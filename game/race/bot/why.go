package bot

import (
	"slices"

	"marbles/game/race"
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

// striking reports whether anyone at the table would notice the gain.
func (w Why) striking() bool {
	return w.Holes >= race.SideLength || slices.Contains([]Reason{Captures, CapturesLeader, SparesOwn, Shortcut, Releases, Enters}, w.Reason)
}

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
	case marbles.gain+safety > 0 && marbles.why.striking():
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
