package course

import (
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"marbles/game/solitaire"
	known "marbles/game/solitaire/internal/purge"
	"marbles/game/solitaire/solver"
)

func named(t *testing.T, id string) Step {
	i := slices.IndexFunc(Steps(), func(s Step) bool { return s.ID == id })
	require.GreaterOrEqual(t, i, 0, id)
	return Steps()[i]
}

// play makes jumps such as "d2-d4 b3-d3" in a step, and has each judged.
func play(t *testing.T, s Step, names string) *Attempt {
	a, b := Begin(s), solitaire.English()
	var jumps []solitaire.Jump
	for name := range strings.FieldsSeq(names) {
		legal := b.Jumps(s.Puzzle().Start.After(jumps...))
		i := slices.IndexFunc(legal, func(j solitaire.Jump) bool { return b.JumpName(j) == name })
		require.GreaterOrEqual(t, i, 0, "%s is not legal in %s", name, s.ID)
		jumps = append(jumps, legal[i])
		a.Judge(jumps)
	}
	return a
}

func taught(s Step) string {
	var all []string
	for _, r := range s.runs {
		all = append(all, r.jumps)
	}
	return strings.Join(all, " ")
}

func TestEveryStepReplaysAndEachPurgeIsOneThatTheSolverKnows(t *testing.T) {
	for _, s := range Steps() {
		assert.True(t, play(t, s, taught(s)).Passed(), s.ID)
		plan := s.Plan()
		at := plan.Start
		for _, step := range plan.Steps {
			assert.True(t, step.Kind == solver.SingleJump || slices.ContainsFunc(known.All(plan.Board), func(p known.Purge) bool {
				return p.Fits(at) && solver.StepKind(p.Shape) == step.Kind && p.Clears == step.Clears && at.After(p.Jumps...) == at.After(step.Jumps...)
			}), "%s: %v", s.ID, plan.Board.HoleNames(step.Clears))
			at = at.After(step.Jumps...)
		}
		if s.WholeGame() {
			assert.Equal(t, solitaire.Perfect, s.Puzzle().Result(at), s.ID)
		}
	}
}

func TestProgressStoredBeforeTheOptionalStepsKeepsItsMeaning(t *testing.T) {
	stored := strings.Fields(`line-shown line-guided line-alone line-crowd block-shown block-guided block-alone block-crowd block-side
		ell-shown ell-guided ell-alone ell-crowd ell-opening centre-shown centre-guided centre-faded centre-unmarked`)
	for done, id := range stored {
		finished := stored[:done]
		place := Place(finished, id)
		assert.Equal(t, id, Steps()[place].ID)
		assert.True(t, Open(finished, place), id)
		assert.Equal(t, done, Count(finished))
		assert.False(t, Graduated(finished))
		for later := place + 1; later < len(Steps()); later++ {
			assert.False(t, Open(finished, later), id)
			assert.Equal(t, Next(finished), Place(finished, Steps()[later].ID))
		}
	}
	assert.True(t, Graduated(stored))
	assert.Len(t, Steps(), Next(stored))
	for i, s := range Steps() {
		assert.True(t, Open(stored, i))
		assert.NotEqual(t, slices.Contains(stored, s.ID), s.Optional(), s.ID)
	}
}

func TestANewPupilIsLedThroughEveryStep(t *testing.T) {
	var finished []string
	for i, s := range Steps() {
		assert.Equal(t, i, Next(finished))
		finished = append(finished, s.ID)
	}
}

func TestEachShapeIsDoneAloneInOtherOrientations(t *testing.T) {
	for _, c := range Chapters()[:3] {
		var seen [][]solitaire.Cell
		for _, s := range c {
			// An orientation is the directions of the jumps.
			var directions []solitaire.Cell
			for _, j := range s.Plan().Jumps() {
				from, to := solitaire.English().Cell(j.From), solitaire.English().Cell(j.To)
				directions = append(directions, solitaire.Cell{Col: to.Col - from.Col, Row: to.Row - from.Row})
			}
			if s.Aid == Tinted {
				assert.NotContains(t, seen, directions, s.ID)
			}
			seen = append(seen, directions)
		}
	}
}

// clears says, by plain search, whether a position can be brought to another.
func clears(at, end solitaire.Position) bool {
	if at.Count() <= end.Count() {
		return at == end
	}
	return slices.ContainsFunc(solitaire.English().Jumps(at), func(j solitaire.Jump) bool { return clears(at.After(j), end) })
}

