package solver

import (
	"context"
	"strings"
	"sync"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"marbles/game/internal/cores"
	"marbles/game/solitaire"
)

const shortestLoss = "d2-d4 d5-d3 b4-d4 e4-c4 g4-e4 d7-d5"

func TestTheEnglishTablesAgreeWithAPlainSearch(t *testing.T) {
	for _, c := range []*Coach{centre, offCentre} {
		require.True(t, c.Prepare(t.Context()))
		seen := agree(t, c, 400)
		assert.Greater(t, min(seen[Lost], seen[Imperfect], seen[Perfect]), 10, seen)
	}
}

func TestOtherBoardsAgreeWithAPlainSearch(t *testing.T) {
	for line, positions := range map[string]int{
		"board=triangle vacate=a1 goal=a1":                  500,
		"board=triangle vacate=b3 goal=c5":                  300,
		"board=triangle6 vacate=a2 goal=c3":                 400,
		"board=french vacate=c1 goal=e7":                    150,
		"board=diamond vacate=d2 goal=f2":                   150,
		"board=wiegleb vacate=e5 goal=e5":                   100,
		"board=4x5:HHHHHHHHHHHHHHHHHHHO marbles=b2 goal=b2": 200,
	} {
		t.Run(line, func(t *testing.T) {
			seen := agree(t, coachFor(t, setUp(t, line)), positions)
			assert.Positive(t, min(seen[Lost], seen[Imperfect], seen[Perfect]), seen)
		})
	}
}

func TestTablesObeyTheRulesAtEveryDepth(t *testing.T) {
	requireSound(t, centre, 50_000)
	requireSound(t, offCentre, 50_000)
	requireSound(t, coachFor(t, setUp(t, "board=triangle6 vacate=a1 goal=b3")), 10_000)
}

func TestEachImpossibilityHasItsReason(t *testing.T) {
	for line, want := range map[string]Judgement{
		"board=english marbles=d2,d3 goal=d4":    {Perfect, Found},
		"board=english marbles=d4 goal=d4":       {Perfect, Found},
		"board=english marbles=d1 goal=d4":       {Imperfect, NoJump},
		"board=english marbles=d2,d3 goal=any":   {Perfect, Found},
		"board=english marbles=d2,d3 goal=c3":    {Imperfect, PositionClass},
		"board=english marbles=d2,d3 goal=d7":    {Imperfect, Exhausted},
		"board=english marbles=d2,d6 goal=d4":    {Lost, NoJump},
		"board=english marbles=d2,d3,d4 goal=d4": {Lost, PositionClass},
		"board=triangle vacate=b3 goal=b3":       {Imperfect, Exhausted},
		"board=french vacate=d4 goal=d4":         {Lost, PositionClass},
		"board=french vacate=c1 goal=c1":         {Imperfect, PositionClass},
		"board=wiegleb vacate=e5 goal=any":       {Perfect, Found},
	} {
		p := setUp(t, line)
		assert.Equal(t, want, coachFor(t, p).Judge(t.Context(), p.Start), line)
	}
	assert.Equal(t, Answer{Reason: Pagoda}, Solve(t.Context(), setUp(t, "board=diamond vacate=e4 goal=e3")))
}

func TestAnEmptyOrFullBoardIsLost(t *testing.T) {
	for _, p := range solitaire.Classics() {
		c := coachFor(t, p)
		assert.Equal(t, Lost, c.Judge(t.Context(), solitaire.Position{}).Verdict, p.Key())
		assert.Equal(t, Lost, c.Judge(t.Context(), p.Board.Full()).Verdict, p.Key())
	}
}

func TestAPositionOfAnotherClassIsJudgedOnItsOwn(t *testing.T) {
	require.True(t, centre.Prepare(t.Context()))
	p := setUp(t, "board=english marbles=c2,c3 goal=d4")
	s := centre.Solve(t.Context(), p.Start)
	assert.Equal(t, Judgement{Imperfect, PositionClass}, s.Judgement)
	assert.Equal(t, solitaire.Solved, p.Result(replay(t, p.Board, p.Start, s.Jumps)))
}

func TestOnlyTabulatedBoardsAreExact(t *testing.T) {
	margin := "8x7:" + "OOOHHHOO" + "OOOHHHOO" + strings.Repeat("OHHHHHHH", 3) + "OOOHHHOO" + "OOOHHHOO"
	for name, want := range map[string]bool{"english": true, "triangle": true, "triangle6": true, margin: true, "french": false, "wiegleb": false} {
		b, err := solitaire.BoardNamed(name)
		require.NoError(t, err)
		assert.Equal(t, want, coachFor(t, b.Vacated(0)).Exact(), name)
	}
}

func TestEveryClassicGameIsSolved(t *testing.T) {
	for _, p := range solitaire.Classics()[1:] {
		requirePerfect(t, p, Solve(t.Context(), p))
	}
	s := centre.Solve(t.Context(), centre.puzzle.Start)
	requirePerfect(t, centre.puzzle, Answer{s.Reason, s.Jumps})
}

