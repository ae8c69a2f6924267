//go:build window && long

package window

import (
	"strings"
	"syscall"
	"testing"

	"github.com/stretchr/testify/assert"

	"marbles/game/solitaire"
	"marbles/game/solitaire/course"
	"marbles/ui/internal/solitaireui/school"
)

func jumpNames(jumps []solitaire.Jump) string {
	var names []string
	for _, j := range jumps {
		names = append(names, solitaire.English().JumpName(j))
	}
	return strings.Join(names, " ")
}

// takeStep does what a step of the course asks, up to its praise.
func (p *player) takeStep(s course.Step) {
	p.t.Helper()
	if s.Aid != course.Shown {
		p.jump(jumpNames(s.Plan().Jumps()))
	} else {
		for _, caption := range school.TextOf(s).Captions {
			p.see(caption)
			p.key("Return")
		}
	}
	p.see(school.TextOf(s).Praise)
}

func TestTheCourseIsTakenToItsEnd(t *testing.T) {
	t.Parallel()
	d := newDesk(t, 1024, 640)
	p := d.open("")
	p.press("Learn to solve")
	p.see("Never jumped a marble?")
	p.press("Start the course")
	for _, s := range course.Steps() {
		p.see(school.TextOf(s).Text)
		switch s.ID {
		case "block-alone":
			p.jump("a5-c5 c5-e5")
			p.see("No harm done.")
			p.key("Return", "r")
		case "centre-guided":
			p.stop(syscall.SIGTERM)
			p = d.open("")
			p.press("Learn to solve")
			p.press("Continue")
		case "centre-unmarked":
			o := p.look().Offer
			assert.Empty(t, o.Tints)
			assert.Empty(t, o.Arrows)
		}
		p.takeStep(s)
		if s.Aid == course.Unmarked {
			p.see("You solved it!")
		}
		p.key("Return")
	}
	p.see("Classic")
}
