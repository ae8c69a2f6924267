package bot

import (
	"context"
	"slices"

	"marbles/game"
	"marbles/game/race"
	"marbles/game/race/internal/eval"
	"marbles/game/race/internal/expert"
)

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
	Steps []race.Step
	// Why is what it gains over the next best play.
	Why
	// Lead is by how much it is better than that one, or 0 unless that is clear. Close says that there is little between them.
	Lead  Chance
	Close bool
	// Forgoes is what the play gives up, if anything. The Reason is then Wins, SetsUpWin or Captures.
	Forgoes Sacrifice
}

// Suggest is what the expert would do in the view of the seat to play, before any marble has moved.
func Suggest(ctx context.Context, v race.View) (Suggestion, error) {
	var p Player
	s, play, err := p.explain(ctx, &v)
	if err != nil || s.Forgoes != 0 || s.Reason == Wins {
		return s, err
	}
	if next := p.nextBest(ctx, &v, &play); next == nil {
		s.Why = Why{Reason: OnlyPlay}
	} else {
		lead, isClear := p.lead(ctx, &v, &play, next)
		if s.Why, s.Close = p.why(&v, &play, next), max(lead, -lead) < Telling; isClear {
			s.Lead = lead
		}
	}
	return s, ctx.Err()
}

// Explain is Suggest without the comparison. It has a Reason only for a win, or with Forgoes.
func Explain(ctx context.Context, v race.View) (Suggestion, error) {
	s, _, err := new(Player).explain(ctx, &v)
	return s, err
}

func (p *Player) explain(ctx context.Context, v *race.View) (s Suggestion, play race.Play, err error) {
	if err := ready(ctx, v); err != nil {
		return s, play, err
	}
	play = *p.pick(ctx, Expert, v)
	s.Steps = v.Steps(play)
	effect := expert.EffectOf(&v.Table, &play)
	switch {
	case effect.Leaves:
		s.Forgoes = LeavesEnding
	case !effect.Shortcut && expert.OffersShortcut(&v.Table, v.AppendChoices(nil, v.Hand)):
		s.Forgoes = SkipsShortcut
	}
	switch {
	case effect.Wins:
		s.Reason = Wins
	case s.Forgoes == 0:
	case p.search.SetsUpWin(v, &play):
		s.Reason = SetsUpWin
	case effect.Captures:
		s.Why = Why{Reason: Captures, Rival: effect.Victim}
	default:
		s.Reason = BetterPlaced // in a game that has dragged on, where it plays anyhow
	}
	return s, play, ctx.Err()
}

// nextBest is the expert's choice among the plays that are another idea: not just the same marbles sharing the
// same card in another way, nor another discard. Failing those it is any other play, or nil.
func (p *Player) nextBest(ctx context.Context, v *race.View, best *race.Play) *race.Play {
	others := slices.DeleteFunc(v.AppendChoices(nil, v.Hand), func(other race.Play) bool { return alike(v, best, &other) })
	ideas := slices.DeleteFunc(slices.Clone(others), func(other race.Play) bool {
		for m := range game.Marble(v.Board.Marbles()) {
			if at := v.Marbles.At(m); (best.After.At(m) == at) != (other.After.At(m) == at) {
				return false
			}
		}
		return best.IsDiscard() || v.Rules.Powers(best.Rank) == v.Rules.Powers(other.Rank)
	})
	if len(ideas) > 0 {
		others = ideas
	}
	if len(others) == 0 {
		return nil
	}
	return p.search.Best(ctx, eval.Tuned(v.Teams), v, others)
}
