package solver

import (
	"context"
	"fmt"
	"os"
	"runtime/debug"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"marbles/game/internal/cores"
	"marbles/game/internal/pcg"
	"marbles/game/solitaire"
	"marbles/game/solitaire/internal/bitboard"
)

func BenchmarkReadyForTheCentreGame(b *testing.B) {
	for b.Loop() {
		c := New(centre.puzzle)
		require.True(b, c.Prepare(b.Context()))
		c.Close()
	}
}

// wander plays random jumps, and starts again if it gets stuck with too many marbles.
func wander(r *pcg.Rand, p solitaire.Puzzle, marbles int) solitaire.Position {
	at := p.Start
	for at.Count() > marbles {
		if jumps := p.Board.Jumps(at); len(jumps) > 0 {
			at = at.After(jumps[r.Below(len(jumps))])
		} else {
			at = p.Start
		}
	}
	return at
}

// BenchmarkColdEnglish judges, for each goal up to symmetry, a won start and a lost position of 25 marbles.
func BenchmarkColdEnglish(b *testing.B) {
	r := pcg.New(1, 1)
	var puzzles []solitaire.Puzzle
	for _, hole := range []string{"c1", "d1", "c2", "d2", "c3", "d3", "d4"} {
		p := setUp(b, "board=english vacate="+hole+" goal="+hole)
		c, lost := New(p), p
		for c.Prepare(b.Context()); c.Judge(b.Context(), lost.Start).Verdict != Lost || len(p.Board.Jumps(lost.Start)) < 5; {
			lost.Start = wander(&r, p, 25)
		}
		c.Close()
		puzzles = append(puzzles, p, lost)
	}
	var worst time.Duration
	for b.Loop() {
		for _, p := range puzzles {
			began, c := time.Now(), New(p)
			require.True(b, c.Solve(b.Context(), p.Start).Reason.decided())
			worst = max(worst, time.Since(began))
			c.Close()
		}
	}
	b.ReportMetric(worst.Seconds(), "worst-s")
}

func BenchmarkVerdictsForAllJumps(b *testing.B) {
	c, r := coachFor(b, centre.puzzle), pcg.New(1, 1)
	require.True(b, c.Prepare(b.Context()))
	positions := make([]solitaire.Position, 1<<14)
	for i := range positions {
		positions[i] = wander(&r, c.puzzle, 16+r.Below(14))
	}
	for i := 0; b.Loop(); i++ {
		judgeJumps(b.Context(), c, positions[i%len(positions)])
	}
}

// withProcessorTime ends once the process has used so much, however busy the machine is.
func withProcessorTime(ctx context.Context, budget time.Duration) (context.Context, context.CancelFunc) {
	ctx, cancel := context.WithCancel(ctx)
	go func(limit time.Duration) {
		defer cancel()
		for processorTime() < limit {
			select {
			case <-ctx.Done():
				return
			case <-time.After(10 * time.Millisecond):
			}
		}
	}(processorTime() + budget)
	return ctx, cancel
}

// BenchmarkRandomGamesOnLargerBoards reports how many positions get a definite verdict in two seconds of processor time.
func BenchmarkRandomGamesOnLargerBoards(b *testing.B) {
	for _, p := range solitaire.Classics()[3:] {
		b.Run(p.Board.Name(), func(b *testing.B) {
			var t timings
			open := 0
			for b.Loop() {
				r := pcg.New(2, 1)
				for range 5 {
					for marbles := p.Start.Count(); marbles > 14; marbles-- {
						ctx, cancel := withProcessorTime(b.Context(), 2*time.Second)
						c, at := New(p), wander(&r, p, marbles)
						t.time(func() {
							if c.Judge(ctx, at).open() {
								open++
							}
						})
						cancel()
						c.Close()
					}
				}
			}
			t.report(b)
			b.ReportMetric(100-100*float64(open)/float64(len(t.clock)), "%-decided")
		})
	}
}

// BenchmarkMemory reports the most that coaching adds to the resident set, and what is left after Close.
func BenchmarkMemory(b *testing.B) {
	for name, line := range map[string]string{
		"centre": "board=english vacate=d4 goal=d4", "english": "board=english vacate=c1 goal=c1", "slanted": "board=english vacate=c2 goal=c2",
		"wiegleb": "board=wiegleb vacate=d1 goal=d1", "unsettled": "board=wiegleb vacate=e1 goal=e1",
	} {
		b.Run(name, func(b *testing.B) {
			p, hard := setUp(b, line), hardestToReduce(b)[0].Start
			debug.FreeOSMemory()
			before, most := resident(b), 0.0
			for b.Loop() {
				c, done := New(p), make(chan struct{})
				c.aims().readStored = func() {}
				go func() {
					defer close(done)
					ctx, cancel := context.WithTimeout(b.Context(), 30*time.Second)
					defer cancel()
					cores.Together(func() { c.Prepare(ctx); c.Judge(ctx, p.Start) }, func() { judgeJumps(ctx, c, p.Start) }, func() { askEverything(ctx, c, hard) })
				}()
				for waiting := true; waiting; most = max(most, resident(b)) {
					select {
					case <-done:
						waiting = false
					case <-time.After(10 * time.Millisecond):
					}
				}
				c.Close()
			}
			b.ReportMetric(most-before, "MiB-added")
			b.ReportMetric(resident(b)-before, "MiB-left")
		})
	}
}

// askEverything asks what takes the most memory: about the first jumps, and about a position that is hard to reduce.
func askEverything(ctx context.Context, c *Coach, hard solitaire.Position) {
	p := c.puzzle
	for _, j := range p.Board.Jumps(p.Start) {
		at := p.Start.After(j)
		cores.Together(func() { c.Plan(ctx, at) }, func() { c.FewestMoves(ctx, []solitaire.Jump{j}) }, func() { c.BestAfterJumps(ctx, at) })
	}
	if bitboard.ClassOf(p.Board, hard) == c.class {
		cores.Together(func() { c.Why(ctx, hard) }, func() { c.Best(ctx, hard) }, func() { c.BestAfterJumps(ctx, hard) })
	}
}

func resident(b *testing.B) (mebibytes float64) {
	text, err := os.ReadFile("/proc/self/statm")
	if err != nil {
		b.Skip("the resident set is read the Linux way")
	}
	var size, pages int
	_, err = fmt.Sscan(string(text), &size, &pages)
	require.NoError(b, err)
	return float64(pages*os.Getpagesize()) / (1 << 20)
}
