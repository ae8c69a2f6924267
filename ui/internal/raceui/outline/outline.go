// Package outline fits the board of Pegs & Marbles to a rectangle, and paints it.
package outline

import (
	"math"

	"marbles/game"
	"marbles/game/race"
	"marbles/theme"
)

// Distances from the track, in units: outward to the edges of the timbers and of the frame, and inward
// to the felt in the middle.
const (
	timberReach = 0.86
	frameReach  = 1.3
	wellDepth   = 4.3
	// radius is a marble's.
	radius = 0.44
	// margin is the felt left around the board, in Fyne's units.
	margin = 9
)

// corner is where the track bends: at a hole, and at a point of the square from -1 to 1.
type corner struct {
	hole int
	x, y float64
}

// shape is the track for some number of sides, clockwise from the right end of its bottom edge. The
// points are chosen to space the holes evenly in a laptop's window, and the holes to keep each
// seat's gate and come-out on one straight.
type shape struct {
	corners []corner
	// widest bounds the track's width over its height.
	widest float64
}

var shapes = map[int]shape{
	3: {[]corner{{1, 0.5, 1}, {10, -0.5, 1}, {19, -1, 0}, {28, -0.5, -1}, {37, 0.5, -1}, {46, 1, 0}}, 1.36},
	4: {[]corner{{0, 1, 1}, {18, -1, 1}, {36, -1, -1}, {54, 1, -1}}, 1.32},
	5: {[]corner{{0, 0.6, 1}, {18, -0.6, 1}, {36, -1, -0.4}, {54, 0, -1}, {72, 1, -0.4}}, 1.42},
	6: {[]corner{{0, 0.47, 1}, {18, -0.47, 1}, {36, -1, 0}, {54, -0.47, -1}, {72, 0.47, -1}, {90, 1, 0}}, 1.5},
	7: {[]corner{
		{0, 0.41, 1}, {18, -0.41, 1}, {36, -1, 0.21}, {54, -0.8, -0.87}, {72, 0, -1}, {90, 0.8, -0.87}, {108, 1, 0.21},
	}, 1.5},
	// Eight equal sides would waste the corners of the window, so the long edges seat two each.
	8: {[]corner{
		{-22, 0.87, 1}, {16, -0.87, 1}, {20, -1, 0.82}, {46, -1, -0.82},
		{50, -0.87, -1}, {88, 0.87, -1}, {92, 1, -0.82}, {118, 1, 0.82},
	}, 1.5},
}

// edge is one straight of the track.
type edge struct {
	from, to theme.Point
	// first is the hole at from, and holes the steps from there to the other end.
	first, holes  int
	along, inward theme.Point
}

// Plan is a board at one size.
type Plan struct {
	// Spots is the centre of each game.Spot.
	Spots []theme.Point
	// Unit is the distance between the holes of a start. No two holes are closer.
	Unit float64
	// Middle is the middle of the felt that the board surrounds.
	Middle theme.Point

	board race.Board
	edges []edge
	// first is the track hole that the shape counts from.
	first int
}

// New fits a board to a size, with one seat's side at the bottom.
func New(board race.Board, bottom race.Seat, size theme.Point) *Plan {
	p := &Plan{board: board, first: board.Side(bottom) * race.SideLength}
	// The frame's width depends on the unit and the unit on the room inside the frame; a few rounds settle both.
	for range 4 {
		p.stretch(size)
	}
	p.Spots = make([]theme.Point, board.Spots())
	for hole := range game.Spot(board.TrackLength()) {
		p.Spots[hole] = p.beside(hole, 0, 0)
	}
	for seat := range race.Seat(board.Seats()) {
		for i := range race.MarblesEach {
			p.Spots[board.Start(seat.Marble(i))] = p.beside(board.ComeOut(seat), startHoles[i].X, startHoles[i].Y)
			p.Spots[board.Ending(seat, i)] = p.beside(board.Gate(seat), endingHoles[i].X, endingHoles[i].Y)
		}
	}
	for _, e := range p.edges {
		p.Middle = p.Middle.Add(e.from.Mul(1 / float64(len(p.edges))))
	}
	return p
}

// The holes off the track, in units along it and inward: a cross behind the come-out, a hook behind the gate.
var (
	startHoles  = [race.MarblesEach]theme.Point{{Y: 1.36}, {X: -1, Y: 2.36}, {X: 1, Y: 2.36}, {Y: 3.36}, {Y: 2.36}}
	endingHoles = [race.MarblesEach]theme.Point{{Y: 1.36}, {Y: 2.36}, {X: 1, Y: 2.36}, {X: 2, Y: 2.36}, {X: 2, Y: 3.36}}
)

func (p *Plan) stretch(size theme.Point) {
	s := shapes[p.board.Sides()]
	inset := min(margin, size.Y/50) + frameReach*p.Unit
	half := theme.Pt(max(1, size.X/2-inset), max(1, size.Y/2-inset))
	half = theme.Pt(min(half.X, half.Y*s.widest), min(half.Y, half.X))
	at := func(c corner) theme.Point { return size.Mul(0.5).Add(theme.Pt(c.x*half.X, c.y*half.Y)) }
	p.edges, p.Unit = p.edges[:0], half.Y/10.6
	for i, c := range s.corners {
		next := s.corners[(i+1)%len(s.corners)]
		e := edge{from: at(c), to: at(next), first: c.hole, holes: p.wrap(next.hole - c.hole)}
		e.along = e.to.Sub(e.from).Unit()
		e.inward = e.along.Turn()
		p.edges, p.Unit = append(p.edges, e), min(p.Unit, e.from.Dist(e.to)/float64(e.holes))
	}
}

func (p *Plan) wrap(holes int) int {
	n := p.board.TrackLength()
	return (holes%n + n) % n
}

// edgeOf finds the straight that a track hole lies on, and how many holes along it.
func (p *Plan) edgeOf(hole game.Spot) (e edge, steps int) {
	for _, e = range p.edges {
		if steps = p.wrap(int(hole) - p.first - e.first); steps < e.holes {
			break
		}
	}
	return e, steps
}

// beside is the point some units along and inward from a track hole.
func (p *Plan) beside(hole game.Spot, along, inward float64) theme.Point {
	e, steps := p.edgeOf(hole)
	return e.from.Toward(e.to, float64(steps)/float64(e.holes)).Add(e.along.Mul(along * p.Unit)).Add(e.inward.Mul(inward * p.Unit))
}

// Aside lists a point beside each track hole, on the frame, where no marble ever lies.
func (p *Plan) Aside() []theme.Point {
	points := make([]theme.Point, p.board.TrackLength())
	for hole := range points {
		points[hole] = p.beside(game.Spot(hole), 0, -1.1)
	}
	return points
}

// Radius is a marble's.
func (p *Plan) Radius() float64 { return radius * p.Unit }

// nearest finds the straight that a point is closest to from inside, and how far inside it is.
func (p *Plan) nearest(at theme.Point) (index int, depth float64) {
	depth = math.Inf(1)
	for i := range p.edges {
		if d := at.Sub(p.edges[i].from).Dot(p.edges[i].inward); d < depth {
			index, depth = i, d
		}
	}
	return index, depth
}
