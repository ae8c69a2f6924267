package main

import "marbles/game/race/internal/eval"

const knots = eval.Spans + 1

// calibrator fits an eval.Calibration to the results of games, by least squares. It holds the normal equations.
type calibrator struct {
	products [eval.Curves * knots][eval.Curves * knots]float64
	misses   [eval.Curves * knots]float64
}

// add takes a chance that was given at a table, and whether that game was won.
func (c *calibrator) add(curves [2]int, chance int, won bool) {
	span, along := eval.Span(chance)
	share, miss := float64(along)/eval.Certain, -float64(chance)
	if won {
		miss += eval.Certain
	}
	weights := [...]float64{1 - share, share}
	for _, curve := range curves {
		for i, weight := range weights {
			k := curve*knots + span + i
			c.misses[k] += weight * miss
			for _, other := range curves {
				c.products[k][other*knots+span] += weight * weights[0]
				c.products[k][other*knots+span+1] += weight * weights[1]
			}
		}
	}
}

// fit solves the equations by Gauss and Seidel's method. Every curve begins and ends at 0.
func (c *calibrator) fit() eval.Calibration {
	// Where samples are few, a curve is held near 0 and kept smooth, with the weight of so many.
	const small, smooth, passes = 30, 800, 3000
	var (
		values [eval.Curves * knots]float64
		fitted eval.Calibration
	)
	for range passes {
		for k := range values {
			if k%knots == 0 || k%knots == eval.Spans {
				continue
			}
			values[k] = 0
			sum, neighbours := c.misses[k]+smooth*values[k-1], 1.0
			// Nearly won is far from won, so the last piece may be steep.
			if (k+1)%knots != eval.Spans {
				sum, neighbours = sum+smooth*values[k+1], 2
			}
			for other, product := range &c.products[k] {
				sum -= product * values[other]
			}
			values[k] = sum / (c.products[k][k] + small + neighbours*smooth)
			fitted[k/knots][k%knots] = int32(values[k])
		}
	}
	return fitted
}