func TestAWideBoardSettlesOnlyWhatIsEasy(t *testing.T) {
	board := "board=15x15:" + strings.Repeat("H", 225)
	for marbles, want := range map[string]Judgement{
		" marbles=m13,m14,l15 goal=n15":      {Perfect, Found},
		" marbles=m13,m14,l15 goal=k12":      {Imperfect, Exhausted},
		" marbles=m13,m14,b2,b3,c1 goal=any": {Lost, Exhausted},
		" marbles=a1,b2 goal=any":            {Lost, PositionClass},
		" marbles=a1,o15 goal=any":           {Lost, PositionClass},
		" marbles=a1,a15 goal=any":           {Lost, NoJump},
		" vacate=h8 goal=any":                {Unknown, TooManyHoles},
	} {
		p := setUp(t, board+marbles)
		s := coachFor(t, p).Solve(t.Context(), p.Start)
		assert.Equal(t, want, s.Judgement, marbles)
		assert.Equal(t, want.Verdict.Winnable(), replay(t, p.Board, p.Start, s.Jumps).Count() == 1, marbles)
	}
}

func TestAnInterruptedQuestionIsUnknownAndSpoilsNothing(t *testing.T) {
	for _, p := range solitaire.Classics()[1:] {
		c := coachFor(t, p)
		assert.Equal(t, Solution{Judgement: Judgement{Unknown, Interrupted}}, c.Solve(ended(), p.Start), p.Key())
		assert.Equal(t, Perfect, c.Judge(t.Context(), p.Start).Verdict, p.Key())
		assert.Equal(t, Perfect, c.Judge(ended(), p.Start).Verdict, "what was learned is kept")
	}
}

func TestTablesAreFinishedAfterTheirQuestionEnds(t *testing.T) {
	p := setUp(t, "board=triangle6 vacate=a1 goal=a1")
	c := coachFor(t, p)
	c.Prepare(ended())
	<-c.made.goal.(*exactAim).built
	assert.Equal(t, Perfect, c.Judge(ended(), p.Start).Verdict)
}

func TestCloseEndsQuestionsThatAreUnderWay(t *testing.T) {
	for _, line := range []string{"board=english vacate=d4 goal=d4", "board=wiegleb vacate=e1 goal=e1"} {
		p := setUp(t, line)
		c := New(p)
		var asking, done sync.WaitGroup
		for range 3 {
			asking.Add(1)
			done.Go(func() {
				judgeJumps(ended(), c, p.Start)
				asking.Done()
				assert.NotEqual(t, Lost, c.Judge(context.Background(), p.Start).Verdict)
			})
		}
		asking.Wait()
		c.Close()
		done.Wait()
		c.Close()
		assert.Equal(t, Judgement{Unknown, Interrupted}, c.Judge(t.Context(), p.Start))
		assert.Len(t, judgeJumps(t.Context(), c, p.Start), len(p.Board.Jumps(p.Start)))
		assert.False(t, c.Prepare(t.Context()))
	}
}

func TestQuestionsMayBeAskedAtOnce(t *testing.T) {
	p := setUp(t, "board=french vacate=c1 goal=e7")
	solution := Solve(t.Context(), p).Jumps
	c := coachFor(t, p)
	var wg sync.WaitGroup
	solutions := make([]Solution, 12)
	for i := range solutions {
		at := replay(t, p.Board, p.Start, solution[:10+i])
		wg.Go(func() { solutions[i] = c.Solve(t.Context(), at) })
	}
	wg.Wait()
	for i, s := range solutions {
		requirePerfect(t, p, Answer{s.Reason, append(solution[:10+i:10+i], s.Jumps...)})
	}
}

func TestAPanicInAWorkerReachesTheCaller(t *testing.T) {
	assert.Panics(t, func() { cores.Together(func() {}, func() { panic("lost marble") }) })
}

func TestReviewFindsTheJumpThatLostTheCentreGame(t *testing.T) {
	p := centre.puzzle
	jumps := named(t, p, shortestLoss)
	outlooks, drops := centre.Review(t.Context(), jumps)
	assert.Equal(t, []Verdict{Perfect, Lost}, []Verdict{outlooks[5].Verdict, outlooks[6].Verdict})
	require.Len(t, drops, 1)
	assert.Equal(t, 5, drops[0].Index)
	assert.Equal(t, Perfect, centre.Judge(t.Context(), replay(t, p.Board, p.Start, append(jumps[:5:5], drops[0].Better))).Verdict)
}

func TestAnInterruptedReviewBlamesNoJump(t *testing.T) {
	p := setUp(t, "board=wiegleb vacate=e5 goal=e5")
	outlooks, drops := coachFor(t, p).Review(ended(), named(t, p, "e3-e5 e6-e4"))
	assert.Len(t, outlooks, 3)
	assert.Empty(t, drops)
}
