package board

import (
	"time"

	"fyne.io/fyne/v2"

	"marbles/game"
	"marbles/theme"
)

// Times at the normal speed.
const (
	directTime = 200 * time.Millisecond
	settleTime = 70 * time.Millisecond
	holeTime   = 65 * time.Millisecond
	takenTime  = 320 * time.Millisecond
	rollTime   = 420 * time.Millisecond
)

// leg is part of a flight: from where the last leg ended, along points, between two times.
type leg struct {
	points     []theme.Point
	start, end time.Duration
	raised     bool
	// landed is the motion that this leg completes, if any.
	landed *game.Motion
}

type flight struct {
	legs      []leg
	animation *fyne.Animation
}

func (m *marble) stop() {
	if m.flight != nil && m.flight.animation != nil {
		m.flight.animation.Stop()
	}
	m.flight = nil
}

// plan is the legs of each marble in one animation.
type plan map[*marble][]leg

// add appends a leg that begins where the marble is, or will be by then.
func (p plan) add(m *marble, l leg) {
	from := m.at
	if legs := p[m]; len(legs) > 0 {
		last := legs[len(legs)-1].points
		from = last[len(last)-1]
	}
	l.points = append([]theme.Point{from}, l.points...)
	p[m] = append(p[m], l)
}

// Set puts each marble in its spot at once.
func (b *Board) Set(spots []game.Spot) {
	for i, m := range b.marbles {
		m.stop()
		m.spot = spots[i]
	}
	b.draw()
}

// Glide sends every marble that is elsewhere straight to its spot, all at once.
func (b *Board) Glide(spots []game.Spot) {
	p := plan{}
	for i, m := range b.marbles {
		if spots[i] != m.spot {
			m.stop()
			if spots[i] != Nowhere && m.spot != Nowhere && b.wood.Image != nil {
				p.add(m, leg{points: []theme.Point{b.layout.Spots[spots[i]]}, end: directTime})
			}
			m.spot = spots[i]
		}
	}
	b.fly(p)
}

// Play shows motions one after the other, and returns how long that takes. Input goes on meanwhile.
func (b *Board) Play(motions []game.Motion) time.Duration {
	p, now := plan{}, time.Duration(0)
	for i := range motions {
		motion := &motions[i]
		m := b.marbles[motion.Marble]
		m.spot = motion.Path[len(motion.Path)-1]
		if b.wood.Image != nil {
			now = b.planMotion(p, m, motion, now)
		}
	}
	return b.fly(p)
}

// planMotion adds a motion that starts at now, and returns when the next may start.
func (b *Board) planMotion(p plan, m *marble, motion *game.Motion, now time.Duration) time.Duration {
	l := leg{points: []theme.Point{b.layout.Spots[m.spot]}, start: now, end: now + directTime, raised: true, landed: motion}
	switch {
	case motion.Taken && b.layout.Way != nil:
		way := b.layout.Way(m.spot)
		p.add(m, leg{points: way[:1], start: now, end: now + directTime, raised: true, landed: motion})
		p.add(m, leg{points: way[1:], start: now + directTime, end: now + directTime + rollTime})
		return now
	case motion.Taken:
		l.end = now + takenTime
	case m == b.gesture.dropped && len(p[m]) == 0:
		l.end = now + settleTime
	case len(motion.Path) > 2:
		l.points = nil
		for _, spot := range motion.Path[1:] {
			l.points = append(l.points, b.layout.Spots[spot])
		}
		l.end = now + directTime/2 + holeTime*time.Duration(len(l.points))
	}
	p.add(m, l)
	return l.end
}

// Cheer sends a wave of hops through marbles, in the order given.
func (b *Board) Cheer(marbles []game.Marble) {
	if b.wood.Image == nil {
		return
	}
	const wave, hop = 900 * time.Millisecond, 170 * time.Millisecond
	p := plan{}
	for i, id := range marbles {
		m := b.marbles[id]
		home := b.layout.Spots[m.spot]
		for round := range 2 {
			at := wave*time.Duration(round) + wave*time.Duration(i)/time.Duration(len(marbles))
			p.add(m, leg{points: []theme.Point{home.Add(theme.Pt(0, -0.7*b.layout.Radius))}, start: at, end: at + hop, raised: true})
			p.add(m, leg{points: []theme.Point{home}, start: at + hop, end: at + 2*hop, raised: true})
		}
	}
	b.fly(p)
}

// Skip ends every animation.
func (b *Board) Skip() { b.Set(b.Spots()) }

// Moving reports whether any marble is on its way.
func (b *Board) Moving() bool {
	for _, m := range b.marbles {
		if m.flight != nil {
			return true
		}
	}
	return false
}

// fly starts a plan and returns how long it takes at the player's speed.
func (b *Board) fly(p plan) time.Duration {
	var longest time.Duration
	for m, legs := range p {
		m.stop()
		m.flight = &flight{legs: legs}
	}
	b.draw()
	for m, legs := range p {
		f, length := m.flight, legs[len(legs)-1].end
		if f == nil {
			continue
		}
		paced := b.env.Pace(length)
		longest = max(longest, paced)
		tick := func(done float32) {
			if m.flight == f {
				b.advance(m, time.Duration(float64(length)*float64(done)))
			}
		}
		if paced == 0 {
			tick(1)
			continue
		}
		f.animation = &fyne.Animation{Duration: paced, Curve: fyne.AnimationLinear, Tick: tick}
		f.animation.Start()
	}
	return longest
}

// advance draws a marble as it is some time into its flight.
func (b *Board) advance(m *marble, now time.Duration) {
	f := m.flight
	for len(f.legs) > 0 && now >= f.legs[0].end {
		l := f.legs[0]
		f.legs = f.legs[1:]
		b.place(m, l.points[len(l.points)-1], false)
		if l.landed != nil && b.OnLand != nil {
			b.OnLand(*l.landed)
		}
	}
	if len(f.legs) == 0 {
		m.flight = nil
		b.draw()
		return
	}
	if l := f.legs[0]; now >= l.start {
		t := float64(now-l.start) / float64(l.end-l.start)
		at := t * t * (3 - 2*t) * float64(len(l.points)-1)
		i := max(0, min(int(at), len(l.points)-2))
		b.place(m, l.points[i].Toward(l.points[min(i+1, len(l.points)-1)], at-float64(i)), l.raised)
	}
}
