package solver

import (
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"marbles/game/internal/pcg"
	"marbles/game/solitaire"
	"marbles/game/solitaire/internal/bitboard"
	"marbles/game/solitaire/internal/purge"
)

// purgesAt lists the purges that can be made in a position, one for each shape.
func purgesAt(b *solitaire.Board, at solitaire.Position) (steps []Step) {
	for _, p := range purge.All(b) {
		if p.Fits(at) && !slices.ContainsFunc(steps, func(s Step) bool { return s.Clears == p.Clears }) {
			steps = append(steps, Step{StepKind(p.Shape), p.Clears, p.Helpers, p.Jumps})
		}
	}
	return steps
}

// kindOf tells a shape by its outline alone.
func kindOf(b *solitaire.Board, shape solitaire.Position) StepKind {
	cols, rows := map[int]int{}, map[int]int{}
	for h := range shape.Holes() {
		cols[b.Cell(h).Col]++
		rows[b.Cell(h).Row]++
	}
	profile := func(counts map[int]int) string {
		text := ""
		for i := range solitaire.MaxSide {
			text += string(rune('0' + counts[i]))
		}
		return strings.Trim(text, "0")
	}
	sides := []string{profile(cols), profile(rows)}
	slices.SortFunc(sides, func(a, b string) int { return len(a) - len(b) })
	return map[string]StepKind{
		"3 111": Line, "33 222": Block, "411 3111": Ell, "411 1113": Ell, "114 3111": Ell, "114 1113": Ell,
	}[strings.Join(sides, " ")]
}

// requirePlan replays a plan, and checks that each purge removes exactly its shape and touches only its helpers.
func requirePlan(t testing.TB, p Plan) solitaire.Position {
	t.Helper()
	at := p.Start
	for i, s := range p.Steps {
		after := replay(t, p.Board, at, s.Jumps)
		switch {
		case s.Kind == SingleJump:
			require.Equal(t, Step{Kind: SingleJump, Jumps: s.Jumps[:1]}, s)
		case s.Begun():
			require.Zero(t, i)
			require.Equal(t, kindOf(p.Board, s.Clears), s.Kind)
			require.Zero(t, bitboard.Of(after)&bitboard.Of(s.Clears))
			for _, j := range s.Jumps {
				require.Zero(t, bitboard.Touched(j)&^bitboard.Of(s.Clears)&^bitboard.Of(s.Helpers))
			}
		default:
			require.Equal(t, kindOf(p.Board, s.Clears), s.Kind)
			var touched solitaire.Position
			for _, j := range s.Jumps {
				touched = touched.With(j.From).With(j.Over).With(j.To)
			}
			for h := range s.Clears.Holes() {
				require.True(t, at.Has(h))
				at, touched = at.Without(h), touched.Without(h)
			}
			require.Equal(t, at, after)
			require.Equal(t, touched, s.Helpers)
		}
		at = after
	}
	return at
}

func TestTheCentreGameIsFivePurgesAndAJump(t *testing.T) {
	p := centre.puzzle
	plan, _ := coachFor(t, p).Plan(ended(), p.Start)
	var steps []string
	for _, s := range plan.Steps {
		steps = append(steps, string(s.Kind)+" "+strings.Join(p.Board.HoleNames(s.Clears), " "))
	}
	assert.Equal(t, []string{
		"ell c3 d3 e3 f3 c4 c5", "block c1 d1 e1 c2 d2 e2", "block a3 b3 a4 b4 a5 b5", "block c6 d6 e6 c7 d7 e7", "ell g3 g4 d5 e5 f5 g5", "jump ",
	}, steps)
	assert.Equal(t, "f4-d4", p.Board.JumpName(plan.Steps[5].Jumps[0]))
	rest, _ := coachFor(t, p).Plan(ended(), p.Start.After(plan.Jumps()[:12]...))
	assert.Equal(t, plan.Steps[2:], rest.Steps)
}

func TestEveryEnglishGameHasAStoredPlan(t *testing.T) {
	b := solitaire.English()
	published := map[string]int{"d4": 6, "c3": 6, "d3": 7, "c1": 9, "c2": 9, "d2": 10, "d1": 14}
	for vacancy := range b.Full().Holes() {
		p := b.Vacated(vacancy)
		for _, p.Goal = range append(slices.Collect(bitboard.Ends(b, p.Start).Holes()), solitaire.NoHole) {
			c := New(p)
			plan, o := c.Plan(ended(), p.Start)
			c.Close()
			require.Equal(t, solitaire.Perfect, p.Result(requirePlan(t, plan)), p.Key())
			require.Equal(t, Outlook{Judgement{Perfect, Found}, 1, true, plan.Jumps()}, o)
			if most, ok := published[b.HoleName(vacancy)]; ok && p.Goal == vacancy {
				assert.LessOrEqual(t, len(plan.Steps), most, p.Key())
			}
		}
	}
}

