//go:build window && long

package window

import (
	"syscall"
	"testing"

	"github.com/stretchr/testify/assert"

	"marbles/game/solitaire/course"
	"marbles/ui/internal/solitaireui/school"
)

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

// From the first game on, only what the window suggests is pressed.
func TestTheSuggestionsLeadFromAFirstLossThroughTheCourseToARatedPuzzle(t *testing.T) {
	t.Parallel()
	d := newDesk(t, 1024, 640)
	p := d.open("")
	p.press("Play")
	p.jump("d2-d4 d5-d3 b4-d4 e4-c4 g4-e4 d7-d5")
	p.find("Try again from jump 6")
	p.inspect("loss")
	p.press("Learn to win: take the course")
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
			p.press("Carry on with the course  ›")
			p.press("Continue")
		case "centre-unmarked":
			o := p.look().Offer
			assert.Empty(t, o.Tints)
			assert.Empty(t, o.Arrows)
		}
		if p.takeStep(s); s.Aid != course.Unmarked {
			p.key("Return")
		}
	}
	p.see("You solved it!")
	p.inspect("graduate")
	for _, drills := range []string{"Line", "Block", "Ell"} {
		p.press("Next: " + drills + " drills")
		p.see(drills + " 1")
		p.solve()
	}
	p.inspect("drill")
	p.press("Next: a rated puzzle")
	p.see("This puzzle: ")
	p.inspect("rated")
	p.solve()
	p.see("Your rating: ")
	p.inspect("rating")

	book := p.book()
	assert.Len(t, book.Career(book.People.Unnamed().ID), 1)
}
