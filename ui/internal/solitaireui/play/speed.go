package play

import (
	"context"
	"fmt"
	"time"

	"fyne.io/fyne/v2"

	"marbles/game"
	"marbles/game/solitaire"
	"marbles/ui/internal/app"
	"marbles/ui/internal/kit"
	"marbles/ui/internal/words"
)

// splitsAt lists the numbers of marbles left at which a timed game notes its time: after each quarter
// of the way but the last. A game of a few jumps has none.
func splitsAt(p solitaire.Puzzle) []int {
	const leastJumps = 8
	start := p.Start.Count()
	jumps := start - max(1, p.Finish().Count())
	if jumps < leastJumps {
		return nil
	}
	return []int{start - (jumps+2)/4, start - (2*jumps+2)/4, start - (3*jumps+2)/4}
}

// splits shows how a timed game compares with the player's best.
type splits struct {
	row   *fyne.Container
	times []*kit.Text
	// best is the splits of the best game, which has none if it was played before they were kept.
	best []int64
}

func newSplits(p solitaire.Puzzle) splits {
	s := splits{row: kit.Even()}
	for _, left := range splitsAt(p) {
		at := kit.NewText("", kit.Style{Size: 15, Bold: true, Lines: 1, Align: fyne.TextAlignCenter})
		label := kit.NewText(fmt.Sprintf(words.L("%d left"), left), kit.Style{Size: 11.5, Ink: kit.Faint, Lines: 1, Align: fyne.TextAlignCenter})
		s.times = append(s.times, at)
		s.row.Add(kit.Grow(kit.Spaced(0, label, at)))
	}
	return s
}

// show gives each split passed as its lead or lag, or with nothing to compare as its time.
func (s splits) show(passed []int64) {
	// Times that look the same are the same.
	tenths := func(ms int64) time.Duration { return (time.Duration(ms) * time.Millisecond).Truncate(words.Tenth) }
	for i, at := range s.times {
		switch {
		case i >= len(passed):
			at.Say("–", kit.Faint)
		case i >= len(s.best):
			at.Say(words.Window().Tenths(tenths(passed[i])), kit.Plain)
		case tenths(passed[i]) <= tenths(s.best[i]):
			at.Say("−"+words.Window().Tenths(tenths(s.best[i])-tenths(passed[i])), kit.Good)
		default:
			at.Say("+"+words.Window().Tenths(tenths(passed[i])-tenths(s.best[i])), kit.Bad)
		}
	}
}

// split notes the time when a timed game first gets down to the next of its splits.
func (p *play) split() {
	at, passed := splitsAt(p.setup.Puzzle), len(p.Game.Record().SplitsMS)
	if p.Game.Mode() == solitaire.Timed && passed < len(at) && p.Game.State().Position().Count() == at[passed] {
		p.Game.Send(game.Split{})
	}
}

func (p *play) loadBestSplits() {
	p.splits.best = nil
	if best := p.best.BestPerfect; best != nil && p.Game.Mode() == solitaire.Timed {
		app.Go(p.Ctx, p.Env, func(context.Context) []int64 {
			r, _ := p.Store.Finished(best.ID) // without its file there is nothing to compare with
			return r.SplitsMS
		}, func(splits []int64) {
			if p.best.BestPerfect == best {
				p.splits.best = splits
				p.refreshPanel()
			}
		})
	}
}

// oneClick reports whether a click on a marble with one jump makes it.
func (p *play) oneClick() bool { return p.againstTheClock() && p.Settings().Solitaire.OneClick }

func (p *play) toggleOneClick() {
	on := !p.oneClick()
	p.Remember(func(s *app.Settings) { s.Solitaire.OneClick = on })
	if p.Say(""); on {
		p.Say(words.L("A click on a marble that has only one jump now makes it."))
	}
	p.refreshPanel()
}