func TestAPlanGetsTheBestResult(t *testing.T) {
	r, purges := pcg.New(4, 4), 0
	for _, c := range []*Coach{
		offCentre, coachFor(t, setUp(t, "board=french vacate=c1 goal=e7")), coachFor(t, setUp(t, "board=triangle vacate=a1 goal=a1")),
	} {
		p, l := c.puzzle, bitboard.New(c.puzzle.Board)
		for range 40 {
			at := randomPosition(&r, l, p, 1+r.Below(16))
			best := c.Best(t.Context(), at)
			plan, o := c.Plan(t.Context(), at)
			end := requirePlan(t, plan)
			require.Equal(t, best.Left, end.Count())
			require.Equal(t, best.Verdict == Perfect, p.Result(end) == solitaire.Perfect)
			best.Jumps = plan.Jumps()
			require.Equal(t, best, o)
			purges += plan.Purges()
		}
	}
	assert.Greater(t, purges, 10)
}

func TestAWideBoardHasPurgesButPlansPlainJumps(t *testing.T) {
	p := setUp(t, "board=15x15:"+strings.Repeat("H", 225)+" marbles=m13,n13,o13,m12 goal=any")
	purges := purgesAt(p.Board, p.Start)
	require.Len(t, purges, 1)
	requirePlan(t, Plan{p.Board, p.Start, purges})
	plan, _ := coachFor(t, p).Plan(t.Context(), p.Start)
	assert.Len(t, plan.Steps, 3)
	assert.Equal(t, 1, requirePlan(t, plan).Count())
}

func TestOnlySomeBoardsHavePurgesInTheirPlans(t *testing.T) {
	for _, b := range solitaire.Boards() {
		assert.Equal(t, b.Grid() == solitaire.Square && b.Holes() <= bitboard.MaxHoles, HasPurges(b), b.Name())
	}
	for _, board := range []string{"9x9:" + strings.Repeat("H", 81), "7x1:HHHHHHH"} {
		assert.False(t, HasPurges(setUp(t, "board="+board+" vacate=a1 goal=any").Board), board)
	}
}

func TestAPlanThatWasFoundNeverGrowsAlongTheWay(t *testing.T) {
	r, begun := pcg.New(5, 5), 0
	for _, c := range []*Coach{centre, coachFor(t, setUp(t, "board=french vacate=c1 goal=e7"))} {
		for range 10 {
			plan, want := c.Plan(t.Context(), randomPosition(&r, bitboard.New(c.puzzle.Board), c.puzzle, 10+r.Below(8)))
			for at, left := range anyWayAlong(&r, plan) {
				rest, o := c.Plan(ended(), at)
				require.LessOrEqual(t, len(rest.Steps), left)
				require.Equal(t, Outlook{want.Judgement, requirePlan(t, rest).Count(), true, rest.Jumps()}, o)
				require.Equal(t, want.Left, o.Left)
				if rest.Steps[0].Begun() {
					begun++
				}
			}
		}
	}
	assert.Greater(t, begun, 20)
}

func TestEveryPurgeOnOfferRemovesItsShape(t *testing.T) {
	r, kinds := pcg.New(6, 6), map[StepKind]int{}
	for _, p := range solitaire.Classics() {
		for range 10 {
			at := wander(&r, p, p.Start.Count()-r.Below(8))
			for _, s := range purgesAt(p.Board, at) {
				require.Equal(t, solitaire.Square, p.Board.Grid())
				requirePlan(t, Plan{p.Board, at, []Step{s}})
				kinds[s.Kind]++
			}
		}
	}
	assert.Greater(t, min(kinds[Line], kinds[Block], kinds[Ell]), 10, kinds)
}

// plainWays tries every run of jumps.
func plainWays(b *solitaire.Board, at, end solitaire.Position) (ways [][]solitaire.Jump) {
	if at == end {
		return [][]solitaire.Jump{nil}
	}
	for _, j := range b.Jumps(at) {
		if at.Count() > end.Count() {
			for _, rest := range plainWays(b, at.After(j), end) {
				ways = append(ways, append([]solitaire.Jump{j}, rest...))
			}
		}
	}
	return ways
}

func TestAPlanIsFollowedByAnyOrderOfJumps(t *testing.T) {
	p := centre.puzzle
	plan, _ := centre.Plan(t.Context(), p.Start)
	at := p.Start
	for i, s := range plan.Steps {
		_, ways, _ := plan.Follow(at)
		require.Equal(t, s.Jumps, ways[0])
		if len(p.Board.Jumps(at)) <= 6 {
			require.ElementsMatch(t, plainWays(p.Board, at, at.After(s.Jumps...)), ways)
		}
		for _, way := range ways {
			for made := range way {
				step, rest, ok := plan.Follow(at.After(way[:made]...))
				require.True(t, ok)
				require.Equal(t, i, step)
				require.Contains(t, rest, way[made:])
			}
		}
		at = at.After(s.Jumps...)
	}
	step, ways, ok := plan.Follow(at)
	assert.True(t, ok && step == len(plan.Steps) && ways == nil)
	for _, strayed := range []solitaire.Position{p.Start.After(named(t, p, "d6-d4")...), p.Board.Full(), solitaire.PositionOf(0)} {
		_, _, ok = plan.Follow(strayed)
		assert.False(t, ok)
	}
}
