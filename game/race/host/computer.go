package host

import (
	"context"
	"fmt"
	"slices"
	"time"

	"marbles/game"
	"marbles/game/race"
	"marbles/game/race/bot"
)

// brief is all that a computer is told.
type brief struct {
	// level is empty for a discard that is made for a person.
	level bot.Level
	view  race.View
	seed  uint64
	// partnersPerson has an expert play as it would suggest.
	partnersPerson bool
}

// decision is a turn, with the reason for it if that is owed to a partner.
type decision struct {
	steps []race.Step
	why   *bot.Suggestion
}

type thinker func(context.Context, brief) decision

// think fails only once its answer is no longer wanted.
func think(ctx context.Context, b brief) (d decision) {
	switch {
	case b.level == "":
		d.steps, _ = bot.Discard(b.view)
	case b.level == bot.Expert && b.partnersPerson:
		s, _ := bot.Explain(ctx, b.view)
		if d.steps = s.Steps; s.Forgoes != 0 {
			d.why = &s
		}
	default:
		d.steps, _ = bot.Choose(ctx, b.level, b.view, b.seed)
	}
	return d
}

// task is the turn that the host is making. It is played once it is decided and its pause is over.
type task struct {
	turn     int
	ctx      context.Context
	cancel   context.CancelFunc
	endPause context.CancelFunc
	decided  *decision
	due      bool
}

func (t *task) about(m Moment) bool { return t.cancel != nil && t.turn == m.Turn }

func (t *task) stop() {
	if t.cancel != nil {
		t.cancel()
	}
	*t = task{}
}

// SetPace sets how long the host waits before each turn that it makes. For a turn in hand the wait
// begins again, while the thinking goes on.
func (h *Host) SetPace(pause time.Duration) {
	if h.pace = pause; h.task.cancel != nil {
		h.pause()
	}
}

func (h *Host) startTask() {
	h.task.stop()
	h.task.turn = h.moment.Turn
	h.task.ctx, h.task.cancel = context.WithCancel(context.Background())
	h.pause()
	seat, table := h.toPlay(), h.turnStart().Table()
	b := brief{level: bot.Level(h.record.Players[seat].Computer), view: h.turnStart().View(seat), seed: h.seed}
	b.partnersPerson = slices.ContainsFunc(h.people(), func(p race.Seat) bool { return table.Teams.Together(p, seat) })
	if h.substitute == ByComputer {
		b.level = bot.Normal
	}
	ctx, think := h.task.ctx, h.think
	game.Go(ctx, h.clock.Post, func(ctx context.Context) decision { return think(ctx, b) }, h.decide, func(f *game.Fault) {
		if ctx.Err() == nil {
			h.failed(f)
		}
	})
}

func (h *Host) pause() {
	if h.task.endPause != nil {
		h.task.endPause()
	}
	ctx, cancel := context.WithCancel(h.task.ctx)
	h.task.endPause, h.task.due = cancel, false
	wait := h.pace
	if h.substitute == ByComputer {
		wait = standInDelay
	}
	h.afterPause(ctx, wait)
}

func (h *Host) afterPause(ctx context.Context, wait time.Duration) {
	const lookAgain = 400 * time.Millisecond
	h.clock.After(ctx, wait, func() {
		if h.task.due = h.Held == nil || !h.Held(); h.task.due {
			h.playWhenReady()
		} else {
			h.afterPause(ctx, lookAgain)
		}
	})
}

func (h *Host) decide(d decision) {
	if err := h.check(Stage{Steps: d.steps, Afresh: true, End: true}); err != nil {
		h.failed(&game.Fault{Message: "a computer chose a turn that is not allowed: " + err.Error()})
		return
	}
	h.task.decided = &d
	h.playWhenReady()
}

func (h *Host) playWhenReady() {
	d := h.task.decided
	if d == nil || !h.task.due || h.game.Paused() {
		return
	}
	var notes []game.Command
	if d.why != nil {
		notes = append(notes, note(Explained, h.toPlay(), fmt.Sprintf(explanation, d.why.Forgoes, d.why.Reason, d.why.Rival)))
	}
	_ = h.stage(Stage{Steps: d.steps, Afresh: true, End: true}, notes...) // decide has checked it
}

// failed reports a computer's fault, and gives its seat to the next simpler level. Below the simplest,
// this turn is whatever the rules list first.
func (h *Host) failed(fault *game.Fault) {
	h.report(fault)
	seat := h.toPlay()
	player := h.record.Players[seat]
	if i := slices.Index(bot.Levels(), bot.Level(player.Computer)); i > 0 {
		player.Computer = string(bot.Levels()[i-1])
		_ = h.Reseat(seat, player) // the seat is there
		return
	}
	v := h.turnStart().View(seat)
	h.task.decided = &decision{steps: v.Steps(v.AppendChoices(nil, v.Hand)[0])}
	h.playWhenReady()
}

// suggestion is Suggest's thinking, and then what it has staged.
type suggestion struct {
	cancel context.CancelFunc
	made   *bot.Suggestion
}

func (s *suggestion) drop() {
	if s.cancel != nil {
		s.cancel()
	}
	*s = suggestion{}
}

func (h *Host) suggest() error {
	if h.record.NoHints {
		return NoHints
	}
	h.suggestion.drop()
	ctx, cancel := context.WithCancel(context.Background())
	h.suggestion.cancel = cancel
	v, asked := h.turnStart().View(h.toPlay()), h.moment
	game.Go(ctx, h.clock.Post, func(ctx context.Context) bot.Suggestion {
		s, _ := bot.Suggest(ctx, v) // it fails only once its answer is no longer wanted
		return s
	}, func(s bot.Suggestion) {
		if h.moment == asked && h.stage(Stage{Steps: s.Steps, Afresh: true}, game.UseHelp{}) == nil {
			if len(h.people()) > 1 {
				s.Lead, s.Close = 0, false // nothing is analysed in company
			}
			h.suggestion.made = &s
			h.publish()
		}
	}, h.report)
	return nil
}
