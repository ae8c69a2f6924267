package setup

import (
	"math"

	"marbles/game/race"
	"marbles/theme"
	"marbles/ui/internal/raceui/scene"
)

// pictureHoles is the length of the track in a power's picture, on which forward is to the right.
const pictureHoles = 7

// hop is a marble's move between two of those holes.
type hop struct{ from, to int }

// hops shows each kind of power. A release begins in the first hole, which stands apart for it.
var hops = [race.PowerKinds][]hop{
	race.Releases: {{0, 3}}, race.MovesForward: {{1, 5}}, race.MovesBack: {{5, 1}},
	race.SplitsForward: {{0, 2}, {4, 6}}, race.SplitsBoth: {{2, 0}, {4, 6}}, race.SplitsBack: {{2, 0}, {6, 4}},
	race.Swaps: {{1, 5}, {5, 1}}, race.Jumps: {{0, 6}},
}

// paintPower shows marbles on a piece of track, with arrows for what a kind of power does with them.
func paintPower(kind race.PowerKind) func(*theme.Painting, theme.Look) {
	return func(p *theme.Painting, look theme.Look) {
		size, pitch := p.Size(), p.Size().X/(pictureHoles+0.4)
		hole := func(i int) theme.Point { return theme.Pt(pitch*(float64(i)+0.7), size.Y*0.7) }
		p.Fill(theme.Box(size.Mul(0.5), size.X, size.Y, 5), size.Mul(0.5), size.X, look.Felt.Colour())
		if kind == race.Releases {
			p.Fill(theme.Circle(hole(0), pitch*0.55).Edge(1.2), hole(0), pitch, theme.Ivory)
		}
		for i := range pictureHoles {
			if kind != race.Releases || i > 2 {
				p.Fill(theme.Circle(hole(i), pitch*0.17), hole(i), pitch, theme.Fade(theme.Ivory, 0.6))
			}
		}
		colours := theme.Colours()
		for _, h := range hops[kind] {
			scene.PaintToken(p, colours[0], hole(h.from), pitch*0.42)
			paintArrow(p, hole(h.from).Sub(theme.Pt(0, pitch*0.55)), hole(h.to).Sub(theme.Pt(0, pitch*0.55)), size.Y*0.3)
		}
		if kind == race.Swaps || kind == race.Jumps {
			scene.PaintToken(p, colours[2], hole(hops[kind][0].to), pitch*0.42)
		}
	}
}

// paintArrow arches from one point to another.
func paintArrow(p *theme.Painting, from, to theme.Point, height float64) {
	const steps = 16
	arch := make([]theme.Point, steps+1)
	for i := range arch {
		t := float64(i) / steps
		arch[i] = from.Toward(to, t).Sub(theme.Pt(0, height*math.Sin(math.Pi*t)))
	}
	back := arch[steps-1].Sub(to).Unit()
	p.Stroke(1.4, theme.Gold, arch...)
	p.Stroke(1.4, theme.Gold, to.Add(back.Mul(5)).Add(back.Turn().Mul(3)), to, to.Add(back.Mul(5)).Sub(back.Turn().Mul(3)))
}
