// Package scene is what the screens of Pegs & Marbles share: the board with its names and piles, the
// pictures of cards and marbles, and the players.
package scene

import (
	"context"
	"fmt"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"marbles/game"
	"marbles/game/race"
	"marbles/theme"
	"marbles/ui/internal/app"
	"marbles/ui/internal/board"
	"marbles/ui/internal/kit"
	"marbles/ui/internal/raceui/outline"
)

const (
	// lineHeight is the felt kept free under the board for a line of text.
	lineHeight                = 30
	noticeWidth, noticeMargin = 400, 14
)

// Scene is what everyone at the table sees: the board, the names, the piles, a line of text, and
// sometimes a notice in the middle. It is the fyne.Layout of its own container.
type Scene struct {
	env     *app.Env
	Content *fyne.Container
	Board   *board.Board
	Piles   *Piles
	plates  []*plate
	Line    *kit.Text
	notice  *fyne.Container
	Zoom    float32
	NoPiles bool

	table   race.Table
	players Players
	bottom  race.Seat
	// wanted is the plan last asked for, and plan the one on show: they differ while the wood is being painted.
	wanted, plan *outline.Plan
	wantedSize   theme.Point
	// places holds the plates' boxes for plan, and is nil when they must be found again.
	places []outline.Box
}

// New lays out a table.
func New(env *app.Env, table race.Table, ps Players) *Scene {
	s := &Scene{env: env, table: table, players: ps, bottom: ps.First(), Piles: newPiles(env), notice: container.NewStack(), Zoom: 1}
	s.Board = board.New(env, s.design())
	s.Board.OnLayout = s.arrange
	s.Line = newLine("", s.Zoom)
	s.Content = container.NewWithoutLayout(s.Board)
	for seat := range race.Seat(len(ps)) {
		p := newPlate(env, ps[seat], ps.team(table.Teams, seat))
		s.plates, s.Content.Objects = append(s.plates, p), append(s.Content.Objects, p)
	}
	s.Content.Objects, s.Content.Layout = append(s.Content.Objects, s.Piles, s.Line, s.notice), s
	s.Board.Set(table.Spots())
	s.Show(table, ps)
	return s
}

func newLine(text string, zoom float32) *kit.Text {
	return kit.NewText(text, kit.Style{Size: 14 * zoom, Ink: kit.Ivory, Lines: 1, Align: fyne.TextAlignCenter})
}

// zoomOf is how much the lettering grows with a large scene, so that it is not lost beside the board.
// It goes by quarters, so that resizing seldom sets the type again.
func zoomOf(scene fyne.Size) float32 {
	return max(1, min(2, float32(int(4*min(scene.Width/980, scene.Height/780)))/4))
}

func (s *Scene) design() board.Design {
	shape, bottom, colours := s.table.Board, s.bottom, s.players.Colours()
	return board.Design{
		Key:     fmt.Sprint("table ", bottom, colours),
		Marbles: shape.Marbles(),
		Glass:   func(m game.Marble, _ theme.Look) theme.Glass { return colours[race.Owner(m)].Glass() },
		Lay: func(size theme.Point) board.Layout {
			if s.wanted == nil || s.wantedSize != size {
				s.wanted, s.wantedSize = outline.New(shape, bottom, size.Sub(theme.Pt(0, float64(lineHeight*zoomOf(SizeOf(size)))))), size
			}
			plan := s.wanted
			return board.Layout{
				Spots: plan.Spots, Aside: plan.Aside(), Holes: len(plan.Spots), Radius: plan.Radius(), Reach: max(26, 1.3*plan.Unit),
				Paint: func(p *theme.Painting, look theme.Look) { plan.Paint(p, look.Wood, colours) },
			}
		},
	}
}

// Face turns the board so that a seat's side is at the bottom.
func (s *Scene) Face(seat race.Seat) {
	if seat != s.bottom {
		s.bottom, s.wanted = seat, nil
		s.Board.Redesign(s.design())
	}
}

// Show brings the names and the piles up to date. The marbles are moved separately, since they take their time.
func (s *Scene) Show(table race.Table, ps Players) {
	s.table = table
	for seat, p := range s.plates {
		if p.set(ps[seat], race.Seat(seat) == table.Turn && table.Result == race.Unfinished, table.Count(race.Seat(seat), race.Ending)) {
			s.places = nil
		}
	}
	s.Piles.set(table)
	if s.places == nil {
		s.arrange()
	}
}

// ShowCards puts the card that each seat used last on its plate.
func (s *Scene) ShowCards(last []race.Card) {
	for seat, p := range s.plates {
		p.setCard(last[seat])
	}
}

// Tell lays a notice in the middle of the board, in place of any other. With nil it only takes that away.
func (s *Scene) Tell(notice fyne.CanvasObject) {
	switch {
	case notice != nil:
		kit.Replace(s.notice, kit.Centre(noticeWidth, kit.Card(noticeMargin, notice)))
	case len(s.notice.Objects) > 0:
		kit.Replace(s.notice)
	}
	s.makeWay()
	s.env.Repaint()
}

