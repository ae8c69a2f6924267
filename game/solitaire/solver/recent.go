package solver

import (
	"slices"
	"sync"

	"marbles/game/solitaire"
)

// foundPlan is a plan and its proven outlook, which holds all along it.
type foundPlan struct {
	plan    Plan
	outlook Outlook
}

// recentPlans is the plans that a coach found last. A new search knows only whole purges, so in the
// middle of one it would offer more steps than were left a jump earlier.
type recentPlans struct {
	mu    sync.Mutex
	plans []foundPlan
}

func (r *recentPlans) add(f foundPlan) {
	// This is enough for a new plan at every jump of a game.
	const most = 64
	r.mu.Lock()
	defer r.mu.Unlock()
	r.plans = slices.Insert(r.plans[:min(len(r.plans), most-1)], 0, f)
}

// rest is the least that is left of any of them in a position.
func (r *recentPlans) rest(at solitaire.Position) (best foundPlan, found bool) {
	r.mu.Lock()
	defer r.mu.Unlock()
	for _, f := range r.plans {
		if rest, ok := f.plan.rest(at); ok && (!found || len(rest.Steps) < len(best.plan.Steps)) {
			best, found = foundPlan{rest, f.outlook}, true
		}
	}
	return best, found
}
