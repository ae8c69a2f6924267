package solver

import (
	"iter"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"marbles/game/internal/pcg"
	"marbles/game/solitaire"
	"marbles/game/solitaire/internal/bitboard"
	"marbles/game/solitaire/internal/catalogue"
	"marbles/game/sweep"
)

// anyWayAlong yields the position before each jump of a plan and the steps that are left, taking
// each step by any of its ways.
func anyWayAlong(r *pcg.Rand, p Plan) iter.Seq2[solitaire.Position, int] {
	return func(yield func(solitaire.Position, int) bool) {
		at := p.Start
		for i := range p.Steps {
			_, ways, _ := p.Follow(at)
			for _, j := range ways[r.Below(len(ways))] {
				if !yield(at, len(p.Steps)-i) {
					return
				}
				at = at.After(j)
			}
		}
	}
}

// requireAtOnce asks with no time to search.
func requireAtOnce(t *testing.T, c *Coach, at solitaire.Position, most int) {
	t.Helper()
	plan, o := c.Plan(ended(), at)
	require.Equal(t, at, plan.Start)
	require.Equal(t, solitaire.Perfect, c.puzzle.Result(requirePlan(t, plan)), c.puzzle.Key())
	require.LessOrEqual(t, len(plan.Steps), most, c.puzzle.Key())
	require.Equal(t, perfect(plan), o)
	require.Equal(t, o, c.Best(ended(), at))
	step, ways, ok := plan.Follow(at)
	require.True(t, ok && step == 0)
	require.Equal(t, plan.Steps[0].Jumps, ways[0])
}

func TestAStoredPlanIsKnownAllAlongInEveryOrientation(t *testing.T) {
	r, symmetries := pcg.New(2, 2), bitboard.Symmetries(solitaire.English())
	for _, stored := range catalogue.Plans() {
		pcg.Shuffle(&r, symmetries)
		for _, s := range symmetries[:sweep.Size(1, len(symmetries))] {
			p, plan := s.Puzzle(stored.Puzzle), newPlan(stored.Board, stored.Start, stored.Steps).turned(s)
			requirePlan(t, plan)
			c := New(p)
			check := func(at solitaire.Position, left int) {
				if r.Below(sweep.Size(4, 1)) > 0 {
					return
				}
				requireAtOnce(t, c, at, left)
				diagram := New(solitaire.Puzzle{Board: p.Board, Start: at, Goal: []solitaire.Hole{p.Goal, solitaire.NoHole}[r.Below(2)]})
				defer diagram.Close()
				requireAtOnce(t, diagram, at, left)
			}
			at := p.Start
			for i, step := range plan.Steps {
				for _, j := range step.Jumps {
					check(at, len(plan.Steps)-i)
					at = at.After(j)
				}
			}
			for at, left := range anyWayAlong(&r, plan) {
				check(at, left)
			}
			assert.False(t, c.made != nil && tables(c)[0].started.Load(), p.Key())
			c.Close()
		}
	}
}

func TestABlockThatIsBegunIsFinished(t *testing.T) {
	p := centre.puzzle
	c := coachFor(t, p)
	whole, _ := c.Plan(t.Context(), p.Start)
	played := named(t, p, "d2-d4 b3-d3 d4-d2 f3-d3 c5-c3 d3-b3 e1-e3")
	at := p.Start.After(played...)
	plan, _ := c.Plan(t.Context(), at)
	block := whole.Steps[1]
	block.Jumps = block.Jumps[1:]
	assert.Equal(t, Plan{p.Board, at, append([]Step{block}, whole.Steps[2:]...)}, plan)
	assert.Equal(t, "c1-e1", p.Board.JumpName(plan.Jumps()[0]))
	assert.Equal(t, 4, plan.Purges())

	outlooks, _ := c.Review(t.Context(), played)
	for i, o := range outlooks {
		assert.Equal(t, whole.Jumps()[i:], o.Jumps)
	}
	assert.False(t, tables(c)[0].started.Load())
}

func TestAPositionThatOnlyLeadsToAStepsEndIsNotInThatStep(t *testing.T) {
	p := setUp(t, "board=english marbles=c3,c4,d4,e4 goal=c3")
	line := newPlan(p.Board, p.Start, [][]solitaire.Jump{named(t, p, "c3-c5 e4-c4 c5-c3")})
	at := setUp(t, "board=english marbles=c1,c2 goal=c3").Start
	_, _, follows := line.Follow(at)
	_, passes := line.rest(at)
	assert.True(t, follows && !passes)
}

func TestADrillKeepsToItsOwnPlan(t *testing.T) {
	for _, e := range catalogue.Entries() {
		kind, ok := map[string]StepKind{"lines": Line, "blocks": Block, "ells": Ell}[e.Collection]
		if !ok {
			continue
		}
		require.True(t, slices.ContainsFunc(catalogue.Plans(), func(p catalogue.Plan) bool { return p.Puzzle == e.Puzzle }), e.Name)
		c := New(e.Puzzle)
		whole, _ := c.Plan(ended(), e.Start)
		require.Positive(t, whole.Purges(), e.Name)
		for made, at := range positionsOf(e.Start, whole.Jumps()) {
			plan, o := c.Plan(ended(), at)
			require.True(t, slices.Equal(whole.Jumps()[made:], o.Jumps), e.Name)
			for _, s := range plan.Steps {
				require.Contains(t, []StepKind{kind, SingleJump}, s.Kind, e.Name)
			}
		}
		c.Close()
	}
}
