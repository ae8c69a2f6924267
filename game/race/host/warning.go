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

// Warn says whether someone who plays alone wishes to be asked before a mistake ends their turn. It counts as help,
// and so holds only where Suggest is allowed.
func (h *Host) Warn(wished bool) {
	h.wishesWarnings = wished
	h.warning.drop()
	h.settle()
}

func (h *Host) warns() bool { return h.wishesWarnings && !h.record.NoHints && len(h.people()) == 1 }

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
	var help []game.Command
	if !slices.ContainsFunc(h.record.Notes, func(n game.Note) bool { return n.Kind == Watched }) {
		help = append(help, game.UseHelp{}, note(Watched, h.toPlay(), ""))
	}
	a.End = false
	_ = h.stage(a, help...) // it has been checked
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
