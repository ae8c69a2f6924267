package board

import (
	"fmt"
	"image"
	"image/color"
	"math"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"marbles/game"
	"marbles/theme"
	"marbles/ui/internal/kit"
)

// marble is how one marble is drawn. Its spot changes first, and its picture catches up.
type marble struct {
	spot    game.Spot
	at      theme.Point
	flight  *flight
	glass   theme.Glass
	resting *image.RGBA
	sprite  *canvas.Image
	raised  bool
}

// liftedGrowth is how much larger a marble looks in the air.
const liftedGrowth = 1.16

// marbleInset is the distance of a marble's centre from its sprite's top and left. The shadow falls the
// other way, and every pixel saved counts where the graphics are drawn in software.
func marbleInset(radius float64, raised bool) float64 {
	if raised {
		radius *= liftedGrowth
	}
	return math.Ceil(radius + 1)
}

func marbleArt(g theme.Glass, radius float64, raised bool) kit.Art {
	inset, lift := marbleInset(radius, raised), 0.0
	if raised {
		radius, lift = radius*liftedGrowth, 1
	}
	side := inset + math.Ceil(radius*theme.ShadowReach(lift))
	return kit.Art{Key: fmt.Sprintf("marble %v %.2f %v", g, radius, raised), Size: theme.Pt(side, side), Paint: func(p *theme.Painting) {
		p.Marble(g, theme.Pt(inset, inset), radius, lift)
	}}
}

// put shows a square picture so that a point of the layout lies inset from its top and left.
func (b *Board) put(sprite *canvas.Image, picture *image.RGBA, at theme.Point, inset float64) {
	b.env.SetExact(sprite, picture)
	sprite.Resize(fyne.NewSquareSize(float32(float64(picture.Rect.Dx()) / b.env.Scale() * b.zoom)))
	sprite.Move(b.Where(at.Sub(theme.Pt(inset, inset))))
}

// place draws a marble at a point. It is all that a frame of a drag or an animation costs.
func (b *Board) place(m *marble, at theme.Point, raised bool) {
	m.at = at
	if m.resting == nil || b.released {
		return
	}
	picture, _ := m.sprite.Image.(*image.RGBA)
	if !raised {
		picture = m.resting
	} else if !m.raised || picture == nil {
		picture = b.env.Gallery().Get(marbleArt(m.glass, b.layout.Radius, true), b.env.Scale())
	}
	m.raised = raised
	b.put(m.sprite, picture, at, marbleInset(b.layout.Radius, raised))
}

// draw lists the board's parts from back to front, after any change but a marble's moving along.
func (b *Board) draw() {
	if b.released {
		return
	}
	defer b.env.Repaint()
	b.parts = nil
	if !b.Painted() {
		b.parts = append(b.parts, &b.cloth[0], &b.cloth[1])
	}
	if b.wood.Image == nil {
		return
	}
	b.parts = append(b.parts, b.wood)
	marks := slices.Concat(b.offer.Marks, b.offer.Targets)
	if b.keys.showing() && b.offer.Input != Still {
		marks = append(marks, Mark{Spot: b.keys.at, Sign: cursor})
	}
	resting, airborne := b.drawMarbles()
	b.signsUsed = 0
	b.parts = slices.Concat(b.parts, b.drawSigns(marks, underTints), b.drawTints(), b.drawTrails(), b.drawSigns(marks, underMarbles),
		resting, b.drawArrows(), b.drawSigns(marks, overMarbles), airborne)
}