func TestEveryOrderThatMakesThePurgeCountsAndEveryOtherJumpIsASlipAtOnce(t *testing.T) {
	for _, s := range Steps() {
		if s.WholeGame() {
			continue
		}
		a := Begin(s)
		end := a.Plan.Start.After(a.Plan.Jumps()...)
		var try func(jumps []solitaire.Jump)
		try = func(jumps []solitaire.Jump) {
			at := a.Plan.Start.After(jumps...)
			a.Judge(jumps)
			require.Equal(t, !clears(at, end), a.Standing.Slip(), "%s %v", s.ID, jumps)
			require.Equal(t, at == end, a.Passed(), "%s %v", s.ID, jumps)
			if a.Standing == OnPlan {
				for _, j := range a.Plan.Board.Jumps(at) {
					try(append(slices.Clip(jumps), j))
				}
			}
		}
		try(nil)
	}
}

func TestASlipIsNamedForWhatItDid(t *testing.T) {
	assert.Equal(t, Meddled, play(t, named(t, "line-crowd"), "d6-d4").Standing)
	assert.Equal(t, Tangled, play(t, named(t, "line-crowd"), "d5-b5").Standing)
	round := named(t, "centre-guided")
	assert.Equal(t, Spoilt, play(t, round, strings.Replace(taught(round), "f4-d4", "e4-g4", 1)).Standing)
}

func TestWhatIsComingIsOnlyNumberedInTheTaughtOrder(t *testing.T) {
	for jumps, want := range map[string]int{"e1-e3": 1, "e1-e3 e4-e2 c1-e1": 3} {
		n, ok := play(t, named(t, "block-guided"), jumps).Coming()
		assert.True(t, ok, jumps)
		assert.Equal(t, want, n, jumps)
	}
	_, ok := play(t, named(t, "block-guided"), "e1-e3 e4-e2").Coming()
	assert.False(t, ok)
}

func TestWithNothingMarkedThePlanCountsWhicheverWayRound(t *testing.T) {
	s := named(t, "centre-unmarked")
	var openings []solitaire.Position
	for symmetry := range symmetries {
		a, plan := Begin(s), s.turned(symmetry)
		assert.NotContains(t, openings, plan.Steps[0].Clears)
		openings = append(openings, plan.Steps[0].Clears)
		for i := range plan.Jumps() {
			assert.Equal(t, OnPlan, a.Standing)
			a.Judge(plan.Jumps()[:i+1])
		}
		assert.True(t, a.Passed())
		assert.True(t, a.Faithful())
	}
}

func TestWithNothingMarkedAnySolutionCountsButNotAfterAHint(t *testing.T) {
	s := named(t, "centre-unmarked")
	a := play(t, s, "d2-d4 b3-d3 c1-c3 e1-c1")
	assert.Equal(t, OwnWay, a.Standing)
	assert.Equal(t, 2, a.Detour)
	assert.Equal(t, 3, a.Strayed())
	assert.False(t, a.Settled())

	a = play(t, s, "d2-d4 b3-d3 c1-c3 e1-c1 d3-b3 a3-c3 e3-e1 g3-e3 c4-c2 c1-c3 a4-c4 c4-c2 e4-e2 e1-e3 g4-e4 e4-e2 "+
		"c6-c4 a5-c5 c5-c3 c2-c4 c4-e4 e5-e3 e2-e4 g5-e5 d5-f5 e7-e5 e4-e6 c7-e7 e7-e5 f5-d5 d6-d4")
	assert.True(t, a.Passed())
	assert.False(t, a.Faithful())
	a.Hinted = true
	assert.False(t, a.Passed())
}

func TestWithNothingMarkedAGameIsOnlyLostOnceItIsOver(t *testing.T) {
	s := named(t, "centre-unmarked")
	assert.Equal(t, OwnWay, play(t, s, "d2-d4 d5-d3 b4-d4 e4-c4 g4-e4").Standing)
	a := play(t, s, "d2-d4 d5-d3 b4-d4 e4-c4 g4-e4 d7-d5")
	assert.Equal(t, Lost, a.Standing)
	assert.False(t, a.Standing.Slip())
	assert.True(t, a.Settled())
}
