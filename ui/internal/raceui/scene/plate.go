package scene

import (
	"fmt"
	"image/color"
	"math"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"

	"marbles/game"
	"marbles/game/race"
	"marbles/theme"
	"marbles/ui/internal/app"
	"marbles/ui/internal/kit"
)

// Widths on a plate: of its marble, of a character's emblem, and of what follows the name: each column of partners' marbles, and the card.
const (
	plateMarble = 31
	plateEmblem = 25
	plateBadge  = 15
	plateCard   = 22
	// platePips is the height of the row of marbles that are in, under the name.
	platePips = 8
	nameSize  = 13.5
	// plateHeight is that of a plate with one line.
	plateHeight = 28 + platePips
)

// plate is a player's name, colour, team, last card and marbles in, on the felt by their side of the board.
type plate struct {
	widget.BaseWidget
	back *kit.Picture
	name *kit.Text
	face plateFace
}

// plateFace is everything on a plate but the name.
type plateFace struct {
	colour           theme.Colour
	team             [race.MaxSeats]theme.Colour
	emblem           theme.Emblem
	computer, toPlay bool
	last             race.Card
	in               int
	zoom             float32
}

func newPlate(env *app.Env, player game.Player, team [race.MaxSeats]theme.Colour) *plate {
	p := &plate{face: plateFace{colour: theme.Colour(player.Colour), team: team, emblem: EmblemOf(player), computer: player.Computer != "", zoom: 1}}
	p.back, p.name = kit.NewPicture(env, p.face.key(), p.face.paint), kit.NewText(player.Name, kit.Style{})
	p.ExtendBaseWidget(p)
	return p
}

// set reports whether the name has changed, so that the plate must be fitted again.
func (p *plate) set(player game.Player, toPlay bool, in int) (renamed bool) {
	emblem := EmblemOf(player)
	renamed, p.face.emblem = p.name.String() != player.Name || emblem != p.face.emblem, emblem
	p.name.Set(player.Name)
	p.face.computer, p.face.toPlay, p.face.in = player.Computer != "", toPlay, in
	p.back.Set(p.face.key(), p.face.paint)
	return renamed
}

func (p *plate) setCard(last race.Card) {
	p.face.last = last
	p.back.Set(p.face.key(), p.face.paint)
}

// before is the room kept before the name.
func (f plateFace) before() float32 {
	if f.emblem != theme.NoEmblem {
		return plateMarble + plateEmblem
	}
	return plateMarble
}

// after is the room kept after the name.
func (p *plate) after() float32 {
	return 11 + plateCard + plateBadge*float32((len(p.face.partners())+2)/3)
}

func (f plateFace) partners() []theme.Colour {
	return slices.DeleteFunc(f.team[:], func(c theme.Colour) bool { return c == "" || c == f.colour })
}

// fit sets the name in as many lines as a plate of at most some width needs, and returns the plate's size.
func (p *plate) fit(most float64, zoom float32) theme.Point {
	style := kit.Style{Size: nameSize, Bold: true, Ink: kit.Ivory, Lines: 1}
	text := measureName(p.name.String(), nameSize)
	trim := float64(p.face.before() + p.after())
	size := theme.Pt(max(42, math.Ceil(float64(text.Width)))+trim+2, max(plateHeight, math.Ceil(float64(text.Height))+8+platePips))
	if most = max(most/float64(zoom), trim+68); size.X > most {
		style.Size = 12
		size.X = math.Floor(min(most, trim+2+halfWidth(p.name.String(), style.Size)))
		// One that is only a little too long shrinks.
		if 0.88*float64(measureName(p.name.String(), style.Size).Width) > size.X-trim {
			style.Lines, size.Y = 2, math.Ceil(float64(text.Height)*1.8)+8+platePips
		}
	}
	style.Size, size, p.face.zoom = style.Size*zoom, size.Mul(float64(zoom)), zoom
	p.name = kit.NewText(p.name.String(), style)
	p.back.Set(p.face.key(), p.face.paint)
	p.arrange(SizeOf(size))
	return size
}

