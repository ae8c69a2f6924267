package host

import (
	"context"
	"slices"

	"marbles/game"
	"marbles/game/race/bot"
)

// warning is the weighing of a turn that its player has asked to end, and then what it would cost.
type warning struct {
	cancel context.CancelFunc
	cost   bot.Chance
}

func (w *warning) drop() {
	if w.cancel != nil {
		w.cancel()
	}
	*w = warning{}
}

// Warn switches the warnings of this game, which ask someone who plays alone before a mistake ends their turn. They count as help.
func (h *Host) Warn(on bool) {
	if on == h.warns() || len(h.people()) != 1 || h.waiting == Nothing {
		return
	}
	h.warning.drop()
	_ = h.send(game.UseHelp{}, note(WarningsSwitched, h.people()[0], onOff(on))) // neither is ever refused
}

func (h *Host) warns() bool {
	for _, n := range slices.Backward(h.record.Notes) {
		if n.Kind == WarningsSwitched {
			return n.Now == On && len(h.people()) == 1
		}
	}
	return false
}

// stageWarily is stage, except that a turn ends only once it has been found to be no mistake.
func (h *Host) stageWarily(a Stage) error {
	if !a.End || !h.warns() {
		return h.stage(a)
	}
	if err := h.check(a); err != nil {
		return err
	}
	switch unchanged := len(a.Steps) == 0 && !a.Afresh; {
	case unchanged && h.warning.cost > 0:
		return Unanswered
	case unchanged && h.warning.cancel != nil:
		return nil
	}
	a.End = false
	_ = h.stage(a) // it has been checked
	ctx, cancel := context.WithCancel(context.Background())
	h.warning.cancel = cancel
	v, steps := h.turnStart().View(h.toPlay()), h.game.Staged()
	game.Go(ctx, h.clock.Post, func(ctx context.Context) bot.Verdict { return new(bot.Player).Judge(ctx, v, steps) }, h.warnOf, func(f *game.Fault) {
		if h.report(f); ctx.Err() == nil {
			h.warnOf(bot.Verdict{})
		}
	})
	return nil
}

func (h *Host) warnOf(verdict bot.Verdict) {
	if !verdict.Mistake {
		h.warning.drop()
		_ = h.end() // the turn is whole
		return
	}
	h.warning.cost = verdict.Cost
	h.publish()
}