func (b *Board) drawMarbles() (resting, airborne []fyne.CanvasObject) {
	held := b.held()
	for _, m := range b.marbles {
		switch {
		case m.spot == Nowhere || m == held:
		case m.flight != nil:
			b.place(m, m.at, m.raised)
			airborne = append(airborne, m.sprite)
		default:
			b.place(m, b.layout.Spots[m.spot], false)
			resting = append(resting, m.sprite)
		}
	}
	if held == nil {
		return resting, airborne
	}
	home := b.layout.Spots[held.spot]
	switch {
	case b.gesture.dragging:
		held.stop()
		b.put(b.ghost, held.resting, home, marbleInset(b.layout.Radius, false))
		b.place(held, b.gesture.pointer, true)
		resting = append(resting, b.ghost)
	case held.flight == nil:
		b.place(held, home.Add(theme.Pt(-0.08, -0.14).Mul(b.layout.Radius)), true)
	}
	return resting, append(airborne, held.sprite)
}

func (b *Board) drawSigns(marks []Mark, at depth) []fyne.CanvasObject {
	var parts []fyne.CanvasObject
	for _, m := range marks {
		if m.Sign.depth() != at {
			continue
		}
		covered := int(m.Spot) < len(b.layout.Aside) && b.marbleAt(m.Spot) != nil
		parts = append(parts, b.sign(signArt(m, covered, b.layout.Radius), b.layout.Spots[m.Spot]))
		if covered && m.Label != "" {
			parts = append(parts, b.sign(signArt(m, false, b.layout.Radius*0.6), b.layout.Aside[m.Spot]))
		}
	}
	return parts
}

// sign centres a small picture on a point, in the next sprite that is free.
func (b *Board) sign(art kit.Art, at theme.Point) fyne.CanvasObject {
	if b.signsUsed == len(b.signs) {
		b.signs = append(b.signs, kit.NewSprite())
	}
	sprite := b.signs[b.signsUsed]
	b.signsUsed++
	b.put(sprite, b.env.Gallery().Get(art, b.env.Scale()), at, art.Size.X/2)
	return sprite
}

// lane is how far arrows keep to the right, in radii, so that one there and one back do not hide each other.
const lane = 0.14

func (b *Board) drawArrows() []fyne.CanvasObject {
	var parts []fyne.CanvasObject
	r := b.layout.Radius
	for _, a := range b.offer.Arrows {
		if a.Thin {
			parts = append(parts, b.arrowLines(a.Path, max(1.5, r*0.1), r*0.34, a.Colour)...)
			continue
		}
		// A dark edge makes the arrow show on any wood and any glass.
		width := max(2, r*0.18)
		parts = slices.Concat(parts, b.arrowLines(a.Path, width+2.5, r*0.6+1, theme.Soot), b.arrowLines(a.Path, width, r*0.6, a.Colour))
	}
	for _, a := range b.offer.Arrows {
		if a.Label != "" || a.Symbol != theme.NoSymbol {
			tip := b.layout.Spots[a.Path[len(a.Path)-1]]
			back := b.layout.Spots[a.Path[len(a.Path)-2]].Sub(tip).Unit()
			// The disc stands behind the arrow's head, in its lane.
			parts = append(parts, b.sign(tagArt(a, r), tip.Add(back.Mul(r*1.75)).Sub(back.Turn().Mul(r*lane))))
		}
	}
	return parts
}

func (b *Board) arrowLines(path []game.Spot, width, head float64, c color.NRGBA) []fyne.CanvasObject {
	var lines []fyne.CanvasObject
	for i := 1; i < len(path); i++ {
		from, to := b.layout.Spots[path[i-1]], b.layout.Spots[path[i]]
		along := to.Sub(from).Unit()
		aside := along.Turn().Mul(b.layout.Radius * lane)
		tip, barb := to.Sub(along.Mul(b.layout.Radius*0.7)).Add(aside), along.Turn().Mul(0.6)
		for _, end := range []theme.Point{from.Add(aside), tip.Sub(along.Add(barb).Mul(head)), tip.Sub(along.Sub(barb).Mul(head))} {
			lines = append(lines, &canvas.Line{Position1: b.Where(end), Position2: b.Where(tip), StrokeColor: c, StrokeWidth: float32(width * b.zoom)})
		}
	}
	return lines
}
