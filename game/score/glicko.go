package score

import "math"

// Rating is a Glicko-2 rating, on the usual scale.
type Rating struct {
	Points float64
	// Deviation is how far off Points may well be, and Volatility how much the strength is thought to wander.
	Deviation, Volatility float64
}

// encounter is a game against something rated. Its score is 1 for a win and 0 for a loss.
type encounter struct {
	against Rating
	score   float64
}

const (
	glickoScale = 400 / math.Ln10
	// tau bounds how quickly the volatility changes.
	tau = 0.5
)

// after is the rating once a period's games are played.
func (r Rating) after(games ...encounter) Rating {
	var information, surprise float64
	for _, g := range games {
		doubt := g.against.Deviation / glickoScale
		weight := 1 / math.Sqrt(1+3*doubt*doubt/(math.Pi*math.Pi))
		expected := 1 / (1 + math.Exp(-weight*(r.Points-g.against.Points)/glickoScale))
		information += weight * weight * expected * (1 - expected)
		surprise += weight * (g.score - expected)
	}
	phi := r.Deviation / glickoScale
	volatility := nextVolatility(r.Volatility, phi*phi+1/information, surprise/information)
	phi = 1 / math.Sqrt(1/(phi*phi+volatility*volatility)+information)
	return Rating{r.Points + glickoScale*phi*phi*surprise, glickoScale * phi, volatility}
}

// nextVolatility finds the likeliest volatility by bisection, given the variance of a period's result and how far off it was.
func nextVolatility(was, variance, delta float64) float64 {
	prior := math.Log(was * was)
	slope := func(x float64) float64 {
		e := math.Exp(x)
		return e*(delta*delta-variance-e)/(2*(variance+e)*(variance+e)) - (x-prior)/(tau*tau)
	}
	low, high := prior-5, prior+5
	for high-low > 1e-6 {
		if middle := (low + high) / 2; slope(middle) > 0 {
			low = middle
		} else {
			high = middle
		}
	}
	return math.Exp(low / 2)
}
