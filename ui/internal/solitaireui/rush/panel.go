package rush

import (
	"fmt"
	"strconv"
	"time"

	"fyne.io/fyne/v2"

	"marbles/game/score"
	"marbles/ui/internal/kit"
	"marbles/ui/internal/solitaireui/scene"
	"marbles/ui/internal/words"
)

// panel is the widgets beside the board, and the card that lies over it.
type panel struct {
	root, ready, ending        *fyne.Container
	clock, solved, missed      *kit.Text
	best, title, tally, record *kit.Text
	start, playAgain           *kit.Button
}

func (s *screen) buildPanel() {
	v := &s.panel
	v.start, v.playAgain = kit.NewPrimary(words.L("Start"), s.start), kit.NewPrimary(words.L("Play again"), s.again)
	v.ready = kit.Centre(360, kit.Card(20, kit.Spaced(12, kit.Title(words.L("Rush")),
		kit.Body(words.L("Leave the last marble on the star, in as many puzzles as you can in three minutes. Each is harder than the last. There is no Undo and no pause, and the third miss ends it.")), v.start)))
	v.best = kit.Centred("", kit.Style{Size: 13, Ink: kit.Accent, Lines: 1})
	v.title = kit.Centred("", kit.Style{Size: 32, Serif: true, Ink: kit.Accent, Lines: 1})
	v.tally, v.record = kit.Centred("", kit.Style{Size: 16}), kit.Centred("", kit.Style{Bold: true, Ink: kit.Good})
	v.ending = kit.Spaced(6, v.title, v.tally, v.record)
	v.root = kit.Column(scene.Head(words.L("Rush"), s.Back),
		kit.Even(scene.Figure(words.L("Time"), &v.clock), scene.Figure(words.L("Solved"), &v.solved), scene.Figure(words.L("Misses"), &v.missed)),
		v.best, kit.Spring(), v.ending, kit.Spring(), v.playAgain)
}

func (s *screen) wantsKeys() fyne.Focusable {
	switch {
	case s.over():
		return s.panel.playAgain
	case !s.begun:
		return s.panel.start
	}
	return s.Board
}

// refreshClock rounds up, so that the clock shows nothing left only at the end.
func (s *screen) refreshClock() {
	s.panel.clock.Set(words.Seconds(s.Left(s.inHand()) + time.Second - 1))
}

func (s *screen) refreshPanel() {
	v, over := &s.panel, s.over()
	s.refreshClock()
	v.solved.Set(strconv.Itoa(s.Solved))
	v.missed.Set(fmt.Sprintf("%d/%d", s.Missed, score.RushMisses))
	if v.title.Set(words.L("Time is up")); s.Missed >= score.RushMisses {
		v.title.Set(words.L("Three misses"))
	}
	v.tally.Set(fmt.Sprintf(words.N("You solved %d puzzles.", s.Solved), s.Solved))
	if b := s.best; b != nil {
		if v.best.Set(words.Window().BestRush(b.solved, b.tried)); b.tried && s.Solved > b.solved {
			v.record.Set(fmt.Sprintf(words.L("Your best rush yet, up from %d!"), b.solved))
		}
	}
	scene.Reveal(v.root, map[fyne.CanvasObject]bool{
		v.ready: !s.begun,
		v.best:  s.best != nil && s.best.tried && (!over || s.Solved <= s.best.solved), v.ending: over, v.playAgain: over,
	})
}
