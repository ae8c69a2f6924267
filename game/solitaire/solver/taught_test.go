package solver_test

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"

	"marbles/game/solitaire/course"
	"marbles/game/solitaire/solver"
)

func TestTheCoachGivesTheJumpsThatTheCourseTeaches(t *testing.T) {
	for _, s := range course.Steps() {
		taught, c := s.Plan(), solver.New(s.Puzzle())
		t.Cleanup(c.Close)
		at := taught.Start
		// Some exercises leave a crowd that cannot be cleared, so their purge is on no plan.
		if c.Judge(t.Context(), at.After(taught.Jumps()...)).Verdict != solver.Perfect {
			continue
		}
		// The full board is the same however it is turned, so there the coach cannot know which way is meant.
		if s.ID == "ell-opening-alone" {
			continue
		}
		whole, _ := c.Plan(t.Context(), at)
		for i, step := range taught.Steps {
			for ; len(step.Jumps) > 0; at, step.Jumps = at.After(step.Jumps[0]), step.Jumps[1:] {
				plan, _ := c.Plan(t.Context(), at)
				assert.Equal(t, slices.Concat([]solver.Step{step}, whole.Steps[i+1:]), plan.Steps, s.ID)
			}
		}
	}
}
