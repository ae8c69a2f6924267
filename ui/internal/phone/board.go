package phone

import (
	"fmt"
	"math"
	"strings"

	"marbles/game"
	"marbles/game/race"
	"marbles/game/race/host"
	"marbles/ui/internal/words"
)

// tag marks a spot for a choice.
type tag struct {
	choice
	spot game.Spot
	// beside keeps the text off the spot, so that its marble shows.
	beside bool
	// path is the way that the marble would go, if it has only one.
	path []game.Spot
}

// board is the small board. Everything but the Labels is in the Plan's units, and is moved by Shift and Zoom.
type board struct {
	Key, Label string
	Shift      Point
	Zoom       float64
	Radius     float64
	Marbles    []marble
	Plates     []plate
	// Top is the last card played, at Pile.
	Top  race.Card
	Pile Point
	// Trails are the moves just made, and Ways those on offer.
	Trails, Ways []way
	Rings        []Point
	Lifted       *Point
	Labels       []label
}

type marble struct {
	Point
	// Transform is worked out here, since forty marbles would be most of the template's work.
	Colour, Transform string
}

type plate struct {
	Point
	Colour, Name string
	Partners     []string
	// Ours marks the seat's own team.
	Lit, Ours bool
}

type way struct {
	race.Trail
	Points, Colour string
	To             Point
}

// label is a choice's Tag, with a line to the edge of its spot.
type label struct {
	Point
	Spot Point
	choice
}

const (
	// labelRadius is as the template draws it.
	labelRadius = 11
	mostZoom    = 2.6
	// swell has marbles stand out on so small a board, though neighbours then touch.
	swell = 1.2
	// plateLetters is how much of a name fits its plate.
	plateLetters = 7
)

func (c *composer) drawBoard() {
	plan := c.drawing.plan()
	b := &board{Key: c.drawing.key, Label: c.l.L("The board, with your side at the bottom")}
	b.Zoom, b.Top, b.Pile = 1, c.Top, plan.Middle
	if b.Radius = plan.Radius; c.lifted == nil {
		b.Radius += swell
	}
	c.out.Board = b
	for m, spot := range c.Spots() {
		at := plan.Spots[spot]
		transform := fmt.Sprintf("translate(%.1f %.1f) scale(%.1f)", at.X, at.Y, b.Radius)
		b.Marbles = append(b.Marbles, marble{at, c.colour(race.Owner(game.Marble(m))), transform})
	}
	for i, name := range words.Short(c.names, plateLetters) {
		s, partners := race.Seat(i), c.partners(race.Seat(i)).Colours
		lit := s == c.Turn && c.Waiting != host.Dealing && c.Waiting != host.Nothing
		ours := !c.Teams.Alone() && c.Teams.Together(s, c.seat)
		b.Plates = append(b.Plates, plate{plan.Plates[s], c.colour(s), name, partners, lit, ours})
	}
	trails := c.Staged
	if len(c.tags) == 0 { // the past would be taken for ways on offer
		trails = append(c.round.Trails(c.seat), trails...)
	}
	for _, t := range trails {
		b.Trails = append(b.Trails, c.way(t))
	}
	for _, t := range c.tags {
		if t.beside {
			b.Rings = append(b.Rings, plan.Spots[t.spot])
		}
		if t.path != nil {
			b.Ways = append(b.Ways, c.way(race.Trail{Motion: game.Motion{Path: t.path}}))
		}
	}
	if c.lifted != nil {
		b.Lifted = &plan.Spots[c.lifted.From]
		b.enlarge(plan, c.tags)
	}
	b.place(plan, c.tags)
}

func (c *composer) way(t race.Trail) way {
	w, points := way{Trail: t, Colour: c.colour(race.Owner(t.Marble))}, make([]string, len(t.Path))
	for i, spot := range t.Path {
		w.To = c.drawing.plan().Spots[spot]
		points[i] = fmt.Sprintf("%.1f,%.1f", w.To.X, w.To.Y)
	}
	w.Points = strings.Join(points, " ")
	return w
}

// enlarge zooms in on the tags until their labels fit side by side on the holes, or as far as keeps them all in view.
func (b *board) enlarge(plan Plan, tags []tag) {
	low, high := *b.Lifted, *b.Lifted
	for _, t := range tags {
		p := plan.Spots[t.spot]
		low, high = Point{min(low.X, p.X), min(low.Y, p.Y)}, Point{max(high.X, p.X), max(high.Y, p.Y)}
	}
	const margin = 80
	fits := min((BoardWidth-margin)/(high.X-low.X+1), (BoardHeight-margin)/(high.Y-low.Y+1))
	b.Zoom = math.Floor(10*max(1, min(fits, mostZoom, labelRadius/plan.Radius))) / 10
	shift := func(middle, size float64) float64 { return max(size*(1-b.Zoom), min(0, size/2-middle*b.Zoom)) }
	b.Shift = Point{shift((low.X+high.X)/2, BoardWidth), shift((low.Y+high.Y)/2, BoardHeight)}
}

func (b *board) shown(p Point) Point { return Point{p.X*b.Zoom + b.Shift.X, p.Y*b.Zoom + b.Shift.Y} }

func (p Point) distance(q Point) float64 { return math.Hypot(p.X-q.X, p.Y-q.Y) }

// toward goes some way from p to q, and no further than q.
func (p Point) toward(q Point, way float64) Point {
	share := min(1, way/p.distance(q))
	return Point{p.X + share*(q.X-p.X), p.Y + share*(q.Y-p.Y)}
}

// place puts each label on its spot, or as near as it can be without hiding a marble or another label.
func (b *board) place(plan Plan, tags []tag) {
	for _, beside := range []bool{false, true} {
		for _, t := range tags {
			if t.beside == beside {
				spot := b.shown(plan.Spots[t.spot])
				at := b.room(spot, beside)
				b.Labels = append(b.Labels, label{at, spot.toward(at, b.Radius*b.Zoom), t.choice})
			}
		}
	}
}

func (b *board) room(spot Point, beside bool) (best Point) {
	inward := math.Atan2(b.shown(b.Pile).Y-spot.Y, b.shown(b.Pile).X-spot.X)
	least := math.Inf(1)
	try := func(at Point, cost float64) {
		if cost >= least {
			return
		}
		cost += 20 * max(0, labelRadius-min(at.X, at.Y, BoardWidth-at.X, BoardHeight-at.Y))
		for _, other := range b.Labels {
			cost += 20 * max(0, 2*labelRadius-at.distance(other.Point))
		}
		for _, m := range b.Marbles {
			cost += 20 * max(0, labelRadius+b.Radius*b.Zoom-at.distance(b.shown(m.Point)))
		}
		if cost < least {
			best, least = at, cost
		}
	}
	if !beside {
		try(spot, 0)
	}
	for ring := range 4 {
		reach := b.Radius*b.Zoom + labelRadius*(1.6+1.5*float64(ring))
		for step := -6; step < 6; step++ {
			sin, cos := math.Sincos(inward + float64(step)*math.Pi/6)
			try(Point{spot.X + reach*cos, spot.Y + reach*sin}, reach+2*math.Abs(float64(step)))
		}
	}
	return best
}
