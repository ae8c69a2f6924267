package bot

import (
	"context"

	"marbles/game/race"
	"marbles/game/race/internal/eval"
	"marbles/game/race/internal/expert"
)

// Reason is the main thing that a suggested play achieves.
type Reason uint8

// The reasons. Where several hold, the first is given.
const (
	Wins Reason = iota + 1
	// NothingPlays discards the card that would be missed least.
	NothingPlays
	// Waits discards, since the plays on offer are worth less than their cards.
	Waits
	// OnlyPlay is compulsory, with nothing else to choose.
	OnlyPlay
	// Captures sends a marble of Suggestion.Victim to its start.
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
	// Escapes takes a marble out of opponents' reach.
	Escapes
	// Advances gains ground and keeps the more useful cards.
	Advances
	// LeastHarm loses ground, most often because some card has to be played.
	LeastHarm
	// SetsUpWin leaves a win for a card still in hand. It is given ahead of Captures.
	SetsUpWin
)

var reasonText = [...]string{
	Wins:         "it wins the game",
	NothingPlays: "nothing can be played, and this card will be missed least",
	Waits:        "the cards that could be played are worth keeping",
	OnlyPlay:     "it is the only play",
	Captures:     "it sends an opponent's marble back to start",
	Shortcut:     "going backward past the gate saves a lap",
	Releases:     "it brings a marble out",
	Enters:       "it takes a marble into the ending zone",
	Packs:        "it makes room in the ending zone",
	LinesUp:      "a card still in hand can then take a marble in",
	Escapes:      "it takes a marble out of danger",
	Advances:     "it gains ground and keeps the more useful cards",
	LeastHarm:    "it gives up ground, but leaves the best chances",
	SetsUpWin:    "a card still in hand can then win the game",
}

func (r Reason) String() string { return reasonText[r] }

// Sacrifice is progress that a play gives up, which a partner would want explained.
type Sacrifice uint8

// The sacrifices. Most plays make none.
const (
	// LeavesEnding backs a marble out of the ending zone.
	LeavesEnding Sacrifice = iota + 1
	// SkipsShortcut passes up a card that would take a marble backward past its gate.
	SkipsShortcut
)

// Suggestion is the expert's turn, and why.
type Suggestion struct {
	// Steps begins with the pick of a card.
	Steps  []race.Step
	Reason Reason
	// Victim counts only when the Reason is Captures.
	Victim race.Seat
	// Forgoes is what the play gives up, if anything. The Reason is then Wins, SetsUpWin or Captures.
	Forgoes Sacrifice
}

// Suggest is what the expert would do in the view of the seat to play, before any marble has moved.
func Suggest(ctx context.Context, v race.View) (Suggestion, error) {
	if err := ready(ctx, &v); err != nil {
		return Suggestion{}, err
	}
	var p Player
	play := p.pick(ctx, Expert, &v)
	if err := ctx.Err(); err != nil {
		return Suggestion{}, err
	}
	s := Suggestion{Steps: v.Steps(*play)}
	all, effect := v.AppendChoices(nil, v.Hand), expert.EffectOf(&v.Table, play)
	switch {
	case effect.Leaves:
		s.Forgoes = LeavesEnding
	case !effect.Shortcut && expert.OffersShortcut(&v.Table, all):
		s.Forgoes = SkipsShortcut
	}
	switch {
	case effect.Wins:
		s.Reason = Wins
	case v.NoPlay():
		s.Reason = NothingPlays
	case play.IsDiscard():
		s.Reason = Waits
	case len(race.Distinct(all)) == 1:
		s.Reason = OnlyPlay
	case p.search.SetsUpWin(&v, play):
		s.Reason = SetsUpWin
	case effect.Captures:
		s.Reason, s.Victim = Captures, effect.Victim
	case effect.Shortcut:
		s.Reason = Shortcut
	default:
		s.Reason = improvement(survey(&v, &v.Marbles, play.Rank), survey(&v, &play.After, play.Rank))
	}
	return s, nil
}

// outlook adds up how the team to play stands.
type outlook struct {
	in, waiting int
	// distance covers all its marbles, and gaps only those in the ending zones.
	distance, gaps int
	linedUp        int
	danger         int
}

// survey leaves the card that is played out of the hand.
func survey(v *race.View, l *race.Layout, played race.Rank) outlook {
	var (
		o       outlook
		m       eval.Marbles
		threats eval.Threats
		hand    eval.Hand
		deck    eval.Deck
	)
	deck.Read(&v.Rules)
	threats.Read(&v.Table, &deck, &v.Marbles)
	hand.ReadWithout(v, played)
	for s := range race.Seat(v.Board.Seats()) {
		if !v.Teams.Together(s, v.Turn) {
			continue
		}
		m.Read(v.Board, l, s)
		o.waiting += m.InStart
		for _, p := range l.Of(s) {
			o.distance += v.Board.Distance(s, p)
			if p.InEnding() {
				o.in, o.gaps = o.in+1, o.gaps+int(race.E5-p)
			}
		}
		for i, toGate := range m.ToGate[:m.Out] {
			o.danger += int(threats.Danger(m.Holes[i]))
			if hand.Enters(toGate, m.Room(0)) {
				o.linedUp++
			}
		}
	}
	return o
}

func improvement(before, after outlook) Reason {
	switch {
	case after.waiting < before.waiting:
		return Releases
	case after.in > before.in:
		return Enters
	case after.in == before.in && after.gaps < before.gaps:
		return Packs
	case after.linedUp > before.linedUp:
		return LinesUp
	case after.danger < before.danger:
		return Escapes
	case after.distance < before.distance:
		return Advances
	}
	return LeastHarm
}
