package table

import (
	"fmt"
	"image/color"
	"math"
	"slices"
	"time"

	"fyne.io/fyne/v2"

	"marbles/game"
	"marbles/game/race"
	"marbles/theme"
	"marbles/ui/internal/kit"
	"marbles/ui/internal/raceui/scene"
	"marbles/ui/internal/sound"
	"marbles/ui/internal/words"
)

// celebrate crowns the winners in the middle of the board, and has their marbles cheer once the last has landed.
func (t *table) celebrate(showing time.Duration) {
	t.redraw()
	table, ps, record := t.status.Table, t.players(), t.game.Record()
	winners := table.Winners()
	var (
		marbles []game.Marble
		colours []theme.Colour
	)
	for _, seat := range winners {
		colours = append(colours, ps.Colour(seat))
		for i := range race.MarblesEach {
			marbles = append(marbles, seat.Marble(i))
		}
	}
	wreath := kit.NewPicture(t.env, fmt.Sprint("wreath ", colours), func(p *theme.Painting, _ theme.Look) { paintWreath(p, colours) })
	t.onward = kit.NewPrimary(words.L("Rematch"), func() { t.doors.Rematch(record) })
	card := kit.Column(
		kit.Tall(96, wreath),
		scene.NewVerdict(table, ps, fyne.TextAlignCenter),
		centred(scene.Length(table), 13.5),
	)
	if t.doors.Standing != nil {
		if standing := t.doors.Standing(t.moment, record, t.onward); standing != nil {
			card.Add(standing)
		}
	}
	card.Add(kit.Tall(38, kit.Even(kit.NewButton(words.L("Review"), func() { t.doors.Review(record) }), t.onward)))
	if len(winners) == 0 {
		t.tell(kit.Column(card.Objects[1:]...))
		return
	}
	t.tell(card)
	t.env.After(t.moment, showing, func() {
		if len(ps.Humans()) > 0 && !slices.ContainsFunc(winners, ps.Human) {
			t.env.Sound(sound.Lose)
		} else {
			t.env.Sound(sound.Win)
		}
		t.scene.Board.Cheer(marbles)
	})
}

// paintWreath lays a branch of laurel on each side of the winners' marbles.
func paintWreath(p *theme.Painting, colours []theme.Colour) {
	middle, n := p.Size().Mul(0.5), float64(len(colours))
	reach := middle.Y * 0.78
	radius := min(reach*0.64, (middle.X-reach)/n/1.1)
	for i, c := range colours {
		scene.PaintToken(p, c, middle.Add(theme.Pt((2*float64(i)+1-n)*1.1*radius, -2)), radius)
	}
	for _, side := range []float64{-1, 1} {
		centre := middle.Add(theme.Pt(side*(n-1)*1.1*radius, 0))
		at := func(distance, angle float64) theme.Point {
			off := theme.Polar(distance*reach, angle)
			return centre.Add(theme.Pt(side*off.X*1.1, off.Y))
		}
		for i := range 8 {
			angle := math.Pi/2 - 0.1 - 0.3*float64(i)
			p.Stroke(1.2, theme.Brass, at(1, angle+0.1), at(1, angle-0.2))
			paintLeaf(p, at(1, angle), at(1.25, angle-0.3), theme.Gold)
			paintLeaf(p, at(1, angle), at(0.84, angle-0.36), theme.Brass)
		}
	}
}

// paintLeaf paints the lens that two discs share.
func paintLeaf(p *theme.Painting, stem, tip theme.Point, c color.NRGBA) {
	middle, across := stem.Toward(tip, 0.5), tip.Sub(stem).Turn().Mul(0.55)
	radius := middle.Add(across).Dist(tip)
	a, b := theme.Circle(middle.Add(across), radius), theme.Circle(middle.Sub(across), radius)
	leaf := theme.Shape(func(at theme.Point) float64 { return max(a(at), b(at)) })
	p.Fill(leaf.Grow(0.6), middle, radius, theme.Fade(theme.Soot, 0.5))
	p.Fill(leaf, middle, radius, c)
}
