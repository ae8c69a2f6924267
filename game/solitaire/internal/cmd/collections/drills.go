package main

import (
	"cmp"
	"context"
	"slices"

	"marbles/game/solitaire"
	"marbles/game/solitaire/internal/bitboard"
	"marbles/game/solitaire/internal/purge"
	"marbles/game/solitaire/puzzle"
	"marbles/game/solitaire/solver"
)

// drillCounts is how many drills need one purge, two, and so on.
var drillCounts = map[solver.StepKind][]int{
	solver.Line: {5, 6, 6, 5, 3}, solver.Block: {6, 8, 7, 4}, solver.Ell: {6, 8, 7, 4},
}

// drills puts shapes back, one purge at a time, around a last marble or a last jump. It keeps the most
// compact starts whose plan from the coach has that purge alone.
func drills(kind solver.StepKind) (all []puzzle.Rating) {
	b := solitaire.English()
	l, seen, coaches := bitboard.New(b), puzzleSet{}, map[solitaire.Hole]*solver.Coach{}
	purges := slices.DeleteFunc(purge.All(b), func(p purge.Purge) bool { return p.Shape != purge.Shape(kind) || p.Helpers.Count() > 2 })
	var level []solitaire.Puzzle
	for goal := range must(b.ParsePosition("d3,d4,c3")).Holes() {
		p := solitaire.Puzzle{Board: b, Start: solitaire.PositionOf(goal), Goal: goal}
		coaches[goal] = solver.New(p)
		defer coaches[goal].Close()
		for _, start := range l.Previous([]bitboard.Set{bitboard.Only(goal)}, bitboard.Only(goal)) {
			p.Start = start.Position()
			level = append(level, p)
		}
	}
	for i, count := range drillCounts[kind] {
		level = restore(level, purges, seen)
		slices.SortStableFunc(level, func(p, q solitaire.Puzzle) int {
			return l.Outline(bitboard.Of(p.Start)) - l.Outline(bitboard.Of(q.Start))
		})
		var chosen []puzzle.Rating
		for _, p := range level {
			alike := slices.ContainsFunc(chosen, func(r puzzle.Rating) bool { return difference(b, r.Start, p.Start) <= 2*i+1 })
			if len(chosen) < count && !alike && usesOnly(coaches[p.Goal], p, kind, i+1) {
				chosen = append(chosen, rate(p))
			}
		}
		all = append(all, byOdds(chosen)...)
	}
	return numbered(string(kind), all)
}

// restore lists the new puzzles from which one purge leads to one of a level.
func restore(level []solitaire.Puzzle, purges []purge.Purge, seen puzzleSet) (before []solitaire.Puzzle) {
	for _, p := range level {
		at := bitboard.Of(p.Start)
		for _, g := range purges {
			shape := bitboard.Of(g.Clears)
			if p.Start = (at | shape).Position(); at&shape == 0 && g.Fits(p.Start) && seen.add(p) {
				before = append(before, p)
			}
		}
	}
	return before
}

func usesOnly(c *solver.Coach, p solitaire.Puzzle, kind solver.StepKind, times int) bool {
	plan, _ := c.Plan(context.Background(), p.Start)
	purges := slices.DeleteFunc(plan.Steps, func(s solver.Step) bool { return s.Kind == solver.SingleJump })
	return len(purges) == times && !slices.ContainsFunc(purges, func(s solver.Step) bool { return s.Kind != kind })
}

// difference is the fewest holes in which two positions differ, however one is turned.
func difference(b *solitaire.Board, p, q solitaire.Position) int {
	least := b.Holes()
	for _, s := range symmetriesOf(b) {
		least = min(least, (bitboard.Of(s.Position(p)) ^ bitboard.Of(q)).Count())
	}
	return least
}

func byOdds(all []puzzle.Rating) []puzzle.Rating {
	slices.SortStableFunc(all, func(a, b puzzle.Rating) int { return cmp.Compare(a.Odds, b.Odds) })
	return all
}