func measureName(name string, size float32) fyne.Size {
	return fyne.MeasureText(name, size*theme.Current().TextScale(), fyne.TextStyle{Bold: true})
}

// halfWidth is the width of a name that is broken in two at the best of its spaces, if it has any.
func halfWidth(name string, size float32) float64 {
	least := measureName(name, size).Width
	for i, letter := range name {
		if letter == ' ' {
			least = min(least, max(measureName(name[:i], size).Width, measureName(name[i+1:], size).Width))
		}
	}
	return float64(least)
}

func (p *plate) arrange(size fyne.Size) {
	p.back.Resize(size)
	height := p.name.MinSize().Height
	p.name.Move(fyne.NewPos(p.face.before()*p.face.zoom, float32(int(size.Height-height-platePips*p.face.zoom)/2)))
	p.name.Resize(fyne.NewSize(size.Width-(p.face.before()+p.after())*p.face.zoom, height))
}

// Release frees the plate's picture.
func (p *plate) Release() { p.back.Release() }

// CreateRenderer is part of fyne.Widget.
func (p *plate) CreateRenderer() fyne.WidgetRenderer {
	return &kit.Renderer{
		Parts:   func() []fyne.CanvasObject { return []fyne.CanvasObject{p.back, p.name} },
		Arrange: p.arrange,
		Redraw:  p.name.Refresh,
	}
}

func (f plateFace) key() string { return fmt.Sprint("plate ", f) }

func (f plateFace) paint(on *theme.Painting, _ theme.Look) {
	p := *on
	p.Scale *= float64(f.zoom)
	size := p.Size()
	middle := size.Mul(0.5)
	pill := theme.Box(middle, size.X-2, size.Y-2, 14)
	back, rim := theme.Fade(theme.Soot, 0.62), theme.Fade(theme.Brass, 0.4)
	if f.team[0] != "" { // a team's plates are stained alike
		rim = f.team[0].Glass().Body
		back = color.NRGBA{R: rim.R / 3, G: rim.G / 3, B: rim.B / 3, A: 0xff}
	} else if f.toPlay {
		back = color.NRGBA{R: 0x6e, G: 0x46, B: 0x10, A: 0xff}
	}
	if p.Fill(pill, middle, size.X, back); f.toPlay {
		p.Fill(pill.Grow(-0.9).Edge(3), middle, size.X, theme.Gold)
	} else {
		p.Fill(pill.Edge(1), middle, size.X, rim)
	}
	marble := theme.Pt(15.5, middle.Y)
	if f.emblem != theme.NoEmblem {
		p.Emblem(f.emblem, theme.Pt(plateMarble+8.5, middle.Y), 12.5)
	} else if f.computer {
		// Any other computer's marble sits in a cog.
		for i := range 10 {
			tooth := marble.Add(theme.Polar(9.6, float64(i)*math.Pi/5))
			p.Fill(theme.Circle(tooth, 1.9), tooth, 2, theme.Brass)
		}
	}
	PaintToken(&p, f.colour, marble, 8.6)
	partners := f.partners()
	for i, c := range partners {
		rows := float64(min(3, len(partners)))
		at := theme.Pt(size.X-15-plateCard-plateBadge*float64(i/3), middle.Y+(float64(i%3)-(rows-1)/2)*30/rows)
		PaintToken(&p, c, at, min(6.5, 14.5/rows))
	}
	for i := range race.MarblesEach {
		at := theme.Pt(float64(f.before())+4+8.5*float64(i), size.Y-platePips)
		if i < f.in {
			p.Fill(theme.Circle(at, 3.2), at, 4, theme.Gold)
		} else {
			p.Fill(theme.Circle(at, 2.6).Edge(0.9), at, 4, theme.Fade(theme.Ivory, 0.55))
		}
	}
	PaintIndex(&p, f.last, theme.Pt(size.X-6-plateCard/2, middle.Y), plateCard-3)
}