// makeWay hides the piles and the names that the notice would cut in half.
func (s *Scene) makeWay() {
	var (
		at   fyne.Position
		size fyne.Size
	)
	if len(s.notice.Objects) > 0 {
		card := s.notice.Objects[0].(*fyne.Container).Objects[0]
		at, size = s.notice.Position().Add(card.Position()), card.Size()
	}
	s.Piles.Hidden = s.NoPiles || len(s.notice.Objects) > 0
	for _, p := range s.plates {
		p.Hidden = overlap(at, size, p.Position(), p.Size())
	}
}

func overlap(a fyne.Position, aSize fyne.Size, b fyne.Position, bSize fyne.Size) bool {
	return a.X < b.X+bSize.Width && b.X < a.X+aSize.Width && a.Y < b.Y+bSize.Height && b.Y < a.Y+aSize.Height
}

// Restyle makes room for names after a change of text size.
func (s *Scene) Restyle() { s.places = nil }

// MinSize is part of fyne.Layout.
func (*Scene) MinSize([]fyne.CanvasObject) fyne.Size { return fyne.Size{} }

// Layout is part of fyne.Layout.
func (s *Scene) Layout(_ []fyne.CanvasObject, size fyne.Size) {
	if zoom := zoomOf(size); zoom != s.Zoom {
		at := slices.Index(s.Content.Objects, fyne.CanvasObject(s.Line))
		s.Zoom, s.Line, s.places = zoom, newLine(s.Line.String(), zoom), nil
		s.Content.Objects[at] = s.Line
	}
	s.Board.Resize(size)
	s.Line.Move(fyne.NewPos(10, size.Height-lineHeight*s.Zoom-3))
	s.Line.Resize(fyne.NewSize(size.Width-20, lineHeight*s.Zoom))
	s.arrange()
}

// arrange sets the names, the piles and the notice on the felt within the board.
func (s *Scene) arrange() {
	if spots := s.Board.Layout().Spots; s.plan != s.wanted && s.wanted != nil && spots != nil && &spots[0] == &s.wanted.Spots[0] {
		s.plan, s.places = s.wanted, nil
	}
	if s.plan == nil {
		return
	}
	well, middle := s.plan.Well(), s.Board.Where(s.plan.Middle)
	heap := pilesRoom(min(well.Y*0.22, well.X*0.135))
	if s.places == nil {
		taken := outline.Box{Centre: s.plan.Middle, Size: heap}
		if s.NoPiles { // a notice lies there for good
			taken.Size = theme.Pt(noticeWidth, well.Y-2*(plateHeight+0.8*s.plan.Unit))
		}
		s.placePlates(taken)
	}
	for i, p := range s.plates {
		CentreAt(p, s.Board.Where(s.places[i].Centre), SizeOf(s.places[i].Size))
	}
	CentreAt(s.Piles, middle, SizeOf(heap))
	CentreAt(s.notice, middle, fyne.NewSize(s.Board.Size().Width, 2*min(middle.Y, s.Board.Size().Height-middle.Y)))
	s.makeWay()
}

// placePlates gives each name all the width that it wants, and then narrows those that are in the way, step by step
// down to what is sure to fit beside the piles.
func (s *Scene) placePlates(piles outline.Box) {
	const steps = 2
	widest := 290 * float64(s.Zoom)
	safe := min(widest, (s.plan.Well().X-piles.Size.X)/2-0.6*s.plan.Unit)
	sizes, crowded := make([]theme.Point, len(s.plates)), slices.Repeat([]bool{true}, len(s.plates))
	for step := 0; step <= steps && slices.Contains(crowded, true); step++ {
		for i, p := range s.plates {
			if crowded[i] || step == steps {
				sizes[i] = p.fit(widest+(safe-widest)*float64(step)/steps, s.Zoom)
			}
		}
		s.places = s.plan.Plates(sizes, piles)
		crowded = s.plan.Crowded(s.places, piles)
	}
}

// SeatAt is the middle of a seat's name.
func (s *Scene) SeatAt(seat race.Seat) fyne.Position {
	p := s.plates[seat]
	return p.Position().AddXY(p.Size().Width/2, p.Size().Height/2)
}

// ColumnWidth is what the table keeps beside the scene for the log and the hand.
func ColumnWidth(window fyne.Size) float32 {
	return float32(int(max(288, min(window.Width*0.235, window.Height*0.42))))
}

// PaintAhead has the board of a table painted, so that its scene finds it ready.
func PaintAhead(ctx context.Context, env *app.Env, shape race.Board, seated Players) {
	ahead := &Scene{table: race.Table{Board: shape}, players: seated, bottom: seated.First()}
	board.PaintAhead(ctx, env, ahead.design(), func(window fyne.Size) fyne.Size {
		return window.SubtractWidthHeight(ColumnWidth(window), 0)
	})
}

// Retell lays the notice out again after a change to its content.
func (s *Scene) Retell() { s.notice.Refresh() }
