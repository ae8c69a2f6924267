package solver

import (
	"context"

	"marbles/game/solitaire"
	"marbles/game/solitaire/internal/bitboard"
)

// shortageBudget is how many sets of values findShortage may try for each kind of count.
const shortageBudget = 50_000

// findShortage looks for a pagoda function that can be told as a count: its values are -1 for the
// marbles to clear, 1 for the holes that help, and only if need be 2. Only a corner can be below 0.
// There must be two marbles or more.
func findShortage(ctx context.Context, l *bitboard.Layout, p, ends bitboard.Set) Explanation {
	lines, corners := l.Board.Lines(), l.Corners()&^ends
	for _, j := range l.Board.Lines() {
		if ends>>j.To&1 != 0 {
			lines = append(lines, solitaire.Jump{From: j.From, Over: j.Over, To: finishLine})
		}
	}
	for most := int8(1); most <= 2; most++ {
		for finish := range 2*most + 1 {
			if ctx.Err() != nil {
				return Explanation{}
			}
			c := valueSearch{lines: lines, marbles: p, ends: ends, most: most, finish: finish}
			if v, ok := c.find(corners & p); ok {
				return c.explain(v)
			}
		}
	}
	return Explanation{}
}

// values has a number for each hole, and one for the finishLine.
type values [bitboard.MaxHoles + 1]int8

// finishLine stands for any last hole. The two marbles of the last jump must be worth as much as it is.
const finishLine = bitboard.MaxHoles

func (v *values) holes(value int8) (holes bitboard.Set) {
	for h, n := range v[:finishLine] {
		if n == value {
			holes |= 1 << h
		}
	}
	return holes
}

// valueSearch is a search for values of at most most, by which the marbles are worth less than the finish.
type valueSearch struct {
	lines         []solitaire.Jump
	marbles, ends bitboard.Set
	most, finish  int8
	budget        int
}

// find blames as few of some corners as it can, and then marks as few holes as it can.
func (c *valueSearch) find(corners bitboard.Set) (values, bool) {
	var highest values
	for h := range highest {
		highest[h] = c.most
	}
	v, ok := c.search(corners, highest)
	if !ok {
		return v, false
	}
	for h := range v.holes(-1).Position().Holes() {
		if plainer, ok := c.search(v.holes(-1)&^bitboard.Only(h), highest); ok {
			v = plainer
		}
	}
	for h := range (v.holes(1) | v.holes(2)).Position().Holes() {
		high := v
		if high[h]--; high[h] < 0 {
			continue
		}
		if plainer, ok := c.search(v.holes(-1), high); ok {
			v = plainer
		}
	}
	return v, true
}

// search starts from the lowest values, with -1 in the holes that may be blamed.
func (c *valueSearch) search(blamed bitboard.Set, high values) (values, bool) {
	var low values
	for h := range blamed.Position().Holes() {
		low[h] = -1
	}
	low[finishLine] = c.finish
	c.budget = shortageBudget
	return c.raise(low, high)
}

// raise mends a jump that gains value, by raising one of the two holes that it empties.
func (c *valueSearch) raise(low, high values) (values, bool) {
	if c.budget--; c.budget < 0 {
		return low, false
	}
	var gain solitaire.Jump
	urgency := -1
	for forced := true; forced; {
		forced, urgency = false, -1
		for _, j := range c.lines {
			if low[j.To] <= low[j.From]+low[j.Over] {
				continue
			}
			from, over := max(low[j.From], low[j.To]-high[j.Over]), max(low[j.Over], low[j.To]-high[j.From])
			if from > high[j.From] || over > high[j.Over] {
				return low, false
			}
			forced = forced || from > low[j.From] || over > low[j.Over]
			low[j.From], low[j.Over] = from, over
			// A jump that can only be mended at a cost ends a hopeless search soonest.
			if n := int(c.marbles>>j.From&1 + c.marbles>>j.Over&1); n > urgency {
				gain, urgency = j, n
			}
		}
	}
	total := 0
	for s := c.marbles; s != 0; s &= s - 1 {
		total += int(low[s.First()])
	}
	if total >= int(c.finish) || urgency < 0 {
		return low, total < int(c.finish)
	}
	first, second := gain.Over, gain.From
	if c.marbles>>first&1 != 0 {
		first, second = second, first
	}
	raised := low
	raised[first]++
	if v, ok := c.raise(raised, high); ok {
		return v, true
	}
	high[first] = low[first]
	low[second]++
	return c.raise(low, high)
}

func (c *valueSearch) explain(v values) Explanation {
	blamed, double := v.holes(-1), v.holes(2)
	helpers := v.holes(1) | double
	x := Explanation{
		Cause: Shortage, Marbles: blamed.Position(), Holes: helpers.Position(), Double: double.Position(),
		Have: (c.marbles & helpers).Count() + (c.marbles & double).Count(), Need: blamed.Count() + int(c.finish),
	}
	if c.finish > 0 {
		x.Ends = c.ends.Position()
	}
	return x
}
