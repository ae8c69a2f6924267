package outline

import (
	"math"

	"marbles/game/race"
	"marbles/theme"
)

// Box is an upright rectangle.
type Box struct{ Centre, Size theme.Point }

// overlap is the area that two boxes share, counting a little air around them.
func (b Box) overlap(c Box) float64 {
	const air = 6
	x := (b.Size.X+c.Size.X)/2 + air - math.Abs(b.Centre.X-c.Centre.X)
	y := (b.Size.Y+c.Size.Y)/2 + air - math.Abs(b.Centre.Y-c.Centre.Y)
	if x <= 0 || y <= 0 {
		return 0
	}
	return x * y
}

// Well is the width and height of the felt through Middle.
func (p *Plan) Well() theme.Point {
	reach := func(direction theme.Point) float64 {
		least := math.Inf(1)
		for _, e := range p.edges {
			if closing := -direction.Dot(e.inward); closing > 0.01 {
				least = min(least, (p.Middle.Sub(e.from).Dot(e.inward)-wellDepth*p.Unit)/closing)
			}
		}
		return least
	}
	return theme.Pt(2*reach(theme.Pt(1, 0)), reach(theme.Pt(0, 1))+reach(theme.Pt(0, -1)))
}

// spill is how far a box reaches from the felt onto the wood.
func (p *Plan) spill(b Box) float64 {
	most := 0.0
	for i := range p.edges {
		e := &p.edges[i]
		most = max(most, p.clearance(e, b.Size)-b.Centre.Sub(e.from).Dot(e.inward))
	}
	return most
}

// clearance is how far from a straight the centre of a box must be to lie on the felt.
func (p *Plan) clearance(e *edge, size theme.Point) float64 {
	return (wellDepth+0.3)*p.Unit + (math.Abs(e.inward.X)*size.X+math.Abs(e.inward.Y)*size.Y)/2
}

// Plates finds room on the felt for each seat's name, as near its start as the others and the piles allow.
func (p *Plan) Plates(sizes []theme.Point, piles Box) []Box {
	boxes := make([]Box, len(sizes), len(sizes)+1)
	boxes = append(boxes, piles)
	// The second round lets each plate make way for those that were placed after it.
	for range 2 {
		for seat, size := range sizes {
			boxes[seat] = Box{}
			boxes[seat] = p.plate(race.Seat(seat), size, boxes)
		}
	}
	return boxes[:len(sizes)]
}

// Crowded marks the plates that overlap anything, or have had to stray from their seats.
func (p *Plan) Crowded(plates []Box, piles Box) []bool {
	crowded := make([]bool, len(plates))
	for seat, b := range plates {
		strayed := b.Centre.Dist(p.plate(race.Seat(seat), b.Size, nil).Centre) > 3*p.Unit
		crowded[seat] = strayed || p.spill(b) > 1 || b.overlap(piles) > 0
		for other, c := range plates {
			crowded[seat] = crowded[seat] || other != seat && b.overlap(c) > 0
		}
	}
	return crowded
}

func (p *Plan) plate(seat race.Seat, size theme.Point, taken []Box) (best Box) {
	hole := p.board.ComeOut(seat)
	if p.board.Sides() == 3 {
		hole -= 2 // the middle of a short straight
	}
	e, _ := p.edgeOf(hole)
	least := math.Inf(1)
	for inward := 0.0; inward <= 6; inward += 0.25 {
		for step := range 41 {
			along := float64((step+1)/2*(step%2*2-1)) / 4
			cost := math.Abs(along) + 1.5*math.Abs(inward)
			if cost >= least {
				break
			}
			b := Box{p.beside(hole, along, inward).Add(e.inward.Mul(p.clearance(&e, size))), size}
			cost += 3 * p.spill(b)
			for _, other := range taken {
				cost += b.overlap(other) / 4
			}
			if cost < least {
				best, least = b, cost
			}
		}
	}
	return best
}
