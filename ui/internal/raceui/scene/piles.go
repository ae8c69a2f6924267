package scene

import (
	"fmt"
	"slices"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/widget"

	"marbles/game/race"
	"marbles/theme"
	"marbles/ui/internal/app"
	"marbles/ui/internal/kit"
)

// Times at the normal speed.
const (
	ThrowTime = 300 * time.Millisecond
	DealTime  = 1100 * time.Millisecond
)

// Piles is the draw pile and the discards, with the cards that are in the air between them and the players.
type Piles struct {
	widget.BaseWidget
	env   *app.Env
	heaps *kit.Picture
	top   *canvas.Image
	// Card is the top discard, which shows once every thrown card has landed.
	Card    race.Card
	flights []*flight
}

type flight struct {
	sprites   []*canvas.Image
	animation *fyne.Animation
}

// The piles' room, and how far each lies from its middle, for cards of width 1.
const (
	pilesWidth, pilesHeight = 2.6, 1.66
	pileOffset              = 0.64
)

func pilesRoom(cardWidth float64) theme.Point {
	return theme.Pt(pilesWidth, pilesHeight).Mul(cardWidth)
}

func newPiles(env *app.Env) *Piles {
	p := &Piles{env: env, heaps: kit.NewPicture(env, "", nil), top: kit.NewSprite()}
	p.ExtendBaseWidget(p)
	return p
}

func (p *Piles) set(t race.Table) {
	// A pile's thickness shows how many cards it holds.
	drawn, thrown := min(4, (t.DrawPile+29)/30), min(3, (t.DiscardPile+3)/5)
	p.heaps.Set(fmt.Sprint("piles ", drawn, thrown), func(on *theme.Painting, _ theme.Look) { paintPiles(on, drawn, thrown) })
	p.Card = t.Top
	if len(p.flights) == 0 {
		p.showTop()
	}
}

func paintPiles(p *theme.Painting, drawn, thrown int) {
	width, middle := p.Size().X/pilesWidth, p.Size().Mul(0.5)
	left, right := middle.Sub(theme.Pt(pileOffset*width, 0)), middle.Add(theme.Pt(pileOffset*width, 0))
	for _, at := range []theme.Point{left, right} {
		p.Fill(theme.Box(at, width*1.1, width*(theme.CardShape+0.1), width*0.11).Edge(1.2), at, width, theme.Fade(theme.Brass, 0.4))
	}
	for i := range drawn {
		p.Card(theme.Card{}, left.Add(theme.Pt(0.008, 0.012).Mul(width*float64(drawn/2-i))), width, 0)
	}
	for i := range thrown {
		// Only the edges show, and an ace's are blank.
		p.Card(theme.Card{Rank: 1}, right, width, [...]float64{0.05, -0.08, 0.11}[i])
	}
}

func (p *Piles) cardSize() theme.Point { return CardRoom(float64(p.Size().Width) / pilesWidth) }

// at is the middle of the draw pile, with -1, or of the discards, with 1.
func (p *Piles) at(side float32) fyne.Position {
	return fyne.NewPos(p.Size().Width*(0.5+side*pileOffset/pilesWidth), p.Size().Height/2)
}

// DrawAt is the middle of the draw pile, within the scene.
func (p *Piles) DrawAt() fyne.Position { return p.Position().Add(p.at(-1)) }

// dress gives a sprite a card's picture. One card takes a few milliseconds, so it is painted on the spot.
func (p *Piles) dress(sprite *canvas.Image, c race.Card) {
	kit.SetSprite(sprite, p.env.Gallery().Get(cardArt(FaceOf(c), p.cardSize()), p.env.Scale()))
}

func (p *Piles) showTop() {
	if p.Card == race.NoCard || p.Size().Width < 20 {
		kit.SetSprite(p.top, nil)
		return
	}
	p.dress(p.top, p.Card)
	CentreAt(p.top, p.at(1), SizeOf(p.cardSize()))
	p.env.Repaint()
}

// Throw flies a card from a position in the scene to the discards.
func (p *Piles) Throw(c race.Card, from fyne.Position) {
	p.fly(ThrowTime, c, 1, func(_ int, done float32) fyne.Position {
		return Between(from.Subtract(p.Position()), p.at(1), done)
	})
}

// Deal flies so many cards to each of some positions in the scene, and returns how long that takes.
func (p *Piles) Deal(cards int, to []fyne.Position) time.Duration {
	rounds := float32(cards)
	p.fly(DealTime, race.NoCard, len(to), func(i int, done float32) fyne.Position {
		round := min(rounds-0.001, max(0, done*(rounds+1)-float32(i)/float32(len(to))))
		return Between(p.at(-1), to[i].Subtract(p.Position()), round-float32(int(round)))
	})
	return p.env.Pace(DealTime)
}

func (p *Piles) fly(length time.Duration, c race.Card, count int, where func(i int, done float32) fyne.Position) {
	if length = p.env.Pace(length); length == 0 || p.Size().Width < 20 {
		return
	}
	f, size := &flight{}, SizeOf(p.cardSize())
	for i := range count {
		sprite := kit.NewSprite()
		p.dress(sprite, c)
		CentreAt(sprite, where(i, 0), size)
		f.sprites = append(f.sprites, sprite)
	}
	f.animation = &fyne.Animation{Duration: length, Curve: fyne.AnimationLinear, Tick: func(done float32) {
		for i, sprite := range f.sprites {
			CentreAt(sprite, where(i, done), size)
		}
		if done >= 1 {
			p.land(f)
			p.showTop()
		}
		p.env.Repaint()
	}}
	p.flights = append(p.flights, f)
	f.animation.Start()
}

func (p *Piles) land(f *flight) {
	for _, sprite := range f.sprites {
		kit.SetSprite(sprite, nil)
	}
	p.flights = slices.DeleteFunc(slices.Clone(p.flights), func(other *flight) bool { return other == f })
}

// Release stops the cards in the air and frees every picture.
func (p *Piles) Release() {
	for _, f := range p.flights {
		f.animation.Stop()
		p.land(f)
	}
	p.heaps.Release()
	kit.SetSprite(p.top, nil)
}

// CreateRenderer is part of fyne.Widget.
func (p *Piles) CreateRenderer() fyne.WidgetRenderer {
	return &kit.Renderer{
		Parts: func() []fyne.CanvasObject {
			parts := []fyne.CanvasObject{p.heaps, p.top}
			for _, f := range p.flights {
				for _, sprite := range f.sprites {
					parts = append(parts, sprite)
				}
			}
			return parts
		},
		Arrange: func(size fyne.Size) { p.heaps.Resize(size); p.showTop() },
		Redraw:  p.heaps.Refresh,
	}
}
