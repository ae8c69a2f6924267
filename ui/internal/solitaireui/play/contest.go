package play

import (
	"context"
	"fmt"
	"strconv"
	"time"

	"marbles/game"
	"marbles/ui/internal/words"
)

// racing reports whether the game is a turn of a race, whose puzzle is hidden until its clock starts.
func (p *play) racing() bool { return p.contest != nil && p.contest.IsRace() }

// countDown shows the marbles and starts the clock, in a moment.
func (p *play) countDown() {
	const from, beat = 3, 600 * time.Millisecond
	var ctx context.Context
	ctx, p.endCountdown = context.WithCancel(p.Ctx)
	p.Game.Send(game.Pause{})
	var count func(n int)
	count = func(n int) {
		if n == 0 {
			p.resume()
			return
		}
		p.panel.count.Set(strconv.Itoa(n))
		p.After(ctx, beat, func() { count(n - 1) })
	}
	count(from)
}

// stopCountdown leaves the game paused.
func (p *play) stopCountdown() {
	if p.endCountdown != nil {
		p.endCountdown()
		p.endCountdown = nil
		p.refreshPanel()
	}
}

func (p *play) giveUp() {
	p.Ask(words.L("Give up this turn?"), fmt.Sprintf(words.L("It will count as lost, with %s."), words.Window().MarblesLeft(p.Game.State().Position().Count())),
		words.L("Give up"), func() {
			p.endChain()
			*p.contest = p.contest.GiveUp(p.Game.Record())
			p.Store.SaveContest(*p.contest)
			p.Contest(*p.contest)
		})
}
